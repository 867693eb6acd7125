#pragma once

#include "core/drive/known_drive.h"
#include "core/model/health_reading.h"
#include "core/presentation/finding.h"

namespace caudal {

/// One of a drive's health figures.
struct HealthRow {
    QString name;
    QString value;
    QString meaning;  ///< One plain sentence.
    bool worrying = false;
};

/// "Good", "Caution", "Failing" or "Unknown".
QString healthWord(HealthStatus status);

/// One sentence, with the figure behind the reason.
QString healthReasonText(HealthReason reason, const Health& health);
/// The conclusion, each of its reasons, and what to do.
Finding healthFinding(const Health& health);
/// The same, or else a note that says why the health is not known.
Finding healthFinding(const HealthReading& reading);

/// For a reading that has figures from a report, when that was opened.
QString reportSource(const HealthReading& reading);

/// The figures that the drive reports. The data written is set against `endurance`, if that is known.
std::vector<HealthRow> healthRows(const Health& health, std::optional<Bytes> endurance = {});

/// The endurance in the drive's datasheet, unless that is of another capacity.
std::optional<Bytes> ratedEndurance(const KnownDrive& known);
/// The same for a drive that has no runs, if the catalogue lists its model.
std::optional<Bytes> ratedEndurance(const Drive& drive);

/// Whether it is a Seagate disk, whose FARM log shows if its SMART counters were reset.
bool mayHaveFarmLog(const Drive& drive);

/// The command that saves the drive's health to a file that Caudal opens. Empty where smartctl would not help.
QString smartctlCommand(const Drive& drive, const HealthReading& reading);

/// What to add to that command if smartctl does not recognise the drive's USB bridge. Empty if that cannot happen.
QString smartctlHint(const Drive& drive);

/// A finding for each drive that needs caution or is failing, the worst first.
std::vector<Finding> healthFindings(std::span<const Drive> drives);
/// The same under the name of the drive, for a page about several.
std::vector<Finding> healthFindings(const KnownDrive& drive, const QString& name);

}  // namespace caudal
