#include "core/import/sheet_rows.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

#include "core/base/format.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/import/sheet_cells.h"
#include "core/library/catalogue.h"
#include "core/library/catalogue_match.h"

namespace caudal {
namespace {

constexpr std::pair<SheetField, const char*> figureExamples[] = {
    {SheetField::Capacity, "2 TB"},        {SheetField::Read, "7450 MB/s"},    {SheetField::Write, "6900 MB/s"},
    {SheetField::AfterCache, "1500 MB/s"}, {SheetField::Cache, "200 GB"},      {SheetField::ReadIops, "900000"},
    {SheetField::WriteIops, "900000"},     {SheetField::Endurance, "1200 TB"}, {SheetField::Warranty, "5"},
    {SheetField::Price, "189 EUR"}};

/// From the name and the figures alone, so that a new price or another row order makes no new run.
QString idOfDatasheet(const Datasheet& sheet) {
    const Ratings& ratings = sheet.ratings;
    QStringList parts{sheet.name.toLower(), ratings.cells, sheet.link ? sheet.link->description : QString()};
    for (const auto& size : {sheet.capacity, ratings.cache, ratings.endurance})
        parts << QString::number(size.value_or(0_B) / 1_B);
    for (const auto& rate : {sheet.read, sheet.write, ratings.afterCache})
        parts << QString::number(rate.value_or(Rate()).bytesPerSecond);
    for (const auto& number : {sheet.readIops, sheet.writeIops, ratings.warrantyYears})
        parts << QString::number(number.value_or(0));
    if (ratings.dram) parts << (*ratings.dram ? "DRAM" : "no DRAM");
    return idMadeFrom(parts.join('\n'));
}

/// The catalogue's drive of this name, which may leave its capacity to another column.
const CatalogueDrive* listedDrive(const QString& name, std::optional<Bytes> capacity) {
    if (!capacity) return catalogueMatch(name);
    const CatalogueDrive* drive = catalogueMatch(name + QString(" %1 GB").arg(std::llround(*capacity / 1_GB)));
    return drive != nullptr && soldAsTheSameSize(*capacity, *drive->sheet.capacity) ? drive : nullptr;
}

/// From "yes", "none", "HMB", "DRAM-less" or a size. Empty if the words say neither.
std::optional<bool> dramIn(const QString& words) {
    static const QRegularExpression without(
        R"(^(no|none|n|nao|false|0)\b(?![.,]\d)|\b(hmb|sin|sem|without|no dram)\b|less\b)");
    static const QRegularExpression with(R"(^(yes|y|si|sim|true|x)\b|\d|dram|ddr)");
    const QString text = plainLetters(words);
    return text.contains(without) ? std::optional(false) : text.contains(with) ? std::optional(true) : std::nullopt;
}

/// Reads the rows under a header. A row that does not say which drive it is, or how fast, throws a Failure that says
/// why. Any other cell that cannot be read costs only itself.
class SheetReader {
public:
    SheetReader(SheetHeader header, const std::vector<CsvRow>& rows) : header_(std::move(header)), rows_(rows) {
        speedsInMegabytes_ = std::ranges::any_of(rows, [this](const CsvRow& row) {
            return bareFigureIn(text(row, SheetField::Read)) > mostGigabytesPerSecond;
        });
        for (const CsvRow& row : rows) {
            for (const auto& [field, example] : figureExamples) {
                const std::vector<CellReading> found = readings(row, field);
                if (found.size() == 1 && !found.front().decimalMark.isNull())
                    decimalMarks_.insert(found.front().decimalMark);
            }
        }
    }

    QString text(const CsvRow& row, SheetField field) const {
        const auto column = header_.columns.find(field);
        const QString cell = column == header_.columns.end() ? QString() : row.cells.value(column->second.position);
        // A column of caches often names a kind of RAM instead, which is not the write cache.
        static const QRegularExpression notWriteCache(R"(\A\D*\z|DRAM|DDR|HMB)");
        return isBlankCell(cell) || (field == SheetField::Cache && cell.contains(notWriteCache)) ? QString() : cell;
    }

    /// Why each cell was passed over since this was last called.
    QStringList takeSkippedCells() {
        skipped_.removeDuplicates();
        return std::exchange(skipped_, {});
    }

    std::optional<Price> price(const CsvRow& row) {
        const std::optional<CellReading> found = figure(row, SheetField::Price);
        if (!found) return {};
        constexpr qsizetype longestCurrency = 8;
        const QString own = text(row, SheetField::Currency).left(longestCurrency);
        // The row's own currency counts for more than the one in the column's title.
        const bool bare = cellReadings(text(row, SheetField::Price), SheetField::Price, {}).front().currency.isEmpty();
        return Price{found->value, bare && !own.isEmpty() ? own : found->currency};
    }

