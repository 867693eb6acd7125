#include "core/presentation/document.h"

#include "core/presentation/table_text.h"

namespace caudal {

std::array<QString, 3> Paragraph::spans() const {
    const qsizetype at = italic.isEmpty() ? -1 : text.indexOf(italic);
    if (at < 0) return {text, {}, {}};
    return {text.left(at), italic, text.mid(at + italic.size())};
}

QString plainText(const Document& document) {
    QString text = paragraph(document.title) + (document.subtitle.isEmpty() ? QString() : paragraph(document.subtitle));
    for (const Block& block : document.blocks) {
        visitBlock(
            block, [&](const Heading& heading) { text += '\n' + paragraph(heading.text); },
            [&](const Paragraph& words) {
                text += '\n' + (words.title.isEmpty() ? paragraph(words.text)
                                                      : paragraph(words.title) + paragraph(words.text, 2));
            },
            [&](const Finding& finding) { text += '\n' + paragraph(finding.title) + paragraph(finding.text, 2); },
            [&](const Table& table) {
                text += '\n' + (table.title.isEmpty() ? QString() : paragraph(table.title)) + aligned(table);
            },
            [](const Chart& /*chart*/) {});
    }
    return text;
}

}  // namespace caudal
