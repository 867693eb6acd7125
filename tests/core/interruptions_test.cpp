#include "core/engine/pause_watch.h"
#include "core/features/compare/all_steps_table.h"
#include "core/features/explore/reference_charts.h"
#include "core/features/work/drive_forecast.h"
#include "core/platform/drive_lock.h"
#include "core/presentation/chart_type.h"
#include "core/presentation/test_words.h"
#include "core/profiles/answers.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

/// Pauses, requests that the kernel interrupts, and tests that were stopped.
class InterruptionsTest : public QObject {
    Q_OBJECT
    using Cause = DriveModel::Gap::Cause;
    Sandbox sandbox_;

    static DriveModel pausing(std::deque<DriveModel::Gap> gaps) {
        DriveModel model = DriveModel::flat(150_MBps);
        model.gaps = std::move(gaps);
        return model;
    }

    static TestRequest training() {
        TestRequest request = requestFor("train");
        request.options = TrainOptions{ownJob(1_MB, 100), 3s};
        request.size = 64_MiB;
        return request;
    }

private slots:
    void aJumpOfTheClockIsAPause() {
        std::atomic<Nanos> clock{1h};
        PauseWatch watch([&clock] { return clock.load(); });
        clock = 1h + 100ms;
        QCOMPARE(watch.timePaused(), 0ns);
        clock = 1h + 100ms + 20s;
        QCOMPARE(watch.timePaused(), 20s);
        QCOMPARE(watch.timePaused(), 20s);
    }

    void aPausedStepIsRepeated() {
        for (const Bytes at : {300_MB, 1700_MB}) {
            FakeDrive drive(pausing({{Cause::Stop, at, 20s}}));
            const Run run = runOn(drive);
            QCOMPARE(drive.timePaused(), 20s);
            QCOMPARE_WITHIN(*run.tests[0].rate, 150_MBps, 0.01);
            QCOMPARE_WITHIN(*run.tests[1].rate, 150_MBps, 0.01);
            for (const TestResult& test : run.tests) QVERIFY(test.warnings.empty());
            QVERIFY(drive.moved.written <= 4_GB);
            QCOMPARE(drive.readBeforeWritten, 0_B);
        }
        QCOMPARE(runOn(pausing({{Cause::Stop, 200_MB, 20s}}), training()).tests.front().training->utilisation, 1.0);
    }

    void aLongWriteIsMarkedUnlessItWasTheDriveThatStalled() {
        TestRequest request = requestFor("checkpoint");
        request.options = CheckpointOptions{300_MB};
        for (const Cause cause : {Cause::Stop, Cause::Suspend, Cause::Stall}) {
            const Run run = runOn(pausing({{cause, 100_MB, 20s}}), request);
            QCOMPARE(run.tests.front().has(Warning::Paused), cause != Cause::Stall);
            QCOMPARE(estimateText(*estimate({.written = 1_GB}, KnownDrive(run))).contains("paused"),
                     cause != Cause::Stall);
        }
    }

    void aStepThatIsPausedAgainAndAgainIsMarked() {
        TestRequest request = customRequest(largeReads, 2s);
        request.size = 64_MiB;
        const Run run = runOn(
            pausing({{Cause::Stop, 100_MB, 20s}, {Cause::Stop, 200_MB, 20s}, {Cause::Stop, 300_MB, 20s}}), request);
        QVERIFY(run.tests.front().warnings == std::vector{Warning::Paused});
    }