    Run run(const CsvRow& row) {
        Datasheet sheet;
        sheet.name = name(row);
        fill(sheet, row);
        if (const CsvRow* full = sheet.read ? nullptr : rowThatDescribes(row)) {
            sheet.name = name(*full);
            fill(sheet, *full);
        }
        if (sheet.read) return ratedRun(idOfDatasheet(sheet), sheet);
        const CatalogueDrive* listed = listedDrive(sheet.name, sheet.capacity);
        if (listed == nullptr)
            throw Failure::usage(Text::tr("“%1” has no read speed and is not in the catalogue. Give its read speed, or "
                                          "its exact name and capacity from the catalogue.")
                                     .arg(sheet.name));
        sheet = listed->sheet;
        fill(sheet, row);
        sheet.capacity = listed->sheet.capacity;
        if (idOfDatasheet(sheet) == idOfDatasheet(listed->sheet)) return listed->run;
        // Some figures are now the user's, and no longer those of the catalogue's source.
        sheet.ratings.source.clear();
        return ratedRun(idOfDatasheet(sheet), sheet);
    }

private:
    QString name(const CsvRow& row) const {
        constexpr qsizetype longestName = 200;
        QString model = text(row, SheetField::Name);
        if (model.isEmpty())
            throw Failure::usage(Text::tr("The column “%1” is empty. Give the drive a name.")
                                     .arg(header_.columns.at(SheetField::Name).title));
        // An apostrophe keeps a spreadsheet from taking the cell for a formula.
        if (model.startsWith('\'')) model.remove(0, 1);
        const QString brand = text(row, SheetField::Brand);
        return (model.contains(brand, Qt::CaseInsensitive) ? model : brand + ' ' + model).left(longestName);
    }

    /// A second shop's row often repeats only the name. Null unless exactly one row gives that drive's speed.
    const CsvRow* rowThatDescribes(const CsvRow& offer) const {
        const auto agrees = [&](const CsvRow& row, SheetField field) {
            const QString cell = text(offer, field).remove(' ');
            return cell.isEmpty() || cell.compare(text(row, field).remove(' '), Qt::CaseInsensitive) == 0;
        };
        const auto describes = [&](const CsvRow& row) {
            return agrees(row, SheetField::Name) && agrees(row, SheetField::Brand) &&
                   agrees(row, SheetField::Capacity) && !text(row, SheetField::Read).isEmpty();
        };
        return std::ranges::count_if(rows_, describes) == 1 ? &*std::ranges::find_if(rows_, describes) : nullptr;
    }

    std::vector<CellReading> readings(const CsvRow& row, SheetField field) const {
        const QString cell = text(row, field);
        return cell.isEmpty() ? std::vector<CellReading>() : cellReadings(cell, field, unitOf(row, field));
    }

    /// The unit of a figure that has none. A memory stick's figures would pass for GB/s and TB.
    QString unitOf(const CsvRow& row, SheetField field) const {
        using enum SheetField;
        if (const QString& inTitle = header_.columns.at(field).unit; !inTitle.isEmpty()) return inTitle;
        if (field == Read || field == Write || field == AfterCache) {
            const double read = bareFigureIn(text(row, Read));
            return read > mostGigabytesPerSecond || (speedsInMegabytes_ && read > 15) ? "MB/s" : "";
        }
        if (field != Capacity) return {};
        const std::vector<CellReading> speed = readings(row, Read);
        const bool slow = speed.size() == 1 && Rate{speed.front().value} <= 100_MBps;
        return slow && bareFigureIn(text(row, field)) >= 8 ? "GB" : "";
    }

    std::optional<CellReading> figure(const CsvRow& row, SheetField field) {
        try {
            return onlyReading(row, field);
        } catch (const Failure& failure) {
            if (field == SheetField::Read || field == SheetField::Capacity) throw;
            skipped_ << failure.message();
            return {};
        }
    }

    std::optional<CellReading> onlyReading(const CsvRow& row, SheetField field) const {
        constexpr qsizetype longestQuote = 60;
        const QString cell = text(row, field).left(longestQuote);
        if (cell.isEmpty()) return {};
        std::vector<CellReading> found = readings(row, field);
        const QString& title = header_.columns.at(field).title;
        const QString example =
            std::ranges::find(figureExamples, field, &std::pair<SheetField, const char*>::first)->second;
        if (found.empty() || (field == SheetField::Read && Rate{found.front().value} < slowestRate))
            throw Failure::usage(
                Text::tr("“%1” in the column “%2” cannot be read. Write it like %3, or leave the cell empty.")
                    .arg(cell, title, example));
        if (found.size() > 1 && decimalMarks_.size() == 1)
            std::erase_if(found, [this](const CellReading& one) { return !decimalMarks_.contains(one.decimalMark); });
        if (found.size() != 1)
            throw Failure::usage(
                Text::tr("“%1” in the column “%2” is ambiguous. Write it like %3, with no thousands separator.")
                    .arg(cell, title, example));
        return found.front();
    }

