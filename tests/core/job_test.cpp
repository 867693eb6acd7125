#include <QSignalSpy>

#include "core/base/background.h"
#include "core/suites/test_job.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

namespace {

/// A drive that stops answering in the second step, until the test is over.
class HungDrive {
public:
    HungDrive() = default;
    HungDrive(const HungDrive&) = delete;
    HungDrive& operator=(const HungDrive&) = delete;
    ~HungDrive() {
        released_ = true;
        released_.notify_all();
        waitForDetached(60s);
    }

    TestJob::BenchFactory factory() {
        DriveModel model = DriveModel::flat(40_MBps);
        model.onRequest = [this](Bytes moved) {
            if (moved < 640_MB) return;
            hung = true;
            released_.wait(false);
        };
        return [model](const TestRequest&) { return std::make_unique<FakeDrive>(model); };
    }

    std::atomic<bool> hung = false;

private:
    std::atomic<bool> released_ = false;
};

}  // namespace

class JobTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

private slots:
    void cleanup() { QVERIFY(waitForDetached(60s)); }

    void aSilentDriveFailsTheRunAndKeepsItsSteps() {
        HungDrive drive;
        TestJob job({}, drive.factory());
        QSignalSpy finished(&job, &TestJob::finished);
        bool saidSo = false;
        connect(&job, &TestJob::progressed, [&](const Progress& progress) {
            if (!drive.hung || progress.phase != Phase::Waiting) return;
            saidSo = true;
            job.setPatience({0s, 0s, 0s});
        });
        job.setPatience({150ms, 1h, 1h});
        job.start();
        QVERIFY(finished.wait(60'000));
        const auto run = finished.front().front().value<Run>();
        QVERIFY(saidSo);
        QVERIFY(run.outcome == Outcome::Failed && run.fault == Fault::NotAnswering);
        QVERIFY(run.tests.size() == 1 && run.tests.front().finished());
    }

    void cancelDoesNotWaitForASilentDrive() {
        HungDrive drive;
        TestJob job({}, drive.factory());
        QSignalSpy finished(&job, &TestJob::finished);
        job.setPatience({1h, 1h, 100ms});
        job.start();
        QTRY_VERIFY_WITH_TIMEOUT(drive.hung, 60'000);
        job.cancel();
        QVERIFY(finished.wait(60'000));
        QCOMPARE(finished.front().front().value<Run>().outcome, Outcome::Cancelled);
    }

    void aRefusalIsNotARun() {
        TestRequest request;
        request.path = sandbox_.path("missing");
        TestJob job(request);
        QString code;
        connect(&job, &TestJob::refused, [&](const Failure& failure) { code = failure.code(); });
        QSignalSpy finished(&job, &TestJob::finished);
        job.start();
        QTRY_COMPARE(code, "not-found");
        QVERIFY(finished.isEmpty());
    }

    void timeLeftFollowsTheSpeedSeen() {
        Activity activity;
        activity.byteLimit = 10_GB;
        const Plan plan = planFor(requestFor(Profile::Sustained));
        QVERIFY(!timeLeft(plan, activity, 0s, 0_B));
        QCOMPARE(timeLeft(plan, activity, 4s, 2_GB), Seconds(16));
    }
};

QTEST_GUILESS_MAIN(JobTest)
#include "job_test.moc"
