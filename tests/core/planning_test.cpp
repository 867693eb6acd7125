#include "core/features/explore/reference_charts.h"
#include "core/features/work/plan_words.h"
#include "core/model/run_file.h"
#include "core/presentation/chart_type.h"
#include "core/presentation/test_words.h"
#include "core/profiles/load_profile.h"
#include "core/profiles/train_profile.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

class PlanningTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static Run train(Rate drive, TrainingJob job, int count) {
        TestRequest request = requestFor("train");
        job.count = count;
        request.options = TrainOptions{job, 10s};
        return runOn(DriveModel::flat(drive), request);
    }

    static Run checkpoint(Bytes cache, Bytes limit) {
        DriveModel model = DriveModel::flat(1000_MBps);
        model.write = [cache](Bytes at) { return at < cache ? 1000_MBps : 200_MBps; };
        TestRequest request = requestFor("checkpoint");
        request.options = CheckpointOptions{10_GB};
        request.maxWrite = limit;
        return runOn(model, request);
    }

    /// A drive on which each file costs a millisecond, and its bytes.
    static Run shapes() {
        Run run = quickRun("Shapes", 500_MBps);
        run.tests.clear();
        for (const DatasetShape& shape : datasetShapes) {
            TestResult& test = run.tests.emplace_back();
            test.purpose = shape.purpose;
            test.bytes = shape.fileSize;
            test.rate = shape.fileSize / (1ms + shape.fileSize / 500_MBps);
            test.files.emplace().read = 1;
        }
        return run;
    }

