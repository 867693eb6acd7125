#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <functional>

#include "core/presentation/finding.h"
#include "widgets/kit/theme.h"

namespace caudal {

// `look` names a rule in resources/style.qss.

/// A label that wraps. It is always plain text, so that a drive's model or a user's label is never read as markup.
QLabel* makeLabel(const QString& text, Type type = Type::Body, const char* look = nullptr);
/// A short text that never wraps.
QLabel* makeTag(const QString& text, Type type = Type::Body, const char* look = nullptr);
QPushButton* makeButton(const QString& text, const char* name, const char* look = nullptr);
QPushButton* makeButton(const QString& text, const char* name, QObject* context, const std::function<void()>& pressed,
                        const char* look = nullptr);
/// A button with an empty menu to fill.
QPushButton* makeMenuButton(const QString& text, const char* name, const char* look = nullptr);
QLineEdit* makeField(const QString& text, const char* name, const QString& placeholder = {});
QComboBox* makeChoice(const char* name);
/// The value whose code is the current item's data.
template <class Enum>
Enum chosen(const QComboBox& choice) {
    return *fromCode<Enum>(choice.currentData().toString());
}
/// A line icon, `size` lines of text high.
QWidget* makeIcon(const QString& name, const QColor& colour, double size = 1.3);
/// A caption, with an information mark and a tooltip if it holds a technical term.
QWidget* makeTerm(const QString& caption, Type type = Type::Small, const char* look = "muted");
/// A thin bar that fills `share` of its track.
QWidget* makeShareBar(double share, const QString& accessibleName);
/// Sets a tooltip that wraps and is never read as markup.
void setPlainToolTip(QWidget& widget, const QString& text);

void setLook(QWidget& widget, const char* look);
QFrame* makeRule();
/// A field under its caption, which also names it for a screen reader.
QWidget* captioned(const QString& caption, QWidget* field);

/// Fields under their captions, in equal columns.
QLayout* makeFieldGrid(const std::vector<std::pair<QString, QWidget*>>& fields, int columns);

QHBoxLayout* makeRow(int gap = spacing::gap);
QVBoxLayout* makeColumn(int gap = spacing::gap);

class Card : public QFrame {
public:
    explicit Card(const char* look = "card");
    QVBoxLayout* column() const { return column_; }
    /// Adds the card's title, with any buttons at its right.
    void addTitle(const QString& title, const QList<QWidget*>& actions = {});

private:
    QVBoxLayout* column_;
};

/// A page's title and summary, with its buttons at the right.
QLayout* makeHeader(const QString& title, const QString& summary, const QList<QWidget*>& actions = {});
QLayout* makeHeader(const QString& title, QWidget* below, const QList<QWidget*>& actions);

void showError(QWidget* parent, const QString& message);

/// A segmented switch with one option for each name and text. `chosen` gets the index of the one that the user picks.
QWidget* makeSwitch(const std::vector<std::pair<QString, QString>>& namesAndTexts, int current,
                    const std::function<void(int)>& chosen);
/// Moves such a switch to one of its options, without calling back.
void showOption(QWidget& options, const QString& name);
/// A segmented switch made of these buttons.
QLayout* makeSwitch(QWidget* owner, const QList<QPushButton*>& buttons, int down);

}  // namespace caudal
