#include "core/features/drives/findings.h"

#include <map>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/metrics.h"
#include "core/features/drives/drive_findings.h"
#include "core/features/health/health.h"
#include "core/library/evolution.h"
#include "core/presentation/warning_words.h"
#include "core/profiles/integrity_words.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

using Findings = std::vector<Finding>;
using enum Finding::Weight;

void addDataLoss(const Run& run, Findings& findings) {
    if (lostData(run)) findings.push_back(integrityFinding(run));
}

void addOutcome(const Run& run, Findings& findings) {
    // A data check's own finding says how it ended.
    if (isDataCheck(run) && !lostData(run)) return;
    const int finished = static_cast<int>(std::ranges::count_if(run.tests, &TestResult::finished));
    const TestResult* longWrite = firstTestFor(run, Purpose::Sustained);
    const QString kept = finished == 0 && longWrite != nullptr && longWrite->bytes
                             ? Text::tr("The first %1 were measured.").arg(formatSize(*longWrite->bytes))
                         : finished == 0 ? Text::tr("No step had finished.")
                                         : Text::tr("%n finished step(s) kept.", nullptr, finished);
    if (run.outcome == Outcome::Cancelled) findings.push_back({Caution, Text::tr("The test was cancelled"), kept});
    if (run.outcome == Outcome::Failed) {
        const Explanation why = explain(run.fault.value_or(Fault::IoError), run.faultErrno);
        findings.push_back({Problem, why.title, why.text + ' ' + kept});
    }
}

void addOrigin(const Run& run, Findings& findings) {
    if (run.isDatasheet())
        findings.push_back(
            {Note, Text::tr("These are rated peaks, not measurements"),
             Text::tr("A maker quotes the best case: an empty, cool drive on the fastest link, with a deep queue.")});
    for (const Caveat caveat : run.origin.value_or(Origin()).caveats) {
        const Explanation why = explain(caveat);
        findings.push_back({caveat == Caveat::RateCorrected ? Note : Caution, why.title, why.text});
    }
}

/// Whether another of the test's warnings already gives the cause of this one.
bool followsFromAnother(Warning warning, const TestResult& test) {
    using enum Warning;
    if (test.has(Ram)) return warning == Cached || warning == Buffered || warning == AboveLink;
    if (warning == AboveLink) return test.has(Cached);
    if (warning == Unstable) return test.has(Paused) || test.has(Busy) || test.has(Thermal) || !test.cliffs.empty();
    return false;
}

/// Unsteady writes often come from a cache that fills, which only a long write can show.
bool needsLongCopy(const Run& run) {
    return run.basis == Basis::Measured && std::ranges::any_of(run.tests, [](const TestResult& test) {
               return test.has(Warning::Unstable) && !test.workload.reads() && !isLongWrite(test.purpose);
           });
}

/// Keeps the first finding with each title, and adds to it what the others say besides.
void mergeRepeats(Findings& findings) {
    Findings merged;
    for (const Finding& finding : findings) {
        const auto first = std::ranges::find(merged, finding.title, &Finding::title);
        if (first == merged.end()) {
            merged.push_back(finding);
        } else if (!first->text.contains(finding.text)) {
            first->text += ' ' + finding.text;
        }
    }
    findings = std::move(merged);
}

void addWarnings(const Run& run, Findings& findings) {
    std::map<Warning, QStringList> affected;
    for (const TestResult& test : run.tests) {
        for (const Warning warning : test.warnings) {
            if (isWorthSaying(warning, test) && !followsFromAnother(warning, test))
                affected[warning] << testTitle(test.workload, test.purpose);
        }
    }
    if (lostData(run)) affected.erase(Warning::Corrupt);
    for (auto& [warning, steps] : affected) {
        Explanation why = explain(warning);
        const bool everyStep = steps.size() >= std::ranges::count_if(run.tests, [](const TestResult& test) {
                                   return test.rate.has_value();
                               });
        steps.removeDuplicates();
        if (warning == Warning::Cached && run.readOnly && !run.tests.front().files)
            why.text +=
                ' ' + Text::tr("A sparse or compressed file has the same effect: if this is one, choose another.");
        if (!everyStep) why.text += ' ' + Text::tr("Steps affected: %1.").arg(steps.join("; "));
        const Finding::Weight weight = discredits(warning) ? Problem : warning == Warning::Virtual ? Note : Caution;
        findings.push_back({weight, why.title, why.text});
        if (warning == Warning::Unstable && needsLongCopy(run)) {
            findings.back().suggestedTest = "sustained";
            findings.back().text +=
                ' ' + Text::tr("If writes still vary, “%1” will show why.").arg(testName("sustained"));
        }
    }
}

