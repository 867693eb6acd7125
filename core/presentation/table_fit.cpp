#include "core/presentation/table_fit.h"

#include <algorithm>
#include <numeric>

#include "core/base/format.h"
#include "core/presentation/table_text.h"

namespace caudal {
namespace {

using ColumnIndices = std::vector<std::size_t>;

struct ColumnNeed {
    double least = 0;  ///< With as much wrapping as still reads well.
    double cells = 0;  ///< With only the heading wrapped.
    double whole = 0;  ///< With nothing wrapped.
};

ColumnNeed needOf(const Table& table, std::size_t column, const TableRoom& room) {
    const auto longestWord = [&room](const QString& text, TableType type) {
        double width = 0;
        for (const QString& word : text.split(' ')) width = std::max(width, room.widthOf(word, type));
        return width;
    };
    const QString title = oneLine(table.columns[column].title);
    const double heading = room.widthOf(title, TableType::Heading);
    double least = std::max(longestWord(title, TableType::Heading), heading / 2.5);
    double cells = 0;
    for (const Row& row : table.rows) {
        const TableType type = row.emphasised ? TableType::Emphasised : TableType::Cell;
        const QString text = oneLine(row.cells[column].text);
        least = std::max(least, longestWord(text, type));
        cells = std::max(cells, room.widthOf(text, type));
    }
    if (!table.columns[column].numeric) {
        const double share = column > 0 ? 0.18 : room.narrow ? 0.4 : 0.26;
        least = std::max(least, std::min(cells, room.width * share));
    }
    // Any column must fit beside the first, even if that breaks a word.
    least = std::min(least, (room.width - room.gap) / 2);
    return {least, std::max(least, cells), std::max({least, cells, heading})};
}

class TableFitter {
public:
    TableFitter(const Table& table, const TableRoom& room) : room_(room) {
        for (std::size_t i = 0; i < table.columns.size(); ++i) needs_.push_back(needOf(table, i, room));
    }

    double spare(const ColumnIndices& columns) const {
        double left = room_.width + room_.gap;
        for (const std::size_t column : columns) left -= needs_[column].least + room_.gap;
        return left;
    }

    bool fits(const ColumnIndices& columns) const { return columns.size() <= 2 || spare(columns) >= 0; }

    /// The fewest parts that hold the columns, as equal as they can be.
    std::vector<ColumnIndices> split(const ColumnIndices& columns) const {
        const std::size_t fewest = splitInto(columns, columns.size()).size();
        std::size_t most = 2;
        while (splitInto(columns, most).size() > fewest) ++most;
        return splitInto(columns, most);
    }

    /// Spare room first unwraps the cells, and then the headings.
    std::vector<FittedColumn> widths(const ColumnIndices& columns) const {
        std::vector<FittedColumn> fitted;
        for (const std::size_t column : columns) fitted.push_back({column, needs_[column].least});
        double left = spare(columns);
        for (const auto goal : {&ColumnNeed::cells, &ColumnNeed::whole}) {
            const auto lack = [&](const FittedColumn& column) { return needs_[column.index].*goal - column.width; };
            std::vector<FittedColumn*> order;
            order.reserve(fitted.size());
            for (FittedColumn& column : fitted) order.push_back(&column);
            std::sort(order.begin(), order.end(), [&](auto* a, auto* b) { return lack(*a) < lack(*b); });
            for (FittedColumn* column : order) {
                const double more = std::max(std::min(lack(*column), left), 0.0);
                column->width += more;
                left -= more;
            }
        }
        return fitted;
    }

private:
    std::vector<ColumnIndices> splitInto(const ColumnIndices& columns, std::size_t most) const {
        std::vector<ColumnIndices> parts{{columns.front()}};
        for (std::size_t i = 1; i < columns.size(); ++i) {
            parts.back().push_back(columns[i]);
            if (parts.back().size() <= most && fits(parts.back())) continue;
            parts.back().pop_back();
            parts.push_back({columns.front(), columns[i]});
        }
        return parts;
    }

    const TableRoom& room_;
    std::vector<ColumnNeed> needs_;
};

}  // namespace

QString TableFit::foldedText(const Row& row, const std::vector<FittedColumn>& part) const {
    if (&part != &parts.front()) return {};
    QStringList texts;
    for (const std::size_t column : folded) texts << row.cells[column].text;
    texts.removeIf([](const QString& text) { return text.isEmpty() || text == blank(); });
    return texts.join(" · ");
}

TableFit fitTable(const Table& table, const TableRoom& room) {
    TableFit fit;
    if (table.columns.empty()) return fit;
    const TableFitter fitter(table, room);
    ColumnIndices columns(table.columns.size());
    std::iota(columns.begin(), columns.end(), 0);
    if (room.narrow && !fitter.fits(columns)) {
        // Text columns are kept, because they say where the figures come from.
        const auto folds = [&table](std::size_t column) { return column > 0 && !table.columns[column].numeric; };
        std::ranges::copy_if(columns, std::back_inserter(fit.folded), folds);
        std::erase_if(columns, folds);
        for (; !table.columnsChosen && !fitter.fits(columns); columns.pop_back())
            fit.leftOut << table.columns[columns.back()].title;
    }
    for (const ColumnIndices& part : fitter.split(columns)) fit.parts.push_back(fitter.widths(part));
    return fit;
}

}  // namespace caudal
