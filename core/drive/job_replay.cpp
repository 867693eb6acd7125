#include "core/drive/job_replay.h"

#include <algorithm>
#include <cmath>

#include "core/drive/job_verdict.h"
#include "core/drive/job_volume.h"

namespace caudal {
namespace {

// The kernel reads ahead and writes back in pieces of at least this size.
constexpr Bytes sequentialRequest = 128_KiB;
// Of a consumer SSD, for a drive whose flushes were never timed.
constexpr Seconds typicalFlush = 2ms;

/// What each kind of request of one job costs on the new drive.
struct RequestCosts {
    Rate read;
    Rate write;           ///< The mean over all that the job writes.
    Seconds latency{};    ///< Of one small read.
    Seconds smallRead{};  ///< The time that each takes with a full queue.
    Seconds smallWrite{};
    std::optional<Seconds> flush;
    bool seeks = false;          ///< Its latency holds only for requests that are far apart.
    bool flushMeasured = false;  ///< By a commit test, and not from the one flush that ends a write.
    Estimate evidence;           ///< Only its source and its warnings.
};

void addFlushCost(RequestCosts& costs, const KnownDrive& drive) {
    if (const Run* commits = drive.runWith(Purpose::Commits)) {
        const Seconds commit = responseTimeOf(*firstTestFor(*commits, Purpose::Commits));
        // A commit also writes its record and the file's metadata.
        costs.flush = std::max(commit - (costs.seeks ? 0s : costs.latency * 2), commit / 4);
        costs.flushMeasured = true;
        return;
    }
    for (const TestResult* test : {drive.test(Metric::LargeWrite), drive.test(Metric::SmallWrites)}) {
        if (test != nullptr && test->flushTime)
            costs.flush = std::min(*test->flushTime, costs.flush.value_or(Seconds::max()));
    }
    // The call that was timed also writes the file's metadata, and wakes a thread.
    constexpr Seconds callOverhead = 40us;
    if (costs.flush)
        costs.flush = std::max(*costs.flush - (costs.seeks ? 0s : costs.latency) - callOverhead, *costs.flush / 4);
}

RequestCosts requestCosts(const KnownDrive& drive, Rate read, Rate write, Seconds latency) {
    RequestCosts costs{read, write, latency};
    // A drive that is only guessed to be a hard disk is given a hard disk's latency, which is a seek.
    const bool disk =
        drive.isMagnetic() || (!drive.figure(Metric::ReadLatency) && drive.traits().kind.type == DriveType::HardDisk);
    const auto withFullQueue = [&](Metric metric) {
        const TestResult* test = drive.test(metric);
        return test != nullptr && iopsOf(*test) > 0 ? Seconds(1 / iopsOf(*test)) : latency / (disk ? 1 : 8);
    };
    costs.smallRead = std::min(withFullQueue(Metric::SmallReads), latency);
    costs.smallWrite = withFullQueue(Metric::SmallWrites);
    // A latency that sequential requests do not suffer is a seek.
    costs.seeks = disk || (costs.smallRead > 3ms && costs.smallRead * 2 > 1_MiB / read);
    addFlushCost(costs, drive);
    return costs;
}

/// What the counters cannot tell. Each end of the range takes one end of every guess.
struct Guesses {
    double driveTime = 1;    ///< A factor on the drive's times for large requests.
    double requestTime = 1;  ///< The same for small ones.
    double flushTime = 1;
    double processorTime = 1;
    double otherTime = 1;  ///< The same for sleeps, a GPU and the network.
    Seconds TimeWithoutDrive::*withoutDrive = &TimeWithoutDrive::likely;
    double scattered = 0.25;  ///< The share of small requests that make a hard disk seek.
    /// A job that overlapped less than this of its work with the drive's waits for its transfers too.
    double leastOverlap = 0.4;
    double flushesPerWrite = 0.5;  ///< For small writes that the job waited for, on a drive that takes no flushes.
    bool parallel = false;         ///< The job's threads can use every processor.
    /// A processor that keeps pausing for data runs with cold caches and a low clock, and loses up to this share.
    double lostByPausing = 0.25;
    bool prefetches = true;
};

/// Times one direction of a slice's requests on the new drive.
struct RequestTimes {
    Seconds serving{};  ///< The drive is busy for this long.
    Seconds latency{};  ///< The part that a program which asks for one thing at a time cannot overlap with its work.
};

/// 1 if the job did nothing else while the drive worked, and 0 if it never paused for it. `rest` is the slice's time
/// without the drive.
double serialShare(const JobSlice& slice, const DriveLoad& load, Seconds rest) {
    // A fast drive's busy time is lost in the clock's ticks, but the kernel still sees whether the job waited.
    if (slice.computing > slice.length * 0.95 && slice.stalled + slice.blocked <= std::max(load.busy, load.queued) / 4)
        return 0;
    const Seconds shorter = std::min(rest, load.busy);
    return shorter > 0s ? std::clamp((slice.length - std::max(rest, load.busy)) / shorter, 0.0, 1.0) : 1;
}

class JobReplay {
public:
    JobReplay(const JobActivity& job, const JobVerdict& verdict, const RequestCosts& costs, const Guesses& guesses)
        : job_(job), verdict_(verdict), costs_(costs), guesses_(guesses) {
        if (verdict.volumes.empty()) return;
        // A mirror writes everything twice, and other programs' requests are not the job's.
        if (!job.traffic) {
            ownWrites_ = 1 / verdict.volumes.front().copies;
            return;
        }
        const DriveLoad all = loadOn(verdict.volumes.front(), job.total());
        const Bytes own = verdict.volumes.front().drives.size() > 1 && all.flushes == 0
                              ? job.traffic->written
                              : mostWrittenFor(*job.traffic, all);
        if (all.read > job.traffic->read.scaled(1.1)) ownReads_ = job.traffic->read / all.read;
        if (all.written > mostWrittenFor(*job.traffic, all)) ownWrites_ = own / all.written;
    }

