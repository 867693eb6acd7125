#include "core/engine/file_reader.h"

#include <map>
#include <thread>

#include "core/engine/clock_time.h"
#include "core/engine/pass_tracker.h"
#include "core/engine/stored_bytes.h"
#include "core/engine/transfer.h"

namespace caudal {
namespace {

constexpr Bytes largestRead = 1_MiB;
// Over all threads. Small files are bounded by their number, and large ones by their bytes.
constexpr int mostRequests = 128;
constexpr Bytes mostBytes = 16_MiB;
constexpr int blockingThreads = 16;

struct SharedReading {
    const FileList& list;
    std::span<const FileList::File> files;
    PassTracker& tracker;
    Nanos began{};
    std::atomic<std::size_t> next = 0;
    std::mutex mutex{};
    FilesRead result{};
    /// How much was read of the files that were started and not finished.
    std::map<const FileList::File*, Bytes> unfinished{};
};

/// The part of what was read that the drive need not have delivered.
Bytes unstoredBytes(const SharedReading& shared, PassControl& control) {
    Bytes unstored;
    for (const FileList::File& file : shared.files.first(shared.result.started)) {
        if (control.cancel) break;
        ++control.otherWork;
        const auto part = shared.unfinished.find(&file);
        const Bytes read = part != shared.unfinished.end() ? part->second : file.size.value_or(0_B);
        if (read == 0_B) continue;
        if (const FileDescriptor fd = shared.list.open(file)) unstored += read - leastStoredBytes(fd.get(), read);
    }
    return std::min(unstored, shared.result.pass.moved.read);
}

class FileReader {
public:
    FileReader(SharedReading& shared, Target& target, const Workload& workload)
        : shared_(shared),
          requests_(workload.depth),
          budget_{mostBytes.count / workload.threads},
          queue_(target.openQueue(workload, {})) {
        for (Request& request : requests_) free_.push_back(&request);
    }

    void run() {
        const Seconds cpuBefore = clockTime(CLOCK_THREAD_CPUTIME_ID);
        // However short the time limit, something is read.
        for (bool more = shared_.tracker.open(shared_.began); more || free_.size() < requests_.size();) {
            // Submitting in small groups keeps the drive working while the next files are opened.
            for (int sent = 0; more && sent < 16 && !free_.empty() && inFlight_ < budget_; ++sent) more = send();
            collect(free_.empty() || inFlight_ >= budget_ || !more);
            shared_.tracker.report(queue_->now(), {std::exchange(unreported_, {}), {}}, 0, false);
            more = more && shared_.tracker.open(queue_->now());
        }
        const std::lock_guard lock(shared_.mutex);
        FilesRead& result = shared_.result;
        if (file_ && file_->arrived < file_->size) shared_.unfinished[file_->listed] = file_->arrived;
        result.whole += whole_;
        result.unreadable += unreadable_;
        result.pass.latency.merge(latency_);
        result.pass.threadCpu = std::max(result.pass.threadCpu, clockTime(CLOCK_THREAD_CPUTIME_ID) - cpuBefore);
        if (queue_->backend() == Backend::Threads) result.pass.backend = Backend::Threads;
    }

private:
    struct OpenFile {
        const FileList::File* listed = nullptr;
        FileDescriptor fd;
        Bytes size;
        Bytes requested;
        Bytes arrived;
        bool failed = false;
    };

    struct Request {
        std::shared_ptr<OpenFile> file;
        Transfer transfer;
        Bytes size;
        Nanos sentAt{};
        std::vector<std::byte> buffer;
    };

