#include "core/features/compare/compare_chart.h"

#include "core/base/format.h"
#include "core/features/compare/compare_words.h"
#include "core/presentation/chart_credits.h"
#include "core/presentation/chart_type.h"
#include "core/presentation/drive_colours.h"
#include "core/presentation/metric_words.h"
#include "core/presentation/table_text.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

QString statisticText(const Ranking::Entry& entry) {
    if (entry.test->statistic != Statistic::Best) return Text::tr("mean");
    return isBestPass(*entry.run, *entry.test) ? Text::tr("best pass") : blank();
}

std::optional<Chart> compareChart(std::span<const Run> runs, Metric metric) {
    const Ranking ranking = rank(runs, metric);
    if (ranking.entries.empty()) return std::nullopt;
    Chart chart;
    chart.title = ranking.entries.size() > 1 ? verdictOf(ranking).title : metricName(metric);
    chart.subtitle =
        (metric == Metric::ReadLatency ? Text::tr("%1; shorter is better") : Text::tr("%1; longer is better"))
            .arg(metricUnit(metric));
    chart.table = {metricName(metric),
                   {textColumn(Text::tr("Drive")), numberColumn(metricHeading(metric), metricUnit(metric)),
                    numberColumn(Text::tr("Compared with the fastest")), textColumn(Text::tr("Settings")),
                    textColumn(Text::tr("Statistic")), textColumn(Text::tr("Source")),
                    textColumn(Text::tr("Source details"), Column::Shown::OnlyInCsv)},
                   {}};
    QStringList footnote;
    for (const Difference difference : differences(ranking.entries)) footnote << differenceText(difference);
    ChartCredits credits;
    for (const Ranking::Entry& entry : ranking.entries) {
        const Run& run = *entry.run;
        const Cell value = metricCell(*entry.test, metric);
        const double share = ranking.shareOfBest(entry);
        const Cell shareCell = ranking.mixesRatedIops() ? Cell(blank()) : Cell(formatPercent(share), share);
        const QString settings = shorthand(entry.test->workload);
        chart.bars.push_back(
            {runTitle(run),
             *value.value,
             shareCell.value ? value.text + " · " + shareCell.text : value.text,
             run.basis,
             {},
             false,
             QStringList{runTitle(run), settings + " · " + statisticText(entry), runSummary(run)}.join('\n'),
             colourOf(run),
             {},
             run.id});
        chart.table.rows.push_back(
            {{runTitle(run), value, shareCell, settings, statisticText(entry), basisText(run.basis), runSummary(run)}});
        credits.addRun(run, metric);
    }
    QStringList unknown;
    for (const Run& run : runs) {
        if (std::ranges::count(ranking.entries, &run, &Ranking::Entry::run) == 0) unknown << runTitle(run);
    }
    if (!unknown.isEmpty())
        chart.remark = Text::tr("There is no figure for: %1.").arg(shortened(unknown.join("; "), 200));
    if (!ranking.mixesRatedIops()) footnote << Text::tr("Percentages are of the fastest drive's speed.");
    chart.footnote = footnote.join(' ');
    credits.writeTo(chart);
    chart.x = linearAxis({}, std::ranges::max(chart.bars, {}, &Bar::value).value);
    return chart;
}

std::vector<Run> editedRuns(const ChartRequest& request) {
    std::vector<Run> runs = request.runs;
    std::erase_if(runs, [&request](const Run& run) { return !request.edits.shows(run.id); });
    for (Run& run : runs) run.label = request.edits.nameOf(run.id, run.label);
    return runs;
}

}  // namespace

const ChartType charts::compare{
    {"compare"},
    ChartType::Subject::Drives,
    [] { return Text::tr("Comparison"); },
    [](const ChartRequest& request) { return compareChart(editedRuns(request), request.metric); }};

}  // namespace caudal