    std::vector<TimeSplit> splits() {
        std::vector<TimeSplit> all;
        for (std::size_t i = 0; i < job_.slices.size(); ++i) all.push_back(replay(job_.slices[i], verdict_.slices[i]));
        // The drive does what the job did not wait for while it would be idle, and the rest holds the job up.
        for (std::size_t i = 0; TimeSplit & split : all)
            split.drive += std::max<Seconds>(deferred_ - driveIdle_, 0s) * (job_.slices[i++].length / verdict_.length);
        return all;
    }

private:
    RequestTimes timesOf(Bytes bytes, double requests, Rate rate, Seconds withFullQueue, double depth) const {
        // A hard disk answers a request beside the last one about this quickly.
        constexpr Seconds withoutSeek = 150us;
        constexpr Seconds quickestRequest = 35us;
        const Seconds transfer = bytes / rate * guesses_.driveTime;
        const Seconds each = std::max(costs_.latency / depth, withFullQueue) * guesses_.requestTime;
        if (!costs_.seeks) {
            // A latency that is all transfer, as behind a slow link, is counted in `transfer` already.
            const Seconds fixed = each > 4_KiB / rate * 1.2 ? each : std::min(each, quickestRequest / depth);
            return {std::max(transfer, each * requests), fixed * requests};
        }
        const double small = std::max(requests - bytes / sequentialRequest, 0.0);
        const Seconds seeking = each * small * guesses_.scattered;
        return {seeking + std::max(transfer, withoutSeek * small / depth), seeking + withoutSeek * small / depth};
    }

    /// Linux counts no flushes for a drive without a volatile cache, but a database's commits show as small writes
    /// that it waits for.
    double hiddenFlushes(const JobSlice& slice, const DriveLoad& load, double depth) const {
        if (verdict_.volumes.front().takesFlushes || load.flushes > 0 || load.written > (64_KiB).scaled(load.writes) ||
            slice.blocked < load.busy / 4)
            return 0;
        return load.writes * ownWrites_ / depth * guesses_.flushesPerWrite;
    }

