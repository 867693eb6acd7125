#include "core/import/sheet_cells.h"

#include <QRegularExpression>

#include "core/base/failure.h"
#include "core/base/price.h"
#include "core/base/text.h"

namespace caudal {
namespace {

/// The digits read with a decimal point and with a decimal comma, where each is well formed.
std::vector<CellReading> digitReadings(const QString& digits) {
    static const QString shape = R"(\A([0-9]*|[1-9][0-9]{0,2}([%1][0-9]{3})+)([%2][0-9]+)?([eE]\+?[0-9]{1,2})?\z)";
    static const QRegularExpression withPoint(shape.arg(",", "."));
    static const QRegularExpression withComma(shape.arg(".", ","));
    const bool marked = digits.contains('.') || digits.contains(',');
    std::vector<CellReading> readings;
    if (digits.contains(withPoint))
        readings.push_back({QString(digits).remove(',').toDouble(), marked ? u'.' : u'\0', {}});
    if (marked && digits.contains(withComma))
        readings.push_back({QString(digits).remove('.').replace(',', '.').toDouble(), u',', {}});
    return readings;
}

/// What the number may have to be multiplied by. Throws Failure for some units that do not suit the field.
std::vector<double> unitFactors(SheetField field, QString unit) {
    using enum SheetField;
    unit = plainLetters(unit.replace("Bps", "B/s").replace("BPS", "B/s")).remove(' ');
    const auto size = [](const QString& name) { return parseSize('1' + name) / 1_B; };
    if (field == Read || field == Write || field == AfterCache)
        return unit.isEmpty() ? std::vector{1e6, 1e9} : std::vector{parseRate('1' + unit).bytesPerSecond};
    if (field == Capacity) return unit.isEmpty() ? std::vector{1e9, 1e12} : std::vector{size(unit)};
    if (field == Cache) return {size(unit.isEmpty() ? "gb" : unit)};
    if (field == Endurance) return {size(unit.isEmpty() ? "tb" : unit.remove('w'))};
    if (field == Warranty) {
        static const QRegularExpression years(R"(\A-?(\z|y|ano))");
        if (unit.contains(years)) return {1};
        if (unit.startsWith("mo") || unit.startsWith("mes")) return {1.0 / 12};
        return {};
    }
    static const QHash<QString, double> multiples{{"", 1}, {"k", 1e3}, {"mil", 1e3}, {"m", 1e6}};
    return multiples.contains(unit.remove("iops")) ? std::vector{multiples[unit]} : std::vector<double>();
}

/// Whether drives on sale have such a figure. It only decides between readings, and never refuses the only one.
bool isUsualFigure(SheetField field, double value) {
    using enum SheetField;
    const auto within = [value](double least, double most) { return value >= least && value <= most; };
    if (field == Read || field == Write || field == AfterCache) return within(31e6, 30e9);
    if (field == Capacity) return within(100e9, 31e12);
    if (field == Cache) return within(3e9, 2.9e12);
    if (field == Endurance) return within(20e12, 200e15);
    if (field == Warranty) return within(0, 20);
    if (field == Price) return value >= 10;
    return within(1000, 20e6);
}

}  // namespace

bool isBlankCell(const QString& cell) {
    static const QRegularExpression blank = caseless(
        R"(\A([-–—?]*|#?n[/.]?[ad]\.?|s/d|null|none|nan|tb[ad]|unknown|not known|desconocid[oa]|desconhecid[oa])\z)");
    return cell.contains(blank);
}

std::vector<CellReading> cellReadings(const QString& cell, SheetField field, const QString& unitInTitle) {
    constexpr qsizetype longestCell = 60;
    // As much as a saved run can hold.
    const double largestFigure = field == SheetField::Endurance ? 1e18 : 1e15;
    static const QRegularExpression shape =
        caseless(R"(\A[~≈'+]? ?([\p{L}\p{Sc}]*) ?)"
                 R"(([.,]?[0-9](?:[0-9.,]|[ '’](?=[0-9]{3}))*(?:e\+?[0-9]+)?) ?([^0-9]*)\z)");
    static const QRegularExpression hedge = caseless(
        R"(\(?\b(up to|hasta|at[eé]|about|around|roughly|approximately|aproximadamente|app?rox|circa|ca(?!\$)|from|)"
        R"(desde|a partir de|cerca de|alrededor de|em torno de|unos|uns|or so)(?!\p{L})\.?\)?)");
    // A remark that changes what the figure means is not the name of a shop.
    static const QRegularExpression shop = caseless(
        R"(\((?![^()]*(/|\b(per|por|[tg]b|d[oó]ll?ar|pound|libra|euro|peso|reais|month|mes|parcela|cuota)e?s?\b)))"
        R"([^0-9()]{4,}\)\s*\z)");
    const bool money = field == SheetField::Price;
    QString figure = cell.normalized(QString::NormalizationForm_KC).remove(hedge);
    if (money) figure.remove(shop);
    const QRegularExpressionMatch match = shape.match(figure.simplified());
    // Only a currency's sign or code goes before a number. A longer word is neither.
    const qsizetype longestPrefix = money ? 3 : 0;
    if (cell.size() > longestCell || !match.hasMatch() || match.capturedLength(1) > longestPrefix) return {};
    const QString inCell = match.captured(1) + match.captured(3);
    const QString unit = inCell.isEmpty() ? unitInTitle : inCell;
    std::vector<double> factors{1};
    QString currency;
    try {
        if (money) {
            currency = parsePrice('1' + unit).currency;
            if (!currency.isEmpty() && !isCurrency(currency)) return {};
        } else {
            factors = unitFactors(field, unit);
        }
    } catch (const Failure&) {
        return {};
    }

    std::vector<CellReading> readings;
    for (const CellReading& digits : digitReadings(match.captured(2).remove(' ').remove('\'').remove(u'’'))) {
        for (const double factor : factors) {
            const double value = digits.value * factor;
            // 7.450 is one speed, whether in MB/s with a thousands separator or in GB/s.
            const auto same = std::ranges::find_if(
                readings, [value](const CellReading& other) { return qFuzzyCompare(other.value, value); });
            if (same != readings.end()) {
                same->decimalMark = {};
            } else if (value > 0 && value <= largestFigure) {
                readings.push_back({value, digits.decimalMark, currency});
            }
        }
    }
    const auto unusual = [field](const CellReading& reading) { return !isUsualFigure(field, reading.value); };
    if (!std::ranges::all_of(readings, unusual)) std::erase_if(readings, unusual);
    return readings;
}

double bareFigureIn(const QString& cell) {
    const std::vector<CellReading> small = cellReadings(cell, SheetField::Read, "MB/s");
    const std::vector<CellReading> large = cellReadings(cell, SheetField::Read, "GB/s");
    return small.size() == 1 && large.size() == 1 && large.front().value > small.front().value * 2
               ? small.front().value / 1e6
               : 0;
}

std::optional<Link> linkInCell(const QString& cell) {
    const QString text = plainLetters(cell).replace(u'×', 'x').remove(' ').remove('-');
    if (text.contains("usb")) {
        if (text.contains("2x2") || text.contains("20g")) return Link{"USB 20 Gbit/s", 2424_MBps, {}, {}};
        if (text.contains("gen2") || text.contains("10g")) return Link{"USB 10 Gbit/s", 1212_MBps, {}, {}};
        if (text.contains("gen1") || text.contains("5g")) return Link{"USB 5 Gbit/s", 500_MBps, {}, {}};
        return {};
    }
    static const QRegularExpression olderSata("sata(ii(?!i)|2(?![.,]5)|3g)");
    if (text.contains(olderSata)) return Link{"SATA II", 300_MBps, {}, {}};
    if (text.contains("sata")) return Link{"SATA III", 600_MBps, {}, {}};
    static const QRegularExpression pcie(R"((?:pcie|express|gen)([3-5])(?:[.,]0)?(?:x(16|[1248]))?)");
    const QRegularExpressionMatch match = pcie.match(text);
    if (!match.hasMatch()) return {};
    const int generation = match.captured(1).toInt();
    const int lanes = match.capturedLength(2) > 0 ? match.captured(2).toInt() : 4;
    // A lane of PCIe 3.0 carries 8 GT/s in 128b/130b coding, and each generation doubles that.
    const Rate lane = 1000_MBps * (128.0 / 130) * (1 << (generation - 3));
    return Link{QString("PCIe %1.0 ×%2").arg(generation).arg(lanes), lane * lanes, {}, {}};
}

bool namesATotal(const QString& cell) {
    static const QRegularExpression total(R"(\A(total|totals|totales|sum|suma|soma|average|promedio|media):?\z)");
    return plainLetters(cell).contains(total);
}

}  // namespace caudal
