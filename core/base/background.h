#pragma once

#include <QObject>
#include <QPointer>

#include <functional>

namespace caudal {

/// Runs `work` on a thread that nobody joins, because a call to a dead drive or a hung mount may never return.
/// `work` must own everything that it touches.
void runDetached(std::function<void()> work);

/// Waits for all such threads, and says whether they ended in time.
bool waitForDetached(std::chrono::milliseconds patience);

/// Calls `call` on the main thread, unless `receiver` is gone by then. Callable from any thread.
void postTo(const QPointer<QObject>& receiver, std::function<void()> call);

/// Computes `work()` in the background, and gives the value to `done` on the main thread if `receiver` still exists.
template <class Work, class Done>
void inBackground(QObject* receiver, Work work, Done done) {
    runDetached([guard = QPointer<QObject>(receiver), work = std::move(work), done = std::move(done)] {
        postTo(guard, [done, value = work()] { done(value); });
    });
}

}  // namespace caudal
