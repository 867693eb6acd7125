#include "widgets/kit/focus_order.h"

#include <QLayout>
#include <QTableView>

namespace caudal {
namespace {

void collectFocusable(const QLayout& layout, QWidgetList& found) {
    for (int i = 0; i < layout.count(); ++i) {
        QLayoutItem* item = layout.itemAt(i);
        QWidget* widget = item->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            found << widget;
            if (widget->layout() != nullptr) collectFocusable(*widget->layout(), found);
            // A table's own fields follow it, row by row.
            const auto* view = qobject_cast<const QTableView*>(widget);
            for (int row = 0;
                 view != nullptr && view->property("hasFields").toBool() && row < view->model()->rowCount(); ++row) {
                for (int column = 0; column < view->model()->columnCount(); ++column) {
                    if (QWidget* cell = view->indexWidget(view->model()->index(row, column)))
                        collectFocusable(*cell->layout(), found);
                }
            }
        } else if (const QLayout* inner = widget != nullptr ? widget->layout() : item->layout()) {
            collectFocusable(*inner, found);
        }
    }
}

}  // namespace

void chainFocus(QWidget& container) {
    QWidgetList widgets;
    collectFocusable(*container.layout(), widgets);
    for (qsizetype i = 1; i < widgets.size(); ++i) QWidget::setTabOrder(widgets[i - 1], widgets[i]);
}

}  // namespace caudal
