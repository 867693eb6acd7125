#include "core/import/report_text.h"

#include <QStringTokenizer>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace caudal {

std::vector<ReportLine> reportLines(const QString& text) {
    // A line of fio's terse output has about 1,500 characters, and so has a report that lost its line ends.
    constexpr qsizetype longestLine = 6000;
    static const QRegularExpression bullet(R"(^(?:(?:#{1,6}|[*+•-]) |// ?|\| ?))");
    std::vector<ReportLine> lines;
    int number = 0;
    for (const QStringView whole : QStringTokenizer(text, u'\n')) {
        ++number;
        if (whole.size() < 2 || std::ranges::none_of(whole, [](QChar c) { return c.isLetterOrNumber(); })) continue;
        QString line = whole.left(longestLine).toString().simplified();
        if (!line.isEmpty() && !line.front().isLetterOrNumber()) line.remove(bullet);
        lines.push_back({line, number});
    }
    return lines;
}

QRegularExpression anyCase(QString pattern) {
    return caseless(pattern.replace("{number}", R"((?<![\d.])\d(?:[\d.,']{0,22}\d)?+)"));
}

double numberIn(QString text) {
    const qsizetype last = std::max(text.lastIndexOf('.'), text.lastIndexOf(','));
    if (last >= 0 && text.count(text.at(last)) == 1) text[last] = '_';
    const double number = text.remove('.').remove(',').remove('\'').replace('_', '.').toDouble();
    return number > 0 && number < 1e30 ? number : 0;
}

double numberIn(const QRegularExpressionMatch& match, const char* name) { return numberIn(match.captured(name)); }

int countIn(const QRegularExpressionMatch& match, const char* name) {
    return static_cast<int>(std::min(numberIn(match, name), 1e6));
}

double prefixFactor(const QString& unit, double base) {
    return unit.isEmpty() ? 1 : std::pow(base, QStringView(u"kmgtp").indexOf(unit.front().toLower()) + 1);
}

Bytes binarySizeIn(const QRegularExpressionMatch& match) {
    return boundedBytes(numberIn(match, "size") * prefixFactor(match.captured("unit"), 1024));
}

Bytes boundedBytes(double bytes) { return Bytes{1}.scaled(std::min(bytes, 1e18)); }

Nanos boundedLatency(Seconds latency) { return toNanos(std::min<Seconds>(latency, 24h)); }

Bytes blockFromFigures(Rate rate, double iops) {
    if (iops <= 0) return 0_B;
    const double mean = std::clamp(rate.bytesPerSecond / iops, 1.0, 1e12);
    const double power = std::exp2(std::round(std::log2(mean)));
    const bool wholeIops = iops == std::floor(iops);
    const bool near =
        std::abs(mean / power - 1) < 0.05 || (wholeIops && std::abs(rate.bytesPerSecond / power - iops) < 1);
    return boundedBytes(near ? power : mean);
}

QDateTime dateIn(const QString& line) {
    static const QRegularExpression numeric =
        anyCase(R"((?<!\d)(\d{1,4})([-/.])(\d\d?)[-/.](\d{1,4})[ t](\d\d?):(\d\d)(?::(\d\d))?(z| ?[ap]m)?)");
    static const QRegularExpression spelled = anyCase(R"(([a-z]{3}) (\d\d?) (\d\d?):(\d\d):(\d\d) (\d{4}))");
    QRegularExpressionMatch match = spelled.match(line);
    const auto part = [&match](int index) { return match.captured(index).toInt(); };
    const auto inRange = [](const QDate& date) { return date.year() >= 1990 && date.year() < 3000 ? date : QDate(); };
    if (match.hasMatch()) {
        static const QStringList months = QString("jan feb mar apr may jun jul aug sep oct nov dec").split(' ');
        const int month = static_cast<int>(months.indexOf(match.captured(1).toLower())) + 1;
        return {inRange({part(6), month, part(2)}), {part(3), part(4), part(5)}};
    }
    match = numeric.match(line);
    const QString suffix = match.captured(8).trimmed().toLower();
    const bool dayFirst = match.captured(2) == "." || part(1) > 12 || part(1) == part(3);
    const QDate date = match.capturedLength(1) == 4 ? QDate(part(1), part(3), part(4))
                       : dayFirst                   ? QDate(part(4), part(3), part(1))
                       : part(3) > 12               ? QDate(part(4), part(1), part(3))
                                                    : QDate();
    const int hour = suffix.endsWith('m') ? part(5) % 12 + (suffix == "pm" ? 12 : 0) : part(5);
    if (!inRange(date).isValid()) return {};
    const QTime time(hour, part(6), part(7));
    return suffix == "z" ? QDateTime(date, time, QTimeZone::utc()) : QDateTime(date, time);
}

ReadProblem brokenLine(int number) {
    return {Text::tr("the row at line %1 is cut short or has been changed").arg(number)};
}

}  // namespace caudal
