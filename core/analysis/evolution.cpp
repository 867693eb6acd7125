#include "core/analysis/evolution.h"

#include <algorithm>

namespace caudal {

std::vector<Milestone> milestonesOf(Segment segment) {
    std::vector<Milestone> milestones = reference().timeline;
    std::erase_if(milestones, [segment](const Milestone& milestone) { return milestone.segment != segment; });
    std::ranges::stable_sort(milestones, {}, &Milestone::year);
    return milestones;
}

Growth growthOf(Segment segment) {
    const std::vector<Milestone> milestones = milestonesOf(segment);
    return {milestones.front(), milestones.back()};
}

std::optional<Milestone> flagshipMatched(Rate read) {
    std::optional<Milestone> matched;
    for (const Milestone& flagship : milestonesOf(Segment::Consumer)) {
        if (flagship.read <= read && (!matched || flagship.read > matched->read)) matched = flagship;
    }
    return matched;
}

}  // namespace caudal
