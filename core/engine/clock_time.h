#pragma once

#include <ctime>

#include "core/base/units.h"

namespace caudal {

/// The reading of a POSIX clock, such as a thread's processor time.
inline Seconds clockTime(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds{time.tv_sec} + Nanos{time.tv_nsec};
}

}  // namespace caudal
