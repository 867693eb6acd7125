#include "widgets/features/jobs/job_view.h"

#include <QMenu>

#include "core/base/format.h"
#include "core/features/jobs/monitor_views.h"
#include "core/model/drive_identity.h"
#include "core/model/recording_file.h"
#include "core/presentation/table_text.h"
#include "widgets/export/chart_card.h"
#include "widgets/export/document_dialog.h"
#include "widgets/export/export_dialog.h"
#include "widgets/kit/answer_cards.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/file_dialogs.h"
#include "widgets/kit/form_dialog.h"
#include "widgets/kit/section.h"
#include "widgets/kit/table_card.h"
#include "widgets/pickers/drive_choice.h"

namespace caudal {
namespace {

/// The chosen drive may have been deleted since.
QString againstId(const JobsState& state) {
    return state.runs.find(*state.jobs.against) != nullptr ? *state.jobs.against : "catalogue:samsung-990-pro";
}

ChartSource activitySource(const Recording& recording) {
    return {"caudal-monitor", [recording] { return monitorChart(recording); }};
}

}  // namespace

JobView::JobView(JobsState& state) : state_(state), start_(makeStartCard()) {
    QVBoxLayout* column = makeColumn();
    setLayout(column);
    column->addWidget(start_);
    column->addWidget(shown_, 1);
}

void JobView::refresh() {
    JobWatch& jobs = state_.jobs;
    start_->setHidden(jobs.monitor.running());
    if (name_->text() != jobs.name) name_->setText(jobs.name);
    folder_->setText(fontMetrics().elidedText(*jobs.folder, Qt::ElideLeft, em(9)).replace('&', "&&"));
    setPlainToolTip(*folder_, *jobs.folder);
    shown_->renew([&](QVBoxLayout& place) {
        for (const Finding& problem : storeProblems(jobs.store.unsaved(), jobs.store.damage()))
            place.addWidget(makeBanner(problem));
        if (jobs.monitor.running()) return addLive(place);
        if (jobs.shown() != nullptr) return addResult(place, *jobs.shown());
        place.addWidget(
            makeEmptyState(
                "pulse", Text::tr("Would a faster drive help your own job?"),
                Text::tr("Type a command above. For a job in another program, such as a video export, start "
                         "watching here, do the job, and then stop."),
                makeButton(Text::tr("Start watching"), "watchFirst", this, [&jobs] { jobs.watchMachine(); })),
            1);
    });
    findChild<QPushButton*>("watch")->setVisible(jobs.shown() != nullptr);
}

Card* JobView::makeStartCard() {
    JobWatch& jobs = state_.jobs;
    QLineEdit* command = makeField({}, "command", Text::tr("For example: make -j8"));
    command->setMaxLength(std::numeric_limits<short>::max());
    command->setText(jobs.command);
    QPushButton* run = makeButton(
        Text::tr("Run and watch"), "runJob", this, [&jobs] { jobs.runCommand(); }, "primary");
    run->setEnabled(!jobs.command.trimmed().isEmpty());
    connect(command, &QLineEdit::textChanged, run, [&jobs, run](const QString& text) {
        jobs.command = text;
        run->setEnabled(!text.trimmed().isEmpty());
    });
    connect(command, &QLineEdit::returnPressed, run, &QPushButton::click);
    name_ = makeField({}, "newJobName", Text::tr("optional"));
    connect(name_, &QLineEdit::textChanged, this, [&jobs](const QString& text) { jobs.name = text; });
    connect(name_, &QLineEdit::returnPressed, run, &QPushButton::click);
    folder_ = makeButton({}, "jobFolder", this, [this, &jobs] {
        chooseFolder(this, Text::tr("Choose the folder that the command runs in"),
                     [&jobs](const QString& path) { jobs.folder = path; });
    });
    QPushButton* open = makeButton(Text::tr("Open a recording…"), "openRecording", this, [this, &jobs] {
        chooseFile(this, Text::tr("Open a recording"), [&jobs](const QString& path) { jobs.open(path); });
    });

    QHBoxLayout* row = makeRow(spacing::near);
    row->addWidget(captioned(Text::tr("Command"), command), 2);
    row->addWidget(captioned(Text::tr("In the folder"), folder_));
    row->addWidget(captioned(Text::tr("Name of the job"), name_), 1);
    QHBoxLayout* actions = makeRow(spacing::near);
    actions->addWidget(run);
    actions->addWidget(
        makeButton(Text::tr("Watch without a command"), "watch", this, [&jobs] { jobs.watchMachine(); }));
    actions->addStretch();
    actions->addWidget(open);
    auto* card = new Card;
    card->column()->addLayout(row);
    card->column()->addLayout(actions);
    return card;
}

void JobView::addLive(QVBoxLayout& column) {
    const Monitor& monitor = state_.jobs.monitor;
    column.addWidget(
        makeBanner({Finding::Weight::Note, Text::tr("Caudal is watching"),
                    monitor.runsCommand() ? Text::tr("The verdict will appear when your command ends.")
                                          : Text::tr("Do your job now, and stop watching as soon as it ends.")},
                   makeButton(
                       monitor.runsCommand() ? Text::tr("Stop the job") : Text::tr("Stop watching"), "stop", this,
                       [this] { state_.jobs.stop(); }, "primary")));
    auto* figures = new Section;
    column.addWidget(figures);
    auto* chart = new ChartCard(activitySource(monitor.recording()), ChartCard::Footnote::OnlyInExports);
    column.addWidget(chart, 1);
    const auto show = [=, &monitor] {
        const Recording& recording = monitor.recording();
        const MonitorSample latest = recording.samples.empty() ? MonitorSample() : recording.samples.back();
        figures->renew(
            [&](QVBoxLayout& place) { place.addLayout(makeAnswerCards(monitorAnswers(recording, latest))); });
        chart->setSource(activitySource(recording));
    };
    show();
    // Drawing costs far more than sampling, and takes the processor from the job that is being watched.
    connect(&monitor, &Monitor::sampled, chart, [=, this, count = 0]() mutable {
        if (chart->isVisible() && !window()->isMinimized() && (++count < 3 || count % 10 == 0)) show();
    });
}

std::vector<JobOnDrive> JobView::predictions(const Recording& recording) const {
    constexpr std::size_t mostDrives = 6;
    const QStringList ids = QStringList{againstId(state_)} + state_.comparedDrives.ids();
    const std::vector<KnownDrive> drives = state_.runs.drivesOf(ids);
    return predictOn(recording, std::span(drives).first(std::min(drives.size(), mostDrives)));
}

void JobView::addResult(QVBoxLayout& column, const Recording& recording) {
    const std::vector<JobOnDrive> others = predictions(recording);
    column.addLayout(makeResultBar(recording, others));
    column.addWidget(
        makeBanner(jobFinding(recording, std::span(others).first(std::min<std::size_t>(others.size(), 1)))));
    if (judgeJob(recording.job).needsSecondRun() && state_.jobs.canRunAgain()) {
        column.addWidget(makePrompt(secondRunOffer(), makeButton(Text::tr("Run the command again"), "runAgain", this,
                                                                 [this] { state_.jobs.runAgain(); })));
    }
    if (jobTimeline(recording, others))
        column.addWidget(
            new ChartCard({"caudal-job", [recording, others] { return *jobTimeline(recording, others); }}));
    std::vector<Finding> notes = jobNotes(recording);
    std::ranges::move(predictionNotes(recording, others), std::back_inserter(notes));
    if (!others.empty() && !others.front().prediction)
        notes.push_back(
            {Finding::Weight::Note, Text::tr("There is no estimate yet"), noPredictionText(others.front().label)});
    if (!recording.gpus.isEmpty()) {
        notes.push_back(gpuFinding(recording));
        notes.back().text += ' ' + gpuDirectText(recording);
    }
    for (const Finding& note : notes) column.addWidget(makeBanner(note));
    if (const QString output = state_.jobs.output(); !output.isEmpty() && recording.job.exitStatus != 0) {
        auto* card = new Card;
        card->addTitle(Text::tr("The end of the command's output"));
        card->column()->addWidget(makeLabel(output, Type::Small));
        column.addWidget(card);
    }
    auto* activity = new ChartCard(activitySource(recording), ChartCard::Footnote::OnlyInExports);
    activity->setMinimumHeight(em(26));
    column.addWidget(activity, 1);
    const auto table = [recording] { return monitorDrivesTable(recording); };
    column.addWidget(makeTableCard(table(), "table", makeTableActions("caudal-monitor-drives", table)));
}

QLayout* JobView::makeResultBar(const Recording& recording, const std::vector<JobOnDrive>& others) {
    JobWatch& jobs = state_.jobs;
    QComboBox* saved = makeChoice("savedJob");
    saved->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const JobWatch::Saved& job : jobs.saved())
        saved->addItem(oneLine(jobTitle(*job)) + " · " + formatDuration(job->job.total().length), job->id);
    saved->setCurrentIndex(saved->findData(recording.id));
    connect(saved, &QComboBox::activated, this, [&jobs, saved] { jobs.show(saved->currentData().toString()); });
    QComboBox* against = makeDriveChoice("against", state_.runs, [&jobs](const QString& id) { jobs.against = id; });
    showDrives(*against, state_.runs, againstId(state_));

