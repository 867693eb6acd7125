#include "core/features/report/report_words.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/compare/compare.h"
#include "core/features/drives/drives.h"
#include "core/library/evolution.h"
#include "core/presentation/test_words.h"

namespace caudal {
namespace {

/// The sentences that all the texts begin with, once, and then what each drive's text adds.
QString mergedText(const QStringList& drives, const QStringList& texts) {
    const QString& first = texts.front();
    if (texts.count(first) == texts.size()) return first;
    qsizetype shared = 0;
    for (qsizetype end = 0; (end = (first + ' ').indexOf(". ", end) + 1) > 0; shared = end) {
        const auto begins = [&](const QString& text) { return (text + ' ').startsWith(first.left(end) + ' '); };
        if (!std::ranges::all_of(texts, begins)) break;
    }
    QStringList parts{first.left(shared)};
    for (qsizetype i = 0; i < texts.size(); ++i) {
        if (texts[i].size() <= shared || texts.indexOf(texts[i]) < i) continue;
        QStringList alike;
        for (qsizetype other = i; other < texts.size(); ++other) {
            if (texts[other] == texts[i]) alike << drives[other];
        }
        parts << alike.join("; ") + ": " + texts[i].mid(shared).trimmed();
    }
    return parts.join(' ').trimmed();
}

/// The run's own findings, and the slowdown that another run of its drive found.
std::vector<Finding> findingsWithDrop(const Run& run, std::span<const Run> related) {
    std::vector<Finding> findings = findingsOf(run);
    const QString title = Text::tr("This drive slows down in a long copy");
    const std::optional<Finding> drop = longWriteDrop(KnownDrive(run, related), runTitle(run));
    if (drop && std::ranges::count(findings, title, &Finding::title) == 0)
        findings.insert(findings.begin(), {drop->weight, title, drop->text});
    return findings;
}

}  // namespace

QString comparisonTitle(const Recommendation& recommendation) {
    const auto count = static_cast<int>(recommendation.drives.size());
    return count == 1 ? runTitle(recommendation.drives.front().latest())
                      : Text::tr("Comparison of %n drive(s)", nullptr, count);
}

QString runNotesText(const Run& run) { return Text::tr("Notes: %1").arg(run.notes); }

std::vector<SharedFinding> sharedFindings(std::span<const Run> runs, std::span<const Run> related) {
    std::vector<SharedFinding> shared;
    std::map<QString, QStringList> texts;
    for (const Run& run : runs) {
        const TestResult* read = trustedTestFor(run, Metric::LargeRead);
        for (const Finding& finding : findingsWithDrop(run, related)) {
            // A drive's place in history is no caveat, however many drives share it.
            if (read != nullptr && finding.title == placeInHistoryText(Text::tr("This drive"), *read->rate)) continue;
            auto same = std::ranges::find(shared, finding.title, [](const auto& other) { return other.finding.title; });
            if (same == shared.end()) same = shared.insert(same, {finding, {}});
            same->drives << runTitle(run);
            texts[finding.title] << finding.text;
        }
    }
    std::erase_if(shared, [](const SharedFinding& one) {
        return one.drives.size() == 1 && one.finding.weight > Finding::Weight::Caution;
    });
    for (SharedFinding& one : shared) one.finding.text = mergedText(one.drives, texts[one.finding.title]);
    std::ranges::stable_sort(shared, {}, [](const SharedFinding& one) { return one.finding.weight; });
    return shared;
}

QStringList quotedSources(const KnownDrive& drive) {
    const TestResult* read = trustedTestFor(drive.latest(), Metric::LargeRead);
    if (read == nullptr || isShape(read->purpose)) return {};
    return {placeAmongFlagships(*read->rate).flagship.source};
}

QStringList methodParagraphs(std::span<const Run> runs) {
    const auto any = [&](Basis basis) { return std::ranges::count(runs, basis, &Run::basis) > 0; };
    QStringList paragraphs;
    if (any(Basis::Measured))
        paragraphs << Text::tr(
            "Measured figures come from Caudal's own tests, with direct I/O on incompressible data that was "
            "written and synced first. Write speeds include the final flush. The margin of error is half the "
            "95% confidence interval of the mean, from ten equal slices of the test.");
    if (std::ranges::any_of(runs,
                            [](const Run& run) { return std::ranges::any_of(run.tests, &TestResult::shortBurst); }))
        paragraphs << Text::tr("A write that reached its limit in a short burst has a wider margin of error.");
    if (any(Basis::Imported))
        paragraphs << Text::tr(
            "Imported figures come from another program's report, and could not be checked against the "
            "drive's counters. CrystalDiskMark gives its best pass; KDiskMark and fio give a mean.");
    if (any(Basis::Rated))
        paragraphs << Text::tr(
            "Rated figures are the manufacturer's peak speeds, from the reference given with each drive.");
    if (std::ranges::any_of(runs, [&runs](const Run& run) { return driveKey(run) != driveKey(runs.front()); }))
        paragraphs << Text::tr(
            "Each drive that fits is timed on one task for the chosen use. Its price is then weighed by that time, its "
            "capacity and its sturdiness, and the lowest wins. The current drive is kept unless another saves a "
            "quarter of its time.");
    return paragraphs << Text::tr(
               "Load time is the size of the dataset divided by the read speed. 1 MB is a million bytes; "
               "block sizes are binary.");
}

}  // namespace caudal
