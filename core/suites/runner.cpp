#include "core/suites/runner.h"

#include <QSysInfo>
#include <QUuid>

#include <system_error>

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/engine/training.h"
#include "core/suites/load_runner.h"
#include "core/suites/recorder.h"
#include "core/suites/scratch_map.h"
#include "core/suites/summary.h"
#include "core/units/format.h"

namespace caudal {
namespace {

constexpr Workload fillWorkload{Pattern::SeqWrite, 1_MiB, 8};

// Random reads then span 2 GiB and still avoid what the drive's RAM holds.
constexpr Bytes hardDiskFile = usualFile + driveRam;
constexpr Bytes largestDefaultWriteFile = 4_GiB;
// A slow drive gets this long, past its share, to grow the file beyond its own RAM.
constexpr Bytes beyondDriveRam = driveRam + 32_MiB;
constexpr Seconds longestTopUp = 25s;

class Runner : private Recorder {
public:
    Runner(const TestRequest& request, Bench& bench, PassControl& control, const RunObserver& observer)
        : Recorder(request, bench, control, observer), map_(request.size.has_value()) {
        checkFits();
    }

    using Recorder::record;

private:
    void runSteps() override {
        if (request_.readOnly) {
            map_.grow(request_.size.value_or(site_.room));
        } else {
            bench_.reserve(capacity());
        }
        for (const Step& step : plan_.steps) {
            if (!step.fresh && !prepared_) prepare();
            if (run_.outcome != Outcome::Complete) break;
            measure(step);
            ++stepIndex_;
            if (run_.outcome != Outcome::Complete) break;
        }
    }

    void checkFits() const {
        const Bytes needed = std::max(request_.size.value_or(0_B), plan_.largestBlock());
        if (needed > site_.room) {
            const QString message = request_.readOnly
                                        ? Text::tr("%1 holds %2, and this test reads %3 of it. Choose a larger file.")
                                        : Text::tr(
                                              "%1 has room for a test file of %2, and this test needs %3. Choose a "
                                              "smaller size, or free some space.");
            throw Failure(request_.readOnly ? "too-small" : "full",
                          message.arg(request_.path, formatSize(site_.room), formatSize(needed)));
        }
        const Bytes alignment = bench_.traits().alignment;
        for (const Step& step : plan_.steps) {
            if (step.workload.block.roundedDown(alignment) == step.workload.block) continue;
            throw Failure::usage(
                Text::tr("The volume of %1 takes only blocks that are a multiple of %2. Choose such a block size.")
                    .arg(request_.path, formatBlock(alignment)));
        }
    }

    /// The most that the scratch file grows to.
    Bytes capacity() const {
        if (request_.size) return std::min(*request_.size, plan_.writeLimit);
        Bytes most = std::min(site_.room, plan_.writeLimit.scaled(plan_.fillShare));
        if (!plan_.steps.front().fresh) most = std::min(most, onHardDisk() ? hardDiskFile : usualFile);
        if (request_.profile == Profile::Custom) most = std::min(most, largestDefaultWriteFile);
        return most;
    }

    /// How much data the reads want.
    Bytes fillGoal() const {
        return request_.size ? capacity() : std::min(capacity(), onHardDisk() ? hardDiskFile : usualFile);
    }

    void prepare() {
        prepared_ = true;
        if (request_.readOnly) return;
        if (request_.size || onHardDisk()) return fillTo(fillGoal(), {});
        if (map_.filled() == 0_B) fillTo(fillGoal(), fillTime);

        const Bytes least = std::min(fillGoal(), beyondDriveRam);
        if (map_.filled() > 0_B && (least - map_.filled()) / (map_.filled() / fillElapsed_) <= longestTopUp)
            fillTo(least, {});
        fillTo(plan_.largestBlock(), {});
    }

