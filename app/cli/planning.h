#pragma once

#include "app/cli/arguments.h"
#include "core/planning/assumptions.h"

namespace caudal {

/// The job, and every assumption of a plan.
Options planOptions();
Assumptions readAssumptions(const Arguments& arguments);

}  // namespace caudal
