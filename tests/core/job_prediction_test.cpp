#include <QTest>

#include "core/base/files.h"
#include "core/drive/job_replay.h"
#include "core/engine/random.h"
#include "core/features/compare/recommendation.h"
#include "core/features/jobs/job_timeline.h"
#include "core/library/record_folder.h"
#include "core/model/datasheet.h"
#include "core/model/recording_file.h"
#include "core/platform/thread_states.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

namespace {

/// One second of a job that reads ahead: the drive and the processor work at the same time.
JobSlice streaming(Rate rate, double busy, double computing) {
    const Bytes read = (1_B).scaled(rate.bytesPerSecond);
    return {1s, 1s * computing, 1s * computing, {}, {}, {{read, {}, read / 256_KiB, 0, 0, 1s * busy, 2s * busy}}};
}

Recording jobOf(const JobSlice& slice, int seconds) {
    Recording recording{
        .drives = {{"sda"}}, .samples = {{1s * seconds, 1s * seconds, {{}}}}, .id = "job", .label = "<b>make"};
    SliceSorter sorter;
    for (int i = 0; i < seconds; ++i) sorter.add(slice, recording.job);
    recording.job.exitStatus = 0;
    return recording;
}

/// A drive that answers a small read in 50 µs, 200,000 of them a second, and flushes in 1 ms.
KnownDrive flatDrive(Rate rate, const Ratings& ratings = {}) {
    const Run sheet = ratedRun(
        "sheet", {.name = "Flat", .read = rate, .write = rate, .readIops = 2e5, .writeIops = 2e5, .ratings = ratings});
    Run run{.id = "flat", .tests = sheet.tests};
    run.tests.push_back({.workload = usualWorkload(Metric::ReadLatency), .rate = 4_KiB / Seconds(50us)});
    run.tests[1].flushTime = 1ms + 90us;
    return KnownDrive::fromRuns({run, sheet});
}

Estimate predictJob(const JobActivity& job, const KnownDrive& drive) { return replayJob(job, drive, {}).value(); }

/// One thread of a job, as the letters of the states that it goes through again and again: Running, Asleep, awaiting
/// the Drive or a Peer, or Unclear. The first is the main thread.
using ThreadCycle = QByteArray;

/// Ten seconds of such threads, which read at `rate` while any of them waits for the drive.
JobActivity jobWith(const std::vector<ThreadCycle>& threads, Rate rate) {
    JobActivity job{.exitStatus = 0};
    SliceSorter sorter;
    GlanceTally tally;
    for (int i = 0; i < 100; ++i) {
        for (int glance = 0; glance < 10; ++glance) {
            std::vector<ThreadSight> sights;
            sights.reserve(threads.size());
            for (const ThreadCycle& cycle : threads)
                sights.push_back({static_cast<pid_t>(sights.size()),
                                  static_cast<ThreadState>(QByteArray("RADPU").indexOf(cycle[glance])), sights.empty(),
                                  true});
            tally.add(sights);
        }
        JobSlice slice{100ms};
        tally.finish(slice);
        const Bytes read = (1_B).scaled(rate.bytesPerSecond * slice.blocked.count());
        slice.drives = {{read, {}, read / 1_MiB, 0, 0, slice.blocked, slice.blocked * 2}};
        sorter.add(slice, job);
    }
    return job;
}

Candidate candidateAt(const QString& label, Rate rate) {
    Run run = quickRun(label, rate);
    run.drives.front().id = label;
    return {KnownDrive(run), {run.id}};
}

}  // namespace

class JobPredictionTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

