#include "core/runner/data_check.h"

#include <system_error>

#include "core/engine/clock_time.h"
#include "core/runner/check_record.h"
#include "core/runner/read_placement.h"
#include "core/runner/run_recorder.h"

namespace caudal {
namespace {

using StreamBlock = BlockStream::Block;

// A multiple of every alignment that direct I/O asks for.
constexpr Bytes probeSize = 64_KiB;
// Writing goes on for this many times as long as the last spot checks took, so that they cost 1% at most.
constexpr int writingPerSpotTime = 100;
constexpr Seconds shortestStretch = 250ms;

/// Whether a read failed for the place that it asked for, and not for the connection or this machine.
bool meansUnreadable(int error) {
    constexpr std::array errors{EIO, ENODATA, EILSEQ, EBADMSG, EUCLEAN, EREMOTEIO, ETIMEDOUT, EROFS};
    return std::ranges::count(errors, error) > 0;
}

bool meansFull(int error) { return error == ENOSPC || error == EDQUOT || error == EFBIG; }

template <class Action>
int errorOf(const Action& action) {
    try {
        action();
    } catch (const std::system_error& failure) {
        return failure.code().value();
    }
    return 0;
}

/// Times the writing or the reading of a data check.
class StreamMeter {
public:
    StreamMeter(Target& target, BlockStream& stream) : target_(target), stream_(stream) {}

    Seconds elapsed() const { return stream_.now() - start_; }
    void leaveOut(Nanos time) { start_ += time; }

    void add(const StreamBlock& block, bool write) {
        (write ? result_.moved.written : result_.moved.read) += block.size();
        result_.latency.record(block.latency);
        series_.offer(sample());
    }

    /// Call it after the last block, and before the last flush.
    void endSeries() {
        series_.close(sample());
        result_.series = series_.samples();
        result_.elapsed = elapsed();
    }

    PassResult result(EndedBy ending) {
        if (result_.moved.written > 0_B) result_.flush = elapsed() - result_.elapsed;
        result_.elapsed += result_.flush;
        result_.submittedWrites = result_.moved.written;
        result_.paused = target_.timePaused() - pausedBefore_;
        result_.processCpu = clockTime(CLOCK_PROCESS_CPUTIME_ID) - processBefore_;
        result_.threadCpu = clockTime(CLOCK_THREAD_CPUTIME_ID) - threadBefore_;
        result_.counted = target_.counters() - countersBefore_;
        result_.backend = stream_.backend();
        result_.endedBy = ending;
        return result_;
    }

private:
    Sample sample() const { return {elapsed(), result_.moved.total(), target_.temperature()}; }

    Target& target_;
    BlockStream& stream_;
    Counters countersBefore_ = target_.counters();
    Nanos pausedBefore_ = target_.timePaused();
    Seconds processBefore_ = clockTime(CLOCK_PROCESS_CPUTIME_ID);
    Seconds threadBefore_ = clockTime(CLOCK_THREAD_CPUTIME_ID);
    Nanos start_ = stream_.now();
    TimeSeries series_;
    PassResult result_;
};

class DataChecker : public RunRecorder {
public:
    DataChecker(const Plan& plan, TestTarget& target, PassControl& control, const RunObserver& observer, bool stopEarly)
        : RunRecorder(plan, target, control, observer), stopEarly_(stopEarly) {}

private:
    void runSteps() override {
        observer_.started({0, false, {}, total_, {}, total_});
        reserve();
        BlockStream stream(target_, plan_.steps.front().workload);
        const int writeError = write(stream);
        // A counterfeit's file system can break under the writes, and what it still holds then tells why.
        if (going() && record_.written() > 0_B && (writeError == 0 || !target_.driveGone())) read(stream);

        if (target_.driveGone() && (writeError != 0 || record_.faultSeen())) {
            record_.forgetUnreadable();
            fail(ENODEV);
        } else if (going() && writeError != 0 && !record_.wrongDataSeen()) {
            fail(writeError);
        }
        report();
        record_.addRealCapacity(*run_.integrity, target_);
        for (TestResult& test : run_.tests) {
            if (record_.faultSeen()) test.warnings.push_back(Warning::Corrupt);
        }
    }

    /// In parts, because one call for a large volume would look like a drive that does not answer.
    void reserve() {
        constexpr Bytes part = 512_GiB;
        for (Bytes size; size < total_ && !control_.cancel; ++control_.otherWork) {
            size = std::min(size + part, total_);
            const int error = errorOf([&] { target_.reserve(size); });
            if (error == 0) continue;
            // The writing ends where the space does; but without its further files it could not even get there.
            if (!meansFull(error) || target_.traits().growsInOrder)
                throw std::system_error(error, std::generic_category());
            return;
        }
    }

