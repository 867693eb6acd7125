#include "core/suites/recorder.h"

#include <QSysInfo>
#include <QUuid>

#include <system_error>

#include "core/suites/summary.h"

namespace caudal {
namespace {

Fault faultOf(int error) {
    switch (error) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG: return Fault::DriveFull;
    case ENODEV:
    case ENXIO:
    case ENOTCONN:
    case ESTALE: return Fault::DriveGone;
    case ENOMEM:
    case EAGAIN:
    case EMFILE: return Fault::NoResources;
    case EINVAL: return Fault::Misaligned;
    default: return Fault::IoError;
    }
}

QString defaultLabel(const Site& site) {
    QStringList names;
    for (const Drive& drive : site.drives) names << (drive.model.isEmpty() ? drive.name : drive.model);
    if (names.size() > 1 && names.count(names.front()) == names.size())
        return QString("%1 × ").arg(names.size()) + names.front();
    return names.isEmpty() ? site.volume.filesystem : names.join(" + ");
}

}  // namespace

Recorder::Recorder(const TestRequest& request, Bench& bench, PassControl& control, const RunObserver& observer)
    : request_(request),
      bench_(bench),
      control_(control),
      observer_(observer),
      site_(bench.site()),
      plan_(planFor(request, site_.room)) {
    run_.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    run_.label = request.label.isEmpty() ? defaultLabel(site_) : request.label;
    run_.date = QDateTime::currentDateTimeUtc();
    run_.programVersion = CAUDAL_VERSION;
    run_.kernel = QSysInfo::kernelVersion();
    run_.profile = request.profile;
    run_.readOnly = request.writesNothing();
    run_.volume = site_.volume;
    run_.writeLimit = plan_.writeLimit;
}

Run Recorder::record() {
    observer_.planned(plan_);
    publish();
    try {
        runSteps();
    } catch (const std::system_error& failure) {
        fail(failure.code().value());
    }
    publish();
    return run_;
}

bool Recorder::onHardDisk() const { return std::ranges::count(site_.drives, Medium::Disk, &Drive::medium) > 0; }

void Recorder::account(const PassResult& pass) {
    written_ += pass.moved.written + pass.background.written;
    elapsed_ += pass.elapsed;
    if (pass.endedBy == EndedBy::Cancel) run_.outcome = Outcome::Cancelled;
    if (pass.endedBy == EndedBy::Error) fail(pass.error);
}

TestResult Recorder::summary(const Step& step, Bytes span, std::span<const PassResult> passes) {
    site_ = bench_.site();
    return summarise(step, span, passes, site_, bench_.traits());
}

void Recorder::keep(const TestResult& test) {
    run_.tests.push_back(test);
    publish();
}

void Recorder::fail(int error) {
    run_.outcome = Outcome::Failed;
    run_.fault = bench_.driveGone() ? Fault::DriveGone : faultOf(error);
    run_.faultErrno = error;
}

void Recorder::publish() {
    run_.drives = site_.drives;
    run_.bytesWritten = written_;
    run_.time = elapsed_;
    observer_.updated(run_);
}

}  // namespace caudal
