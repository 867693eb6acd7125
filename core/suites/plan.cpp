#include "core/suites/plan.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/suites/profiles.h"
#include "core/units/format.h"

namespace caudal {
namespace {

constexpr Bytes sector = 512_B;
constexpr Bytes largestBlockAllowed = 256_MiB;
constexpr int deepestQueue = 4096;
constexpr int mostThreads = 256;
constexpr Bytes mostBufferMemory = 2_GiB;
constexpr Seconds shortestTest = 10ms;
constexpr Seconds longestTest = 24h;

void require(bool condition, const QString& message) {
    if (!condition) throw Failure::usage(message);
}

void checkCustom(const TestRequest& request) {
    const Workload& workload = request.workload;
    require(workload.block >= sector && workload.block <= largestBlockAllowed &&
                workload.block.roundedDown(sector) == workload.block,
            Text::tr("The block size is %1. It must be a multiple of 512 bytes, up to %2: 4KiB and 1MiB are usual.")
                .arg(formatBlock(workload.block), formatBlock(largestBlockAllowed)));
    require(workload.threads >= 1 && workload.threads <= mostThreads,
            Text::tr("The number of threads must be from 1 to %1.").arg(formatCount(mostThreads)));
    require(
        workload.depth >= 1 && workload.depth <= deepestQueue / workload.threads,
        Text::tr("The queue depth must be at least 1, and depth × threads at most %1.").arg(formatCount(deepestQueue)));
    const Bytes memory = IoBuffers::footprint(workload) * workload.threads;
    require(memory <= mostBufferMemory,
            Text::tr("This test would need %1 of memory for its buffers, and the limit is %2. Lower the block size, "
                     "the queue depth or the threads.")
                .arg(formatSize(memory), formatBlock(mostBufferMemory)));
    checkDuration(request.duration);
    require(workload.mixReadShare > 0 && workload.mixReadShare < 1,
            Text::tr("The share of reads in a mix must be more than 0 and less than 100 percent."));
}

// Enough for the scratch file, and for one block in every pass that writes.
Bytes leastWriteLimit(const Plan& plan, std::optional<Bytes> size) {
    Bytes largestWrite;
    int passes = 0;
    double smallestShare = 1;
    for (const Step& step : plan.steps) {
        if (!step.writes() || step.fresh) continue;
        largestWrite = std::max(largestWrite, step.background.value_or(step.workload).block);
        passes += step.passes;
        smallestShare = std::min(smallestShare, step.writeShare);
    }
    const Bytes writes = (largestWrite * passes).scaled(1 / smallestShare);
    const Bytes leastFile = std::max(plan.largestBlock(), plan.needsFilledFile() ? 1_MiB : 0_B);
    if (size && plan.needsFilledFile()) return *size + writes;
    return std::max(leastFile.scaled(1 / plan.fillShare), passes == 0 ? 0_B : writes.scaled(1 / (1 - plan.fillShare)));
}

}  // namespace

Bytes Plan::largestBlock() const {
    Bytes largest;
    for (const Step& step : steps) {
        largest = std::max({largest, step.workload.block, step.background.value_or(step.workload).block});
    }
    return largest;
}

bool Plan::needsFilledFile() const {
    return std::ranges::any_of(steps, [](const Step& step) { return !step.fresh; });
}

Bytes defaultWriteLimit(const TestRequest& request, std::optional<Bytes> room) {
    if (request.writesNothing()) return {};
    const Plan plan = profilePlan(request);
    if (isLongWrite(plan.steps.front().purpose)) {
        return std::min(plan.writeLimit, room ? std::max(room->scaled(0.5), 8_MiB) : plan.writeLimit);
    }
    // Whoever states the size of a custom test's file means it to be written.
    return request.profile == Profile::Custom ? plan.writeLimit + request.size.value_or(0_B) : plan.writeLimit;
}

Plan planFor(const TestRequest& request, std::optional<Bytes> room) {
    if (request.profile == Profile::Custom) checkCustom(request);
    if (request.timeLimit) checkDuration(*request.timeLimit);
    if (request.profile == Profile::Train) request.job.check();
    Plan plan = profilePlan(request);
    if (request.profile == Profile::Load) return plan;
    const bool makesItsOwnFiles = request.profile == Profile::Dataset || request.profile == Profile::Checkpoint;
    require(!makesItsOwnFiles || !request.readOnly,
            Text::tr("This test writes, so it cannot be run read-only. Choose one that reads."));
    require(!makesItsOwnFiles || !request.size,
            Text::tr("This test has no file size of its own. Set its write limit instead."));
    require(request.checkpointSize() >= 1_MiB, Text::tr("A checkpoint must be at least %1.").arg(formatBlock(1_MiB)));
    require(!request.size || request.profile != Profile::Sustained,
            Text::tr("A sustained write has no file size of its own. Set its write limit instead."));

    if (request.readOnly) {
        std::erase_if(plan.steps, [](const Step& step) { return step.writes(); });
        require(!plan.steps.empty(),
                Text::tr("This test writes, so it cannot be run read-only. Choose one that reads."));
    }
    require(!request.size || *request.size >= plan.largestBlock(),
            Text::tr("The file size must be at least one block, %1.").arg(formatBlock(plan.largestBlock())));
    if (request.readOnly) return {plan.steps, 0_B, 0};

    plan.writeLimit = request.maxWrite.value_or(defaultWriteLimit(request, room));
    if (request.profile == Profile::Checkpoint) plan.writeLimit = std::min(plan.writeLimit, request.checkpointSize());
    const Bytes least =
        request.profile == Profile::Dataset ? Space::leastForATest : leastWriteLimit(plan, request.size);
    require(plan.writeLimit >= least,
            Text::tr("The write limit is %1, and this test needs at least %2. Raise the limit.")
                .arg(formatSize(plan.writeLimit), formatSize(least.scaled(1.01))));
    return plan;
}

std::optional<std::pair<Seconds, Seconds>> expectedTime(const Plan& plan) {
    const bool fillsApart = plan.writeLimit > 0_B && !plan.steps.front().fresh;
    Seconds least = 0s;
    Seconds most = fillsApart ? fillTime : 0s;
    for (const Step& step : plan.steps) {
        if (!step.timeLimit) return std::nullopt;
        least += step.steadyAfter.value_or(*step.timeLimit / (step.enoughRequests ? 2 : 1)) * step.passes;
        most += *step.timeLimit * step.passes;
    }
    return std::pair(least, most);
}

void checkDuration(Seconds duration) {
    require(
        duration >= shortestTest && duration <= longestTest,
        Text::tr("The duration must be from %1 to %2.").arg(formatDuration(shortestTest), formatDuration(longestTest)));
}

}  // namespace caudal
