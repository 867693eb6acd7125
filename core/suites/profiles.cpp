#include "core/suites/profiles.h"

namespace caudal {
namespace {

using enum Pattern;

constexpr Workload largeRead{SeqRead, 1_MiB, 8};
constexpr Workload largeWrite{SeqWrite, 1_MiB, 8};
constexpr Workload oneSmallRead{RandRead, 4_KiB, 1};

Step timed(const Workload& workload, Seconds limit, Purpose purpose = Purpose::General) {
    Step step;
    step.workload = workload;
    step.purpose = purpose;
    step.timeLimit = limit;
    return step;
}

Step untilSteady(const Workload& workload, Seconds limit, Purpose purpose = Purpose::General) {
    Step step = timed(workload, limit, purpose);
    step.steadyAfter = 2s;
    return step;
}

Plan quick() {
    Step write = untilSteady(largeWrite, fillTime);
    write.fresh = true;
    Step smallWrites = untilSteady({RandWrite, 4_KiB, 32}, 3s);
    // With the fill's 75%, this leaves room under the limit for the file system's own writes.
    smallWrites.writeShare = 0.2;
    return {{write, untilSteady(largeRead, 3s), untilSteady({RandRead, 4_KiB, 32}, 3s),
             untilSteady(oneSmallRead, 3s, Purpose::Latency), smallWrites},
            4_GB,
            0.75};
}

Plan grid(std::initializer_list<Workload> rows) {
    Plan plan{{}, 40_GB, 0.5};
    for (const auto& [sequential, random] : {std::pair{SeqRead, RandRead}, {SeqWrite, RandWrite}, {SeqMix, RandMix}}) {
        for (Workload row : rows) {
            row.pattern = row.sequential() ? sequential : random;
            const bool oneAtATime = row == oneSmallRead;
            plan.steps.push_back(timed(row, 2s, oneAtATime ? Purpose::Latency : Purpose::General));
            plan.steps.back().passes = 3;
        }
    }
    return plan;
}

Plan sweep() {
    Plan plan{{}, 16_GB, 0.5};
    const auto sweepBlocks = [&plan](Pattern pattern) {
        for (Bytes block = 4_KiB; block <= 4_MiB; block = block * 2) {
            plan.steps.push_back(timed({pattern, block, 4}, 1s, Purpose::BlockSweep));
        }
    };
    sweepBlocks(SeqRead);
    for (int depth = 1; depth <= 256; depth *= 2) {
        plan.steps.push_back(timed({RandRead, 4_KiB, depth}, 1.5s, Purpose::DepthSweep));
    }
    sweepBlocks(SeqWrite);
    return plan;
}

Plan latency() {
    Step idle = timed(oneSmallRead, 20s, Purpose::Latency);
    idle.enoughRequests = 200'000;  // Twenty samples beyond p99.99.
    Step loaded = idle;
    loaded.purpose = Purpose::LoadedLatency;
    loaded.background = largeWrite;
    return {{idle, loaded}, 40_GB, 0.5};
}

Plan sustained() {
    Step step;
    step.workload = largeWrite;
    step.purpose = Purpose::Sustained;
    step.fresh = true;
    return {{step}, 100_GB, 1};
}

Plan checkpoint(const TestRequest& request) {
    Plan plan = sustained();
    plan.steps.front().purpose = Purpose::Checkpoint;
    plan.steps.push_back(timed(largeRead, 20s, Purpose::ReadBack));
    plan.writeLimit = std::min(request.checkpointSize(), 120_GB);
    return plan;
}

Plan dataset() {
    // In the order written, so that each is read long after the drive's RAM last held it.
    Plan plan{{}, 4_GB, 1};
    for (const Purpose shape : {Purpose::Images, Purpose::Samples, Purpose::Shards})
        plan.steps.push_back(untilSteady(largeRead, 8s, shape));
    return plan;
}

Plan load(const TestRequest& request) {
    Plan plan{{{largeRead, Purpose::Load, request.timeLimit}}, 0_B, 0};
    if (request.alsoWarm) plan.steps.push_back({largeRead, Purpose::WarmLoad, request.timeLimit});
    return plan;
}

Plan train(const TestRequest& request) {
    const Workload reads = request.job.reads();
    return {{timed(reads, request.timeLimit.value_or(20s), Purpose::Train), untilSteady(reads, 3s, Purpose::Supply)},
            3_GB,
            1};
}

Plan custom(const TestRequest& request) {
    const Workload& workload = request.workload;
    const bool oneAtATime = workload.pattern == RandRead && workload.depth * workload.threads == 1;
    Step step = timed(workload, request.duration, oneAtATime ? Purpose::Latency : Purpose::General);
    step.fresh = workload.pattern == SeqWrite;
    return {{step}, 8_GB, step.fresh || !workload.writes() ? 1 : 0.5};
}

}  // namespace

Plan profilePlan(const TestRequest& request) {
    switch (request.profile) {
    case Profile::Quick: return quick();
    case Profile::Standard: return grid({largeRead, {SeqRead, 1_MiB, 1}, {RandRead, 4_KiB, 32}, oneSmallRead});
    case Profile::Nvme: return grid({largeRead, {SeqRead, 128_KiB, 32}, {RandRead, 4_KiB, 32, 16}, oneSmallRead});
    case Profile::Sweep: return sweep();
    case Profile::Latency: return latency();
    case Profile::Sustained: return sustained();
    case Profile::Custom: return custom(request);
    case Profile::Dataset: return dataset();
    case Profile::Checkpoint: return checkpoint(request);
    case Profile::Load: return load(request);
    case Profile::Train: return train(request);
    }
    return {};
}

}  // namespace caudal
