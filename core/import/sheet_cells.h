#pragma once

#include "core/import/sheet_columns.h"
#include "core/model/drive.h"

namespace caudal {

/// One way to read a cell.
struct CellReading {
    double value = 0;   ///< In bytes, bytes per second, IOPS, years or money.
    QChar decimalMark;  ///< The mark that this reading takes for the decimal one; null if the cell has no mark.
    QString currency;
};

/// Whether a cell says that nothing is known: empty, a dash or "n/a".
bool isBlankCell(const QString& cell);

/// The readings of a figure such as "7.450", "2 TB" or "1.299,90 €". Where the marks or a missing unit allow several,
/// those that no drive has are dropped. None means that it is not such a figure, and several that it is ambiguous.
std::vector<CellReading> cellReadings(const QString& cell, SheetField field, const QString& unitInTitle);

/// The number in a cell whose meaning depends on the unit that it lacks. It is 0 for any other, such as "7.450".
double bareFigureIn(const QString& cell);

/// The link that "PCIe 4.0 x4", "Gen5", "SATA" or "USB 3.2 Gen 2" stands for. Nothing if it does not give a speed.
std::optional<Link> linkInCell(const QString& cell);

/// Whether the cell heads a line of totals or averages.
bool namesATotal(const QString& cell);

}  // namespace caudal