    TimeSplit replay(JobSlice slice, const TimeWithoutDrive& withoutDrive) {
        const Seconds rest = withoutDrive.*guesses_.withoutDrive;
        const Seconds paused =
            std::clamp<Seconds>(rest - slice.computing, 0s, std::min(slice.threads.paused, slice.length * 0.99));
        slice.length -= paused;
        TimeSplit split = replayAwake(slice, rest - paused);
        split.other += paused * guesses_.otherTime;
        return split;
    }

    /// `rest` is the slice's time without the drive.
    TimeSplit replayAwake(const JobSlice& slice, Seconds rest) {
        const Seconds computed = std::min(slice.computing, rest);
        TimeSplit split{computed * guesses_.processorTime, {}, (rest - computed) * guesses_.otherTime};
        if (verdict_.volumes.empty()) return split;
        const DriveLoad load = loadOn(verdict_.volumes.front(), slice);
        const double serial = serialShare(slice, load, rest);
        if (guesses_.parallel && computed > 0s)
            split.computing *=
                std::clamp(std::max(slice.cpu / job_.processors, slice.length - load.busy) / computed, 0.0, 1.0);
        if (!job_.timeInRam) split.computing *= 1 - guesses_.lostByPausing * (1 - serial) * (1 - rest / slice.length);

        const double depth = load.busy > 0s ? std::max(load.queued / load.busy, 1.0) : 1;
        RequestTimes reads =
            timesOf(load.read.scaled(ownReads_), load.reads * ownReads_, costs_.read, costs_.smallRead, depth);
        RequestTimes writes =
            timesOf(load.written.scaled(ownWrites_), std::max(load.writes - load.flushes, 0.0) * ownWrites_,
                    costs_.write, costs_.smallWrite, depth);
        const double hidden = hiddenFlushes(slice, load, depth);
        const Seconds flushes =
            (costs_.flush ? *costs_.flush * (load.flushes + hidden) : load.flushing + typicalFlush * hidden) *
            guesses_.flushTime;
        if (load.flushes + hidden < slice.length / 1s && rest > slice.length * 0.85)
            deferred_ += std::exchange(writes, {}).serving;
        // A job that a GPU or a timer paces, and that never waited, has a queue that evens its reads out.
        if (guesses_.prefetches && rest - computed > slice.length * 0.5 && rest > slice.length * 0.9 &&
            std::max(slice.threads.working, std::max(slice.threads.timed, slice.threads.unclear)) > slice.length * 0.9)
            deferred_ += std::exchange(reads, {}).serving;

        const Seconds serving = reads.serving + writes.serving + flushes;
        const Seconds blocking =
            1 - serial < guesses_.leastOverlap ? serving : reads.latency + writes.latency + flushes;
        Seconds time = std::max(split.total() + blocking * serial, serving);
        driveIdle_ += time - serving;
        for (const JobVolume& other : std::span(verdict_.volumes).subspan(1))
            time = std::max(time, loadOn(other, slice).busy);
        split.drive = time - split.total();
        return split;
    }

