#include "core/features/compare/all_steps_table.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/compare/candidate.h"
#include "core/features/compare/compare_words.h"
#include "core/presentation/test_words.h"
#include "core/profiles/answers.h"
#include "core/profiles/run_words.h"

namespace caudal {

Table allStepsTable(std::span<const Run> runs, const Prices& prices, Bytes dataset) {
    Table value{{},
                {numberColumn(Text::tr("Time to load %1").arg(formatSize(dataset)), "s"),
                 numberColumn(Text::tr("Capacity"), "GB"), numberColumn(Text::tr("Price")),
                 numberColumn(Text::tr("Price per TB")), textColumn(Text::tr("Currency"), Column::Shown::OnlyInCsv)}};
    for (const Run& run : runs) {
        const std::optional<Price> price = priceOf(run, prices);
        const std::optional<Estimate> load = estimate({.read = dataset}, KnownDrive(run));
        value.rows.push_back(
            {{load ? Cell(estimateText(*load), load->time.count()) : Cell(blank()), sizeCell(capacityOf(run)),
              priceCell(price), priceCell(Candidate{KnownDrive(run, runs), {}, price}.pricePerTerabyte()),
              price.value_or(Price()).currency}});
    }
    value.hideBlankColumns();
    Table table{
        {}, {textColumn(Text::tr("Drive")), textColumn(Text::tr("Source")), textColumn(Text::tr("Reference"))}, {}};
    std::ranges::copy(stepsTable({}).columns, std::back_inserter(table.columns));
    table.columns.insert(table.columns.end(), value.columns.begin(), value.columns.end());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        for (Row row : stepsTable(runs[i]).rows) {
            row.cells.insert(row.cells.begin(), {runTitle(runs[i]), basisText(runs[i].basis), runSummary(runs[i])});
            row.cells.insert(row.cells.end(), value.rows[i].cells.begin(), value.rows[i].cells.end());
            table.rows.push_back(row);
        }
    }
    return table;
}

}  // namespace caudal
