#pragma once

#include "widgets/state/session.h"

namespace caudal {

/// Says what a quick test writes, asks on which drive, and only then starts it.
void askForLiveLane(QWidget* parent, Session& session);

}  // namespace caudal
