#pragma once

#include "core/base/price.h"
#include "core/drive/metrics.h"
#include "core/presentation/chart.h"

namespace caudal {

/// Every step of every run, with its load time, capacity and price, for a report's CSV.
Table allStepsTable(std::span<const Run> runs, const Prices& prices, Bytes dataset);

}  // namespace caudal
