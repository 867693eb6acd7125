#pragma once

#include <mutex>

#include "core/engine/pass.h"

namespace caudal {

/// What the threads of one pass share: its totals, its write budget and the decision to stop.
class Meter {
public:
    Meter(Target& target, const PassPlan& plan, PassControl& control);

    void begin(Nanos now);
    bool open(Nanos now) const { return now < deadline_.load(std::memory_order_relaxed); }
    /// No request starts after `now`. The earliest reason stands, except that an error overrides any other.
    void stop(Nanos now, EndedBy reason, int error = 0);

    /// Takes one block from the write budget, or stops the pass if none is left.
    bool admitWrite(Bytes block, Nanos now);

    /// A thread's work since its last report.
    void report(Nanos now, Traffic moved, std::int64_t requests, bool background);

    /// Whether something was written, and the pass was neither cancelled nor failed.
    bool wantsFlush();
    /// Fills in the totals, once every thread is done.
    void finish(PassResult& result);

private:
    void stopLocked(Nanos now, EndedBy reason, int error);
    bool steady(const Sample& latest) const;

    Target& target_;
    const PassPlan& plan_;
    PassControl& control_;
    Nanos began_{};
    std::atomic<Nanos> deadline_ = Nanos::max();
    alignas(64) std::atomic<std::int64_t> writeBudget_;

    std::mutex mutex_;
    EndedBy endedBy_ = EndedBy::Time;
    int error_ = 0;
    Traffic moved_;
    Traffic background_;
    std::int64_t requests_ = 0;
    Nanos lastReport_{};
    TimeSeries series_;
};

}  // namespace caudal
