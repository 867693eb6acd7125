#include "core/views/words/test_words.h"

#include "core/base/text.h"
#include "core/reference/reference.h"
#include "core/units/format.h"
#include "core/views/words/drive_words.h"

namespace caudal {

QString profileName(Profile profile) {
    switch (profile) {
    case Profile::Quick: return Text::tr("Quick test");
    case Profile::Standard: return Text::tr("Standard test");
    case Profile::Nvme: return Text::tr("NVMe test");
    case Profile::Sweep: return Text::tr("Sweep");
    case Profile::Latency: return Text::tr("Latency test");
    case Profile::Sustained: return Text::tr("Sustained write");
    case Profile::Custom: return Text::tr("Custom test");
    case Profile::Dataset: return Text::tr("Dataset shapes");
    case Profile::Checkpoint: return Text::tr("Checkpoint");
    case Profile::Load: return Text::tr("Dataset load");
    case Profile::Train: return Text::tr("Emulated training");
    }
    return {};
}

QString profileQuestion(Profile profile) {
    switch (profile) {
    case Profile::Quick: return Text::tr("How fast is this drive?");
    case Profile::Standard: return Text::tr("How does it compare with reviews?");
    case Profile::Nvme: return Text::tr("Does an NVMe drive reach its datasheet?");
    case Profile::Sweep: return Text::tr("What does it take to reach full speed?");
    case Profile::Latency: return Text::tr("Does it ever keep me waiting?");
    case Profile::Sustained: return Text::tr("Does it slow down in a long copy?");
    case Profile::Custom: return Text::tr("I want to set every parameter");
    case Profile::Dataset: return Text::tr("How much do small files cost?");
    case Profile::Checkpoint: return Text::tr("How long does a checkpoint take?");
    case Profile::Load: return Text::tr("How fast does my own dataset load?");
    case Profile::Train: return Text::tr("Will it feed my GPU?");
    }
    return {};
}

QString profileDescription(Profile profile) {
    switch (profile) {
    case Profile::Quick: return Text::tr("Large files, small files and response time. Start here.");
    case Profile::Standard: return Text::tr("CrystalDiskMark's usual rows: read, write and mix.");
    case Profile::Nvme: return Text::tr("CrystalDiskMark's NVMe rows, with deep queues and many threads.");
    case Profile::Sweep: return Text::tr("Speed against block size and queue depth.");
    case Profile::Latency: return Text::tr("The slowest reads, when idle and during heavy writes.");
    case Profile::Sustained: return Text::tr("One long write, to find where the drive's cache ends.");
    case Profile::Custom: return Text::tr("Pattern, block size, queue depth, threads and time.");
    case Profile::Dataset: return Text::tr("Loads generated shards, 3 MB samples and 110 kB images.");
    case Profile::Checkpoint: return Text::tr("Writes and syncs a model's state, then reads it back.");
    case Profile::Load: return Text::tr("Reads a folder of yours from the drive, and changes nothing.");
    case Profile::Train: return Text::tr("Real reads for emulated GPUs, modelled on MLPerf Storage.");
    }
    return {};
}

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

QString testTitle(const Workload& workload, Purpose purpose) {
    switch (purpose) {
    case Purpose::Latency: return Text::tr("Answers a small read");
    case Purpose::LoadedLatency: return Text::tr("Answers a read while writing");
    case Purpose::Sustained: return Text::tr("Keeps writing");
    case Purpose::Load: return Text::tr("Loads from the drive");
    case Purpose::WarmLoad: return Text::tr("Loads again, warm");
    case Purpose::Shards: return Text::tr("Large shards");
    case Purpose::Samples: return Text::tr("3 MB samples");
    case Purpose::Images: return Text::tr("110 kB images");
    case Purpose::Train: return Text::tr("Feeds the GPUs");
    case Purpose::Supply: return Text::tr("Reads samples flat out");
    case Purpose::Checkpoint: return Text::tr("Writes the checkpoint");
    case Purpose::ReadBack: return Text::tr("Reads it back");
    default: break;
    }
    if (purpose == Purpose::BlockSweep || workload.sequential() != (workload.block >= 128_KiB))
        return patternName(workload.pattern);
    switch (workload.pattern) {
    case Pattern::SeqRead: return Text::tr("Reads large files");
    case Pattern::SeqWrite: return Text::tr("Writes large files");
    case Pattern::SeqMix: return Text::tr("Reads and writes large files");
    case Pattern::RandRead: return Text::tr("Reads small pieces");
    case Pattern::RandWrite: return Text::tr("Writes small pieces");
    case Pattern::RandMix: return Text::tr("Reads and writes small pieces");
    }
    return {};
}

QString testMeaning(const Workload& workload, Purpose purpose) {
    switch (purpose) {
    case Purpose::Latency: return Text::tr("One request at a time: this is how responsive the drive feels.");
    case Purpose::LoadedLatency:
        return Text::tr("How long a program waits for a read while a large copy is under way.");
    case Purpose::Sustained:
        return Text::tr("Many drives write quickly until a cache fills, and far more slowly afterwards.");
    case Purpose::BlockSweep: return Text::tr("Larger blocks spread the cost of each request over more data.");
    case Purpose::DepthSweep:
        return Text::tr("More requests at once keep more of the drive busy, and each one waits longer.");
    case Purpose::Load: return Text::tr("The files were dropped from RAM first, as on a first epoch.");
    case Purpose::WarmLoad: return Text::tr("What fits in RAM now comes from there, as on a second epoch.");
    case Purpose::Shards:
    case Purpose::Samples:
    case Purpose::Images:
        return Text::tr("Each file has to be found and opened, so the same bytes take longer in more files.");
    case Purpose::Train:
        return Text::tr("The GPUs compute whenever a batch is ready. Each dip is a wait for the drive.");
    case Purpose::Supply: return Text::tr("With no GPU to wait for, this shows how many the drive could feed.");
    case Purpose::Checkpoint:
        return Text::tr("Training stands still until the whole checkpoint is safely on the drive.");
    case Purpose::ReadBack: return Text::tr("This is how long it takes to resume after a failure.");
    case Purpose::General: break;
    }
    if (workload.mixed()) return Text::tr("Reads and writes at the same time, as when you work during a copy.");
    if (workload.sequential()) {
        return workload.reads() ? Text::tr("This sets how long a dataset, a model or a video takes to load.")
                                : Text::tr("This sets how long a large copy, a backup or a checkpoint takes.");
    }
    return workload.reads() ? Text::tr("Scattered reads, as when programs start or a database is searched.")
                            : Text::tr("Scattered writes, as when software is installed or a database is updated.");
}

QString shorthand(const Workload& workload) {
    QString block = QString::number(workload.block.count) + 'B';
    for (const auto& [unit, letter] : {std::pair{1_KiB, 'K'}, {1_MiB, 'M'}}) {
        if (workload.block.roundedDown(unit) == workload.block)
            block = QString::number(workload.block.wholeBlocks(unit)) + letter;
    }
    if (!workload.stated()) return workload.sequential() ? "SEQ" : "RND" + block;
    return QString("%1%2 Q%3T%4")
        .arg(workload.sequential() ? "SEQ" : "RND", block)
        .arg(workload.depth)
        .arg(workload.threads);
}

QString endingText(const TestResult& test) {
    if (!test.endedBy) return blank();
    switch (*test.endedBy) {
    case EndedBy::Steady: return Text::tr("steady");
    case EndedBy::Time: return Text::tr("time up");
    case EndedBy::WriteLimit: return test.shortBurst() ? Text::tr("short burst") : Text::tr("write limit");
    case EndedBy::Done: return Text::tr("done");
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
    return run.label.isEmpty() ? Text::tr("Unnamed run") : run.label;
}

QString runSummary(const Run& run) {
    QStringList parts;
    if (run.volume) parts << run.volume->mountPoint << stackText(run.volume->filesystem, run.volume->stack);
    if (run.profile && run.time && run.bytesWritten) {
        parts << (run.readOnly
                      ? Text::tr("%1, %2, nothing written").arg(profileName(*run.profile), formatDuration(*run.time))
                      : Text::tr("%1, %2, %3 written")
                            .arg(profileName(*run.profile), formatDuration(*run.time), formatSize(*run.bytesWritten)));
    }
    if (run.origin) parts << Text::tr("Imported from %1").arg((run.origin->tool + ' ' + run.origin->version).trimmed());
    if (run.ratings)
        parts << (run.ratings->source.isEmpty() ? Text::tr("Typed in from a datasheet")
                                                : Text::tr("Source: %1").arg(sourceSite(run.ratings->source)));
    if (run.date.isValid()) parts << formatDate(run.date);
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString figureName(Figure figure) {
    return testTitle(usualWorkload(figure), figure == Figure::ReadLatency ? Purpose::Latency : Purpose::General);
}

QString runKind(const Run& run) {
    const QString kind = run.profile  ? profileName(*run.profile)
                         : run.origin ? run.origin->tool
                                      : Text::tr("Datasheet");
    return run.outcome == Outcome::Complete ? kind : kind + " · " + outcomeText(run.outcome);
}

}  // namespace caudal
