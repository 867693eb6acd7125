#include "core/features/compare/drive_table.h"
#include "core/features/compare/recommendation_words.h"
#include "core/features/compare/task_chart.h"
#include "core/import/import.h"
#include "core/library/catalogue.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

namespace {

struct Offer {
    QString name;
    Rate read;
    Bytes capacity = 2_TB;
    std::optional<Price> price;
    std::optional<Rate> afterCache;
};

struct Purchase {
    std::optional<Run> present;
    std::vector<Offer> offers;
    Needs needs{Use::Datasets};
};

Price euros(double amount) { return {amount, "EUR"}; }

Run ownDrive(Rate rate, Bus bus, const std::optional<Link>& link = {}) {
    DriveModel model = DriveModel::flat(rate);
    model.latency = 80us;
    Run run = runOn(model);
    run.label = "Mine";
    run.drives.front().bus = bus;
    run.drives.front().link = link;
    run.drives.front().size = 1_TB;
    return run;
}

Recommendation decide(const Purchase& purchase) {
    std::vector<Run> runs;
    Prices prices;
    for (const Offer& offer : purchase.offers) {
        Datasheet sheet{offer.name, offer.capacity, offer.read, offer.read};
        sheet.link = Link{"PCIe 5.0 ×4", 15754_MBps};
        sheet.ratings.afterCache = offer.afterCache;
        runs.push_back(ratedRun(offer.name, sheet));
        if (offer.price) prices[offer.name] = *offer.price;
    }
    if (purchase.present) runs.push_back(*purchase.present);
    return recommend(candidatesOf(runs, runs, prices, purchase.present ? purchase.present->id : QString()),
                     purchase.needs);
}

}  // namespace

Q_DECLARE_METATYPE(Purchase)

class RecommendationTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void theRule_data() {
        QTest::addColumn<Purchase>("purchase");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("said");

        const Run sata = ownDrive(500_MBps, Bus::Sata);
        const Run inOldSlot = ownDrive(
            3400_MBps, Bus::Nvme, Link{"PCIe 3.0 ×4", 3938_MBps, LinkLimit{LinkCause::Slot, "PCIe 4.0 ×4", 7877_MBps}});
        const Offer fast{"Fast", 14000_MBps, 2_TB, euros(260)};
        const Offer middle{"Middle", 7000_MBps, 2_TB, euros(140)};
        const Offer slow{"Slow", 2000_MBps, 4_TB, euros(110)};
        const auto row = [](const char* name, const Purchase& purchase, const char* reason, const char* title,
                            const char* said) { QTest::newRow(name) << purchase << reason << title << said; };

