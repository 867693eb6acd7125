#pragma once

#include "core/base/json.h"
#include "core/results/run.h"

namespace caudal {

struct HostRun {
    Run run;
    QString host;  ///< Of a client/server report. It is for the user's eyes, and is never saved.
};

/// One run, or one for each server of a client/server report. Throws ReadProblem.
std::vector<HostRun> readFioReport(const JsonValue& report);

}  // namespace caudal
