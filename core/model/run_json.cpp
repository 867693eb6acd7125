#include "core/model/run_json.h"

#include <cstring>

#include "core/model/drive_json.h"
#include "core/model/health_json.h"
#include "core/model/work_results_json.h"

namespace caudal {
namespace {

Json latencyJson(const Latency& latency) {
    Json json = {{"mean", toJson(latency.mean)}};
    for (const Percentile& percentile : percentiles) json[percentile.key] = toJson(latency.at(percentile.share));
    json["max"] = toJson(latency.max);
    return json;
}

// In columns: a third of the size of a list of objects.
Json seriesJson(const std::vector<Sample>& series) {
    if (series.empty()) return {};
    Json json = {{"seconds", Json::array()}, {"bytes", Json::array()}, {"celsius", nullptr}};
    const bool sensed =
        std::ranges::any_of(series, [](const Sample& sample) { return sample.temperature.has_value(); });
    for (const Sample& sample : series) {
        json["seconds"].push_back(toJson(sample.time));
        json["bytes"].push_back(toJson(sample.bytes));
        if (sensed) json["celsius"].push_back(toJson(sample.temperature));
    }
    return json;
}

const char* patternCode(const TestResult& test) {
    if (loadsFiles(test.purpose)) return codeOf(Purpose::Load);
    // A training step that failed has no `training` to hold its pattern.
    return (test.purpose == Purpose::Train && test.training) || test.purpose == Purpose::Checkpoint
               ? codeOf(test.purpose)
               : codeOf(test.workload.pattern);
}

Pattern readPattern(const JsonValue& test) {
    const std::optional<Purpose> job = fromCode<Purpose>(test["pattern"].text());
    if (job == Purpose::Checkpoint) return Pattern::SeqWrite;
    if (job == Purpose::Load) return Pattern::SeqRead;
    // Earlier releases wrote a failed training step with no pattern at all.
    if (job == Purpose::Train && !test["training"].present()) return Pattern::RandRead;
    return (job == Purpose::Train ? test["training"] : test)["pattern"].require<Pattern>();
}

Json testJson(const TestResult& test) {
    Json mix;
    if (test.workload.mixed()) {
        mix = {{"read_share", test.workload.mixReadShare},
               {"read_bytes_per_second", toJson(test.mixReadRate)},
               {"write_bytes_per_second", toJson(test.mixWriteRate)}};
    }
    Json cliffs = Json::array();
    for (const Cliff& cliff : test.cliffs) {
        cliffs.push_back({{"at_bytes", toJson(cliff.at)},
                          {"before_bytes_per_second", toJson(cliff.before)},
                          {"after_bytes_per_second", toJson(cliff.after)},
                          {"cause", toJson(cliff.cause)}});
    }
    return {{"pattern", patternCode(test)},
            {"purpose", toJson(test.purpose)},
            {"block_bytes", toJson(test.workload.knownBlock())},
            {"queue_depth", toJson(test.workload.knownDepth())},
            {"mean_depth", toJson(test.meanDepth)},
            {"threads", toJson(test.workload.knownThreads())},
            {"engine", toJson(test.engine)},
            {"span_bytes", toJson(test.span)},
            {"bytes", toJson(test.bytes)},
            {"seconds", toJson(test.time)},
            {"flush_seconds", toJson(test.flushTime)},
            {"ended_by", toJson(test.endedBy)},
            {"passes", toJson(test.passes)},
            {"bytes_per_second", toJson(test.rate)},
            {"best_bytes_per_second", toJson(test.bestRate)},
            {"iops", toJson(test.iops)},
            {"statistic", toJson(test.statistic)},
            {"spread", toJson(test.spread)},
            {"cpu_seconds", toJson(test.cpuTime)},
            {"latency_ns", latencyJson(test.latency)},
            {"latency_samples", toJson(test.latency.samples)},
            {"warnings", toJsonArray(test.warnings)},
            {"limited_by_one_core", test.limitedByOneCore},
            {"mix", mix},
            {"background_bytes_per_second", toJson(test.backgroundRate)},
            {"cliffs", cliffs},
            {"utilisation", test.training ? Json(test.training->utilisation) : Json()},
            {"training", test.training ? trainingJson(*test.training, test.workload.pattern) : Json()},
            {"files", test.files ? filesJson(*test.files, test.time) : Json()},
            {"checkpoint", checkpointJson(test)},
            {"playback", test.playback ? toJson(*test.playback) : Json()},
            {"source_tree", test.tree ? toJson(*test.tree) : Json()},
            {"series", seriesJson(test.series)}};
}

Json volumeJson(const TestedVolume& volume) {
    return {{"mount_point", toJson(volume.mountPoint)}, {"filesystem", toJson(volume.filesystem)},
            {"options", toJsonArray(volume.options)},   {"kind", toJson(volume.kind)},
            {"stack", toJsonArray(volume.stack)},       {"fill_level", toJson(volume.fillLevel)}};
}

Json originJson(const Origin& origin) {
    return {
        {"tool", toJson(origin.tool)}, {"version", toJson(origin.version)}, {"caveats", toJsonArray(origin.caveats)}};
}

Json ratingsJson(const Ratings& ratings) {
    return {{"endurance_bytes", toJson(ratings.endurance)},
            {"dwpd", toJson(ratings.writesPerDay)},
            {"warranty_years", toJson(ratings.warrantyYears)},
            {"cache_bytes", toJson(ratings.cache)},
            {"after_cache_bytes_per_second", toJson(ratings.afterCache)},
            {"power_loss_protection", toJson(ratings.powerLossProtection)},
            {"watts", toJson(ratings.power)},
            {"cells", toJson(ratings.cells)},
            {"source", toJson(ratings.source)},
            {"year", toJson(ratings.year)},
            {"dram", toJson(ratings.dram)}};
}

Origin readOrigin(const JsonValue& json) {
    Origin origin{json["tool"].text(), json["version"].text(), {}};
    for (const JsonValue& caveat : json["caveats"].items()) origin.caveats.insert(caveat.anyCode<Caveat>());
    return origin;
}

Ratings readRatings(const JsonValue& json) {
    return {json["endurance_bytes"].get<Bytes>(),
            json["dwpd"].get<double>(),
            json["warranty_years"].get<double>(),
            json["cache_bytes"].get<Bytes>(),
            json["after_cache_bytes_per_second"].get<Rate>(),
            json["power_loss_protection"].get<bool>(),
            json["watts"].get<Watts>(),
            json["cells"].text(),
            json["source"].text(),
            json["year"].get<int>(),
            json["dram"].get<bool>()};
}

std::vector<Sample> readSeries(const JsonValue& json) {
    const std::vector<JsonValue> times = json["seconds"].items();
    const std::vector<JsonValue> bytes = json["bytes"].items();
    const std::vector<JsonValue> temperatures = json["celsius"].items();
    if (bytes.size() != times.size() || (!temperatures.empty() && temperatures.size() != times.size())) json.reject();

    std::vector<Sample> series;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const Sample sample{times[i].require<Seconds>(), bytes[i].require<Bytes>(),
                            temperatures.empty() ? std::nullopt : temperatures[i].get<Celsius>()};
        if (i > 0 && (sample.time <= series.back().time || sample.bytes < series.back().bytes)) json.reject();
        series.push_back(sample);
    }
    return series;
}

Latency readLatency(const JsonValue& test) {
    const JsonValue json = test["latency_ns"];
    Latency latency{
        json["mean"].get<Nanos>(), json["max"].get<Nanos>(), test["latency_samples"].get<std::int64_t>(), {}};
    for (std::size_t i = 0; i < percentiles.size(); ++i)
        latency.atPercentile.at(i) = json[percentiles.at(i).key].get<Nanos>();
    return latency;
}

TestResult readTest(const JsonValue& json) {
    TestResult test;
    test.workload = {readPattern(json), json["block_bytes"].get<Bytes>().value_or(0_B),
                     json["queue_depth"].get<int>().value_or(0), json["threads"].get<int>().value_or(0),
                     json["mix"]["read_share"].get<double>().value_or(Workload().mixReadShare)};
    if (json["block_bytes"].present() && test.workload.block == 0_B) json["block_bytes"].reject();
    test.purpose = json["purpose"].anyCode(Purpose::General);
    test.engine = json["engine"].text();
    test.meanDepth = json["mean_depth"].get<double>();
    test.span = json["span_bytes"].get<Bytes>();
    test.bytes = json["bytes"].get<Bytes>();
    test.time = json["seconds"].get<Seconds>();
    test.flushTime = json["flush_seconds"].get<Seconds>();
    test.cpuTime = json["cpu_seconds"].get<Seconds>();
    if (json["ended_by"].present()) test.endedBy = json["ended_by"].anyCode<EndedBy>();
    test.passes = json["passes"].get<int>();
    test.statistic = json["statistic"].anyCode(Statistic::Mean);
    test.rate = json["bytes_per_second"].get<Rate>();
    if (test.rate && *test.rate < slowestRate) json["bytes_per_second"].reject();
    test.bestRate = json["best_bytes_per_second"].get<Rate>();
    test.iops = json["iops"].get<double>();
    test.spread = json["spread"].get<double>();
    test.mixReadRate = json["mix"]["read_bytes_per_second"].get<Rate>();
    test.mixWriteRate = json["mix"]["write_bytes_per_second"].get<Rate>();
    test.backgroundRate = json["background_bytes_per_second"].get<Rate>();
    test.latency = readLatency(json);
    for (const JsonValue& warning : json["warnings"].items()) test.warnings.push_back(warning.anyCode<Warning>());
    test.limitedByOneCore = json["limited_by_one_core"].flag();
    for (const JsonValue& cliff : json["cliffs"].items()) {
        test.cliffs.push_back({cliff["at_bytes"].require<Bytes>(), cliff["before_bytes_per_second"].require<Rate>(),
                               cliff["after_bytes_per_second"].require<Rate>(),
                               cliff["cause"].anyCode(DropCause::Unknown)});
    }
    test.series = readSeries(json["series"]);
    if (json["training"].present()) test.training = readTraining(json);
    if (json["files"].present()) test.files = readLoadedFiles(json["files"]);
    if (json["playback"].present()) test.playback = readPlayback(json["playback"]);
    if (json["source_tree"].present()) test.tree = readTreePhase(json["source_tree"]);
    const JsonValue checkpoint = json["checkpoint"];
    test.checkpoint = checkpoint["bytes"].get<Bytes>();
    if (const std::optional<Seconds> low = checkpoint["low_seconds"].get<Seconds>())
        test.checkpointEstimate = {*low, checkpoint["seconds"].require<Seconds>(),
                                   checkpoint["high_seconds"].require<Seconds>()};
    return test;
}

TestedVolume readVolume(const JsonValue& json) {
    return {json["mount_point"].text(), json["filesystem"].text(),
            json["options"].texts(),    json["kind"].anyCode(VolumeKind::Other),
            readStack(json["stack"]),   json["fill_level"].get<double>()};
}

}  // namespace

