#include "core/views/charts/drive_charts.h"

#include "core/analysis/same_drive.h"
#include "core/base/text.h"
#include "core/units/format.h"
#include "core/views/charts/run_charts.h"
#include "core/views/words/test_words.h"

namespace caudal {
namespace {

std::optional<Rate> rateOf(const Run* run, Figure figure) {
    const TestResult* test = run == nullptr ? nullptr : trustedTestFor(*run, figure);
    return test == nullptr ? std::nullopt : test->rate;
}

class PeakBars {
public:
    explicit PeakBars(const DriveFacts& facts)
        : facts_(facts), measured_(facts.subject->basis == Basis::Rated ? nullptr : facts.subject) {
        chart.table.columns = {textColumn(Text::tr("Figure")), numberColumn(Text::tr("Speed"), "MB/s"),
                               numberColumn(Text::tr("Share of the peak")), textColumn(Text::tr("Basis"))};
        ceiling_ = linkCeiling(facts.subject->drives);
        add(Text::tr("Link ceiling"), ceiling_, Basis::Rated, {});
        addReads();
        addWrites();
    }

    Chart chart;

private:
    std::optional<Rate> peak(Figure figure) const {
        const std::optional<Rate> rated = rateOf(facts_.datasheet, figure);
        return rated ? rated : ceiling_;
    }

    void add(const QString& label, std::optional<Rate> rate, Basis basis, std::optional<Rate> peak) {
        if (!rate) return;
        const Cell share = peak ? Cell(formatPercent(*rate / *peak), *rate / *peak) : blank();
        chart.bars.push_back({label, rate->megabytesPerSecond(),
                              peak ? formatRate(*rate) + " · " + share.text : formatRate(*rate), basis});
        chart.table.rows.push_back({{label, rateCell(rate), share, basisText(basis)}});
    }

    void addReads() {
        const std::optional<Rate> rated = rateOf(facts_.datasheet, Figure::LargeRead);
        const std::optional<Rate> read = rateOf(measured_, Figure::LargeRead);
        add(Text::tr("Read, datasheet"), rated, Basis::Rated, {});
        add(Text::tr("Read, delivered"), read, facts_.subject->basis, peak(Figure::LargeRead));
        if (read && rated) {
            chart.title = Text::tr("Reading delivers %1 of the datasheet's peak").arg(formatPercent(*read / *rated));
        } else if (read && ceiling_) {
            chart.title = Text::tr("Reading uses %1 of the link").arg(formatPercent(*read / *ceiling_));
        }
    }

    void addWrites() {
        const TestResult* longWrite = facts_.longWrite;
        const bool dropped = longWrite != nullptr && !longWrite->cliffs.empty();
        const std::optional<Rate> rated = rateOf(facts_.datasheet, Figure::LargeWrite);
        const std::optional<Rate> burst =
            dropped ? longWrite->cliffs.front().before : rateOf(measured_, Figure::LargeWrite);
        add(Text::tr("Write, datasheet"), rated, Basis::Rated, {});
        add(Text::tr("Write, burst"), burst, facts_.subject->basis, peak(Figure::LargeWrite));

        std::optional<Rate> sustained =
            facts_.datasheet != nullptr ? facts_.datasheet->ratings.value_or(Ratings()).afterCache : std::nullopt;
        if (longWrite != nullptr) sustained = dropped ? longWrite->cliffs.back().after : longWrite->rate;
        const QString label = longWrite == nullptr ? Text::tr("Write after the cache, published")
                              : dropped            ? Text::tr("Write, sustained")
                                        : Text::tr("Write over %1, no drop").arg(formatSize(*longWrite->bytes));
        add(label, sustained, longWrite == nullptr ? Basis::Rated : facts_.subject->basis, peak(Figure::LargeWrite));
        if (sustained && rated) {
            chart.title =
                Text::tr("A long write delivers %1 of the datasheet's peak").arg(formatPercent(*sustained / *rated));
        } else if (dropped && chart.title.isEmpty()) {
            chart.title = Text::tr("A long write delivers %1 of the burst").arg(formatPercent(*sustained / *burst));
        }
    }

