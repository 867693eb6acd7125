#include "core/features/catalogue/catalogue_search.h"

#include <QRegularExpression>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/catalogue/catalogue_tables.h"
#include "core/library/catalogue_match.h"

namespace caudal {
namespace {

/// Those that anyone can buy and fit come before the rest.
CatalogueDrives newestFamiliesFirst() {
    QHash<QString, int> years;
    CatalogueDrives drives;
    for (const CatalogueDrive& drive : catalogue()) {
        years[drive.family] = std::max(years[drive.family], drive.year.value_or(0));
        drives.push_back(&drive);
    }
    std::ranges::stable_sort(drives, {}, [&years](const CatalogueDrive* drive) {
        return std::tuple(!drive->onSale || drive->needsServer(), -years.value(drive->family), drive->family,
                          drive->sheet.capacity);
    });
    return drives;
}

QString categoryName(Category category) {
    switch (category) {
    case Category::ConsumerSata: return Text::tr("%1 SSD").arg("SATA");
    case Category::ConsumerPcie: return Text::tr("%1 SSD").arg("PCIe");
    case Category::Portable: return Text::tr("Portable SSD");
    case Category::HardDisk: return Text::tr("Hard disk");
    case Category::Enterprise: return Text::tr("Enterprise SSD");
    case Category::Optane: return "Optane";
    case Category::Tape: return Text::tr("Tape");
    }
    return {};
}

/// What a search looks in. Speeds are left out, or "990" would find every drive that writes 990 MB/s.
Row searchedWords(const CatalogueDrive& drive) {
    const QString& name = drive.sheet.name;
    return {{name, QString(name).remove(' '), drive.interface, drive.sheet.ratings.cells, categoryName(drive.category),
             drive.run.id.section(':', 1), drive.interface.startsWith("PCIe") ? "NVMe" : "",
             name.contains("WD") ? "Western Digital" : "",
             drive.category == Category::HardDisk ? "HDD"
             : drive.category == Category::Tape   ? ""
                                                  : "SSD"}};
}

}  // namespace

CatalogueDrives searchCatalogue(const QString& query, const std::set<Category>& categories) {
    static const QRegularExpression size(R"(\b([0-9]+(?:[.,][0-9]+)?) ?([tg])b?\b)");
    QString words = query.simplified().toLower().replace('_', ' ');
    const QRegularExpressionMatch wanted = size.match(words);
    const double bytes = wanted.captured(1).replace(',', '.').toDouble() * (wanted.captured(2) == "t" ? 1e12 : 1e9);
    if (wanted.hasMatch()) words.remove(wanted.capturedStart(), wanted.capturedLength());

    const CatalogueDrives all = newestFamiliesFirst();
    Table searched;
    for (const CatalogueDrive* drive : all) searched.rows.push_back(searchedWords(*drive));
    CatalogueDrives found;
    for (const std::size_t row : rowsMatching(searched, words)) {
        const CatalogueDrive& drive = *all[row];
        // Makers sell 2,048 GB as 2 TB.
        const bool sized =
            !wanted.hasMatch() || std::abs(drive.sheet.capacity.value_or(0_B) / 1_B - bytes) <= 0.025 * bytes;
        if (sized && (categories.empty() || categories.contains(drive.category))) found.push_back(&drive);
    }
    // A pasted model string or shop's title has words that no row has.
    if (const CatalogueDrive* named = found.empty() ? catalogueMatch(query) : nullptr;
        named != nullptr && (categories.empty() || categories.contains(named->category)))
        found.push_back(named);
    return found;
}

Table buyingTable(const CatalogueDrives& drives) {
    Table table{Text::tr("Catalogue"),
                {textColumn(Text::tr("Drive")), numberColumn(Text::tr("Capacity")), textColumn(Text::tr("Interface")),
                 numberColumn(Text::tr("Read")), numberColumn(Text::tr("Write")), numberColumn(Text::tr("Endurance")),
                 textColumn(Text::tr("Flash")), numberColumn(Text::tr("Year")), textColumn(Text::tr("Notes"))},
                {}};
    const auto textCell = [](const QString& text) { return text.isEmpty() ? blank() : text; };
    for (const CatalogueDrive* drive : drives) {
        const Datasheet& sheet = drive->sheet;
        table.rows.push_back({{drive->family, sizeCell(sheet.capacity), textCell(drive->interface),
                               rateCell(sheet.read), rateCell(sheet.write), enduranceCell(sheet.ratings.endurance),
                               textCell(sheet.ratings.cells), yearCell(drive->year), availabilityText(*drive)}});
    }
    return table;
}

}  // namespace caudal
