#include "core/base/background.h"

#include <QCoreApplication>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace caudal {
namespace {

std::mutex mutex;
std::condition_variable threadEnded;
int running = 0;

}  // namespace

void runDetached(std::function<void()> work) {
    const std::lock_guard lock(mutex);
    std::thread([work = std::move(work)]() mutable {
        work();
        work = nullptr;  // What it captured is released before the thread counts as ended.
        const std::lock_guard ending(mutex);
        --running;
        threadEnded.notify_all();
    }).detach();
    ++running;
}

bool waitForDetached(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex);
    return threadEnded.wait_for(lock, patience, [] { return running == 0; });
}

void postTo(const QPointer<QObject>& receiver, std::function<void()> call) {
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [receiver, call = std::move(call)] {
            if (receiver) call();
        },
        Qt::QueuedConnection);
}

}  // namespace caudal
