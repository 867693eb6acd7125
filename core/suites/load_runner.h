#pragma once

#include "core/suites/runner.h"

namespace caudal {

/// Loads the user's folder, or generated datasets of three shapes. As runTest().
Run runLoad(const TestRequest& request, Bench& bench, PassControl& control, const RunObserver& observer);

}  // namespace caudal
