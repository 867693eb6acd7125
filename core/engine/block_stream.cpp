#include "core/engine/block_stream.h"

namespace caudal {
namespace {

// Requests cannot be taken back, so a slow drive is given fewer, and a stop never waits much longer than this.
constexpr Nanos longestBacklog = 200ms;
constexpr std::size_t shallowestStream = 2;

}  // namespace

BlockStream::BlockStream(Target& target, const Workload& workload)
    : workload_{Pattern::SeqRead, workload.block, workload.depth},
      writesOneByOne_(target.traits().growsInOrder),
      buffers_(workload_, 0),
      queue_(target.openQueue(workload_, buffers_.all())),
      slots_(buffers_.slotCount()),
      depth_(std::min(shallowestStream, slots_.size())) {}

void BlockStream::move(Bytes from, Bytes to, const Work& work) {
    const bool write = static_cast<bool>(work.fill);
    std::size_t sent = 0;
    std::size_t finished = 0;
    while (from < to || finished < sent) {
        const std::size_t depth = write && writesOneByOne_ ? 1 : depth_;
        if (from < to && sent - finished < depth) {
            const auto slot = static_cast<Slot>(sent++ % slots_.size());
            const auto size = static_cast<std::size_t>(std::min(workload_.block, to - from).count);
            const Block block{from, buffers_.of(slot).first(size)};
            if (write) work.fill(block);
            slots_[slot] = {block, now()};
            slots_[slot].transfer.start(*queue_, {slot, write, block.data, block.offset});
            from = block.end();
            collect(false);
        } else if (const Sent& oldest = slots_[finished % slots_.size()]; oldest.back) {
            ++finished;
            const std::size_t wanted = oldest.block.latency < longestBacklog ? depth_ + 1 : depth_ - 1;
            depth_ = std::min(std::max(wanted, shallowestStream), slots_.size());
            if (!work.finished(oldest.block)) to = from;
        } else {
            collect(true);
        }
    }
}

void BlockStream::collect(bool wait) {
    for (const Completion& completion : queue_->exchange(wait ? 1 : 0)) {
        Sent& sent = slots_[completion.slot];
        if (!sent.transfer.settle(*queue_, completion.result)) continue;
        sent.back = true;
        sent.block.error = sent.transfer.error();
        sent.block.latency = now() - sent.at;
    }
}

}  // namespace caudal