Json toJson(const Run& run) {
    Json error;
    if (run.fault) {
        // In English whatever the language, like everything else in the file.
        const char* cause = run.faultErrno == 0 ? nullptr : strerrordesc_np(run.faultErrno);
        error = {{"code", toJson(run.fault)},
                 {"errno", run.faultErrno == 0 ? Json() : Json(run.faultErrno)},
                 {"message", cause != nullptr ? cause : codeOf(*run.fault)}};
    }
    Json tests = Json::array();
    for (const TestResult& test : run.tests) tests.push_back(testJson(test));
    return {{"format", runFormatName},
            {"version", runFormatVersion},
            {"id", toJson(run.id)},
            {"label", toJson(run.label)},
            {"basis", toJson(run.basis)},
            {"date", toJson(run.date)},
            {"program_version", toJson(run.programVersion)},
            {"kernel", toJson(run.kernel)},
            {"profile", toJson(run.profile)},
            {"read_only", run.readOnly},
            {"volume", run.volume ? volumeJson(*run.volume) : Json()},
            {"drives", toJsonArray(run.drives)},
            {"conditions", toJson(run.conditions)},
            {"outcome", toJson(run.outcome)},
            {"error", error},
            {"seconds", toJson(run.time)},
            {"write_limit_bytes", toJson(run.writeLimit)},
            {"bytes_written", toJson(run.bytesWritten)},
            {"notes", toJson(run.notes)},
            {"group", toJson(run.group)},
            {"origin", run.origin ? originJson(*run.origin) : Json()},
            {"ratings", run.ratings ? ratingsJson(*run.ratings) : Json()},
            {"datasheet", toJson(run.datasheet)},
            {"integrity", run.integrity ? toJson(*run.integrity) : Json()},
            {"tests", tests}};
}

