#include "widgets/features/work/work_state.h"

#include "core/profiles/run_words.h"

namespace caudal {

QStringList WorkState::drives() const {
    QStringList ids = *planner.drives;
    if (ids.isEmpty()) ids = comparedDrives.ids().mid(0, 2);
    ids.removeIf([this](const QString& id) { return runs.find(id) == nullptr; });
    if (!ids.isEmpty()) return ids;
    // A drive with no read speed would give an empty page.
    const auto tested = std::ranges::find_if(runs.all(), [this](const Run& run) {
        return localDrives.isOwn(run) && trustedTestFor(run, Metric::LargeRead) != nullptr;
    });
    const Run* own = tested != runs.all().end() ? &*tested : localDrives.firstOwn(runs.all());
    if (const auto ungrouped = std::ranges::find(runs.all(), QString(), &Run::group);
        own == nullptr && ungrouped != runs.all().end())
        own = &*ungrouped;
    return {own == nullptr ? "catalogue:samsung-870-evo" : own->id, "catalogue:samsung-990-pro"};
}

WorkPlan WorkState::plan() const {
    return planOf(distinctlyNamed(runs.drivesOf(drives())), planner.assumptions(), comparedDrives.prices());
}

CopyEstimate WorkState::copyTo(const KnownDrive& target) const {
    const std::optional<KnownDrive> source = sourceOfCopy();
    return estimateCopy(*copySize, target, source ? &*source : nullptr);
}

}  // namespace caudal
