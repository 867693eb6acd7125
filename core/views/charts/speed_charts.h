#pragma once

#include "core/analysis/speeds.h"
#include "core/presentation/chart.h"

namespace caudal {

/// The reference classes with `runs` among them. The first run that can be shown is the subject.
Chart loadTimeChart(std::span<const Run> runs, Bytes dataset);

/// The marks of the test behind a row's read speed, or behind its speed with one shape of files.
Marks marksOf(const Speed& speed, std::optional<Purpose> shape = {});

}  // namespace caudal
