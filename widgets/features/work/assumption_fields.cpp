#include "widgets/features/work/assumption_fields.h"

#include "core/base/format.h"
#include "core/base/language.h"
#include "widgets/kit/checkpoint_choice.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/job_fields.h"
#include "widgets/kit/typed_values.h"

namespace caudal {
namespace {

QString exact(double number) { return numberFormat().toString(number, 'f', QLocale::FloatingPointShortest); }

double numberIn(const QLineEdit& field) { return needed(field, typedNumber(field)); }

/// A bare number is in the currency of the GPU hour.
Price priceIn(const QLineEdit& field, const Assumptions& assumptions) {
    const Price price = needed(field, typedPrice(field));
    return price.currency.isEmpty() ? assumptions.money(price.amount) : price;
}

}  // namespace

AssumptionFields::Field AssumptionFields::field(const QString& caption, const char* name, const QString& text,
                                                const Reader& reader, const QString& placeholder) {
    QLineEdit* edit = makeField(text, name, placeholder);
    connect(edit, &QLineEdit::textChanged, this, &AssumptionFields::edited);
    readers_.emplace_back([=](Assumptions& a) {
        if (edit->text() != text) reader(a, *edit);
    });
    return {caption, edit};
}

AssumptionFields::Field AssumptionFields::number(const QString& caption, const char* name,
                                                 double Assumptions::*member) {
    return field(caption, name, exact(start_.*member),
                 [member](Assumptions& a, const QLineEdit& edit) { a.*member = numberIn(edit); });
}

AssumptionFields::Field AssumptionFields::size(const QString& caption, const char* name, Bytes Assumptions::*member) {
    return field(caption, name, formatSize(start_.*member),
                 [member](Assumptions& a, const QLineEdit& edit) { a.*member = needed(edit, typedSize(edit)); });
}

QWidget* AssumptionFields::job() {
    auto* fields = new JobFields(start_.job);
    connect(fields, &JobFields::edited, this, &AssumptionFields::edited);
    readers_.emplace_back([fields](Assumptions& a) { a.job = fields->job(); });
    return fields;
}

QLayout* AssumptionFields::epoch() {
    return makeFieldGrid(
        {field(Text::tr("Dataset size"), "datasetSize", formatSize(start_.dataset),
               [](Assumptions& a, const QLineEdit& edit) {
                   a.dataset = needed(edit, typedModelSize(edit, &LanguageModel::weights));
               }),
         field(Text::tr("Price per GPU-hour"), "gpuPrice", formatPrice(start_.money(start_.gpuHourPrice)),
               [](Assumptions& a, const QLineEdit& edit) {
                   const Price price = priceIn(edit, a);
                   a.gpuHourPrice = price.amount;
                   a.currency = price.currency;
               })},
        2);
}

QLayout* AssumptionFields::power() {
    return makeFieldGrid(
        {field(Text::tr("Price per kWh"), "energyPrice", formatPrice(start_.energyPrice()),
               [](Assumptions& a, const QLineEdit& edit) {
                   const Price price = priceIn(edit, a);
                   a.kilowattHourPrice = price.amount;
                   a.energyCurrency = price.currency;
               }),
         field(Text::tr("Power per GPU (W)"), "gpuPower", start_.gpuPower ? exact(start_.gpuPower->count) : QString(),
               [](Assumptions& a, const QLineEdit& edit) {
                   const std::optional<double> watts = typedNumber(edit);
                   a.gpuPower = watts ? std::optional(Watts{*watts}) : std::nullopt;
               }),
         field(Text::tr("Idle GPU power (%)"), "idlePower", formatNumber(start_.idlePowerShare * 100),
               [](Assumptions& a, const QLineEdit& edit) { a.idlePowerShare = numberIn(edit) / 100; }),
         field(Text::tr("Drive power if unknown (W)"), "drivePower", exact(start_.drivePower.count),
               [](Assumptions& a, const QLineEdit& edit) { a.drivePower = {numberIn(edit)}; })},
        2);
}

QLayout* AssumptionFields::checkpoints() {
    QComboBox* checkpoint = makeCheckpointChoice(start_.checkpoint);
    connect(checkpoint, &QComboBox::currentTextChanged, this, &AssumptionFields::edited);
    readers_.emplace_back([checkpoint](Assumptions& a) { a.checkpoint = typedCheckpoint(*checkpoint); });
    return makeFieldGrid(
        {{Text::tr("Size of a checkpoint"), checkpoint},
         field(Text::tr("Checkpoint interval"), "every", exact(start_.every / 1min) + " min",
               [](Assumptions& a, const QLineEdit& edit) { a.every = needed(edit, typedDuration(edit, "min")); })},
        2);
}

QLayout* AssumptionFields::wear() {
    const auto override = [this](const QString& caption, const char* name, std::optional<Bytes> Assumptions::*member) {
        return field(
            caption, name, start_.*member ? formatSize(*(start_.*member)) : QString(),
            [member](Assumptions& a, const QLineEdit& edit) {
                a.*member = member == &Assumptions::capacity ? typedCapacity(edit) : typedSize(edit, "TB");
            },
            Text::tr("same as the drive"));
    };
    return makeFieldGrid({override(Text::tr("Capacity"), "capacity", &Assumptions::capacity),
                          override(Text::tr("Endurance (TBW)"), "endurance", &Assumptions::endurance)},
                         2);
}

QLayout* AssumptionFields::allocation() {
    return makeFieldGrid({number(Text::tr("GPU-hours"), "gpuHours", &Assumptions::gpuHours)}, 3);
}

QLayout* AssumptionFields::tiers() {
    const auto price = [this](const QString& caption, const char* name, Tier tier) {
        const auto index = static_cast<std::size_t>(tier);
        return field(caption, name, formatPrice(start_.terabytePrices.at(index)),
                     [index](Assumptions& a, const QLineEdit& edit) { a.terabytePrices.at(index) = priceIn(edit, a); });
    };
    return makeFieldGrid(
        {field(Text::tr("Checkpoints kept"), "kept", QString::number(start_.checkpointsKept),
               [](Assumptions& a, const QLineEdit& edit) { a.checkpointsKept = parseCount(edit.text()); }),
         size(Text::tr("Archive size"), "archive", &Assumptions::archive),
         number(Text::tr("Years of service"), "years", &Assumptions::years),
         price(Text::tr("Price per TB, hot tier"), "hotPrice", Tier::Hot),
         price(Text::tr("Price per TB, warm tier"), "warmPrice", Tier::Warm),
         price(Text::tr("Price per TB, cold tier"), "coldPrice", Tier::Cold)},
        3);
}

Assumptions AssumptionFields::read() const {
    Assumptions assumptions = start_;
    for (const auto& reader : readers_) reader(assumptions);
    assumptions.check();
    return assumptions;
}

}  // namespace caudal
