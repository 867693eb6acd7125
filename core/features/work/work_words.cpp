#include "core/features/work/work_words.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/metrics.h"
#include "core/features/health/health.h"
#include "core/library/sources.h"
#include "core/presentation/test_words.h"
#include "core/presentation/warning_words.h"
#include "core/profiles/integrity_words.h"
#include "core/profiles/profile.h"
#include "core/profiles/source_tree_profile.h"

namespace caudal {
namespace {

QString provenanceText(const Provenance& provenance) {
    if (provenance.review != nullptr)
        return Text::tr("The figures are for large files, from a review of the %1 by %2.")
            .arg(reviewedDriveName(*provenance.review), citationOf(provenance.review->source).publisher);
    if (provenance.source == Basis::Typical)
        return Text::tr("The figures are for large files, and typical of its kind.");
    return provenance.source == Basis::Rated ? Text::tr("The figures are for large files, from its ratings.")
                                             : Text::tr("The figures are for large files, from its test results.");
}

QString playBasis(const VideoEstimate& video, const PlaybackPace& pace) {
    QStringList sentences;
    if (!video.measured(pace))
        sentences << Text::tr("This is estimated from a read speed of %1, with %2 kept in reserve.")
                         .arg(withWarnings(formatRate(*video.read), video.readWarnings), formatPercent(videoReserve));
    if (video.playback)
        sentences << Text::tr("The video test played %n stream(s) of %1.", nullptr, video.playback->streams())
                         .arg(playbackFormatText(*video.playback));
    if (video.seeksUnknown) sentences << Text::tr("A hard disk loses time between streams, so it may play fewer.");
    return sentences.join(' ');
}

QString recordBasis(const VideoEstimate& video) {
    const QString text =
        (video.afterCache
             ? Text::tr("This is estimated from the write speed after the cache, %1, with %2 kept in reserve.")
             : Text::tr("This is estimated from a write speed of %1, with %2 kept in reserve."))
            .arg(withWarnings(formatRate(*video.write), video.writeWarnings), formatPercent(videoReserve));
    return video.ofWrite.source == Basis::Measured ? text : text + ' ' + provenanceText(video.ofWrite);
}

Finding copyTimeFinding(const CopyEstimate& copy, const KnownDrive& drive) {
    if (!copy.time) return speedUnknown();
    const Estimate& time = *copy.time;
    QStringList sentences;
    if (time.isWide()) sentences << Text::tr("The most likely time is about %1.").arg(roughTimeText(time.time));
    if (copy.limitedBySource)
        sentences << Text::tr("The source drive holds the copy back, because it reads at %1.")
                         .arg(formatRate(*copy.sourceRate));
    if (copy.slowsAfter) {
        const bool measured = time.source == Basis::Measured;
        sentences << (measured ? Text::tr("This drive's write cache fills after %1, and it then writes at %2.")
                               : Text::tr("Allowing for files already on it, its write cache fills after about %1, and "
                                          "it then writes at about %2."))
                         .arg(formatSize(*copy.slowsAfter), formatRate(*drive.afterCache()));
    }
    sentences << provenanceText({time.source, time.review});
    const QString title =
        time.isWide()
            ? Text::tr("Copying %1 to this drive takes from %2 to %3")
                  .arg(formatSize(copy.size), roughTimeText(time.low), roughTimeText(time.high))
            : Text::tr("Copying %1 to this drive takes about %2").arg(formatSize(copy.size), likelyTimeText(time));
    return {Finding::Weight::Note, withWarnings(title, time.warnings), sentences.join(' '),
            !drive.runs().empty() && time.source != Basis::Measured ? "sustained" : ""};
}

Answer notMeasured(const QString& caption, const QString& test) {
    return {.caption = caption, .value = blank(), .basis = Text::tr("Not measured"), .missingTest = test};
}

Answer copyAnswer(const CopyEstimate& copy) {
    const QString caption = Text::tr("Copy %1 to it").arg(formatSize(copy.size));
    if (!copy.time) return notMeasured(caption, "quick");
    QStringList basis{estimateSourceText(*copy.time)};
    if (copy.slowsAfter) basis << Text::tr("slows down after %1").arg(formatSize(*copy.slowsAfter));
    if (copy.fit == CopyFit::TooLarge || copy.fit == CopyFit::NeedsSpace) basis << Text::tr("does not fit");
    if (copy.time->isWide()) basis << timeRangeText(*copy.time);
    return {caption, likelyTimeText(*copy.time), basis.join(" · ")};
}

}  // namespace

Finding speedUnknown() {
    return {Finding::Weight::Note, Text::tr("There is no estimate yet"),
            Text::tr("A speed that it needs has not been measured, or was not the drive's own."), "quick"};
}

QString streamsText(std::optional<int> streams) {
    return !streams ? blank() : streams == 0 ? Text::tr("Too slow") : Text::tr("%n stream(s)", nullptr, *streams);
}

Finding videoFinding(const KnownDrive& drive, VideoUse use, int framesPerSecond) {
    const VideoEstimate video(drive);
    const VideoFormat& format = workRates().usualFormat();
    const bool playing = use == VideoUse::Play;
    const PlaybackPace pace{format.frames.at(1), framesPerSecond};
    const std::optional<int> streams = playing ? video.play(pace) : video.record(pace);
    if (!streams) return speedUnknown();
    const QString title = streams == 0 ? (playing ? Text::tr("It is too slow to play %1 in 4K")
                                                  : Text::tr("It is too slow to record %1 in 4K"))
                          : playing    ? Text::tr("It can play %n stream(s) of %1 in 4K", nullptr, *streams)
                                       : Text::tr("It can record %n stream(s) of %1 in 4K", nullptr, *streams);
    return {Finding::Weight::Note, title.arg(format.name), playing ? playBasis(video, pace) : recordBasis(video),
            playing ? (video.playback ? "" : "video")
                    : (drive.runs().empty() || video.ofWrite.source == Basis::Measured ? "" : "sustained")};
}

std::vector<Finding> copyFindings(const CopyEstimate& copy, const KnownDrive& drive) {
    std::vector<Finding> findings{copyTimeFinding(copy, drive)};
    if (const std::optional<Finding> loss = dataLossOf(drive)) findings.insert(findings.begin(), *loss);
    std::ranges::move(healthFindings(drive.withLatestHealth()), std::back_inserter(findings));
    if (copy.fit == CopyFit::TooLarge)
        findings.push_back({Finding::Weight::Problem, Text::tr("The data does not fit"),
                            Text::tr("This drive holds %1 in all.").arg(formatSize(*copy.capacity))});
    if (copy.fit == CopyFit::NeedsSpace)
        findings.push_back(
            {Finding::Weight::Caution, Text::tr("The data does not fit in the free space"),
             Text::tr("At its latest test, this drive had at most %1 free.").arg(formatSize(*copy.free))});
    return findings;
}

const Run* treeRunOf(const KnownDrive& drive) {
    const Run* run = drive.runWith(Purpose::CreateFiles);
    return run != nullptr && treePhaseOf(*run, Purpose::CreateFiles) != nullptr ? run : nullptr;
}

std::vector<Answer> workAnswers(const KnownDrive& drive, const CopyEstimate& copy) {
    const ModelFile& model = *std::ranges::find(workRates().models, "Llama 3.1 70B Q4_K_M", &ModelFile::name);
    const std::optional<Estimate> load = estimate({.read = model.size}, drive);
    std::vector<Answer> answers{notMeasured(Text::tr("Load a 70B model (4-bit)"), "quick"), copyAnswer(copy),
                                notMeasured(Text::tr("Unpack small files"), "source-tree"),
                                notMeasured(Text::tr("Commits per second"), "commits")};
    if (load)
        answers[0] = {answers[0].caption, formatDuration(load->time),
                      estimateSourceText(*load) + " · " + formatSize(model.size)};
    if (const Run* run = treeRunOf(drive)) {
        const TestResult& test = *treePhaseOf(*run, Purpose::CreateFiles);
        answers[2] = answer(*run, test, Text::tr("Unpack %1 small files").arg(formatCount(test.tree->files)),
                            formatDuration(*test.time));
    }
    if (const Run* run = drive.runWith(Purpose::Commits)) {
        const TestResult& test = *firstTestFor(*run, Purpose::Commits);
        answers[3] = answer(*run, test, answers[3].caption, formatNumber(iopsOf(test)));
    }
    return answers;
}

}  // namespace caudal
