#include "core/import/csv.h"

#include <QRegularExpression>

namespace caudal {

std::vector<CsvRow> csvRows(QString text, QChar separator) {
    const QRegularExpression cell(QString(R"re(\G(?: *+"((?:[^"]++|"")*+)" *+|([^%1\n]*+))([%1\n]))re").arg(separator));
    static const QRegularExpression unseen(R"([\p{Cc}\p{Cf}](?<![\t\n]))");
    text.replace("\r\n", "\n").replace('\r', '\n').remove(unseen).append('\n');
    std::vector<CsvRow> rows;
    int line = 1;
    CsvRow row{line, {}};
    for (const QRegularExpressionMatch& match : cell.globalMatch(text)) {
        row.asTyped << match.captured(1).replace("\"\"", "\"") + match.captured(2);
        row.cells << row.asTyped.last().simplified();
        line += static_cast<int>(match.capturedView().count('\n'));
        if (match.capturedView(3) != u"\n") continue;
        if (!row.cells.join(QString()).isEmpty()) rows.push_back(std::move(row));
        row = {line, {}};
    }
    return rows;
}

}  // namespace caudal