Run readRun(const JsonValue& json) {
    Run run;
    run.id = json["id"].text();
    if (run.id.isEmpty()) json["id"].reject();
    run.label = json["label"].text();
    run.basis = json["basis"].require<Basis>();
    run.date = json["date"].date();
    run.programVersion = json["program_version"].text();
    run.kernel = json["kernel"].text();
    run.profile = json["profile"].text().trimmed().toLower();
    run.readOnly = json["read_only"].flag();
    if (json["volume"].present()) run.volume = readVolume(json["volume"]);
    for (const JsonValue& drive : json["drives"].items()) run.drives.push_back(readDrive(drive));
    run.conditions = readConditions(json["conditions"]);
    run.outcome = json["outcome"].require<Outcome>();
    if (json["error"]["code"].present()) run.fault = json["error"]["code"].anyCode<Fault>();
    run.faultErrno = json["error"]["errno"].get<int>().value_or(0);
    run.time = json["seconds"].get<Seconds>();
    run.writeLimit = json["write_limit_bytes"].get<Bytes>();
    run.bytesWritten = json["bytes_written"].get<Bytes>();
    run.notes = json["notes"].text();
    run.group = json["group"].text();
    if (json["origin"].present()) run.origin = readOrigin(json["origin"]);
    if (json["ratings"].present()) run.ratings = readRatings(json["ratings"]);
    run.datasheet = json["datasheet"].text();
    if (json["integrity"].present()) run.integrity = readIntegrity(json["integrity"]);
    if (!json["tests"].present()) json["tests"].reject();
    for (const JsonValue& test : json["tests"].items()) run.tests.push_back(readTest(test));
    // Before 0.3, this was said of the whole run.
    if (run.origin && run.origin->caveats.erase(fromAnyCode<Caveat>(codeOf(Warning::SlowSource))) > 0) {
        for (TestResult& test : run.tests) {
            if (test.workload.writes()) test.warnings.push_back(Warning::SlowSource);
        }
    }
    return run;
}

}  // namespace caudal
