#include "widgets/export/pdf_pages.h"

#include <QBuffer>
#include <QPageSize>
#include <QPdfWriter>

#include "core/base/failure.h"
#include "core/base/text.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/text_block.h"
#include "widgets/export/page_layout.h"
#include "widgets/kit/theme.h"

namespace caudal {
namespace {

constexpr double smallestPoints = 7;

std::vector<std::vector<const PageItem*>> paginate(const std::vector<PageItem>& pieces, double pageHeight,
                                                   bool onePage) {
    std::vector<std::vector<const PageItem*>> pages(1);
    double used = 0;
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        double needed = piece->height;
        for (auto next = piece; next->keepWithNext && next + 1 != pieces.end();) needed += (++next)->height;
        // What no page can hold together still starts with room for more than its heading.
        if (needed > pageHeight) needed = std::max(piece->height, pageHeight / 8);
        if (!onePage && used > 0 && used + needed > pageHeight) {
            pages.emplace_back();
            used = piece->header ? piece->header->height : 0;
            if (piece->header) pages.back().push_back(piece->header.get());
        }
        pages.back().push_back(&*piece);
        used += piece->height;
    }
    return pages;
}

/// The factor by which the document must be reduced to fit `body`, where a pixel is `points` at full size.
double onePageReduction(const Document& document, const QSizeF& body, double points) {
    constexpr double step = 0.015;
    const bool hasFootnote = std::ranges::any_of(document.blocks, [](const Block& block) {
        const Chart* chart = std::get_if<Chart>(&block);
        return chart != nullptr && !(chart->footnote + chart->remark).isEmpty();
    });
    const double smallest = fontFor(hasFootnote ? Type::Tiny : Type::Small).pixelSize() * points;
    for (int steps = 0; steps == 0 || smallest * (1 - step * steps) >= smallestPoints; ++steps) {
        const double factor = 1 - step * steps;
        double height = 0;
        for (const PageItem& piece : layOut(document, body / factor)) height += piece.height;
        if (height <= body.height() / factor) return factor;
    }
    throw Failure::usage(
        Text::tr("This does not fit on one page at a readable size. Shorten the note or the title, or choose fewer "
                 "drives."));
}

}  // namespace

Pages::Pages(const Document& document, Paper paper) : onePage_(document.onePage), margin_(em(onePage_ ? 3.6 : 4.5)) {
    const QSizeF sheet = pageSizeOf(paper).size(QPageSize::Point);
    // Body text comes out at about 9.5 points.
    const double points = sheet.width() / em(64);
    body_ = sheet / points - QSizeF(2 * margin_, 2 * margin_);
    if (onePage_) {
        const double factor = onePageReduction(document, body_, points);
        margin_ /= factor;
        body_ /= factor;
    }
    pieces_ = layOut(document, body_);
    pages_ = paginate(pieces_, body_.height(), onePage_);
}

std::pair<int, double> Pages::placeOf(std::size_t block) const {
    for (int number = 0; const std::vector<const PageItem*>& page : pages_) {
        double top = margin_;
        for (const PageItem* piece : page) {
            if (piece->block >= block) return {number, top / size().height()};
            top += piece->height;
        }
        ++number;
    }
    return {count() - 1, 0};
}

void Pages::paint(ExportPainter& page, int number) const {
    page.painter().save();
    page.painter().translate(margin_, margin_);
    double top = 0;
    for (const PageItem* piece : pages_.at(static_cast<std::size_t>(number)))
        piece->paint(page, std::exchange(top, top + piece->height));
    if (!onePage_) {
        TextBlock(Text::tr("Page %1 of %2").arg(number + 1).arg(count()), fontFor(Type::Tiny), body_.width(), 1)
            .draw(page.painter(), {0, body_.height(), body_.width(), margin_}, lightColours().muted, Qt::AlignRight);
    }
    page.painter().restore();
}

QByteArray documentPdf(const Document& document, Paper paper) {
    const SearchableText searchable;
    const Pages pages(document, paper);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(document.title);
    pdf.setCreator("Caudal");
    pdf.setPageSize(pageSizeOf(paper));
    pdf.setPageMargins({0, 0, 0, 0});
    {
        ExportPainter page(pdf, pdf.width() / pages.size().width());
        for (int number = 0; number < pages.count(); ++number) {
            if (number > 0) pdf.newPage();
            pages.paint(page, number);
        }
    }
    return buffer.data();
}

}  // namespace caudal
