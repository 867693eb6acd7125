#include <cmath>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/metrics.h"
#include "core/presentation/test_words.h"
#include "core/profiles/answers.h"
#include "core/profiles/run_charts.h"

namespace caudal {
namespace {

std::size_t columnOf(const Workload& workload) { return workload.mixed() ? 2 : workload.writes() ? 1 : 0; }

QString rowMeaning(const Workload& workload) {
    if (!workload.stated()) return {};
    const int inFlight = pluralCount(workload.leastInFlight());
    if (workload.sequential())
        return inFlight == 1 ? Text::tr("Sequential, one at a time")
                             : Text::tr("Sequential, %n at once", nullptr, inFlight);
    return inFlight == 1 ? Text::tr("Random, one at a time") : Text::tr("Random, %n at once", nullptr, inFlight);
}

GridCell cellOf(const Run& run, const TestResult& test) {
    QStringList notes = warningTags(test);
    if (test.shortBurst()) notes << endingText(test);
    if (const std::optional<Rate> before = rateBeforeFlush(test))
        notes << Text::tr("%1 before the final flush").arg(formatNumber(before->megabytesPerSecond()));
    if (test.bestRate) notes.prepend(Text::tr("best %1").arg(formatNumber(test.bestRate->megabytesPerSecond())));
    if (isBestPass(run, test)) notes.prepend(Text::tr("best pass"));
    // Five decades, from 0.2 to 20,000 MB/s, so that any two grids compare by eye.
    const double fill = std::clamp(std::log10(test.rate->megabytesPerSecond() / 0.2) / 5, 0.0, 1.0);
    return {formatNumber(test.rate->megabytesPerSecond()), notes.join(" · "), test.discredited() ? 0 : fill};
}

QString gridConclusion(const Run& run) {
    const TestResult* large = testFor(run, Metric::LargeRead);
    const TestResult* small = testFor(run, Metric::ReadLatency);
    if (large == nullptr || small == nullptr) return runTitle(run);
    return Text::tr("Sequential reads reach %1, and single random reads %2")
        .arg(formatRate(*large->rate), formatRate(*small->rate));
}

std::optional<Chart> gridChart(const Run& run) {
    std::vector<const TestResult*> tests = testsFor(run, Purpose::General);
    std::ranges::copy(testsFor(run, Purpose::Latency), std::back_inserter(tests));
    if (tests.empty()) return std::nullopt;
    std::ranges::sort(tests);

    Chart chart;
    chart.title = titleIfTrusted(gridConclusion(run), tests);
    chart.subtitle = Text::tr("MB/s; the bars are on a log scale");
    chart.gridColumns = {Text::tr("Read"), Text::tr("Write")};
    const auto mix = std::ranges::find_if(tests, [](const TestResult* test) { return test->workload.mixed(); });
    if (mix != tests.end())
        chart.gridColumns << Text::tr("Mix, %1 reads").arg(formatPercent((*mix)->workload.mixReadShare));
    chart.table = {chart.title,
                   {textColumn(Text::tr("Settings")), textColumn(Text::tr("Step")),
                    numberColumn(Text::tr("Speed"), "MB/s"), numberColumn(Text::tr("Best pass"), "MB/s"),
                    numberColumn("IOPS"), numberColumn(Text::tr("Latency"), "µs"), textColumn(Text::tr("Notes"))},
                   {}};
    for (const TestResult* test : tests) {
        const QString label = shorthand(test->workload);
        const std::size_t column = columnOf(test->workload);
        auto row = std::ranges::find_if(
            chart.grid, [&](const GridRow& row) { return row.label == label && row.cells[column].value == blank(); });
        if (row == chart.grid.end()) {
            const std::vector<GridCell> empty(static_cast<std::size_t>(chart.gridColumns.size()), {blank(), {}, 0});
            row = chart.grid.insert(row, {label, rowMeaning(test->workload), empty});
        }
        row->cells[column] = cellOf(run, *test);
        chart.table.rows.push_back(
            {{label, chart.gridColumns[static_cast<qsizetype>(column)], rateCell(test->rate),
              rateCell(test->statistic == Statistic::Best ? test->rate : test->bestRate), numberCell(test->iops),
              latencyCell(test->latency.mean), warningTags(*test).join(" · ")}});
    }
    return withSource(chart, run, tests);
}

}  // namespace

const ChartType charts::grid{{"grid", "standard", "nvme"},
                             ChartType::Subject::OneRun,
                             [] { return Text::tr("Grid of results"); },
                             ofFirstRun<gridChart>};

}  // namespace caudal
