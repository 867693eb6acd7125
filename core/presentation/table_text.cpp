#include "core/presentation/table_text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

#include "core/base/language.h"
#include "core/base/text.h"

namespace caudal {
namespace {

// A spreadsheet runs a cell that starts like a formula, quoted or not.
QString notAFormula(const QString& text) {
    const QString line = oneLine(text).trimmed();
    return !line.isEmpty() && QString("=+-@").contains(line.front()) ? '\'' + line : line;
}

QString quoted(QString text) {
    static const QRegularExpression special("[\",;]");
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

std::vector<QStringList> lines(const Table& table) {
    std::vector<QStringList> lines(1);
    for (const Column& column : table.columns) lines.back() << oneLine(column.title);
    for (const Row& row : table.rows) {
        lines.emplace_back();
        for (const Cell& cell : row.cells) lines.back() << oneLine(cell.text);
    }
    return lines;
}

QString htmlTable(const Table& table, const QString& cellTemplate) {
    const auto addLine = [&](QString& to, const QStringList& line, const QString& tag, bool bold) {
        to += bold ? R"(<tr style="font-weight:600">)" : "<tr>";
        for (qsizetype i = 0; i < line.size(); ++i) {
            const char* side = table.columns[static_cast<std::size_t>(i)].numeric ? "right" : "left";
            to += QString("<%1 align=\"%2\">%3</%1>").arg(tag, side, cellTemplate.arg(line[i].toHtmlEscaped()));
        }
        to += "</tr>\n";
    };
    const std::vector<QStringList> all = lines(table);
    QString text =
        R"(<table border="1" cellspacing="0" cellpadding="4" width="100%" style="border-collapse:collapse"><thead>)";
    addLine(text, all.front(), "th", false);
    text += "</thead><tbody>\n";
    for (std::size_t i = 1; i < all.size(); ++i) addLine(text, all[i], "td", table.rows[i - 1].emphasised);
    return text + "</tbody></table>\n";
}

}  // namespace

QString oneLine(const QString& text) {
    static const QRegularExpression control(
        R"([\p{Cc}\p{Zl}\p{Zp}\x{202A}-\x{202E}\x{2066}-\x{2069}\x{FFFE}\x{FFFF}])");
    return QString(text).replace(control, " ");
}

QByteArray csv(const Table& whole, CsvStyle style) {
    const Table table = whole.without(Column::Shown::NotInCsv);
    const bool spreadsheet = style == CsvStyle::Spreadsheet;
    const bool decimalComma = spreadsheet && numberFormat().decimalPoint() == ",";
    QString text = spreadsheet ? QString(QChar(QChar::ByteOrderMark)) : QString();
    // The title is a column, so that the header stays on the first line and every line has the same fields.
    const auto addLine = [&](QStringList fields, const QString& title) {
        if (spreadsheet && !table.title.isEmpty()) fields << quoted(notAFormula(title));
        text += fields.join(decimalComma ? ';' : ',') + (spreadsheet ? "\r\n" : "\n");
    };

    QStringList fields;
    for (const Column& column : table.columns) {
        fields << quoted(notAFormula(column.unit.isEmpty() ? column.title : column.title + " (" + column.unit + ')'));
    }
    addLine(fields, Text::tr("Title"));
    for (const Row& row : table.rows) {
        fields.clear();
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const Cell& cell = row.cells[i];
            if (!table.columns[i].numeric) {
                fields << quoted(notAFormula(cell.text));
                continue;
            }
            const QString number = cell.value ? QString::number(*cell.value, 'g', 10) : QString();
            fields << (decimalComma ? QString(number).replace('.', ',') : number);
        }
        addLine(fields, table.title);
    }
    return text.toUtf8();
}

QString aligned(const Table& whole) {
    const Table table = whole.forPeople();
    const std::vector<QStringList> all = lines(table);
    QList<qsizetype> widths(all.front().size());
    for (const QStringList& line : all) {
        for (qsizetype i = 0; i < line.size(); ++i) widths[i] = std::max(widths[i], line[i].size());
    }
    QString text;
    for (QStringList line : all) {
        for (qsizetype i = 0; i < line.size(); ++i) {
            const bool numeric = table.columns[static_cast<std::size_t>(i)].numeric;
            line[i] = numeric ? line[i].rightJustified(widths[i]) : line[i].leftJustified(widths[i]);
        }
        text += line.join("  ");
        while (text.endsWith(' ')) text.chop(1);
        text += '\n';
    }
    return text;
}

QString tabSeparated(const Table& table) {
    QString text;
    for (QStringList line : lines(table.forPeople())) {
        for (QString& field : line) field = field.contains('"') ? quoted(notAFormula(field)) : notAFormula(field);
        text += line.join('\t') + '\n';
    }
    return text;
}

QString html(const Table& whole) { return htmlTable(whole.forPeople(), "%1"); }

QString htmlToPaste(const Table& whole) {
    // At the body's size a wide table runs off the page, and LibreOffice takes a size only from the text itself.
    return R"(<html><head><meta charset="utf-8"></head><body><p><b>)" + oneLine(whole.title).toHtmlEscaped() +
           "</b></p>" + htmlTable(whole.forPeople(), R"(<span style="font-size:9pt">%1</span>)") + "</body></html>";
}

QString shortened(const QString& text, qsizetype longest) {
    if (text.size() <= longest) return text;
    QString start = text.left(longest * 2 / 3);
    QString end = text.right(longest - start.size() - 1);
    if (start.back().isHighSurrogate()) start.chop(1);
    if (end.front().isLowSurrogate()) end.remove(0, 1);
    return start.trimmed() + "…" + end.trimmed();
}

QString paragraph(const QString& text, int indent) {
    constexpr qsizetype width = 100;
    const QString margin(indent, ' ');
    QStringList lines{margin};
    for (const QString& word : oneLine(text).split(' ', Qt::SkipEmptyParts)) {
        if (lines.back() != margin && lines.back().size() + word.size() >= width) lines << margin;
        lines.back() += lines.back() == margin ? word : ' ' + word;
    }
    return lines.join('\n') + '\n';
}

}  // namespace caudal
