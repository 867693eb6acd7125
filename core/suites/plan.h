#pragma once

#include "core/engine/pass.h"
#include "core/reference/workloads.h"
#include "core/results/run.h"

namespace caudal {

/// What the user asked for.
struct TestRequest {
    QString path;  ///< A folder; with `readOnly`, a file.
    Profile profile = Profile::Quick;
    Workload workload{Pattern::SeqRead, 1_MiB, 8};  ///< For Profile::Custom.
    Seconds duration = 5s;                          ///< For Profile::Custom.
    std::optional<Bytes> size;
    std::optional<Bytes> maxWrite;
    bool readOnly = false;
    Backend backend = Backend::IoUring;
    QString label;
    std::optional<Seconds> timeLimit;                    ///< For Profile::Train; for Profile::Load it means sampling.
    bool alsoWarm = false;                               ///< For Profile::Load.
    TrainingJob job = knownJob("resnet50", "h100").job;  ///< For Profile::Train.
    std::optional<Bytes> checkpoint;                     ///< For Profile::Checkpoint; the smallest model's if empty.

    bool writesNothing() const { return readOnly || profile == Profile::Load; }
    Bytes checkpointSize() const { return checkpoint.value_or(languageModels().front().checkpoint); }
};

struct Step {
    Workload workload;
    Purpose purpose = Purpose::General;
    std::optional<Seconds> timeLimit;  ///< For each pass.
    int passes = 1;
    std::optional<Seconds> steadyAfter;  ///< From then on it may end early.
    std::optional<std::int64_t> enoughRequests;
    std::optional<Workload> background;
    bool fresh = false;     ///< Writes where nothing was written before, and so also fills the scratch file.
    double writeShare = 1;  ///< The most that it may take of the write limit.

    bool writes() const { return workload.writes() || background; }
};

struct Plan {
    std::vector<Step> steps;
    Bytes writeLimit;
    double fillShare = 1;  ///< The most that filling the scratch file may take of the write limit.

    Bytes largestBlock() const;
    bool needsFilledFile() const;
};

/// Throws a usage Failure for parameters that are absurd or contradict each other. Allocates nothing large.
/// `room` is the free space that a test may use, where it is known.
Plan planFor(const TestRequest& request, std::optional<Bytes> room = {});

Bytes defaultWriteLimit(const TestRequest& request, std::optional<Bytes> room);

/// The scratch file that reads are given, where the write limit allows.
inline constexpr Bytes usualFile = 2_GiB;

/// The longest that filling the scratch file is given at first. Only a hard disk or a stated size takes much longer.
inline constexpr Seconds fillTime = 15s;

/// How long a plan takes on a fast and on a slow drive. Empty when only the drive's speed can tell.
std::optional<std::pair<Seconds, Seconds>> expectedTime(const Plan& plan);

/// Throws a usage Failure for a length that no test can have.
void checkDuration(Seconds duration);

}  // namespace caudal
