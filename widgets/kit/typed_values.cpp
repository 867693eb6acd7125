#include "widgets/kit/typed_values.h"

#include <QStyle>

#include <cmath>

#include "core/base/failure.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "widgets/kit/controls.h"

namespace caudal {
namespace {

template <class Parse>
auto typed(const QLineEdit& field, const QString& unit, Parse parse)
    -> std::optional<decltype(parse(unit, NumberStyle()))> {
    const QString text = field.text().trimmed();
    if (text.isEmpty()) return std::nullopt;
    try {
        return parse(text.back().isDigit() ? text + unit : text, numberFormat());
    } catch (const Failure& failure) {
        throw Failure::usage(field.accessibleName() + ": " + failure.message());
    }
}

}  // namespace

std::optional<Bytes> typedSize(const QLineEdit& field, const QString& unit) { return typed(field, unit, parseSize); }
std::optional<Rate> typedRate(const QLineEdit& field) { return typed(field, "MB/s", parseRate); }
std::optional<Seconds> typedDuration(const QLineEdit& field, const QString& unit) {
    return typed(field, unit, parseDuration);
}
std::optional<Price> typedPrice(const QLineEdit& field) { return typed(field, {}, parsePrice); }

int typedCount(const QLineEdit& field) {
    return needed(field,
                  typed(field, {}, [](const QString& text, const NumberStyle& /*style*/) { return parseCount(text); }));
}

std::optional<Bytes> typedCapacity(const QLineEdit& field) {
    const std::optional<Bytes> size = typedSize(field, "TB");
    return size > 31_TB ? typedSize(field, "GB") : size;
}

std::optional<double> typedNumber(const QLineEdit& field) {
    return typed(field, {}, [](const QString& text, const NumberStyle& style) {
        constexpr double largest = 1e11;
        const qsizetype power = QString("km").indexOf(text.back().toLower()) + 1;
        const double number = parseNumber(text.chopped(power > 0 ? 1 : 0), style) * std::pow(1000, power);
        if (number > largest) throw Failure::usage(Text::tr("“%1” is too large.").arg(text));
        return number;
    });
}

std::optional<Bytes> typedModelSize(const QLineEdit& field, Bytes LanguageModel::*part) {
    return typed(field, "GB",
                 [part](const QString& text, const NumberStyle& style) { return parseSizeOrModel(text, part, style); });
}

void showValue(QLineEdit& field, const QString& text) {
    if (field.isModified() || field.text() == text) return;
    const bool selected = field.hasSelectedText();
    field.setText(text);
    if (selected) field.selectAll();
}

void forgetEdit(QLineEdit& field) {
    field.setModified(false);
    field.setProperty("refused", false);
    field.style()->polish(&field);
}

void saveWhenEdited(QLineEdit& field, QLabel& problem, const std::function<void(const QLineEdit&)>& save) {
    QObject::connect(&field, &QLineEdit::editingFinished, &problem, [&field, &problem, save] {
        if (!field.isModified()) return;
        try {
            save(field);
            if (field.property("refused").toBool()) problem.hide();
            forgetEdit(field);
        } catch (const Failure& failure) {
            field.setProperty("refused", true);
            field.style()->polish(&field);
            problem.setText(failure.message());
            setLook(problem, "problem");
            problem.show();
        }
    });
}

}  // namespace caudal
