#include "core/presentation/table_latex.h"

#include <QHash>

#include <algorithm>

#include "core/base/text.h"
#include "core/presentation/table_figure.h"
#include "core/presentation/table_text.h"

namespace caudal {
namespace {

/// Characters that LaTeX reads as markup, joins in a ligature or lacks in its default fonts.
const QHash<char32_t, const char*>& latexCommands() {
    // clang-format off
    static const QHash<char32_t, const char*> commands{
        {U'\\', "\\textbackslash{}"}, {U'{', "\\{"}, {U'}', "\\}"}, {U'&', "\\&"}, {U'%', "\\%"}, {U'$', "\\$"},
        {U'#', "\\#"}, {U'_', "\\_"}, {U'~', "\\textasciitilde{}"}, {U'^', "\\textasciicircum{}"},
        {U'<', "\\textless{}"}, {U'>', "\\textgreater{}"}, {U'|', "\\textbar{}"}, {U'[', "{[}"}, {U']', "{]}"},
        {U'*', "{*}"}, {U'"', "\\texttt{\\char34}"}, {U'`', "\\textasciigrave{}"}, {U'\'', "\\textquotesingle{}"},
        {U'\u00a0', "~"}, {U'\u2007', "~"}, {U'\u202f', "\\,"}, {U'\u2009', "\\,"}, {U'\u200b', "\\-"},
        {U'\u00ad', "\\-"}, {U'\u2060', ""}, {U'\u2011', "\\mbox{-}"}, {U'μ', "µ"}, {U'«', "“"}, {U'»', "”"},
        {U'−', "$-$"}, {U'≈', "$\\approx$"}, {U'≤', "$\\leq$"}, {U'≥', "$\\geq$"}, {U'⚠', "(!)"}};
    // clang-format on
    return commands;
}

bool pdfLatexKnows(char32_t code) {
    static const QString signs = "–—‘’“”…†‡•€™→←ŁłŒœ";
    static const QString onlyInT1 = "ÐðÞþ";
    if (code > 0xffff) return false;
    const QChar character(code);
    return (code <= 0xff && !onlyInT1.contains(character)) || signs.contains(character);
}

/// A Latin letter with an accent that every font encoding has, or nothing.
QString accentedInLatex(const QString& letter) {
    static const QString marks =
        QStringLiteral("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327");
    static const QString commands = "`'^~=u.\"rHvc";
    const QString parts = letter.normalized(QString::NormalizationForm_D);
    if (parts.size() != 2 || parts[0] > u'z' || !parts[0].isLetter() || !marks.contains(parts[1])) return {};
    return QString("\\%1{%2}").arg(commands[marks.indexOf(parts[1])], parts[0]);
}

QString characterInLatex(char32_t code) {
    if (const char* command = latexCommands().value(code)) return command;
    QString character = QString::fromUcs4(&code, 1);
    if (pdfLatexKnows(code)) return character;
    if (QString accented = accentedInLatex(character); !accented.isEmpty()) return accented;
    // pdfLaTeX stops at any other character, so it prints the code point. XeLaTeX and LuaLaTeX get the character.
    return QString("\\ifdefined\\Umathcode %1\\else{[}U+%2{]}\\fi{}")
        .arg(character, QString::number(code, 16).toUpper());
}

/// A generous guess in ems at the width in Computer Modern, which is wider than the usual other fonts.
double latexWidth(const QString& text, TableType type) {
    static const QString thin = " \u00a0\u202f.,:;'!|ijlI[]";
    static const QString slim = "frst()-";
    static const QString wide = "mwMW%@&#+=<>±×";
    double width = 0;
    for (const QChar c : text) {
        width += thin.contains(c) ? 0.33 : slim.contains(c) ? 0.4 : wide.contains(c) ? 0.9 : c.isUpper() ? 0.74 : 0.52;
    }
    return width * (type == TableType::Emphasised ? 1.16 : 1);
}

QString latexLength(double ems) { return QString::number(ems, 'f', 1) + "em"; }

/// One part of a fitted table as a tabular. Only the cells that need it are put in a box that wraps.
class Tabular {
public:
    Tabular(const Table& table, const TableFit& fit, const std::vector<FittedColumn>& columns)
        : table_(table), fit_(fit), columns_(columns) {}

    QString text(std::size_t firstRow, std::size_t endRow) const {
        QString sides;
        QStringList headings;
        for (const FittedColumn& column : columns_) {
            sides += table_.columns[column.index].numeric ? 'r' : 'l';
            headings << cell(table_.columns[column.index].title, column, TableType::Heading);
        }
        QString text = "  \\begin{tabular}{@{}" + sides + "@{}}\n    \\toprule\n" + line(headings) + "    \\midrule\n";
        for (std::size_t i = firstRow; i < endRow; ++i) text += row(table_.rows[i]);
        return text + "    \\bottomrule\n  \\end{tabular}\n";
    }

private:
    static QString line(const QStringList& cells) { return "    " + cells.join(" & ") + " \\\\\n"; }

