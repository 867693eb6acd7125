#include "widgets/features/settings/settings_dialog.h"

#include <QDesktopServices>
#include <QDialog>
#include <QPointer>
#include <QTimer>
#include <QUrl>

#include "core/base/text.h"
#include "core/features/settings/backup.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/file_dialogs.h"
#include "widgets/kit/focus_order.h"
#include "widgets/state/remembered.h"

namespace caudal {
namespace {

QString restoredText(const Restored& restored) {
    constexpr qsizetype mostProblems = 5;
    QStringList sentences{Text::tr("%n item(s) restored.", nullptr, restored.added)};
    if (restored.alreadyThere > 0)
        sentences << Text::tr("%n item(s) were here already.", nullptr, restored.alreadyThere);
    if (restored.inBothVersions > 0)
        sentences << Text::tr("%n item(s) differed from yours, so both versions were kept.", nullptr,
                              restored.inBothVersions);
    if (!restored.problems.isEmpty())
        sentences << Text::tr("In all, %n item(s) could not be used.", nullptr,
                              static_cast<int>(restored.problems.size()));
    return (sentences + restored.problems.mid(0, mostProblems)).join(' ');
}

class LibraryCard : public Card {
public:
    LibraryCard(const Library& library, TaskQueue& queue)
        : library_(library), queue_(queue), status_(makeLabel({}, Type::Strong)) {
        const QString folder = library.folderBeside({});
        addTitle(Text::tr("Your saved work"),
                 {makeButton(
                     Text::tr("Show folder"), "openLibrary", this,
                     [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }, "quiet")});
        column()->addWidget(makeLabel(Text::tr("Your results, comparisons, prices, jobs and reports are files in %1. A "
                                               "backup holds them all, and restoring one adds to what you have here.")
                                          .arg(folder),
                                      Type::Body, "muted"));
        QHBoxLayout* row = makeRow(spacing::near);
        row->addWidget(makeButton(Text::tr("Back up everything…"), "backUp", this, [this] {
            const QString name = "caudal-backup-" + QDate::currentDate().toString(Qt::ISODate) + ".zip";
            chooseNewFile(this, name, {"zip"}, [this](const QString& path) { backUp(path); });
        }));
        row->addWidget(makeButton(Text::tr("Restore…"), "restore", this, [this] {
            chooseFile(this, Text::tr("Choose a backup to restore"), [this](const QString& path) { restore(path); });
        }));
        row->addStretch();
        column()->addLayout(row);
        column()->addWidget(status_);
        status_->setObjectName("backupStatus");
        status_->hide();
        connect(&queue, &TaskQueue::failed, status_, &QWidget::hide);
    }

private:
    void backUp(const QString& path) {
        say(Text::tr("Caudal is writing the backup…"));
        queue_.enqueue([card = QPointer(this), library = library_, path] {
            Preferences::instance().flush();
            writeBackup(library, path);
            return [card, path] {
                if (card) card->say(Text::tr("Saved %1").arg(path));
            };
        });
    }

    void restore(const QString& path) {
        say(Text::tr("Caudal is restoring the backup…"));
        queue_.enqueue([card = QPointer(this), library = library_, path] {
            return [card, restored = restoreBackup(library, path)] {
                Preferences::instance().restore(restored.preferences);
                if (card) card->say(restoredText(restored));
            };
        });
    }

    void say(const QString& text) {
        status_->setText(text);
        status_->show();
        // A dialog does not grow by itself for text that wraps.
        QTimer::singleShot(0, window(), [dialog = window()] {
            dialog->resize(dialog->width(), dialog->heightForWidth(dialog->width()));
        });
    }

    Library library_;
    TaskQueue& queue_;
    QLabel* status_;
};

}  // namespace

void showSettings(QWidget* parent, Appearance current, const Library& library, TaskQueue& queue,
                  const std::function<void(Appearance)>& chosen) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("Settings", "of the program"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(em(36));

    auto* theme = new Card;
    theme->addTitle(Text::tr("Theme"));
    theme->column()->addWidget(makeSwitch({{"theme:system", Text::tr("System theme")},
                                           {"theme:light", Text::tr("Light")},
                                           {"theme:dark", Text::tr("Dark")}},
                                          static_cast<int>(current),
                                          [chosen](int index) { chosen(static_cast<Appearance>(index)); }));

    QPushButton* close = makeButton(
        Text::tr("Close"), "close", dialog, [dialog] { dialog->accept(); }, "primary");
    close->setDefault(true);
    QVBoxLayout* column = makeColumn();
    column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::page);
    column->addWidget(makeLabel(dialog->windowTitle(), Type::Title));
    column->addWidget(theme);
    column->addWidget(new LibraryCard(library, queue));
    column->addWidget(close, 0, Qt::AlignRight);
    dialog->setLayout(column);
    chainFocus(*dialog);
    dialog->open();
}

}  // namespace caudal
