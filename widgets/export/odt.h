#pragma once

#include "core/presentation/document.h"
#include "widgets/export/pdf_pages.h"

namespace caudal {

/// A file for a word processor, in which all but the charts' own labels can be edited.
QByteArray documentOdt(const Document& document, Paper paper);

}  // namespace caudal
