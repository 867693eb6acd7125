#include "core/features/compare/drive_table.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/compare/recommendation_words.h"
#include "core/features/compare/use_words.h"
#include "core/features/work/work.h"
#include "core/presentation/metric_words.h"
#include "core/presentation/test_words.h"
#include "core/presentation/warning_words.h"

namespace caudal {
namespace {

/// Gives each note the next of the printer's footnote symbols.
class FootnoteSymbols {
public:
    QString of(const QString& note) {
        if (!notes_.contains(note)) notes_ << note;
        return symbol(notes_.indexOf(note));
    }

    QString of(const TestResult& test) {
        WarningSet marks = test.doubts();
        if (test.limitedByProcessor()) marks.insert(Warning::CpuBound);
        QString text;
        for (const Warning mark : marks) text += of(warningTag(mark));
        return text;
    }

    QString key() const {
        QStringList entries;
        for (qsizetype i = 0; i < notes_.size(); ++i) entries << symbol(i) + QChar(QChar::Nbsp) + notes_[i];
        return entries.join("; ");
    }

private:
    static QString symbol(qsizetype index) {
        const QString symbols = "*†‡§¶#";
        return QString(symbols[index % symbols.size()]).repeated(1 + index / symbols.size());
    }

    QStringList notes_;
};

Cell warrantyCell(std::optional<double> years) {
    if (!years) return blank();
    const int whole = static_cast<int>(std::clamp(*years, 0.0, 1000.0));
    return {whole == *years ? Text::tr("%n year(s)", nullptr, whole) : Text::tr("%1 years").arg(formatNumber(*years)),
            years};
}

class DriveTableWriter {
public:
    DriveTableWriter(const Recommendation& result, SpeedUnits units)
        : result_(result),
          bare_(units == SpeedUnits::InHeadings),
          measuredRandomReads_(std::ranges::any_of(result.drives, [](const Candidate& drive) {
              return !drive.runs().empty() && drive.test(Metric::SmallReads) != nullptr;
          })) {}

    DriveTable write() {
        Table table{.columns = columns(), .nameColumns = 2};
        const QStringList names = driveNames(result_);
        for (const Candidate& drive : result_.drives) table.rows.push_back(row(drive, names[std::ssize(table.rows)]));
        table.hideBlankColumns();
        return {table, symbols_.key()};
    }

private:
    std::vector<Column> columns() const {
        constexpr auto csv = Column::Shown::OnlyInCsv;
        const auto speed = [this](const QString& brief, const QString& whole, const QString& unit) {
            return bare_ ? numberColumn(brief + " (" + unit + ')') : numberColumn(whole, unit);
        };
        return {textColumn(Text::tr("Drive")),
                textColumn(Text::tr("Source")),
                speed(Text::tr("Read"), metricHeading(Metric::LargeRead), "MB/s"),
                speed(Text::tr("Write"), metricHeading(Metric::LargeWrite), "MB/s"),
                speed(Text::tr("After the cache"), Text::tr("Write after the cache"), "MB/s"),
                speed(metricHeading(Metric::SmallReads), metricHeading(Metric::SmallReads), "IOPS"),
                numberColumn(Text::tr("Endurance"), "TB"),
                numberColumn(Text::tr("Capacity"), "GB"),
                textColumn(Text::tr("Flash")),
                numberColumn(Text::tr("Warranty")),
                numberColumn(Text::tr("Price")),
                numberColumn(Text::tr("Price per TB")),
                numberColumn(metricHeading(Metric::SmallWrites), "IOPS", csv),
                numberColumn(metricHeading(Metric::ReadLatency), "µs", csv),
                numberColumn(taskTitle(result_.use(), result_.task), "s", csv),
                textColumn(Text::tr("Currency"), csv),
                textColumn(Text::tr("Known from"), csv),
                numberColumn(Text::tr("4K streams"), {}, csv),
                textColumn(Text::tr("Source of the speed after the cache"), csv)};
    }

    Cell speedCell(Cell cell) const {
        if (bare_ && cell.value) cell.text = formatNumber(*cell.value);
        return cell;
    }

    Cell figureCell(const Candidate& drive, Metric metric) {
        const TestResult* test = drive.test(metric);
        if (test == nullptr) return blank();
        Cell cell = speedCell(metricCell(*test, metric));
        cell.text += symbols_.of(*test);
        if (metric == Metric::SmallReads && measuredRandomReads_ && drive.runs().empty())
            cell.text += symbols_.of(Text::tr("rated with many threads, so not comparable with a measurement"));
        return cell;
    }