        const Offer small{"Small", 2000_MBps, 2_TB, euros(110)};
        row("no limits", {sata, {small, middle, fast}}, "best-value", "Buy Middle, at 140 EUR",
            "where your drive takes 3 min 20 s. For 120 EUR more, Fast would save another 7.1 s");
        row("within budget", {sata, {small, middle, fast}, {Use::Datasets, {}, euros(200)}}, "fastest",
            "Buy Middle, at 140 EUR", "Small costs 30 EUR less, but would take 36 s longer");
        row("too small", {sata, {slow, middle, fast}, {Use::Datasets, 3_TB}}, "fastest", "Buy Slow, at 110 EUR",
            "None of the other drives meets your needs");
        row("nothing fits", {{}, {middle, fast}, {Use::Datasets, 3_TB}}, "nothing-fits",
            "No drive here meets your needs", "ruled out");
        row("no prices, one leader", {sata, {{"A", 7000_MBps}, {"B", 2000_MBps}}}, "fastest", "A is the fastest",
            "Type the prices");
        row("no prices, two alike", {sata, {{"A", 7400_MBps}, {"B", 7300_MBps}}}, "fastest",
            "A and B are about equally fast", "Type the prices");
        row("the faster drive has no price", {sata, {{"A", 7000_MBps}, slow}}, "needs-price",
            "Add prices to get a recommendation", "the prices of these: A");
        row("mixed currencies", {sata, {middle, {"B", 7100_MBps, 2_TB, Price{120, "USD"}}}}, "mixed-currencies",
            "The prices are in different currencies", "does not convert");
        row("a slot caps the gain", {inOldSlot, {middle, fast}}, "hardly-noticed", "Keep your drive",
            "Your PCIe 3.0 ×4 connection limits any drive to about 3,540 MB/s");
        row("a single drive", {{}, {middle}}, "needs-drives", "Add a drive to compare", "with their prices");
        row("already best", {ownDrive(7000_MBps, Bus::Nvme), {slow}}, "already-best", "Keep your drive",
            "would be faster");
        row("everyday use between two NVMe drives", {ownDrive(3400_MBps, Bus::Nvme), {fast}, {Use::Everyday}},
            "hardly-noticed", "Keep your drive", "hardly notice");
        row("a tie in speed", {sata, {{"Rival", 7300_MBps, 2_TB, euros(170)}, middle}}, "cheapest-of-fastest",
            "Buy Middle, at 140 EUR", "Rival costs 30 EUR more, and you would hardly notice");
        row("a tie in speed and price", {sata, {middle, {"Twin", 7000_MBps, 2_TB, euros(140)}}}, "cheapest-of-fastest",
            "Buy Middle, at 140 EUR", "The runner-up is Twin");
        row("the price per TB decides a backup",
            {{},
             {{"Peak", 7000_MBps, 2_TB, euros(100), 300_MBps}, {"Steady", 3500_MBps, 2_TB, euros(150), 2000_MBps}},
             {Use::Backups}},
            "cheapest-per-tb", "Buy Peak, at 100 EUR", "It costs 50 EUR per TB");
    }

    void theRule() {
        QFETCH(const Purchase, purchase);
        QFETCH(const QString, said);
        const Recommendation result = decide(purchase);
        const Finding finding = recommendationFinding(result);
        QTEST(QString(codeOf(result.reason)), "reason");
        QTEST(spaced(finding.title), "title");
        QVERIFY2(spaced(finding.text).contains(said), qPrintable(finding.text));
    }

    void aDriveWithNoSpeedAfterTheCacheGoesByItsKind() {
        const Recommendation result = decide({.offers = {{"Known", 7000_MBps, 2_TB, euros(150), 1500_MBps},
                                                         {"Unknown", 7000_MBps, 2_TB, euros(100)},
                                                         {"Slow", 500_MBps, 2_TB, euros(60)}},
                                              .needs = {Use::Backups}});
        QVERIFY(result.drives[0].time->source == Basis::Rated && result.drives[1].time->source == Basis::Typical);
        QVERIFY(result.drives[1].time->time > 500_GB / 3000_MBps && result.chosen() != nullptr);
    }

    void aHardDiskWritesAtItsMeanTransferRate() {
        const std::vector runs{catalogueDrive("catalogue:seagate-exos-x24")->run};
        const Recommendation result = recommend(candidatesOf(runs, {}, {}, {}), {Use::Backups});
        QCOMPARE_WITHIN(result.drives.front().time->time, 500_GB / (285_MBps * 0.79), 0.03);
    }

    void theRunsOfOneDriveShareARow() {
        DriveModel model = DriveModel::flat(300_MBps);
        model.write = [](Bytes written) { return written < 1_GB ? 300_MBps : 60_MBps; };
        TestRequest request = requestFor("sustained");
        request.maxWrite = 3_GB;
        const Run quick = quickRun("Mine", 300_MBps);
        model.info.drives = quick.drives;
        const std::vector runs{runOn(model, request), quick, ratedRun("Other", 500_MBps)};
        const DriveTable drives = driveTable(recommend(candidatesOf(runs, runs, {}, {}), {}));
        QCOMPARE(drives.table.rows.size(), 2U);
        QCOMPARE_WITHIN(*drives.cell(0, DriveColumn::Read).value, 300.0, 0.01);
        QCOMPARE_WITHIN(*drives.cell(0, DriveColumn::AfterCache).value, 60.0, 0.02);
        QVERIFY(drives.column(DriveColumn::Price).shown == Column::Shown::OnlyInCsv);
    }

    void aCrowdedChartKeepsTheFastestAndThePresentDrive() {
        Purchase purchase{ownDrive(100_MBps, Bus::Sata)};
        for (int i = 1; i <= 40; ++i) purchase.offers.push_back({QString::number(i), 200_MBps * i});
        const Chart chart = *taskChart(decide(purchase));
        QCOMPARE(chart.bars.size(), 21U);
        QCOMPARE(chart.bars.front().label, "Mine");
        QCOMPARE(chart.bars.back().label, "40");
        QCOMPARE(chart.table.rows.size(), 41U);
    }

    void aWornDriveIsNotKeptInSilence() {
        Run mine = ownDrive(7000_MBps, Bus::Nvme);
        mine.drives.front().health = importFile(fixture("verdicts/worn.json")).runs.front().drives.front().health;
        const Finding answer = recommendationFinding(decide({mine, {{"New", 7000_MBps, 2_TB, euros(150)}}}));
        QCOMPARE(answer.weight, Finding::Weight::Caution);
        QVERIFY2(answer.text.contains("96%"), qPrintable(answer.text));
    }
};

CAUDAL_TEST(RecommendationTest)
#include "recommendation_test.moc"
