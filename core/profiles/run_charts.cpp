#include "core/profiles/run_charts.h"

#include "core/base/text.h"
#include "core/presentation/warning_words.h"
#include "core/profiles/profile.h"
#include "core/profiles/run_words.h"

namespace caudal {

QString runFootnote(const Run& run, const std::vector<const TestResult*>& tests) {
    QStringList tags;
    for (const TestResult* test : tests) {
        for (const Warning warning : test->warnings) tags << warningTag(warning);
    }
    tags.removeDuplicates();
    const QString origin = QStringList{basisText(run.basis), runTitle(run), runSummary(run)}.join(" · ");
    return tags.isEmpty() ? origin : origin + ". " + Text::tr("Warnings: %1.").arg(tags.join("; "));
}

QString titleIfTrusted(const QString& conclusion, const std::vector<const TestResult*>& tests) {
    return std::ranges::any_of(tests, &TestResult::discredited)
               ? Text::tr("Some of these figures are not the drive's own")
               : conclusion;
}

Chart withSource(Chart chart, const Run& run, const std::vector<const TestResult*>& tests) {
    chart.footnote = runFootnote(run, tests);
    Table& table = chart.table;
    table.title = chart.title;
    table.columns.push_back(textColumn(Text::tr("Source"), Column::Shown::OnlyInCsv));
    table.columns.push_back(textColumn(Text::tr("Source details"), Column::Shown::OnlyInCsv));
    for (Row& row : table.rows) row.cells.insert(row.cells.end(), {basisText(run.basis), runTitle(run)});
    return chart;
}

std::vector<Interval> intervals(const std::vector<Sample>& series, std::size_t most) {
    const std::size_t stride = series.size() / most + 1;
    std::vector<Interval> found;
    for (std::size_t from = 0; from + 1 < series.size();) {
        const std::size_t to = from + 2 * stride >= series.size() ? series.size() - 1 : from + stride;
        found.push_back({series[to], rateBetween(series[from], series[to])});
        from = to;
    }
    return found;
}

std::vector<const ChartType*> ownChartsOf(const Run& run) {
    if (run.isDatasheet()) return {};
    const Profile* profile = findProfile(run.profile);
    std::vector types = profile != nullptr ? profile->charts : std::vector{&charts::grid};
    std::erase_if(types, [&run](const ChartType* type) { return !makeChart({type, {run}}); });
    return types;
}

}  // namespace caudal