private slots:
    void aSliceTakesTheLongerOfDriveAndProcessor() {
        const Recording recording = jobOf(streaming(100_MBps, 1, 0.25), 100);
        QCOMPARE(judgeJob(recording.job).limit, JobLimit::Drive);
        QCOMPARE_WITHIN(judgeJob(recording.job).waiting, 75s, 1e-6);
        QCOMPARE_WITHIN(predictJob(recording.job, flatDrive(50_MBps)).time, 200s, 0.01);
        QCOMPARE_WITHIN(predictJob(recording.job, flatDrive(200_MBps)).time, 50s, 0.01);
        QCOMPARE_WITHIN(predictJob(recording.job, flatDrive(5000_MBps)).time, 25s, 0.25);
    }

    void aJobThatTheProcessorLimitsCanStillBeSlowedDown() {
        const Recording recording = jobOf(streaming(100_MBps, 0.1, 1), 100);
        QVERIFY(jobFinding(recording, {}).title.contains("the processor is the limit"));
        QCOMPARE_WITHIN(predictJob(recording.job, flatDrive(5000_MBps)).time, 100s, 0.01);
        QCOMPARE_WITHIN(predictJob(recording.job, flatDrive(40_MBps)).time, 250s, 0.01);
    }

    void aJobWaitsOnlyWhileItsPaceSetterDoes_data() {
        QTest::addColumn<QByteArrayList>("threads");
        QTest::addColumn<QString>("limit");
        QTest::addColumn<double>("onASlowerDrive");
        QTest::addColumn<double>("onAFasterDrive");
        const auto add = [](const char* name, const QByteArrayList& threads, const char* limit, double slower,
                            double faster) { QTest::newRow(name) << threads << limit << slower << faster; };
        add("a loader that falls behind", {"AAAAAAPPPP", "DDDDDDDDDD"}, "partly-drive", 20, 6);
        add("a loader that keeps up", {"AAAAAAAAAA", "DDDDDDDPPP"}, "neither", 14, 10);
        add("worker processes that poll", {"AAAAUUUUUU", "DDDDDDDDDD", "DDDDDUUUUU"}, "drive", 20, 4);
        add("reading and sleeping in turn", {"DDDDDAAAAA"}, "drive", 15, 5.5);
        add("a thread that only ticks", {"DDDDDDDDDD", "AAAAAAAAAA"}, "drive", 20, 1);
        add("a wait that hides the work", {"UUUUUUUUUU", "DDDDDDDDDD"}, "unsure", 20, 1);
    }

    void aJobWaitsOnlyWhileItsPaceSetterDoes() {
        QFETCH(QByteArrayList, threads);
        const JobActivity job = jobWith({threads.begin(), threads.end()}, 100_MBps);
        QFETCH(double, onASlowerDrive);
        QFETCH(double, onAFasterDrive);
        QTEST(QString(codeOf(judgeJob(job).limit)), "limit");
        QCOMPARE_WITHIN(predictJob(job, flatDrive(50_MBps)).time.count(), onASlowerDrive, 0.03);
        QCOMPARE_WITHIN(predictJob(job, flatDrive(1000_MBps)).time.count(), onAFasterDrive, 0.03);
    }

    void nothingIsReadWhileTheOnlyReaderSleeps() {
        QCOMPARE_WITHIN(jobWith({"DRAAAAAAAA"}, 100_MBps).total().threads.paused, 8s, 0.03);
        JobSlice slice = streaming(100_MBps, 0.2, 0.15);
        slice.threads = {.working = 950ms, .paused = 800ms};
        QCOMPARE_WITHIN(predictJob(jobOf(slice, 10).job, flatDrive(100_MBps)).time, 18s, 0.02);
    }

    void aSecondRunFromRamSettlesADoubt() {
        Recording first{.drives = {{"sda"}}, .job = jobWith({"UUUUUUUUUU", "DDDDDDDDDD"}, 100_MBps)};
        first.job.traffic = {1_GB, 1_GB, {}};
        QVERIFY(judgeJob(first.job).needsSecondRun());
        QVERIFY(predictJob(first.job, flatDrive(1000_MBps)).high >= 10s);
        Recording second{.job = {{{7s}}, 1, 0, first.job.traffic}};
        QCOMPARE(failureOf([&] { addSecondRun(first, second); }).code, "no-data");
        second.job.traffic->read = {};
        addSecondRun(first, second);
        QVERIFY(!judgeJob(first.job).needsSecondRun());
        QCOMPARE_WITHIN(predictJob(first.job, flatDrive(1000_MBps)).time, 7s, 0.01);
    }

    void aWholeArrayIsReplaced() {
        const DriveLoad half{150_MB, {}, 300, 0, 0, 980ms, 2s};
        JobActivity job = jobOf({1s, 20ms, 20ms, 900ms, 900ms, {half, half}}, 100).job;
        QCOMPARE_WITHIN(predictJob(job, flatDrive(3000_MBps)).time, 12s, 0.03);
        // Two volumes that happen to be equally busy are not one.
        job.volumes = {{{0}}, {{1}}};
        QCOMPARE_WITHIN(predictJob(job, flatDrive(3000_MBps)).time, 98s, 0.03);

        const DriveLoad copy{{}, 150_MB, 0, 300, 0, 1s, 2s};
        JobActivity mirror = jobOf({1s, 20ms, 20ms, 1s, 1s, {copy, copy}}, 100).job;
        mirror.traffic = {{}, {}, 15_GB};
        QVERIFY(judgeJob(mirror).caveats.empty());
        QCOMPARE_WITHIN(predictJob(mirror, flatDrive(1500_MBps)).time, 10s, 0.03);
        // Watched by hand, a job has no traffic of its own to tell that the drives wrote the same data.
        mirror.traffic.reset();
        mirror.volumes = {{.drives = {0, 1}, .copies = 2}};
        QCOMPARE_WITHIN(predictJob(mirror, flatDrive(1500_MBps)).time, 10s, 0.03);
    }

    void aWatchingThatHasJustBegunHasNoVerdict() {
        const JobActivity job{.volumes = {{{1}}}};
        QCOMPARE(judgeJob(job).limit, JobLimit::TooShort);
    }

    void anotherProgramsDriveIsNotTheJobs() {
        const DriveLoad copying{50_MB, 50_MB, 100, 100, 0, 800ms, 1s};
        const DriveLoad others{{}, 60_MB, 0, 100, 0, 1s, 8s};
        JobActivity job = jobOf({1s, 100ms, 100ms, 1s, 800ms, {others, copying}}, 10).job;
        job.traffic = {500_MB, 500_MB, 500_MB};
        job.volumes = {{{0}}, {{1}, 8s}};
        const JobVerdict verdict = judgeJob(job);
        QVERIFY(verdict.volumes == std::vector{job.volumes[1]});
        QCOMPARE_WITHIN(predictJob(job, flatDrive(1000_MBps)).time, 3s, 0.05);
    }

    void commitsCountOnADriveThatTakesNoFlushes() {
        const JobSlice commits{1s, 200ms, 200ms, 800ms, 800ms, {{{}, 4_KiB * 10'000, 0, 10'000, 0, 800ms, 800ms}}};
        JobActivity job = jobOf(commits, 10).job;
        QCOMPARE_WITHIN(predictJob(job, flatDrive(500_MBps)).time, 57s, 0.03);
        job.volumes = {{.drives = {0}, .takesFlushes = true}};
        QCOMPARE_WITHIN(predictJob(job, flatDrive(500_MBps)).time, 7s, 0.03);
    }

    void theTimelineKeepsTheOrderAndAddsUpToThePrediction() {
        Recording recording{.drives = {{"sda"}}, .id = "job"};
        SliceSorter sorter;
        for (int i = 0; i < 1000; ++i)
            sorter.add(i < 500 ? streaming(100_MBps, 1, 0) : streaming({}, 0, 1), recording.job);
        QVERIFY(recording.job.periods.size() <= 32);
        QVERIFY(parseRecording(jsonText(toJson(recording)), "x").job == recording.job);
        const KnownDrive drive = flatDrive(500_MBps);
        const Chart chart = *jobTimeline(recording, predictOn(recording, {&drive, 1}));
        std::map<double, std::map<Scene::Tone, QRectF>> rows;
        for (const Scene::Shape& shape : chart.scene.shapes) {
            if (shape.kind == Scene::Shape::Kind::Box && shape.box.width() > 0)
                rows[shape.box.top()][shape.tone] |= shape.box;
        }
        const auto& [watched, predicted] = std::pair(rows.begin()->second, std::next(rows.begin())->second);
        QCOMPARE_WITHIN(watched.at(Scene::Tone::Blue).left(), 0.5, 0.06);
        QCOMPARE_WITHIN(watched.at(Scene::Tone::Blue).right(), 1.0, 1e-6);
        QCOMPARE_WITHIN(predicted.at(Scene::Tone::Blue).right(), predictJob(recording.job, drive).time / 1000s, 1e-6);
    }

    void commitsWaitForEveryFlush() {
        const JobSlice commits{1s, 20ms, 20ms, {}, {}, {{{}, 4_KiB * 100, 0, 200, 100, 980ms, 980ms, 950ms}}};
        QCOMPARE_WITHIN(predictJob(jobOf(commits, 100).job, flatDrive(500_MBps)).time, 12.4s, 0.08);
    }

    void aSequentialJobNeedsNoSeeksWhereOnlyASpeedIsKnown() {
        const JobActivity job = jobOf(streaming(100_MBps, 1, 0.05), 10).job;
        for (const Rate rate : {30_MBps, 100_MBps, 130_MBps, 250_MBps, 500_MBps})
            QCOMPARE_WITHIN(predictJob(job, KnownDrive(ratedRun("Typed", rate))).time, 1_GB / rate, 0.3);
    }

    void aJobThatNeverWaitedReadsAheadEvenIfTheDriveLookedIdle() {
        for (const double busy : {0.0, 0.01}) {
            JobSlice slice = streaming(50_MBps, busy, 0.98);
            QCOMPARE_WITHIN(predictJob(jobOf(slice, 10).job, flatDrive(65_MBps)).time, 10s, 0.03);
            slice.stalled = 10ms;
            QCOMPARE_WITHIN(predictJob(jobOf(slice, 10).job, flatDrive(65_MBps)).time, 17.6s, 0.03);
        }
    }

    void aLongWritePassesTheCache() {
        const JobSlice writing{1s, 10ms, 10ms, {}, {}, {{{}, 1_GB, 0, 1000, 0, 1s, 8s}}};
        const KnownDrive drive = flatDrive(500_MBps, {.cache = 10_GB, .afterCache = 100_MBps});
        QCOMPARE_WITHIN(predictJob(jobOf(writing, 30).job, drive).time, 220s, 0.01);
    }

    void theCommandsOwnTrafficShowsOthersAndRam() {
        Recording recording = jobOf(streaming(100_MBps, 1, 0.01), 10);
        const auto caveatsWith = [&](const JobTraffic& own) {
            recording.job.traffic = own;
            return judgeJob(recording.job).caveats;
        };
        QVERIFY(caveatsWith({2_GB, 1_GB, {}}).empty());
        QVERIFY(caveatsWith({9_GB, 1_GB, {}, true}).empty());
        QCOMPARE(caveatsWith({9_GB, 1_GB, {}}), std::set{JobCaveat::ReadFromRam});
        QCOMPARE(caveatsWith({1_GB, 1_GB, 1_GB}), std::set{JobCaveat::LeftInRam});
        QCOMPARE(caveatsWith({500_MB, 500_MB, {}}), std::set{JobCaveat::OtherPrograms});
        // A job that slept while others read did not wait for the drive.
        caveatsWith({});
        QCOMPARE(judgeJob(recording.job).waiting, 0s);
        QCOMPARE(judgeJob(recording.job).limit, JobLimit::Other);
    }

    void anyJobStaysSmallAndItsRangeHoldsItsPrediction() {
        Random random(7);
        JobActivity job;
        SliceSorter sorter;
        for (int i = 0; i < 100'000; ++i) {
            JobSlice slice =
                streaming(Rate{std::pow(10, 4 + 6 * random.fraction())}, random.fraction(), random.fraction());
            DriveLoad& load = slice.drives.front();
            load.written = load.read.scaled(2 * random.fraction());
            load.writes = load.written / 4_KiB * random.fraction();
            load.flushes = load.writes * random.fraction() / 100;
            sorter.add(slice, job);
        }
        QVERIFY(job.slices.size() < 2100);
        QCOMPARE_WITHIN(job.total().length, 100'000s, 1e-9);
        Seconds slower = Seconds::max();
        for (Rate rate = 20_MBps; rate < 20'000_MBps; rate = rate * 3) {
            const Estimate prediction = predictJob(job, flatDrive(rate));
            QVERIFY(prediction.low < prediction.time && prediction.time < prediction.high);
            QVERIFY(prediction.time <= std::exchange(slower, prediction.time) * 1.05);
        }
    }

    void aRecordingIsSavedAndBecomesTheUse() {
        const RecordFolder<Recording> library;
        const Recording watched = jobOf(streaming(100_MBps, 1, 0.25), 100);
        library.save(watched);
        const auto saved = std::make_shared<Recording>(library.load().records.at(0));
        QVERIFY(saved->job == watched.job);
        QCOMPARE(saved->label, "<b>make");
        const Recommendation choice = recommend({candidateAt("Slow", 100_MBps), candidateAt("Fast", 200_MBps)},
                                                {.use = Use::OwnJob, .job = saved});
        QCOMPARE(choice.chosen()->latest().label, "Fast");
        library.remove("job");
        QVERIFY(library.load().records.empty());
    }

    void formatOneOpensAndDamageIsNamed() {
        const Recording checksum = readRecordingFile(fixture("recording-1.json"));
        QCOMPARE(judgeJob(checksum.job).limit, JobLimit::Drive);
        QCOMPARE(checksum.label, "sha256sum");
        const auto codeAfter = [&](const QByteArray& from, const QByteArray& to) {
            writeFile(sandbox_.path("changed.json"), contentsOf(fixture("recording-1.json")).replace(from, to));
            return failureOf([&] { readRecordingFile(sandbox_.path("changed.json")); }).code;
        };
        QCOMPARE(codeAfter("\"version\":1", "\"version\":2"), "newer-format");
        QCOMPARE(codeAfter("\"reads\":", "\"reads\":-"), "damaged");
        QCOMPARE(codeAfter("caudal-recording", "caudal-run"), "not-a-run");
    }
};

CAUDAL_TEST(JobPredictionTest)
#include "job_prediction_test.moc"
