#include "widgets/export/page_layout.h"

#include <QPainter>
#include <QTextLayout>

#include <numeric>

#include "core/presentation/table_text.h"
#include "widgets/charts/text_block.h"
#include "widgets/kit/theme.h"

namespace caudal {
namespace {

constexpr int anyLines = 100;
constexpr double cellPadding = 5;
constexpr std::size_t longestUnsplitTable = 16;

/// Turns blocks into pieces, for a column of one width that starts at x = 0.
class PageLayout {
public:
    PageLayout(double width, double pageHeight) : width_(width), pageHeight_(pageHeight) {}

    std::vector<PageItem> pieces;

    /// Each line is a piece, so that a long paragraph can carry on to the next page.
    void text(const Paragraph& words, Type type, const QColor& colour, double above, bool keepWithNext = false) {
        constexpr int longestUnsplit = 6;
        if (words.text.isEmpty()) return;
        const auto [before, italic, after] = words.spans();
        const auto layout = std::make_shared<QTextLayout>(oneLine(words.text), fontFor(type));
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout->setTextOption(wrapping);
        QTextCharFormat slanted;
        slanted.setFontItalic(true);
        layout->setFormats({{static_cast<int>(before.size()), static_cast<int>(italic.size()), slanted}});
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine())
            line.setLineWidth(width_);
        layout->endLayout();
        const double height = QFontMetricsF(layout->font()).height();
        for (int i = 0, count = layout->lineCount(); i < count; ++i) {
            const double space = i == 0 ? above : 0;
            const bool last = i + 1 == count;
            pieces.push_back({space + height + (last ? spacing::tight : 0),
                              [=](ExportPainter& page, double top) {
                                  page.painter().setPen(colour);
                                  layout->lineAt(i).draw(&page.painter(), {0, top + space});
                              },
                              last ? keepWithNext : count <= longestUnsplit || i == 0 || i + 2 == count});
        }
    }

    void text(const QString& words, Type type, const QColor& colour, double above, bool keepWithNext = false) {
        text(Paragraph{words}, type, colour, above, keepWithNext);
    }

    void add(const Heading& heading) {
        if (std::exchange(underSubheading_, heading.level > 1) && !pieces.empty()) pieces.back().keepWithNext = false;
        text(heading.text, heading.level == 1 ? Type::Headline : Type::Heading,
             heading.level == 1 ? ink_.accentText : ink_.text, em(1.4), true);
    }

    void add(const Paragraph& words) {
        // Small print after a heading introduces what follows, and after a table or a chart belongs to it.
        const bool introduces = underSubheading_ || (words.small && !pieces.empty() && pieces.back().keepWithNext);
        if (words.small && !pieces.empty() && (pieces.back().header || pieces.size() == afterChart_))
            pieces.back().keepWithNext = true;
        if (words.linesToFillIn > 0 && !pieces.empty()) pieces.back().keepWithNext = true;
        text(words.title, Type::Strong, ink_.text, spacing::near, true);
        text(words, words.small ? Type::Small : Type::Body, words.small ? ink_.muted : ink_.text,
             words.title.isEmpty() && !words.small ? spacing::near : 0, introduces);
        for (int line = 1; line <= words.linesToFillIn; ++line) {
            pieces.push_back({1.0 * em(2.1),
                              [width = width_](ExportPainter& page, double top) {
                                  page.painter().setPen(QPen(lightColours().edge, 1));
                                  page.painter().drawLine(QLineF(0, top + em(2), width, top + em(2)));
                              },
                              line < words.linesToFillIn});
        }
    }

    /// `leads` is for the conclusion that opens a document.
    void add(const Finding& finding, bool leads = false) {
        const double inner = width_ - 2 * spacing::gap;
        const TextBlock title(finding.title, fontFor(leads ? Type::Headline : Type::Strong), inner, anyLines);
        const TextBlock body(finding.text, fontFor(Type::Body), inner, anyLines);
        const double padding = leads ? spacing::gap : spacing::near;
        const double between = leads ? spacing::tight : 0;
        const double height = title.size().height() + between + body.size().height() + 2 * padding;
        const QColor fill = std::array{ink_.problemSoft, ink_.cautionSoft, ink_.accentSoft, ink_.goodSoft}.at(
            static_cast<std::size_t>(finding.weight));
        pieces.push_back({height + spacing::near + between, [=, width = width_](ExportPainter& page, double top) {
                              QPainter& painter = page.painter();
                              painter.setPen(Qt::NoPen);
                              painter.setBrush(fill);
                              painter.drawRoundedRect(QRectF(0, top + spacing::near, width, height), 6, 6);
                              const QRectF first(spacing::gap, top + spacing::near + padding, inner,
                                                 title.size().height());
                              title.draw(painter, first, lightColours().text);
                              body.draw(painter, {first.left(), first.bottom() + between, inner, body.size().height()},
                                        lightColours().text);
                          }});
    }

