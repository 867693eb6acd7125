#include "widgets/pages/library_page.h"

#include <QKeySequence>
#include <QShortcut>

#include "core/base/text.h"
#include "core/views/tables/runs_table.h"
#include "widgets/dialogs/file_dialogs.h"
#include "widgets/dialogs/run_dialogs.h"
#include "widgets/pages/run_exports.h"

namespace caudal {

LibraryPage::LibraryPage(Session& session) : Page(session), selected_(session.imports.lastIds()) {
    connect(&session.runs, &RunStore::changed, this, &Page::refresh);
    connect(&session.imports, &ImportFlow::finished, this, [this] {
        query_.clear();
        selected_ = this->session().imports.lastIds();
        refresh();
    });
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &session.runs, &RunStore::undoRemove);
}

void LibraryPage::build(QVBoxLayout& column) {
    column.addLayout(makeHeader(
        Text::tr("Library"), Text::tr("Your runs, and the reports that you drop or paste here, on this computer only."),
        makeImportButtons()));
    addNotices(column);
    if (!session().runs.all().empty()) return column.addWidget(makeList(), 1);
    if (session().runs.loaded())
        column.addWidget(
            makeBanner({Finding::Weight::Note, Text::tr("No runs yet"),
                        Text::tr("Test a drive, or import a report from CrystalDiskMark, KDiskMark or fio.")}));
    column.addStretch();
}

QList<QWidget*> LibraryPage::makeImportButtons() {
    return {makeButton(Text::tr("Paste"), "paste", this, [this] { session().paste(); }),
            makeButton(
                Text::tr("Import…"), "import", this,
                [this] {
                    chooseFiles(this, Text::tr("Choose results to import"),
                                [this](const QStringList& paths) { session().imports.files(paths); });
                },
                "primary")};
}

void LibraryPage::addNotices(QVBoxLayout& column) {
    RunStore& store = session().runs;
    for (const Finding& finding : session().imports.outcome()) column.addWidget(makeBanner(finding));
    if (const auto count = static_cast<int>(store.problems().size()); count > 0) {
        column.addWidget(
            makeBanner({Finding::Weight::Caution,
                        Text::tr("%n file(s) in the library could not be read and stay(s) untouched", nullptr, count),
                        store.problems().mid(0, 5).join('\n')}));
    }
    if (const auto count = static_cast<int>(store.removed().size()); count > 0) {
        column.addWidget(makePrompt(Text::tr("%n run(s) deleted", nullptr, count),
                                    makeButton(Text::tr("Undo"), "undo", &store, [&store] { store.undoRemove(); })));
    }
}

QWidget* LibraryPage::makeList() {
    const std::vector<Run>& runs = session().runs.all();
    const QSet<QString> wanted(selected_.begin(), selected_.end());
    QStringList ids;
    std::vector<std::size_t> rows;
    for (const Run& run : runs) {
        if (wanted.contains(run.id)) rows.push_back(static_cast<std::size_t>(ids.size()));
        ids << run.id;
    }
    auto* list = new SearchableTable(runsTable(runs), query_);
    connect(list, &SearchableTable::selectionChanged, this, [=, this] {
        query_ = list->query();
        selected_.clear();
        for (const std::size_t row : list->selected()) selected_ << ids[static_cast<qsizetype>(row)];
    });
    auto* card = new Card;
    card->column()->addWidget(list, 1);
    card->column()->addLayout(makeActions(*list));
    list->select(rows);
    emit list->selectionChanged();
    return card;
}

QLayout* LibraryPage::makeActions(SearchableTable& list) {
    const auto withFirst = [this](const std::function<void(const Run&)>& act) {
        return [=, this] {
            if (const Run* run = session().runs.find(selected_.value(0))) act(*run);
        };
    };
    QPushButton* open =
        makeButton(Text::tr("Open"), "open", this, withFirst([this](const Run& run) { session().show(run); }));
    QPushButton* edit = makeButton(Text::tr("Name and notes…"), "edit", this,
                                   withFirst([this](const Run& run) { editNameAndNotes(this, session().runs, run); }));
    QPushButton* compare =
        makeButton(Text::tr("Compare", "button"), "compare", this, [this] { session().compare(selected_); });
    QPushButton* exporter = makeMenuButton(Text::tr("Export"), "export");
    addRunExports(*exporter->menu(), session(), [this] { return session().runsWith(selected_); });
    QPushButton* remove = makeButton(Text::tr("Delete"), "delete", this, [this] {
        session().imports.forget();
        session().runs.remove(selected_);
    });
    remove->setShortcut(QKeySequence::Delete);
    edit->setShortcut(Qt::Key_F2);
    connect(&list.view(), &QTableView::activated, open, &QPushButton::click);
    connect(&list, &SearchableTable::selectionChanged, open, [=, this] {
        for (QPushButton* button : {open, edit}) button->setEnabled(selected_.size() == 1);
        for (QPushButton* button : {compare, exporter, remove}) button->setEnabled(!selected_.isEmpty());
    });
    QHBoxLayout* row = makeRow(spacing::near);
    for (QPushButton* button : {open, compare, edit, exporter}) row->addWidget(button);
    row->addStretch();
    row->addWidget(remove);
    return row;
}

}  // namespace caudal
