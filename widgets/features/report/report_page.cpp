#include "widgets/features/report/report_page.h"

#include <QMenu>
#include <QRegularExpression>
#include <QScrollBar>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/explore/explore.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/file_dialogs.h"
#include "widgets/kit/form_dialog.h"
#include "widgets/pickers/run_dialogs.h"

namespace caudal {

ReportPage::ReportPage(ReportState& state)
    : state_(state),
      invitation_(makeLabel(Text::tr("Press “Add to report” on any figure, table or result, and it will appear here."),
                            Type::Body, "muted")),
      editor_(new PartEditor(state.report)) {
    std::vector<std::pair<QString, QString>> options;
    for (const auto& [language, code] : Codes<Language>::all)
        options.emplace_back(QString("reportLanguage:") + code, nativeName(language));
    QWidget* languages = makeSwitch(options, 0, [this](int index) {
        state_.report.edit([index](SavedReport& open) { open.language = Codes<Language>::all[index].first; });
    });
    reports_->setFont(fontFor(Type::Small));
    reports_->setAccessibleDescription(Text::tr("Your reports"));
    column().addLayout(makeHeader(
        Text::tr("Report"), reports_,
        {languages, makeButton(
                        Text::tr("Save as PDF, ODT or HTML…"), "saveReport", this, [this] { save(); }, "primary")}));
    column().addWidget(notices_);
    QHBoxLayout* body = makeRow();
    body->addWidget(makeParts());
    body->addWidget(makePreview(), 1);
    column().addLayout(body, 1);

    connect(parts_, &PartList::chosen, this, &ReportPage::showChosenPart);
    connect(parts_, &PartList::reordered, this, &ReportPage::reorder, Qt::QueuedConnection);
}

QWidget* ReportPage::makeParts() {
    auto* card = new Card;
    card->setFixedWidth(em(22.5));
    card->column()->setContentsMargins(QMargins() + spacing::near);
    card->column()->setSpacing(spacing::near);
    invitation_->setContentsMargins(spacing::near, 0, spacing::near, 0);
    card->column()->addWidget(parts_, 1);
    card->column()->addWidget(invitation_);
    card->column()->addWidget(makeAddButton(), 0, Qt::AlignLeft);
    card->column()->addWidget(makeRule());
    card->column()->addWidget(editor_);
    return card;
}

QWidget* ReportPage::makePreview() {
    scroller_->setAccessibleName(preview_->accessibleName());
    scroller_->setWidget(preview_);
    scroller_->setWidgetResizable(true);
    // The pages' height follows their width, which a bar that came and went would change.
    scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QHBoxLayout* foot = makeRow();
    foot->addWidget(pageCount_, 1);
    foot->addWidget(makeSwitch({{"paper:a4", "A4"}, {"paper:letter", Text::tr("Letter")}}, 0,
                               [this](int index) { paper_ = Codes<Paper>::all[index].first; }));
    QVBoxLayout* column = makeColumn(spacing::tight);
    column->addWidget(scroller_, 1);
    column->addLayout(foot);
    auto* pages = new QWidget;
    pages->setLayout(column);
    return pages;
}

QPushButton* ReportPage::makeAddButton() {
    QPushButton* button = makeMenuButton("+ " + Text::tr("Add a part"), "addPart", "quiet");
    QMenu& menu = *button->menu();
    menu.addAction(Text::tr("Your text"), this, [this] {
        add({});
        refresh();
        editor_->startTyping();
    });
    menu.addSeparator();
    for (const ChartType* view : {&charts::bandwidth, &charts::loadTime, &charts::evolution}) {
        menu.addAction(view->name(), this, [this, view] {
            add([request = state_.exploration.request(view)] { return documentOf(*makeChart(request)); });
        });
    }
    menu.addAction(protocolTable().title, this, [this] { add([] { return documentOf(protocolTable()); }); });
    menu.addSeparator();
    menu.addAction(Text::tr("From your results…"), this, [this] {
        chooseFromLibrary(this, state_.sources.runs, [this](const QStringList& ids) {
            if (ids.size() > ComparedDrives::most) throw Failure::usage(ComparedDrives::tooManyText(ids.size()));
            const ReportRequest request = state_.sources.reportFor(state_.sources.runs.runsWith(ids));
            add([&request] { return briefContents(request); });
        });
    });
    return button;
}

void ReportPage::add(const std::function<Document()>& make) try {
    const ReportPart part = make ? ReportPart::of(make) : ReportPart::ofText();
    state_.report.add(part);
    parts_->choose(part.id);
} catch (const Failure& failure) {
    showError(this, failure.message());
}

void ReportPage::reorder(const QStringList& ids) {
    state_.report.edit([&ids](SavedReport& open) {
        std::ranges::stable_sort(open.parts, {}, [&ids](const ReportPart& part) { return ids.indexOf(part.id); });
    });
    invalidate();
}

void ReportPage::listReports() {
    OpenReport& report = state_.report;
    const auto shown = [](const SavedReport& one) { return nameOf(one).replace('&', "&&"); };
    reports_->setText(shown(report.current()));
    QMenu& menu = *reports_->menu();
    menu.clear();
    for (const auto& one : report.store.newestFirst()) {
        QAction* action = menu.addAction(shown(*one) + " · " + formatDate(one->date), this,
                                         [&report, id = one->id] { report.open(id); });
        action->setCheckable(true);
        action->setChecked(one->id == report.current().id);
    }
    menu.addSeparator();
    menu.addAction(Text::tr("New report"), this, [this] {
        state_.report.create();
        parts_->choose(PartList::titleRow);
    });
    if (!report.store.find(report.current().id)) return;
    menu.addAction(Text::tr("Delete this report…"), this, [this] {
        (new FormDialog(this, Text::tr("Delete “%1”?").arg(nameOf(state_.report.current())),
                        Text::tr("Its file goes to the trash. Your results stay as they are."), Text::tr("Delete")))
            ->ask([&report = state_.report] { report.removeCurrent(); });
    });
}

void ReportPage::refresh() {
    const SavedReport open = state_.report.current();
    listReports();
    showOption(*this, QString("reportLanguage:") + codeOf(open.language));
    showOption(*this, QString("paper:") + codeOf(*paper_));
    notices_->renew([&store = state_.report.store](QVBoxLayout& place) {
        for (const Finding& problem : storeProblems(store.unsaved(), store.damage()))
            place.addWidget(makeBanner(problem));
    });
    if (const std::pair now(open, *paper_); std::exchange(previewed_, now) != now) {
        const Document document = documentOf(open);
        references_ = static_cast<int>(document.references.size());
        preview_->showDocument(document, *paper_, open.language);
        pageCount_->setText(Text::tr("%n page(s)", nullptr, preview_->pageCount()));
    }
    invitation_->setVisible(open.parts.empty());
    parts_->showReport(open, references_);
    showChosenPart();
}

void ReportPage::showChosenPart() {
    const QString id = parts_->currentId();
    editor_->showRow(id);
    if (const std::pair place(id, parts_->currentRow()); std::exchange(scrolledTo_, place) == place) return;
    QTimer::singleShot(0, this, [this] { parts_->scrollToItem(parts_->currentItem()); });
    const int top = id == PartList::titleRow ? 0 : preview_->topOf(firstBlockOf(state_.report.current(), id));
    // The pages may have just grown, and the scroll bar follows them later.
    QTimer::singleShot(0, this, [this, top] { scroller_->verticalScrollBar()->setValue(top - spacing::page); });
}

void ReportPage::save() {
    static const QRegularExpression notInAName(R"([^\p{L}\p{N}]+)");
    editor_->saveTyping();
    const QString name = nameOf(state_.report.current()).replace(notInAName, " ").trimmed();
    saveAs(this, name + '.' + *format_, {"pdf", "odt", "html", "md", "bib"}, [this](const QString& extension) {
        const SavedReport& open = state_.report.current();
        format_ = extension;
        return inLanguage(open.language, [&] {
            return documentFile(documentOf(open), *fromCode<DocumentFormat>(extension), *paper_);
        });
    });
}

}  // namespace caudal
