#include "core/model/work_results_json.h"

#include "core/model/write_curve.h"

namespace caudal {

Json toJson(const TrainingJob& job) {
    return {{"workload", toJson(job.workload)},
            {"accelerator", toJson(job.accelerator)},
            {"count", job.count},
            {"sample_bytes", toJson(job.sample)},
            {"samples_per_file", job.samplesPerFile},
            {"batch", job.batch},
            {"step_seconds", toJson(job.step)},
            {"threshold", job.threshold}};
}

Json trainingJson(const Training& training, Pattern pattern) {
    Json json = toJson(training.job);
    json["pattern"] = toJson(pattern);
    json["demand_bytes_per_second"] = toJson(training.job.demand());
    json["supply_bytes_per_second"] = toJson(training.supply);
    json["accelerators_fed"] = training.supply ? Json(training.job.acceleratorsFed(*training.supply)) : Json();
    json["step_start_seconds"] = toJsonArray(training.stepStarts);
    return json;
}

Json filesJson(const LoadedFiles& files, std::optional<Seconds> time) {
    Json sizes = Json::array();
    for (std::size_t i = 0; i < files.sizes.size(); ++i) {
        sizes.push_back({{"under_bytes", i + 1 < files.sizes.size() ? toJson(LoadedFiles::limitOf(i)) : Json()},
                         {"files", files.sizes.at(i).files},
                         {"bytes", toJson(files.sizes.at(i).bytes)}});
    }
    Json whole;
    if (files.wholeFolder)
        whole = {{"files", files.wholeFolder->files},
                 {"bytes", toJson(files.wholeFolder->bytes)},
                 {"seconds", toJson(files.wholeFolder->time)}};
    return {{"read", files.read},
            {"per_second", time > 1ns ? Json(static_cast<double>(files.read) / time->count()) : Json()},
            {"unreadable", files.unreadable},
            {"skipped", files.skipped},
            {"walk_seconds", toJson(files.walkTime)},
            {"estimate", whole},
            {"predicted_seconds", toJson(files.predicted)},
            {"predicted_low_seconds", toJson(files.predictedLow)},
            {"predicted_high_seconds", toJson(files.predictedHigh)},
            {"predicted_at_least", files.predictedAtLeast},
            {"predicted_from_short_seeks", files.predictedFromShortSeeks},
            {"predicted_warnings", toJsonArray(files.predictedWarnings)},
            {"sparse_or_compressed", files.sparseOrCompressed},
            {"sizes", sizes}};
}

Json checkpointJson(const TestResult& test) {
    if (!test.checkpoint) return {};
    const std::optional<CheckpointTime> time = checkpointTimeOf(test);
    const std::optional<Range<Seconds>>& whole = test.checkpointEstimate;
    const Json measured = time ? toJson(time->time) : Json();
    return {{"bytes", toJson(test.checkpoint)},
            {"seconds", whole ? toJson(whole->likely) : measured},
            {"low_seconds", whole ? toJson(whole->low) : Json()},
            {"high_seconds", whole ? toJson(whole->high) : Json()},
            {"basis", time ? toJson(time->extrapolated ? Basis::Estimated : Basis::Measured) : Json()},
            {"at_least", !whole && time && time->atLeast}};
}

Json toJson(const Playback& playback) {
    Json trials = Json::array();
    for (const PlaybackTrial& trial : playback.trials)
        trials.push_back({{"streams", trial.streams}, {"frames", trial.frames}, {"late_frames", trial.lateFrames}});
    return {{"streams", playback.streams()},
            {"format", toJson(playback.format)},
            {"resolution", toJson(playback.resolution)},
            {"fps", playback.pace.framesPerSecond},
            {"frame_bytes", toJson(playback.pace.frame)},
            {"stream_bytes_per_second", toJson(playback.pace.streamRate())},
            {"trials", trials}};
}

Json toJson(const TreePhase& phase) { return {{"files", phase.files}, {"served_by_cache", phase.servedByCache}}; }

Playback readPlayback(const JsonValue& json) {
    Playback playback{json["format"].text(),
                      json["resolution"].text(),
                      {json["frame_bytes"].require<Bytes>(), json["fps"].require<int>()}};
    if (playback.pace.frame == 0_B || playback.pace.frame > 10_GB) json["frame_bytes"].reject();
    if (playback.pace.framesPerSecond == 0) json["fps"].reject();
    for (const JsonValue& trial : json["trials"].items())
        playback.trials.push_back({trial["streams"].require<int>(), trial["frames"].require<std::int64_t>(),
                                   trial["late_frames"].require<std::int64_t>()});
    return playback;
}

TreePhase readTreePhase(const JsonValue& json) {
    return {json["files"].require<std::int64_t>(), json["served_by_cache"].flag()};
}

TrainingJob readJob(const JsonValue& json) {
    const auto within = [&json]<class T>(const char* key, T least, T most) {
        const T value = json[key].template require<T>();
        if (value < least || value > most) json[key].reject();
        return value;
    };
    return {json["workload"].text(),
            json["accelerator"].text(),
            within("sample_bytes", 1_B, 100_GB),
            within("samples_per_file", 1, 1'000'000),
            within("batch", 1, 1'000'000),
            within("step_seconds", Seconds(1us), Seconds(1h)),
            within("threshold", 0.01, 1.0),
            within("count", 1, 100'000)};
}

Training readTraining(const JsonValue& test) {
    const JsonValue json = test["training"];
    Training training{
        readJob(json), test["utilisation"].require<double>(), json["supply_bytes_per_second"].get<Rate>(), {}};
    // Earlier releases could write a rounding error above 1.
    if (training.utilisation > 1 + 1e-9) test["utilisation"].reject();
    training.utilisation = std::min(training.utilisation, 1.0);
    for (const JsonValue& start : json["step_start_seconds"].items())
        training.stepStarts.push_back(start.require<Seconds>());
    return training;
}

LoadedFiles readLoadedFiles(const JsonValue& json) {
    LoadedFiles files;
    const std::vector<JsonValue> sizes = json["sizes"].items();
    if (sizes.size() != files.sizes.size()) json["sizes"].reject();
    std::ranges::transform(sizes, files.sizes.begin(), [](const JsonValue& size) {
        return LoadedFiles::Tally{size["files"].require<std::int64_t>(), size["bytes"].require<Bytes>()};
    });
    files.read = json["read"].require<std::int64_t>();
    files.unreadable = json["unreadable"].require<std::int64_t>();
    files.skipped = json["skipped"].require<std::int64_t>();
    files.walkTime = json["walk_seconds"].require<Seconds>();
    if (const JsonValue whole = json["estimate"]; whole.present())
        files.wholeFolder = {whole["files"].require<std::int64_t>(), whole["bytes"].require<Bytes>(),
                             whole["seconds"].require<Seconds>()};
    files.predicted = json["predicted_seconds"].get<Seconds>();
    files.predictedLow = json["predicted_low_seconds"].get<Seconds>();
    files.predictedHigh = json["predicted_high_seconds"].get<Seconds>();
    files.predictedAtLeast = json["predicted_at_least"].flag();
    files.predictedFromShortSeeks = json["predicted_from_short_seeks"].flag();
    for (const JsonValue& mark : json["predicted_warnings"].items())
        files.predictedWarnings.insert(mark.anyCode<Warning>());
    files.sparseOrCompressed = json["sparse_or_compressed"].flag();
    return files;
}

}  // namespace caudal
