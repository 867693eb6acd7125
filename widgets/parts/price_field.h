#pragma once

#include <QLabel>
#include <QLineEdit>

#include "core/results/run.h"
#include "widgets/state/shortlist.h"

namespace caudal {

/// Keeps a drive's price in the shortlist. What is wrong with a typed one goes to `problem`.
QLineEdit* makePriceField(Shortlist& shortlist, const Run& run, QLabel& problem);

}  // namespace caudal
