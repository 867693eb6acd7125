#include "app/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QIcon>
#include <QKeySequence>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/features/explore/reference_charts.h"
#include "core/features/report/chart_types.h"
#include "core/model/run_file.h"
#include "core/profiles/integrity_words.h"
#include "widgets/export/chart_card.h"
#include "widgets/features/compare/compare_page.h"
#include "widgets/features/drives/drives_page.h"
#include "widgets/features/explore/reference_pages.h"
#include "widgets/features/health/health_dialog.h"
#include "widgets/features/lessons/lessons_page.h"
#include "widgets/features/lessons/presentation.h"
#include "widgets/features/report/report_page.h"
#include "widgets/features/results/results_page.h"
#include "widgets/features/settings/settings_dialog.h"
#include "widgets/features/test/test_page.h"
#include "widgets/features/work/work_page.h"
#include "widgets/kit/focus_order.h"
#include "widgets/kit/form_dialog.h"
#include "widgets/kit/toast.h"
#include "widgets/state/preferences.h"

namespace caudal {
namespace {

struct PageEntry {
    PageId id;
    QString title;
    const char* icon;
    Page* (*make)(Session&);
    QString startsGroup;
};

template <class P, auto State>
Page* make(Session& session) {
    return new P(session.*State);
}

std::vector<PageEntry> pageEntries() {
    return {{PageId::Drives, Text::tr("Drives"), "drive", make<DrivesPage, &Session::drivesState>,
             Text::tr("Measure", "group of pages")},
            {PageId::Test, Text::tr("Run a test"), "gauge", make<TestPage, &Session::testState>},
            {PageId::Results, Text::tr("Results"), "archive", make<ResultsPage, &Session::resultsState>},
            {PageId::Bandwidth, Text::tr("Bandwidth"), "dots", make<BandwidthPage, &Session::exploreState>,
             Text::tr("Explore", "group of pages")},
            {PageId::LoadTimes, Text::tr("Load times"), "stopwatch", make<LoadTimesPage, &Session::exploreState>},
            {PageId::Evolution, Text::tr("Evolution"), "trend", make<EvolutionPage, &Session::exploreState>},
            {PageId::Lessons, Text::tr("Lessons"), "easel", make<LessonsPage, &Session::lessonsState>},
            {PageId::Compare, Text::tr("Compare", "page"), "columns", make<ComparePage, &Session::compareState>,
             Text::tr("Decide", "group of pages")},
            {PageId::Work, Text::tr("My work"), "briefcase", make<WorkPage, &Session::workState>},
            {PageId::Report, Text::tr("Report"), "document", make<ReportPage, &Session::reportState>}};
}

/// Qt restores a size that was saved on a taller screen, or at another scale factor, as it was.
void fitOnScreen(QWidget& window, bool placed) {
    if (window.isMaximized() || window.isFullScreen()) return;
    const QMargins frame(em(0.5), em(3), em(0.5), em(0.5));
    const QRect room = window.screen()->availableGeometry() - frame;
    const QSize size = window.size().boundedTo(room.size());
    if (!placed) return window.resize(size);
    const QPoint corner = window.geometry().topLeft();
    window.setGeometry({{std::clamp(corner.x(), room.left(), room.right() + 1 - size.width()),
                         std::clamp(corner.y(), room.top(), room.bottom() + 1 - size.height())},
                        size});
}

}  // namespace

std::optional<Language> rememberedLanguage() {
    return fromCode<Language>(Preferences::instance().value("language").toString());
}

MainWindow::MainWindow(Session& session) : session_(session) {
    applyAppearance(*appearance_);
    setWindowTitle("Caudal");
    setWindowIcon(QIcon(":/icons/caudal.svg"));
    resize(1280, 800);
    fitOnScreen(*this, restoreGeometry(Preferences::instance().value("geometry").toByteArray()));

    build();

    setAcceptDrops(true);
    showHealthDialogs(*this, session.health);
    connect(new QShortcut(Qt::Key_F5, this), &QShortcut::activated, this, &MainWindow::startPresenting);
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, &session.imports, &ImportFlow::paste);
    connect(&session, &Session::presentationWanted, this,
            [this](const ChartType* view) { present(session_.lessonsState, this, view); });
    connect(&session, &Session::pageWanted, this, &MainWindow::showPage);
    for (const TaskQueue* queue : session.queues()) {
        connect(queue, &TaskQueue::becameIdle, this, &MainWindow::closeIfAsked);
        connect(queue, &TaskQueue::failed, this, [this](const QString& message) {
            closing_ = false;
            showError(this, message);
        });
    }
    connect(&Preferences::instance(), &Preferences::restored, this, &MainWindow::build);
    connect(&session.test, &TestFlow::filesAtRisk, this,
            [this](const QString& folder, const std::function<void()>& proceed) {
                const Finding risk = filesAtRisk(folder);
                (new FormDialog(this, risk.title, risk.text, Text::tr("Run the check anyway")))->confirm(proceed);
            });
    connect(&session.comparedDrives, &ComparedDrives::refused, this,
            [this](const QString& message) { showError(this, message); });
    connect(&session.jobs, &JobWatch::failed, this, [this](const QString& message) { showError(this, message); });
    connect(&session.test, &TestFlow::stopped, this, &MainWindow::closeIfAsked);
}