    void add(const Chart& chart) {
        underSubheading_ = false;
        const int width = qRound(width_) + 2 * exportMargin;
        const int height = exportHeight(chart, width) + (chart.lines.empty() ? 0 : em(4));
        // A lesson is reduced to fit half a page with its question, and any other chart to fit a page.
        const bool lesson = !chart.scene.shapes.empty() && !chart.scene.height;
        const double tallest = lesson ? pageHeight_ / 2 - em(14) : pageHeight_ - em(6);
        const double shrink = std::min(1.0, tallest / height);
        if (shrink < 1 && chart.bars.size() > fewestBarsToSplit) {
            const auto rows = static_cast<std::size_t>(static_cast<double>(chart.bars.size()) * shrink / 1.15);
            for (const Chart& part : splitByRows(chart, std::max(rows, fewestBarsToSplit))) add(part);
            return;
        }
        pieces.push_back({height * shrink, [=](ExportPainter& page, double top) {
                              page.painter().save();
                              page.painter().translate(-exportMargin * shrink, top + 1);
                              page.painter().scale(shrink, shrink);
                              page.draw(chart, {0, 0, qRound(width / shrink), height - 2});
                              page.painter().restore();
                          }});
        afterChart_ = pieces.size();
    }

    void add(const Table& whole) {
        underSubheading_ = false;
        Table table = whole.forPeople();
        const QStringList names = takeNamesIfCramped(table);
        text(table.title, Type::Strong, ink_.text, spacing::gap, true);
        const std::vector<double> widths = columnWidths(table);
        Row titles;
        for (const Column& column : table.columns) titles.cells.emplace_back(column.title);
        const auto header = std::make_shared<PageItem>(row(table, titles, widths, ink_.muted));
        header->keepWithNext = true;
        pieces.push_back({spacing::tight, [](ExportPainter& /*page*/, double /*top*/) {}, true});
        pieces.push_back(*header);
        const std::size_t count = table.rows.size();
        for (std::size_t i = 0; i < count; ++i) {
            pieces.push_back(row(table, table.rows[i], widths, ink_.text, names.value(static_cast<qsizetype>(i))));
            pieces.back().header = header;
            // A long table leaves at least three rows on each side of a break.
            pieces.back().keepWithNext = i + 1 < count && (count <= longestUnsplitTable || i < 2 || i + 3 >= count);
        }
        pieces.back().height += spacing::near;
    }

private:
    static constexpr std::size_t fewestBarsToSplit = 20;

    /// Text that follows a column of numbers would otherwise run into them.
    static double indentOf(const std::vector<Column>& columns, std::size_t i) {
        return i > 0 && columns[i - 1].numeric && !columns[i].numeric ? 3 * cellPadding : 0;
    }

    /// Takes the columns that name each row out of a table that has no room for them, and gives their text.
    QStringList takeNamesIfCramped(Table& table) const {
        if (table.nameColumns == 0) return {};
        const double room = columnWidths(table).front() - 2 * cellPadding;
        const auto fits = [room](const Row& row) {
            return textWidth(row.cells.front().text, fontFor(Type::Small)) <= room;
        };
        const auto count = static_cast<std::ptrdiff_t>(table.nameColumns);
        if (std::ranges::all_of(table.rows, fits) || std::ssize(table.columns) <= count) return {};
        QStringList names;
        for (Row& row : table.rows) {
            QStringList parts;
            for (std::size_t i = 0; i < table.nameColumns; ++i) parts << row.cells[i].text;
            names << parts.join(" · ");
            row.cells.erase(row.cells.begin(), row.cells.begin() + count);
        }
        table.columns.erase(table.columns.begin(), table.columns.begin() + count);
        return names;
    }

