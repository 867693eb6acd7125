#include "core/profiles/integrity_words.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/presentation/test_words.h"
#include "core/presentation/warning_words.h"

namespace caudal {
namespace {

QString lossTitle(const Integrity& found) {
    if (found.claimedCapacity && found.capacityRange)
        return Text::tr("This drive claims %1 and holds between %2 and %3")
            .arg(formatSize(*found.claimedCapacity), formatSize(found.capacityRange->first),
                 formatSize(found.capacityRange->second));
    if (found.claimedCapacity && found.realCapacity)
        return Text::tr("This drive claims %1 and holds about %2")
            .arg(formatSize(*found.claimedCapacity), formatSize(*found.realCapacity));
    if (found.fault == DataFault::Wrapped) return Text::tr("This drive writes new data over older data");
    if (found.fault == DataFault::Lost) return Text::tr("This drive holds less than it claims");
    return Text::tr("This drive damaged some of the data written to it");
}

Finding dataLoss(const Integrity& found) {
    QStringList sentences{lossEvidence(found)};
    const bool counterfeit = found.fault == DataFault::Lost || found.fault == DataFault::Wrapped;
    if (found.fault == DataFault::Lost)
        sentences << Text::tr("Whatever is written past its real capacity is lost, as on a counterfeit drive.");
    if (found.fault == DataFault::Wrapped)
        sentences << Text::tr(
            "Whatever is written past its real capacity replaces other data, as on a counterfeit drive.");
    sentences << (counterfeit ? Text::tr("Copy your files from it, make sure that they open, and return it.")
                              : Text::tr("Copy your files from it now. Then check it again with another cable, port "
                                         "or card reader, and replace it if the errors come back."));
    return {Finding::Weight::Problem, lossTitle(found), sentences.join(' ')};
}

Finding spotLoss(const Integrity& found) {
    const Explanation why = explain(Warning::Corrupt);
    return {Finding::Weight::Problem, why.title,
            Text::tr("In a sample from all over the test file, %1 of the data was wrong.")
                    .arg(formatPercent(found.bad / std::max(found.checked, found.bad))) +
                ' ' + why.text,
            "verify"};
}

Finding unfinishedCheck(const Run& run, const Integrity& found) {
    const QString soFar = found.checked == 0_B
                              ? Text::tr("Nothing had been read back yet, so it says nothing about this drive.")
                              : Text::tr("The %1 read back so far had no errors, which says nothing about the rest.")
                                    .arg(formatSize(found.checked));
    if (run.outcome != Outcome::Failed)
        return {Finding::Weight::Caution, Text::tr("The data check was cancelled"), soFar};
    const Explanation why = explain(run.fault.value_or(Fault::IoError), run.faultErrno);
    return {Finding::Weight::Problem, why.title, why.text};
}

}  // namespace

QString realCapacityText(const Integrity& found) {
    return found.capacityRange
               ? formatSize(found.capacityRange->first) + " – " + formatSize(found.capacityRange->second)
               : formatSize(*found.realCapacity);
}

QString lossEvidence(const Integrity& found) {
    QStringList sentences{Text::tr("Of the %1 checked, %2 did not read back as written.")
                              .arg(formatSize(found.checked), formatSize(found.bad))};
    if (found.stoppedEarly) sentences << Text::tr("The check stopped early, since the fault was already clear.");
    // A file can begin anywhere on the drive, so far less than the capacity may have been found intact.
    if (found.capacityRange)
        sentences << Text::tr("For one figure, empty the drive and check all of it.");
    else if (found.realCapacity && found.checked - found.bad < found.realCapacity->scaled(0.8))
        sentences << Text::tr("The capacity is estimated from the place on the drive where the losses begin.");
    return sentences.join(' ');
}

Finding integrityFinding(const Run& run) {
    const Integrity found = run.integrity.value_or(Integrity());
    if (found.bad > 0_B) return isDataCheck(run) || found.fault ? dataLoss(found) : spotLoss(found);
    if (run.outcome != Outcome::Complete || found.checked == 0_B) return unfinishedCheck(run, found);
    if (readFromRam(run))
        return {Finding::Weight::Caution, Text::tr("The data check could not vouch for this drive"),
                Text::tr("It found no errors, but the data was read back from RAM and not from the drive.")};
    const QString checked = formatSize(found.checked);
    if (checkedOnlyPart(found))
        return {Finding::Weight::Good, Text::tr("No errors in the %1 that was checked").arg(checked),
                Text::tr("That is only part of the %1 that was free. A counterfeit drive fails only past its real "
                         "capacity, so check all of the free space to rule that out.")
                    .arg(formatSize(*found.freeSpace))};
    const bool muchInUse = found.claimedCapacity && found.checked < found.claimedCapacity->scaled(0.8);
    return {Finding::Weight::Good, Text::tr("All %1 read back exactly as written").arg(checked),
            muchInUse ? Text::tr("The free space holds data correctly. The rest of this drive's %1 was not checked.")
                            .arg(formatSize(*found.claimedCapacity))
                      : Text::tr("The free space holds data correctly, with no sign of a false capacity.")};
}

std::optional<Finding> dataLossOf(const KnownDrive& drive) { return dataLossOf(drive, drive.latest()); }

std::optional<Finding> dataLossOf(const KnownDrive& drive, const Run& shown) {
    if (lostData(shown)) return integrityFinding(shown);
    const Run* latest = drive.dataLoss();
    if (latest == nullptr) return std::nullopt;
    Finding loss = integrityFinding(*latest);
    loss.text.prepend(Text::tr("Another test found this on %1.").arg(formatDate(latest->date)) + ' ');
    return loss;
}

std::vector<Answer> integrityAnswers(const Run& run) {
    if (!run.integrity) return {};
    const Integrity& found = *run.integrity;
    const bool lost = found.bad > 0_B;
    std::vector<Answer> answers;
    if (found.checked > 0_B) {
        answers.push_back(
            {Text::tr("Intact data"), formatSize(found.checked - found.bad),
             found.freeSpace ? Text::tr("Free space: %1").arg(formatSize(*found.freeSpace)) : basisText(run.basis)});
        answers.push_back({Text::tr("Lost data"), lost ? formatSize(found.bad) : formatCount(0),
                           Text::tr("Checked: %1").arg(formatSize(found.checked))});
    }
    if (!isDataCheck(run)) return answers;
    for (const TestResult& test : run.tests) {
        if (test.rate < slowestRate) continue;
        answers.push_back({test.workload.reads() ? Text::tr("Average read speed") : Text::tr("Average write speed"),
                           formatRate(*test.rate),
                           basisText(run.basis) + (lost ? " · " + warningTag(Warning::Corrupt) : QString()), lost});
    }
    return answers;
}

Finding counterfeitCaution() {
    return {Finding::Weight::Caution, Text::tr("Back up this drive before the data check"), counterfeitWarning()};
}

Finding filesAtRisk(const QString& folder) {
    return {Finding::Weight::Caution, Text::tr("The data check could destroy your files"),
            Text::tr("There are files on the volume that holds %1.").arg(folder) + ' ' + counterfeitWarning()};
}

QString counterfeitWarning() {
    return Text::tr(
        "If this drive is counterfeit, filling it can destroy the files that are already on it, so copy them "
        "somewhere else first.");
}

}  // namespace caudal
