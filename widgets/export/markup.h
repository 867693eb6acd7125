#pragma once

#include "core/presentation/document.h"

namespace caudal {

/// The text on one line, escaped for HTML or XML.
QString inMarkup(const QString& text);
/// The same for a paragraph, given its italics as markup. In `link`, %1 is its web address and %2 the text of that.
QString paragraphMarkup(const Paragraph& words, const QString& italics, const QString& link);

/// One HTML file, with its charts and its style inside.
QByteArray documentHtml(const Document& document);
/// The charts are embedded at the end, so that the text stays readable.
QByteArray documentMarkdown(const Document& document);

}  // namespace caudal
