#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/metrics.h"
#include "core/profiles/run_charts.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

std::optional<Chart> timelineChart(const Run& run) {
    constexpr std::size_t mostNamedSteps = 6;
    Chart chart;
    chart.table.columns = {textColumn(Text::tr("Step")), numberColumn(Text::tr("Time"), "s"),
                           numberColumn(Text::tr("Speed"), "MB/s")};
    std::vector<const TestResult*> tests;
    Seconds start{};
    Rate fastest;
    for (const TestResult& test : run.tests) {
        if (test.series.size() < 2 || test.purpose == Purpose::WarmLoad) continue;
        const bool named = run.tests.size() <= mostNamedSteps;
        const QString title = testTitle(test.workload, test.purpose);
        Line line{named ? title : QString(),
                  named ? static_cast<ColourRole>(tests.size()) : ColourRole::Blue,
                  Line::Stroke::Solid,
                  Line::Marker::None,
                  false,
                  {}};
        for (const auto& [end, rate] : intervals(test.series, 40)) {
            line.points.push_back(
                {(start + end.time).count(), rate.megabytesPerSecond(), {}, title + '\n' + formatRate(rate)});
            chart.table.rows.push_back({{title, durationCell(start + end.time), rateCell(rate)}});
            fastest = std::max(fastest, rate);
        }
        start += test.series.back().time;
        chart.lines.push_back(line);
        tests.push_back(&test);
    }
    if (tests.empty()) return std::nullopt;

    const TestResult& first = *tests.front();
    const QString conclusion = tests.size() == 1 && first.rate && !first.files
                                   ? Text::tr("%1 on average").arg(formatRate(*first.rate))
                                   : Text::tr("Speed during the test");
    chart.title = titleIfTrusted(conclusion, tests);
    chart.subtitle = tests.size() == 1 && !first.files
                         ? testTitle(first.workload, first.purpose) + " · " + shorthand(first.workload)
                         : runTitle(run);
    chart.x = linearAxis(Text::tr("Seconds"), start.count());
    chart.y = linearAxis("MB/s", fastest.megabytesPerSecond() * 1.1);
    return withSource(chart, run, tests);
}

}  // namespace

const ChartType charts::timeline{{"timeline"},
                                 ChartType::Subject::OneRun,
                                 [] { return Text::tr("Speed during the test"); },
                                 ofFirstRun<timelineChart>};

}  // namespace caudal