    Cell afterCacheCell(const Candidate& drive) {
        Cell cell = speedCell(rateCell(drive.afterCache()));
        const TestResult* write = drive.longWrite();
        if (write != nullptr && !write->cliffs.empty()) {
            cell.text += symbols_.of(*write);
        } else if (cell.value && drive.writing()) {
            const Basis source = drive.writing()->sustainedProvenance().source;
            if (source != Basis::Rated) cell.text += symbols_.of(basisText(source));
            if (source == Basis::Rated && !drive.runs().empty())
                cell.text += symbols_.of(Text::tr("from the datasheet"));
        }
        return cell;
    }

    Row row(const Candidate& drive, const QString& name) {
        const auto plain = [&drive](Metric metric) {
            return drive.test(metric) != nullptr ? metricCell(*drive.test(metric), metric) : Cell(blank());
        };
        const Ratings ratings = drive.ratings();
        const QString cells =
            ratings.cells.isEmpty() && drive.model() != nullptr ? drive.model()->sheet.ratings.cells : ratings.cells;
        const QStringList source{statusText(drive, result_), driveSourceText(drive)};
        const PlaybackPace pace{workRates().usualFormat().frames.at(1), frameRates.front()};
        return {{name, joined(source, " · "), figureCell(drive, Metric::LargeRead),
                 figureCell(drive, Metric::LargeWrite), afterCacheCell(drive), figureCell(drive, Metric::SmallReads),
                 enduranceCell(ratings.endurance), sizeCell(drive.capacity()), cells.isEmpty() ? blank() : cells,
                 warrantyCell(ratings.warrantyYears), priceCell(drive.price), priceCell(drive.pricePerTerabyte()),
                 plain(Metric::SmallWrites), plain(Metric::ReadLatency),
                 drive.time ? Cell(estimateText(*drive.time), drive.time->time.count()) : Cell(blank()),
                 drive.price.value_or(Price()).currency, drive.time ? basisText(drive.time->source) : blank(),
                 numberCell(VideoEstimate(drive, drive.connection.cap).play(pace)),
                 drive.afterCache() && drive.writing() ? basisText(drive.writing()->sustainedProvenance().source)
                                                       : blank()},
                drive.status == CandidateStatus::BestChoice};
    }

    const Recommendation& result_;
    bool bare_;
    bool measuredRandomReads_;
    FootnoteSymbols symbols_;
};

}  // namespace

DriveTable driveTable(const Recommendation& recommendation, SpeedUnits units) {
    return DriveTableWriter(recommendation, units).write();
}

std::vector<DriveColumn> mainColumns(const Recommendation& recommendation) {
    using enum DriveColumn;
    std::vector columns{Name, Time, KnownFrom};
    if (recommendation.use() == Use::Video) columns.push_back(Streams);
    // A drive of the catalogue has its capacity in its name.
    if (std::ranges::any_of(recommendation.drives,
                            [](const Candidate& drive) { return !drive.runs().empty() || drive.listing() == nullptr; }))
        columns.push_back(Capacity);
    columns.insert(columns.end(), {Flash, Price, PricePerTerabyte});
    return columns;
}

Table briefTable(const Recommendation& recommendation) {
    DriveTable all = driveTable(recommendation, SpeedUnits::InCells);
    std::vector<DriveColumn> columns = mainColumns(recommendation);
    // Whoever pays has no use for a flash type, and without prices the speeds are what is being compared.
    std::erase_if(columns,
                  [](DriveColumn column) { return column == DriveColumn::Flash || column == DriveColumn::KnownFrom; });
    if (!recommendation.hasPrices()) columns.insert(columns.begin() + 2, {DriveColumn::Read, DriveColumn::Write});
    Table brief{taskTitle(recommendation.use(), recommendation.task)};
    for (const DriveColumn which : columns) {
        const Column& column = all.column(which);
        brief.columns.push_back(
            which == DriveColumn::Name
                ? column
                : numberColumn(which == DriveColumn::Time ? Text::tr("Time") : column.title, column.unit));
    }
    brief.columns.push_back(textColumn(Text::tr("Notes")));
    for (std::size_t i = 0; i < recommendation.drives.size(); ++i) {
        const Candidate& drive = recommendation.drives[i];
        Row& row = brief.rows.emplace_back(Row{{}, all.table.rows[i].emphasised});
        for (const DriveColumn which : columns) {
            const std::optional<Metric> speed = which == DriveColumn::Read    ? std::optional(Metric::LargeRead)
                                                : which == DriveColumn::Write ? std::optional(Metric::LargeWrite)
                                                                              : std::nullopt;
            row.cells.push_back(speed && drive.test(*speed) != nullptr ? metricCell(*drive.test(*speed), *speed)
                                                                       : all.cell(i, which));
        }
        QStringList tags;
        for (const Finding& tag : tagsOf(drive, recommendation)) tags << tag.title;
        row.cells.emplace_back(tags.join(" · "));
    }
    brief.hideBlankColumns();
    return brief;
}

}  // namespace caudal
