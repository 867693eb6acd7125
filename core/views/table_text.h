#pragma once

#include "core/views/table.h"

namespace caudal {

enum class CsvStyle {
    Spreadsheet,  ///< The user's decimal mark, the separator that goes with it, and a byte order mark.
    Neutral,      ///< Points, commas and nothing else, for scripts.
};

QByteArray csv(const Table& whole, CsvStyle style);
/// In aligned columns, for a terminal or a forum.
QString aligned(const Table& whole);
/// What a spreadsheet expects on the clipboard.
QString tabSeparated(const Table& table);
/// One `<table>` element.
QString html(const Table& whole);
/// What a word processor expects on the clipboard: the title, and a grid that fits its page.
QString htmlToPaste(const Table& whole);

/// One line with no control characters, so that text from a file or a drive cannot steer a terminal.
QString oneLine(const QString& text);

/// Wrapped for a terminal, and indented.
QString paragraph(const QString& text, int indent = 0);

}  // namespace caudal
