#include <QFileInfo>

#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/results/library.h"
#include "core/views/charts.h"
#include "widgets/charts/chart_export.h"

namespace caudal {
namespace {

Chart chartFor(const Arguments& arguments) {
    QStringList files = arguments.operands();
    if (files.isEmpty()) throw Failure::usage(Text::tr("Name a chart: %1.").arg(allCodes<ChartKind>().join(", ")));
    const QString name = files.takeFirst();
    ChartRequest request{Arguments::parseChoice<ChartKind>(name),
                         {},
                         arguments.size("dataset").value_or(defaultDataset),
                         !arguments.has("linear")};
    request.runs = files.isEmpty() && !showsReference(request.kind) ? Library().load().runs : runsOrLibrary(files);
    if (showsReference(request.kind)) noteRunsLeftOut(request.runs);

    std::optional<Chart> chart = makeChart(request);
    if (!chart) {
        throw Failure("no-data", Text::tr("No run has the tests for the chart “%1”. Run the profile that it belongs "
                                          "to, and give that run's file.")
                                     .arg(name));
    }
    if (arguments.has("title")) chart->title = chart->table.title = arguments.text("title");
    return *chart;
}

ExitStatus run(const Arguments& arguments) {
    const QString path = arguments.text("output");
    const std::optional<ChartFormat> format = fromCode<ChartFormat>(QFileInfo(path).suffix());
    if (!format)
        throw Failure::usage(
            Text::tr("Give -o a file name that ends in one of these: %1.").arg(allCodes<ChartFormat>().join(", ")));

    const Chart chart = chartFor(arguments);
    Canvas canvas = Canvas::fitting(
        chart, std::min(arguments.count("width").value_or(Canvas::usualPixels), Canvas::longestSide + 1));
    if (const auto height = arguments.count("height")) canvas.pixels.setHeight(*height);
    canvas.dotsPerInch = arguments.count("dpi").value_or(canvas.dotsPerInch);
    canvas.check();
    writeFile(path,
              chartFile(chart, *format, canvas, arguments.has("neutral") ? CsvStyle::Neutral : CsvStyle::Spreadsheet));
    arguments.print({{"file", toJson(path)}, {"format", toJson(format)}, {"title", toJson(chart.title)}},
                    paragraph(Text::tr("Saved %1").arg(path)));
    return Done;
}

}  // namespace

Command chartCommand() {
    return {
        "chart",
        allCodes<ChartKind>().join('|') + " [FILE...] -o OUT",
        Text::tr("Export a chart as PNG, SVG, PDF or CSV"),
        {{{"o", "output"}, "OUT", Text::tr("The file to write; its extension sets the format")},
         {{"dataset"}, "SIZE", Text::tr("The size of the dataset (default 100GB)")},
         {{"linear"}, {}, Text::tr("Draw the bandwidth on a linear scale")},
         {{"title"}, "TEXT", Text::tr("A title of your own")},
         {{"width"}, "N", Text::tr("The width in pixels (default 1800)")},
         {{"height"}, "N", Text::tr("The height in pixels (default: to fit)")},
         {{"dpi"}, "N", Text::tr("Dots an inch, which set the printed size (default 200)")},
         {{"neutral"}, {}, Text::tr("Commas between fields and a point as the decimal mark, whatever the language")}},
        run};
}

}  // namespace caudal
