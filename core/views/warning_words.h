#pragma once

#include "core/results/run.h"
#include "core/views/drive_words.h"

namespace caudal {

/// A word or two, to stand beside a number.
QString warningTag(Warning warning);
/// What happened and what to do about it.
Explanation explain(Warning warning);
Explanation explain(Fault fault, int error);

}  // namespace caudal
