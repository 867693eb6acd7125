#pragma once

#include "core/model/run.h"
#include "core/presentation/finding.h"

namespace caudal {

/// What a run shows and why it might mislead, in words; each once, and the weightiest first.
std::vector<Finding> findingsOf(const Run& run);

/// "… matches a top SSD of 2016", for a drive that reads at `read`.
QString placeInHistoryText(const QString& drive, Rate read);

}  // namespace caudal
