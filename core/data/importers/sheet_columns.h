#pragma once

#include <QStringList>

#include <map>

namespace caudal {

/// What a column of a spreadsheet of drives can hold.
enum class SheetField {
    Name,
    Brand,
    Capacity,
    Read,
    Write,
    AfterCache,
    Cache,
    ReadIops,
    WriteIops,
    Endurance,
    Flash,
    Warranty,
    Interface,
    Price,
    Currency
};

struct SheetColumn {
    qsizetype position = 0;
    QString title;
    QString unit;  ///< The unit or currency that the title gives, if any.
};

struct SheetHeader {
    std::map<SheetField, SheetColumn> columns;
    QStringList ignored;  ///< The titles that are unknown, or that repeat a field.

    /// Whether rows under it can describe a drive: they need a name, and a read speed or a price.
    bool usable() const;
};

/// Reads a row as column titles in English, Spanish or Portuguese.
SheetHeader sheetHeader(const QStringList& titles);

}  // namespace caudal
