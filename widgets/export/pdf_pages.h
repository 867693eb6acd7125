#pragma once

#include <QPageSize>

#include "core/base/codes.h"
#include "core/presentation/document.h"
#include "widgets/export/page_layout.h"

namespace caudal {

enum class Paper { A4, Letter };

template <>
struct Codes<Paper> {
    static constexpr Code<Paper> all[] = {{Paper::A4, "a4"}, {Paper::Letter, "letter"}};
};

inline QPageSize pageSizeOf(Paper paper) { return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter); }

/// A document laid out on pages, for a PDF or its preview. Throws a usage Failure if a one-page document does not fit.
class Pages {
public:
    Pages(const Document& document, Paper paper);
    Q_DISABLE_COPY_MOVE(Pages)
    ~Pages() = default;

    int count() const { return static_cast<int>(pages_.size()); }
    /// Of a sheet, in the units that paint() draws in.
    QSizeF size() const { return body_ + QSizeF(2 * margin_, 2 * margin_); }
    /// The page on which a block starts, and how far down it, from 0 to 1.
    std::pair<int, double> placeOf(std::size_t block) const;
    void paint(ExportPainter& page, int number) const;

private:
    bool onePage_;
    double margin_;
    QSizeF body_;
    std::vector<PageItem> pieces_;
    std::vector<std::vector<const PageItem*>> pages_;
};

/// A PDF with real text, vector charts and page numbers. A short table is never split, and a long one repeats its
/// header.
QByteArray documentPdf(const Document& document, Paper paper);

}  // namespace caudal
