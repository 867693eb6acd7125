#include "core/engine/pause_watch.h"

#include <condition_variable>
#include <system_error>
#include <utility>

#include "core/engine/clock_time.h"

namespace caudal {
namespace {

constexpr Nanos lookInterval = 50ms;
// Far longer than the scheduler keeps a thread waiting, even on a busy machine.
constexpr Nanos shortestPause = 300ms;

}  // namespace

Nanos timeSinceBoot() { return std::chrono::duration_cast<Nanos>(clockTime(CLOCK_BOOTTIME)); }

PauseWatch::PauseWatch(std::function<Nanos()> clock) : clock_(std::move(clock)), lastLook_(clock_()) {
    const std::lock_guard lock(mutex_);
    try {
        watcher_ = std::jthread([this](const std::stop_token& stop) {
            std::mutex mutex;
            std::unique_lock sleeping(mutex);
            std::condition_variable_any wake;
            while (!wake.wait_for(sleeping, stop, lookInterval, [&stop] { return stop.stop_requested(); }))
                timePaused();
        });
        watching_ = true;
    } catch (const std::system_error&) {
        watching_ = false;
    }
}

Nanos PauseWatch::timePaused() {
    // The caller looks too, because after a pause it may run before the watcher does.
    const std::lock_guard lock(mutex_);
    const Nanos now = clock_();
    const Nanos gap = now - std::exchange(lastLook_, now);
    if (watching_ && gap >= shortestPause) paused_ += gap;
    return paused_;
}

}  // namespace caudal
