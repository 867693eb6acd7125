#include "core/features/explore/evolution_chart.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/metrics.h"
#include "core/features/explore/chart_rows.h"
#include "core/features/explore/reference_charts.h"
#include "core/library/evolution.h"
#include "core/model/drive_identity.h"
#include "core/presentation/chart_credits.h"
#include "core/presentation/chart_type.h"
#include "core/presentation/warning_words.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

constexpr int mostDriveLines = 3;

/// The unit of the axis, which is that of BestSoFar::value.
QString trendUnit(Trend trend) { return std::array{"MB/s", "s", "IOPS", "TB"}.at(static_cast<std::size_t>(trend)); }

QString trendText(double value, Trend trend) {
    return trend == Trend::LoadTime ? formatDuration(1s * value)
                                    : formatNumber(value) + QChar(QChar::Nbsp) + trendUnit(trend);
}

QString trendName(const ChartRequest& request) {
    switch (request.trend) {
    case Trend::Read: return Text::tr("Sequential read");
    case Trend::LoadTime: return Text::tr("Time to load %1").arg(formatSize(request.dataset));
    case Trend::Iops: return Text::tr("Random read");
    case Trend::Capacity: break;
    }
    return Text::tr("Capacity");
}

/// A headline is better served by “2” than by “2.1”.
QString growthText(double factor) {
    return formatFactor(std::abs(std::round(factor) / factor - 1) < 0.05 ? std::round(factor) : factor);
}

bool isShown(Segment segment, const ChartRequest& request) {
    return (request.rows ? request.rows->segments.contains(segment) : isUsualSeries(segment)) &&
           request.edits.shows(codeOf(segment));
}

/// A series from the record that stood in the first year.
std::vector<BestSoFar> plottedRecords(Segment segment, const ChartRequest& request) {
    std::vector<BestSoFar> best = bestOverTheYears(segment, request.trend, request.dataset);
    while (best.size() > 1 && best[1].milestone.year <= earliestYear) best.erase(best.begin());
    return best;
}

/// How a series has changed up to the request's year.
struct Change {
    int since = 0;
    double from = 0;
    double to = 0;

    double factor() const { return std::max(from / to, to / from); }
};

/// Empty if the line is not shown, or has not changed yet.
std::optional<Change> changeOf(Segment segment, const ChartRequest& request) {
    std::vector<BestSoFar> best = plottedRecords(segment, request);
    std::erase_if(best, [&request](const BestSoFar& one) { return one.milestone.year > request.year; });
    if (best.size() < 2 || !isShown(segment, request)) return std::nullopt;
    return Change{std::max(best.front().milestone.year, earliestYear), best.front().value, best.back().value};
}

/// Empty unless the lines that it speaks of are shown under their usual names.
QString usualTitle(const ChartRequest& request) {
    const auto usual = [&request](Segment segment) {
        return request.edits.names.contains(codeOf(segment)) ? std::nullopt : changeOf(segment, request);
    };
    const std::optional<Change> ssd = usual(Segment::Consumer);
    const std::optional<Change> disk = usual(Segment::HardDisk);
    const QString from = QString::number(earliestYear);
    const QString to = QString::number(static_cast<int>(request.year));
    if (request.trend == Trend::Capacity) {
        return !disk ? QString()
                     : Text::tr("From %1 to %2, the largest hard disk grew from %3 to %4")
                           .arg(from, to, trendText(disk->from, request.trend), trendText(disk->to, request.trend));
    }
    if (!ssd) return {};
    const QString factor = growthText(ssd->factor());
    if (request.trend == Trend::Iops)
        return Text::tr("From %1 to %2, SSDs became %3 times as fast at random reads").arg(from, to, factor);
    if (request.trend == Trend::LoadTime) {
        return Text::tr("From %1 to %2, the time for an SSD to load %3 fell from %4 to %5")
            .arg(from, to, formatSize(request.dataset), formatSpokenDuration(1s * ssd->from),
                 formatSpokenDuration(1s * ssd->to));
    }
    if (!disk) return Text::tr("From %1 to %2, SSDs became %3 times as fast").arg(from, to, factor);
    const QString diskFactor = growthText(disk->factor());
    return diskFactor == "2"
               ? Text::tr("From %1 to %2, SSDs got %3 times as fast and hard disks twice as fast").arg(from, to, factor)
               : Text::tr("From %1 to %2, SSDs became %3 times as fast, and hard disks %4 times")
                     .arg(from, to, factor, diskFactor);
}

QString evolutionTitle(const ChartRequest& request) {
    if (QString title = usualTitle(request); !title.isEmpty()) return title;
    const auto year = static_cast<int>(request.year);
    for (const auto& [segment, code] : Codes<Segment>::all) {
        const std::optional<Change> change = changeOf(segment, request);
        if (!change) continue;
        return Text::tr("%1: from %2 in %3 to %4 in %5")
            .arg(request.edits.nameOf(code, seriesLine(segment).name), trendText(change->from, request.trend),
                 QString::number(change->since), trendText(change->to, request.trend), QString::number(year));
    }
    return Text::tr("The best drives up to %1").arg(year);
}

