#include "widgets/features/compare/comparison_menu.h"

#include <QMenu>

#include "core/base/format.h"
#include "core/base/text.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/form_dialog.h"

namespace caudal {
namespace {

QString comparisonName(const SavedComparison& comparison) {
    return comparison.name.isEmpty() ? Text::tr("Unnamed comparison") : comparison.name;
}

/// For a button or a menu, where an ampersand would mark a shortcut.
QString comparisonCaption(const QWidget& widget, const SavedComparison& comparison) {
    return widget.fontMetrics().elidedText(comparisonName(comparison), Qt::ElideRight, em(18)).replace('&', "&&");
}

}  // namespace

void showComparisons(QPushButton* button, ComparedDrives& comparisons) {
    button->setText(comparisonCaption(*button, comparisons.current()));
    QMenu& menu = *button->menu();
    menu.clear();
    for (const SavedComparison& comparison : comparisons.all()) {
        const QString date = comparison.date.isValid() ? formatDate(comparison.date) : QString();
        QAction* action = menu.addAction(joined({comparisonCaption(menu, comparison), date}, " · "), button,
                                         [&comparisons, id = comparison.id] { comparisons.open(id); });
        action->setCheckable(true);
        action->setChecked(comparison.id == comparisons.current().id);
    }
    menu.addSeparator();
    const QString note = Text::tr("A comparison is saved as you change it.");
    menu.addAction(Text::tr("Name this comparison…"), button, [=, &comparisons] {
        askForName(button->window(), Text::tr("Name this comparison"), note, comparisons.current().name,
                   [&comparisons](const QString& name) {
                       comparisons.edit([&name](SavedComparison& open) { open.name = name; });
                   });
    });
    menu.addAction(Text::tr("New comparison…"), button, [=, &comparisons] {
        askForName(button->window(), Text::tr("New comparison"), note, {},
                   [&comparisons](const QString& name) { comparisons.create(name); });
    });
    menu.addAction(Text::tr("Delete this comparison…"), button, [=, &comparisons] {
        (new FormDialog(button->window(), Text::tr("Delete “%1”?").arg(comparisonName(comparisons.current())),
                        Text::tr("It will be moved to the trash. Your results, datasheets and prices are kept."),
                        Text::tr("Delete")))
            ->ask([&comparisons] { comparisons.removeCurrent(); });
    });
}

}  // namespace caudal
