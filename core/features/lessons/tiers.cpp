#include "core/base/format.h"
#include "core/features/lessons/drawing.h"
#include "core/features/lessons/lesson.h"
#include "core/features/work/work.h"
#include "core/library/reference.h"
#include "core/presentation/test_words.h"

namespace caudal {
namespace {

constexpr std::array tierDrives{"catalogue:micron-9550-max", "catalogue:samsung-980-pro", "catalogue:seagate-exos-x24"};
constexpr std::array tierTones{Tone::Red, Tone::Orange, Tone::Blue};

QStringList tierNames() { return {Text::tr("Hot"), Text::tr("Warm"), Text::tr("Cold")}; }
QStringList dataNames() { return {Text::tr("Checkpoints"), Text::tr("Dataset"), Text::tr("Archive")}; }
const CatalogueDrive& driveOf(int tier) { return *catalogueDrive(tierDrives.at(tier)); }

/// The dataset is large enough for its tier to show in the cost.
Assumptions project() { return {.dataset = 1_TB}; }

double costOf(const Choices& places, const Assumptions& assumptions) {
    double cost = 0;
    for (int data = 0; data < 3; ++data)
        cost += needOf(static_cast<Tier>(data), assumptions).capacity / 1_TB *
                assumptions.terabytePrices.at(places[data]).amount;
    return cost;
}

/// "2 × Samsung 980 PRO 1 TB": as many as the data in the tier needs.
QString drivesIn(int tier, const Choices& places, const Assumptions& assumptions) {
    TierNeed held{static_cast<Tier>(tier), 0_B};
    for (int data = 0; data < 3; ++data)
        held.capacity += places[data] == tier ? needOf(static_cast<Tier>(data), assumptions).capacity : 0_B;
    if (held.capacity == 0_B) return Text::tr("Not in use");
    return formatCount(drivesNeeded(driveOf(tier), held)) + " × " + productName(driveOf(tier).sheet.name);
}

/// What an arrangement does to the training.
struct Consequences {
    Seconds stall{};
    double busy = 0;
    std::optional<Seconds> life;
    std::array<bool, 3> tooPoor{};  ///< For each of those three.
};

Consequences consequencesOf(const Choices& places, const Assumptions& assumptions) {
    const DriveForecast wear = forecastFor(KnownDrive(driveOf(places[0]).run), assumptions);
    Consequences result{wear.stall->time, estimateTraining(*driveOf(places[1]).sheet.read, assumptions, {}).utilisation,
                        wear.endurance->life};
    result.tooPoor = {result.stall > assumptions.every * stallBudget, result.busy < assumptions.job.threshold,
                      result.life && *result.life < 8760h * assumptions.years};
    return result;
}

/// The cheapest arrangement that does the training no harm. The archive never affects it.
Choices cheapestPlaces(const Assumptions& assumptions) {
    constexpr int cold = static_cast<int>(Tier::Cold);
    Choices best{0, 0, cold};
    for (int i = 1; i < 9; ++i) {
        const Choices places{i / 3, i % 3, cold};
        if (costOf(places, assumptions) < costOf(best, assumptions) &&
            std::ranges::count(consequencesOf(places, assumptions).tooPoor, true) == 0)
            best = places;
    }
    return best;
}

Chart placingAt(const Choices& places, const Consequences& training, Seconds time) {
    const Assumptions assumptions = project();
    const QStringList sizes{formatCount(assumptions.checkpointsKept) + " × " + formatSize(assumptions.checkpoint),
                            formatSize(assumptions.dataset), formatSize(assumptions.archive)};

    Chart chart{Text::tr("Three kinds of data, and three kinds of storage")};
    for (int i = 0; i < 3; ++i) {
        const double top = 0.02 + 0.34 * i;
        const QPointF from(0.185, top + 0.13);
        const QPointF to(0.315, 0.15 + 0.34 * places[i]);
        chart.scene.line({from, to}, Tone::Track);
        drawStream(chart.scene, from, to, 5, time.count() / (2 + places[i] * places[i] * 3), tierTones.at(places[i]));
        for (const auto& [box, name, detail, tone] :
             {std::tuple{QRectF(0, top, 0.18, 0.26), dataNames()[i], sizes[i], Tone::Grey},
              {QRectF(0.32, top, 0.33, 0.26),
               tierNames()[i] + " · " + formatPrice(assumptions.terabytePrices.at(i)) + "/TB",
               drivesIn(i, places, assumptions), tierTones.at(i)}}) {
            chart.scene.frame(box, tone);
            chart.scene.text(box.adjusted(0.01, 0.03, -0.01, -0.13), name, Size::Strong, Qt::AlignHCenter);
            chart.scene.text(box.adjusted(0.01, 0.12, -0.01, -0.01), detail, Size::Body, Qt::AlignHCenter, Tone::Grey);
        }
    }
    const std::vector<std::pair<QString, QString>> rows{
        {Text::tr("Cost"), formatPrice(assumptions.money(std::round(costOf(places, assumptions))))},
        {Text::tr("Pause for each checkpoint"), formatDuration(training.stall)},
        {Text::tr("GPU utilisation"),
         formatPercent(training.busy * (assumptions.every / (assumptions.every + training.stall)))},
        {Text::tr("Life of the checkpoints' drive"), training.life ? lifeText(*training.life) : Text::tr("unknown")}};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool poor = i > 0 && training.tooPoor.at(i - 1);
        drawFigure(chart.scene, {0.68, 0.25 * static_cast<double>(i), 0.32, 0.2}, (poor ? "✕ " : "") + rows[i].second,
                   rows[i].first, poor ? Tone::Red : Tone::Text);
    }
    chart.table = factsTable(rows);
    return chart;
}

}  // namespace

