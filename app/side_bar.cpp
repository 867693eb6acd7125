#include "app/side_bar.h"

#include <QMenu>

#include "core/base/text.h"
#include "widgets/features/settings/help_dialog.h"
#include "widgets/kit/icons.h"

namespace caudal {
namespace {

QPushButton* makeSideButton(const QString& text, const QString& name, const char* icon) {
    // A style sheet cannot set the gap after a button's icon.
    QPushButton* button = makeButton(QChar(0x2002) + text, qPrintable(name));
    button->setAccessibleName(text);
    button->setAutoDefault(true);  // So that Enter presses it, as Space does.
    button->setIcon(lineIcon(icon, colours().sideText, Qt::white));
    button->setIconSize({em(1.25), em(1.25)});
    // The current page's name is bolder, and must fit too.
    button->setMinimumWidth(QFontMetrics(fontFor(Type::Strong)).horizontalAdvance(button->text()) + em(3.2));
    return button;
}

QLabel* makeGroupHeading(const QString& text) {
    QLabel* heading = makeTag(text.toUpper(), Type::Tiny);
    QFont font = heading->font();
    font.setWeight(QFont::DemiBold);
    font.setLetterSpacing(QFont::PercentageSpacing, 106);
    heading->setFont(font);
    heading->setContentsMargins(spacing::near + 2, spacing::inCard, 0, spacing::tight);
    return heading;
}

}  // namespace

SideBar::SideBar() {
    setObjectName("sideBar");
    setMinimumWidth(em(13.5));
    QVBoxLayout* column = makeColumn(1);
    column->setContentsMargins(spacing::gap, spacing::inCard + 2, spacing::gap, spacing::gap);
    setLayout(column);
    QLabel* brand = makeTag("Caudal", Type::Title);
    brand->setObjectName("brand");
    brand->setContentsMargins(spacing::near + 2, 0, 0, 0);
    column->addWidget(brand);
    column->addLayout(pages_);
    column->addStretch();
    connect(&buttons_, &QButtonGroup::idClicked, this, [this](int id) { emit pageChosen(static_cast<PageId>(id)); });

    QPushButton* settings = makeSideButton(Text::tr("Settings", "of the program"), "settings", "settings");
    settings->setShortcut(Qt::CTRL | Qt::Key_Comma);
    connect(settings, &QPushButton::clicked, this, &SideBar::settingsWanted);
    QPushButton* help = makeSideButton(Text::tr("Help"), "help", "help");
    help->setShortcut(Qt::Key_F1);
    connect(help, &QPushButton::clicked, this, [this] { (new HelpDialog(window()))->open(); });
    for (QPushButton* button : {makeLanguageButton(), settings, help}) column->addWidget(button);
}

void SideBar::addPage(PageId page, const QString& title, const char* icon, const QString& startsGroup) {
    if (!startsGroup.isEmpty()) pages_->addWidget(makeGroupHeading(startsGroup));
    QPushButton* button = makeSideButton(title, QString("page:") + codeOf(page), icon);
    button->setCheckable(true);
    button->setShortcut(QKeySequence(QString("Alt+%1").arg((buttons_.buttons().size() + 1) % 10)));
    buttons_.addButton(button, static_cast<int>(page));
    pages_->addWidget(button);
}

void SideBar::showPage(PageId page) { buttons_.button(static_cast<int>(page))->setChecked(true); }

QPushButton* SideBar::makeLanguageButton() {
    QPushButton* button = makeSideButton(nativeName(currentLanguage()), "language", "globe");
    button->setAccessibleDescription(Text::tr("Language"));
    // A menu set on the button itself would push its icon out of line with the others.
    auto* menu = new QMenu(button);
    connect(button, &QPushButton::clicked, menu, [=] { menu->popup(button->mapToGlobal(button->rect().topRight())); });
    for (const auto& entry : Codes<Language>::all)
        menu->addAction(nativeName(entry.first), this, [this, entry] { emit languageChosen(entry.first); });
    return button;
}

}  // namespace caudal
