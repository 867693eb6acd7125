#include "widgets/features/lessons/class_panel.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>

#include "core/features/lessons/class_views.h"
#include "core/features/lessons/worksheet.h"
#include "core/presentation/table_text.h"
#include "widgets/export/chart_card.h"
#include "widgets/export/document_dialog.h"
#include "widgets/export/export_dialog.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/file_dialogs.h"
#include "widgets/kit/table_card.h"
#include "widgets/pickers/figures_form.h"

namespace caudal {
namespace {

QPushButton* makeAddClassMenu(ImportFlow& imports, const char* look) {
    QPushButton* button = makeMenuButton(Text::tr("Add a class"), "addClass", look);
    const auto import = [&imports](const QString& path) { imports.classFrom(path); };
    const QString title = Text::tr("Choose the students' results");
    QMenu& menu = *button->menu();
    menu.addAction(Text::tr("From a ZIP archive or a form's CSV…"), button,
                   [=] { chooseFile(button->window(), title, import); })
        ->setObjectName("classFile");
    menu.addAction(Text::tr("From a folder…"), button, [=] { chooseFolder(button->window(), title, import); })
        ->setObjectName("classFolder");
    menu.addSeparator();
    menu.addAction(Text::tr("Instructions for measuring a drive") + "…", button,
                   [button] { exportDocument(button->window(), "caudal-instructions", measuringSheet); });
    return button;
}

QLayout* makeClassBar(LessonsState& state) {
    LessonPlayer& player = state.lessons;
    QComboBox* groups = makeChoice("class");
    groups->setAccessibleName(Text::tr("Class"));
    groups->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QString& group : player.classNames()) groups->addItem(oneLine(group), group);
    groups->setCurrentIndex(groups->findData(player.className()));
    QObject::connect(groups, &QComboBox::activated, &player,
                     [&player, groups] { player.showClass(groups->currentData().toString()); });
    auto* hide = new QCheckBox(Text::tr("Hide the names"));
    hide->setObjectName("hideNames");
    hide->setChecked(player.hidesNames());
    QObject::connect(hide, &QCheckBox::toggled, &player, &LessonPlayer::hideNames);

    QHBoxLayout* row = makeRow(spacing::near);
    row->addWidget(groups, 1);
    row->addWidget(hide);
    row->addWidget(makeAddClassMenu(state.imports, nullptr));
    row->addWidget(makeButton(Text::tr("Summary…"), "classSummary", groups, [groups, &player] {
        exportDocument(groups, "caudal-class",
                       [group = player.className(), students = player.students(), hidden = player.hidesNames()] {
                           return classSummary(group, studentsOf(students, group, hidden));
                       });
    }));
    row->addWidget(makeButton(
        Text::tr("Race"), "classRace", &player, [&player] { player.race(true); }, "primary"));
    return row;
}

QWidget* makeNoteList(std::span<const StudentNote> notes, ImportFlow& imports) {
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(spacing::tight);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 3);
    for (int row = 0; const StudentNote& note : notes) {
        grid->addWidget(makeLabel(oneLine(note.student), Type::Strong), row, 0);
        grid->addWidget(makeLabel(note.text), row, 1);
        if (note.report != nullptr) grid->addWidget(makeTypeInButton(imports, *note.report, note.student), row, 2);
        ++row;
    }
    return list;
}

QWidget* makeNotesCard(std::span<const StudentNote> notes, ImportFlow& imports) {
    const std::size_t shown = std::min<std::size_t>(notes.size(), 6);
    auto* card = new Card;
    card->setObjectName("studentNotes");
    card->addTitle(Text::tr("%n submission(s) to check", nullptr, static_cast<int>(notes.size())));
    card->column()->addWidget(makeNoteList(notes.first(shown), imports));
    if (shown == notes.size()) return card;
    QWidget* rest = makeNoteList(notes.subspan(shown), imports);
    card->column()->addWidget(rest);
    card->column()->addWidget(makeFoldButton(Text::tr("Show the others"), "moreNotes", rest), 0, Qt::AlignLeft);
    return card;
}

}  // namespace

void addClassPanel(QVBoxLayout& column, LessonsState& state) {
    const LessonPlayer& player = state.lessons;
    const QString group = player.className();
    const bool hidden = player.hidesNames();
    if (group.isEmpty()) {
        return column.addWidget(
            makeEmptyState("easel", Text::tr("See your whole class's drives at once"),
                           Text::tr("Drop what the students sent here: Moodle's ZIP archive, a form's CSV, or a folder "
                                    "with a file for each student."),
                           makeAddClassMenu(state.imports, "primary")),
            1);
    }
    column.addLayout(makeClassBar(state));
    for (Finding finding : state.imports.outcome()) {
        // These sentences can name a student's folder.
        if (hidden) finding.text.clear();
        if (state.imports.lastGroup() == group && finding.weight == Finding::Weight::Problem)
            column.addWidget(makeBanner(finding));
    }
    const std::vector<Run> students = player.students();
    if (!students.empty()) column.addWidget(makeBanner(classFinding(students)));
    const std::vector<StudentNote> notes = studentNotes(state.runs.all(), group, hidden, state.imports.toType());
    if (!notes.empty()) column.addWidget(makeNotesCard(notes, state.imports));
    if (!classChart(students)) return column.addStretch(1);
    // The students are found again, so that an export in another language numbers them in that language.
    column.addWidget(new ChartCard({"caudal-class", [=] { return *classChart(studentsOf(students, group, hidden)); }}),
                     1);
    column.addWidget(makeTableCard(classTable(students), "table",
                                   makeTableActions("caudal-class", [students] { return classTable(students); })));
}

}  // namespace caudal
