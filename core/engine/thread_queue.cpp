#include <condition_variable>
#include <mutex>
#include <thread>
#include <unistd.h>

#include "core/engine/queues.h"

namespace caudal {
namespace {

class ThreadQueue final : public IoQueue {
public:
    ThreadQueue(int fd, const Workload& workload, const IoBuffers& buffers)
        : fd_(fd), buffers_(buffers), waiting_(static_cast<std::size_t>(workload.depth)) {
        finished_.reserve(waiting_.size());
        reaped_.reserve(waiting_.size());
    }
    ThreadQueue(const ThreadQueue&) = delete;
    ThreadQueue& operator=(const ThreadQueue&) = delete;

    ~ThreadQueue() override {
        {
            const std::lock_guard lock(mutex_);
            closing_ = true;
        }
        requestAdded_.notify_all();
        for (std::thread& helper : helpers_) helper.join();
    }

    void startHelpers() {
        // At depth 1 the caller does the I/O itself: a hand-over would be counted as the drive's latency.
        if (waiting_.size() == 1) return;
        while (helpers_.size() < waiting_.size()) helpers_.emplace_back([this] { serve(); });
    }

    void add(Slot slot, Bytes offset) override {
        {
            const std::lock_guard lock(mutex_);
            waiting_[added_++ % waiting_.size()] = {slot, offset};
        }
        requestAdded_.notify_one();
    }

    std::span<const Completion> exchange(int /*wanted*/) override {
        reaped_.clear();
        if (helpers_.empty()) {
            reaped_.push_back(perform(waiting_.front()));
        } else {
            std::unique_lock lock(mutex_);
            requestFinished_.wait(lock, [this] { return !finished_.empty(); });
            reaped_.swap(finished_);
        }
        return reaped_;
    }

    Backend backend() const override { return Backend::Threads; }

private:
    struct Request {
        Slot slot = 0;
        Bytes offset;
    };

    Completion perform(const Request& request) const {
        const std::span<std::byte> data = buffers_.of(request.slot);
        const ssize_t moved = TEMP_FAILURE_RETRY(buffers_.isWrite(request.slot)
                                                     ? pwrite(fd_, data.data(), data.size(), request.offset.count)
                                                     : pread(fd_, data.data(), data.size(), request.offset.count));
        return {request.slot, moved < 0 ? -errno : static_cast<std::int32_t>(moved)};
    }

    void serve() {
        std::unique_lock lock(mutex_);
        while (true) {
            requestAdded_.wait(lock, [this] { return closing_ || taken_ < added_; });
            if (closing_) return;
            const Request request = waiting_[taken_++ % waiting_.size()];
            lock.unlock();
            const Completion completion = perform(request);
            lock.lock();
            finished_.push_back(completion);
            requestFinished_.notify_one();
        }
    }

    int fd_;
    const IoBuffers& buffers_;
    std::mutex mutex_;
    std::condition_variable requestAdded_;
    std::condition_variable requestFinished_;
    std::vector<Request> waiting_;
    std::size_t added_ = 0;
    std::size_t taken_ = 0;
    bool closing_ = false;
    std::vector<Completion> finished_;
    std::vector<Completion> reaped_;
    std::vector<std::thread> helpers_;
};

}  // namespace

std::unique_ptr<IoQueue> openThreadQueue(int fd, const Workload& workload, const IoBuffers& buffers) {
    auto queue = std::make_unique<ThreadQueue>(fd, workload, buffers);
    queue->startHelpers();
    return queue;
}

}  // namespace caudal
