#include "core/features/compare/task_chart.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/compare/candidate_words.h"
#include "core/features/compare/use_words.h"
#include "core/presentation/chart_credits.h"
#include "core/presentation/drive_colours.h"
#include "core/presentation/test_words.h"
#include "core/presentation/warning_words.h"

namespace caudal {
namespace {

/// That of the drive's kind. Only the current drive has the colour of the user's own.
ColourRole candidateColour(const Candidate& drive) {
    if (drive.isCurrentDrive) return ColourRole::OwnDrive;
    const ColourRole known = colourOf(drive.latest());
    return known != ColourRole::OwnDrive ? known : ColourRole::Grey;
}

class TaskChartWriter {
public:
    explicit TaskChartWriter(const Recommendation& result) : result_(result), names_(driveNames(result)) {
        for (const Candidate& drive : result.drives) {
            if (drive.time) timed_.push_back(&drive);
        }
    }

    std::optional<Chart> write() {
        if (timed_.empty()) return std::nullopt;
        chart_.estimates = true;
        addTable();
        const auto dots =
            std::ranges::count_if(timed_, [this](const Candidate* drive) { return costOf(*drive).has_value(); });
        if (result_.hasPrices() && dots > 1 && result_.reason != ChoiceReason::MixedCurrencies) {
            addDots();
        } else {
            addBars();
        }
        notes_.removeDuplicates();
        chart_.footnote = notes_.join(' ');
        credits_.writeTo(chart_);
        return chart_;
    }

private:
    const QString& nameOf(const Candidate& drive) const { return names_[&drive - result_.drives.data()]; }
    bool byTerabyte() const { return result_.use() == Use::Backups; }

    /// The current drive costs nothing.
    std::optional<double> costOf(const Candidate& drive) const {
        if (drive.isCurrentDrive) return 0;
        const std::optional<Price> price = byTerabyte() ? drive.pricePerTerabyte() : drive.price;
        return price && price->comparesWith({0, result_.currency}) ? std::optional(price->amount) : std::nullopt;
    }

    /// The chosen and the current drive always count, and then the fastest, up to `most`.
    bool isAmongFirst(const Candidate& drive, std::ptrdiff_t most) const {
        const auto faster = [&drive](const Candidate* other) { return other->time->time < drive.time->time; };
        return &drive == result_.chosen() || drive.isCurrentDrive || std::ranges::count_if(timed_, faster) < most;
    }

    QString detailsOf(const Candidate& drive) const {
        return joined({nameOf(drive), estimateText(*drive.time), estimateSourceText(*drive.time),
                       drive.price ? formatPrice(*drive.price) : QString()},
                      "\n");
    }

    void addTable() {
        chart_.table = {taskTitle(result_.use(), result_.task),
                        {textColumn(Text::tr("Drive")), numberColumn(Text::tr("Time"), "s"),
                         textColumn(Text::tr("Known from")), numberColumn(Text::tr("Price"))},
                        {}};
        for (const Candidate* drive : timed_) {
            chart_.table.rows.push_back({{nameOf(*drive), Cell(estimateText(*drive->time), drive->time->time.count()),
                                          basisText(drive->time->source), priceCell(drive->price)},
                                         drive == result_.chosen()});
        }
        chart_.table.hideBlankColumns();
    }

    void credit(const Candidate& drive) {
        if (drive.time->review != nullptr) credits_.addPage(drive.time->review->source);
        credits_.addRun(drive.latest(), result_.task.read > 0_B ? Metric::LargeRead : Metric::LargeWrite);
        if (drive.connection.cap)
            notes_ << Text::tr("The times allow for your %1 connection.").arg(drive.connection.description);
    }

    void addBars() {
        constexpr std::size_t mostBars = 20;
        chart_.title = chart_.table.title;
        chart_.subtitle = taskDescription(result_.use(), result_.task) + ' ' + Text::tr("Shorter is better.");
        for (const Candidate* drive : timed_) {
            const bool always = drive == result_.chosen() || drive->isCurrentDrive;
            if (!isAmongFirst(*drive, mostBars) || (!always && chart_.bars.size() > mostBars)) {
                notes_ << Text::tr("Only the fastest drives are shown.");
                continue;
            }
            const Estimate& time = *drive->time;
            chart_.bars.push_back({.label = nameOf(*drive),
                                   .value = time.time.count(),
                                   .valueText = withWarnings(likelyTimeText(time), time.warnings),
                                   .basis = drive->runs().empty() ? Basis::Estimated : drive->latest().basis,
                                   .emphasised = drive == result_.chosen(),
                                   .details = detailsOf(*drive),
                                   .colour = candidateColour(*drive)});
            credit(*drive);
        }
        chart_.x = linearAxis(Text::tr("Seconds"), std::ranges::max(chart_.bars, {}, &Bar::value).value);
    }

    void addDots() {
        constexpr int mostNamed = 8;
        chart_.title = Text::tr("What your money buys");
        chart_.subtitle =
            chart_.table.title + ". " + Text::tr("Low and to the left is better, and each bar shows the likely range.");
        Seconds least = Seconds::max();
        Seconds most{};
        double dearest = 0;
        for (const Candidate* drive : timed_) {
            const std::optional<double> cost = costOf(*drive);
            if (!cost) {
                notes_ << Text::tr("Drives with no price are not shown.");
                continue;
            }
            const Estimate& time = *drive->time;
            const bool measured =
                time.source == Basis::Measured || time.source == Basis::Imported || time.source == Basis::Reviewed;
            const QString name = drive == result_.chosen() ? "✓ " + nameOf(*drive) : nameOf(*drive);
            chart_.lines.push_back(
                {.name = isAmongFirst(*drive, mostNamed) ? withWarnings(name, time.warnings) : QString(),
                 .colour = drive->isRuledOut() && !drive->isCurrentDrive ? ColourRole::Grey : candidateColour(*drive),
                 .points = {{.x = *cost,
                             .y = time.time.count(),
                             .details = detailsOf(*drive),
                             .doubtful = !measured,
                             .low = time.low.count(),
                             .high = time.high.count()}}});
            least = std::min(least, time.low);
            most = std::max(most, time.high);
            dearest = std::max(dearest, *cost);
            credit(*drive);
        }
        notes_ << Text::tr("A dot is filled if a test or a review measured the drive.");
        const std::optional<Price>& budget = result_.needs.budget;
        // A budget far above every price would squeeze the dots together.
        const bool budgeted =
            budget && !byTerabyte() && budget->comparesWith({0, result_.currency}) && budget->amount < dearest * 2;
        chart_.x = linearAxis(byTerabyte() ? Text::tr("Price per TB") : QString(),
                              std::max(dearest, budgeted ? budget->amount : 0) * 1.15);
        for (Tick& tick : chart_.x.ticks) tick.label = formatPrice({tick.at, result_.currency});
        chart_.y = durationAxis(least, most);
        if (budgeted) chart_.bands = {{budget->amount, chart_.x.max, Text::tr("Over budget")}};
    }

    const Recommendation& result_;
    QStringList names_;
    std::vector<const Candidate*> timed_;
    Chart chart_;
    QStringList notes_;
    ChartCredits credits_;
};

}  // namespace

std::optional<Chart> taskChart(const Recommendation& recommendation) { return TaskChartWriter(recommendation).write(); }

}  // namespace caudal
