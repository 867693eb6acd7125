#pragma once

#include "core/planning/tiers.h"
#include "core/planning/work_plan.h"
#include "core/views/words/answers.h"
#include "core/views/words/findings.h"

namespace caudal {

/// "49%", or "at most 49%".
QString utilisationText(const Feeding& feeding);
/// How long a drive lasts, in days or years.
QString lifeText(Seconds life);
QString hazardText(Hazard hazard);

/// For the first drive.
std::vector<Answer> planAnswers(const WorkPlan& plan);
/// Whether each drive feeds the GPUs, when a dearer one pays for itself, and what endangers the checkpoints.
std::vector<Finding> planFindings(const WorkPlan& plan);

}  // namespace caudal