Lesson tiersLesson(const LessonDrives& /*drives*/) {
    const Assumptions assumptions = project();
    const auto money = [&](double amount) { return formatPrice(assumptions.money(std::round(amount))); };
    static const Choices best = cheapestPlaces(assumptions);
    const double allHot = costOf({0, 0, 0}, assumptions);
    std::vector<LessonControl> controls;
    QStringList sources;
    for (int i = 0; i < 3; ++i) {
        controls.push_back({dataNames()[i], tierNames(), 0, ControlKind::Options, best.begin()[i]});
        sources << driveOf(i).sheet.ratings.source;
    }
    return {
        .title = Text::tr("Hot, warm and cold"),
        .summary = Text::tr("Where to keep each kind of data, and what that costs."),
        .minutes = 8,
        .controls = controls,
        .question = Text::tr(
            "A lab keeps a model's checkpoints, its dataset and an archive of old data on its fastest drives. How much "
            "of that cost can it cut, by moving data to cheaper drives, without harming the training?"),
        .options = {Text::tr("About a tenth"), Text::tr("About half"), Text::tr("About nine tenths")},
        .correct = 2,
        .experiment = Text::tr("Move each kind of data. What is the cheapest arrangement in which no figure gets a ✕?"),
        .explanation = Text::tr("Nearly all the bytes are the archive's %1, which is seldom read and needs no speed. "
                                "The cost falls from "
                                "%2 to %3.")
                           .arg(formatSize(assumptions.archive), money(allHot), money(costOf(best, assumptions))),
        .finding = Text::tr("The cheapest arrangement costs %1. Checkpoints: %2. Dataset: %3. Archive: %4.")
                       .arg(money(costOf(best, assumptions)), tierNames()[best[0]], tierNames()[best[1]],
                            tierNames()[best[2]]),
        .takeaway = Text::tr(
            "Checkpoints need endurance, the dataset needs read speed, and the archive needs only a low price."),
        .basis = Text::tr("Simulation of %1 with a checkpoint every %2, at assumed prices for each terabyte in use.")
                     .arg(jobText(assumptions.job), formatDuration(assumptions.every)),
        .sources = sources,
        .animation = [](const Choices& choices) {
            return Animation{10s, [=, training = consequencesOf(choices, {})](Seconds time) {
                                 return placingAt(choices, training, time);
                             }};
        }};
}

}  // namespace caudal
