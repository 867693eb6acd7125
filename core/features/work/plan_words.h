#pragma once

#include "core/features/work/tiers.h"
#include "core/features/work/work_plan.h"
#include "core/presentation/finding.h"
#include "core/profiles/answers.h"

namespace caudal {

/// "49%", or "20% to 60%".
QString utilisationText(const TrainingEstimate& training);
/// How long a drive lasts, in days or years.
QString lifeText(Seconds life);

/// The headline figures of the plan's first drive.
std::vector<Answer> planAnswers(const WorkPlan& plan);
/// Whether each drive feeds the GPUs, when a costlier one pays for itself, and what endangers the checkpoints.
std::vector<Finding> planFindings(const WorkPlan& plan);

}  // namespace caudal
