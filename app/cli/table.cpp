#include "app/cli/command.h"
#include "app/cli/figure_options.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/features/compare/compare_words.h"
#include "core/features/compare/comparison_figure.h"
#include "core/features/explore/explore.h"
#include "core/presentation/chart_type.h"

namespace caudal {
namespace {

QStringList tableNames() { return {"load-time", "compare", "sata-nvme"}; }

/// Reads the files once, and gives what makes the figure in the current language.
std::function<Chart()> tableMaker(const Arguments& arguments) {
    QStringList files = arguments.operands();
    if (files.isEmpty()) throw Failure::usage(Text::tr("Name a table: %1.").arg(tableNames().join(", ")));
    const QString name = files.takeFirst();
    if (!tableNames().contains(name)) throw Arguments::notAChoice(name, tableNames());
    const Bytes dataset = datasetSize(arguments).value_or(defaultDataset);
    QStringList choosing = namesOf(choosingOptions());
    choosing.removeAll("dataset");
    if (name != "compare") {
        arguments.refuse(choosing);
        if (name == "sata-nvme" && !files.isEmpty())
            throw Failure::usage(Text::tr("“%1” was not expected here.").arg(files.front()));
        if (name == "sata-nvme") return protocolTable;
        const ChartRequest request{.type = &charts::loadTime,
                                   .dataset = dataset,
                                   .drives = drivesToShow(files),
                                   .order = RowOrder::FastestFirst};
        return [=] { return asTable(*makeChart(request)); };
    }
    const bool anyOption =
        std::ranges::any_of(choosing, [&arguments](const QString& option) { return arguments.has(option); });
    ReportRequest request =
        files.isEmpty() && !anyOption ? ReportRequest{.dataset = dataset} : choosingRequest(arguments, files);
    for (const KnownDrive& drive : request.runs.empty() ? drivesOrLibrary({}) : std::vector<KnownDrive>()) {
        request.runs.push_back(drive.latest());
        std::ranges::move(drive.records(), std::back_inserter(request.related));
    }
    if (request.runs.size() < 2) throw Failure::usage(Text::tr("Name two or more different results to compare."));
    return [=] {
        Chart figure = comparisonFigure(recommendationOf(request));
        if (!request.leftOut.isEmpty())
            figure.footnote = joined({figure.footnote, leftOutFinding(request.leftOut, 2).text}, " ");
        return figure;
    };
}

/// A heading as it can be typed without quotes: “Load time” is `load-time`.
QString columnName(const QString& heading) {
    QString name = plainLetters(heading);
    std::ranges::replace_if(
        name, [](QChar c) { return !c.isLetterOrNumber(); }, ' ');
    return name.simplified().replace(' ', '-');
}

QStringList columnNames(const Table& table) {
    QStringList names;
    for (const Column& column : table.columns) names << columnName(column.title);
    return names;
}

/// English names are accepted in every language, so that a script can rely on them.
std::vector<std::size_t> parseColumns(const QString& list, const QStringList& names, const QStringList& english) {
    std::vector<std::size_t> chosen;
    for (const QString& word : list.split(',')) {
        if (word.trimmed().isEmpty() && !chosen.empty()) continue;
        qsizetype index = english.indexOf(columnName(word));
        if (index < 0) index = names.indexOf(columnName(word));
        if (index < 0) index = word.toLongLong() > 0 ? word.toLongLong() - 1 : names.size();
        if (index >= names.size()) throw Arguments::notAChoice(word.trimmed(), english);
        if (std::ranges::count(chosen, index) == 0) chosen.push_back(static_cast<std::size_t>(index));
    }
    return chosen;
}

ExitStatus runTable(const Arguments& arguments) {
    const auto format = arguments.outputFormat<ChartFormat>();
    const std::function<Chart()> make = tableMaker(arguments);
    Chart figure = make();
    const auto chosen = arguments.value("columns", [&](const QString& list) {
        const QStringList english = [&make] {
            const ScopedLanguage language(Language::English);
            return columnNames(make().table);
        }();
        return parseColumns(list, columnNames(figure.table), english);
    });
    if (chosen) figure.table = figure.table.only(*chosen);
    applyTitleOptions(arguments, figure);
    writeFile(arguments.text("output"), chartFile(figure, format, canvasFor(arguments, figure), csvStyle(arguments)));
    printSaved(arguments, codeOf(format), figure.title);
    return Done;
}

}  // namespace

Command tableCommand() {
    return {"table", tableNames().join('|') + " [FILE...] -o OUT",
            Text::tr("Export a table as PNG, SVG, PDF, LaTeX, Markdown or CSV"),
            exportingOptions() + figureOptions() +
                Options{{{"columns"},
                         "LIST",
                         Text::tr("The columns to keep, by heading or number, such as drive,load-time or 1,3")}} +
                choosingOptions(),
            runTable};
}

}  // namespace caudal
