#pragma once

#include "core/drive/known_drive.h"

namespace caudal {

/// Any one of a drive's runs may have recognised a hard disk that a USB bridge hides.
inline bool reportsADisk(const Run& run) { return run.drives.size() == 1 && run.drives.front().medium == Medium::Disk; }

/// What a drive is, from its catalogue entry, its datasheet and its connection, and failing those from its speeds.
DriveTraits traitsOf(const KnownDrive& drive);

}  // namespace caudal
