#include <QFileInfo>

#include "app/cli/command.h"
#include "app/cli/figure_options.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/drive/known_drive.h"
#include "core/features/compare/compare_words.h"
#include "core/features/explore/explore.h"
#include "core/features/report/chart_types.h"
#include "core/library/library.h"
#include "core/presentation/test_words.h"
#include "widgets/charts/chart_export.h"

namespace caudal {
namespace {

/// For a chart of one run or one drive, which the user may have given more.
void noteRunsNotDrawn(const ChartRequest& request) {
    const bool ofOneRun = request.type->subject == ChartType::Subject::OneRun;
    const auto drawn = std::ranges::find_if(request.runs, [&](const Run& run) {
        return !ofOneRun || makeChart({request.type, {run}}).has_value();
    });
    if (drawn == request.runs.end()) return;
    for (const Run& run : request.runs) {
        if (&run == &*drawn || (!ofOneRun && (sameDrive(run, *drawn) || run.id == drawn->datasheet))) continue;
        noteLeftOut(Text::tr("%1 is left out because this chart shows only %2.").arg(runTitle(run), runTitle(*drawn)));
    }
}

Chart chartFor(const Arguments& arguments) {
    QStringList files = arguments.operands();
    if (files.isEmpty()) throw Failure::usage(Text::tr("Name a chart: %1.").arg(allChartCodes().join(", ")));
    const QString name = files.takeFirst();
    const ChartType* type = findChartType(name);
    if (type == nullptr) throw Arguments::notAChoice(name, allChartCodes());
    using enum ChartType::Subject;
    ChartRequest request{type, {}, datasetSize(arguments).value_or(defaultDataset), !arguments.has("linear")};
    if (type != &charts::bandwidth) arguments.refuse({"linear"});
    if (type != &charts::bandwidth && type != &charts::evolution && type != &charts::compare)
        arguments.refuse({"figure"});
    if (type == &charts::evolution) {
        // The figures of the other charts name two of these.
        const std::optional<Metric> metric = fromCode<Metric>(arguments.text("figure"));
        request.trend = metric == Metric::LargeRead    ? Trend::Read
                        : metric == Metric::SmallReads ? Trend::Iops
                                                       : arguments.choice<Trend>("figure").value_or(Trend::Read);
    } else {
        request.metric = arguments.choice<Metric>("figure").value_or(Metric::LargeRead);
    }
    const bool ofSeveral = type->subject == Reference || type->subject == Drives;
    if (type->subject == Reference) {
        request.drives = drivesToShow(files);
    } else if (type->subject == Drives) {
        // Runs that the user names stay apart, so that two tests of one drive can be set side by side.
        request.runs = distinctlyNamed(runsIn(files));
        if (files.isEmpty())
            std::ranges::transform(distinctlyNamed(drivesOrLibrary({})), std::back_inserter(request.runs),
                                   withAllFigures);
    } else {
        request.runs = files.isEmpty() ? Library().load().runs : runsIn(files);
    }
    if (type->subject == OneDrive && !files.isEmpty()) {
        // A datasheet among the files is the user's choice.
        const std::optional<Run> sheet = KnownDrive::fromRuns(request.runs).datasheet();
        if (sheet && std::ranges::count(request.runs, sheet->id, &Run::id) > 0) {
            for (Run& run : request.runs) run.datasheet = sheet->id;
        }
    }

    std::optional<Chart> chart = makeChart(request);
    if (!chart || (chart->large && chart->table.rows.empty())) {
        throw Failure(ErrorCode::NoData,
                      Text::tr("No run has the tests for the chart “%1”. Run the profile that it belongs "
                               "to, and give that run's file.")
                          .arg(name));
    }
    if (!files.isEmpty() && !ofSeveral) noteRunsNotDrawn(request);
    applyTitleOptions(arguments, *chart);
    return *chart;
}

ExitStatus runChart(const Arguments& arguments) {
    const auto format = arguments.outputFormat<ChartFormat>();
    const Chart chart = chartFor(arguments);
    const Canvas canvas = canvasFor(arguments, chart);
    writeFile(arguments.text("output"), chartFile(chart, format, canvas, csvStyle(arguments)));
    printSaved(arguments, codeOf(format), chart.title);
    return Done;
}

}  // namespace

Command chartCommand() {
    return {"chart", allChartCodes().join('|') + " [FILE...] -o OUT",
            Text::tr("Export a chart as PNG, SVG, PDF or CSV"),
            exportingOptions() +
                Options{datasetOption(),
                        {{"figure"},
                         "NAME",
                         Text::tr("What the chart shows: %1; or for the evolution: %2")
                             .arg(allCodes<Metric>().join(", "), allCodes<Trend>().join(", ")),
                         allCodes<Metric>() + allCodes<Trend>()},
                        {{"linear"}, {}, Text::tr("Draw the bandwidth on a linear scale")}} +
                figureOptions(),
            runChart};
}

}  // namespace caudal
