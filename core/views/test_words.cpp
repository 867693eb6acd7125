#include "core/views/test_words.h"

#include "core/base/text.h"
#include "core/reference/reference.h"
#include "core/units/format.h"
#include "core/views/drive_words.h"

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
    if (purpose == Purpose::Latency) return Text::tr("Answers a small read");
    if (purpose == Purpose::LoadedLatency) return Text::tr("Answers a read while writing");
    if (purpose == Purpose::Sustained) return Text::tr("Keeps writing");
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
