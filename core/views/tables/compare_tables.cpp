#include "core/views/tables/compare_tables.h"

#include "core/analysis/same_drive.h"
#include "core/base/text.h"
#include "core/reference/reference.h"
#include "core/units/format.h"
#include "core/views/words/compare_words.h"
#include "core/views/words/test_words.h"

namespace caudal {
namespace {

QString statisticText(const Ranking::Entry& entry) {
    if (entry.run->basis == Basis::Rated) return blank();
    return entry.test->statistic == Statistic::Best ? Text::tr("best pass") : Text::tr("mean");
}

QString columnTitle(Figure figure) {
    switch (figure) {
    case Figure::LargeRead: return Text::tr("Read");
    case Figure::LargeWrite: return Text::tr("Write");
    case Figure::SmallReads: return Text::tr("Small reads");
    case Figure::SmallWrites: return Text::tr("Small writes");
    case Figure::ReadLatency: return Text::tr("Latency");
    }
    return {};
}

Cell priceCell(const std::optional<Price>& price) { return price ? Cell(formatPrice(*price), price->amount) : blank(); }

}  // namespace

std::optional<Chart> compareChart(std::span<const Run> runs, Figure figure) {
    const Ranking ranking = rank(runs, figure);
    if (ranking.entries.empty()) return std::nullopt;
    Chart chart;
    chart.title = ranking.entries.size() > 1 ? verdictOf(ranking).title : figureName(figure);
    chart.subtitle =
        (figure == Figure::ReadLatency ? Text::tr("%1; shorter is better") : Text::tr("%1; longer is better"))
            .arg(figureUnit(figure));
    chart.table = {figureName(figure),
                   {textColumn(Text::tr("Drive")), numberColumn(columnTitle(figure), figureUnit(figure)),
                    numberColumn(Text::tr("Against the fastest")), textColumn(Text::tr("Settings")),
                    textColumn(Text::tr("Statistic")), textColumn(Text::tr("Basis")),
                    textColumn(Text::tr("Source"), Column::Shown::OnlyInCsv)},
                   {}};
    QStringList footnote;
    for (const Difference difference : differences(ranking.entries)) footnote << differenceText(difference);
    QStringList sources;
    for (const Ranking::Entry& entry : ranking.entries) {
        const Run& run = *entry.run;
        const Cell value = figureCell(*entry.test, figure);
        const double share = ranking.shareOfBest(entry);
        const QString settings = shorthand(entry.test->workload);
        chart.bars.push_back(
            {runTitle(run),
             *value.value,
             value.text + " · " + formatPercent(share),
             run.basis,
             {},
             false,
             QStringList{runTitle(run), settings + " · " + statisticText(entry), runSummary(run)}.join('\n')});
        chart.table.rows.push_back({{runTitle(run), value, Cell(formatPercent(share), share), settings,
                                     statisticText(entry), basisText(run.basis), runSummary(run)}});
        sources << (run.origin                      ? run.origin->tool
                    : !run.ratings                  ? "Caudal"
                    : run.ratings->source.isEmpty() ? Text::tr("Datasheet")
                                                    : sourceSite(run.ratings->source));
    }
    sources.removeDuplicates();
    chart.footnote =
        (footnote << Text::tr("Percentages are of the fastest drive's speed. Sources: %1.").arg(sources.join(", ")))
            .join(' ');
    chart.x = linearAxis({}, std::ranges::max(chart.bars, {}, &Bar::value).value);
    return chart;
}

Table figuresTable(std::span<const Run> runs) {
    Table table{Text::tr("Side by side"), {textColumn(Text::tr("Drive")), textColumn(Text::tr("Basis"))}, {}};
    for (const Run& run : runs) table.rows.push_back({{runTitle(run), basisText(run.basis)}});
    for (const Figure figure : allFigures) {
        const Ranking ranking = rank(runs, figure);
        if (ranking.entries.empty()) continue;
        table.columns.push_back(numberColumn(columnTitle(figure), figureUnit(figure)));
        for (Row& row : table.rows) row.cells.emplace_back(blank());
        for (const Ranking::Entry& entry : ranking.entries)
            table.rows[static_cast<std::size_t>(entry.run - runs.data())].cells.back() =
                figureCell(*entry.test, figure);
    }
    return table;
}

Table valueTable(std::span<const Run> runs, const Prices& prices, Bytes dataset) {
    Table table{Text::tr("Time and money"),
                {textColumn(Text::tr("Drive")), numberColumn(Text::tr("Loads %1 in").arg(formatSize(dataset)), "s"),
                 numberColumn(Text::tr("Capacity"), "GB"), numberColumn(Text::tr("Price")),
                 numberColumn(Text::tr("Price per TB")), textColumn(Text::tr("Currency"), Column::Shown::OnlyInCsv)},
                {}};
    for (const Run& run : runs) {
        const std::optional<Price> price = priceOf(run, prices);
        table.rows.push_back({{runTitle(run), blank(), sizeCell(capacityOf(run)), priceCell(price),
                               priceCell(pricePerTerabyte(run, prices)), price.value_or(Price()).currency}});
    }
    for (const Ranking::Entry& entry : rank(runs, Figure::LargeRead).entries)
        table.rows[static_cast<std::size_t>(entry.run - runs.data())].cells[1] =
            durationCell(dataset / *entry.test->rate);
    table.hideBlankColumns();
    return table;
}

}  // namespace caudal
