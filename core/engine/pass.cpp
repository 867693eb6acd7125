#include "core/engine/pass.h"

#include <array>
#include <condition_variable>
#include <ctime>
#include <system_error>
#include <thread>

#include "core/engine/cpu_time.h"
#include "core/engine/pump.h"

namespace caudal {
namespace {

/// Holds threads until all have arrived; the last one acts first. Unlike std::barrier it lets a thread that never
/// started be written off, and its action can differ from one thread to the next.
class Gate {
public:
    explicit Gate(std::size_t threads) : missing_(threads) {}

    template <class Action>
    void pass(const Action& lastOneDoes) {
        std::unique_lock lock(mutex_);
        if (missing_ == 1) lastOneDoes();
        if (--missing_ == 0) opened_.notify_all();
        opened_.wait(lock, [this] { return missing_ == 0; });
    }

    void writeOff(std::size_t threads) {
        const std::lock_guard lock(mutex_);
        missing_ -= threads;
        opened_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable opened_;
    std::size_t missing_;
};

/// Starts a pass's threads together, and keeps their set-up and tear-down out of the measured time.
class Crew {
public:
    Crew(Target& target, const PassPlan& plan, PassControl& control)
        : target_(target),
          plan_(plan),
          control_(control),
          meter_(target, plan, control),
          setups_(assignThreads()),
          ready_(setups_.size()),
          drained_(setups_.size()) {}

    PassResult run() {
        std::vector<std::jthread> threads;
        threads.reserve(setups_.size());
        guarded([&] {
            for (const Pump::Setup& setup : setups_) threads.emplace_back([this, &setup] { work(setup); });
        });
        if (const std::size_t unstarted = setups_.size() - threads.size(); unstarted > 0) {
            ready_.writeOff(unstarted);
            drained_.writeOff(unstarted);
        }
        threads.clear();
        control_.finishingWrites = false;

        meter_.finish(result_);
        result_.elapsed += result_.flush;
        return result_;
    }

private:
    std::vector<Pump::Setup> assignThreads() {
        Random seeds(plan_.seed);
        std::vector<Pump::Setup> setups;
        const auto assign = [&](const Workload& workload, bool background) {
            for (int i = 0; i < workload.threads; ++i) {
                setups.push_back({workload, background, seeds.next(), &nextBlock_[background ? 1 : 0]});
            }
        };
        assign(plan_.workload, false);
        if (plan_.background) assign(*plan_.background, true);
        return setups;
    }

    template <class Action>
    void guarded(const Action& action) {
        try {
            action();
        } catch (const std::system_error& failure) {
            meter_.stop(Nanos::min(), EndedBy::Error, failure.code().value());
        } catch (const std::bad_alloc&) {
            meter_.stop(Nanos::min(), EndedBy::Error, ENOMEM);
        }
    }

    void work(const Pump::Setup& setup) {
        std::unique_ptr<Pump> pump;
        guarded([&] { pump = std::make_unique<Pump>(target_, plan_, meter_, setup); });
        ready_.pass([&] {
            if (pump) begin(pump->queue());
        });
        if (pump) {
            const Seconds cpuBefore = cpuTime(CLOCK_THREAD_CPUTIME_ID);
            guarded([&] { pump->run(); });
            if (!setup.background) collect(*pump, cpuTime(CLOCK_THREAD_CPUTIME_ID) - cpuBefore);
        }
        drained_.pass([&] {
            if (pump) guarded([&] { end(pump->queue()); });
        });
    }

    void begin(IoQueue& clock) {
        countersBefore_ = target_.counters();
        cpuBefore_ = cpuTime(CLOCK_PROCESS_CPUTIME_ID);
        meter_.begin(clock.now());
    }

    void collect(Pump& pump, Seconds threadCpu) {
        const std::lock_guard lock(resultMutex_);
        result_.latency.merge(pump.latency());
        result_.threadCpu += threadCpu / plan_.workload.threads;
        if (pump.queue().backend() == Backend::Threads) result_.backend = Backend::Threads;
    }

    void end(IoQueue& clock) {
        if (meter_.wantsFlush()) {
            control_.finishingWrites = true;
            const Nanos before = clock.now();
            target_.flush();
            if (plan_.workload.writes()) result_.flush = clock.now() - before;
        }
        result_.processCpu = cpuTime(CLOCK_PROCESS_CPUTIME_ID) - cpuBefore_;
        result_.counted = target_.counters() - countersBefore_;
    }

    Target& target_;
    const PassPlan& plan_;
    PassControl& control_;
    Meter meter_;
    std::array<std::atomic<std::int64_t>, 2> nextBlock_{};
    std::vector<Pump::Setup> setups_;
    Gate ready_;
    Gate drained_;
    Counters countersBefore_;
    Seconds cpuBefore_{};
    std::mutex resultMutex_;
    PassResult result_;
};

}  // namespace

void PassResult::append(const PassResult& next) {
    const Sample end = series.back();
    for (const Sample& sample : std::span(next.series).subspan(1)) {
        series.push_back({end.time + sample.time, end.bytes + sample.bytes, sample.temperature});
    }
    moved += next.moved;
    background += next.background;
    counted = {counted.drives + next.counted.drives, counted.volume + next.counted.volume};
    submittedWrites += next.submittedWrites;
    elapsed += next.elapsed;
    flush += next.flush;
    processCpu += next.processCpu;
    threadCpu += next.threadCpu;
    latency.merge(next.latency);
    if (next.backend == Backend::Threads) backend = Backend::Threads;
    if (next.endedBy != EndedBy::Time) endedBy = next.endedBy;
    error = next.error;
}

PassResult runPass(Target& target, const PassPlan& plan, PassControl& control) {
    return std::make_unique<Crew>(target, plan, control)->run();
}

}  // namespace caudal
