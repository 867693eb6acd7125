#pragma once

#include "core/results/run.h"
#include "core/views/chart.h"

namespace caudal {

// The charts of one drive, from a run and its relatives. Each is empty when there is nothing to set side by side.

/// Link ceiling, datasheet, burst and sustained speed.
std::optional<Chart> peakChart(std::span<const Run> relatives);
/// Its large-file speeds, run after run.
std::optional<Chart> historyChart(std::span<const Run> relatives);

}  // namespace caudal
