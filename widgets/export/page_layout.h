#pragma once

#include <functional>
#include <memory>

#include "core/presentation/document.h"
#include "widgets/charts/chart_view.h"

namespace caudal {

/// Something that is never split between two pages.
struct PageItem {
    double height = 0;
    std::function<void(ExportPainter&, double top)> paint;
    bool keepWithNext = false;
    std::shared_ptr<PageItem> header;  ///< Painted first if this piece opens a page.
    std::optional<std::size_t> block;  ///< The position of the document's block that it is the first piece of.
};

/// The document as the pieces of one long column, for pages whose text area is `body`.
std::vector<PageItem> layOut(const Document& document, const QSizeF& body);

/// A long bar chart as several of equal length, on one axis. Only the last has the footnote, and none has the table.
std::vector<Chart> splitByRows(const Chart& chart, std::size_t mostRows);

}  // namespace caudal
