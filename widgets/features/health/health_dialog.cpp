#include "widgets/features/health/health_dialog.h"

#include <QDialog>
#include <QScrollArea>

#include "core/base/format.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/features/health/health_words.h"
#include "core/presentation/drive_words.h"
#include "widgets/features/health/health_card.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/file_dialogs.h"
#include "widgets/kit/focus_order.h"

namespace caudal {
namespace {

struct ShownHealth {
    Drive drive;
    HealthReading reading;
    std::optional<Bytes> endurance;
};

void addHealthSection(QVBoxLayout& column, DriveHealth& health, const ShownHealth& shown) {
    column.addWidget(makeBanner(healthFinding(shown.reading)));
    const auto addCard = [&column](QLayout* contents) {
        auto* card = new Card;
        card->column()->addLayout(contents);
        column.addWidget(card);
    };
    if (const std::vector<HealthRow> rows = healthRows(shown.reading.health.value_or(Health()), shown.endurance);
        !rows.empty())
        addCard(makeHealthRows(rows, HealthMeanings::Shown));
    QLayout* steps = makeSmartctlSteps(health, shown.drive);
    if (steps == nullptr) return;
    if (!shown.reading.health) return addCard(steps);
    auto* folded = new QWidget;
    folded->setLayout(steps);
    column.addWidget(makeFoldButton(Text::tr("Read more with smartctl"), "smartctl", folded), 0, Qt::AlignLeft);
    column.addWidget(folded);
}

void openHealthDialog(QWidget& window, DriveHealth& health, const std::vector<ShownHealth>& drives,
                      const QString& summary) {
    constexpr std::size_t mostDrives = 100;
    for (QDialog* earlier : window.findChildren<QDialog*>("healthDialog")) earlier->accept();
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("healthDialog");
    dialog->setWindowTitle(Text::tr("Health"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    QVBoxLayout* sections = makeColumn();
    for (const ShownHealth& shown : std::span(drives).first(std::min(drives.size(), mostDrives))) {
        if (drives.size() > 1)
            sections->addWidget(makeLabel(joined({driveTitle(shown.drive), shown.drive.name}, " · "), Type::Heading));
        addHealthSection(*sections, health, shown);
    }
    sections->addStretch();
    auto* contents = new QWidget;
    contents->setLayout(sections);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(contents);

    QPushButton* close = makeButton(Text::tr("Close"), "close", dialog, [dialog] { dialog->accept(); });
    QList<QWidget*> buttons{close};
    if (const QString id = drives.front().drive.id; health.reports.find(id)) {
        buttons.prepend(makeButton(Text::tr("Forget the report"), "forgetHealth", dialog, [dialog, &health, id] {
            health.reports.remove(id);
            dialog->accept();
        }));
    }
    const bool named = drives.size() == 1 && !drives.front().drive.model.isEmpty();
    QLayout* header = makeHeader(named ? driveTitle(drives.front().drive) : Text::tr("Health"), summary, buttons);
    QVBoxLayout* column = makeColumn();
    column->setContentsMargins(spacing::page, spacing::inCard, spacing::page, spacing::page);
    column->addLayout(header);
    column->addWidget(scroll, 1);
    dialog->setLayout(column);
    contents->ensurePolished();
    const int inner = em(42);
    const int height = header->heightForWidth(inner) + sections->heightForWidth(inner) + em(5);
    dialog->resize(QSize(inner + 2 * spacing::page, height).boundedTo(window.size() * 0.94));
    chainFocus(*dialog);
    close->setFocus();
    dialog->open();
}

}  // namespace

void showHealthDialogs(QWidget& window, DriveHealth& health) {
    QObject::connect(&health, &DriveHealth::fileWanted, &window, [&window, &health](const Drive& drive) {
        chooseFile(&window, Text::tr("Open a health report"),
                   [&health, drive](const QString& path) { health.open(drive, path); });
    });
    QObject::connect(&health, &DriveHealth::failed, &window,
                     [&window](const Failure& failure) { showError(&window, failure.message()); });
    QObject::connect(&health, &DriveHealth::detailsWanted, &window,
                     [&window, &health](const Drive& drive, std::optional<Bytes> endurance) {
                         const QString source = healthSource(health, drive);
                         openHealthDialog(window, health, {{drive, health.of(drive), endurance}},
                                          source.isEmpty() ? drive.name + " · " + driveKind(drive) : source);
                     });
    QObject::connect(
        &health, &DriveHealth::opened, &window,
        [&window, &health](const std::vector<Drive>& reported, const QStringList& keptWith) {
            std::vector<ShownHealth> drives;
            drives.reserve(reported.size());
            for (const Drive& drive : reported) {
                ShownHealth& shown = drives.emplace_back();
                shown.drive = drive;
                shown.reading.health = drive.health;
                shown.endurance = ratedEndurance(drive);
            }
            openHealthDialog(
                window, health, drives,
                keptWith.isEmpty()
                    ? Text::tr("This report is not kept, because it could be of a drive other than those connected.")
                    : Text::tr("Caudal keeps these figures with %1.")
                          .arg(numberFormat().createSeparatedList(keptWith)));
        });
}

}  // namespace caudal
