#include "core/presentation/table_figure.h"

#include "core/base/text.h"

namespace caudal {

Chart asTable(Chart chart) {
    Chart figure;
    figure.title = std::move(chart.title);
    // A main figure's subtitle then only describes its axis.
    if (!chart.large || !(chart.x.log || chart.y.log)) figure.subtitle = std::move(chart.subtitle);
    figure.remark = std::move(chart.remark);
    figure.footnote = std::move(chart.footnote);
    figure.citations = std::move(chart.citations);
    figure.table = std::move(chart.table);
    return figure;
}

bool isTable(const Chart& chart) {
    return chart.bars.empty() && chart.lines.empty() && chart.grid.empty() && chart.scene.shapes.empty() &&
           chart.x.ticks.empty() && !chart.table.rows.empty();
}

QString tableNote(const Chart& chart) {
    const QString rest = joined({chart.remark, chart.footnote}, " ");
    return joined({rest.isEmpty() || chart.subtitle.isEmpty() ? chart.subtitle : withFullStop(chart.subtitle), rest},
                  " ");
}

}  // namespace caudal
