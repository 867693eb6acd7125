#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/drive/estimate.h"
#include "core/drive/known_drive.h"
#include "core/features/report/report_writer.h"
#include "core/features/test/test_service.h"
#include "core/features/work/plan_words.h"
#include "core/features/work/work_plan.h"
#include "core/model/datasheet.h"
#include "core/model/run_file.h"
#include "core/presentation/warning_words.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

/// What users store and type: codes from later versions, names, currencies and sizes.
class StoredTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void anUnknownCodeIsKept_data() {
        QTest::addColumn<QString>("pointer");
        for (const char* pointer :
             {"/profile", "/tests/0/purpose", "/tests/0/warnings/0", "/tests/0/ended_by", "/tests/0/statistic",
              "/drives/0/bus", "/drives/0/medium", "/volume/kind", "/volume/stack/0/kind"})
            QTest::newRow(pointer) << pointer;
    }

    void anUnknownCodeIsKept() {
        QFETCH(QString, pointer);
        Json saved = Json::parse(runText(quickRun("Mine", 500_MBps)).toStdString());
        saved[Json::json_pointer(pointer.toStdString())] = "from-the-future";
        const Run run = parseRun(jsonText(saved), "later.json");
        QCOMPARE(runText(run), jsonText(saved));
        QVERIFY(plainText(reportOf({{run}})).contains("500"));
    }

    void anOlderWriteFromTheRandomGeneratorStandsForNoSpeed() {
        Run run = quickRun("dd", 50_MBps);
        run.origin = Origin{"dd", {}, {fromAnyCode<Caveat>("slow-source")}};
        const Run opened = parseRun(runText(run), "stored");
        QVERIFY(opened.origin->caveats.empty());
        QVERIFY(std::ranges::any_of(opened.tests, &TestResult::discredited));
        for (const TestResult& test : opened.tests) QCOMPARE(test.has(Warning::SlowSource), test.workload.writes());
    }

    void aSharedLabelDoesNotMakeOneDrive() {
        std::vector runs{quickRun("Same", 500_MBps), quickRun("Same", 150_MBps)};
        QCOMPARE(recentDrives(runs).size(), 1U);
        runs[1].drives.front().id = "another-owner";
        QCOMPARE(recentDrives(runs).size(), 2U);
        for (Run& run : runs) run.drives.clear();
        QCOMPARE(recentDrives(runs).size(), 2U);
        QCOMPARE(KnownDrive(runs[0], runs).runs().size(), 1U);
    }

    void aFinishedTestIsSavedBeforeTheLibraryIsLoaded() {
        struct WatchedArchive : RunArchive {
            std::vector<Run> runs;
            mutable QStringList calls;

            bool loaded() const override { return false; }
            const std::vector<Run>& all() const override {
                calls << "load";
                return runs;
            }
            void save(const Run& run) override { calls << "save " + run.label; }
        } archive;
        archive.runs = {runOn(DriveModel::flat(5_MBps))};
        archive.runs.front().label = "Renamed";
        TestService service(archive,
                            [](const TestPlace&) { return std::make_unique<FakeDrive>(DriveModel::flat(5_MBps)); });
        service.start({});
        QTRY_VERIFY_WITH_TIMEOUT(!service.running(), 60'000);
        QCOMPARE(archive.calls, (QStringList{"save Example SSD", "load", "save Renamed"}));
    }

    void currenciesCompareByWhatTheyMean_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<bool>("same");
        for (const auto& [first, second, same] : {std::tuple{"€149", "139 EUR", true},
                                                  {"149 euros", "139€", true},
                                                  {"R$ 900", "800 brl", true},
                                                  {"$5", "5 USD", true},
                                                  {"US$5", "5 USD", true},
                                                  {"£5", "5 GBP", true},
                                                  {"¥5", "5 JPY", true},
                                                  {"5", "5 JPY", true},
                                                  {"R$ 5", "$5", false},
                                                  {"€5", "$5", false},
                                                  {"5 MXN", "5 USD", false},
                                                  {"1EUR", "100JPY", false}})
            QTest::addRow("%s and %s", first, second) << first << second << same;
    }

    void currenciesCompareByWhatTheyMean() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(bool, same);
        QCOMPARE(parsePrice(first).comparesWith(parsePrice(second)), same);
    }

    void energyInAnotherCurrencyIsLeftOutOfTheCost() {
        Assumptions assumptions;
        assumptions.currency = "JPY";
        assumptions.gpuHourPrice = 300;
        const WorkPlan plan = planOf(std::vector{KnownDrive(ratedRun("SATA", 560_MBps))}, assumptions, {});
        const TrainingEstimate& training = *plan.drives.front().training;
        QCOMPARE_WITHIN(training.cost, 300 * (training.epoch / 1h), 1e-9);
        QCOMPARE(
            std::ranges::count(planFindings(plan), QString("The costs do not include electricity"), &Finding::title),
            1);
        QCOMPARE(readAssumptions(JsonValue::parse(QString(jsonText(toJson(assumptions))))), assumptions);
    }

    void aMarkReachesThePlanner() {
        Run run = quickRun("Busy", 500_MBps);
        for (TestResult& test : run.tests) test.warnings = {Warning::Busy};
        const WorkPlan plan = planOf(drivesIn({&run, 1}), {}, {});
        QVERIFY(planFindings(plan).front().text.contains(warningTag(Warning::Busy)));
        for (const Answer& answer : planAnswers(plan)) QVERIFY(answer.basis.contains(warningTag(Warning::Busy)));
    }

    void aModelsNameIsNeverBytes() {
        const auto size = [](const char* text) { return parseSizeOrModel(text, &LanguageModel::weights); };
        for (const char* name : {"70B", "70 b", "llama3-70b"}) QCOMPARE_WITHIN(size(name), 141_GB, 0.01);
        QCOMPARE(size("70 GB"), 70_GB);
        QVERIFY(failureOf([&] { size("13B"); }).message.contains("8B, 70B"));
    }

    void anyBytesSurviveAsAPath() {
        Random random(5);
        for (int round = 0; round < 2000; ++round) {
            QByteArray bytes = "ñ/";
            for (auto length = random.below(8); length > 0; --length) bytes += static_cast<char>(1 + random.below(255));
            QCOMPARE(nativePath(pathFromNative(bytes)).string(), bytes.toStdString());
        }
        QCOMPARE(pathFromNative("año 😀"), "año 😀");
    }
};

CAUDAL_TEST(StoredTest)
#include "stored_test.moc"
