#include "widgets/export/document_export.h"

#include <QLocale>

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/presentation/references.h"
#include "widgets/export/markup.h"
#include "widgets/export/odt.h"

namespace caudal {

Paper usualPaper() {
    constexpr std::array letter{QLocale::UnitedStates, QLocale::Canada,   QLocale::Mexico,
                                QLocale::Chile,        QLocale::Colombia, QLocale::Venezuela};
    return std::ranges::count(letter, QLocale::system().territory()) > 0 ? Paper::Letter : Paper::A4;
}

QByteArray documentFile(const Document& document, DocumentFormat format, Paper paper, CsvStyle style) {
    switch (format) {
    case DocumentFormat::Pdf: return documentPdf(document, paper);
    case DocumentFormat::Html: return documentHtml(document);
    case DocumentFormat::Markdown: return documentMarkdown(document);
    case DocumentFormat::Odt: return documentOdt(document, paper);
    case DocumentFormat::Bibtex:
        if (document.references.empty())
            throw Failure::usage(Text::tr("This document cites no source, so there is nothing to save as BibTeX."));
        return bibtex(document.references);
    case DocumentFormat::Csv: break;
    }
    return csv(document.data, style);
}

}  // namespace caudal
