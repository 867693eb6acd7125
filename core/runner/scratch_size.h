#pragma once

#include "core/runner/plan.h"
#include "core/runner/read_placement.h"

namespace caudal {

// How far the scratch file is filled. The runner, the estimate of a test's time and a fio job all go by this.

/// The longest that filling the scratch file is given at first. Only a hard disk or a stated size takes much longer.
inline constexpr Seconds fillTime = 15s;
/// A slow drive gets this long, past `fillTime`, to grow the file beyond its own RAM.
inline constexpr Seconds longestTopUp = 25s;

struct ScratchSize {
    Bytes capacity;  ///< The most that the file grows to.
    Bytes fillGoal;  ///< How much data the reads want.
};

inline ScratchSize scratchSizeOf(const Plan& plan, Bytes room, bool hardDisk) {
    if (plan.settings.size) {
        const Bytes stated = std::min(*plan.settings.size, plan.writeLimit);
        return {stated, stated};
    }
    // On a hard disk, random reads then span the usual file and still avoid what the drive's RAM holds.
    const Bytes forReads = plan.fileForReads.value_or(hardDisk ? usualFile + driveRam : usualFile);
    Bytes most = std::min({room, plan.writeLimit.scaled(plan.fillShare), plan.rewrittenFile.value_or(room)});
    if (!plan.steps.front().fillsFile) most = std::min(most, forReads);
    return {most, std::min(most, forReads)};
}

}  // namespace caudal
