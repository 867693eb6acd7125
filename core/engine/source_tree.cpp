#include "core/engine/source_tree.h"

#include <algorithm>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <system_error>

#include "core/engine/clock_time.h"

namespace caudal {
namespace {

constexpr std::int64_t filesInAFolder = 100;
constexpr Bytes largestSourceFile = 32_KiB;

/// From 1 to 32 KiB, and mostly small. The mean is about 6 KiB.
Bytes sourceFileSize(std::int64_t index) {
    constexpr std::array kibibytes{1, 3, 2, 8, 1, 4, 32, 2, 1, 6, 3, 16, 2, 5, 4};
    return 1_KiB * kibibytes.at(static_cast<std::size_t>(index) % kibibytes.size());
}

std::string sourceFolderName(std::int64_t index) { return std::to_string(index / filesInAFolder); }

std::string sourceFileName(std::int64_t index) {
    return sourceFolderName(index) + "/caudal-" + std::to_string(index) + ".bin";
}

}  // namespace

SourceTree::SourceTree(const std::filesystem::path& folder, Target& target, PassControl& control)
    : folder_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)), target_(target), control_(control) {
    checkCall(static_cast<bool>(folder_));
}

FileDescriptor SourceTree::open(const std::string& name, int flags) const {
    FileDescriptor file{openat(folder_.get(), name.c_str(), flags | O_CLOEXEC, 0600)};
    checkCall(static_cast<bool>(file));
    return file;
}

void SourceTree::flush() const {
    control_.finishingWrites = true;
    const bool flushed = syncfs(folder_.get()) == 0;
    control_.finishingWrites = false;
    checkCall(flushed);
}

template <class Action>
PassResult SourceTree::forEach(std::int64_t files, Seconds limit, bool flushes, const Action& action) {
    using Clock = std::chrono::steady_clock;
    // RAM would otherwise take all the files at once, and neither the time limit nor Cancel would hold. The batches
    // stay small on a drive that needs long for them.
    constexpr std::int64_t largestBatch = 2500;
    std::int64_t batch = filesInAFolder;
    std::int64_t nextFlush = batch;
    // What other programs have left unwritten is no part of this phase.
    if (flushes) flush();
    PassResult result;
    TimeSeries series;
    const Counters before = target_.counters();
    const Nanos pausedBefore = target_.timePaused();
    const Seconds cpuBefore = clockTime(CLOCK_PROCESS_CPUTIME_ID);
    const Clock::time_point start = Clock::now();
    series.offer({});
    for (std::int64_t i = 0; i < files && result.elapsed < limit && !control_.cancel; ++i) {
        const Clock::time_point began = Clock::now();
        const Traffic moved = action(sourceFileName(i), i);
        if (flushes && i + 1 == nextFlush) {
            checkCall(syncfs(folder_.get()) == 0);
            if (Clock::now() - began < 1s) batch = std::min(batch * 2, largestBatch);
            nextFlush += batch;
        }
        result.latency.record(Clock::now() - began);
        result.moved += moved;
        result.elapsed = Clock::now() - start;
        series.offer({result.elapsed, result.moved.total()});
        control_.bytesMoved += moved.total().count;
        control_.bytesWritten += moved.written.count;
        ++control_.otherWork;
    }
    if (flushes && !control_.cancel) flush();
    result.elapsed = Clock::now() - start;
    series.close({result.elapsed, result.moved.total()});
    result.series = series.samples();
    result.submittedWrites = result.moved.written;
    result.counted = target_.counters() - before;
    result.paused = target_.timePaused() - pausedBefore;
    result.processCpu = result.threadCpu = clockTime(CLOCK_PROCESS_CPUTIME_ID) - cpuBefore;
    result.endedBy = control_.cancel ? EndedBy::Cancel : result.latency.count() < files ? EndedBy::Time : EndedBy::Done;
    return result;
}

PassResult SourceTree::create(std::int64_t files, Bytes room, Seconds limit) {
    struct statvfs volume {};
    checkCall(fstatvfs(folder_.get(), &volume) == 0);
    // A file takes whole clusters, which are large on FAT, and an entry in its folder.
    const Bytes cluster{std::max<std::int64_t>(static_cast<std::int64_t>(volume.f_frsize), 512)};
    if (volume.f_files > 0) files = std::min(files, static_cast<std::int64_t>(volume.f_favail / 2));
    std::int64_t fitting = 0;
    for (Bytes taken; fitting < files; ++fitting) {
        taken += (sourceFileSize(fitting) + cluster - 1_B).roundedDown(cluster) + 512_B;
        if (taken > room) break;
    }

    IoBuffers buffers({Pattern::SeqWrite, largestSourceFile},
                      static_cast<std::uint64_t>(clockTime(CLOCK_REALTIME) / 1us));
    return forEach(std::max<std::int64_t>(fitting, 1), limit, true, [&](const std::string& name, std::int64_t index) {
        if (index % filesInAFolder == 0) checkCall(mkdirat(folder_.get(), sourceFolderName(index).c_str(), 0700) == 0);
        const FileDescriptor file = open(name, O_WRONLY | O_CREAT | O_EXCL);
        files_ = index + 1;
        const Slot slot = buffers.takeForWrite();
        for (auto rest = buffers.of(slot).first(static_cast<std::size_t>(sourceFileSize(index).count));
             !rest.empty();) {
            const ssize_t written = TEMP_FAILURE_RETRY(write(file.get(), rest.data(), rest.size()));
            checkCall(written > 0);
            rest = rest.subspan(static_cast<std::size_t>(written));
        }
        buffers.giveBack(slot);
        return Traffic{{}, sourceFileSize(index)};
    });
}

PassResult SourceTree::stat(Seconds limit) {
    return forEach(files_, limit, false, [this](const std::string& name, std::int64_t /*index*/) {
        struct stat info {};
        checkCall(fstatat(folder_.get(), name.c_str(), &info, 0) == 0);
        return Traffic{};
    });
}

PassResult SourceTree::read(Seconds limit) {
    for (std::int64_t i = 0; i < files_ && !control_.cancel; ++i, ++control_.otherWork)
        posix_fadvise(open(sourceFileName(i), O_RDONLY).get(), 0, 0, POSIX_FADV_DONTNEED);
    std::vector<std::byte> data(largestSourceFile.count);
    return forEach(files_, limit, false, [&](const std::string& name, std::int64_t /*index*/) {
        const FileDescriptor file = open(name, O_RDONLY);
        const Bytes got{TEMP_FAILURE_RETRY(::read(file.get(), data.data(), data.size()))};
        checkCall(got >= 0_B);
        return Traffic{got, {}};
    });
}

PassResult SourceTree::remove() {
    return forEach(files_, Seconds::max(), true, [this](const std::string& name, std::int64_t index) {
        checkCall(unlinkat(folder_.get(), name.c_str(), 0) == 0);
        if ((index + 1) % filesInAFolder == 0 || index + 1 == files_)
            checkCall(unlinkat(folder_.get(), sourceFolderName(index).c_str(), AT_REMOVEDIR) == 0);
        return Traffic{};
    });
}

}  // namespace caudal
