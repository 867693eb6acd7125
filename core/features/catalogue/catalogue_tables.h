#pragma once

#include "core/library/catalogue.h"
#include "core/presentation/table.h"

namespace caudal {

/// Each figure of one drive, with its source.
Table datasheetTable(const CatalogueDrive& drive);

/// Says if it needs a server or is no longer sold. Otherwise it is empty.
QString availabilityText(const CatalogueDrive& drive);

}  // namespace caudal
