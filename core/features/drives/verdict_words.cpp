#include "core/features/drives/verdict_words.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/drives/drive_findings.h"
#include "core/features/drives/findings.h"
#include "core/features/drives/slowdown_words.h"
#include "core/features/drives/standing_words.h"
#include "core/features/health/health.h"
#include "core/library/reference.h"
#include "core/presentation/warning_words.h"
#include "core/profiles/answers.h"
#include "core/profiles/integrity_words.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

using enum Finding::Weight;
using Against = Standing::Against;
using Level = Standing::Level;

class VerdictWriter {
public:
    explicit VerdictWriter(const KnownDrive& drive)
        : assessment_(assess(drive)),
          run_(*assessment_.run),
          untested_(drive.runs().empty()),
          notes_(findingsOf(run_)) {
        // The run may be older than the drive's latest health, which driveVerdict() adds.
        for (const Finding& finding : healthFindings(run_.drives)) drop(finding.title);
    }

    VerdictWithNotes write() {
        addSlowLink();
        const Finding conclusion = lead();
        drop(conclusion.title);
        if (assessment_.judgement == Judgement::Slow || assessment_.judgement == Judgement::Disturbed ||
            assessment_.read.against == Against::Datasheet)
            drop(Text::tr("This drive reads more slowly than expected"));
        addSources();
        return {conclusion, notes_};
    }

private:
    void drop(const QString& title) {
        std::erase_if(notes_, [&title](const Finding& note) { return note.title == title; });
    }

    /// The warning's explanation as running text, which then leaves the notes.
    QString take(Warning warning) {
        const Explanation why = explain(warning);
        drop(why.title);
        return why.title + ". " + why.text;
    }

    Finding lead() {
        if (untested_ && !notes_.empty()) return notes_.front();
        switch (assessment_.judgement) {
        case Judgement::Untested:
            return {Note, Text::tr("There is no verdict on this drive yet"),
                    Text::tr("A verdict needs its sequential read speed, which the quick test measures."), "quick"};
        case Judgement::Discredited:
            return {Problem, Text::tr("There is no verdict, because the read speed is not the drive's own"),
                    take(*std::ranges::find_if(assessment_.read.test->warnings, discredits))};
        case Judgement::Disturbed: return disturbed();
        case Judgement::Unknown: return unknown();
        case Judgement::HeldByLink: return heldByLink();
        case Judgement::Slow: return slow();
        case Judgement::SlowWrites:
            return {
                Caution, Text::tr("This drive reads normally, but writes slowly"),
                Text::tr("It writes at %1, where %2 or more is usual. A drive that is nearly full, or whose write "
                         "cache has just been filled, does this: free some space, let it rest and test again.")
                    .arg(formatRate(Rate{assessment_.write.value}), formatRate(Rate{assessment_.write.range.slow}))};
        case Judgement::BelowTypical: return belowTypical();
        case Judgement::Normal: break;
        }
        return normal();
    }

    Finding disturbed() {
        const QString title = Text::tr("There is no verdict, because the test may not show the drive's full speed");
        for (const Warning warning : {Warning::Busy, Warning::CpuBound}) {
            if (assessment_.read.test->has(warning)) return {Caution, title, take(warning)};
        }
        return {Note, title,
                Text::tr("A drive needs several large requests at a time to reach it, as in the quick test."), "quick"};
    }

    Finding unknown() {
        const Standing& read = assessment_.read;
        const QString title = (read.level == Level::Slower   ? Text::tr("This drive reads more slowly than %1")
                               : read.level == Level::Faster ? Text::tr("This drive reads faster than %1")
                                                             : Text::tr("This drive reads as fast as %1"))
                                  .arg(typicalKindText(read));
        if (isVirtual(run_)) {
            drop(explain(Warning::Virtual).title);
            return {Note, title,
                    Text::tr("It is a virtual or network drive, so it has no typical speed: the host's limits, its "
                             "cache and its other users shape these figures.")};
        }
        if (run_.drives.size() > 1)
            return {Note, title, Text::tr("This volume spans several drives, so no typical range applies to it.")};
        return {Note, title,
                Text::tr("Caudal does not know what is normal for this model. Attach its datasheet to get a verdict.")};
    }

    Finding heldByLink() const {
        const Explanation why = *explainLink(*run_.drives.front().link, true);
        return {Caution, why.title, why.text};
    }

