#pragma once

#include "core/base/json.h"
#include "core/reference/workloads.h"
#include "core/results/job_results.h"
#include "core/results/run.h"

namespace caudal {

Json toJson(const TrainingJob& job);
Json trainingJson(const Training& training, Pattern pattern);
Json filesJson(const LoadedFiles& files, std::optional<Seconds> time);
/// Null for any other test.
Json checkpointJson(const TestResult& test);

// Each throws ReadProblem.
TrainingJob readJob(const JsonValue& json);
Training readTraining(const JsonValue& test);
LoadedFiles readLoadedFiles(const JsonValue& json);

}  // namespace caudal
