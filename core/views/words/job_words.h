#pragma once

#include "core/analysis/predictions.h"
#include "core/views/words/answers.h"
#include "core/views/words/findings.h"

namespace caudal {

/// "unet3d on 2 × H100", or the user's own GPU by its samples.
QString jobText(const TrainingJob& job);
/// A time, with "at least" where it is only that.
QString boundText(const Bound& bound);

/// The answers of a load, a dataset test, a training or a checkpoint. Empty for any other run.
std::vector<Answer> jobAnswersOf(const Run& run, Bytes dataset);
void addJobFindings(const Run& run, std::vector<Finding>& findings);
/// Whether the drive keeps the emulated GPUs busy, in one sentence.
QString trainingVerdict(const Training& training);

}  // namespace caudal
