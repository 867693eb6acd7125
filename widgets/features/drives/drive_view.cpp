#include "widgets/features/drives/drive_view.h"

#include <QMenu>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/data_loss.h"
#include "core/features/catalogue/catalogue.h"
#include "core/features/drives/drive_charts.h"
#include "core/features/drives/standing_words.h"
#include "core/features/drives/verdict_words.h"
#include "core/presentation/drive_words.h"
#include "core/profiles/run_words.h"
#include "widgets/charts/chart_view.h"
#include "widgets/export/chart_card.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/run_exports.h"
#include "widgets/features/drives/data_path_view.h"
#include "widgets/features/drives/datasheet_card.h"
#include "widgets/features/health/health.h"
#include "widgets/kit/answer_cards.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/focus_order.h"
#include "widgets/kit/table_card.h"

namespace caudal {

DriveView::DriveView(DrivesState& state, const KnownDrive& drive)
    : state_(state),
      known_(drive),
      assessment_(assess(known_)),
      offer_(quickOfferFor(volumesTestedBy(drive.latest(), state.drives.inventory()), state.drives.inventory())) {
    QVBoxLayout* column = makeColumn();
    setLayout(column);
    column->addLayout(makeTop());
    const VerdictWithNotes verdict = driveVerdict(known_, state.health.updated(drive.latest().drives));
    const StartTest start = [this](const QString& profile) { state_.go.chooseTest(profile, &known_.latest()); };
    column->addWidget(makeBanner(verdict.lead, verdict.notes, offer_ ? start : StartTest()));
    std::vector<Answer> figures = driveFigures(known_);
    figures.insert(figures.begin(), loadTimeFigure(known_, *state.dataset));
    column->addLayout(makeAnswerCards(figures));
    addCards(*column);
    column->addStretch(1);
}

QLayout* DriveView::makeTop() {
    QLabel* title = makeLabel(runTitle(known_.latest()), Type::Title);
    title->setObjectName("pageTitle");
    QPushButton* exporter = makeMenuButton(Text::tr("Export"), "export");
    addRunExports(*exporter->menu(), state_.reports, [this] { return std::vector{*assessment_.run}; });
    QHBoxLayout* first = makeRow(spacing::near);
    first->addWidget(title, 1);
    first->addWidget(exporter);
    first->addWidget(makeButton(Text::tr("Compare", "button"), "compare", this,
                                [this] { state_.go.compare({assessment_.run->id}); }));
    if (offer_) first->addWidget(makeTestAgain());

    QPushButton* back = makeButton(
        Text::tr("All drives"), "allDrives", this, [this] { state_.go.showDrive({}); }, "link");
    back->setFont(fontFor(Type::Small));
    back->setShortcut(QKeySequence::Back);
    QHBoxLayout* second = makeRow(spacing::tight);
    second->addWidget(back);
    second->addWidget(makeLabel("› " + factsText(), Type::Small, "muted"), 1);
    if (offer_ && !offer_->caution && !state_.test.running())
        second->addWidget(
            makeTag(Text::tr("Writes at most %1").arg(formatSize(offer_->writeLimit)), Type::Small, "muted"));

    QVBoxLayout* top = makeColumn(1);
    top->addLayout(first);
    top->addLayout(second);
    return top;
}

QString DriveView::factsText() const {
    const Run& run = known_.latest();
    if (run.basis != Basis::Measured) return runSummary(run);
    QStringList facts;
    if (run.drives.size() == 1) facts << driveKind(run.drives.front());
    if (const std::optional<Bytes> capacity = capacityOf(run)) facts << formatSize(*capacity);
    const Inventory& inventory = state_.drives.inventory();
    const Volume* volume = offer_ ? inventory.volumeOf(offer_->folder) : nullptr;
    if (offer_) facts << offer_->mountPoint;
    if (volume != nullptr && volume->access && volume->access->space)
        facts << Text::tr("%1 free").arg(formatSize(volume->access->space->free));
    const bool connected =
        run.drives.empty() || std::ranges::count(inventory.drives, run.drives.front().id, &Drive::id) > 0;
    if (!connected && state_.drives.hasScanned()) facts << Text::tr("Not connected to this computer");
    return facts.isEmpty() ? runSummary(run) : facts.join(" · ");
}

QPushButton* DriveView::makeTestAgain() {
    const QString text = state_.test.running() ? Text::tr("Back to the running test") : Text::tr("Test again");
    // The chooser is where a warning about this volume is read before anything is written.
    return makeButton(
        text, "again", this,
        [this] {
            offer_->caution ? state_.go.chooseTest("quick", &known_.latest())
                            : state_.go.startQuickTest(offer_->folder);
        },
        "primary");
}

void DriveView::addCards(QVBoxLayout& column) {
    const auto addRow = [&column](QWidget* wide, const std::vector<QWidget*>& narrow) {
        QVBoxLayout* side = makeColumn();
        for (QWidget* card : narrow) side->addWidget(card);
        QHBoxLayout* row = makeRow();
        row->addWidget(wide, 2);
        row->addLayout(side, narrow.empty() ? 0 : 1);
        if (narrow.empty()) row->setSpacing(0);
        column.addLayout(row);
    };
    if (const CatalogueDrive* listed = catalogueDrive(assessment_.run->id)) {
        const auto sheet = [listed] { return datasheetTable(*listed); };
        return column.addWidget(makeTableCard(sheet(), "table", makeTableActions("caudal-datasheet", sheet)));
    }
    if (known_.runs().empty()) return column.addWidget(makeDatasheetCard(state_, known_));

    std::vector<QWidget*> beside = makeHealthCards();
    if (QWidget* history = makeHistory()) addRow(history, std::exchange(beside, {}));
    if (QWidget* path = makeDataPathView(assessment_)) column.addWidget(path);
    if (known_.datasheet()) beside.push_back(makeDatasheetCard(state_, known_));
    addRow(makeTests(), beside);
    // The figures above already say what the peak chart would, until a long write adds the sustained speed.
    if (known_.longWrite() != nullptr && peakChart(known_)) {
        column.addWidget(
            new ChartCard(ChartSource::of({&charts::peak, known_.records()}), ChartCard::Footnote::OnlyInExports));
    }
}

std::vector<QWidget*> DriveView::makeHealthCards() {
    const std::vector<Drive>& drives = known_.latest().drives;
    const std::vector<Drive>& present = state_.drives.inventory().drives;
    std::vector<QWidget*> cards;
    for (Drive drive : drives) {
        // A drive's name can change from one boot to the next, and the smartctl command needs today's.
        const auto found = std::ranges::find(present, drive.id, &Drive::id);
        if (found != present.end()) drive.name = found->name;
        if (found == present.end() && !drive.health) continue;
        cards.push_back(drives.size() == 1 ? makeHealthCard(state_.health, drive, ratedEndurance(known_))
                                           : makeHealthCard(state_.health, drive, ratedEndurance(drive),
                                                            Text::tr("Health of %1").arg(drive.name)));
    }
    std::erase(cards, nullptr);
    return cards;
}

Card* DriveView::makeHistory() const {
    constexpr std::size_t mostPoints = 10;
    std::vector<Run> recent;
    for (const Run& run : known_.runs()) {
        if (recent.size() < mostPoints && showsFullSpeed(run) && trustedTestFor(run, Metric::LargeRead) != nullptr)
            recent.push_back(run);
    }
    if (recent.empty() || !historyChart(KnownDrive(recent.front(), recent))) return nullptr;
    auto* card = new ChartCard(ChartSource::of({&charts::history, recent}), ChartCard::Footnote::OnlyInExports);
    card->setObjectName("history");
    card->view().setFixedHeight(em(17));
    return card;
}

Card* DriveView::makeTests() {
    constexpr std::size_t atFirst = 5;
    constexpr std::size_t atATime = 20;
    QList<QWidget*> actions;
    if (!known_.datasheet()) actions << makeDatasheetButton(state_, known_);
    if (offer_) {
        actions << makeButton(
            Text::tr("Other tests…"), qPrintable("test:" + offer_->mountPoint), this,
            [this] { state_.go.chooseFolder(offer_->folder); }, "quiet");
    }
    auto* card = new Card;
    card->addTitle(Text::tr("Tests of this drive"), actions);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(spacing::inCard);
    grid->setVerticalSpacing(spacing::tight + 1);
    grid->setColumnStretch(1, 1);
    card->column()->addLayout(grid);
    addTestRows(*grid, 0, atFirst);
    if (known_.runs().size() > atFirst) {
        QPushButton* more = makeButton(Text::tr("Show earlier tests"), "earlierTests", "quiet");
        connect(more, &QPushButton::clicked, this, [=, this, shown = atFirst]() mutable {
            addTestRows(*grid, shown, atATime);
            shown += atATime;
            more->setVisible(shown < known_.runs().size());
            chainFocus(*this);
        });
        card->column()->addWidget(more, 0, Qt::AlignHCenter);
    }
    card->column()->addStretch();
    if (known_.latest().basis == Basis::Measured) {
        QPushButton* check = makeButton(Text::tr("Keep it or return it?"), "checkVerdict", this,
                                        [this] { state_.go.showCheckOf(known_); });
        check->setEnabled(!state_.test.running());
        card->column()->addWidget(check, 0, Qt::AlignLeft);
    }
    return card;
}

void DriveView::addTestRows(QGridLayout& grid, std::size_t from, std::size_t count) {
    for (std::size_t index = from; index < std::min(from + count, known_.runs().size()); ++index) {
        const Run& run = known_.runs()[index];
        const int row = 2 * static_cast<int>(index);
        QVBoxLayout* name = makeColumn(0);
        name->addWidget(makeLabel(runKind(run), Type::Strong));
        if (run.date.isValid()) name->addWidget(makeTag(formatDate(run.date), Type::Small, "muted"));
        QPushButton* open = makeButton(
            Text::tr("Open"), qPrintable("open:" + run.id), this, [this, &run] { state_.go.show(run); }, "quiet");
        open->setAccessibleDescription(runKind(run) + ", " + formatDate(run.date));
        grid.addWidget(makeRule(), row, 0, 1, 3);
        grid.addLayout(name, row + 1, 0);
        grid.addWidget(makeLabel(resultLine(run, *state_.dataset), Type::Body, lostData(run) ? "problem" : nullptr),
                       row + 1, 1);
        grid.addWidget(open, row + 1, 2);
    }
}

}  // namespace caudal
