#pragma once

#include "core/analysis/assessment.h"
#include "core/presentation/finding.h"

namespace caudal {

/// One conclusion, and the findings that fold behind it. No note repeats the conclusion.
struct VerdictWithNotes {
    Finding lead;
    std::vector<Finding> notes;
};

/// Whether the drive is normal for its kind, slow and why, or why that cannot be said. The history's subject is the
/// drive's newest run.
VerdictWithNotes driveVerdict(const DriveHistory& history);
/// The same with the health in `now`, instead of the health that the newest run recorded.
VerdictWithNotes driveVerdict(const DriveHistory& history, std::span<const Drive> now);
/// What the history's subject found: what went wrong, its test's own conclusion, or else how the drive did in it.
std::optional<VerdictWithNotes> runVerdict(const DriveHistory& history);

/// Empty unless the datasheet is of a drive of another capacity.
std::optional<Finding> capacityWarning(const DriveHistory& history);
/// A run's result in one line: "3,450 MB/s read, 3,020 MB/s write".
QString resultLine(const Run& run, Bytes dataset);

}  // namespace caudal
