#pragma once

#include "core/engine/target.h"

namespace caudal {

/// Null where the kernel refuses io_uring: a seccomp filter, `kernel.io_uring_disabled`, or no lockable memory.
std::unique_ptr<IoQueue> openUringQueue(int fd, const Workload& workload, const IoBuffers& buffers);

/// The same job through blocking calls, on one helper thread for each request in flight.
std::unique_ptr<IoQueue> openThreadQueue(int fd, const Workload& workload, const IoBuffers& buffers);

}  // namespace caudal
