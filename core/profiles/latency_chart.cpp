#include <QLocale>

#include "core/base/format.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/drive/metrics.h"
#include "core/library/work_rates.h"
#include "core/profiles/answers.h"
#include "core/profiles/run_charts.h"

namespace caudal {
namespace {

constexpr double farthestShown = 0.9999;

// One in this many requests is slower. On a log axis it gives each further nine the same room.
double oneIn(double share) { return 1 / (1 - share); }

QString percentileName(double share) { return 'p' + numberFormat().toString(share * 100, 'g', 6); }

QString lineName(const TestResult& test) {
    if (test.purpose == Purpose::Commits) return Text::tr("Database commits");
    return test.purpose == Purpose::LoadedLatency ? Text::tr("During heavy writes") : Text::tr("Idle");
}

void addLine(const TestResult& test, Chart& chart) {
    const bool loaded = test.purpose == Purpose::LoadedLatency;
    Line line = loaded ? Line{lineName(test), ColourRole::Orange, Line::Stroke::Dashed, Line::Marker::Square, false, {}}
                       : Line{lineName(test), ColourRole::Blue, Line::Stroke::Solid, Line::Marker::Circle, false, {}};
    for (const Percentile& percentile : percentiles) {
        if (percentile.share > farthestShown) continue;
        const std::optional<Nanos> latency = test.latency.at(percentile.share);
        chart.table.rows.push_back(
            {{line.name, Cell(percentileName(percentile.share), percentile.share * 100), latencyCell(latency)}});
        if (!latency) continue;
        const bool named = percentile.share == 0.5 || percentile.share == 0.99;
        line.points.push_back({oneIn(percentile.share), Seconds(*latency) / 1us,
                               named ? formatLatency(*latency) : QString(),
                               percentileName(percentile.share) + " · " + formatLatency(*latency), test.discredited()});
    }
    if (line.points.empty()) return;
    line.points.back().label = formatLatency(1us * line.points.back().y);
    chart.lines.push_back(line);
}

QString latencyConclusion(const TestResult& first, const TestResult& last) {
    for (const double share : {0.999, 0.99, 0.9, 0.5}) {
        const auto idle = first.latency.at(share);
        const auto loaded = last.latency.at(share);
        if (!idle || !loaded) continue;
        if (&first == &last) return percentileText(first, share, *idle);
        return Text::tr("%1% of reads took under %2 when idle, and under %3 during writes")
            .arg(formatNumber(share * 100), formatLatency(*idle), formatLatency(*loaded));
    }
    return Text::tr("Latency");
}

std::optional<Chart> latencyChart(const Run& run) {
    std::vector<const TestResult*> tests;
    if (const TestResult* idle = testFor(run, Metric::ReadLatency)) tests.push_back(idle);
    std::ranges::copy(testsFor(run, Purpose::LoadedLatency), std::back_inserter(tests));

    const TestResult* commits = firstTestFor(run, Purpose::Commits);
    if (commits != nullptr) tests = {commits};
    Chart chart;
    chart.table.columns = {textColumn(Text::tr("Step")), numberColumn(Text::tr("Percentile")),
                           numberColumn(Text::tr("Latency"), "µs")};
    for (const TestResult* test : tests) addLine(*test, chart);
    if (chart.lines.empty()) return std::nullopt;

    double least = chart.lines.front().points.front().y;
    double most = 0;
    for (const Line& line : chart.lines) {
        least = std::min(least, line.points.front().y);
        most = std::max(most, line.points.back().y);
    }
    chart.title = titleIfTrusted(latencyConclusion(*tests.front(), *tests.back()), tests);
    chart.claims = {{chart.title, seriesNames(chart)}};
    for (const TestResult* test : tests)
        chart.claims.push_back({titleIfTrusted(latencyConclusion(*test, *test), {test}), {lineName(*test)}});
    chart.subtitle = Text::tr("The drive got one small read at a time. A line ends where there are too few samples");
    if (commits != nullptr) {
        const Seconds limit = workRates().etcdCommitLimit;
        chart.title = titleIfTrusted(Text::tr("How long the slowest commits took"), tests);
        chart.claims.clear();
        chart.subtitle =
            Text::tr("Each commit is a small append and a flush. The line ends where there are too few samples");
        chart.rules = {{false, limit / 1us, Text::tr("etcd's limit for p99"), ColourRole::Red}};
        chart.citations = {citationOf(workRates().etcdSource)};
        least = std::min(least, limit / 1us);
        most = std::max(most, limit / 1us);
    }
    chart.y = latencyAxis(least, most);
    chart.x = {Text::tr("Percentile"), true, 1.5, oneIn(farthestShown) * 1.5, {}};
    for (const double share : {0.5, 0.9, 0.99, 0.999, farthestShown})
        chart.x.ticks.push_back({oneIn(share), percentileName(share)});
    return withSource(chart, run, tests);
}

}  // namespace

const ChartType charts::latency{
    {"latency"}, ChartType::Subject::OneRun, [] { return Text::tr("Latency"); }, ofFirstRun<latencyChart>};

}  // namespace caudal