    /// Says whether there may be more to send.
    bool send() {
        if (!file_ || file_->requested == file_->size || file_->failed) {
            file_.reset();
            const std::size_t index = shared_.next++;
            if (index >= shared_.files.size()) return false;
            const FileList::File& listed = shared_.files[index];
            if (!listed.size) return true;
            FileDescriptor fd = shared_.list.open(listed);
            if (!fd || listed.size == 0_B) {
                if (fd)
                    ++whole_;
                else
                    giveUp(errno);
                return true;
            }
            file_ = std::make_shared<OpenFile>(OpenFile{&listed, std::move(fd), *listed.size});
        }
        Request& request = *free_.back();
        free_.pop_back();
        request.file = file_;
        request.size = std::min(largestRead, file_->size - file_->requested);
        request.sentAt = queue_->now();
        if (std::ssize(request.buffer) < request.size.count)
            request.buffer.resize(static_cast<std::size_t>(request.size.count));
        const auto slot = static_cast<Slot>(&request - requests_.data());
        request.transfer.start(*queue_, {slot, false, std::span(request.buffer).first(request.size.count),
                                         file_->requested, file_->fd.get()});
        file_->requested += request.size;
        inFlight_ += request.size;
        return true;
    }

    void giveUp(int error) {
        if (isFault(error)) {
            shared_.tracker.stop(queue_->now(), EndedBy::Error, error);
        } else {
            ++unreadable_;
        }
    }

    void collect(bool wait) {
        if (free_.size() == requests_.size()) return;
        for (const Completion& completion : queue_->exchange(wait ? 1 : 0))
            complete(requests_[completion.slot], completion.result);
    }

    void complete(Request& request, int result) {
        OpenFile& file = *request.file;
        const Bytes read{std::max(result, 0)};
        unreported_ += read;
        file.arrived += read;
        if (!request.transfer.settle(*queue_, result)) return;
        inFlight_ = inFlight_ - request.size;
        if (const int error = request.transfer.error(); error == 0) {
            latency_.record(queue_->now() - request.sentAt);
            if (file.arrived == file.size) ++whole_;
        } else if (error == EAGAIN) {
            shared_.tracker.stop(queue_->now(), EndedBy::Error, error);
        } else if (!std::exchange(file.failed, true)) {
            giveUp(error);
        }
        request.file.reset();
        free_.push_back(&request);
    }

    SharedReading& shared_;
    std::vector<Request> requests_;
    std::vector<Request*> free_;
    Bytes budget_;

    std::shared_ptr<OpenFile> file_;
    Bytes inFlight_;
    Bytes unreported_;
    std::int64_t whole_ = 0;
    std::int64_t unreadable_ = 0;
    LatencyHistogram latency_;
    std::unique_ptr<IoQueue> queue_;  ///< Last, so that it ends before the buffers do.
};

}  // namespace

FilesRead readFiles(const FileList& list, std::span<const FileList::File> files, Target& target, const PassPlan& plan,
                    PassControl& control) {
    const std::unique_ptr<IoQueue> clock = target.openQueue({}, {});
    Workload workload = plan.workload;
    workload.depth = std::max(mostRequests / workload.threads, 1);
    if (clock->backend() == Backend::Threads) workload = {Pattern::SeqRead, largestRead, 1, blockingThreads};
    PassTracker tracker(target, plan, control);
    SharedReading shared{list, files, tracker};
    const Counters before = target.counters();
    const Seconds cpuBefore = clockTime(CLOCK_PROCESS_CPUTIME_ID);
    shared.began = clock->now();
    tracker.begin(shared.began);
    {
        std::vector<std::jthread> readers;
        const auto read = [&] { std::make_unique<FileReader>(shared, target, workload)->run(); };
        tracker.guard([&] {
            while (std::ssize(readers) < workload.threads) readers.emplace_back([&] { tracker.guard(read); });
        });
    }
    FilesRead& result = shared.result;
    tracker.finish(result.pass);
    result.pass.processCpu = clockTime(CLOCK_PROCESS_CPUTIME_ID) - cpuBefore;
    result.pass.counted = target.counters() - before;
    result.started = std::min(shared.next.load(), files.size());
    const auto wanted = std::ranges::count_if(files, [](const FileList::File& file) { return file.size.has_value(); });
    if (result.whole + result.unreadable == wanted && !control.cancel && result.pass.error == 0)
        result.pass.endedBy = EndedBy::Done;
    // This opens every file again, so it is done only where there is a shortfall to explain.
    if (const auto& drives = result.pass.counted.drives;
        drives && drives->read < result.pass.moved.read.scaled(0.95) && result.pass.error == 0)
        result.pass.unstored = unstoredBytes(shared, control);
    return result;
}

}  // namespace caudal
