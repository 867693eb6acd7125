#pragma once

#include <QStringList>

#include <functional>

#include "core/presentation/table.h"

namespace caudal {

enum class TableType { Heading, Cell, Emphasised };

/// The room for a printed table. All lengths are in the caller's unit.
struct TableRoom {
    double width = 0;
    double gap = 0;       ///< The least space between two columns.
    bool narrow = false;  ///< As narrow as one column of a paper.
    std::function<double(const QString&, TableType)> widthOf;
};

struct FittedColumn {
    std::size_t index = 0;
    double width = 0;
};

/// How a table fits its room by wrapping, never by shrinking.
struct TableFit {
    /// Columns that do not fit side by side carry on in a further part below, which repeats the first column.
    std::vector<std::vector<FittedColumn>> parts;
    /// Text columns that are written under the first column's text, to save their width.
    std::vector<std::size_t> folded;
    /// The titles of the columns for which there is no room.
    QStringList leftOut;

    /// The row's cells in the folded columns. Only the first of `parts` shows them.
    QString foldedText(const Row& row, const std::vector<FittedColumn>& part) const;
};

/// A narrow table that does not fit folds its text columns. Unless the user chose its columns, it then drops
/// some from the right.
TableFit fitTable(const Table& table, const TableRoom& room);

}  // namespace caudal