    const DriveFacts& facts_;
    const Run* measured_;
    std::optional<Rate> ceiling_;
};

}  // namespace

std::optional<Chart> peakChart(std::span<const Run> relatives) {
    if (relatives.empty()) return std::nullopt;
    const DriveFacts facts(relatives);
    Chart chart = PeakBars(facts).chart;
    if (chart.title.isEmpty()) return std::nullopt;
    chart.table.title = chart.title;
    chart.subtitle = facts.datasheet != nullptr
                         ? Text::tr("MB/s; percentages are of the datasheet of the %1").arg(runTitle(*facts.datasheet))
                     : linkCeiling(facts.subject->drives)
                         ? Text::tr("MB/s; with no datasheet chosen, percentages are of the link's ceiling")
                         : "MB/s";
    chart.footnote = runFootnote(*facts.subject, {});
    if (facts.datasheet != nullptr && facts.datasheet != facts.subject)
        chart.footnote += ". " + runFootnote(*facts.datasheet, {});
    chart.x = linearAxis({}, std::ranges::max(chart.bars, {}, &Bar::value).value);
    return chart;
}

std::optional<Chart> historyChart(std::span<const Run> relatives) {
    std::vector<const Run*> runs;
    for (const Run& run : relatives) {
        // Its files go through the page cache, which on a fast drive would look like a loss of speed.
        if (run.profile == Profile::Dataset) continue;
        if (sameDrive(run, relatives.front()) && run.date.isValid() && rateOf(&run, Figure::LargeRead))
            runs.push_back(&run);
    }
    if (runs.size() < 2) return std::nullopt;
    std::ranges::stable_sort(runs, {}, &Run::date);

    Chart chart;
    chart.lines = {{Text::tr("Read"), Ink::Blue, Line::Stroke::Solid, Line::Marker::Circle},
                   {Text::tr("Write"), Ink::Orange, Line::Stroke::Dashed, Line::Marker::Square}};
    chart.table.columns = {textColumn(Text::tr("Step")), textColumn(Text::tr("Date")),
                           numberColumn(Text::tr("Speed"), "MB/s"), textColumn(Text::tr("Name")),
                           textColumn(Text::tr("Basis"))};
    chart.x = {Text::tr("Runs, oldest first"), false, -0.3, static_cast<double>(runs.size()) - 0.7, {}};
    Rate fastest;
    for (const Run* run : runs) {
        const auto place = static_cast<double>(chart.x.ticks.size());
        chart.x.ticks.push_back({place, formatDate(run->date)});
        for (const Figure figure : {Figure::LargeRead, Figure::LargeWrite}) {
            const std::optional<Rate> rate = rateOf(run, figure);
            if (!rate) continue;
            Line& line = chart.lines[figure == Figure::LargeRead ? 0 : 1];
            line.points.push_back({place, rate->megabytesPerSecond(), formatNumber(rate->megabytesPerSecond()),
                                   runTitle(*run) + '\n' + runSummary(*run)});
            chart.table.rows.push_back(
                {{line.name, formatDate(run->date), rateCell(rate), runTitle(*run), basisText(run->basis)}});
            fastest = std::max(fastest, *rate);
        }
    }
    std::erase_if(chart.lines, [](const Line& line) { return line.points.empty(); });
    chart.title = chart.table.title =
        Text::tr("The latest run reads at %1 of the first one's speed")
            .arg(formatPercent(*rateOf(runs.back(), Figure::LargeRead) / *rateOf(runs.front(), Figure::LargeRead)));
    chart.subtitle = Text::tr("Large files, in every run of this drive");
    chart.footnote = basisText(runs.back()->basis) + " · " + runTitle(*runs.back());
    chart.y = linearAxis("MB/s", fastest.megabytesPerSecond() * 1.1);
    return chart;
}

}  // namespace caudal
