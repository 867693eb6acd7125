#pragma once

#include "core/analysis/comparison.h"
#include "core/analysis/figures.h"
#include "core/units/price.h"
#include "core/views/table.h"
#include "core/views/words/findings.h"

namespace caudal {

/// The runs with a number added to each name that an earlier one has, so that a sentence can tell them apart.
std::vector<Run> distinctlyNamed(std::vector<Run> runs);

/// In the figure's own unit: MB/s, IOPS or a time.
Cell figureCell(const TestResult& test, Figure figure);
QString figureUnit(Figure figure);
QString differenceText(Difference difference);

/// Which is faster, by how much, and how far to believe it. The ranking has two entries or more.
Finding verdictOf(const Ranking& ranking);
/// One for each figure that can be compared, then any drop in a long write among the drives' `related` runs, the price,
/// and what was left out and why.
std::vector<Finding> verdictsOf(std::span<const Run> runs, const Prices& prices, std::span<const Run> related = {});

}  // namespace caudal
