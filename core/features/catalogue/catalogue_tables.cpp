#include "core/features/catalogue/catalogue_tables.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/known_drive.h"
#include "core/presentation/metric_words.h"
#include "core/presentation/test_words.h"

namespace caudal {
namespace {

QString yesOrNo(std::optional<bool> fact) { return !fact ? QString() : *fact ? Text::tr("Yes") : Text::tr("No"); }

/// What its own reviews measured, and where they are silent, what Caudal expects of it.
void addExpectedFigures(Table& table, const CatalogueDrive& listed) {
    const auto add = [&table](const QString& name, Basis basis, const QString& value, const QString& reference) {
        if (value != blank()) table.rows.push_back({{name, value + " · " + basisText(basis), reference}});
    };
    const QString longWrite = Text::tr("Write speed with a full cache");
    const QString latency = metricHeading(Metric::ReadLatency);
    for (const Review& review : reviews()) {
        if (!review.isOf(listed.family, listed.sheet.capacity)) continue;
        for (const auto& [name, value] :
             {std::pair(Text::tr("Write cache"), sizeCell(review.cache).text),
              {Text::tr("Write speed in the cache"), rateCell(review.cachedWrite).text},
              {Text::tr("Write speed just after the cache"), rateCell(review.afterCache).text},
              {Text::tr("Mean speed of a whole fill"), rateCell(review.wholeFill).text},
              {latency, review.latency ? formatLatency(*review.latency) : blank()}})
            add(name, Basis::Reviewed, value, review.source);
    }
    const auto addExpected = [&](const QString& name, const Provenance& from, const QString& value) {
        if (from.source == Basis::Typical) add(name, from.source, value, Text::tr("Reviews of similar drives"));
        if (from.review != nullptr && (name == longWrite || !from.review->isOf(listed.family, listed.sheet.capacity)))
            add(name, Basis::Estimated, value, from.review->source);
    };
    const KnownDrive drive(listed.run);
    if (listed.category == Category::Tape) return;
    addExpected(drive.afterCache() ? longWrite : Text::tr("Speed of a long write"),
                drive.writing()->sustainedProvenance(), formatRate(drive.writing()->sustained()));
    addExpected(latency, drive.expectedLatency().provenance, formatLatency(drive.expectedLatency().time.likely));
}

}  // namespace

QString availabilityText(const CatalogueDrive& drive) {
    return joined({drive.needsServer() ? Text::tr("Needs a server") : QString(),
                   drive.onSale ? QString() : Text::tr("No longer sold")},
                  " · ");
}

Table datasheetTable(const CatalogueDrive& drive) {
    Table table{productName(drive.sheet.name),
                {textColumn(Text::tr("Figure")), textColumn(Text::tr("Value")), textColumn(Text::tr("Reference"))},
                {}};
    const auto add = [&](const char* key, const QString& name, const Cell& value) {
        if (!value.text.isEmpty() && value.text != blank())
            table.rows.push_back({{name, value.text, drive.sourceOf(key)}});
    };
    const Datasheet& sheet = drive.sheet;
    const Ratings& ratings = sheet.ratings;
    add("capacity_gb", Text::tr("Capacity"), sizeCell(sheet.capacity));
    add("interface", Text::tr("Interface"), drive.interface);
    add("read_mb_s", Text::tr("Sequential read"), rateCell(sheet.read));
    add("write_mb_s", Text::tr("Sequential write"), rateCell(sheet.write));
    add("read_iops", Text::tr("Random read, IOPS"), numberCell(sheet.readIops));
    add("write_iops", Text::tr("Random write, IOPS"), numberCell(sheet.writeIops));
    add("cache_gb", Text::tr("Write cache"), sizeCell(ratings.cache));
    add("after_cache_mb_s", Text::tr("Write speed with a full cache"), rateCell(ratings.afterCache));
    addExpectedFigures(table, drive);
    add("tbw", Text::tr("Endurance (TBW)"), sizeCell(ratings.endurance));
    add("dwpd", "DWPD", numberCell(ratings.writesPerDay));
    add("warranty_years", Text::tr("Warranty (years)"), numberCell(ratings.warrantyYears));
    add("cells", Text::tr("Storage medium"), ratings.cells);
    add("dram", "DRAM", yesOrNo(ratings.dram));
    add("power_loss_protection", Text::tr("Power-loss protection"), yesOrNo(ratings.powerLossProtection));
    if (ratings.power) add("watts", Text::tr("Power (W)"), numberCell(ratings.power->count));
    add("form_factor", Text::tr("Form factor"), drive.formFactor);
    add("year", Text::tr("Year"), yearCell(drive.year));
    return table;
}

}  // namespace caudal