    // Every column has room for its longest word, and the rest goes to those whose cells would otherwise wrap.
    std::vector<double> columnWidths(const Table& table) const {
        const auto widthOf = [font = fontFor(Type::Small)](const QString& words) {
            return textWidth(words, font) + 2 * cellPadding + 2;
        };
        std::vector<double> widths;
        std::vector<double> wanted;
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            QStringList words = table.columns[i].title.split(' ');
            double widest = 0;
            for (const Row& cells : table.rows) {
                words << cells.cells[i].text.split(' ');
                widest = std::max(widest, widthOf(cells.cells[i].text));
            }
            double least = table.columns[i].numeric ? std::min<double>(widest, em(7)) : 0;
            for (const QString& word : words) least = std::max(least, widthOf(word));
            const double indent = indentOf(table.columns, i);
            widths.push_back(std::min(least + indent, width_));
            wanted.push_back(std::max(std::min(widest + indent, width_) - widths.back(), 0.0));
        }
        const auto sum = [](const std::vector<double>& all) { return std::accumulate(all.begin(), all.end(), 0.0); };
        while (sum(widths) > width_) *std::ranges::max_element(widths) -= 1;
        const double granted = std::min((width_ - sum(widths)) / std::max(sum(wanted), 1.0), 1.0);
        for (std::size_t i = 0; i < widths.size(); ++i) widths[i] += wanted[i] * granted;
        const double spare = (width_ - sum(widths)) / static_cast<double>(widths.size());
        for (double& width : widths) width += spare;
        return widths;
    }

    PageItem row(const Table& table, const Row& cells, const std::vector<double>& widths, const QColor& colour,
                 const QString& name = {}) const {
        QFont bold = fontFor(Type::Small);
        bold.setWeight(QFont::DemiBold);
        const TextBlock above(name, bold, width_ - 2 * cellPadding, anyLines);
        const double nameHeight = name.isEmpty() ? 0 : above.size().height();
        const double padding = name.isEmpty() ? cellPadding : cellPadding / 2;
        std::vector<TextBlock> texts;
        double height = 0;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            texts.emplace_back(cells.cells[i].text, fontFor(Type::Small),
                               widths[i] - 2 * cellPadding - indentOf(table.columns, i), anyLines);
            height = std::max(height, nameHeight + texts.back().size().height() + 2 * padding);
        }
        return {height, [=, columns = table.columns, width = width_, emphasised = cells.emphasised](ExportPainter& page,
                                                                                                    double top) {
                    if (emphasised) page.painter().fillRect(QRectF(0, top, width, height), lightColours().accentSoft);
                    above.draw(page.painter(), {cellPadding, top + padding, width, nameHeight}, colour);
                    double left = 0;
                    for (std::size_t i = 0; i < widths.size(); left += widths[i++]) {
                        const QRectF cell(left, top + nameHeight, widths[i], height - nameHeight);
                        texts[i].draw(page.painter(),
                                      cell.adjusted(cellPadding + indentOf(columns, i), 0, -cellPadding, 0), colour,
                                      columns[i].numeric ? Qt::AlignRight : Qt::AlignLeft);
                    }
                    page.painter().setPen(QPen(lightColours().border, 1));
                    page.painter().drawLine(QPointF(0, top + height), QPointF(left, top + height));
                }};
    }

    const Colours& ink_ = lightColours();
    double width_;
    double pageHeight_;
    std::size_t afterChart_ = 0;    ///< The number of pieces, up to the last chart.
    bool underSubheading_ = false;  ///< A subheading and its text stay with the first table or chart after them.
};

}  // namespace

std::vector<Chart> splitByRows(const Chart& chart, std::size_t mostRows) {
    const auto count = std::ssize(chart.bars);
    const auto parts = std::max<std::ptrdiff_t>(count - 1, 0) / static_cast<std::ptrdiff_t>(mostRows) + 1;
    Chart empty = chart;
    empty.table = {};
    empty.bars.clear();
    std::vector<Chart> charts(static_cast<std::size_t>(parts), empty);
    for (std::ptrdiff_t i = 0; Chart & part : charts) {
        part.bars.assign(chart.bars.begin() + count * i / parts, chart.bars.begin() + count * (i + 1) / parts);
        if (++i < parts) part.footnote = part.remark = {};
    }
    return charts;
}

std::vector<PageItem> layOut(const Document& document, const QSizeF& body) {
    PageLayout layout(body.width(), body.height());
    layout.text(document.title, Type::Title, lightColours().text, 0);
    layout.text(document.subtitle, Type::Body, lightColours().muted, 0);
    for (std::size_t i = 0; const Block& block : document.blocks) {
        const std::size_t first = layout.pieces.size();
        if (i == 0 && std::holds_alternative<Finding>(block)) {
            layout.add(std::get<Finding>(block), true);
        } else {
            std::visit([&layout](const auto& part) { layout.add(part); }, block);
        }
        if (first < layout.pieces.size()) layout.pieces[first].block = i;
        ++i;
    }
    return std::move(layout.pieces);
}

}  // namespace caudal
