#include "widgets/features/check/check_steps.h"

#include <QProgressBar>
#include <QShortcut>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/check/seller_report.h"
#include "core/features/health/health.h"
#include "core/features/test/test.h"
#include "core/profiles/run_words.h"
#include "widgets/export/chart_card.h"
#include "widgets/export/document_dialog.h"
#include "widgets/features/check/check_start.h"
#include "widgets/features/health/health.h"
#include "widgets/kit/banners.h"
#include "widgets/pickers/place_chooser.h"

namespace caudal {
namespace {

constexpr CheckPart allCheckParts[] = {CheckPart::Health, CheckPart::Speed, CheckPart::Data};

/// Adds a step's icon, name and status, and returns the column for what is said under them.
QVBoxLayout* addCheckRow(Card& card, CheckPart part, QWidget* icon, QWidget* status, QWidget* action = nullptr) {
    status->setObjectName(QString("status:%1").arg(static_cast<int>(part) + 1));
    QHBoxLayout* name = makeRow(spacing::near);
    name->addWidget(makeTag(checkPartName(part), Type::Heading));
    name->addWidget(status);
    name->addStretch(1);
    QVBoxLayout* words = makeColumn(2);
    words->addLayout(name);
    QHBoxLayout* row = makeRow();
    row->addWidget(icon, 0, Qt::AlignTop);
    row->addLayout(words, 1);
    if (action != nullptr) row->addWidget(action, 0, Qt::AlignTop);
    if (part != CheckPart::Health) card.column()->addWidget(makeRule());
    card.column()->addLayout(row);
    return words;
}

constexpr double checkIconSize = 1.6;

QVBoxLayout* addFinishedPart(Card& card, CheckPart part, const PartResult& result, QWidget* action = nullptr) {
    const Finding& finding = result.finding;
    QVBoxLayout* words = addCheckRow(card, part, makeStatusIcon(finding.weight, checkIconSize),
                                     makePill(result.status, finding.weight), action);
    words->addWidget(makeLabel(finding.title));
    const QString details = (finding.text + ' ' + result.advice).trimmed();
    if (!details.isEmpty()) words->addWidget(makeLabel(details, Type::Small, "muted"));
    return words;
}

void addRunningPart(Card& card, CheckState& state) {
    constexpr int steps = 1000;
    QPushButton* skip = makeButton(
        Text::tr("Skip this step"), "skip", &card, [&state] { state.check.skip(); }, "quiet");
    QVBoxLayout* words =
        addCheckRow(card, state.check.part(), makeIcon("stopwatch", colours().accentText, checkIconSize),
                    makePill(Text::tr("In progress"), Finding::Weight::Note), skip);
    QLabel* doing = makeLabel({});
    QLabel* figures = makeLabel({}, Type::Small, "muted");
    QLabel* loss = makeLabel(Text::tr("Some data did not read back as written."), Type::Strong, "problem");
    auto* bar = new QProgressBar;
    bar->setRange(0, steps);
    bar->setTextVisible(false);
    bar->setAccessibleName(Text::tr("Progress"));
    words->setSpacing(spacing::tight + 2);
    for (QWidget* widget : QWidgetList{doing, bar, figures, loss}) words->addWidget(widget);
    const auto show = [=, &state] {
        const Progress& progress = state.test.progress();
        QStringList parts{timeLeftText(progress), progress.rate ? formatRate(*progress.rate) : QString()};
        if (progress.writeLimit > 0_B)
            parts.insert(1, Text::tr("%1 written, of at most %2")
                                .arg(formatSize(progress.written), formatSize(progress.writeLimit)));
        doing->setText(progress.phase == Phase::Measuring ? testTitle(progress.step.workload, progress.step.purpose)
                                                          : progressTitle(progress));
        figures->setText(joined(parts, " · "));
        bar->setValue(qRound(progress.share * steps));
        loss->setVisible(progress.integrity && progress.integrity->bad > 0_B);
    };
    QObject::connect(&state.test, &TestFlow::progressed, &card, show);
    show();
}

/// The button that settles what a part has left open, or null.
QWidget* makeRemedy(CheckState& state, CheckPart part, const NewDriveCheck& check, const NewDriveVerdict& verdict) {
    if (part == CheckPart::Health &&
        (verdict.health == HealthCheck::Used || verdict.health == HealthCheck::UsedAsDeclared)) {
        const bool used = check.boughtUsed;
        return makeButton(
            used ? Text::tr("It was sold as new") : Text::tr("I bought it used"), "boughtUsed", &state.check,
            [&state, drives = check.drives, used] { state.check.setBoughtUsed(drives, !used); }, "quiet");
    }
    const bool measured = verdict.speed != SpeedCheck::Skipped && verdict.speed != SpeedCheck::Faulted &&
                          verdict.speed != SpeedCheck::Untrusted;
    if (part != CheckPart::Speed || !measured || isVirtual(*check.speed)) return nullptr;
    QPushButton* button = makeCheckDatasheetButton(state, [drives = check.drives] { return drives; });
    setLook(*button, "quiet");
    return button;
}

/// Offered where UDisks gave no health, and for a disk whose counters only its FARM log can confirm.
void addSmartctlSteps(QVBoxLayout& words, DriveHealth& health, const Drive& drive) {
    const HealthReading reading = health.of(drive);
    const bool unconfirmed = mayHaveFarmLog(drive) && !health.reports.find(drive.id);
    QLayout* layout =
        !drive.health || reading.onlyFromReport || unconfirmed ? makeSmartctlSteps(health, drive) : nullptr;
    if (layout == nullptr) return;
    auto* steps = new QWidget;
    steps->setLayout(layout);
    const QString title = !drive.health            ? Text::tr("Read it with smartctl")
                          : reading.onlyFromReport ? Text::tr("Read it again, to see what the data check changed")
                                                   : Text::tr("Find out whether its counters were reset");
    words.addWidget(makeFoldButton(title, "smartctl", steps), 0, Qt::AlignLeft);
    words.addWidget(steps);
}

}  // namespace

QWidget* makeCheckProgress(CheckState& state) {
    auto* view = new QWidget;
    QPushButton* cancel = makeButton(Text::tr("Cancel"), "cancel", view, [&state] { state.check.cancel(); });
    QObject::connect(new QShortcut(QKeySequence::Cancel, view), &QShortcut::activated, cancel, &QPushButton::click);
    const NewDriveCheck check = state.check.evidence();
    const NewDriveVerdict verdict = judgeNewDrive(check);
    auto* card = new Card;
    card->column()->setSpacing(spacing::inCard);
    for (const CheckPart part : allCheckParts) {
        if (part == state.check.part()) {
            addRunningPart(*card, state);
        } else if (part < state.check.part()) {
            addFinishedPart(*card, part, partResult(part, check, verdict));
        } else {
            addCheckRow(*card, part, makeIcon("grid", colours().muted, checkIconSize),
                        makeTag(Text::tr("Waiting"), Type::Small, "muted"));
        }
    }
    QVBoxLayout* column = makeColumn();
    view->setLayout(column);
    column->addLayout(
        makeHeader(Text::tr("Check a new drive"), placeName(state.drives.inventory(), state.check.folder()), {cancel}));
    column->addWidget(card);
    column->addWidget(makeLabel(Text::tr("Keep the drive connected. You can use the other pages in the meantime."),
                                Type::Small, "muted"));
    column->addStretch(1);
    return view;
}

QWidget* makeCheckVerdict(CheckState& state) {
    auto* view = new QWidget;
    const NewDriveCheck check = state.check.evidence();
    const NewDriveVerdict verdict = judgeNewDrive(check);
    const auto saveReport = [view, check] {
        exportWithField(view->window(), Text::tr("Report for the seller"), "caudal-drive-check",
                        Text::tr("Order number"),
                        [check](const QString& order) { return sellerReportOf(check, order); });
    };
    const char* ifReturned = verdict.decision == Decision::Return ? "primary" : nullptr;
    const char* ifUndecided = verdict.decision == Decision::Undecided ? "primary" : nullptr;
    QVBoxLayout* column = makeColumn();
    view->setLayout(column);
    QPushButton* again = makeButton(
        check.data ? Text::tr("Check again") : Text::tr("Check this drive…"), "again", view,
        [&state, check] { state.go.checkAgain(check.drives); }, ifUndecided);
    // Another drive would be checked in place of one that is unplugged.
    again->setEnabled(
        std::ranges::all_of(check.drives, [&state](const Drive& drive) { return state.health.connected(drive); }));
    column->addLayout(
        makeHeader(checkedDriveTitle(check), checkedDriveFacts(check),
                   {makeButton(Text::tr("Other tests…"), "otherTests", view, [&state] { state.check.close(); }), again,
                    makeButton(Text::tr("Report for the seller…"), "sellerReport", view, saveReport, ifReturned)}));
    column->addWidget(makeBanner(newDriveConclusion(check, verdict)));

    auto* card = new Card;
    for (const CheckPart part : allCheckParts) {
        PartResult result = partResult(part, check, verdict);
        const bool noHealth =
            part == CheckPart::Health && verdict.health == HealthCheck::Unread && check.drives.size() == 1;
        if (noHealth && state.health.connected(check.drives.front()))
            result.advice = healthFinding(state.health.of(check.drives.front())).text;
        if (part == CheckPart::Data && !state.check.refusal().isEmpty()) result.advice = state.check.refusal();
        QVBoxLayout* words = addFinishedPart(*card, part, result, makeRemedy(state, part, check, verdict));
        if (part == CheckPart::Health && check.drives.size() == 1)
            addSmartctlSteps(*words, state.health, check.drives.front());
    }
    column->addWidget(card);
    if (const Run* mapped = mappedRunOf(check)) {
        auto* map = new ChartCard({"caudal-verify", [run = *mapped] { return dataChartOf(run); }},
                                  ChartCard::Footnote::OnlyInExports);
        if (!mapped->integrity->realCapacity) map->setMinimumHeight(em(26));
        column->addWidget(map);
    }
    column->addStretch(1);
    return view;
}

}  // namespace caudal
