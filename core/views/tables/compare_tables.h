#pragma once

#include "core/analysis/figures.h"
#include "core/units/price.h"
#include "core/views/chart.h"

namespace caudal {

/// A bar for each run that has the figure; empty if none has.
std::optional<Chart> compareChart(std::span<const Run> runs, Figure figure);
/// A row for each run and a column for each figure that some run has.
Table figuresTable(std::span<const Run> runs);
/// Load time, capacity and price.
Table valueTable(std::span<const Run> runs, const Prices& prices, Bytes dataset);

}  // namespace caudal
