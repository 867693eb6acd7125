#pragma once

#include "core/model/run.h"
#include "core/presentation/chart.h"
#include "core/presentation/chart_type.h"

namespace caudal {

/// The charts of one run that several profiles share.
namespace charts {
/// CrystalDiskMark's layout: a row for each setting, and a column each for read, write and mix.
extern const ChartType grid;
extern const ChartType latency;
/// The speed of a long write against the bytes written.
extern const ChartType sustained;
/// Speed against time, one step after another.
extern const ChartType timeline;
}  // namespace charts

/// The speed over a stretch of a test, and the totals at its end.
struct Interval {
    Sample end;
    Rate rate;
};

/// At most about `most` intervals. Short ones are joined, since they show when requests happened to finish more than
/// how fast the drive was.
std::vector<Interval> intervals(const std::vector<Sample>& series, std::size_t most);

/// Where a run's chart comes from, with the warnings of the tests that it shows.
QString runFootnote(const Run& run, const std::vector<const TestResult*>& tests);
/// A conclusion, unless one of the tests is not the drive's own.
QString titleIfTrusted(const QString& conclusion, const std::vector<const TestResult*>& tests);
/// Finishes a chart of one run with its footnote, and gives its table the title and the source.
Chart withSource(Chart chart, const Run& run, const std::vector<const TestResult*>& tests);

/// The charts that answer the question which the run's profile asks.
std::vector<const ChartType*> ownChartsOf(const Run& run);

}  // namespace caudal
