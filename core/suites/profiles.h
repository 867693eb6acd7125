#pragma once

#include "core/suites/plan.h"

namespace caudal {

/// A profile as data: its steps in order, and its default write limit.
Plan profilePlan(const TestRequest& request);

}  // namespace caudal
