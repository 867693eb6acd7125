#include "core/features/work/plan_words.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/health/health.h"
#include "core/model/needs.h"
#include "core/presentation/test_words.h"
#include "core/presentation/warning_words.h"

namespace caudal {
namespace {

using enum Finding::Weight;

// More drives than this are left to the tables.
constexpr std::size_t mostInWords = 4;

Finding trainingFinding(const DriveForecast& drive, const Assumptions& assumptions) {
    const QString name = runTitle(drive.known.latest());
    if (!drive.training)
        return {Caution, Text::tr("There is no reliable read speed for %1").arg(name),
                Text::tr("Run a quick test on it, and check any warnings.")};
    const TrainingEstimate& training = *drive.training;
    const bool fed = training.lowUtilisation >= assumptions.job.threshold;
    const bool unsure = !fed && training.highUtilisation >= assumptions.job.threshold;
    const QString title = fed      ? Text::tr("%1 keeps up with %2")
                          : unsure ? Text::tr("%1 may keep up with %2")
                                   : Text::tr("%1 cannot keep up with %2");
    QStringList text{
        Text::tr("The GPUs need %1, and the drive delivers about %2 with files of this size.")
            .arg(formatRate(assumptions.job.demand()), withWarnings(formatRate(training.supply), training.warnings))};
    if (unsure) text << Text::tr("To be sure, run “Emulated training” or “File size test”.");
    if (training.fromShortSeeks) text << explainShortSeeks().text;
    return {fed ? Note : Caution, title.arg(name, jobText(assumptions.job)), text.join(' ')};
}

QString utilisationRangeText(const TrainingEstimate& training) {
    return Text::tr("%1 to %2", "range of figures")
        .arg(formatPercent(training.lowUtilisation), formatPercent(training.highUtilisation));
}

std::optional<Finding> paybackFinding(const DriveForecast& cheaper, const DriveForecast& costlier,
                                      const WorkPlan& plan) {
    const Price low = *priceOf(cheaper.known.latest(), plan.prices);
    const Price high = *priceOf(costlier.known.latest(), plan.prices);
    if (high.amount <= low.amount) return std::nullopt;
    const Price extra = plan.assumptions.money(high.amount - low.amount);
    const QString name = runTitle(costlier.known.latest());
    const std::optional<double> epochs = epochsToPayBack(*cheaper.training, *costlier.training, extra.amount);
    if (!epochs)
        return Finding{Note, Text::tr("%1 does not pay for itself on this job").arg(name),
                       Text::tr("It costs %1 more than %2, and the epochs get no shorter.")
                           .arg(formatPrice(extra), runTitle(cheaper.known.latest()))};
    const QString text =
        Text::tr("It costs %1 more than %2, and saves %3 in each epoch.")
            .arg(formatPrice(extra), runTitle(cheaper.known.latest()),
                 formatPrice(plan.assumptions.money(cheaper.training->cost - costlier.training->cost)));
    return Finding{Note,
                   Text::tr("%1 pays for itself within %2 of training")
                       .arg(name, formatDuration(costlier.training->epoch * *epochs)),
                   text};
}

void addPayback(const WorkPlan& plan, std::vector<Finding>& findings) {
    std::vector<const DriveForecast*> priced;
    for (const DriveForecast& drive : plan.drives) {
        if (drive.training && priceOf(drive.known.latest(), plan.prices)) priced.push_back(&drive);
    }
    if (priced.size() < 2) return;
    const auto price = [&plan](const DriveForecast* drive) { return *priceOf(drive->known.latest(), plan.prices); };
    if (!std::ranges::all_of(
            priced, [&](const DriveForecast* drive) { return price(drive).comparesWith(plan.assumptions.money(0)); })) {
        return findings.push_back({Caution, Text::tr("The prices are in different currencies"),
                                   Text::tr("Give the price per GPU-hour in the same currency as the drives to see "
                                            "when the more expensive one pays for itself.")});
    }
    std::ranges::stable_sort(priced, {}, [&](const DriveForecast* drive) { return price(drive).amount; });
    for (std::size_t i = 1; i < std::min(priced.size(), mostInWords); ++i) {
        if (const auto finding = paybackFinding(*priced.front(), *priced[i], plan)) findings.push_back(*finding);
    }
}

std::optional<Finding> checkpointFinding(const DriveForecast& drive, const Assumptions& assumptions) {
    QStringList sentences;
    if (drive.endurance && drive.endurance->life && *drive.endurance->life < 8760h * assumptions.years)
        sentences
            << Text::tr("Checkpoints would use up its rated endurance in %1.").arg(lifeText(*drive.endurance->life));
    if (drive.stall && drive.stall->time > assumptions.every * stallBudget)
        sentences << Text::tr("Saving a checkpoint takes %1, and training stands still meanwhile.")
                         .arg(estimateText(*drive.stall));
    // What is merely unknown of a drive never counts against it.
    for (const Hazard hazard : hazardsOf(drive.known)) {
        if (hazard == Hazard::Qlc)
            sentences << (drive.known.traits().kind.cells
                              ? Text::tr("It uses QLC flash, which is slow once its cache is full and wears out sooner "
                                         "than other types.")
                              : Text::tr("It is also sold with QLC flash, which is slow in long writes."));
        if (hazard == Hazard::NoPowerLossProtection) sentences << Text::tr("It has no power-loss protection.");
    }
    if (sentences.isEmpty()) return std::nullopt;
    return Finding{Caution, Text::tr("%1 may not be suitable for checkpoints").arg(runTitle(drive.known.latest())),
                   sentences.join(' ')};
}

}  // namespace

QString utilisationText(const TrainingEstimate& training) {
    const bool wide = training.highUtilisation > training.lowUtilisation * widestForOneFigure;
    return withWarnings(wide ? utilisationRangeText(training) : formatPercent(training.utilisation), training.warnings);
}

QString lifeText(Seconds life) {
    const double days = life / 24h;
    if (days < 2) return formatDuration(life);
    return days < 730 ? Text::tr("%n day(s)", nullptr, qRound(days))
                      : Text::tr("%1 years").arg(formatNumber(days / 365));
}

std::vector<Answer> planAnswers(const WorkPlan& plan) {
    if (plan.drives.empty() || !plan.drives.front().training) return {};
    const TrainingEstimate& training = *plan.drives.front().training;
    const QString estimated = basisText(Basis::Estimated);
    const bool ranges = formatPercent(training.lowUtilisation) != formatPercent(training.highUtilisation);
    return {{Text::tr("GPU utilisation"), formatPercent(training.utilisation),
             withWarnings(joined({estimated, ranges ? utilisationRangeText(training) : QString()}, " · "),
                          training.warnings)},
            {Text::tr("Time per epoch"), formatDuration(training.epoch),
             withWarnings(estimated + " · " + formatSize(plan.assumptions.dataset), training.warnings)},
            {Text::tr("Idle cost per epoch"), formatPrice(plan.assumptions.money(training.idleCost)),
             withWarnings(estimated, training.warnings)}};
}

std::vector<Finding> planFindings(const WorkPlan& plan) {
    const std::span<const DriveForecast> drives =
        std::span(plan.drives).first(std::min(plan.drives.size(), mostInWords));
    std::vector<Finding> findings;
    for (const DriveForecast& drive : drives) findings.push_back(trainingFinding(drive, plan.assumptions));
    for (const DriveForecast& drive : drives)
        std::ranges::move(healthFindings(drive.known, runTitle(drive.known.latest())), std::back_inserter(findings));
    const Bytes needed = plan.assumptions.dataset + plan.assumptions.checkpoint;
    for (const DriveForecast& drive : drives) {
        if (!drive.capacity || needed <= *drive.capacity) continue;
        findings.push_back({Caution, Text::tr("The data does not fit on %1").arg(runTitle(drive.known.latest())),
                            Text::tr("The dataset and one checkpoint take up %1, and that drive holds %2.")
                                .arg(formatSize(needed), formatSize(*drive.capacity))});
    }
    if (const Assumptions& assumed = plan.assumptions; !assumed.countsEnergyCost())
        findings.push_back(
            {Caution, Text::tr("The costs do not include electricity"),
             Text::tr("A GPU-hour costs %1 and a kWh costs %2, but Caudal does not convert currencies. Give both "
                      "prices in the same one.")
                 .arg(formatPrice(assumed.money(assumed.gpuHourPrice)), formatPrice(assumed.energyPrice()))});
    addPayback(plan, findings);
    for (const DriveForecast& drive : drives) {
        if (const auto finding = checkpointFinding(drive, plan.assumptions)) findings.push_back(*finding);
    }
    return findings;
}

}  // namespace caudal
