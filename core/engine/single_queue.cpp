#include "core/engine/single_queue.h"

#include "core/engine/clock_time.h"
#include "core/engine/sector_marks.h"

namespace caudal {

SingleQueue::SingleQueue(Target& target, const PassPlan& plan, PassControl& control)
    : target_(target),
      plan_(plan),
      control_(control),
      buffers_(plan.workload, plan.seed),
      queue_(target.openQueue(plan.workload, buffers_.all())),
      tracker_(target, plan, control),
      sentAt_(buffers_.slotCount()),
      transfers_(buffers_.slotCount()),
      countersBefore_(target.counters()),
      cpuBefore_(clockTime(CLOCK_PROCESS_CPUTIME_ID)) {
    tracker_.begin(now());
}

bool SingleQueue::write(Bytes offset) {
    if (!tracker_.admitWrite(plan_.workload.block, now())) return false;
    send(buffers_.takeForWrite(markAt(plan_.dataKey, offset)), offset);
    return true;
}

Slot SingleQueue::send(Slot slot, Bytes offset) {
    sentAt_[slot] = now();
    transfers_[slot].start(*queue_, buffers_.request(slot, offset));
    ++inFlight_;
    return slot;
}

bool SingleQueue::settle(const Completion& completion, Traffic& moved) {
    Transfer& transfer = transfers_[completion.slot];
    if (!transfer.settle(*queue_, completion.result)) return false;
    buffers_.giveBack(completion.slot);
    --inFlight_;
    if (transfer.error() != 0) {
        tracker_.stop(now(), EndedBy::Error, transfer.error());
        return false;
    }
    (buffers_.isWrite(completion.slot) ? moved.written : moved.read) += plan_.workload.block;
    return true;
}

PassResult SingleQueue::finish() {
    tracker_.finish(result_);
    result_.counted = target_.counters() - countersBefore_;
    result_.processCpu = clockTime(CLOCK_PROCESS_CPUTIME_ID) - cpuBefore_;
    result_.backend = queue_->backend();
    if (result_.backend != Backend::Threads) result_.threadCpu = result_.processCpu;
    return result_;
}

}  // namespace caudal
