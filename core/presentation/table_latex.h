#pragma once

#include "core/presentation/chart.h"
#include "core/presentation/table_fit.h"

namespace caudal {

/// The text on one line, escaped so that LaTeX prints it as it is, with any engine and font encoding.
QString inLatex(const QString& text);

TableFit latexFit(const Table& table, double points);

/// The chart's table as a float that needs only booktabs, with its title as the caption and its note below. It is no
/// wider than `points`, nor than the text of LaTeX's standard classes.
QString latexFigure(const Chart& chart, double points);

}  // namespace caudal
