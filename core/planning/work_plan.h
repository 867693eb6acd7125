#pragma once

#include "core/analysis/same_drive.h"
#include "core/planning/outlook.h"

namespace caudal {

/// Some drives under one set of assumptions.
struct WorkPlan {
    Assumptions assumptions;
    std::vector<Outlook> drives;
    Prices prices;
};

/// `related` holds whatever else is known of the drives.
inline WorkPlan planOf(std::span<const Run> runs, std::span<const Run> related, const Assumptions& assumptions,
                       const Prices& prices) {
    WorkPlan plan{assumptions, {}, prices};
    for (const Run& run : runs) plan.drives.push_back(outlookFor(withRelatives(run, related), assumptions));
    return plan;
}

}  // namespace caudal
