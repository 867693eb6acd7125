#pragma once

#include "core/model/run.h"

namespace caudal {

/// Marks the figures of another program's report that its own IOPS or latency, or the drive that it names, rule
/// out. Every limit is generous, because a false alarm is a wrong number too.
void markImpossibleFigures(Run& run);

}  // namespace caudal
