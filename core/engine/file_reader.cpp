#include "core/engine/file_reader.h"

#include <liburing.h>
#include <thread>

#include "core/engine/cpu_time.h"
#include "core/engine/meter.h"

namespace caudal {
namespace {

constexpr Bytes piece = 1_MiB;
// Over all threads. Small files are bounded by their number, and large ones by their bytes.
constexpr int mostRequests = 128;
constexpr Bytes mostBytes = 16_MiB;
constexpr int blockingThreads = 16;

Nanos clockNow() { return std::chrono::steady_clock::now().time_since_epoch(); }

class Ring {
public:
    explicit Ring(unsigned entries)
        : open_(entries > 0 && (io_uring_queue_init(entries, &ring_, IORING_SETUP_COOP_TASKRUN) == 0 ||
                                io_uring_queue_init(entries, &ring_, 0) == 0)) {}
    Ring(const Ring&) = delete;
    Ring& operator=(const Ring&) = delete;
    ~Ring() {
        if (open_) io_uring_queue_exit(&ring_);
    }

    /// Null where it cannot do plain reads.
    io_uring* get() { return open_ && (ring_.features & IORING_FEAT_RW_CUR_POS) != 0 ? &ring_ : nullptr; }

private:
    io_uring ring_{};
    bool open_;
};

struct Shared {
    const FileList& list;
    std::span<const FileList::File> files;
    Meter& meter;
    std::atomic<std::size_t> next = 0;
    std::mutex mutex{};
    FilesRead result{};
};

class Reader {
public:
    Reader(Shared& shared, int threads, bool useRing)
        : shared_(shared),
          requests_(useRing ? std::max(mostRequests / threads, 1) : 1),
          budget_{mostBytes.count / threads},
          ring_(useRing ? requests_.size() : 0) {
        for (Request& request : requests_) free_.push_back(&request);
    }

    void run() {
        const Seconds cpuBefore = cpuTime(CLOCK_THREAD_CPUTIME_ID);
        for (bool more = true; more || free_.size() < requests_.size();) {
            more = more && shared_.meter.open(clockNow());
            // Submitting in small groups keeps the drive working while the next files are opened.
            for (int sent = 0; more && sent < 16 && !free_.empty() && inFlight_ < budget_; ++sent) more = send();
            collect(free_.empty() || inFlight_ >= budget_ || !more);
            shared_.meter.report(clockNow(), {std::exchange(unreported_, {}), {}}, 0, false);
        }
        const std::lock_guard lock(shared_.mutex);
        FilesRead& result = shared_.result;
        result.whole += whole_;
        result.unreadable += unreadable_;
        result.pass.latency.merge(latency_);
        result.pass.threadCpu = std::max(result.pass.threadCpu, cpuTime(CLOCK_THREAD_CPUTIME_ID) - cpuBefore);
        if (ring_.get() == nullptr) result.pass.backend = Backend::Threads;
    }

private:
    struct OpenFile {
        FileDescriptor fd;
        Bytes size;
        Bytes requested;
        Bytes arrived;
        bool failed = false;
    };

    struct Request {
        std::shared_ptr<OpenFile> file;
        Bytes offset;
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
                ++(fd ? whole_ : unreadable_);
                return true;
            }
            file_ = std::make_shared<OpenFile>(OpenFile{std::move(fd), *listed.size});
        }
        Request& request = *free_.back();
        free_.pop_back();
        request.file = file_;
        request.offset = file_->requested;
        request.size = std::min(piece, file_->size - file_->requested);
        request.sentAt = clockNow();
        if (std::ssize(request.buffer) < request.size.count)
            request.buffer.resize(static_cast<std::size_t>(request.size.count));
        file_->requested += request.size;
        inFlight_ += request.size;
        submit(request);
        return true;
    }

    void submit(Request& request) {
        const auto size = static_cast<unsigned>(request.size.count);
        if (ring_.get() == nullptr) {
            const ssize_t read =
                TEMP_FAILURE_RETRY(pread(request.file->fd.get(), request.buffer.data(), size, request.offset.count));
            return complete(request, read < 0 ? -errno : static_cast<int>(read));
        }
        io_uring_sqe* entry = io_uring_get_sqe(ring_.get());
        io_uring_prep_read(entry, request.file->fd.get(), request.buffer.data(), size,
                           static_cast<__u64>(request.offset.count));
        io_uring_sqe_set_data(entry, &request);
    }

    void collect(bool wait) {
        if (ring_.get() == nullptr || free_.size() == requests_.size()) return;
        io_uring_submit_and_wait(ring_.get(), wait ? 1 : 0);
        for (io_uring_cqe* entry = nullptr; io_uring_peek_cqe(ring_.get(), &entry) == 0;) {
            Request& request = *static_cast<Request*>(io_uring_cqe_get_data(entry));
            const int result = entry->res;
            io_uring_cqe_seen(ring_.get(), entry);
            complete(request, result);
        }
    }

    void complete(Request& request, int result) {
        OpenFile& file = *request.file;
        const Bytes read = result > 0 ? Bytes{result} : request.size;
        inFlight_ = inFlight_ - read;
        if (result > 0) {
            unreported_ += read;
            file.arrived += read;
            if (read < request.size) {
                request.offset += read;
                request.size = request.size - read;
                return submit(request);
            }
            latency_.record(clockNow() - request.sentAt);
            if (file.arrived == file.size) ++whole_;
        } else if (!std::exchange(file.failed, true)) {
            ++unreadable_;
        }
        request.file.reset();
        free_.push_back(&request);
    }

    Shared& shared_;
    std::vector<Request> requests_;
    std::vector<Request*> free_;
    Bytes budget_;
    Ring ring_;
    std::shared_ptr<OpenFile> file_;
    Bytes inFlight_;
    Bytes unreported_;
    std::int64_t whole_ = 0;
    std::int64_t unreadable_ = 0;
    LatencyHistogram latency_;
};

}  // namespace

FilesRead readFiles(const FileList& list, std::span<const FileList::File> files, Target& target, const PassPlan& plan,
                    PassControl& control, Backend backend) {
    const bool useRing = backend == Backend::IoUring && Ring(1).get() != nullptr;
    const int threads = useRing ? plan.workload.threads : blockingThreads;
    Meter meter(target, plan, control);
    Shared shared{list, files, meter};
    const Counters before = target.counters();
    const Seconds cpuBefore = cpuTime(CLOCK_PROCESS_CPUTIME_ID);
    meter.begin(clockNow());
    {
        std::vector<std::jthread> readers(static_cast<std::size_t>(threads));
        for (std::jthread& reader : readers)
            reader = std::jthread([&] { std::make_unique<Reader>(shared, threads, useRing)->run(); });
    }
    FilesRead& result = shared.result;
    meter.finish(result.pass);
    result.pass.processCpu = cpuTime(CLOCK_PROCESS_CPUTIME_ID) - cpuBefore;
    result.pass.counted = target.counters() - before;
    result.started = std::min(shared.next.load(), files.size());
    const auto wanted = std::ranges::count_if(files, [](const FileList::File& file) { return file.size.has_value(); });
    if (result.whole + result.unreadable == wanted && !control.cancel) result.pass.endedBy = EndedBy::Done;
    return result;
}

}  // namespace caudal