    void fillTo(Bytes goal, std::optional<Seconds> timeLimit) {
        // A stated size need not be whole mebibytes; its tail is written in the test's own blocks.
        for (const Bytes block :
             {fillWorkload.block, std::min(plan_.steps.front().workload.block, fillWorkload.block)}) {
            const Bytes missing = (goal - map_.filled()).roundedDown(block);
            if (missing <= 0_B || run_.outcome != Outcome::Complete) continue;
            PassPlan plan;
            plan.workload = fillWorkload;
            plan.workload.block = block;
            plan.start = map_.filled().roundedDown(block);
            plan.fileSize = plan.span = plan.start + missing;
            plan.writeLimit = missing;
            plan.timeLimit = timeLimit;
            observer_.started({stepIndex_, true, timeLimit, missing, {}});
            const PassResult result = pass(plan, true);
            map_.grow(plan.start + result.moved.written - map_.filled());
            fillElapsed_ += result.elapsed;
            if (!request_.size) break;
        }
    }

    /// An equal part of what is left, for each pass that has yet to write.
    Bytes writeBudget(const Step& step) const {
        if (step.fresh) return request_.profile == Profile::Custom ? plan_.writeLimit : capacity();
        int passesLeft = 0;
        for (const Step& later : std::span(plan_.steps).subspan(stepIndex_))
            passesLeft += later.writes() ? later.passes : 0;
        if (!step.writes()) return {};
        return std::min(Bytes{(plan_.writeLimit - written_).count / passesLeft},
                        plan_.writeLimit.scaled(step.writeShare));
    }

    PassPlan planPass(const Step& step) const {
        PassPlan plan;
        plan.workload = step.workload;
        plan.timeLimit = step.timeLimit;
        plan.writeLimit = writeBudget(step);
        plan.enoughRequests = step.enoughRequests;
        plan.background = step.background;
        plan.exactLatency = step.purpose != Purpose::General && step.purpose != Purpose::Supply;
        if (step.steadyAfter) plan.steady = SteadyRule{*step.steadyAfter, step.fresh ? fillGoal() : 0_B};
        if (isLongWrite(step.purpose)) plan.spacing = TimeSeries::Spacing::ByBytes;
        if (step.purpose == Purpose::ReadBack) plan.enoughRequests = map_.filled().wholeBlocks(step.workload.block);
        if (step.purpose == Purpose::Train) plan.training = request_.job.pace();
        plan.fileSize = plan.span = capacity();
        return plan;
    }

    void measure(const Step& step) {
        PassPlan plan = planPass(step);
        Activity activity{stepIndex_, false, {}, {}, plan.steady};
        if (step.timeLimit) activity.timeLimit = *step.timeLimit * step.passes;
        if (!step.workload.reads()) activity.byteLimit = plan.writeLimit * step.passes;
        observer_.started(activity);

        std::vector<PassResult> passes;
        while (std::ssize(passes) < step.passes && run_.outcome == Outcome::Complete) {
            if (!step.fresh) map_.place(plan);
            if (step.workload.reads()) bench_.evict();
            const PassResult& result = passes.emplace_back(pass(plan, step.fresh));
            if (step.fresh) {
                map_.grow(plan.span = std::min(result.moved.written, plan.fileSize));
                fillElapsed_ += result.elapsed;
            } else {
                map_.passed(plan, result);
            }
        }
        TestResult test = summary(step, plan.span, passes);
        if (step.purpose == Purpose::Train) addTraining(test, request_.job, passes.front());
        if (step.purpose == Purpose::Supply && test.trusted()) addSupply(run_.tests.front(), request_.job, *test.rate);
        if (step.purpose == Purpose::Checkpoint) {
            test.checkpoint = request_.checkpointSize();
            if (test.finished() && *test.checkpoint - *test.bytes < step.workload.block) test.endedBy = EndedBy::Done;
        }
        keep(test);
    }

    PassResult pass(PassPlan plan, bool growsFile) {
        if (growsFile && bench_.traits().growsInOrder) plan.workload.depth = plan.workload.threads = 1;
        plan.seed = bench_.nextSeed();
        PassResult result = plan.training ? runTraining(bench_, plan, control_) : runPass(bench_, plan, control_);
        account(result);
        return result;
    }

    ScratchMap map_;

    bool prepared_ = false;

    Seconds fillElapsed_{};
};

}  // namespace

Run runTest(const TestRequest& request, Bench& bench, PassControl& control, const RunObserver& observer) {
    if (request.profile == Profile::Load || request.profile == Profile::Dataset)
        return runLoad(request, bench, control, observer);
    return Runner(request, bench, control, observer).record();
}

}  // namespace caudal
