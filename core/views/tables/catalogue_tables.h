#pragma once

#include "core/reference/catalogue.h"
#include "core/views/table.h"

namespace caudal {

/// A row for each drive, in the catalogue's order.
Table catalogueTable();
/// Each figure of one drive, with its source.
Table datasheetTable(const CatalogueDrive& drive);

}  // namespace caudal
