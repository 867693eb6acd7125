#include "core/presentation/test_words.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/library/reference.h"
#include "core/library/work_rates.h"
#include "core/presentation/drive_words.h"
#include "core/presentation/warning_words.h"

namespace caudal {

QString patternName(Pattern pattern) {
    switch (pattern) {
    case Pattern::SeqRead: return Text::tr("Sequential read");
    case Pattern::SeqWrite: return Text::tr("Sequential write");
    case Pattern::SeqMix: return Text::tr("Sequential mix");
    case Pattern::RandRead: return Text::tr("Random read");
    case Pattern::RandWrite: return Text::tr("Random write");
    case Pattern::RandMix: return Text::tr("Random mix");
    }
    return {};
}

QString workloadMeaning(const Workload& workload) {
    if (workload.mixed())
        return Text::tr("The drive reads and writes at the same time, as when you work during a copy.");
    if (workload.sequential()) {
        return workload.reads() ? Text::tr("This sets how long a dataset, a model or a video takes to load.")
                                : Text::tr("This sets how long a large copy, a backup or a checkpoint takes.");
    }
    return workload.reads() ? Text::tr("This sets how quickly programs start and databases are searched.")
                            : Text::tr("This sets how quickly software installs and databases are updated.");
}

QString shorthand(const Workload& workload) {
    QString text = workload.sequential() ? "SEQ" : "RND";
    // A datasheet's sequential figure has only a nominal block size.
    if (workload.knownBlock() && (workload.stated() || !workload.sequential())) {
        QString block = QString::number(workload.block.count) + 'B';
        for (const auto& [unit, letter] : {std::pair{1_KiB, 'K'}, {1_MiB, 'M'}}) {
            if (workload.block.roundedDown(unit) == workload.block)
                block = QString::number(workload.block.wholeBlocks(unit)) + letter;
        }
        text += block;
    }
    text += ' ';
    if (workload.stated()) text += 'Q' + QString::number(workload.depth);
    if (workload.knownThreads()) text += 'T' + QString::number(workload.threads);
    return text.trimmed();
}

QString endingText(const TestResult& test) {
    if (!test.endedBy) return blank();
    switch (*test.endedBy) {
    case EndedBy::Steady:
    case EndedBy::Time:
    case EndedBy::Done: return {};
    case EndedBy::WriteLimit: return test.shortBurst() ? Text::tr("short burst") : Text::tr("reached the write limit");
    case EndedBy::Cancel: return Text::tr("cancelled");
    case EndedBy::Error: return Text::tr("error");
    }
    return {};
}

QString basisText(Basis basis) {
    switch (basis) {
    case Basis::Measured: return Text::tr("Measured");
    case Basis::Imported: return Text::tr("Imported");
    case Basis::Rated: return Text::tr("Rated peak");
    case Basis::Estimated: return Text::tr("Estimated");
    case Basis::Reviewed: return Text::tr("Reviewed");
    case Basis::Typical: return Text::tr("Typical of its kind");
    }
    return {};
}

QString outcomeText(Outcome outcome) {
    switch (outcome) {
    case Outcome::Complete: return Text::tr("Complete");
    case Outcome::Cancelled: return Text::tr("Cancelled");
    case Outcome::Failed: return Text::tr("Failed");
    }
    return {};
}

QString runTitle(const Run& run) {
    if (run.drives.size() == 1 && run.label == run.drives.front().name) return driveTitle(run.drives.front());
    return run.label.isEmpty() ? Text::tr("Unnamed run") : run.isDatasheet() ? productName(run.label) : run.label;
}

QString jobText(const TrainingJob& job) {
    if (!job.workload.isEmpty())
        return Text::tr("%1 on %2 × %3").arg(job.workload, formatCount(job.count), job.accelerator.toUpper());
    return Text::tr("%1 × your GPU, at %2 samples/s of %3")
        .arg(formatCount(job.count), formatNumber(job.samplesPerSecond()), formatSize(job.sample));
}

std::vector<Run> distinctlyNamed(std::vector<Run> runs) {
    QHash<QString, int> seen;
    for (Run& run : runs) {
        const QString title = runTitle(run);
        if (const int count = ++seen[title]; count > 1) run.label = title + QString(" (%1)").arg(count);
    }
    return runs;
}

std::vector<KnownDrive> distinctlyNamed(std::vector<KnownDrive> drives) {
    QHash<QString, int> seen;
    for (KnownDrive& drive : drives) {
        const QString title = runTitle(drive.latest());
        if (const int count = ++seen[title]; count > 1) drive = drive.named(title + QString(" (%1)").arg(count));
    }
    return drives;
}

QString estimateSourceText(const Estimate& estimate) {
    const bool fromATest = estimate.source == Basis::Measured || estimate.source == Basis::Imported;
    return withWarnings(estimate.source == Basis::Rated ? Text::tr("Estimated from its ratings")
                                                        : basisText(fromATest ? Basis::Estimated : estimate.source),
                        estimate.warnings);
}

QString roughTimeText(Seconds time) {
    const Seconds step = time < 20s ? 1ms : time < 1min ? 1s : time < 10min ? 10s : time < 1h ? 1min : Seconds(5min);
    return formatDuration(step * std::round(time / step));
}

QString timeRangeText(const Estimate& estimate) {
    return Text::tr("%1 to %2", "range of figures").arg(roughTimeText(estimate.low), roughTimeText(estimate.high));
}

QString likelyTimeText(const Estimate& estimate) {
    return estimate.high > estimate.low * 1.3 ? roughTimeText(estimate.time) : formatDuration(estimate.time);
}

QString estimateText(const Estimate& estimate) {
    return withWarnings(estimate.isWide() ? timeRangeText(estimate) : likelyTimeText(estimate), estimate.warnings);
}

QString reviewedDriveName(const Review& review) {
    return review.capacity ? review.family + ' ' + formatSize(*review.capacity) : review.family;
}

QString playbackFormatText(const Playback& playback) {
    const auto resolution = std::ranges::find(workRates().resolutions, playback.resolution, &VideoResolution::pixels);
    return Text::tr("%1, %2, %3 fps")
        .arg(videoFormatName(playback.format),
             resolution == workRates().resolutions.end() ? playback.resolution : resolution->name,
             formatCount(playback.pace.framesPerSecond));
}

QString jobTitle(const Recording& recording) {
    return recording.label.isEmpty() ? Text::tr("Job of %1").arg(formatDate(recording.date)) : recording.label;
}

}  // namespace caudal
