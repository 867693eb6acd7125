#pragma once

#include <QBoxLayout>

#include "widgets/state/session.h"

namespace caudal {

/// What a run says together with its datasheet and the other runs of its drive.
void addDriveSection(QVBoxLayout& column, Session& session, const Run& run);

}  // namespace caudal