std::optional<double> trendValue(const KnownDrive& drive, const TestResult* test, const ChartRequest& request) {
    if (request.trend == Trend::Capacity) {
        const std::optional<Bytes> capacity = drive.realCapacity();
        return capacity ? std::optional(*capacity / 1_TB) : std::nullopt;
    }
    if (test == nullptr) return std::nullopt;
    if (request.trend == Trend::Iops) return iopsOf(*test);
    return request.trend == Trend::Read ? test->rate->megabytesPerSecond()
                                        : estimate({.read = request.dataset}, drive)->time.count();
}

/// Where a drive's line starts: where it meets that of the consumer SSDs.
double yearOfSpeed(Rate read) {
    const std::vector<Milestone> flagships = milestonesOf(Segment::Consumer);
    const auto faster = std::ranges::upper_bound(flagships, read, {}, &Milestone::read);
    if (faster == flagships.begin() || faster == flagships.end()) return earliestYear;
    const Milestone& slower = *std::prev(faster);
    return std::lerp(slower.year, faster->year, std::log(read / slower.read) / std::log(faster->read / slower.read));
}

QString placeText(Rate read) {
    const auto [relation, flagship] = placeAmongFlagships(read);
    return (relation == PlaceInHistory::Like     ? Text::tr("Like the best of %1")
            : relation == PlaceInHistory::Slower ? Text::tr("Slower than the best of %1")
                                                 : Text::tr("Faster than the best of %1"))
        .arg(flagship.year);
}

class EvolutionBuilder {
public:
    explicit EvolutionBuilder(const ChartRequest& request) : request_(request), trend_(request.trend) {}

    Chart build() {
        chart_.large = true;
        chart_.title = evolutionTitle(request_);
        chart_.subtitle =
            Text::tr("%1 in %2 for the best drive so far, on a logarithmic scale.")
                .arg(trendName(request_), trend_ == Trend::LoadTime ? Text::tr("seconds") : trendUnit(trend_));
        chart_.table = {chart_.title,
                        {textColumn(Text::tr("Series")), numberColumn(Text::tr("Year")), textColumn(Text::tr("Name")),
                         numberColumn(trendName(request_), trendUnit(trend_)), textColumn(Text::tr("Source")),
                         textColumn(Text::tr("Source details"), Column::Shown::OnlyInCsv)}};
        for (const auto& [segment, code] : Codes<Segment>::all) {
            if (isShown(segment, request_)) addSeries(segment);
        }
        for (const KnownDrive& drive : request_.drivesShown()) addDrive(drive);
        const int omitted = std::max(drives_ - mostDriveLines, 0) + (request_.rows ? request_.rows->omitted : 0);
        if (omitted > 0) chart_.remark = Text::tr("There is no room for %n more drive(s).", nullptr, omitted);
        chart_.footnote = Text::tr("Hollow marks are makers' ratings: the best for which a source was found.");
        credits_.writeTo(chart_);
        if (values_.empty()) return {.title = Text::tr("Choose some rows to compare"), .large = true};
        addAxes();
        if (trend_ != Trend::Capacity) addEras();
        return chart_;
    }

private:
    void addSeries(Segment segment) {
        Line line = seriesLine(segment);
        line.id = codeOf(segment);
        // A link's limit jumps when a standard comes out, while drives improve in between.
        const bool steps = line.stepped();
        std::optional<Point> next;
        for (const BestSoFar& record : plottedRecords(segment, request_)) {
            // Later years count too, so that the axis stays still while the year changes.
            values_.push_back(record.value);
            if (record.milestone.year <= request_.year) {
                addRecord(line, record);
            } else if (!next) {
                next = {1.0 * record.milestone.year, record.value};
            }
        }
        if (line.points.empty()) return;
        if (const Point last = line.points.back(); last.x < request_.year) {
            const double y = next && !steps
                                 ? last.y * std::pow(next->y / last.y, (request_.year - last.x) / (next->x - last.x))
                                 : last.y;
            line.points.push_back({request_.year, y, {}, last.details, false, false});
        }
        if (const std::optional<Change> change = changeOf(segment, request_)) {
            line.endFactor = (trend_ == Trend::LoadTime ? "÷" : "×") + growthText(change->factor());
            QString from = trend_ == Trend::LoadTime ? trendText(change->from, trend_) : formatNumber(change->from);
            if (change->since > earliestYear) from += QString(" (%1)").arg(change->since);
            line.endNotes = {Text::tr("%1 to %2", "a change of value").arg(from, trendText(change->to, trend_))};
        }
        chart_.lines.push_back(line);
    }