void addMethod(const Run& run, Findings& findings) {
    if (run.basis != Basis::Measured) return;
    const auto any = [&run](auto predicate) { return std::ranges::any_of(run.tests, predicate); };
    if (any([](const TestResult& test) { return test.engine == codeOf(Backend::Threads); })) {
        findings.push_back({Note, Text::tr("Measured with threads, not io_uring"),
                            Text::tr("io_uring was refused here, or not wanted. Threads do the same job with more "
                                     "processor time, which can lower the random figures of a very fast drive.")});
    }
    if (any([](const TestResult& test) {
            return test.finished() && test.purpose != Purpose::Train && test.meanDepth &&
                   *test.meanDepth < test.workload.depth * 0.6;
        })) {
        findings.push_back({Note, Text::tr("Some steps ran with a shorter queue than planned"),
                            Text::tr("Caudal queues no more than a slow drive can finish in half a second, and FAT "
                                     "takes new data one block at a time. The table gives the depth reached.")});
    }
    const bool hardDisk = std::ranges::count(run.drives, Medium::Disk, &Drive::medium) > 0;
    if (hardDisk && any([](const TestResult& test) {
            return test.finished() && !test.files && !test.tree && test.workload.reads() && test.span < 1_GiB;
        })) {
        findings.push_back(
            {Caution, Text::tr("The test file was small for a hard disk"),
             Text::tr("The disk's own RAM may have served part of the reads. Allow a file of 2 GiB or more.")});
    }
    if (any([&run](const TestResult& test) { return hasShortSeeks(run, test); }))
        findings.push_back({Note, explainShortSeeks().title, explainShortSeeks().text});
}

void addSlowFlush(const Run& run, Findings& findings) {
    const auto test =
        std::ranges::find_if(run.tests, [](const TestResult& one) { return one.trusted() && rateBeforeFlush(one); });
    if (test == run.tests.end()) return;
    findings.push_back(
        {Note,
         Text::tr("The final flush lowered a write speed from %1 to %2")
             .arg(formatRate(*rateBeforeFlush(*test)), formatRate(*test->rate)),
         Text::tr("A cache took the data at the higher speed, and storing it safely then took another %1. Caudal "
                  "counts that time, which many other tools leave out.")
             .arg(formatAnyTime(*test->flushTime))});
}

void addHealth(const Run& run, Findings& findings) {
    std::ranges::move(healthFindings(run.drives), std::back_inserter(findings));
}

void addHistory(const Run& run, Findings& findings) {
    const TestResult* read = trustedTestFor(run, Metric::LargeRead);
    if (read == nullptr || isShape(read->purpose)) return;
    const Milestone flagship = placeAmongFlagships(*read->rate).flagship;
    findings.push_back(
        {Note, placeInHistoryText(Text::tr("This drive"), *read->rate),
         Text::tr("That year's %1 was rated to read at %2.").arg(flagship.name, formatRate(flagship.read))});
}

}  // namespace

QString placeInHistoryText(const QString& drive, Rate read) {
    const auto [relation, flagship] = placeAmongFlagships(read);
    return (relation == PlaceInHistory::Like     ? Text::tr("%1 matches a top SSD of %2")
            : relation == PlaceInHistory::Slower ? Text::tr("%1 is slower than a top SSD of %2")
                                                 : Text::tr("%1 is faster than a top SSD of %2"))
        .arg(drive, QString::number(flagship.year));
}

std::vector<Finding> findingsOf(const Run& run) {
    Findings findings;
    for (const auto add : {addDataLoss, addOutcome, addOrigin, addProfileFindings, addHealth, addDriveFindings,
                           addHistory, addWarnings, addMethod, addSlowFlush})
        add(run, findings);
    std::ranges::stable_sort(findings, {}, &Finding::weight);
    mergeRepeats(findings);
    return findings;
}

}  // namespace caudal
