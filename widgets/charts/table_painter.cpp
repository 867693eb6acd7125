#include "widgets/charts/table_painter.h"

#include <QPainter>

#include "core/presentation/table_fit.h"
#include "widgets/charts/text_block.h"

namespace caudal {
namespace {

QFont tableFont(TableType type) {
    if (type != TableType::Heading) return fontFor(type == TableType::Emphasised ? Type::Strong : Type::Body);
    QFont font = fontFor(Type::Small);
    font.setWeight(QFont::DemiBold);
    return font;
}

double tableInset() { return em(0.4); }

double tableTextWidth(const QString& text, TableType type) { return textWidth(text, tableFont(type)) + 1; }

TableFit paintedFit(const Table& table, double width) {
    return fitTable(table, {width - 2 * tableInset(), 1.0 * em(0.9), width < em(36), tableTextWidth});
}

/// The wrapped text of every cell at one width.
class TableLayout {
public:
    TableLayout(const Table& whole, double width)
        : table_(whole.forPeople()), width_(width), fit_(paintedFit(table_, width)) {
        for (const std::vector<FittedColumn>& columns : fit_.parts) {
            Part& part = parts_.emplace_back();
            part.heading = lineOf(columns, nullptr);
            for (const Row& row : table_.rows) part.rows.push_back(lineOf(columns, &row));
        }
    }

    double height() const {
        double height = -partGap_;
        for (const Part& part : parts_) {
            height += partGap_ + part.heading.height + 2 * padding_;
            for (const TextLine& row : part.rows) height += row.height + 2 * padding_;
        }
        return std::max(height, 0.0) + padding_;
    }

    void paint(QPainter& painter, const QRectF& box, const Colours& colours) const {
        // Spare height opens the rows up, but not so far that they stop looking like one table.
        const auto lines = static_cast<double>(parts_.size() * (table_.rows.size() + 1));
        const double padding = padding_ + std::clamp((box.height() - height()) / (2 * lines), 0.0, 1.0 * em(0.9));
        const auto rule = [&](double y, double thickness, const QColor& colour) {
            painter.fillRect(QRectF(box.left(), y - thickness / 2, width_, thickness), colour);
        };
        double y = box.top();
        for (const Part& part : parts_) {
            const double top = y;
            paintLine(painter, part.heading, {box.left(), y + padding}, colours);
            y += part.heading.height + 2 * padding;
            const double middle = y;
            for (const TextLine& row : part.rows) {
                const double height = row.height + 2 * padding;
                if (row.emphasised) painter.fillRect(QRectF(box.left(), y, width_, height), colours.accentSoft);
                if (&row != &part.rows.front()) rule(y, 0.6, colours.border);
                paintLine(painter, row, {box.left(), y + padding}, colours);
                y += height;
            }
            rule(top, 1.4, colours.text);
            rule(middle, 0.7, colours.text);
            rule(y, 1.4, colours.text);
            y += partGap_;
        }
    }

private:
    struct PlacedText {
        TextBlock text;
        QRectF box;  ///< Relative to the corner of its line.
        Qt::Alignment side;
        bool muted = false;
    };

    struct TextLine {
        std::vector<PlacedText> texts;
        double height = 0;
        bool emphasised = false;
    };

    struct Part {
        TextLine heading;
        std::vector<TextLine> rows;
    };

    /// The line of a row, or of the headings if there is none.
    TextLine lineOf(const std::vector<FittedColumn>& columns, const Row* row) const {
        constexpr int mostLines = 8;
        TextLine line{{}, 0, row != nullptr && row->emphasised};
        const QFont font = tableFont(row == nullptr    ? TableType::Heading
                                     : line.emphasised ? TableType::Emphasised
                                                       : TableType::Cell);
        double spare = width_ - 2 * tableInset();
        for (const FittedColumn& column : columns) spare -= column.width;
        const double gap = spare / std::max(static_cast<double>(columns.size()) - 1, 1.0);
        double x = tableInset();
        const auto add = [&](const TextBlock& text, double top, const FittedColumn& column, bool muted) {
            line.texts.push_back({text, QRectF(x, top, column.width, text.size().height()),
                                  table_.columns[column.index].numeric ? Qt::AlignRight : Qt::AlignLeft, muted});
            line.height = std::max(line.height, line.texts.back().box.bottom());
        };
        for (const FittedColumn& column : columns) {
            const QString& text = row != nullptr ? row->cells[column.index].text : table_.columns[column.index].title;
            add({text, font, column.width, mostLines}, 0, column, false);
            if (row != nullptr && &column == &columns.front())
                add({fit_.foldedText(*row, columns), fontFor(Type::Tiny), column.width, mostLines}, line.height, column,
                    true);
            x += column.width + gap;
        }
        if (row != nullptr) return line;
        for (PlacedText& heading : line.texts) heading.box.moveBottom(line.height);
        return line;
    }

    static void paintLine(QPainter& painter, const TextLine& line, const QPointF& corner, const Colours& colours) {
        for (const PlacedText& placed : line.texts)
            placed.text.draw(painter, placed.box.translated(corner), placed.muted ? colours.muted : colours.text,
                             placed.side);
    }

    const double padding_ = em(0.35);
    const double partGap_ = em(1.2);
    Table table_;
    double width_;
    TableFit fit_;
    std::vector<Part> parts_;
};

}  // namespace

double tableHeight(const Table& table, double width) { return TableLayout(table, width).height(); }

QStringList columnsNotPainted(const Table& table, double width) { return paintedFit(table.forPeople(), width).leftOut; }

void paintTable(QPainter& painter, const Table& table, const QRectF& box, const Colours& colours) {
    TableLayout(table, box.width()).paint(painter, box, colours);
}

}  // namespace caudal
