#include "core/analysis/figures.h"
#include "core/base/text.h"
#include "core/units/format.h"
#include "core/views/charts/run_charts.h"
#include "core/views/words/findings.h"
#include "core/views/words/test_words.h"

namespace caudal {
namespace {

struct Interval {
    Sample end;
    Rate rate;
};

// Short intervals are joined, since they show when requests happened to finish more than how fast the drive was.
std::vector<Interval> intervals(const std::vector<Sample>& series, std::size_t most) {
    const std::size_t stride = series.size() / most + 1;
    std::vector<Interval> found;
    for (std::size_t from = 0; from + 1 < series.size();) {
        const std::size_t to = from + 2 * stride >= series.size() ? series.size() - 1 : from + stride;
        found.push_back({series[to], rateBetween(series[from], series[to])});
        from = to;
    }
    return found;
}

QString cliffLabel(const Cliff& cliff) {
    const QString text = cliff.cause == DropCause::Cache  ? Text::tr("Cache full at %1, then %2")
                         : cliff.cause == DropCause::Heat ? Text::tr("Too hot at %1, then %2")
                                                          : Text::tr("Another drop at %1, then %2");
    return text.arg(formatSize(cliff.at), formatRate(cliff.after));
}

}  // namespace

std::optional<Chart> sustainedChart(const Run& run) {
    const std::vector<const TestResult*> tests = testsFor(run, Purpose::Sustained);
    if (tests.empty() || tests.front()->series.size() < 2) return std::nullopt;
    const TestResult& test = *tests.front();

    Chart chart;
    Line speed{Text::tr("Write speed"), Ink::Blue, Line::Stroke::Solid, Line::Marker::None, false, {}};
    Line heat{Text::tr("Temperature (right axis)"), Ink::Red, Line::Stroke::Dashed, Line::Marker::None, true, {}};
    chart.table.columns = {numberColumn(Text::tr("Written"), "GB"), numberColumn(Text::tr("Time"), "s"),
                           numberColumn(Text::tr("Speed"), "MB/s"), numberColumn(Text::tr("Temperature"), "°C")};
    for (const auto& [end, rate] : intervals(test.series, 200)) {
        speed.points.push_back(
            {end.bytes / 1_GB, rate.megabytesPerSecond(), {}, formatSize(end.bytes) + " · " + formatRate(rate)});
        Cell temperature = blank();
        if (end.temperature) {
            temperature = {formatTemperature(*end.temperature), end.temperature->degrees};
            heat.points.push_back({end.bytes / 1_GB, end.temperature->degrees, {}, temperature.text});
        }
        chart.table.rows.push_back({{sizeCell(end.bytes), durationCell(end.time), rateCell(rate), temperature}});
    }
    for (const Cliff& cliff : test.cliffs) chart.rules.push_back({true, cliff.at / 1_GB, cliffLabel(cliff)});

    chart.title = chart.table.title =
        titleIfTrusted(test.rate ? sustainedVerdict(test) : Text::tr("The write did not finish"), tests);
    chart.subtitle = Text::tr("One long write of fresh data");
    chart.footnote = runFootnote(run, tests);
    chart.x = linearAxis(Text::tr("GB written"), test.series.back().bytes / 1_GB);
    chart.y = linearAxis("MB/s", std::ranges::max(speed.points, {}, &Point::y).y * 1.1);
    chart.lines = {speed};
    if (!heat.points.empty()) {
        chart.rightAxis = linearAxis("°C", std::max(std::ranges::max(heat.points, {}, &Point::y).y, 100.0));
        chart.lines.push_back(heat);
    }
    addBasisColumn(chart.table, run);
    return chart;
}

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
                  named ? static_cast<Ink>(tests.size()) : Ink::Blue,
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
    chart.title = chart.table.title = titleIfTrusted(conclusion, tests);
    chart.subtitle = tests.size() == 1 && !first.files
                         ? testTitle(first.workload, first.purpose) + " · " + shorthand(first.workload)
                         : runTitle(run);
    chart.footnote = runFootnote(run, tests);
    chart.x = linearAxis(Text::tr("Seconds"), start.count());
    chart.y = linearAxis("MB/s", fastest.megabytesPerSecond() * 1.1);
    addBasisColumn(chart.table, run);
    return chart;
}

}  // namespace caudal