    QString row(const Row& row) const {
        QStringList cells;
        for (const FittedColumn& column : columns_)
            cells << cell(row.cells[column.index].text, column,
                          row.emphasised ? TableType::Emphasised : TableType::Cell);
        const QString folded = fit_.foldedText(row, columns_);
        if (folded.isEmpty()) return line(cells);
        return line(cells) + line({"\\textit{" + cell(folded, columns_.front(), TableType::Cell) + '}'});
    }

    QString cell(const QString& text, const FittedColumn& column, TableType type) const {
        QStringList words = oneLine(text).split(' ');
        const bool wraps = latexWidth(words.join(' '), type) > column.width + 0.01;
        for (QString& word : words) {
            // TeX would let a word that is wider than its column run over the next one.
            if (latexWidth(word, type) > column.width + 0.01)
                word = breakable(word);
            else
                word = inLatex(word);
        }
        QString printed = type == TableType::Emphasised ? "\\textbf{" + words.join(' ') + '}' : words.join(' ');
        if (!wraps) return printed;
        return QString("\\parbox[%1]{%2}{\\ragged%3\\strut %4\\strut}")
            .arg(type == TableType::Heading ? "b" : "t", latexLength(column.width),
                 table_.columns[column.index].numeric ? "left" : "right", printed);
    }

    static QString breakable(const QString& word) {
        constexpr qsizetype step = 4;
        const QList<uint> codes = word.normalized(QString::NormalizationForm_C).toUcs4();
        QStringList pieces;
        for (qsizetype i = 0; i < codes.size(); i += step) {
            const QList<uint> piece = codes.mid(i, step);
            pieces << inLatex(QString::fromStdU32String({piece.begin(), piece.end()}));
        }
        return pieces.join("\\allowbreak{}");
    }

    const Table& table_;
    const TableFit& fit_;
    const std::vector<FittedColumn>& columns_;
};

}  // namespace

QString inLatex(const QString& text) {
    QString escaped;
    for (const char32_t code : oneLine(text).normalized(QString::NormalizationForm_C).toUcs4()) {
        // Two hyphens or two commas would become one sign.
        if ((code == U'-' || code == U',') && escaped.endsWith(QChar(code))) escaped += "{}";
        escaped += characterInLatex(code);
    }
    return escaped;
}

TableFit latexFit(const Table& table, double points) {
    // The standard classes have at least 35 ems of small type on a line.
    constexpr double pageEms = 35;
    constexpr double pointsPerEm = 9.5;
    const double width = std::clamp(points / pointsPerEm, 15.0, pageEms);
    return fitTable(table, {width, 1, width < 30, latexWidth});
}

QString latexFigure(const Chart& chart, double points) {
    // The standard classes have at least 40 lines on a page.
    constexpr std::size_t rowsPerFloat = 20;
    const Table table = chart.table.forPeople();
    const TableFit fit = latexFit(table, points);

    const QString begin = "\\begin{table}[htbp]\n  \\centering\n";
    const QString type = "  \\small\\setlength{\\tabcolsep}{0.5em}\n";
    QString text = "% " + Text::tr("This table needs %1 in the preamble.").arg("\\usepackage{booktabs}") + '\n' + begin;
    if (!chart.title.isEmpty()) text += "  \\caption{" + inLatex(chart.title) + "}\n  \\smallskip\n";
    text += type;
    // A float cannot break across pages, so a long table carries on in another.
    std::size_t rowsInFloat = 0;
    for (const std::vector<FittedColumn>& part : fit.parts) {
        for (std::size_t first = 0; first < table.rows.size(); first += rowsPerFloat) {
            const std::size_t count = std::min(rowsPerFloat, table.rows.size() - first);
            if (rowsInFloat + count > rowsPerFloat) {
                text += "\\end{table}\n" + begin + type;
                rowsInFloat = 0;
            }
            if (rowsInFloat > 0) text += "  \\par\\medskip\n";
            text += Tabular(table, fit, part).text(first, first + count);
            rowsInFloat += count;
        }
    }
    if (const QString note = tableNote(chart); !note.isEmpty())
        text += "  \\par\\smallskip\n  \\parbox{\\linewidth}{\\raggedright\\footnotesize " + inLatex(note) + "}\n";
    return text + "\\end{table}\n";
}

}  // namespace caudal