    void addRecord(Line& line, const BestSoFar& record) {
        const Milestone& milestone = record.milestone;
        const QString year = QString::number(milestone.year);
        const QString text = trendText(record.value, trend_);
        const QString label = milestone.shortName.isEmpty() || line.stepped() ? milestone.shortName
                                                                              : milestone.shortName + " (" + year + ')';
        const QStringList details{
            milestone.name, (milestone.yearVerified ? year : Text::tr("%1 (year unverified)").arg(year)) + " · " + text,
            noteText(milestone.note), Text::tr("Source: %1").arg(citationOf(milestone.source).publisher)};
        line.points.push_back(
            {1.0 * std::max(milestone.year, earliestYear), record.value, label, joined(details, "\n"), true});
        line.endNotes = {text};
        credits_.addPage(milestone.source);
        const QString basis =
            milestone.yearVerified ? basisText(Basis::Rated) : Text::tr("Rated peak; year unverified");
        chart_.table.rows.push_back({{line.name, Cell(year, milestone.year), milestone.name, Cell(text, record.value),
                                      basis, milestone.source}});
    }

    void addDrive(const KnownDrive& drive) {
        const Run& run = drive.latest();
        const Metric metric = trend_ == Trend::Iops ? Metric::SmallReads : Metric::LargeRead;
        const TestResult* test = drive.test(metric);
        const std::optional<double> value = trendValue(drive, test, request_);
        if (!value || *value <= 0 || ++drives_ > mostDriveLines || !request_.edits.shows(run.id)) return;
        const WarningSet marks = trend_ == Trend::Capacity ? WarningSet() : drive.figure(metric)->warnings;
        const QString text = withWarnings(trendText(*value, trend_), marks);
        const bool own = !request_.rows || request_.rows->own.contains(run.id);
        const bool bySpeed = trend_ == Trend::Read || trend_ == Trend::LoadTime;
        const bool rated = drive.runs().empty();
        const std::optional<int> year = !rated                       ? std::nullopt
                                        : drive.listing() != nullptr ? drive.listing()->year
                                                                     : drive.ratings().year;
        Line line{runTitle(run), own ? ColourRole::OwnDrive : colourOf(run), Line::Stroke::Dashed};
        line.id = run.id;
        line.endNotes = {text};
        if (bySpeed) line.endNotes.prepend(placeText(*test->rate));
        const QString details = (QStringList{line.name} << line.endNotes << runSummary(run)).join('\n');
        const double start = year      ? std::clamp(*year, earliestYear, latestYear)
                             : bySpeed ? yearOfSpeed(*test->rate)
                                       : earliestYear;
        line.points = {{start, *value, {}, details, true, year.has_value()},
                       {latestYear, *value, {}, details, rated, !year}};
        values_.push_back(*value);
        credits_.addRun(run, metric);
        const bool estimated = trend_ == Trend::LoadTime;
        chart_.table.rows.push_back({{Text::tr("Your drives"), yearCell(year), line.name, Cell(text, *value),
                                      basisText(estimated ? Basis::Estimated : run.basis), runSummary(run)},
                                     true});
        chart_.lines.push_back(line);
    }

    void addAxes() {
        const auto [least, most] = std::ranges::minmax(values_);
        // The names of the eras go above the highest line.
        const double headroom = std::pow(std::max(most / least, 10.0), 0.12);
        chart_.y = closeLogAxis(least, most * headroom);
        if (most / least > 30) std::erase_if(chart_.y.ticks, [](const Tick& tick) { return tick.minor; });
        chart_.x = {{}, false, earliestYear, latestYear, {}};
        for (int year = earliestYear; year <= latestYear; year += 2)
            chart_.x.ticks.push_back({1.0 * year, QString::number(year)});
    }

    void addEras() {
        for (const Milestone& flagship : milestonesOf(Segment::Consumer)) {
            if (flagship.era.isEmpty()) continue;
            if (!chart_.bands.empty()) chart_.bands.back().to = flagship.year;
            chart_.bands.push_back({1.0 * flagship.year, latestYear, flagship.era});
        }
    }

    const ChartRequest& request_;
    Trend trend_;
    Chart chart_;
    std::vector<double> values_;
    ChartCredits credits_;
    int drives_ = 0;
};

}  // namespace

Line seriesLine(Segment segment) {
    using enum Line::Marker;
    switch (segment) {
    case Segment::Consumer: return {Text::tr("Consumer SSDs"), ColourRole::Blue, Line::Stroke::Solid, Circle};
    case Segment::Enterprise: return {Text::tr("Data-centre SSDs"), ColourRole::Purple, Line::Stroke::Solid, Diamond};
    case Segment::HardDisk: return {Text::tr("Hard disks"), ColourRole::Orange, Line::Stroke::Solid, Circle};
    case Segment::Interface: break;
    }
    return {Text::tr("Interface limits"), ColourRole::Grey, Line::Stroke::DashedSteps, Triangle};
}

Chart evolutionChart(const ChartRequest& request) { return EvolutionBuilder(request).build(); }

const ChartType charts::evolution{{"evolution"},
                                  ChartType::Subject::Reference,
                                  [] { return Text::tr("Evolution"); },
                                  [](const ChartRequest& request) { return std::optional(evolutionChart(request)); }};

}  // namespace caudal
