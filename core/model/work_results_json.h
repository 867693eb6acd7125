#pragma once

#include "core/base/json.h"
#include "core/model/run.h"
#include "core/model/work_results.h"

namespace caudal {

Json toJson(const TrainingJob& job);
Json trainingJson(const Training& training, Pattern pattern);
Json filesJson(const LoadedFiles& files, std::optional<Seconds> time);
/// A checkpoint's size and time; null for any other test.
Json checkpointJson(const TestResult& test);

// Each throws ReadProblem.
Json toJson(const Playback& playback);
Json toJson(const TreePhase& phase);
Playback readPlayback(const JsonValue& json);
TreePhase readTreePhase(const JsonValue& json);
TrainingJob readJob(const JsonValue& json);
Training readTraining(const JsonValue& test);
LoadedFiles readLoadedFiles(const JsonValue& json);

}  // namespace caudal
