#include "core/analysis/figures.h"
#include "core/base/text.h"
#include "core/units/format.h"
#include "core/views/charts/run_charts.h"
#include "core/views/words/answers.h"

namespace caudal {
namespace {

Axis doublingAxis(const QString& title, std::vector<Tick> ticks) {
    std::ranges::sort(ticks, {}, &Tick::at);
    ticks.erase(std::unique(ticks.begin(), ticks.end(), [](const Tick& a, const Tick& b) { return a.at == b.at; }),
                ticks.end());
    return {title, true, ticks.front().at / 1.3, ticks.back().at * 1.3, ticks};
}

}  // namespace

std::optional<Chart> blockSweepChart(const Run& run) {
    const std::vector<const TestResult*> tests = testsFor(run, Purpose::BlockSweep);
    if (tests.empty()) return std::nullopt;

    Chart chart;
    chart.lines = {{Text::tr("Read"), Ink::Blue, Line::Stroke::Solid, Line::Marker::Circle, false, {}},
                   {Text::tr("Write"), Ink::Orange, Line::Stroke::Dashed, Line::Marker::Square, false, {}}};
    chart.table.columns = {textColumn(Text::tr("Step")), numberColumn(Text::tr("Block size"), "B"),
                           numberColumn(Text::tr("Speed"), "MB/s"), textColumn(Text::tr("Notes"))};
    std::vector<const TestResult*> reads;
    std::vector<Tick> ticks;
    Rate fastest;
    for (const TestResult* test : tests) {
        const Bytes block = test->workload.block;
        Line& line = chart.lines[test->workload.writes() ? 1 : 0];
        line.points.push_back({block.real(),
                               test->rate->megabytesPerSecond(),
                               {},
                               formatBlock(block) + " · " + formatRate(*test->rate),
                               test->discredited()});
        chart.table.rows.push_back({{line.name, Cell(formatBlock(block), block.real()), rateCell(test->rate),
                                     warningTags(*test).join(" · ")}});
        ticks.push_back({block.real(), formatBlock(block)});
        fastest = std::max(fastest, *test->rate);
        if (!test->workload.writes()) reads.push_back(test);
    }
    std::erase_if(chart.lines, [](const Line& line) { return line.points.empty(); });
    for (Line& line : chart.lines) line.points.back().label = formatNumber(line.points.back().y);

    QString conclusion = Text::tr("Reading was still gaining speed at the largest block");
    if (const TestResult* bend = knee(reads)) {
        conclusion = Text::tr("Reading nears full speed from blocks of %1").arg(formatBlock(bend->workload.block));
        chart.rules.push_back({true, bend->workload.block.real(), Text::tr("Knee: %1").arg(formatRate(*bend->rate))});
    }
    chart.title = chart.table.title = titleIfTrusted(conclusion, tests);
    chart.subtitle =
        Text::tr("Sequential speed against block size, at queue depth %1").arg(tests.front()->workload.depth);
    chart.footnote = runFootnote(run, tests);
    chart.x = doublingAxis(Text::tr("Block size"), ticks);
    chart.y = linearAxis("MB/s", fastest.megabytesPerSecond() * 1.1);
    addBasisColumn(chart.table, run);
    return chart;
}

std::optional<Chart> depthSweepChart(const Run& run) {
    std::vector<const TestResult*> tests = testsFor(run, Purpose::DepthSweep);
    std::erase_if(
        tests, [](const TestResult* test) { return !test->iops || !test->latency.mean || test->workload.depth < 1; });
    if (tests.empty()) return std::nullopt;

    Chart chart;
    Line iops{"IOPS", Ink::Blue, Line::Stroke::Solid, Line::Marker::Circle, false, {}};
    Line latency{
        Text::tr("Mean latency (right axis)"), Ink::Orange, Line::Stroke::Dashed, Line::Marker::Square, true, {}};
    chart.table.columns = {numberColumn(Text::tr("Queue depth")), numberColumn("IOPS"),
                           numberColumn(Text::tr("Latency"), "µs"), textColumn(Text::tr("Notes"))};
    std::vector<Tick> ticks;
    for (const TestResult* test : tests) {
        const double depth = test->workload.depth;
        const QString details = formatIops(*test->iops) + " · " + formatLatency(*test->latency.mean);
        iops.points.push_back({depth, *test->iops, {}, details, test->discredited()});
        latency.points.push_back({depth, Seconds(*test->latency.mean) / 1us, {}, details, test->discredited()});
        chart.table.rows.push_back({{numberCell(depth), numberCell(test->iops), latencyCell(test->latency.mean),
                                     warningTags(*test).join(" · ")}});
        ticks.push_back({depth, formatNumber(depth)});
    }
    iops.points.back().label = formatNumber(iops.points.back().y);
    latency.points.front().label = formatLatency(*tests.front()->latency.mean);
    latency.points.back().label = formatLatency(*tests.back()->latency.mean);

    QString conclusion = Text::tr("Small reads were still gaining speed at the deepest queue");
    if (const TestResult* bend = knee(tests)) {
        conclusion = Text::tr("Past queue depth %1, small reads mostly just wait longer").arg(bend->workload.depth);
        chart.rules.push_back({true, 1.0 * bend->workload.depth, Text::tr("Knee: %1").arg(formatIops(*bend->iops))});
    }
    chart.title = chart.table.title = titleIfTrusted(conclusion, tests);
    chart.subtitle = Text::tr("Random reads of %1 across %2")
                         .arg(formatBlock(tests.front()->workload.block), sizeCell(tests.front()->span).text);
    chart.footnote = runFootnote(run, tests);
    chart.x = doublingAxis(Text::tr("Queue depth"), ticks);
    chart.y = linearAxis("IOPS", std::ranges::max(iops.points, {}, &Point::y).y * 1.1);
    const auto [quickest, slowest] = std::ranges::minmax(latency.points, {}, &Point::y);
    chart.rightAxis = latencyAxis(quickest.y, slowest.y);
    chart.lines = {iops, latency};
    addBasisColumn(chart.table, run);
    return chart;
}

}  // namespace caudal
