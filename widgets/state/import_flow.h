#pragma once

#include "core/import/import.h"
#include "core/presentation/finding.h"
#include "widgets/state/compared_drives.h"
#include "widgets/state/run_store.h"

class QMimeData;

namespace caudal {

/// Brings results into the library, off the window's thread, and keeps what came of it for a page to say.
class ImportFlow : public QObject {
    Q_OBJECT

public:
    ImportFlow(RunStore& runs, ComparedDrives& compared) : runs_(runs), compared_(compared) {}

    /// A folder becomes a group.
    void files(const QStringList& paths);
    /// The same for a folder, an archive or a form's CSV that the user says is of a class.
    void classFrom(const QString& path);
    /// Imports what is on the clipboard.
    void paste();
    /// Imports what was pasted or dropped: files, or text.
    void take(const QMimeData& data);

    const std::vector<Finding>& outcome() const { return outcome_; }
    const QStringList& lastIds() const { return lastIds_; }
    /// What the last import could not use, and might change an answer.
    const QStringList& lastLeftOut() const { return lastLeftOut_; }
    /// Whether the last import held a spreadsheet of drives to compare.
    bool lastHeldCandidates() const { return lastHeldCandidates_; }
    /// The group that the last import made of a folder, if it did.
    const QString& lastGroup() const { return lastGroup_; }
    /// The screenshots and unknown reports that have come in since the window opened, and are not typed in yet.
    const std::vector<UnreadReport>& toType() const { return toType_; }
    /// Whether one of those belongs to no class.
    bool hasOwnReportToType() const { return std::ranges::count(toType_, QString(), &UnreadReport::group) > 0; }
    /// Saves the figures that the user read in one of those.
    void typeIn(const UnreadReport& report, const Run& run);
    void forget();

signals:
    /// `clean` says that there is nothing to tell beyond the runs themselves.
    void finished(bool clean);
    /// The drives in a health report. If that is all there was, finished() does not follow.
    void healthFound(const std::vector<caudal::Drive>& drives);
    void forgotten();

private:
    void start(const std::vector<std::function<Imported()>>& readers);

    /// Where a spreadsheet that is loaded again differs from what the user has typed since.
    QStringList changesMadeBy(const Imported& imported) const;
    void report(const QStringList& unread, const QStringList& remarks, const RunStore::Added& added);

    RunStore& runs_;
    ComparedDrives& compared_;
    std::vector<Finding> outcome_;
    QStringList lastIds_;
    QStringList lastLeftOut_;
    QString lastGroup_;
    std::vector<UnreadReport> toType_;
    bool lastHeldCandidates_ = false;
};

}  // namespace caudal
