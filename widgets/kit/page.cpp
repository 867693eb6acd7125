#include "widgets/kit/page.h"

#include <QApplication>
#include <QTimer>

#include "widgets/kit/focus_order.h"

namespace caudal {

Page::Page() {
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    auto* contents = new QWidget;
    contents->setObjectName("page");
    column_->setContentsMargins(spacing::page, spacing::page - spacing::tight, spacing::page,
                                spacing::page - spacing::tight);
    contents->setLayout(column_);
    setWidget(contents);
}

void Page::invalidate() {
    if (!std::exchange(stale_, true)) QTimer::singleShot(0, this, &Page::catchUp);
}

void Page::showEvent(QShowEvent* event) {
    catchUp();
    QScrollArea::showEvent(event);
}

bool Page::userIsPressing() const {
    const QWidget* popup = QApplication::activePopupWidget();
    return (popup != nullptr && isAncestorOf(popup->parentWidget())) ||
           std::ranges::any_of(findChildren<QAbstractButton*>(), &QAbstractButton::isDown);
}

void Page::catchUp() {
    if (!stale_ || !isVisible()) return;
    // A field saves its text when a button is pressed, and the answer to that could move the button before its release.
    if (userIsPressing()) return QTimer::singleShot(20ms, this, &Page::catchUp);
    stale_ = false;
    refresh();
    chainFocus(*widget());
}

}  // namespace caudal