private slots:
    void utilisationIsSupplyOverDemand() {
        const TrainingJob resnet = knownJob("ResNet50", "H100").job;
        QVERIFY(train(400_MBps, resnet, 1).tests[0].training->utilisation > 0.999);
        const Run four = train(400_MBps, resnet, 4);
        const Training& training = *four.tests[0].training;
        QCOMPARE_WITHIN(training.utilisation, 400 / (4 * 204.75), 0.01);
        QCOMPARE(training.job.acceleratorsFed(*training.supply), 2);
        QVERIFY(four.tests[0].warnings.empty());
        QVERIFY(makeChart({trainProfile.charts.front(), {four}})->title.contains("51%"));
        for (const TrainingJob& job : {knownJob("cosmoflow", "h100").job, knownJob("retinanet", "b200").job,
                                       knownJob("unet3d", "b200").job, ownJob(50_KiB, 4000)}) {
            QCOMPARE_WITHIN(train(100_MBps, job, 2).tests[0].training->utilisation, 50_MBps / job.demandOfOne(), 0.05);
        }
        QVERIFY(failureOf([] { knownJob("resnet50", "b200"); }).message.contains("resnet50 on b200"));
    }

    void aCheckpointGoesThroughItsCliffOrSaysAtLeast() {
        const auto time = [](const Run& run) { return *checkpointTimeOf(run.tests[0]); };
        const CheckpointTime whole = time(checkpoint(2_GB, 20_GB));
        const CheckpointTime beyond = time(checkpoint(2_GB, 4_GB));
        const CheckpointTime before = time(checkpoint(5_GB, 4_GB));
        QVERIFY(!whole.extrapolated);
        QVERIFY(beyond.extrapolated);
        QVERIFY(!beyond.atLeast);
        QVERIFY(before.atLeast);
        QCOMPARE_WITHIN(whole.time, 42s, 0.01);
        QCOMPARE_WITHIN(beyond.time, 42s, 0.01);
        QCOMPARE_WITHIN(before.time, 10s, 0.01);
    }

    void aCheckpointCutShortStoresTheEstimateThatItShows() {
        Run run = checkpoint(5_GB, 4_GB);
        run.drives = {{.model = "Samsung SSD 870 QVO 1TB", .size = 1_TB}};
        run.tests[0].checkpoint = 200_GB;
        checkpointProfile.addPrediction(run, {});
        const Estimate expected = *estimate({.written = 200_GB}, KnownDrive(run));
        QVERIFY(expected.time > checkpointTimeOf(run.tests[0])->time * 2);
        const Json stored = Json::parse(runText(run).toStdString())["tests"][0]["checkpoint"];
        QCOMPARE(stored["seconds"].get<double>(), expected.time.count());
        QVERIFY(stored["at_least"] == false && stored["high_seconds"] > stored["low_seconds"]);
        QVERIFY(parseRun(runText(run), "stored").tests[0].checkpointEstimate == run.tests[0].checkpointEstimate);

        Run whole = checkpoint(2_GB, 20_GB);
        checkpointProfile.addPrediction(whole, {});
        QVERIFY(!whole.tests[0].checkpointEstimate);
    }

    void aLoadOfSmallFilesIsPredictedAsARange() {
        const Run quick = runOn(DriveModel::flat(500_MBps));
        Run load = quick;
        load.id = "load";
        load.tests = {{.purpose = Purpose::Load, .bytes = 1_GB, .time = 10s, .rate = 100_MBps, .files = LoadedFiles()}};
        for (int i = 0; i < 1000; ++i) load.tests[0].files->count(10_KiB);
        loadProfile.addPrediction(load, {&quick, 1});
        const Estimate expected = *estimate({.read = 10_KiB * 1000, .fileSize = 10_KiB}, KnownDrive(quick));
        const Run stored = parseRun(runText(load), "stored");
        QCOMPARE_WITHIN(*stored.tests[0].files->predictedHigh, expected.high, 1e-6);
        QCOMPARE(loadProfile.answers(stored, 1_GB)->at(1).value, timeRangeText(expected));
    }

    void theKnownPlansComeOut() {
        Assumptions assumptions;
        assumptions.dataset = 1_TB;
        assumptions.checkpoint = (1_GB).scaled(112.4);
        assumptions.capacity = 2_TB;
        assumptions.endurance = 1200_TB;
        const DriveForecast forecast = forecastFor(KnownDrive(ratedRun("SATA", 560_MBps)), assumptions);
        QVERIFY(forecast.training->upperBound);
        QCOMPARE_WITHIN(forecast.training->utilisation, 0.176, 0.003);
        QCOMPARE_WITHIN(forecast.training->epoch, 1_TB / 560_MBps, 1e-9);
        QCOMPARE_WITHIN(forecast.training->gpuHoursLost, 75'000 * 0.8237, 0.001);
        QCOMPARE_WITHIN(forecast.endurance->dwpdNeeded, 2.70, 0.002);
        QCOMPARE(lifeText(*forecast.endurance->life), "222 days");
        QCOMPARE(readAssumptions(JsonValue::parse(QString::fromUtf8(jsonText(toJson(assumptions))))), assumptions);
    }

    void aMeasuredShapeReplacesTheUpperBound() {
        const KnownDrive runs(shapes());
        for (const Bytes size : {20_KiB, 700_KiB, 40_MB})
            QCOMPARE_WITHIN(estimate({.read = size, .fileSize = size}, runs)->time, 1ms + size / 500_MBps, 0.01);
        Assumptions assumptions;
        assumptions.job = ownJob(500_B * 1000, 1000);
        const TrainingEstimate training = *forecastFor(runs, assumptions).training;
        QVERIFY(!training.upperBound);
        QCOMPARE_WITHIN(training.utilisation, 0.5, 0.01);
        QCOMPARE(makeChart({&charts::loadTime, runs.runs()})->table.columns[4].title, "110 kB images");
    }

    void aDearerDrivePaysOnlyIfItIsNeeded() {
        Assumptions assumptions;
        assumptions.kilowattHourPrice = 0;
        assumptions.dataset = 3600_GB;
        const auto at = [&](Rate supply) { return estimateTraining(supply, assumptions, {}); };
        // Two hours against one, at 2.5 an hour.
        QCOMPARE(epochsToPayBack(at(500_MBps), at(1000_MBps), 99), 40.0);
        QVERIFY(!epochsToPayBack(at(7000_MBps), at(14'000_MBps), 99));
    }

    void anUnknownRatingNeverQualifies() {
        const Assumptions assumptions;
        const auto fit = [&](const char* id) {
            return fitOf(*catalogueDrive(QString("catalogue:") + id), needOf(Tier::Hot, assumptions), assumptions);
        };
        QCOMPARE(fit("micron-9550-max"), TierFit::Yes);
        QCOMPARE(fit("solidigm-d5-p5336"), TierFit::Unknown);
        QCOMPARE(fit("samsung-980-pro"), TierFit::No);
        QVERIFY(hazardsOf(KnownDrive(catalogueDrive("catalogue:crucial-p1")->run)) ==
                std::vector({Hazard::Qlc, Hazard::UnknownPowerLossProtection}));
    }

    void aHardDiskSeeksToEachSmallFile() {
        Assumptions assumptions;
        assumptions.job = knownJob("retinanet", "b200").job;
        const CatalogueDrive& disk = *catalogueDrive("catalogue:seagate-ironwolf-8tb");
        const TrainingEstimate training = *forecastFor(KnownDrive(disk.run), assumptions).training;
        // At 7,200 rpm, a disk reaches fewer than 200 files a second, and more than 40.
        const double files = training.supply.bytesPerSecond / assumptions.job.fileSize().real();
        QVERIFY2(files > 40 && files < 200, qPrintable(QString::number(files)));
        QVERIFY(!training.upperBound && training.highUtilisation < assumptions.job.threshold);
        QVERIFY(training.lowUtilisation < training.utilisation && training.utilisation < training.highUtilisation);
    }

    void aShortenedCheckpointTakesAsLongAsInThePlanner() {
        Run run = checkpoint(5_GB, 4_GB);
        run.tests[0].checkpoint = 500_GB;
        const Estimate planned = *estimate({.written = 500_GB}, KnownDrive(run));
        QVERIFY(planned.time > 500_GB / 1000_MBps * 1.1);
        QCOMPARE(checkpointProfile.answers(run, {})->front().value, estimateText(planned));
    }

    void onlyDrivesOnSaleQualify() {
        const std::vector drives = drivesThat(TierFit::Yes, needOf(Tier::Warm, {}), {});
        QVERIFY(!drives.empty() && std::ranges::all_of(drives, &CatalogueDrive::onSale));
    }
};

CAUDAL_TEST(PlanningTest)
#include "planning_test.moc"
