#include "widgets/export/sources_dialog.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>

#include "core/base/text.h"
#include "core/presentation/citation.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/focus_order.h"
#include "widgets/kit/reference_list.h"
#include "widgets/kit/toast.h"

namespace caudal {
namespace {

QPushButton* makeCopyButton(const QString& caption, const char* name, const QString& text, QDialog& dialog) {
    const auto copy = [text, &dialog] {
        QGuiApplication::clipboard()->setText(text);
        confirmCopy(dialog);
    };
    QPushButton* button = makeButton(caption, name, &dialog, copy, "quiet");
    button->setAutoDefault(false);
    return button;
}

Card* makeReferencesCard(const std::vector<Citation>& citations, QDialog& dialog) {
    auto* card = new Card;
    const QString text = referenceLines(citations).join('\n') + "\n\n" + referencesNote();
    card->addTitle(Text::tr("References"),
                   {makeCopyButton(Text::tr("Copy references"), "copyReferences", text, dialog)});
    std::vector<UsedSource> sources(citations.size());
    std::ranges::transform(citations, sources.begin(), [](const Citation& citation) { return UsedSource{citation}; });
    card->column()->addLayout(makeReferenceList(sources), 1);
    return card;
}

Card* makeCitationCard(const Chart& chart, QDialog& dialog) {
    auto* card = new Card("banner-note");
    const QString text = figureCitation(chart, QDate::currentDate());
    card->addTitle(Text::tr("How to cite this figure"),
                   {makeCopyButton(Text::tr("Copy citation"), "copyCitation", text, dialog)});
    QLabel* citation = makeLabel(text);
    citation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    card->column()->addWidget(citation);
    return card;
}

}  // namespace

void showSources(QWidget* parent, const Chart& chart) {
    const std::vector<Citation> citations = distinct(chart.citations);
    auto* dialog = new QDialog(parent->window());
    dialog->setObjectName("sourcesDialog");
    dialog->setWindowTitle(Text::tr("Sources"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* close = makeButton(Text::tr("Close"), "close", dialog, [dialog] { dialog->accept(); });

    QVBoxLayout* column = makeColumn();
    column->setContentsMargins(spacing::page, spacing::inCard, spacing::page, spacing::page);
    column->addLayout(
        makeHeader(Text::tr("Sources"), Text::tr("The figures in this chart come from these pages."), {close}));
    column->addWidget(makeReferencesCard(citations, *dialog), 1);
    column->addWidget(makeCitationCard(chart, *dialog));
    dialog->setLayout(column);
    const int height = em(25 + 3.5 * static_cast<double>(citations.size()));
    dialog->resize(QSize(em(58), height).boundedTo(parent->window()->size() * 0.94));
    chainFocus(*dialog);
    close->setFocus();
    dialog->open();
}

}  // namespace caudal