    void aMarkGoesWithItsFigure() {
        const Run clean = quickRun("Mine", 150_MBps);
        for (const auto& [mark, tag] :
             {std::pair{Warning::Busy, "busy"}, {Warning::Unstable, "unstable"}, {Warning::Paused, "paused"}}) {
            Run run = clean;
            for (TestResult& test : run.tests) test.warnings = {mark};
            QVERIFY(answersOf(run, 100_GB).front().basis.contains(tag));
            const Chart chart = *makeChart({&charts::loadTime, {run}});
            QVERIFY(chart.title.contains(tag));
            QVERIFY(std::ranges::find(chart.bars, true, &Bar::emphasised)->valueText.contains(tag));
            QVERIFY(std::ranges::find(chart.table.rows, true, &Row::emphasised)->cells[3].text.contains(tag));
            const Table steps = allStepsTable({&run, 1}, {}, 100_GB);
            const auto time = std::ranges::find_if(
                steps.columns, [](const Column& column) { return column.title.startsWith("Time to load"); });
            QVERIFY(
                steps.rows.front().cells.at(static_cast<std::size_t>(time - steps.columns.begin())).text.contains(tag));
            const DriveForecast forecast = forecastFor(KnownDrive(run), {});
            QCOMPARE(forecast.training->warnings, WarningSet{mark});
            QCOMPARE(forecast.stall->warnings, WarningSet{mark});

            Run load = clean;
            load.id = "load";
            load.tests = {{.purpose = Purpose::Load, .files = LoadedFiles()}};
            load.tests.front().files->count(1_GB);
            loadProfile.addPrediction(load, {&run, 1});
            QCOMPARE(load.tests.front().files->predictedWarnings, WarningSet{mark});
        }
    }

    void interruptedAndShortRequestsAreSentAgain() {
        TestRequest mix = customRequest({Pattern::SeqMix, 1_MiB, 8}, 1s);
        mix.size = 64_MiB;
        for (const TestRequest& request : {mix, training()}) {
            const Rate undisturbed = *runOn(DriveModel::flat(150_MBps), request).tests.front().rate;
            DriveModel model = DriveModel::flat(150_MBps);
            model.accepted = [random = Random(4)](int size) mutable {
                return std::array{-EAGAIN, -EINTR, std::min(size, 65536), size}.at(random.below(4));
            };
            FakeDrive drive(model);
            const Run run = runOn(drive, request);
            QCOMPARE(run.outcome, Outcome::Complete);
            QCOMPARE(run.bytesWritten, drive.moved.written);
            const TestResult& test = run.tests.front();
            QCOMPARE(test.bytes, test.workload.block * *test.latency.samples);
            QCOMPARE_WITHIN(*test.rate, undisturbed, 0.02);
        }
    }

    void aRequestThatNeverGoesThroughFailsTheRun() {
        for (const auto& [result, fault] : {std::pair{-EAGAIN, Fault::NoResources}, {0, Fault::DriveFull}}) {
            DriveModel model;
            model.accepted = [result = result](int) { return result; };
            QCOMPARE(runOn(model).fault, fault);
        }
    }

    void aPassThatCannotStartTakesNoTime() {
        struct Failing : FakeDrive {
            using FakeDrive::FakeDrive;
            std::unique_ptr<IoQueue> openQueue(const Workload& workload, std::span<std::byte> buffers) override {
                if (opened++ > 0) throw std::system_error(EAGAIN, std::generic_category());
                std::unique_ptr<IoQueue> queue = FakeDrive::openQueue(workload, buffers);
                queue->idle(1000h);
                return queue;
            }
            Counters counters() override { throw std::system_error(EAGAIN, std::generic_category()); }
            std::atomic<int> opened = 0;
        } drive(DriveModel{});
        const Run run = runOn(drive, customRequest({Pattern::SeqWrite, 1_MiB, 1, 2}, 1s));
        QCOMPARE(run.fault, Fault::NoResources);
        QCOMPARE(run.time, 0s);
    }

    void aStoppedTestIsNotTakenForARunningOne() {
        const QString folder = sandbox_.folder("drive");
        const auto next = [&](Seconds patience) {
            return failureOf([&] { const DriveLock lock(folder, "sdb", patience); });
        };
        std::optional<DriveLock> first(std::in_place, folder, "sdb", 0s);
        QVERIFY(next(1h).message.startsWith("Another copy of Caudal is testing sdb"));
        first->announceStop();
        QVERIFY(next(0s).message.startsWith("sdb is still finishing"));
        const std::jthread finishing([&first] {
            std::this_thread::sleep_for(20ms);
            first.reset();
        });
        QCOMPARE(next(1h).code, "none");
    }
};

CAUDAL_TEST(InterruptionsTest)
#include "interruptions_test.moc"