void MainWindow::build() {
    if (QWidget* old = takeCentralWidget()) {
        // Hidden but still ours, so that its pages never outlive the session.
        old->setParent(this);
        old->findChild<QWidget*>(toastHost)->setObjectName({});
        old->deleteLater();
    }
    pages_.clear();
    stack_ = new QStackedWidget;
    QHBoxLayout* row = makeRow(0);
    row->addWidget(makeSideBar());
    auto* pages = new QWidget;
    pages->setObjectName(toastHost);
    QVBoxLayout* column = makeColumn(0);
    column->addWidget(stack_, 1);
    pages->setLayout(column);
    row->addWidget(pages, 1);
    auto* central = new QWidget;
    central->setLayout(row);
    central->setFocusPolicy(Qt::ClickFocus);
    setCentralWidget(central);
    central->setFocus();
    showPage(*session_.page);
}

QWidget* MainWindow::makeSideBar() {
    sideBar_ = new SideBar;
    for (const PageEntry& entry : pageEntries())
        sideBar_->addPage(entry.id, entry.title, entry.icon, entry.startsGroup);
    chainFocus(*sideBar_);
    connect(sideBar_, &SideBar::pageChosen, this, [this](PageId page) { session_.navigate(page); });
    connect(sideBar_, &SideBar::settingsWanted, this, &MainWindow::openSettings);
    connect(sideBar_, &SideBar::languageChosen, this, [this](Language language) {
        setLanguage(language);
        Preferences::instance().save("language", codeOf(language));
        build();
    });
    return sideBar_;
}

void MainWindow::openSettings() {
    showSettings(this, *appearance_, session_.runs.library(), session_.backups, [this](Appearance chosen) {
        appearance_ = chosen;
        applyAppearance(chosen);
        build();
    });
}

void MainWindow::showPage(PageId page) {
    if (page != *session_.page) hideToast(*this);
    session_.page = page;
    if (!pages_.contains(page)) {
        const std::vector<PageEntry> entries = pageEntries();
        stack_->addWidget(pages_[page] = std::ranges::find(entries, page, &PageEntry::id)->make(session_));
        connect(&session_, &Session::changed, pages_[page], &Page::invalidate);
    }
    stack_->setCurrentWidget(pages_[page]);
    sideBar_->showPage(page);
}

void MainWindow::addToReport(const ReportPart& part) {
    session_.report.add(part);
    showToast(
        *this, Text::tr("Added to “%1”.").arg(nameOf(session_.report.current())),
        {makeButton(
            Text::tr("Open the report"), "openReport", this, [this] { session_.navigate(PageId::Report); }, "quiet")});
}

void MainWindow::open(const QStringList& files) {
    // The page that was open last time would take them: Compare adds them to its drives, and Results only lists them.
    showPage(PageId::Drives);
    session_.imports.files(files);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        // Never a move, or a file manager would delete the original.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    session_.imports.take(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // A quick test is soon run again, but another may have taken hours.
    const bool longTest = session_.test.running() && session_.test.request.profile != TestRequest().profile;
    if ((longTest || session_.jobs.monitor.runsCommand()) && !std::exchange(warned_, true)) {
        auto* warning =
            longTest
                ? new FormDialog(this, Text::tr("A test is still running"),
                                 Text::tr("If you close Caudal, the test will end here. What it has measured is kept."),
                                 Text::tr("Close"))
                : new FormDialog(
                      this, Text::tr("Your job is still running"),
                      Text::tr("If you close Caudal, the job will carry on, but its recording will end here."),
                      Text::tr("Close"));
        connect(warning, &QDialog::rejected, this, [this] { warned_ = false; });
        warning->ask([this] { QTimer::singleShot(0, this, &QWidget::close); });
        return event->ignore();
    }
    // A field saves what was typed when it loses the focus.
    if (QWidget* typing = focusWidget()) typing->clearFocus();
    session_.jobs.monitor.stop();
    // A second attempt closes without waiting for a library on a drive that has stopped answering.
    if (session_.test.running() || (session_.saving() && !closing_)) {
        closing_ = true;
        session_.test.cancel();
        return event->ignore();
    }
    Preferences::instance().save("geometry", saveGeometry());
    event->accept();
}

void MainWindow::closeWithoutAsking() {
    warned_ = true;
    close();
}

void MainWindow::closeIfAsked() {
    if (closing_ && !session_.test.running() && !session_.saving()) close();
}

void MainWindow::startPresenting() {
    const ChartType* view =
        *session_.page == PageId::LoadTimes ? &charts::loadTime : findChartType(codeOf(*session_.page));
    if (std::ranges::count(Presentation::mainViews, view) > 0) return present(session_.lessonsState, this, view);
    // The chart that has the focus, or else the one that shows most.
    const auto prominence = [](const ChartCard* card) {
        const QSize seen = card->visibleRegion().boundingRect().size();
        return std::tuple(card->isVisible(), card->isAncestorOf(QApplication::focusWidget()),
                          seen.width() * seen.height());
    };
    const QList<ChartCard*> cards = stack_->currentWidget()->findChildren<ChartCard*>();
    const auto card = std::ranges::max_element(cards, {}, prominence);
    if (card != cards.end() && (*card)->isVisible()) return present(session_.lessonsState, this, (*card)->source());
    if (*session_.page == PageId::Lessons) present(session_.lessonsState, this);
}

}  // namespace caudal
