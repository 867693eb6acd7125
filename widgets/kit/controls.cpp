#include "widgets/kit/controls.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QMenu>
#include <QMessageBox>
#include <QProgressBar>
#include <QRegularExpression>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

#include "core/base/text.h"
#include "core/presentation/glossary.h"
#include "widgets/kit/icons.h"

namespace caudal {
namespace {

/// Ends a long name with an ellipsis, where the stock box cuts through a letter.
class ElidingChoice : public QComboBox {
protected:
    void showEvent(QShowEvent* event) override {
        // On Linux, Qt gives a screen reader the chosen entry in place of the name.
        if (accessibleDescription().isEmpty()) setAccessibleDescription(accessibleName());
        if (isEditable() && !accessibleName().isEmpty()) lineEdit()->setAccessibleName(accessibleName());
        QComboBox::showEvent(event);
    }

    void paintEvent(QPaintEvent* event) override {
        if (isEditable() || currentIndex() < 0) return QComboBox::paintEvent(event);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room.width());
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

class IconView : public QWidget {
public:
    IconView(QString name, const QColor& colour) : name_(std::move(name)), colour_(colour) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawIcon(painter, rect(), name_, colour_);
    }

private:
    QString name_;
    QColor colour_;
};

// A label breaks only between words, and a path or a pasted name can be one very long word.
QString breakable(QString text) {
    static const QRegularExpression longWord(R"(([^\s\x{00A0}]{40})(?=\S))");
    return text.replace(longWord, QString("\\1") + QChar(0x200b));
}

template <class Layout>
Layout* makeLayout(int gap) {
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    return layout;
}

}  // namespace

QLabel* makeTag(const QString& text, Type type, const char* look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(fontFor(type));
    label->setProperty("look", look);
    return label;
}

QLabel* makeLabel(const QString& text, Type type, const char* look) {
    QLabel* label = makeTag(breakable(text), type, look);
    label->setWordWrap(true);
    return label;
}

QPushButton* makeButton(const QString& text, const char* name, const char* look) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("look", look);
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* makeButton(const QString& text, const char* name, QObject* context, const std::function<void()>& pressed,
                        const char* look) {
    QPushButton* button = makeButton(text, name, look);
    QObject::connect(button, &QPushButton::clicked, context, pressed);
    return button;
}

QPushButton* makeMenuButton(const QString& text, const char* name, const char* look) {
    QPushButton* button = makeButton(text, name, look);
    button->setProperty("opensMenu", true);
    button->setMenu(new QMenu(button));
    return button;
}

void setLook(QWidget& widget, const char* look) {
    widget.setProperty("look", look);
    widget.style()->polish(&widget);
}

QLineEdit* makeField(const QString& text, const char* name, const QString& placeholder) {
    constexpr int longestText = 200;
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setMaxLength(longestText);
    field->setPlaceholderText(placeholder);
    return field;
}

QComboBox* makeChoice(const char* name) {
    auto* choice = new ElidingChoice;
    choice->setObjectName(name);
    choice->setItemDelegate(new QStyledItemDelegate(choice));
    return choice;
}

QFrame* makeRule() {
    auto* rule = new QFrame;
    rule->setProperty("look", "rule");
    rule->setFixedHeight(1);
    return rule;
}

QWidget* captioned(const QString& caption, QWidget* field) {
    auto* box = new QWidget;
    QVBoxLayout* column = makeColumn(spacing::tight);
    box->setLayout(column);
    QLabel* label = makeTag(caption, Type::Small, "muted");
    label->setBuddy(field);
    field->setAccessibleName(caption);
    setPlainToolTip(*box, termHelp(caption));
    column->addWidget(label);
    column->addWidget(field);
    return box;
}

QLayout* makeFieldGrid(const std::vector<std::pair<QString, QWidget*>>& fields, int columns) {
    auto* grid = makeLayout<QGridLayout>(spacing::near + 2);
    int place = 0;
    for (const auto& [caption, field] : fields) {
        grid->addWidget(captioned(caption, field), place / columns, place % columns);
        ++place;
    }
    for (int column = 0; column < columns; ++column) grid->setColumnStretch(column, 1);
    return grid;
}

QHBoxLayout* makeRow(int gap) { return makeLayout<QHBoxLayout>(gap); }

QVBoxLayout* makeColumn(int gap) { return makeLayout<QVBoxLayout>(gap); }

Card::Card(const char* look) : column_(makeColumn(spacing::near)) {
    setProperty("look", look);
    column_->setContentsMargins(spacing::inCard, spacing::gap, spacing::inCard, spacing::gap);
    setLayout(column_);
}

QLayout* makeHeader(const QString& title, const QString& summary, const QList<QWidget*>& actions) {
    return makeHeader(title, makeLabel(summary, Type::Small, "muted"), actions);
}

QLayout* makeHeader(const QString& title, QWidget* below, const QList<QWidget*>& actions) {
    QVBoxLayout* words = makeColumn(2);
    QLabel* heading = makeLabel(title, Type::Title);
    heading->setObjectName("pageTitle");
    words->addWidget(heading);
    words->addWidget(below, 0, below->inherits("QLabel") ? Qt::Alignment() : Qt::AlignLeft);
    QHBoxLayout* header = makeRow(spacing::near);
    header->addLayout(words, 1);
    for (QWidget* action : actions) header->addWidget(action, 0, Qt::AlignVCenter);
    return header;
}

void showError(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Caudal", {}, QMessageBox::Ok, parent->window());
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QLayout* makeSwitch(QWidget* owner, const QList<QPushButton*>& buttons, int down) {
    auto* group = new QButtonGroup(owner);
    auto* track = new QFrame;
    track->setProperty("look", "switch");
    track->setLayout(makeRow(0));
    track->layout()->setContentsMargins(3, 3, 3, 3);
    for (QPushButton* button : buttons) {
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setProperty("look", "segment");
        group->addButton(button);
        track->layout()->addWidget(button);
    }
    buttons[down]->setChecked(true);
    QHBoxLayout* row = makeRow();
    row->addWidget(track, 0, Qt::AlignBottom | Qt::AlignLeft);
    return row;
}

QWidget* makeSwitch(const std::vector<std::pair<QString, QString>>& namesAndTexts, int current,
                    const std::function<void(int)>& chosen) {
    auto* box = new QWidget;
    QList<QPushButton*> buttons;
    for (const auto& [name, text] : namesAndTexts)
        buttons << makeButton(text, qPrintable(name), box,
                              [chosen, index = static_cast<int>(buttons.size())] { chosen(index); });
    box->setLayout(makeSwitch(box, buttons, current));
    return box;
}

void showOption(QWidget& options, const QString& name) { options.findChild<QPushButton*>(name)->setChecked(true); }

QWidget* makeIcon(const QString& name, const QColor& colour, double size) {
    auto* view = new IconView(name, colour);
    view->setFixedSize(em(size), em(size));
    return view;
}

QWidget* makeTerm(const QString& caption, Type type, const char* look) {
    const QString help = termHelp(caption);
    if (help.isEmpty()) return makeLabel(caption, type, look);
    // A label that wraps asks for less than its text's width, and would break even where there is room.
    QLabel* label = makeLabel(caption, type, look);
    label->setMaximumWidth(label->fontMetrics().horizontalAdvance(caption) + 2);
    label->setAccessibleDescription(help);
    QHBoxLayout* row = makeRow(spacing::tight);
    row->addWidget(label, 1);
    row->addWidget(makeIcon("info", colours().muted, 1.1), 0, Qt::AlignTop);
    row->addStretch();
    auto* box = new QWidget;
    box->setLayout(row);
    setPlainToolTip(*box, help);
    return box;
}

QWidget* makeShareBar(double share, const QString& accessibleName) {
    constexpr int steps = 1000;
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(accessibleName);
    bar->setRange(0, steps);
    bar->setValue(qRound(std::clamp(share, 0.0, 1.0) * steps));
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return bar;
}

void setPlainToolTip(QWidget& widget, const QString& text) {
    // Without a description, a screen reader would get the tooltip with its markup.
    if (widget.accessibleDescription().isEmpty() || !widget.toolTip().isEmpty()) widget.setAccessibleDescription(text);
    widget.setToolTip(text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal));
}

void Card::addTitle(const QString& title, const QList<QWidget*>& actions) {
    QHBoxLayout* top = makeRow(spacing::tight);
    top->addWidget(makeLabel(title, Type::Heading), 1);
    for (QWidget* action : actions) top->addWidget(action);
    column_->addLayout(top);
}

}  // namespace caudal
