#pragma once

#include <QLabel>
#include <QLineEdit>

#include "core/model/run.h"
#include "widgets/state/compared_drives.h"

namespace caudal {

/// Keeps a drive's price with the compared drives. What is wrong with a typed one goes to `problem`.
QLineEdit* makePriceField(ComparedDrives& comparedDrives, const Run& run, QLabel& problem);

}  // namespace caudal
