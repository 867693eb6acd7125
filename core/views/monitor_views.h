#pragma once

#include "core/monitor/recording.h"
#include "core/views/chart.h"
#include "core/views/words/answers.h"
#include "core/views/words/findings.h"

namespace caudal {

Finding monitorVerdict(const Recording& recording);
QString gpuDirectText(const Recording& recording);
/// Each drive's mean speeds.
Table monitorDrivesTable(const Recording& recording);
/// The drives, the waits and the GPUs on one time axis.
Chart monitorChart(const Recording& recording);
std::vector<Answer> monitorAnswers(const Recording& recording, const Moment& moment);

}  // namespace caudal
