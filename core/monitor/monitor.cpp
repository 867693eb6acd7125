#include "core/monitor/monitor.h"

#include <condition_variable>
#include <mutex>

#include "core/base/background.h"
#include "core/monitor/sampler.h"

namespace caudal {

Monitor::~Monitor() { stop_.request_stop(); }

void Monitor::start(std::optional<Seconds> length) {
    if (running()) return;
    recording_ = {};
    stop_ = {};
    runDetached([this, self = QPointer<QObject>(this), root = root_, token = stop_.get_token(), length] {
        using Clock = std::chrono::steady_clock;
        Sampler sampler(root, nvmlLibrary);
        const Clock::time_point start = Clock::now();
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any pause;
        for (Seconds now{}; now < length.value_or(Seconds::max());) {
            // The last interval takes in what would be left, so that none is a sliver.
            const Seconds next = length && *length - now < 750ms ? *length : Seconds(now + 500ms);
            if (pause.wait_until(lock, token, start + toNanos(next) + 1us, [&token] { return token.stop_requested(); }))
                return;
            now = Clock::now() - start;
            postTo(self, [=, this, machine = sampler.machine(), moment = sampler.sample(now)] {
                if (!token.stop_requested()) take(machine, moment, length);
            });
        }
    });
}

void Monitor::stop() {
    if (std::exchange(stop_, std::stop_source(std::nostopstate)).request_stop()) emit stopped();
}

void Monitor::take(const Recording& machine, const Moment& moment, std::optional<Seconds> length) {
    if (recording_.moments.empty()) recording_ = machine;
    recording_.moments.push_back(moment);
    if (!length && moment.time - recording_.moments.front().time > 10min) recording_.moments.pop_front();
    emit sampled();
    if (length && moment.time >= *length) stop();
}

}  // namespace caudal
