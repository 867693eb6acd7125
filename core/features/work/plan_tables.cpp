#include "core/features/work/plan_tables.h"

#include <functional>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/work/plan_words.h"
#include "core/library/workloads.h"
#include "core/model/needs.h"
#include "core/presentation/chart_credits.h"
#include "core/presentation/test_words.h"

namespace caudal {
namespace {

QString lifeLeftText(const Endurance& endurance) {
    const QString life = lifeText(endurance.life.value_or(0s));
    return endurance.worn >= 0.005 ? Text::tr("%1 (%2 already used)").arg(life, formatPercent(*endurance.worn)) : life;
}

Cell moneyCell(const Assumptions& assumptions, double amount) {
    return {formatPrice(assumptions.money(amount)), amount};
}

Cell unknown() { return Text::tr("unknown"); }

/// A drive of which `cells` gives none gets blanks.
Table byDrive(const WorkPlan& plan, Table table, const std::function<std::vector<Cell>(const DriveForecast&)>& cells) {
    table.columns.insert(table.columns.begin(), textColumn(Text::tr("Drive")));
    for (const DriveForecast& drive : plan.drives) {
        Row row{cells(drive)};
        row.cells.insert(row.cells.begin(), runTitle(drive.known.latest()));
        row.cells.resize(table.columns.size(), blank());
        table.rows.push_back(row);
    }
    return table;
}

QString tierName(Tier tier) {
    switch (tier) {
    case Tier::Hot: return Text::tr("Hot: checkpoints");
    case Tier::Warm: return Text::tr("Warm: dataset");
    case Tier::Cold: return Text::tr("Cold: archive");
    }
    return {};
}

QString candidateText(const CatalogueDrive& drive, const TierNeed& need, const Prices& prices) {
    const std::int64_t count = drivesNeeded(drive, need);
    QStringList notes;
    if (const std::optional<Price> price = priceOf(drive.run, prices))
        notes << formatPrice(*price * static_cast<double>(count));
    for (const Hazard hazard : need.tier == Tier::Hot ? hazardsOf(KnownDrive(drive.run)) : std::vector<Hazard>()) {
        notes << (hazard == Hazard::Qlc                     ? "QLC"
                  : hazard == Hazard::NoPowerLossProtection ? Text::tr("no power-loss protection")
                                                            : Text::tr("power-loss protection unknown"));
    }
    return (count > 1 ? formatCount(count) + " × " : QString()) + productName(drive.sheet.name) +
           (notes.isEmpty() ? QString() : " (" + notes.join(", ") + ')');
}

constexpr std::array allTiers{Tier::Hot, Tier::Warm, Tier::Cold};

}  // namespace

std::optional<Chart> planChart(const WorkPlan& plan) {
    Chart chart;
    const TrainingJob& job = plan.assumptions.job;
    ChartCredits credits;
    for (const KnownJob& known : knownJobs()) {
        if (known.job.workload == job.workload && known.job.accelerator == job.accelerator)
            credits.addPage(known.source);
    }
    chart.table.columns = {textColumn(Text::tr("Drive")), numberColumn(Text::tr("GPU utilisation"), "%"),
                           numberColumn(Text::tr("Drive throughput"), "MB/s"), numberColumn(Text::tr("GPUs supported")),
                           textColumn(Text::tr("Source"))};
    for (const DriveForecast& drive : plan.drives) {
        if (!drive.training) continue;
        const TrainingEstimate& training = *drive.training;
        credits.addRun(drive.known.latest(), job.reads().sequential() ? Metric::LargeRead : Metric::SmallReads);
        chart.bars.push_back(
            {runTitle(drive.known.latest()), training.utilisation * 100, utilisationText(training), Basis::Estimated});
        chart.table.rows.push_back(
            {{runTitle(drive.known.latest()), Cell(utilisationText(training), training.utilisation * 100),
              rateCell(training.supply), numberCell(training.acceleratorsFed), basisText(Basis::Estimated)}});
    }
    if (chart.bars.empty()) return std::nullopt;
    chart.title = chart.table.title =
        Text::tr("Running %1 needs %2 from the drive").arg(jobText(job), formatRate(job.demand()));
    chart.subtitle = Text::tr("GPU utilisation with each drive; a drive keeps up if it reaches %1")
                         .arg(formatPercent(job.threshold));
    chart.footnote = Text::tr(
        "This estimate divides the drive's speed by the speed that the GPUs need. It is modelled on MLPerf Storage, "
        "but is not an MLPerf result.");
    credits.writeTo(chart);
    chart.x = percentAxis({});
    return chart;
}

Table epochTable(const WorkPlan& plan) {
    const Assumptions& assumed = plan.assumptions;
    return byDrive(plan,
                   {Text::tr("One epoch with a %1 dataset").arg(formatSize(assumed.dataset)),
                    {numberColumn(Text::tr("GPU utilisation"), "%"), numberColumn(Text::tr("Time"), "s"),
                     numberColumn(Text::tr("Idle time"), "s"), numberColumn(Text::tr("Cost"), assumed.currency),
                     numberColumn(Text::tr("Energy"), "kWh")}},
                   [&](const DriveForecast& drive) -> std::vector<Cell> {
                       if (!drive.training) return {};
                       const TrainingEstimate& training = *drive.training;
                       return {Cell(utilisationText(training), training.utilisation * 100),
                               durationCell(training.epoch), durationCell(training.idle),
                               moneyCell(assumed, training.cost),
                               Cell(formatNumber(training.kilowattHours) + " kWh", training.kilowattHours)};
                   });
}

Table checkpointTable(const WorkPlan& plan) {
    const Assumptions& assumed = plan.assumptions;
    return byDrive(
        plan,
        {Text::tr("A checkpoint of %1 every %2").arg(formatSize(assumed.checkpoint), formatDuration(assumed.every)),
         {numberColumn(Text::tr("Training pause"), "s"), numberColumn(Text::tr("DWPD needed")),
          numberColumn(Text::tr("Rated DWPD")), numberColumn(Text::tr("Expected life"), "d")}},
        [](const DriveForecast& drive) -> std::vector<Cell> {
            const Endurance endurance = drive.endurance.value_or(Endurance());
            return {drive.stall ? Cell(estimateText(*drive.stall), drive.stall->time.count()) : unknown(),
                    drive.endurance ? numberCell(endurance.dwpdNeeded) : unknown(),
                    endurance.dwpdRated ? numberCell(endurance.dwpdRated) : unknown(),
                    endurance.life ? Cell(lifeLeftText(endurance), *endurance.life / 24h) : unknown()};
        });
}

QString checkpointNote() {
    return Text::tr(
        "DWPD means drive writes per day. A TBW rating already allows for write amplification, so none is added.");
}

Table allocationTable(const WorkPlan& plan) {
    return byDrive(plan,
                   {Text::tr("A budget of %1 GPU-hours").arg(formatCount(std::llround(plan.assumptions.gpuHours))),
                    {numberColumn(Text::tr("GPU-hours lost waiting")), numberColumn(Text::tr("Epochs within budget"))}},
                   [](const DriveForecast& drive) -> std::vector<Cell> {
                       if (!drive.training) return {};
                       return {numberCell(drive.training->gpuHoursLost),
                               numberCell(std::floor(drive.training->epochsInAllocation))};
                   });
}

QString allocationNote() {
    return Text::tr(
        "These figures do not include pauses for checkpoints. CPU core-hours are a separate budget, and cannot be "
        "converted into GPU-hours.");
}

Table tiersTable(const WorkPlan& plan) {
    Table table{Text::tr("Hot, warm and cold"),
                {textColumn(Text::tr("Storage tier")), numberColumn(Text::tr("Capacity"), "GB"),
                 numberColumn(Text::tr("Speed"), "MB/s"), numberColumn(Text::tr("Endurance (TBW)"), "GB"),
                 numberColumn(Text::tr("Cost")), textColumn(Text::tr("Currency"), Column::Shown::OnlyInCsv)},
                {}};
    for (const Tier tier : allTiers) {
        const TierNeed need = needOf(tier, plan.assumptions);
        table.rows.push_back({{tierName(tier), sizeCell(need.capacity), rateCell(need.speed), sizeCell(need.writes),
                               Cell(formatPrice(need.cost), need.cost.amount), need.cost.currency}});
    }
    return table;
}

std::vector<Finding> tierFindings(const WorkPlan& plan) {
    constexpr std::size_t mostNamed = 4;
    std::vector<Finding> findings;
    for (const Tier tier : allTiers) {
        const TierNeed need = needOf(tier, plan.assumptions);
        const std::vector<const CatalogueDrive*> fit = drivesThat(TierFit::Yes, need, plan.assumptions);
        QStringList names;
        for (const CatalogueDrive* drive : std::span(fit).first(std::min(fit.size(), mostNamed)))
            names << candidateText(*drive, need, plan.prices);
        QString text =
            fit.empty() ? Text::tr("No single drive in the catalogue meets these needs, but an array of drives might.")
                        : names.join("; ") + (fit.size() > mostNamed ? "…" : ".");
        if (const auto doubtful = static_cast<int>(drivesThat(TierFit::Unknown, need, plan.assumptions).size());
            doubtful > 0)
            text += ' ' +
                    Text::tr("%n other drive(s) could not be checked, because a rating is missing.", nullptr, doubtful);
        findings.push_back({fit.empty() ? Finding::Weight::Caution : Finding::Weight::Note,
                            tierName(tier) + " · " +
                                (fit.empty() ? Text::tr("no drive qualifies")
                                             : Text::tr("%n drive(s) qualify", nullptr, static_cast<int>(fit.size()))),
                            text});
    }
    return findings;
}

Table assumptionsTable(const Assumptions& a) {
    Table table{Text::tr("Assumptions"), {textColumn(Text::tr("Figure")), textColumn(Text::tr("Value"))}, {}};
    const auto add = [&table](const QString& name, const QString& value) { table.rows.push_back({{name, value}}); };
    add(Text::tr("Workload"), jobText(a.job));
    if (!a.job.workload.isEmpty()) add(Text::tr("Reference"), "MLPerf Storage, github.com/mlcommons/storage");
    add(Text::tr("Price per GPU-hour"), formatPrice(a.money(a.gpuHourPrice)));
    add(Text::tr("Price per kWh"), formatPrice(a.energyPrice()));
    add(Text::tr("Power per GPU (W)"), formatNumber(a.powerOfOneGpu().count));
    add(Text::tr("Idle GPU power (%)"), formatNumber(a.idlePowerShare * 100));
    add(Text::tr("Drive power if unknown (W)"), formatNumber(a.drivePower.count));
    add(Text::tr("Checkpoints kept"), formatCount(a.checkpointsKept));
    add(Text::tr("Years of service"), formatNumber(a.years));
    add(Text::tr("Limit on time lost to checkpoints"), formatPercent(stallBudget));
    if (a.capacity) add(Text::tr("Capacity"), formatSize(*a.capacity));
    if (a.endurance) add(Text::tr("Endurance (TBW)"), formatSize(*a.endurance));
    for (const Tier tier : allTiers)
        add(tierName(tier) + " · " + Text::tr("Price per TB"),
            formatPrice(a.terabytePrices.at(static_cast<std::size_t>(tier))));
    return table;
}

Document planDocument(const WorkPlan& plan) {
    Document document{
        Text::tr("AI training"),
        Text::tr("%1 needs %2").arg(jobText(plan.assumptions.job), formatRate(plan.assumptions.job.demand())),
        {},
        epochTable(plan)};
    for (const Finding& finding : planFindings(plan)) document.add(finding);
    if (const std::optional<Chart> chart = planChart(plan)) document.add(*chart);
    if (!plan.drives.empty())
        document.blocks.insert(document.blocks.end(),
                               {epochTable(plan), checkpointTable(plan), Paragraph{checkpointNote()},
                                allocationTable(plan), Paragraph{allocationNote()}});
    document.add(tiersTable(plan));
    for (const Finding& finding : tierFindings(plan)) document.add(finding);
    document.add(assumptionsTable(plan.assumptions));
    return document;
}

}  // namespace caudal
