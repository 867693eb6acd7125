#pragma once

#include "core/results/run.h"
#include "core/views/chart.h"

namespace caudal {

// Each is empty when the run lacks the tests for it.

std::optional<Chart> fileSizesChart(const Run& run);
std::optional<Chart> shapesChart(const Run& run);
/// The saw-tooth of the first steps.
std::optional<Chart> trainingChart(const Run& run);

/// Up while a step computes and down while it waits, in percent, until `end`.
Line sawToothLine(std::span<const Seconds> starts, Seconds step, Seconds end);

}  // namespace caudal
