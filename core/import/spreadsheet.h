#pragma once

#include "core/import/import.h"

namespace caudal {

/// The drives in a spreadsheet's CSV, as rated runs with their prices. Bad rows go to `leftOut`. Gives nothing if
/// the text has no row of known column titles, and throws Failure if it has one and no drive can be read.
std::optional<Imported> importSpreadsheet(const QString& text, const QString& name);

}  // namespace caudal
