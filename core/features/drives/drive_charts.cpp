#include "core/features/drives/drive_charts.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/known_drive.h"
#include "core/presentation/chart_credits.h"
#include "core/presentation/chart_type.h"
#include "core/profiles/run_charts.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

std::optional<Rate> rateOf(const Run* run, Metric metric) {
    const TestResult* test = run == nullptr ? nullptr : trustedTestFor(*run, metric);
    return test == nullptr ? std::nullopt : test->rate;
}

class PeakBars {
public:
    explicit PeakBars(const KnownDrive& drive)
        : drive_(drive), datasheet_(drive.datasheet() ? &*drive.datasheet() : nullptr) {
        chart.table.columns = {textColumn(Text::tr("Figure")), numberColumn(Text::tr("Speed"), "MB/s"),
                               numberColumn(Text::tr("Share of the peak")), textColumn(Text::tr("Source"))};
        ceiling_ = linkCeiling(drive.latest().drives);
        add(Text::tr("Link ceiling"), ceiling_, Basis::Rated, {});
        addReads();
        addWrites();
    }

    Chart chart;

private:
    std::optional<Rate> measured(Metric metric) const {
        return drive_.runs().empty() || !drive_.figure(metric) ? std::nullopt
                                                               : std::optional(drive_.figure(metric)->rate());
    }

    std::optional<Rate> peak(Metric metric) const {
        const std::optional<Rate> rated = rateOf(datasheet_, metric);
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
        const std::optional<Rate> rated = rateOf(datasheet_, Metric::LargeRead);
        const std::optional<Rate> read = measured(Metric::LargeRead);
        add(Text::tr("Read, datasheet"), rated, Basis::Rated, {});
        add(Text::tr("Read, delivered"), read, drive_.latest().basis, peak(Metric::LargeRead));
        const QString delivered = Text::tr("Read, delivered");
        if (read && rated) {
            chart.claims.push_back(
                {Text::tr("Reading delivers %1 of the datasheet's peak").arg(formatPercent(*read / *rated)),
                 {delivered}});
        } else if (read && ceiling_) {
            chart.claims.push_back(
                {Text::tr("Reading uses %1 of the link").arg(formatPercent(*read / *ceiling_)), {delivered}});
        }
    }

    void addWrites() {
        const TestResult* longWrite = drive_.longWrite();
        const bool dropped = longWrite != nullptr && !longWrite->cliffs.empty();
        const std::optional<Rate> rated = rateOf(datasheet_, Metric::LargeWrite);
        const std::optional<Rate> burst = dropped ? longWrite->cliffs.front().before : measured(Metric::LargeWrite);
        add(Text::tr("Write, datasheet"), rated, Basis::Rated, {});
        add(Text::tr("Write, burst"), burst, drive_.latest().basis, peak(Metric::LargeWrite));

        const Basis published = drive_.writing() ? drive_.writing()->sustainedProvenance().source : Basis::Rated;
        std::optional<Rate> sustained = published == Basis::Typical ? std::nullopt : drive_.afterCache();
        if (longWrite != nullptr) sustained = dropped ? longWrite->cliffs.back().after : longWrite->rate;
        const QString label = longWrite == nullptr ? Text::tr("Write after the cache, published")
                              : dropped            ? Text::tr("Write, sustained")
                                        : Text::tr("Write over %1, no drop").arg(formatSize(*longWrite->bytes));
        add(label, sustained, longWrite == nullptr ? published : drive_.latest().basis, peak(Metric::LargeWrite));
        if (sustained && rated) {
            chart.claims.insert(
                chart.claims.begin(),
                {Text::tr("A long write delivers %1 of the datasheet's peak").arg(formatPercent(*sustained / *rated)),
                 {label}});
        } else if (dropped) {
            chart.claims.push_back(
                {Text::tr("A long write delivers %1 of the burst").arg(formatPercent(*sustained / *burst)),
                 {label, Text::tr("Write, burst")}});
        }
    }

    const KnownDrive& drive_;
    const Run* datasheet_;
    std::optional<Rate> ceiling_;
};

template <std::optional<Chart> (*Make)(const KnownDrive&)>
std::optional<Chart> ofFirstDrive(const ChartRequest& request) {
    return request.runs.empty() ? std::nullopt : Make(KnownDrive(request.runs.front(), request.runs));
}

}  // namespace

