#include "core/library/workloads.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"

namespace caudal {

const std::vector<KnownJob>& knownJobs() {
    static const std::vector<KnownJob> jobs = [] {
        const JsonValue json = resourceJson("workloads");
        QHash<QString, Watts> power;
        for (const JsonValue& entry : json["accelerators"].items())
            power[entry["id"].text()] = entry["watts"].require<Watts>();
        std::vector<KnownJob> loaded;
        for (const JsonValue& entry : json["training"].items()) {
            const TrainingJob job{entry["workload"].text(),
                                  entry["accelerator"].text(),
                                  entry["sample_bytes"].require<Bytes>(),
                                  entry["samples_per_file"].require<int>(),
                                  entry["batch"].require<int>(),
                                  entry["step_s"].require<Seconds>(),
                                  entry["threshold"].require<double>()};
            loaded.push_back({job, job.fileSize() * entry["files"].require<std::int64_t>(), power[job.accelerator],
                              entry["source"].text()});
        }
        return loaded;
    }();
    return jobs;
}

const KnownJob& knownJob(const QString& workload, const QString& accelerator) {
    QStringList pairs;
    for (const KnownJob& known : knownJobs()) {
        if (known.job.workload == workload.trimmed().toLower() &&
            known.job.accelerator == accelerator.trimmed().toLower())
            return known;
        pairs << known.job.workload + '/' + known.job.accelerator;
    }
    throw Failure::usage(Text::tr("There are no figures for %1 on %2. Give your own sample size and samples per "
                                  "second, or choose one of these: %3.")
                             .arg(workload, accelerator, pairs.join(", ")));
}

TrainingJob ownJob(Bytes sample, double samplesPerSecond) {
    constexpr double slowest = 0.01;
    constexpr double fastest = 5e6;
    if (sample < 1_B || sample > 100_GB || samplesPerSecond < slowest || samplesPerSecond > fastest) {
        throw Failure::usage(Text::tr("A sample can be up to %1, at %2 to %3 samples per second.")
                                 .arg(formatSize(100_GB), formatNumber(slowest), formatNumber(fastest)));
    }
    const int batch = std::max(qRound(samplesPerSecond / 5), 1);
    return {{}, {}, sample, 1, batch, 1s * (batch / samplesPerSecond)};
}

const std::vector<LanguageModel>& languageModels() {
    static const std::vector<LanguageModel> models = [] {
        std::vector<LanguageModel> loaded;
        for (const JsonValue& entry : resourceJson("workloads")["models"].items()) {
            const auto size = [&entry](const char* key) {
                return entry[key].require<Bytes>() * entry["parameters"].require<std::int64_t>();
            };
            loaded.push_back({entry["id"].text(), entry["name"].text(), size("weight_bytes_per_parameter"),
                              size("checkpoint_bytes_per_parameter"), entry["source"].text()});
        }
        return loaded;
    }();
    return models;
}

Bytes parseSizeOrModel(const QString& text, Bytes LanguageModel::*part, const NumberStyle& style) {
    static const QRegularExpression separators(R"([\s\x{00A0}_-])");
    static const QRegularExpression billions(R"(\A\d{1,3}([.,]\d+)?b\z)");
    const auto bare = [](const QString& name) { return name.toLower().remove(separators); };
    QStringList names;
    for (const LanguageModel& model : languageModels()) {
        names << model.id.section('-', -1).toUpper();
        if (QStringList{bare(model.id), bare(model.name), bare(names.back())}.contains(bare(text))) return model.*part;
    }
    if (bare(text).contains(billions))
        throw Failure::usage(Text::tr("“%1” looks like a language model, and Caudal knows only these: %2. Give its "
                                      "size instead, such as 26GB.")
                                 .arg(text, names.join(", ")));
    return parseSize(text, style);
}

}  // namespace caudal
