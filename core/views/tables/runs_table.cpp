#include "core/views/tables/runs_table.h"

#include "core/analysis/figures.h"
#include "core/base/text.h"
#include "core/units/format.h"
#include "core/views/words/test_words.h"

namespace caudal {

Table runsTable(std::span<const Run> runs) {
    Table table{Text::tr("Library"),
                {textColumn(Text::tr("Name")), textColumn(Text::tr("Kind")), numberColumn(Text::tr("Date")),
                 numberColumn(Text::tr("Read"), "MB/s"), numberColumn(Text::tr("Write"), "MB/s"),
                 textColumn(Text::tr("Notes"))},
                {}};
    for (const Run& run : runs) {
        const auto rate = [&run](Figure figure) {
            const TestResult* test = trustedTestFor(run, figure);
            return rateCell(test != nullptr ? test->rate : std::nullopt);
        };
        const Cell date = run.date.isValid() ? Cell(formatDate(run.date), run.date.toMSecsSinceEpoch()) : blank();
        table.rows.push_back({{runTitle(run), runKind(run), date, rate(Figure::LargeRead), rate(Figure::LargeWrite),
                               run.notes.left(200)}});
    }
    return table;
}

}  // namespace caudal
