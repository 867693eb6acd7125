#pragma once

#include "core/analysis/figures.h"
#include "core/results/run.h"

namespace caudal {

/// "Quick test".
QString profileName(Profile profile);
/// What the user wants to know: "How fast is this drive?"
QString profileQuestion(Profile profile);
QString profileDescription(Profile profile);

/// "Sequential read".
QString patternName(Pattern pattern);
/// In plain words: "Reads large files".
QString testTitle(const Workload& workload, Purpose purpose);
/// One line on why the step matters.
QString testMeaning(const Workload& workload, Purpose purpose);
/// As other tools write it, in every language: "SEQ1M Q8T1".
QString shorthand(const Workload& workload);

QString endingText(const TestResult& test);
QString basisText(Basis basis);
QString outcomeText(Outcome outcome);

/// The label, unless that is only the kernel's name for the drive.
QString runTitle(const Run& run);
/// "/home · ext4 › LVM › nvme0n1 · Quick test, 18 s, 3.1 GB written".
QString runSummary(const Run& run);

QString figureName(Figure figure);
/// "Quick test", "CrystalDiskMark", "Datasheet".
QString runKind(const Run& run);

}  // namespace caudal
