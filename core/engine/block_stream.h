#pragma once

#include <functional>

#include "core/engine/transfer.h"

namespace caudal {

/// Moves a stretch of the file in order, and lets the caller work on one block while the drive has the others.
class BlockStream {
public:
    struct Block {
        Bytes offset;
        std::span<std::byte> data;
        int error = 0;  ///< The errno with which it failed.
        Nanos latency{};

        Bytes size() const { return Bytes{std::ssize(data)}; }
        Bytes end() const { return offset + size(); }
        bool whole() const { return error == 0; }
    };

    struct Work {
        std::function<void(const Block&)> fill;  ///< Gives a block its data. Empty for reading.
        /// Gets every block that was sent, in order. Once it returns false, no more are sent. It must not throw.
        std::function<bool(const Block&)> finished;
    };

    /// Takes the block size and the greatest depth from `workload`.
    BlockStream(Target& target, const Workload& workload);

    /// Returns when nothing is in flight.
    void move(Bytes from, Bytes to, const Work& work);

    Nanos now() { return queue_->now(); }
    Backend backend() const { return queue_->backend(); }

private:
    struct Sent {
        Block block;
        Nanos at{};
        bool back = false;
        Transfer transfer;
    };

    void collect(bool wait);

    Workload workload_;
    bool writesOneByOne_;
    IoBuffers buffers_;
    std::unique_ptr<IoQueue> queue_;
    std::vector<Sent> slots_;
    std::size_t depth_;
};

}  // namespace caudal
