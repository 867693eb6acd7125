#pragma once

#include <QDir>
#include <QTemporaryFile>

#include "core/platform/monitor.h"
#include "widgets/state/record_store.h"
#include "widgets/state/remembered.h"

namespace caudal {

/// The job that is being watched, and the saved recordings of earlier ones.
class JobWatch : public QObject {
    Q_OBJECT

public:
    using Saved = std::shared_ptr<const Recording>;

    JobWatch(const QString& root, RecordStore<Recording>& recordings);

    Monitor monitor;
    /// As last typed. It can hold a password, so it is not stored.
    QString command;
    /// For the next recording. Without one, it takes the name of the program, if that can be told.
    QString name;
    RecordStore<Recording>& store;
    Remembered<QString> folder{"monitor/folder", QDir::homePath()};
    /// The id of a run of the drive that the job is timed on.
    Remembered<QString> against{"monitor/against", {}};

    /// Runs `command` in `folder`, through the shell.
    void runCommand();
    /// Whether the shown recording's command is still known, which it is only if it was the last to run here.
    bool canRunAgain() const { return last_ && !monitor.running() && shown() != nullptr && shown()->id == outputOf_; }
    /// Runs that command again, and adds its time to the recording.
    void runAgain();
    void watchMachine();
    /// Asks a command to end, and kills it if it has been asked before.
    void stop();

    std::vector<Saved> saved() const { return store.newestFirst(); }
    Saved find(const QString& id) const { return store.find(id); }
    /// The recording in progress, or else the chosen one. Null if there is none.
    const Recording* shown() const;
    void show(const QString& id);
    void open(const QString& path);
    /// The end of what the shown recording's command printed, if it ran in this window.
    QString output() const;

signals:
    void changed();
    void failed(const QString& message);

private:
    void start(JobCommand job);
    void finish();
    void keep(const Recording& recording);

    QString shown_;
    QString label_;
    std::optional<JobCommand> last_;
    Saved firstRun_;  ///< While its second run is being watched.
    bool askedToStop_ = false;
    std::unique_ptr<QTemporaryFile> output_;
    QString outputOf_;
};

}  // namespace caudal