    /// Sets the figures that the row gives, and leaves the others.
    void fill(Datasheet& sheet, const CsvRow& row) {
        using enum SheetField;
        Ratings& ratings = sheet.ratings;
        const std::optional<Bytes> knownCache = ratings.cache;
        for (const auto& [field, size] :
             {std::pair(Capacity, &sheet.capacity), {Cache, &ratings.cache}, {Endurance, &ratings.endurance}}) {
            if (const auto found = figure(row, field)) *size = Bytes{std::max(1LL, std::llround(found->value))};
        }
        // Shops list a drive's RAM as its cache. That is at most a thousandth of its capacity.
        if (ratings.cache != knownCache &&
            ratings.cache < std::max(sheet.capacity.value_or(0_B).scaled(0.0015), 2500_MB)) {
            ratings.cache = knownCache;
            skipped_ << Text::tr("A cache of %1 is the drive's RAM, and not its write cache.").arg(text(row, Cache));
        }
        for (const auto& [field, rate] :
             {std::pair(Read, &sheet.read), {Write, &sheet.write}, {AfterCache, &ratings.afterCache}}) {
            if (const auto found = figure(row, field)) *rate = Rate{std::round(found->value)};
        }
        for (const auto& [field, number] : {std::pair(ReadIops, &sheet.readIops),
                                            {WriteIops, &sheet.writeIops},
                                            {Warranty, &ratings.warrantyYears}}) {
            if (const auto found = figure(row, field)) *number = found->value;
        }
        constexpr qsizetype longestFlash = 20;
        const QString flash = text(row, Flash);
        if (!flash.isEmpty()) ratings.cells = cellsIn(flash) ? codeOf(*cellsIn(flash)) : flash.left(longestFlash);
        const QString dram = flash.contains("dram", Qt::CaseInsensitive) ? flash : text(row, Dram);
        if (dramIn(dram)) ratings.dram = dramIn(dram);
        const std::optional<Link> link = linkInCell(text(row, Interface));
        if (link && !sheet.link && sheet.read <= link->ceiling) sheet.link = link;
    }

    static constexpr int mostGigabytesPerSecond = 30;

    SheetHeader header_;
    const std::vector<CsvRow>& rows_;
    QStringList skipped_;
    std::set<QChar> decimalMarks_;  ///< Those of the cells that have only one reading.
    bool speedsInMegabytes_ = false;
};

/// Adds the capacity to the names that several rows share.
void tellCapacitiesApart(std::vector<Run>& runs) {
    QHash<QString, int> uses;
    for (const Run& run : runs) ++uses[run.label];
    for (Run& run : runs) {
        const std::optional<Bytes> size = run.drives.front().size;
        if (uses[run.label] > 1 && size && catalogueDrive(run.id) == nullptr) run.label += ' ' + formatSize(*size);
    }
}

}  // namespace

Imported readSheetRows(const SheetHeader& header, qsizetype width, const std::vector<CsvRow>& rows,
                       const QString& name) {
    SheetReader reader(header, rows);
    Imported imported;
    imported.candidates = true;
    for (const CsvRow& row : rows) {
        try {
            // Some programs end every row with a separator, so empty cells are extra only if this row alone has them.
            if (row.cells.size() > std::max(width, rows.front().cells.size()) ||
                !row.cells.mid(width).join(QString()).isEmpty())
                throw Failure::usage(
                    Text::tr("It has more cells than the header. Put quotation marks around a value "
                             "that contains the separator."));
            Run run = reader.run(row);
            const std::optional<Price> price = reader.price(row);
            // A drive has a row for each shop that offers it.
            if (price) imported.addPrice(run, *price);
            if (std::ranges::count(imported.runs, run.id, &Run::id) == 0) imported.runs.push_back(std::move(run));
            for (const QString& why : reader.takeSkippedCells())
                imported.leftOut << Text::tr("A cell on line %1 of %2 was left out.").arg(row.line).arg(name) + ' ' +
                                        why;
        } catch (const Failure& failure) {
            reader.takeSkippedCells();
            imported.leftOut << Text::tr("Line %1 of %2 was left out.").arg(row.line).arg(name) + ' ' +
                                    failure.message();
        }
    }
    tellCapacitiesApart(imported.runs);
    return imported;
}

}  // namespace caudal
