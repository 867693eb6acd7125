#include "core/presentation/table.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/base/text.h"

namespace caudal {

Table Table::only(const std::vector<std::size_t>& chosen) const {
    Table kept{title, {}, {}, true};
    for (const std::size_t column : chosen) {
        kept.columns.push_back(columns.at(column));
        kept.columns.back().shown = Column::Shown::Everywhere;
    }
    for (const Row& row : rows) {
        kept.rows.push_back({{}, row.emphasised});
        for (const std::size_t column : chosen) kept.rows.back().cells.push_back(row.cells.at(column));
    }
    return kept;
}

Table Table::without(Column::Shown unwanted) const {
    Table kept = *this;
    for (auto column = std::ssize(columns) - 1; column >= 0; --column) {
        if (kept.columns.begin()[column].shown != unwanted) continue;
        kept.columns.erase(kept.columns.begin() + column);
        for (Row& row : kept.rows) row.cells.erase(row.cells.begin() + column);
    }
    return kept;
}

Column textColumn(const QString& title, Column::Shown shown) { return {title, false, {}, shown}; }

Column numberColumn(const QString& title, const QString& unit, Column::Shown shown) {
    return {title, true, unit, shown};
}

Cell rateCell(std::optional<Rate> rate) { return rate ? Cell(formatRate(*rate), rate->megabytesPerSecond()) : blank(); }

Cell sizeCell(std::optional<Bytes> size) { return size ? Cell(formatSize(*size), *size / 1_GB) : blank(); }

Cell durationCell(std::optional<Seconds> time) { return time ? Cell(formatDuration(*time), time->count()) : blank(); }

Cell latencyCell(std::optional<Seconds> latency) {
    return latency ? Cell(formatLatency(*latency), *latency / 1us) : blank();
}

Cell enduranceCell(std::optional<Bytes> written) {
    return written ? Cell(formatNumber(*written / 1_TB) + QChar(QChar::Nbsp) + "TB", *written / 1_TB) : blank();
}

Cell priceCell(const std::optional<Price>& price) { return price ? Cell(formatPrice(*price), price->amount) : blank(); }

Cell yearCell(std::optional<int> year) { return year ? Cell(QString::number(*year), *year) : blank(); }

Cell numberCell(std::optional<double> number) { return number ? Cell(formatNumber(*number), *number) : blank(); }

std::vector<std::size_t> rowsMatching(const Table& table, const QString& query) {
    const QStringList words = plainLetters(query).simplified().split(' ', Qt::SkipEmptyParts);
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const auto inRow = [&](const QString& word) {
            return std::ranges::any_of(table.rows[i].cells, [&](const Cell& cell) {
                // Folding is slow, and few cells need it.
                const bool accented = std::ranges::any_of(
                    cell.text, [](QChar c) { return c.unicode() > 0x7f && (c.isLetter() || c.isMark()); });
                return (accented ? plainLetters(cell.text) : cell.text).contains(word, Qt::CaseInsensitive);
            });
        };
        if (std::ranges::all_of(words, inRow)) found.push_back(i);
    }
    return found;
}

void Table::hideBlankColumns() {
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const auto isBlank = [i](const Row& row) {
            return row.cells[i].text.isEmpty() || row.cells[i].text == blank();
        };
        if (std::ranges::all_of(rows, isBlank)) columns[i].shown = Column::Shown::OnlyInCsv;
    }
}

}  // namespace caudal
