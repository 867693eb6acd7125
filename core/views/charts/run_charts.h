#pragma once

#include "core/results/run.h"
#include "core/views/chart.h"

namespace caudal {

// The charts of one run. Each is empty when the run lacks the tests for it.

/// CrystalDiskMark's layout: a row for each setting, and a column each for read, write and mix.
std::optional<Chart> gridChart(const Run& run);
std::optional<Chart> blockSweepChart(const Run& run);
std::optional<Chart> depthSweepChart(const Run& run);
std::optional<Chart> latencyChart(const Run& run);
std::optional<Chart> sustainedChart(const Run& run);
/// Speed against time, one step after another.
std::optional<Chart> timelineChart(const Run& run);

/// Where a run's chart comes from, with the warnings of the tests that it shows.
QString runFootnote(const Run& run, const std::vector<const TestResult*>& tests);
/// A conclusion, unless one of the tests is not the drive's own.
QString titleIfTrusted(const QString& conclusion, const std::vector<const TestResult*>& tests);
/// A log axis in microseconds, labelled in the unit that suits each tick.
Axis latencyAxis(double least, double most);
/// Adds the basis to a table whose rows are all from one run.
void addBasisColumn(Table& table, const Run& run);

}  // namespace caudal
