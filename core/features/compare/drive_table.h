#pragma once

#include "core/features/compare/recommendation.h"
#include "core/presentation/table.h"

namespace caudal {

/// The columns of a DriveTable, in order. All are always there; an empty one, and those from RandomWrite on, are shown
/// only in CSV.
enum class DriveColumn {
    Name,
    Source,
    Read,
    Write,
    AfterCache,
    RandomRead,
    Endurance,
    Capacity,
    Flash,
    Warranty,
    Price,
    PricePerTerabyte,
    RandomWrite,
    Latency,
    Time,
    Currency,
    KnownFrom,  ///< Of the time.
    Streams,    ///< Of 4K video.
    AfterCacheSource,
};

struct DriveTable {
    Table table;  ///< A row for each of Recommendation::drives. The chosen one is emphasised.
    QString key;  ///< Explains the footnote symbols after its figures; empty if there are none.

    const Column& column(DriveColumn which) const { return table.columns[static_cast<std::size_t>(which)]; }
    const Cell& cell(std::size_t row, DriveColumn which) const {
        return table.rows[row].cells[static_cast<std::size_t>(which)];
    }
};

/// With InHeadings, the speeds are bare numbers, so that the table fits the width of a page.
enum class SpeedUnits { InHeadings, InCells };

DriveTable driveTable(const Recommendation& recommendation, SpeedUnits units = SpeedUnits::InHeadings);

/// The few columns that matter for the use, in the order in which to show them.
std::vector<DriveColumn> mainColumns(const Recommendation& recommendation);
/// Those columns alone, with each drive's status and flags in words.
Table briefTable(const Recommendation& recommendation);

}  // namespace caudal
