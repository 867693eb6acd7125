#include "core/model/recording_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/model/drive_json.h"
#include "core/model/run_file.h"

namespace caudal {
namespace {

constexpr int recordingFormatVersion = 1;

Json sampleJson(const Recording& recording, const MonitorSample& sample) {
    Json drives = Json::array();
    for (std::size_t i = 0; i < recording.drives.size(); ++i)
        drives.push_back({{"name", toJson(recording.drives[i].name)},
                          {"read_bytes_per_second", toJson(sample.drives[i].read)},
                          {"write_bytes_per_second", toJson(sample.drives[i].write)}});
    Json gpus = Json::array();
    for (qsizetype i = 0; i < recording.gpus.size(); ++i)
        gpus.push_back({{"name", toJson(recording.gpus[i])}, {"utilisation", toJson(sample.gpus.begin()[i])}});
    return {{"seconds", toJson(sample.time)},
            {"drives", drives},
            {"io_wait", toJson(sample.ioWait)},
            {"io_pressure", toJson(sample.pressure)},
            {"gpus", gpus}};
}

Json sliceJson(const JobSlice& slice) {
    Json drives = Json::array();
    for (const DriveLoad& load : slice.drives) {
        drives.push_back(load == DriveLoad() ? Json()
                                             : Json{{"read_bytes", toJson(load.read)},
                                                    {"written_bytes", toJson(load.written)},
                                                    {"reads", load.reads},
                                                    {"writes", load.writes},
                                                    {"flushes", load.flushes},
                                                    {"busy_seconds", toJson(load.busy)},
                                                    {"queued_seconds", toJson(load.queued)},
                                                    {"flush_seconds", toJson(load.flushing)}});
    }
    return {{"seconds", toJson(slice.length)},
            {"cpu_seconds", toJson(slice.cpu)},
            {"computing_seconds", toJson(slice.computing)},
            {"stalled_seconds", toJson(slice.stalled)},
            {"blocked_seconds", toJson(slice.blocked)},
            {"working_seconds", toJson(slice.threads.working)},
            {"timed_seconds", toJson(slice.threads.timed)},
            {"unclear_seconds", toJson(slice.threads.unclear)},
            {"paused_seconds", toJson(slice.threads.paused)},
            {"idle_seconds", toJson(slice.threads.idle)},
            {"drives", drives}};
}

Json activityJson(const JobActivity& job) {
    Json json{{"processors", job.processors}, {"exit_status", toJson(job.exitStatus)},
              {"traffic", nullptr},           {"seconds_in_ram", toJson(job.timeInRam)},
              {"slices", Json::array()},      {"volumes", Json::array()},
              {"periods", Json::array()}};
    if (job.traffic)
        json["traffic"] = {{"requested_bytes", toJson(job.traffic->requested)},
                           {"read_bytes", toJson(job.traffic->read)},
                           {"written_bytes", toJson(job.traffic->written)},
                           {"generated", job.traffic->generated}};
    for (const JobSlice& slice : job.slices) json["slices"].push_back(sliceJson(slice));
    for (const JobVolume& volume : job.volumes)
        json["volumes"].push_back({{"drives", volume.drives},
                                   {"waited_seconds", toJson(volume.waited)},
                                   {"takes_flushes", volume.takesFlushes},
                                   {"copies", volume.copies}});
    for (const JobPeriod& period : job.periods) {
        Json& parts = json["periods"].emplace_back(Json::array());
        for (const auto& [index, length] : period) parts.push_back({{"slice", index}, {"seconds", toJson(length)}});
    }
    return json;
}

/// A list with one entry for each drive or GPU.
std::vector<JsonValue> itemsForEach(const JsonValue& list, std::size_t count) {
    std::vector<JsonValue> items = list.items();
    if (items.size() != count) list.reject();
    return items;
}

JobSlice readSlice(const JsonValue& json, std::size_t drives) {
    const auto time = [&json](const char* key) { return json[key].require<Seconds>(); };
    JobSlice slice{time("seconds"), time("cpu_seconds"), time("computing_seconds"), time("stalled_seconds"),
                   time("blocked_seconds")};
    const auto seen = [&json](const char* key) { return json[key].get<Seconds>().value_or(0s); };
    slice.threads = {seen("working_seconds"), seen("timed_seconds"), seen("unclear_seconds"), seen("paused_seconds"),
                     seen("idle_seconds")};
    if (slice.length <= 0s || slice.length > 100'000h) json["seconds"].reject();
    for (const JsonValue& load : itemsForEach(json["drives"], drives)) {
        slice.drives.push_back(
            !load.present()
                ? DriveLoad()
                : DriveLoad{load["read_bytes"].require<Bytes>(), load["written_bytes"].require<Bytes>(),
                            load["reads"].require<double>(), load["writes"].require<double>(),
                            load["flushes"].require<double>(), load["busy_seconds"].require<Seconds>(),
                            load["queued_seconds"].require<Seconds>(), load["flush_seconds"].require<Seconds>()});
    }
    return slice;
}

std::size_t indexBelow(const JsonValue& json, std::size_t count) {
    const auto index = static_cast<std::size_t>(json.require<int>());
    if (index >= count) json.reject();
    return index;
}

JobActivity readActivity(const JsonValue& json, std::size_t drives) {
    JobActivity job{{}, std::max(json["processors"].require<int>(), 1), json["exit_status"].get<int>()};
    if (const JsonValue traffic = json["traffic"]; traffic.present())
        job.traffic = {traffic["requested_bytes"].require<Bytes>(), traffic["read_bytes"].require<Bytes>(),
                       traffic["written_bytes"].require<Bytes>(), traffic["generated"].flag()};
    double bytes = 0;
    for (const JsonValue& slice : json["slices"].items()) {
        job.slices.push_back(readSlice(slice, drives));
        for (const DriveLoad& load : job.slices.back().drives) bytes += load.moved().real() + load.flushes * 1e6;
    }
    if (bytes > 1e18) json["slices"].reject();
    job.timeInRam = json["seconds_in_ram"].get<Seconds>();
    for (const JsonValue& entry : json["volumes"].items()) {
        JobVolume volume{{}, entry["waited_seconds"].require<Seconds>(), entry["takes_flushes"].flag()};
        volume.copies = std::max(entry["copies"].get<double>().value_or(1), 1.0);
        for (const JsonValue& drive : entry["drives"].items()) volume.drives.push_back(indexBelow(drive, drives));
        if (volume.drives.size() > drives) entry["drives"].reject();
        job.volumes.push_back(volume);
    }
    for (const JsonValue& parts : json["periods"].items()) {
        JobPeriod& period = job.periods.emplace_back();
        for (const JsonValue& part : parts.items())
            period[indexBelow(part["slice"], job.slices.size())] = part["seconds"].require<Seconds>();
    }
    return job;
}

Recording readRecording(const JsonValue& json) {
    Recording recording{.gpuDirectStorage = json["gpudirect_storage"].flag(),
                        .id = json["id"].text(),
                        .label = json["label"].text(),
                        .date = json["date"].date()};
    if (recording.id.isEmpty()) json["id"].reject();
    for (const JsonValue& drive : json["drive_details"].items()) recording.drives.push_back(readDrive(drive));
    for (const JsonValue& gpu : json["gpus"].items()) recording.gpus << gpu["name"].text();
    for (const JsonValue& entry : json["samples"].items()) {
        const auto time = entry["seconds"].require<Seconds>();
        MonitorSample sample{time,
                             time - (recording.samples.empty() ? 0s : recording.samples.back().time),
                             {},
                             entry["io_wait"].get<double>(),
                             entry["io_pressure"].get<double>()};
        if (sample.length <= 0s) entry["seconds"].reject();
        for (const JsonValue& drive : itemsForEach(entry["drives"], recording.drives.size()))
            sample.drives.push_back(
                {drive["read_bytes_per_second"].require<Rate>(), drive["write_bytes_per_second"].require<Rate>()});
        for (const JsonValue& gpu : itemsForEach(entry["gpus"], static_cast<std::size_t>(recording.gpus.size())))
            sample.gpus.push_back(gpu["utilisation"].get<double>());
        recording.samples.push_back(sample);
    }
    recording.job = readActivity(json["activity"], recording.drives.size());
    return recording;
}

}  // namespace

Json toJson(const Recording& recording) {
    Json json{{"format", recordingFormatName},
              {"version", recordingFormatVersion},
              {"id", toJson(recording.id)},
              {"label", toJson(recording.label)},
              {"date", toJson(recording.date)}};
    json.update(sampleJson(recording, recording.mean()));
    json["gpudirect_storage"] = recording.gpuDirectStorage;
    json["drive_details"] = toJsonArray(recording.drives);
    json["activity"] = activityJson(recording.job);
    json["samples"] = Json::array();
    for (const MonitorSample& sample : recording.samples) json["samples"].push_back(sampleJson(recording, sample));
    return json;
}

Recording parseRecording(const QString& text, const QString& name) {
    try {
        if (const qsizetype start = text.indexOf('{'); start >= 0) {
            const JsonValue json = JsonValue::parse(QStringView(text).sliced(start));
            if (json["format"].text().toLower() == recordingFormatName) {
                checkFormatVersion(json, recordingFormatVersion, name);
                return readRecording(json);
            }
        }
    } catch (const ReadProblem& problem) {
        throw damaged(name, problem);
    }
    throw Failure(ErrorCode::NotARun,
                  Text::tr("%1 is not the recording of a job. Choose a file that Caudal's monitor saved.").arg(name));
}

Recording readRecordingFile(const QString& path) { return parseRecording(readTextFile(path, largestRecording), path); }

}  // namespace caudal
