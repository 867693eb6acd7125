#include "core/base/parse.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

#include "core/base/failure.h"
#include "core/base/text.h"

namespace caudal {
namespace {

struct Quantity {
    QString number;
    QString unit;
};

Quantity split(const QString& text) {
    const auto unit = std::find_if(text.begin(), text.end(), [](QChar c) { return c.isLetter(); }) - text.begin();
    return {text.left(unit).trimmed(), text.mid(unit).simplified().remove(' ').toLower()};
}

std::optional<double> readNumber(const QString& number, const QString& whole, const NumberStyle& style) {
    bool ok = false;
    // No thousands follow a zero, though Qt would read 0.135 as 135 in Portuguese.
    if (style && !number.startsWith('0' + style->groupSeparator())) {
        // Two separators can only group thousands, and Qt 6.4 refuses the correct Spanish 1.400.000.
        const QString separator = style->groupSeparator();
        const bool grouped =
            number.count(separator) > 1 &&
            number.contains(QRegularExpression(
                QString(R"(\A\d{1,3}(%1\d{3}){2,}(?!\d))").arg(QRegularExpression::escape(separator))));
        const double value = style->toDouble(grouped ? QString(number).remove(separator) : number, &ok);
        if (ok && std::isfinite(value) && value >= 0) return value;
    }
    static const QRegularExpression shape(R"(\A\+?([0-9]{0,19})(?:[.,]([0-9]{1,19}))?\z)");
    const QRegularExpressionMatch match = shape.match(number);
    if (!match.hasMatch()) return std::nullopt;
    if (match.capturedLength(2) == 3 && match.capturedLength(1) <= 3 && match.captured(1).toInt() > 0) {
        throw Failure::usage(Text::tr("“%1” is ambiguous: the mark could separate thousands or decimals. Write it "
                                      "without a thousands separator, or with another number of decimals.")
                                 .arg(whole));
    }
    const double value = QString(number).replace(',', '.').toDouble(&ok);
    return ok ? std::optional(value) : std::nullopt;
}

std::optional<double> readQuantity(const Quantity& quantity, const QHash<QString, double>& units, const QString& whole,
                                   const NumberStyle& style) {
    const std::optional<double> number = readNumber(quantity.number, whole, style);
    if (!number || !units.contains(quantity.unit)) return std::nullopt;
    return *number * units[quantity.unit];
}

std::optional<double> readBytes(const Quantity& quantity, const QString& whole, const NumberStyle& style) {
    static const QHash<QString, double> units = {
        {"b", 1},      {"kb", 1e3},     {"mb", 1e6},     {"gb", 1e9},     {"tb", 1e12},    {"pb", 1e15},
        {"kib", 1024}, {"mib", 0x1p20}, {"gib", 0x1p30}, {"tib", 0x1p40}, {"pib", 0x1p50},
    };
    const std::optional<double> bytes = readQuantity(quantity, units, whole, style);
    if (bytes && (*bytes < 1 || *bytes > 1e18)) {
        throw Failure::usage(Text::tr("“%1” is out of range. Give at least one byte and at most 1000 PB.").arg(whole));
    }
    return bytes;
}

}  // namespace

double parseNumber(const QString& text, const NumberStyle& style) {
    if (const auto number = readNumber(text.trimmed(), text, style)) return *number;
    throw Failure::usage(Text::tr("“%1” is not a number. Write digits, with no sign or unit.").arg(text));
}

Bytes parseSize(const QString& text, const NumberStyle& style) {
    if (const auto bytes = readBytes(split(text), text, style)) return Bytes{std::llround(*bytes)};
    throw Failure::usage(Text::tr("“%1” is not a size. Write a number and a unit, such as 4KiB or 100GB.").arg(text));
}

Rate parseRate(const QString& text, const NumberStyle& style) {
    Quantity quantity = split(text);
    if (quantity.unit.endsWith("/s")) {
        quantity.unit.chop(2);
        if (const auto bytes = readBytes(quantity, text, style)) return Rate{*bytes};
    }
    throw Failure::usage(Text::tr("“%1” is not a speed. Write a size and /s, such as 550MB/s.").arg(text));
}

Seconds parseDuration(const QString& text, const NumberStyle& style) {
    static const QHash<QString, double> units = {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"min", 60}, {"h", 3600}};
    if (const auto seconds = readQuantity(split(text), units, text, style)) return Seconds{*seconds};
    throw Failure::usage(Text::tr("“%1” is not a duration. Write it like 90s, 30min or 2h.").arg(text));
}

double parsePercent(const QString& text, const NumberStyle& style) {
    return parseNumber(QString(text).remove('%'), style) / 100;
}

int parseCount(const QString& text) {
    bool ok = false;
    const int count = text.trimmed().toInt(&ok);
    if (ok && count >= 0) return count;
    throw Failure::usage(Text::tr("“%1” is not a whole number in the allowed range. Enter one such as 8.").arg(text));
}

}  // namespace caudal
