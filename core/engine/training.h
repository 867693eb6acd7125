#pragma once

#include "core/engine/pass.h"

namespace caudal {

/// Reads batches ahead of emulated accelerators, as `plan.training` paces them, and measures the share of the time
/// that they compute. The wait for the first batch is not counted.
PassResult runTraining(Target& target, const PassPlan& plan, PassControl& control);

}  // namespace caudal
