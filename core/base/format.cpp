#include "core/base/format.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

#include "core/base/language.h"
#include "core/base/text.h"

namespace caudal {
namespace {

QString withUnit(const QString& number, const QString& unit) { return number + QChar(QChar::Nbsp) + unit; }

double significant(double value, int digits) { return QString::number(value, 'e', digits - 1).toDouble(); }

// Spanish leaves 1400 ungrouped, and Qt 6.4 wrongly does the same to the first digit of 1.400.000.
QString regrouped(QString number) {
    const QString separator = numberFormat().groupSeparator();
    const qsizetype first = number.indexOf(separator);
    constexpr qsizetype group = 3;
    return first > group && number[first - group - 1].isDigit() ? number.insert(first - group, separator) : number;
}

QString shortest(double value) {
    return regrouped(numberFormat().toString(value, 'f', QLocale::FloatingPointShortest));
}

QString scaled(double value, double step, std::initializer_list<const char*> units) {
    const auto* unit = units.begin();
    for (; std::next(unit) != units.end() && significant(value, 3) >= step; ++unit) value /= step;
    return withUnit(formatNumber(value), *unit);
}

QString twoUnits(std::int64_t count, std::int64_t perLarge, const char* large, const char* small) {
    const QString first = withUnit(formatCount(count / perLarge), large);
    return count % perLarge == 0 ? first : withUnit(first, withUnit(formatCount(count % perLarge), small));
}

}  // namespace

QString formatNumber(double value) { return shortest(significant(value, 3)); }

QString formatExactNumber(double value) {
    return numberFormat().toString(std::round(value * 1000) / 1000, 'f', QLocale::FloatingPointShortest);
}

QString formatCount(std::int64_t count) { return regrouped(numberFormat().toString(static_cast<qlonglong>(count))); }

QString formatSize(Bytes size) { return scaled(size.real(), 1000, {"B", "kB", "MB", "GB", "TB", "PB", "EB"}); }

QString formatBlock(Bytes size) {
    // A block size is a setting, not a measurement, so it is never rounded.
    for (const auto& [unit, name] : {std::pair{1_GiB, "GiB"}, {1_MiB, "MiB"}, {1_KiB, "KiB"}}) {
        if (size >= unit && size.roundedDown(unit) == size) return withUnit(formatCount(size.wholeBlocks(unit)), name);
    }
    return withUnit(formatCount(size.count), "B");
}

QString formatExactSize(Bytes size) {
    const bool shortInDecimal = significant(size.real(), 3) == size.real();
    return shortInDecimal ? formatSize(size) : formatBlock(size);
}

QString formatRate(Rate rate) { return withUnit(formatNumber(rate.megabytesPerSecond()), "MB/s"); }

QString formatIops(double iops) { return withUnit(formatNumber(iops), "IOPS"); }

QString formatDuration(Seconds duration) {
    const double seconds = duration.count();
    if (seconds < 59.95) return formatSeconds(duration);
    if (seconds < 3599.5) return twoUnits(std::llround(seconds), 60, "min", "s");
    if (seconds < 48 * 3600) return twoUnits(std::llround(seconds / 60), 60, "h", "min");
    return withUnit(formatNumber(seconds / (24 * 3600)), "d");
}

QString formatSpokenDuration(Seconds duration) {
    // Rounding fewer than two of a unit would mislead.
    if (duration < 1.95s) return formatAnyTime(duration);
    if (duration < 119.5s) return Text::tr("%n second(s)", nullptr, qRound(duration / 1s));
    if (duration < 119.5min) return Text::tr("%n minute(s)", nullptr, qRound(duration / 1min));
    if (duration < 47.5h) return Text::tr("%n hour(s)", nullptr, qRound(duration / 1h));
    return duration < 24h * 999 ? Text::tr("%n day(s)", nullptr, qRound(duration / 24h)) : formatDuration(duration);
}

QString formatSeconds(Seconds duration) {
    return withUnit(shortest(significant(duration.count(), duration < 10s ? 2 : 3)), "s");
}

QString formatLatency(Seconds latency) { return scaled(latency.count() * 1e9, 1000, {"ns", "µs", "ms", "s"}); }

QString formatAnyTime(Seconds time) { return time < 1s ? formatLatency(time) : formatDuration(time); }

QString formatPercent(double share) {
    const double percent = share * 100;
    const QString number = shortest(percent < 1 ? std::round(percent * 10) / 10 : std::round(percent));
    return currentLanguage() == Language::Spanish ? withUnit(number, "%") : number + '%';
}

QString formatFactor(double factor) { return shortest(significant(factor, factor < 100 ? 2 : 3)); }

QString formatTemperature(Celsius temperature) {
    return withUnit(formatCount(std::llround(temperature.degrees)), "°C");
}

QString formatDate(const QDateTime& date) {
    // Day and month order differ between the readers of one report; this form is read alike by all.
    return date.isValid() ? date.toLocalTime().toString("yyyy-MM-dd HH:mm") : blank();
}

QString blank() { return "–"; }

QString productName(QString name) {
    static const QRegularExpression point(R"(\.(?=\d+ TB))");
    return name.replace(point, numberFormat().decimalPoint());
}

}  // namespace caudal
