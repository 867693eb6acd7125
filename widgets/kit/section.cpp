#include "widgets/kit/section.h"

#include <QApplication>

namespace caudal {
namespace {

/// The buttons whose state carries over, each under its name and its number among those of that name.
QHash<QString, QAbstractButton*> togglesIn(const QWidget* contents) {
    QHash<QString, QAbstractButton*> buttons;
    QHash<QString, int> counts;
    for (QAbstractButton* button :
         contents != nullptr ? contents->findChildren<QAbstractButton*>() : QList<QAbstractButton*>()) {
        if (button->property("carriesOver").toBool())
            buttons[button->objectName() + QString::number(counts[button->objectName()]++)] = button;
    }
    return buttons;
}

}  // namespace

void Section::renew(const std::function<void(QVBoxLayout&)>& fill) {
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = focused != nullptr && isAncestorOf(focused) ? focused->objectName() : QString();
    const QHash<QString, QAbstractButton*> oldToggles = togglesIn(contents_);
    clear();

    QVBoxLayout* column = makeColumn();
    contents_ = new QWidget;
    contents_->setLayout(column);
    fill(*column);
    layout()->addWidget(contents_);
    const QHash<QString, QAbstractButton*> toggles = togglesIn(contents_);
    for (const auto& [name, button] : toggles.asKeyValueRange()) {
        if (oldToggles.contains(name)) button->setChecked(oldToggles[name]->isChecked());
    }
    contents_->show();
    // Showing a widget that has no parent yet would open it as a window.
    if (parentWidget() != nullptr) setHidden(column->count() == 0);
    if (auto* again = focusedName.isEmpty() ? nullptr : contents_->findChild<QWidget*>(focusedName)) again->setFocus();
}

void Section::clear() {
    if (contents_ == nullptr) return;
    // Hiding the focused control would pass the focus to the next one, and scroll to it.
    if (contents_->isAncestorOf(QApplication::focusWidget())) setFocus();
    contents_->hide();
    // One of its own buttons may be what asked for this.
    std::exchange(contents_, nullptr)->deleteLater();
}

}  // namespace caudal
