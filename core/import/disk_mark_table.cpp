#include "core/import/disk_mark_table.h"

namespace caudal {
namespace {

/// "[Read] [Write]" for a row of titles that names these, in its order. Empty for any other line.
QString headingsIn(const QString& line) {
    static const QRegularExpression direction =
        anyCase(R"(\b(?:(read|lectura|leitura)|write|escritura|escrita|grava\w{3,4})\b)");
    QStringList headings;
    for (const QRegularExpressionMatch& word : direction.globalMatch(line))
        headings << (word.hasCaptured(1) ? "[Read]" : "[Write]");
    headings.removeDuplicates();
    return headings.join(' ');
}

}  // namespace

std::vector<ReportLine> withTablesAsReports(std::span<const ReportLine> lines) {
    static const QRegularExpression row = anyCase(
        R"(^(?<order>seq|rnd) ?(?<block>\d{1,4} ?[km])(?:i?b)?[ ,;(]*+q(?<depth>\d{1,4}) ?t(?<threads>\d{1,3})\b)"
        R"((?<figures>(?:[ |:;,)]++{number}(?: ?mb/s)?){1,3})[ |;,]*+$)");
    static const QRegularExpression figure = anyCase("{number}");
    static const QRegularExpression otherUnit = anyCase(R"(iops|gb/s|[uµμ]s\b)");
    static const QRegularExpression commaSeparated(R"(^[^ |;]++(?: [^ |;]++)?,\S)");
    static const QRegularExpression grouped(R"(\A[1-9]\d?[.,]\d{3}\z)");
    static const QRegularExpression decimals = anyCase(R"(^(seq|rnd).*[ |;](0|\d{3,})[.,]\d{3}\b)");
    const bool hasThreeDecimals =
        std::ranges::any_of(lines, [](const ReportLine& line) { return line.text.contains(decimals); });
    std::vector<ReportLine> result;
    QString titles;
    bool inTable = false;
    for (const ReportLine& line : lines) {
        const bool csv = line.text.size() < 200 && line.text.contains(commaSeparated);
        const QRegularExpressionMatch cells = row.match(csv ? QString(line.text).replace(',', ' ') : line.text);
        if (!cells.hasMatch() || titles.contains(otherUnit)) {
            if (line.text.size() < 100 && !headingsIn(line.text).isEmpty()) titles = line.text;
            inTable = false;
            result.push_back(line);
            continue;
        }
        // The window has the reads on the left. Its third column, if any, is a mix that the table does not describe.
        const QString headings = titles.isEmpty() ? "[Read] [Write]" : headingsIn(titles);
        if (!std::exchange(inTable, true) && !titles.startsWith('[')) result.push_back({headings, line.number});
        QString text = QString("%1 %2iB (Q=%3, T=%4):")
                           .arg(cells.captured("order"), cells.captured("block").remove(' '), cells.captured("depth"),
                                cells.captured("threads"));
        qsizetype columns = headings.count('[');
        for (const QRegularExpressionMatch& number : figure.globalMatch(cells.captured("figures"))) {
            // The window shows two decimals at most, but a saved report has three, and its unit.
            const bool thousands =
                number.captured().contains(grouped) && cells.captured("order").startsWith('s', Qt::CaseInsensitive) &&
                !cells.captured("figures").contains("mb/s", Qt::CaseInsensitive) && !hasThreeDecimals;
            if (columns-- > 0)
                text += ' ' + (thousands ? number.captured().remove('.').remove(',') : number.captured()) + " MB/s";
        }
        result.push_back({text, line.number});
    }
    return result;
}

}  // namespace caudal
