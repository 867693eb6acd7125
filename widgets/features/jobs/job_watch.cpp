#include "widgets/features/jobs/job_watch.h"

#include <QRegularExpression>

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/features/jobs/job_words.h"
#include "core/model/recording_file.h"

namespace caudal {
namespace {

/// The first word of a command, after a plain `cd`. Nothing further in is safe to keep: only the shell knows where an
/// argument or a variable's value ends, and either can hold a password.
QString programName(const QString& command) {
    static const QRegularExpression program(
        R"(\A\s*(?:cd +[\w./~+-]+ *(?:;|&&)\s*)?(?:[\w./~+-]*/)?(?!cd\s)([\w.+-]+)(?:[\s;&|]|\z))");
    return program.match(command).captured(1);
}

}  // namespace

JobWatch::JobWatch(const QString& root, RecordStore<Recording>& recordings) : monitor(root), store(recordings) {
    connect(&monitor, &Monitor::stopped, this, &JobWatch::finish);
    connect(&monitor, &Monitor::failed, this, [this](const Failure& failure) { emit failed(failure.message()); });
    connect(&store, &FolderStore::changed, this, &JobWatch::changed);
}

void JobWatch::runCommand() {
    if (monitor.running() || command.trimmed().isEmpty()) return;
    label_ = programName(command);
    start({{"/bin/sh", "-c", command}, *folder, -1, true});
}

void JobWatch::runAgain() {
    if (!canRunAgain()) return;
    firstRun_ = find(outputOf_);
    start(*last_);
}

void JobWatch::start(JobCommand job) {
    output_ = std::make_unique<QTemporaryFile>();
    if (!output_->open()) {
        firstRun_.reset();
        emit failed(Text::tr("Cannot keep the command's output in %1. Free some space there.").arg(QDir::tempPath()));
        return;
    }
    askedToStop_ = false;
    job.output = output_->handle();
    monitor.run(last_.emplace(job));
    emit changed();
}

void JobWatch::watchMachine() {
    if (monitor.running()) return;
    label_.clear();
    output_.reset();
    last_.reset();
    monitor.start();
    emit changed();
}

void JobWatch::stop() { monitor.runsCommand() ? monitor.endJob(std::exchange(askedToStop_, true)) : monitor.stop(); }

void JobWatch::finish() {
    Recording recording = monitor.recording();
    // A first word that the shell could not find is no program, and may be anything.
    constexpr int notFound = 127;
    recording.label = std::exchange(name, {}).simplified();
    if (recording.label.isEmpty() && recording.job.exitStatus != notFound) recording.label = label_;
    try {
        if (const Saved first = std::exchange(firstRun_, {})) {
            Recording settled = *first;
            addSecondRun(settled, recording);
            recording = settled;
        }
    } catch (const Failure& failure) {
        emit failed(failure.message());
    }
    outputOf_ = recording.id;
    recording.samples.empty() ? emit changed() : keep(recording);
}

const Recording* JobWatch::shown() const {
    if (monitor.running()) return &monitor.recording();
    const Saved chosen = find(shown_);
    return chosen ? chosen.get() : store.byId().empty() ? nullptr : saved().front().get();
}

void JobWatch::show(const QString& id) {
    shown_ = id;
    emit changed();
}

void JobWatch::open(const QString& path) {
    inBackground(
        this, [path] { return readRecordingFile(path); },
        // The saved copy may have a name that the user gave it since.
        [this](const Recording& recording) { find(recording.id) ? show(recording.id) : keep(recording); },
        [this](const Failure& failure) { emit failed(failure.message()); });
}

void JobWatch::keep(const Recording& recording) {
    shown_ = recording.id;
    store.put(recording);
}

QString JobWatch::output() const {
    constexpr qint64 most = 2000;
    if (!output_ || monitor.running() || shown() == nullptr || shown()->id != outputOf_) return {};
    output_->seek(std::max<qint64>(output_->size() - most, 0));
    const QStringList lines = QString::fromUtf8(output_->read(most)).trimmed().split('\n');
    return lines.mid(std::max<qsizetype>(lines.size() - 8, 0)).join('\n');
}

}  // namespace caudal
