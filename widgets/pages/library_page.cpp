#include "widgets/pages/library_page.h"

#include "core/base/text.h"
#include "core/views/runs_table.h"
#include "widgets/parts/table_view.h"

namespace caudal {

LibraryPage::LibraryPage(Session& session) : Page(session) {
    connect(&session.runs, &RunStore::changed, this, &Page::refresh);
}

void LibraryPage::build(QVBoxLayout& column) {
    const RunStore& store = session().runs;
    QPushButton* open = makeButton(Text::tr("Open"), "open", "primary");
    open->setEnabled(false);
    column.addLayout(
        makeHeader(Text::tr("Library"), Text::tr("Every run is saved here, on this computer only."), {open}));
    if (!store.problems().isEmpty()) {
        column.addWidget(
            makeBanner({Finding::Weight::Caution,
                        Text::tr("%n file(s) could not be read", nullptr, static_cast<int>(store.problems().size())),
                        store.problems().mid(0, 3).join('\n')}));
    }
    if (store.all().empty()) {
        if (store.loaded())
            column.addWidget(makeBanner({Finding::Weight::Note, Text::tr("No runs yet"),
                                         Text::tr("Test a drive, and its result will be kept here.")}));
        return column.addStretch();
    }

    auto* view = new TableView(runsTable(store.all()), TableView::Height::Scrolls);
    view->setObjectName("runs");
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, open,
            [=] { open->setEnabled(view->selectedSourceRows().size() == 1); });
    connect(view, &QTableView::activated, open, &QPushButton::click);
    connect(open, &QPushButton::clicked, this,
            [this, view] { session().show(session().runs.all().at(view->selectedSourceRows().front())); });
    auto* card = new Card;
    card->column()->addWidget(view);
    column.addWidget(card, 1);
}

}  // namespace caudal