std::optional<Chart> peakChart(const KnownDrive& drive) {
    Chart chart = PeakBars(drive).chart;
    if (chart.claims.empty()) return std::nullopt;
    chart.title = chart.table.title = chart.claims.front().title;
    chart.claims.push_back({charts::peak.name()});
    chart.subtitle =
        drive.datasheet()
            ? Text::tr("MB/s; percentages are of the datasheet of the %1").arg(runTitle(*drive.datasheet()))
        : linkCeiling(drive.latest().drives)
            ? Text::tr("MB/s; with no datasheet chosen, percentages are of the link's ceiling")
            : "MB/s";
    chart.footnote = runFootnote(drive.latest(), {});
    if (drive.datasheet() && !drive.runs().empty()) chart.footnote += ". " + runFootnote(*drive.datasheet(), {});
    if (drive.datasheet()) {
        ChartCredits credits;
        for (const Metric metric : {Metric::LargeRead, Metric::LargeWrite}) credits.addRun(*drive.datasheet(), metric);
        chart.citations = credits.citations();
    }
    chart.x = linearAxis({}, std::ranges::max(chart.bars, {}, &Bar::value).value);
    return chart;
}

std::optional<Chart> historyChart(const KnownDrive& drive) {
    std::vector<const Run*> runs;
    for (const Run& run : drive.runs()) {
        const TestResult* read = trustedTestFor(run, Metric::LargeRead);
        // A dataset's files go through the page cache, which on a fast drive would look like a loss of speed.
        // So would a test with too short a queue.
        if (read != nullptr && !isShape(read->purpose) && hasFairSettings(*read, Metric::LargeRead) &&
            run.date.isValid())
            runs.push_back(&run);
    }
    if (runs.size() < 2) return std::nullopt;
    std::ranges::stable_sort(runs, {}, &Run::date);

    Chart chart;
    chart.lines = {{Text::tr("Read"), ColourRole::Blue, Line::Stroke::Solid, Line::Marker::Circle},
                   {Text::tr("Write"), ColourRole::Orange, Line::Stroke::Dashed, Line::Marker::Square}};
    chart.table.columns = {textColumn(Text::tr("Step")), textColumn(Text::tr("Date")),
                           numberColumn(Text::tr("Speed"), "MB/s"), textColumn(Text::tr("Name")),
                           textColumn(Text::tr("Source"))};
    const bool oneDay = runs.front()->date.toLocalTime().date() == runs.back()->date.toLocalTime().date();
    chart.x = {{}, false, -0.3, static_cast<double>(runs.size()) - 0.7, {}};
    Rate fastest;
    for (const Run* run : runs) {
        const auto place = static_cast<double>(chart.x.ticks.size());
        chart.x.ticks.push_back({place, run->date.toLocalTime().toString(oneDay ? "HH:mm" : "yyyy-MM-dd")});
        for (const Metric metric : {Metric::LargeRead, Metric::LargeWrite}) {
            const std::optional<Rate> rate = rateOf(run, metric);
            if (!rate) continue;
            Line& line = chart.lines[metric == Metric::LargeRead ? 0 : 1];
            line.points.push_back({place, rate->megabytesPerSecond(), formatNumber(rate->megabytesPerSecond()),
                                   runTitle(*run) + '\n' + runSummary(*run)});
            chart.table.rows.push_back(
                {{line.name, formatDate(run->date), rateCell(rate), runTitle(*run), basisText(run->basis)}});
            fastest = std::max(fastest, *rate);
        }
    }
    std::erase_if(chart.lines, [](const Line& line) { return line.points.empty(); });
    for (Line& line : chart.lines) {
        line.points.back().label.clear();
        line.endNotes << formatRate(1_MBps * line.points.back().y);
    }
    chart.title = chart.table.title =
        Text::tr("The latest run reads at %1 of the first one's speed")
            .arg(formatPercent(*rateOf(runs.back(), Metric::LargeRead) / *rateOf(runs.front(), Metric::LargeRead)));
    chart.claims = {{chart.title, {Text::tr("Read")}}, {charts::history.name()}};
    chart.subtitle = Text::tr("Large files, in every run of this drive");
    chart.footnote = basisText(runs.back()->basis) + " · " + runTitle(*runs.back());
    chart.y = linearAxis("MB/s", fastest.megabytesPerSecond() * 1.1);
    return chart;
}

const ChartType charts::peak{
    {"peak"}, ChartType::Subject::OneDrive, [] { return Text::tr("Share of the peak"); }, ofFirstDrive<peakChart>};

const ChartType charts::history{
    {"history"}, ChartType::Subject::OneDrive, [] { return Text::tr("History"); }, ofFirstDrive<historyChart>};

}  // namespace caudal