    QPushButton* more = makeMenuButton(Text::tr("More"), "more");
    more->menu()->addAction(Text::tr("Export a report…"), this, [this, recording, others] {
        exportDocument(this, "caudal-job", [recording, others] { return monitorReport(recording, others); });
    });
    more->menu()->addAction(Text::tr("Save the recording…"), this, [this, recording] {
        saveAs(this, "caudal-job.json", [recording] { return jsonText(toJson(recording)); });
    });
    more->menu()->addAction(Text::tr("Rename…"), this, [this, &jobs, recording] {
        askForName(this, Text::tr("Rename this job"), {}, recording.label,
                   [&jobs, renamed = recording](const QString& name) mutable {
                       renamed.label = name;
                       jobs.store.put(renamed);
                   });
    });
    more->menu()->addAction(Text::tr("Delete…"), this, [this, &jobs, recording] {
        (new FormDialog(this, Text::tr("Delete this recording?"),
                        Text::tr("“%1” will be moved to the trash.").arg(jobTitle(recording)), Text::tr("Delete")))
            ->ask([&jobs, id = recording.id] { jobs.store.remove(id); });
    });

    QHBoxLayout* row = makeRow(spacing::near);
    row->addWidget(captioned(Text::tr("Job"), saved), 1);
    row->addWidget(captioned(Text::tr("Predict its time on"), against), 1);
    row->addWidget(makeButton(Text::tr("Choose a drive for this job"), "compareForJob", this,
                              [this, id = recording.id] { state_.go.compareForJob(id); }),
                   0, Qt::AlignBottom);
    row->addWidget(more, 0, Qt::AlignBottom);
    return row;
}

}  // namespace caudal
