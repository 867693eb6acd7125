#pragma once

#include "core/views/document.h"

namespace caudal {

/// One file, with its charts and its style inside.
QByteArray documentHtml(const Document& document);
/// The charts are embedded at the end, so that the text stays readable.
QByteArray documentMarkdown(const Document& document);

}  // namespace caudal
