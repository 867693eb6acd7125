#pragma once

#include "core/results/run.h"

namespace caudal {

/// Every CrystalDiskMark and KDiskMark report in a text. Throws ReadProblem.
std::vector<Run> readDiskMarkReports(const QString& text);

}  // namespace caudal