    /// Returns the errno that cut it short, or zero.
    int write(BlockStream& stream) {
        StreamMeter meter(target_, stream);
        int error = 0;
        Seconds nextSpots = shortestStretch;
        const BlockStream::Work work{
            [this](const StreamBlock& block) { record_.pattern().fill(block.data, block.offset); },
            [&](const StreamBlock& block) {
                if (error == 0) error = block.error;
                if (error != 0) return false;
                meter.add(block, true);
                control_.bytesMoved += block.size().count;
                control_.bytesWritten += block.size().count;
                if (record_.addWritten(block, meter.elapsed())) report();
                return !control_.cancel && meter.elapsed() < nextSpots;
            }};
        const auto goesOn = [&] { return error == 0 && !control_.cancel && record_.written() < total_; };
        std::optional<Bytes> enough;
        while (goesOn() && record_.written() < enough.value_or(total_)) {
            stream.move(record_.written(), enough.value_or(total_), work);
            if (goesOn() && target_.traits().cachesWrites) error = errorOf([this] { target_.flush(); });
            const Nanos before = stream.now();
            if (goesOn() && !record_.spotsShowACounterfeit()) checkSpots(stream);
            if (goesOn() && stopEarly_ && record_.faultSeen() && !enough) enough = enoughToFindCapacity(stream);
            const Nanos spotTime = stream.now() - before;
            meter.leaveOut(spotTime);
            nextSpots = meter.elapsed() + std::max<Seconds>(spotTime * writingPerSpotTime, shortestStretch);
        }
        meter.endSeries();
        if (meansFull(error) && record_.written() > 0_B) {
            error = 0;
        } else {
            stoppedEarly_ = record_.written() < total_ && !control_.cancel;
        }
        if (!control_.cancel) {
            control_.finishingWrites = true;
            const int flushError = errorOf([this] { target_.flush(); });
            control_.finishingWrites = false;
            if (error == 0) error = flushError;
        }
        endStep(meter, error);
        return error;
    }

    /// Reads just behind the writing, behind what a drive's RAM can hold, and anywhere: a wrap destroys older data.
    void checkSpots(BlockStream& stream) {
        const Bytes written = record_.written();
        target_.evict();
        for (const Bytes near : {written - 32_MiB, written - driveRam, Bytes{random_.below(written.count)}}) {
            if (near < 0_B || control_.cancel) continue;
            const Bytes offset = near.roundedDown(probeSize);
            stream.move(offset, offset + probeSize, {{}, [this](const StreamBlock& block) {
                                                         if (block.whole() || meansUnreadable(block.error))
                                                             record_.addSpot(block);
                                                         return true;
                                                     }});
            ++control_.otherWork;
        }
        if (record_.faultSeen() && !target_.driveGone()) report();
    }

    /// How much must be written to find where the real space ends. A file system can put the rest of the file between
    /// the last place that is known to be sound and the fault.
    Bytes enoughToFindCapacity(BlockStream& stream) {
        const std::optional<Bytes> fault = target_.addressOf(record_.spotFault());
        if (!fault) return 0_B;
        Bytes sound;
        stream.move(0_B, probeSize, {{}, [&](const StreamBlock& block) {
                                         if (record_.isIntact(block)) sound = target_.addressOf(0_B).value_or(0_B);
                                         return true;
                                     }});
        const Bytes step = std::max(total_.scaled(1.0 / 4096).roundedDown(1_MiB), 1_MiB);
        Bytes enough;
        for (Bytes offset = record_.written(); offset < total_; offset += step) {
            const std::optional<Bytes> address = target_.addressOf(offset);
            if (address >= sound && address < fault) enough = std::min(offset + step, total_);
        }
        return enough;
    }

    /// In the order of writing: the oldest data has left the drive's RAM, and reading it pushes out the newest.
    void read(BlockStream& stream) {
        observer_.started({++stepIndex_, false, {}, record_.written()});
        target_.evict();
        StreamMeter meter(target_, stream);
        int error = 0;
        const auto compare = [&](const StreamBlock& block) {
            if (error == 0 && !block.whole() && (!meansUnreadable(block.error) || target_.driveGone()))
                error = block.error;
            if (error != 0) return false;
            if (block.whole()) meter.add(block, false);
            control_.bytesMoved += block.size().count;
            const bool faultBefore = record_.faultSeen();
            if (record_.addRead(block, meter.elapsed()) || record_.faultSeen() != faultBefore) report();
            return !control_.cancel;
        };
        stream.move(0_B, record_.written(), {{}, compare});
        meter.endSeries();
        endStep(meter, error);
        if (error != 0) fail(error);
    }

    void endStep(StreamMeter& meter, int error) {
        PassResult result = meter.result(control_.cancel ? EndedBy::Cancel : EndedBy::Done);
        account(result);
        if (error != 0) result.endedBy = EndedBy::Error;
        TestResult test = summary(plan_.steps[static_cast<std::size_t>(stepIndex_)], record_.written(), {&result, 1});
        // The speed is meant to vary along a whole drive.
        test.spread.reset();
        std::erase(test.warnings, Warning::Unstable);
        run_.tests.push_back(test);
        report();
    }

    void report() {
        run_.integrity = record_.integrity(info_);
        run_.integrity->stoppedEarly = stoppedEarly_ && record_.faultSeen();
        publish();
    }

    bool stopEarly_;
    bool stoppedEarly_ = false;
    Bytes total_ = plan_.writeLimit.roundedDown(probeSize);
    CheckRecord record_{total_, target_.nextSeed()};
    Random random_{target_.nextSeed()};
};

}  // namespace

Run checkAllData(const Plan& plan, TestTarget& target, PassControl& control, const RunObserver& observer) {
    return DataChecker(plan, target, control, observer, false).record();
}

Run checkUntilFault(const Plan& plan, TestTarget& target, PassControl& control, const RunObserver& observer) {
    return DataChecker(plan, target, control, observer, true).record();
}

}  // namespace caudal
