#pragma once

#include <memory>

#include "core/drives/disk.h"

namespace caudal {

/// Reads the drives' temperatures and links about once a second while it lives. Each reading is a command to the
/// drive and can hang, so it is taken on a thread that nothing waits for.
class DriveWatch {
public:
    /// `disks` and `drives` are the same drives, in the same order.
    DriveWatch(std::vector<Disk> disks, std::vector<Drive> drives);
    DriveWatch(const DriveWatch&) = delete;
    DriveWatch& operator=(const DriveWatch&) = delete;
    ~DriveWatch();

    /// With the first temperature seen, and the fastest link: an idle link may slow down to save power.
    std::vector<Drive> drives() const;
    std::optional<Celsius> hottestNow() const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace caudal