    Finding slow() {
        QStringList sentences{shortfallText(*assessment_.shortfall)};
        if (assessment_.read.test->has(Warning::Thermal)) sentences << take(Warning::Thermal);
        for (const SlowCause cause : assessment_.shortfall->causes) sentences << causeText(cause);
        if (sentences.size() == 1)
            sentences << Text::tr(
                "The test found no cause. Let the drive cool and rest, check its connection, and "
                "test again.");
        return {Caution, Text::tr("This drive reads more slowly than expected"), sentences.join(' ')};
    }

    Finding belowTypical() const {
        const QString why =
            run_.basis != Basis::Measured ? Text::tr(
                                                "The report does not say how the drive was connected, so a slower "
                                                "link may be the cause.")
            : assessment_.read.kind == DriveType::HardDisk && !run_.drives.empty() &&
                    run_.drives.front().medium == Medium::Disk
                ? Text::tr("That need not be a fault: a hard disk is about half as fast on its inner tracks.")
                : Text::tr("That need not be a fault: small, older and nearly full drives are often slower.");
        return {Note,
                assessment_.read.against == Against::Datasheet ? Text::tr("This drive reads below its rated speed")
                                                               : Text::tr("This drive reads below the typical range"),
                readEvidence(assessment_) + ' ' + why};
    }

    Finding normal() const {
        const Standing& read = assessment_.read;
        const bool throughout = std::ranges::count(assessment_.figures, Level::Slower, &Standing::level) == 0;
        QString title = (throughout ? Text::tr("This drive's speed is normal for %1")
                                    : Text::tr("This drive's read speed is normal for %1"))
                            .arg(typicalKindText(read));
        if (read.against == Against::Datasheet && read.value >= read.expected * nearItsLimit) {
            title = Text::tr("This drive reads about as fast as its datasheet says");
        } else if (read.against != Against::OwnKind) {
            title = Text::tr("This drive's read speed is normal for its link");
        }
        return {Good, title, readEvidence(assessment_)};
    }

    /// A link that is slower than its drive is worth a note even while the drive does not fill it.
    void addSlowLink() {
        if (run_.drives.size() != 1 || !run_.drives.front().link || isVirtual(run_)) return;
        const Link& link = *run_.drives.front().link;
        const std::optional<Explanation> why = explainLink(link, true);
        if (!why || assessment_.judgement == Judgement::HeldByLink) return;
        drop(why->title);
        notes_.push_back({Note, Text::tr("The link is slower than this drive allows"), why->text});
    }

    void addSources() {
        const auto usesKind = [](const Standing& figure) {
            return figure.against == Against::OwnKind || figure.against == Against::OtherKind;
        };
        if (std::ranges::none_of(assessment_.figures, usesKind)) return;
        notes_.push_back({Note, Text::tr("The typical ranges are a rough guide"),
                          Text::tr("They come from the datasheets and the reviews in Caudal's catalogue.")});
    }

    Assessment assessment_;
    const Run& run_;
    bool untested_;
    std::vector<Finding> notes_;
};

/// The conclusion of the run's own kind of test, such as where a long write slowed down.
std::optional<Finding> ownConclusion(const Run& run) {
    std::vector<Finding> findings;
    addProfileFindings(run, findings);
    return findings.empty() ? std::nullopt : std::optional(findings.front());
}

VerdictWithNotes ledBy(const Finding& lead, std::vector<Finding> findings) {
    std::erase_if(findings, [&lead](const Finding& note) { return note.title == lead.title; });
    return {lead, findings};
}

/// A drive that loses data gets no praise beside that.
VerdictWithNotes ledByLoss(const Finding& loss, std::vector<Finding> findings) {
    std::erase_if(findings, [](const Finding& note) { return note.weight > Caution; });
    return ledBy(loss, findings);
}

VerdictWithNotes verdictOfTests(const KnownDrive& drive) {
    VerdictWithNotes verdict = VerdictWriter(drive).write();
    if (const std::optional<Finding> loss = dataLossOf(drive)) return ledByLoss(*loss, verdict.notes);
    const Run& newest = drive.latest();
    if (newest.outcome != Outcome::Failed || !newest.endedInDriveFault()) return verdict;
    // What earlier runs showed may no longer hold.
    const Explanation why = explain(*newest.fault, newest.faultErrno);
    return ledBy({Problem, why.title, why.text}, verdict.notes);
}

