#include "widgets/features/check/check_flow.h"

#include "core/features/test/test.h"
#include "core/profiles/verify_profile.h"

namespace caudal {
namespace {

/// Empty for a folder whose drive is not visible.
QString checkedDriveId(const std::vector<Drive>& drives) { return drives.empty() ? QString() : drives.front().id; }

}  // namespace

CheckFlow::CheckFlow(TestFlow& test, RunStore& runs, const DriveHealth& health)
    : test_(test), runs_(runs), health_(health) {
    connect(&health, &DriveHealth::changed, this, [this] {
        if ((running() || stage_ == Stage::Verdict) && takeHealth()) emit changed();
    });
    connect(&test, &TestFlow::stopped, this, &CheckFlow::takeResult);
    connect(&runs, &RunStore::changed, this, [this] {
        if (stage_ == Stage::Verdict) emit changed();
    });
}

bool CheckFlow::shown() const {
    return stage_ != Stage::Closed &&
           test_.stage() == (running() ? TestFlow::Stage::Running : TestFlow::Stage::Choosing);
}

KnownDrive CheckFlow::knownOf(const std::vector<Drive>& drives) const {
    // A new drive has no run yet, so one without an id stands for it. Its date makes its choice of datasheet hold.
    return KnownDrive(Run{.date = QDateTime::currentDateTimeUtc().addYears(1),
                          .drives = drives,
                          .datasheet = datasheets_.value(checkedDriveId(drives))},
                      runs_.all());
}

NewDriveCheck CheckFlow::evidence() const {
    NewDriveCheck check = evidence_;
    const KnownDrive known = knownOf(check.drives);
    check.related = known.records();
    std::erase_if(check.related, [](const Run& run) { return run.id.isEmpty(); });
    if (check.speed) check.speed->datasheet = known.datasheet() ? known.datasheet()->id : noDatasheet;
    check.boughtUsed = boughtUsed(check.drives);
    return check;
}

void CheckFlow::choose(const QString& folder) {
    test_.choose(folder);
    if (test_.running()) return;
    refusal_.clear();
    enter(Stage::Choosing);
}

void CheckFlow::close() {
    if (!running() && stage_ != Stage::Closed) enter(Stage::Closed);
}

TestRequest CheckFlow::dataRequest(const QString& folder, std::optional<Bytes> amount) {
    TestRequest request;
    request.profile = &verifyProfile;
    request.options = VerifyOptions{.stopEarly = true};
    request.path = folder;
    request.maxWrite = amount;
    return request;
}

void CheckFlow::start(const std::vector<Drive>& drives, std::optional<Bytes> amount) {
    test_.whenSafeToFill(test_.request.path, [=, this, folder = test_.request.path] {
        if (test_.running()) return;
        usersRequest_ = test_.request;
        folder_ = folder;
        amount_ = amount;
        evidence_ = {drives};
        reportTaken_ = {};
        takeHealth();
        refusal_.clear();
        run(CheckPart::Speed, quickRequest(folder_));
    });
}

void CheckFlow::skip() {
    if (!running()) return;
    skipping_ = true;
    test_.cancel();
}

void CheckFlow::showSaved(const KnownDrive& drive) {
    test_.choose();
    if (test_.running()) return;
    evidence_ = newDriveCheckOf(drive.runs());
    reportTaken_ = {};
    takeHealth();
    refusal_.clear();
    enter(Stage::Verdict);
}

bool CheckFlow::boughtUsed(const std::vector<Drive>& drives) const {
    return usedDrives_->contains(checkedDriveId(drives));
}

void CheckFlow::setBoughtUsed(const std::vector<Drive>& drives, bool used) {
    QStringList ids = *usedDrives_;
    ids.removeAll(checkedDriveId(drives));
    if (used) ids << checkedDriveId(drives);
    usedDrives_ = ids;
    emit changed();
}

std::optional<Run> CheckFlow::datasheetFor(const std::vector<Drive>& drives) const {
    return knownOf(drives).datasheet();
}

void CheckFlow::chooseDatasheet(const std::vector<Drive>& drives, const QString& id) {
    const KnownDrive drive = knownOf(drives);
    QStringList runIds;
    for (const Run& run : std::span(drive.runs()).subspan(1)) runIds << run.id;
    if (runIds.isEmpty()) {
        datasheets_[checkedDriveId(drives)] = id;
    } else {
        datasheets_.remove(checkedDriveId(drives));
        runs_.edit(runIds, [id](Run& kept) { kept.datasheet = id; });
    }
    emit changed();
}

void CheckFlow::run(CheckPart part, const TestRequest& request) {
    part_ = part;
    skipping_ = false;
    test_.request = request;
    enter(Stage::Running);
    test_.startUnasked();
}

void CheckFlow::takeResult() {
    if (!running()) return;
    const bool refused = test_.stage() != TestFlow::Stage::Result;
    bool driveFailed = false;
    if (refused) {
        refusal_ = test_.refusal();
    } else {
        const Run& result = (part_ == CheckPart::Speed ? evidence_.speed : evidence_.data).emplace(test_.result());
        driveFailed = result.fault == Fault::DriveGone || result.fault == Fault::NotAnswering;
        // The run has the newer reading of the link and of the health.
        if (!result.drives.empty()) evidence_.drives = result.drives;
        reportTaken_ = {};
        takeHealth();
        if (const QString sheet = datasheets_.value(checkedDriveId(evidence_.drives)); !sheet.isEmpty())
            chooseDatasheet(evidence_.drives, sheet);
    }
    const bool stops = refused || driveFailed || (test_.cancelled() && !skipping_);
    if (part_ == CheckPart::Speed && !stops) return run(CheckPart::Data, dataRequest(folder_, amount_));

    test_.request = usersRequest_;
    test_.choose();
    enter(refused && part_ == CheckPart::Speed ? Stage::Choosing : Stage::Verdict);
}

bool CheckFlow::takeHealth() {
    if (evidence_.drives.size() != 1) return false;
    Drive& drive = evidence_.drives.front();
    const HealthReading reading = health_.of(drive);
    const bool newReport =
        reading.reportOpened.isValid() && std::exchange(reportTaken_, reading.reportOpened) != reading.reportOpened;
    if (!reading.health || reading.health == drive.health || (drive.health && !newReport)) return false;
    // A second report of a drive that UDisks cannot read shows what the data check did to it.
    if (reading.onlyFromReport && !drive.healthBefore) drive.healthBefore = drive.health;
    drive.health = reading.health;
    const std::optional<Run>& last = evidence_.data ? evidence_.data : evidence_.speed;
    if (last && !drive.healthBefore && last->drives.size() == 1 && !last->drives.front().health)
        runs_.edit(last->id, [drives = evidence_.drives](Run& kept) { kept.drives = drives; });
    return true;
}

void CheckFlow::enter(Stage stage) {
    stage_ = stage;
    ++visit_;
    emit changed();
}

}  // namespace caudal
