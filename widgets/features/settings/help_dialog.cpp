#include "widgets/features/settings/help_dialog.h"

#include <QScrollArea>
#include <QStackedWidget>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/presentation/credits.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/focus_order.h"
#include "widgets/kit/reference_list.h"
#include "widgets/kit/table_card.h"

namespace caudal {
namespace {

QWidget* scrolling(const QList<QWidget*>& parts) {
    QVBoxLayout* column = makeColumn();
    for (QWidget* part : parts) column->addWidget(part);
    column->addStretch();
    auto* contents = new QWidget;
    contents->setObjectName("page");
    contents->setLayout(column);
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setWidget(contents);
    return area;
}

Card* steps() {
    auto* card = new Card;
    const auto add = [&](const QString& title, const QString& text) {
        card->column()->addWidget(makeLabel(title, Type::Strong));
        card->column()->addWidget(makeLabel(text, Type::Body, "muted"));
    };
    add(Text::tr("Test a drive"),
        Text::tr("On the Drives page, one click on a drive's test button runs a quick test. It ends with a verdict: "
                 "whether the drive is normal for its type, or slow and most likely why. Caudal writes only a "
                 "temporary file of its own, and leaves your files alone."));
    add(Text::tr("Run other tests"),
        Text::tr("“Run a test” has the other tests, such as a long write, read latency or loading your own dataset. "
                 "Each one shows how long it takes and the most that it will write before you start."));
    add(Text::tr("Choose between drives"),
        Text::tr("On the Compare page, add your results, drives from the catalogue, or a report from CrystalDiskMark, "
                 "KDiskMark or fio. “My work” shows what a drive can do for your jobs, and whether a faster "
                 "one would help."));
    add(Text::tr("Teach, or write a report"),
        Text::tr("You can show each lesson full screen on a projector. Every chart has a table view and can be "
                 "exported, and every table can be copied into a document."));
    return card;
}

Table keys() {
    const auto row = [](const QKeySequence& key, const QString& action) {
        return Row{{key.toString(QKeySequence::NativeText), action}};
    };
    return {Text::tr("Keyboard shortcuts"),
            {textColumn(Text::tr("Key")), textColumn(Text::tr("Action"))},
            {{{"Alt+1 … Alt+9, Alt+0", Text::tr("Go to a page")}},
             row(Qt::Key_F5, Text::tr("Present this view, or the lessons")),
             row(QKeySequence::Paste, Text::tr("Import the report on the clipboard")),
             row(QKeySequence::Copy, Text::tr("Copy the selected table")),
             row(Qt::Key_Escape, Text::tr("Stop the running test")),
             row(Qt::Key_F1, Text::tr("Show this help"))}};
}

QWidget* sources() {
    auto* card = new Card;
    card->column()->addWidget(makeLabel(Text::tr(
        "A chart lists its own references under its Sources button, and a drive in the catalogue lists them in "
        "its details. These are the sources of the other figures.")));
    card->column()->addLayout(makeReferenceList(otherSources()), 1);
    return card;
}

QWidget* about() {
    return scrolling({makeLabel(Text::tr("Caudal is free software, with no warranty. You may share and change it under "
                                         "the GNU General Public License, version 3 or later. It needs no "
                                         "administrator rights and sends nothing over the network. Its Spanish and "
                                         "Portuguese were written by an AI model.")),
                      makeTableCard(licencesTable(), "licences"),
                      makeLabel(readTextFile(":/LICENSE", 1_MB), Type::Small, "muted")});
}

}  // namespace

HelpDialog::HelpDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(Text::tr("Help"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(em(70), em(49)).boundedTo(parent->size()));

    auto* stack = new QStackedWidget;
    QList<QPushButton*> tabs;
    const auto add = [&](const QString& title, const char* name, QWidget* contents) {
        stack->addWidget(contents);
        tabs << makeButton(title, name, stack, [stack, contents] { stack->setCurrentWidget(contents); });
        tabs.back()->setAutoDefault(false);
    };
    add(Text::tr("First steps"), "steps", scrolling({steps(), makeTableCard(keys(), "keys")}));
    add(Text::tr("Sources"), "sources", sources());
    add(Text::tr("About"), "about", about());

    QPushButton* close = makeButton(Text::tr("Close"), "close", this, [this] { accept(); });
    close->setAutoDefault(false);
    QHBoxLayout* top = makeRow(spacing::near);
    top->addLayout(makeSwitch(this, tabs, 0));
    top->addStretch();
    QVBoxLayout* column = makeColumn();
    column->setContentsMargins(spacing::page, spacing::inCard, spacing::page, spacing::inCard);
    column->addLayout(makeHeader("Caudal " CAUDAL_VERSION,
                                 Text::tr("Caudal tests your drives and explains what the results mean."), {close}));
    column->addLayout(top);
    column->addWidget(stack, 1);
    setLayout(column);
    chainFocus(*this);
    tabs.front()->setFocus();
}

}  // namespace caudal
