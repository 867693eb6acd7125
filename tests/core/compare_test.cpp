#include "core/base/language.h"
#include "core/drive/estimate.h"
#include "core/drive/known_drive.h"
#include "core/features/catalogue/catalogue_tables.h"
#include "core/features/compare/compare_words.h"
#include "core/features/drives/drive_charts.h"
#include "core/import/import.h"
#include "core/library/reference.h"
#include "core/model/run_file.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

class CompareTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static Run report(const QString& name) { return importFile(fixture("reports/" + name)).runs.front(); }

    static std::vector<Finding> notesOf(std::span<const Run> runs, std::span<const Run> related = {}) {
        return comparisonNotes(recommend(candidatesOf(runs, related, {}, {}), {}));
    }

private slots:
    void theVerdictSaysByHowMuch() {
        const auto verdict = [](Rate second) {
            return verdictOf(rank(std::vector{quickRun("A", 500_MBps), quickRun("B", second)}, Metric::LargeRead))
                .title;
        };
        QCOMPARE(verdict(1500_MBps), "Sequential read: B is 3 times as fast as A");
        QCOMPARE(verdict(550_MBps), "Sequential read: B is 10% faster than A");
        QCOMPARE(verdict(504_MBps), "Sequential read: no measurable difference between B and A");
    }

    void ratedFiguresAreNotTreatedAsMeasurements() {
        const auto title = [](const Run& first, const Run& second, Metric metric) {
            return verdictOf(rank(std::vector{first, second}, metric)).title;
        };
        QCOMPARE(title(ratedRun("A", 7450_MBps), ratedRun("B", 7300_MBps), Metric::LargeRead),
                 "Sequential read: A and B are rated about the same");
        QVERIFY(title(catalogueDrive("catalogue:samsung-990-pro")->run, quickRun("Mine", 500_MBps), Metric::SmallReads)
                    .endsWith("they do not compare with measured ones"));
    }

    void aCliffInAnotherRunOfTheDriveIsPartOfTheVerdict() {
        DriveModel model = DriveModel::flat(300_MBps);
        model.write = [](Bytes written) { return written < 1_GB ? 300_MBps : 60_MBps; };
        TestRequest request = requestFor("sustained");
        request.maxWrite = 3_GB;
        request.label = "Mine";
        const std::vector runs{quickRun("Mine", 300_MBps), report("crystal-9.txt")};
        model.info.drives = runs.front().drives;
        const std::vector related{runOn(model, request)};
        const QString title = "Mine slows down in a long write";
        QCOMPARE(std::ranges::count(notesOf(runs), title, &Finding::title), 0);
        QCOMPARE(std::ranges::count(notesOf(runs, related), title, &Finding::title), 1);
    }

    void aDatasetRunAddsItsShapesAndLeavesTheSpeed() {
        const Run quick = quickRun("Mine", 300_MBps);
        Run shapes = readRunFile(fixture("format-1/dataset.caudal.json"));
        shapes.label = quick.label;
        shapes.drives = quick.drives;
        shapes.date = quick.date.addDays(1);
        const KnownDrive drive(shapes, {&quick, 1});
        QCOMPARE_WITHIN(drive.figure(Metric::LargeRead)->rate(), 300_MBps, 0.01);
        QCOMPARE(drive.figure(Purpose::Images)->rate(), shapes.tests.front().rate);
        QVERIFY(!historyChart(KnownDrive(shapes, {&quick, 1})));
    }

    void aTrainingRunStandsForADriveOnlyWhenNothingElseDoes() {
        TestRequest request = requestFor("train");
        request.label = "Mine";

        const Run quick = quickRun("Mine", 300_MBps);
        DriveModel model = DriveModel::flat(300_MBps);
        model.info.drives = quick.drives;
        const std::vector runs{runOn(model, request), quick};
        QCOMPARE(KnownDrive(runs[0], runs).figure(Metric::LargeRead)->run->id, runs[1].id);
        QCOMPARE(KnownDrive(runs[0]).figure(Metric::LargeRead)->run->id, runs[0].id);
    }

    void aWideSpreadHidesALead() {
        std::vector runs{quickRun("A", 500_MBps), quickRun("B", 550_MBps)};
        for (TestResult& test : runs[0].tests) test.spread = 0.12;
        QVERIFY(!rank(runs, Metric::LargeRead).leadIsMeasurable());
    }

    void sharedSettingsAreChosenAndOthersNamed() {
        std::vector runs{report("crystal-9.txt"),
                         runOn(DriveModel::flat(500_MBps), customRequest({Pattern::SeqRead, 1_MiB, 1}, 1s))};
        const Ranking shared = rank(runs, Metric::LargeRead);
        QCOMPARE(shared.entries[0].test->rate, 4100_MBps);
        QVERIFY(differences(shared.entries) == std::vector{Difference::Statistic});
        runs = {report("crystal-9.txt"), report("crystal-6.txt"), catalogue().front().run};
        QVERIFY(differences(rank(runs, Metric::LargeRead).entries) ==
                std::vector({Difference::Settings, Difference::Rated}));
    }

    void aFigureFromRamWinsNothing() {
        DriveModel cached = DriveModel::flat(9000_MBps);
        cached.shareCounted = 0;
        const std::vector runs{runOn(cached), quickRun("Honest", 500_MBps)};
        QCOMPARE(rank(runs, Metric::LargeRead).entries.size(), 1U);
        QVERIFY(notesOf(runs).back().text.contains("from a cache"));
    }

    void pricesAreReadAsPeopleWriteThem() {
        for (const char* text : {"R$ 1.299,90", "1,299.90 R$", "R$1299,9"})
            QCOMPARE(parsePrice(text), Price({1299.9, "R$"}));
        QCOMPARE(formatPrice({189, "$"}), "$189");
        const QString reais = inLanguage(Language::Portuguese, [] { return formatPrice({1299.9, "R$"}); });
        QCOMPARE(spaced(reais), "R$ 1.299,90");
        QCOMPARE(parsePrice(reais), Price({1299.9, "R$"}));
        QVERIFY(failureOf([] { parsePrice("1.299"); }).message.contains("ambiguous"));
        QCOMPARE(parsePrice("1.299 €", QLocale("pt_BR")).amount, 1299.0);
        const std::vector runs{catalogueDrive("catalogue:samsung-990-pro")->run,
                               catalogueDrive("catalogue:samsung-870-evo")->run};
        const Prices prices{{runs[0].id, {180, "EUR"}}, {runs[1].id, {100, "eur"}}};
        QCOMPARE(candidatesOf(runs, {}, prices, {}).front().pricePerTerabyte()->amount, 90.0);
    }

    void thePeakIsSetAgainstBurstAndSustained() {
        DriveModel model = DriveModel::flat(3725_MBps);
        model.info.drives[0].model = "Samsung SSD 990 PRO 2TB";
        model.write = [](Bytes at) { return at < 4_GB ? 3450_MBps : 690_MBps; };
        TestRequest sustained = requestFor("sustained");
        sustained.maxWrite = 8_GB;
        const std::vector library{runOn(model), runOn(model, sustained), quickRun("Other", 100_MBps)};
        const Chart chart = *peakChart(KnownDrive(library[0], library));
        QCOMPARE(chart.title, "A long write delivers 10% of the datasheet's peak");
        QCOMPARE(chart.bars.size(), 5U);
        QVERIFY(chart.bars[1].valueText.endsWith("50%"));
        QVERIFY(!historyChart(KnownDrive(library[0], library)));
        QCOMPARE(historyChart(KnownDrive(runOn(model), library))->lines.front().points.size(), 2U);
    }

    void runsAreOfTheSameDriveExactlyWhenTheirKeysAreEqual() {
        std::vector<Run> runs;
        for (const Basis basis : {Basis::Measured, Basis::Imported, Basis::Rated}) {
            for (const char* id : {"a", "b"}) {
                for (const QStringList& drives : QList<QStringList>{{}, {""}, {"a"}, {"b"}, {"a", "b"}, {"a", ""}}) {
                    Run& run = runs.emplace_back();
                    run.basis = basis;
                    run.id = id;
                    for (const QString& drive : drives) run.drives.emplace_back().id = drive;
                }
            }
        }
        for (const Run& first : runs) {
            for (const Run& second : runs) QCOMPARE(sameDrive(first, second), driveKey(first) == driveKey(second));
        }
    }
};

CAUDAL_TEST(CompareTest)
#include "compare_test.moc"
