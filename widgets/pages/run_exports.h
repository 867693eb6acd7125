#pragma once

#include <QMenu>

#include "widgets/state/session.h"

namespace caudal {

/// Adds what can be done with any number of runs: a report, text for a forum, and their files.
void addRunExports(QMenu& menu, const Session& session, const std::function<std::vector<Run>()>& runs);

void exportReport(QWidget* parent, const Session& session, const std::vector<Run>& runs, bool withPlan);

}  // namespace caudal
