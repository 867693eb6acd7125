#pragma once

#include "core/engine/pass.h"
#include "core/results/terms.h"

namespace caudal {

/// Accelerators that train on one kind of data.
struct TrainingJob {
    QString workload;  ///< Empty for the user's own GPU.
    QString accelerator;
    Bytes sample = 110_B * 1000;
    int samplesPerFile = 1;
    int batch = 1;
    Seconds step = 1s;       ///< To compute one batch.
    double threshold = 0.9;  ///< The utilisation at which an accelerator counts as fed.
    int count = 1;

    bool operator==(const TrainingJob&) const = default;

    double samplesPerSecond() const { return batch / step.count(); }
    Rate demandOfOne() const { return sample / 1s * samplesPerSecond(); }
    Rate demand() const { return demandOfOne() * count; }
    Bytes fileSize() const { return sample.scaled(samplesPerFile); }
    /// How many a supply keeps at the threshold or above.
    int acceleratorsFed(Rate supply) const;

    /// The requests that stand for its files.
    Workload reads() const;
    /// Of the bytes in such a request, which is padded to whole blocks.
    double usefulShare() const;
    TrainingPace pace() const;
    /// Throws a usage Failure for figures that are absurd.
    void check() const;
};

/// A workload of MLPerf Storage on one accelerator.
struct KnownJob {
    TrainingJob job;
    Bytes dataset;
    Watts power;
    QString source;
};

const std::vector<KnownJob>& knownJobs();
/// Throws a usage Failure that names the pair, and those that there are.
const KnownJob& knownJob(const QString& workload, const QString& accelerator);
/// One sample a file, in steps of about a fifth of a second.
TrainingJob ownJob(Bytes sample, double samplesPerSecond);

struct LanguageModel {
    QString id;
    QString name;
    Bytes weights;
    Bytes checkpoint;  ///< With the optimiser's state.
    QString source;
};

/// The smallest first.
const std::vector<LanguageModel>& languageModels();
/// By its id, `llama3-8b`, or the end of it, `8B`; otherwise null.
const LanguageModel* languageModel(const QString& name);

/// What the dataset test generates.
struct DatasetShape {
    Purpose purpose;
    Bytes fileSize;
    std::int64_t mostFiles;
    double shareOfLimit;
};

inline constexpr std::array<DatasetShape, 3> datasetShapes{{{Purpose::Shards, 128_MB, 12, 0.45},
                                                            {Purpose::Samples, 3_MB, 300, 0.35},
                                                            {Purpose::Images, 110_B * 1000, 3000, 0.15}}};

inline DatasetShape shapeOf(Purpose purpose) {
    return *std::ranges::find(datasetShapes, purpose, &DatasetShape::purpose);
}

}  // namespace caudal
