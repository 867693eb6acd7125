#include "core/base/format.h"
#include "core/profiles/answers.h"
#include "core/profiles/profile.h"
#include "core/profiles/run_charts.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

Plan sweepPlan(const TestRequest& /*request*/) {
    Plan plan{{}, 16_GB, 0.5};
    const auto sweepBlocks = [&plan](Pattern pattern) {
        for (Bytes block = 4_KiB; block <= 4_MiB; block = block * 2) {
            plan.steps.push_back(timedStep({pattern, block, 4}, 1s, Purpose::BlockSweep));
        }
    };
    sweepBlocks(Pattern::SeqRead);
    for (int depth = 1; depth <= 256; depth *= 2) {
        plan.steps.push_back(timedStep({Pattern::RandRead, 4_KiB, depth}, 1.5s, Purpose::DepthSweep));
    }
    sweepBlocks(Pattern::SeqWrite);
    return plan;
}

std::optional<StepWords> sweepStepWords(const Workload& /*workload*/, Purpose purpose) {
    if (purpose == Purpose::BlockSweep)
        return StepWords{{}, Text::tr("Larger blocks spread the cost of each request over more data.")};
    if (purpose == Purpose::DepthSweep)
        return StepWords{{}, Text::tr("More requests at once keep more of the drive busy, and each one waits longer.")};
    return std::nullopt;
}

Axis doublingAxis(const QString& title, std::vector<Tick> ticks) {
    std::ranges::sort(ticks, {}, &Tick::at);
    ticks.erase(std::unique(ticks.begin(), ticks.end(), [](const Tick& a, const Tick& b) { return a.at == b.at; }),
                ticks.end());
    return {title, true, ticks.front().at / 1.3, ticks.back().at * 1.3, ticks};
}

std::optional<Chart> blockSweepChart(const Run& run) {
    std::vector<const TestResult*> tests = testsFor(run, Purpose::BlockSweep);
    std::erase_if(tests, [](const TestResult* test) { return !test->workload.knownBlock(); });
    if (tests.empty()) return std::nullopt;

    Chart chart;
    chart.lines = {{Text::tr("Read"), ColourRole::Blue, Line::Stroke::Solid, Line::Marker::Circle, false, {}},
                   {Text::tr("Write"), ColourRole::Orange, Line::Stroke::Dashed, Line::Marker::Square, false, {}}};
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
    if (const TestResult* bend = saturationPoint(reads)) {
        conclusion = Text::tr("Reading nears full speed from blocks of %1").arg(formatBlock(bend->workload.block));
        chart.rules.push_back(
            {true, bend->workload.block.real(), Text::tr("Saturation point: %1").arg(formatRate(*bend->rate))});
    }
    chart.title = titleIfTrusted(conclusion, tests);
    chart.claims = {{chart.title, {Text::tr("Read")}}, {titleIfTrusted(Text::tr("Block size"), tests)}};
    chart.subtitle =
        Text::tr("Sequential speed against block size, at queue depth %1").arg(tests.front()->workload.depth);
    chart.x = doublingAxis(Text::tr("Block size"), ticks);
    chart.y = linearAxis("MB/s", fastest.megabytesPerSecond() * 1.1);
    return withSource(chart, run, tests);
}

std::optional<Chart> depthSweepChart(const Run& run) {
    std::vector<const TestResult*> tests = testsFor(run, Purpose::DepthSweep);
    std::erase_if(
        tests, [](const TestResult* test) { return !test->iops || !test->latency.mean || test->workload.depth < 1; });
    if (tests.empty()) return std::nullopt;

    Chart chart;
    Line iops{"IOPS", ColourRole::Blue, Line::Stroke::Solid, Line::Marker::Circle, false, {}};
    Line latency{Text::tr("Mean latency (right axis)"),
                 ColourRole::Orange,
                 Line::Stroke::Dashed,
                 Line::Marker::Square,
                 true,
                 {}};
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

    QString conclusion = Text::tr("Random reads were still gaining speed at the deepest queue");
    if (const TestResult* bend = saturationPoint(tests)) {
        conclusion = Text::tr("Random reads gain little beyond a queue depth of %1").arg(bend->workload.depth);
        chart.rules.push_back(
            {true, 1.0 * bend->workload.depth, Text::tr("Saturation point: %1").arg(formatIops(*bend->iops))});
    }
    chart.title = titleIfTrusted(conclusion, tests);
    chart.claims = {{chart.title, {iops.name}}, {titleIfTrusted(Text::tr("Queue depth"), tests)}};
    chart.subtitle = Text::tr("Random reads of %1 across %2")
                         .arg(formatBlock(tests.front()->workload.block), sizeCell(tests.front()->span).text);
    chart.x = doublingAxis(Text::tr("Queue depth"), ticks);
    chart.y = linearAxis("IOPS", std::ranges::max(iops.points, {}, &Point::y).y * 1.1);
    const auto [quickest, slowest] = std::ranges::minmax(latency.points, {}, &Point::y);
    chart.rightAxis = latencyAxis(quickest.y, slowest.y);
    chart.lines = {iops, latency};
    return withSource(chart, run, tests);
}

const ChartType blockSweepType{
    {"sweep"}, ChartType::Subject::OneRun, [] { return Text::tr("Block size"); }, ofFirstRun<blockSweepChart>};

const ChartType depthSweepType{
    {"depth"}, ChartType::Subject::OneRun, [] { return Text::tr("Queue depth"); }, ofFirstRun<depthSweepChart>};

}  // namespace

extern const Profile sweepProfile{
    .code = "sweep",
    .words =
        [] {
            return ProfileWords{
                Text::tr("Saturation test"), Text::tr("What does it take to reach full speed?"),
                Text::tr(
                    "Tries larger and larger blocks and queues, to find the point at which the drive gets no faster.")};
        },
    .plan = sweepPlan,
    .icon = "saturation",
    .advanced = true,
    .stepWords = sweepStepWords,
    .charts = {&blockSweepType, &depthSweepType}};

}  // namespace caudal