/// Bad health takes the lead from any conclusion that is no more serious.
VerdictWithNotes withHealth(VerdictWithNotes verdict, std::span<const Drive> drives) {
    std::vector<Finding> health = healthFindings(drives);
    if (!health.empty() && health.front().weight <= verdict.lead.weight) std::swap(health.front(), verdict.lead);
    verdict.notes.insert(verdict.notes.begin(), health.begin(), health.end());
    return verdict;
}

/// A fall since the drive's earlier tests leads, unless the drive is failing or losing data.
VerdictWithNotes withSlowdown(VerdictWithNotes verdict, const KnownDrive& drive, const Run* run) {
    const std::optional<Slowdown> slowdown = run != nullptr ? slowdownOf(drive, *run) : std::nullopt;
    if (!slowdown) return verdict;
    Finding other = slowdownFinding(*slowdown);
    if (verdict.lead.weight != Problem) std::swap(other, verdict.lead);
    if (other.weight <= Caution) verdict.notes.insert(verdict.notes.begin(), other);
    return verdict;
}

}  // namespace

VerdictWithNotes driveVerdict(const KnownDrive& drive) { return driveVerdict(drive, drive.latest().drives); }

VerdictWithNotes driveVerdict(const KnownDrive& drive, std::span<const Drive> now) {
    return withSlowdown(withHealth(verdictOfTests(drive), now), drive, drive.runFor(Metric::LargeRead));
}

VerdictWithNotes driveVerdictIn(const Run& run, const KnownDrive& drive) {
    return withSlowdown(driveVerdict(drive.asShownBy(run)), drive, &run);
}

std::optional<VerdictWithNotes> runVerdict(const Run& run, const KnownDrive& drive) {
    const std::vector<Finding> findings = findingsOf(run);
    if (const std::optional<Finding> loss = dataLossOf(drive, run)) return ledByLoss(*loss, findings);
    if (!findings.empty() && (run.outcome != Outcome::Complete || findings.front().weight == Problem))
        return ledBy(findings.front(), findings);
    if (const std::optional<Finding> own = ownConclusion(run)) return ledBy(*own, findings);
    if (showsFullSpeed(run)) return driveVerdictIn(run, drive);
    return findings.empty() ? std::nullopt : std::optional(ledBy(findings.front(), findings));
}

std::optional<Finding> capacityWarning(const KnownDrive& drive) {
    if (!drive.datasheetIsOfAnotherSize()) return std::nullopt;
    return Finding{Caution, Text::tr("This datasheet is for another capacity"),
                   Text::tr("It describes a drive of %1, and this one holds %2. Speeds vary with capacity, so the "
                            "verdict does not use it.")
                       .arg(formatSize(*capacityOf(*drive.datasheet())), formatSize(*capacityOf(drive.latest())))};
}

QString resultLine(const Run& run, Bytes dataset) {
    if (lostData(run))
        return isDataCheck(run) ? Text::tr("%1 lost, of %2 checked")
                                      .arg(formatSize(run.integrity->bad), formatSize(run.integrity->checked))
                                : Text::tr("The spot check failed");
    if (isDataCheck(run)) return integrityFinding(run).title;
    const TestResult* read = trustedTestFor(run, Metric::LargeRead);
    const TestResult* write = trustedTestFor(run, Metric::LargeWrite);
    const bool longOrWork = std::ranges::any_of(run.tests, [](const TestResult& test) {
        return test.purpose == Purpose::Sustained || simulatesWorkload(test.purpose);
    });
    if (const std::optional<Finding> own = longOrWork ? ownConclusion(run) : std::nullopt) return own->title;
    if (read != nullptr && write != nullptr && read->purpose == Purpose::General)
        return Text::tr("%1 read, %2 write").arg(formatRate(*read->rate), formatRate(*write->rate));
    if (read != nullptr && (read->purpose == Purpose::BlockSweep || read->purpose == Purpose::DepthSweep)) {
        Rate best;
        for (const TestResult& test : run.tests) {
            if (test.trusted() && !test.workload.writes()) best = std::max(best, *test.rate);
        }
        return Text::tr("Reads at up to %1").arg(formatRate(best));
    }
    if (read != nullptr && isShape(read->purpose))
        return testTitle(read->workload, read->purpose) + ": " + formatRate(*read->rate);
    const std::vector<Answer> answers = answersOf(run, dataset);
    if (!answers.empty() && !answers.front().discredited) return answers.front().caption + ": " + answers.front().value;
    const std::vector<Finding> findings = findingsOf(run);
    return findings.empty() ? blank() : findings.front().title;
}

}  // namespace caudal
