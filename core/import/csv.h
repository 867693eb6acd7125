#pragma once

#include <QStringList>

#include <vector>

namespace caudal {

struct CsvRow {
    int line = 0;  ///< Where the row starts, from 1.
    QStringList cells;
    QStringList asTyped;  ///< The same with their line ends, which a pasted report needs.
};

/// The rows that hold something, with single spaces in each cell. A quotation mark that is never closed is plain text.
std::vector<CsvRow> csvRows(QString text, QChar separator);

}  // namespace caudal