    const JobActivity& job_;
    const JobVerdict& verdict_;
    const RequestCosts& costs_;
    const Guesses& guesses_;
    double ownReads_ = 1;
    double ownWrites_ = 1;
    Seconds deferred_{};
    Seconds driveIdle_{};
};

/// Empty if the drive lacks a trusted speed.
std::optional<RequestCosts> requestCosts(const JobActivity& job, const JobVerdict& verdict, const KnownDrive& drive,
                                         std::optional<Rate> cap) {
    // The kernel gathers small writes, so less than this says nothing of the speed that they are stored at.
    const JobVolume volume = verdict.volumes.empty() ? JobVolume() : verdict.volumes.front();
    Bytes written = loadOn(volume, job.total()).written.scaled(1 / volume.copies);
    written = std::max(job.traffic ? std::min(written, job.traffic->written) : written, 1_GB);
    const std::optional<Estimate> reading = estimate({.read = 1_GB, .cap = cap}, drive);
    const std::optional<Estimate> oneRead = estimate({.smallReads = 1}, drive);
    const std::optional<Estimate> writing = estimate({.written = written, .cap = cap}, drive);
    if (!reading || !oneRead || !writing) return std::nullopt;
    RequestCosts costs = requestCosts(drive, 1_GB / reading->time, written / writing->time, oneRead->time);
    costs.evidence = {.source = reading->source, .warnings = reading->warnings};
    costs.evidence.warnings.insert(writing->warnings.begin(), writing->warnings.end());
    return costs;
}

}  // namespace

std::optional<Estimate> replayJob(const JobActivity& job, const KnownDrive& drive, std::optional<Rate> cap) {
    const JobVerdict verdict = judgeJob(job);
    const std::optional<RequestCosts> costs = requestCosts(job, verdict, drive, cap);
    if (!costs) return std::nullopt;
    // The same work can take a third more processor time in one run than in the next, as clock speeds vary.
    Guesses best{.driveTime = 0.93,
                 .requestTime = 0.6,
                 .flushTime = costs->flushMeasured ? 0.85 : 0.5,
                 .processorTime = 0.7,
                 .otherTime = 0.93,
                 .withoutDrive = &TimeWithoutDrive::least,
                 .scattered = 0,
                 .leastOverlap = 0,
                 .flushesPerWrite = 0.25,
                 .parallel = true};
    Guesses worst{.driveTime = 1.1,
                  .requestTime = 1.5,
                  .flushTime = costs->flushMeasured ? 1.2 : 1.5,
                  .processorTime = 1.4,
                  .otherTime = 1.1,
                  .withoutDrive = &TimeWithoutDrive::most,
                  .scattered = 1,
                  .leastOverlap = 1,
                  .flushesPerWrite = 1,
                  .lostByPausing = 0,
                  .prefetches = false};
    // A maker's peaks come with no latency, and real work falls further short of them.
    if (!drive.figure(Metric::ReadLatency)) {
        worst.driveTime = 1.4;
        worst.requestTime = 2;
    }
    if (!costs->flush) {
        best.flushTime = 0.1;
        worst.flushTime = 2;
    }
    // The other programs may well go on using the drive.
    if (verdict.caveats.contains(JobCaveat::OtherPrograms)) {
        const Bytes moved = loadOn(verdict.volumes.front(), job.total()).moved();
        worst.driveTime *= moved / std::max(moved - verdict.othersMoved, moved.scaled(0.1));
    }
    const auto timeWith = [&](const Guesses& guesses) {
        Seconds time{};
        for (const TimeSplit& split : JobReplay(job, verdict, *costs, guesses).splits()) time += split.total();
        return time;
    };
    Estimate total = costs->evidence;
    total.time = timeWith({});
    total.low = std::min(timeWith(best), total.time);
    total.high = std::max(timeWith(worst), total.time);
    return total;
}

std::vector<TimeSplit> splitsOf(const JobActivity& job) {
    std::vector<TimeSplit> splits;
    for (const TimeWithoutDrive& rest : judgeJob(job).slices) {
        const JobSlice& slice = job.slices[splits.size()];
        const Seconds computing = std::min(slice.computing, rest.likely);
        splits.push_back({computing, slice.length - rest.likely, rest.likely - computing});
    }
    return splits;
}

std::vector<TimeSplit> splitsOn(const JobActivity& job, const KnownDrive& drive) {
    const JobVerdict verdict = judgeJob(job);
    const std::optional<RequestCosts> costs = requestCosts(job, verdict, drive, {});
    return costs ? JobReplay(job, verdict, *costs, {}).splits() : std::vector<TimeSplit>();
}

}  // namespace caudal
