#pragma once

#include "core/analysis/metrics.h"
#include "core/model/run.h"
#include "core/model/write_time.h"

namespace caudal {

/// "Sequential read".
QString patternName(Pattern pattern);
/// One line on why such requests matter.
QString workloadMeaning(const Workload& workload);
/// The workload as other tools write it, the same in every language: "SEQ1M Q8T1". What is unknown is left out.
QString shorthand(const Workload& workload);

/// Why a test ended; empty for the usual reasons.
QString endingText(const TestResult& test);
QString basisText(Basis basis);
QString outcomeText(Outcome outcome);

/// The label, unless that is only the kernel's name for the drive.
QString runTitle(const Run& run);

/// "unet3d on 2 × H100", or the user's own GPU by its samples.
QString jobText(const TrainingJob& job);
/// "ProRes 422 HQ, HD, 30 fps".
QString playbackFormatText(const Playback& playback);

/// A time, with "at least" where it is only that, and with its marks.
QString timeEstimateText(const TimeEstimate& bound);

}  // namespace caudal
