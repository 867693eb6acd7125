#include <QRandomGenerator>

#include "core/features/compare/compare.h"
#include "core/features/compare/value.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

namespace {

struct Shortlist {
    std::vector<Run> runs;
    Prices prices;
    Needs needs;

    void add(const QString& id, double euros) {
        runs.push_back(catalogueDrive(id.startsWith(cataloguePrefix) ? id : cataloguePrefix + id)->run);
        prices[runs.back().id] = {euros, "EUR"};
    }

    Recommendation decide() const { return recommend(candidatesOf(runs, {}, prices, {}), needs); }
    QString pick() const {
        const Recommendation result = decide();
        return result.chosen() != nullptr ? result.chosen()->latest().id : QString();
    }
};

Shortlist randomShortlist(QRandomGenerator& random) {
    Shortlist list{.needs = {allUses.at(random.bounded(static_cast<int>(allUses.size())))}};
    if (random.bounded(3) == 0) list.needs.leastCapacity = 500_GB * random.bounded(1, 5);
    if (random.bounded(3) == 0) list.needs.budget = Price{1.0 * random.bounded(100, 400), "EUR"};
    for (int i = random.bounded(2, 8); i > 0; --i) {
        const QString id = catalogue().at(random.bounded(static_cast<int>(catalogue().size()))).run.id;
        if (!list.prices.contains(id)) list.add(id, 10 * random.bounded(3, 40));
    }
    return list;
}

/// As a buyer would judge it from the datasheets. A figure that either lacks leaves it open.
bool isAtLeastAsSturdy(const Candidate& one, const Candidate& other) {
    const Ratings first = one.ratings();
    const Ratings second = other.ratings();
    const auto isDense = [](const Ratings& ratings) { return ratings.cells.contains("QLC") || ratings.cells == "SMR"; };
    const auto atLeast = [](const auto& more, const auto& less) {
        return more.has_value() == less.has_value() && more >= less;
    };
    return (first.cells == second.cells || !isDense(first)) && atLeast(first.warrantyYears, second.warrantyYears) &&
           atLeast(enduranceOf(first, one.capacity()), enduranceOf(second, other.capacity()));
}

KnownDrive testedDrive(Rate rate, Bus bus, const std::optional<Link>& link = {}) {
    Run run = quickRun("Mine", rate);
    run.drives.front().bus = bus;
    run.drives.front().link = link;
    run.drives.front().size = 2_TB;
    return KnownDrive(run);
}

}  // namespace

class BuyingTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

private slots:
    /// The cases are model-labelled, and their prices are invented.
    void theBetterPurchaseWins_data() {
        QTest::addColumn<QStringList>("cells");
        for (const QString& line :
             QString(contentsOf(fixture("buying-cases.csv"))).split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section(',', 0, 4))) << line.split(',');
    }

    void theBetterPurchaseWins() {
        QFETCH(const QStringList, cells);
        Shortlist list{.needs = {fromCode<Use>(cells[0])}};
        list.add(cells[3], cells[4].toDouble());
        list.add(cells[1], cells[2].toDouble());
        QCOMPARE(list.pick(), cataloguePrefix + cells[1]);
    }

    void thePickIsNeverBeatenInEveryWay() {
        QRandomGenerator random(27);
        for (int round = 0; round < 600; ++round) {
            const Recommendation result = randomShortlist(random).decide();
            const Candidate* pick = result.chosen();
            for (const Candidate& drive : result.drives) {
                if (drive.isRuledOut() || result.drives.size() < 2) continue;
                QVERIFY(pick != nullptr && !pick->isRuledOut());
                const bool beaten = drive.price->amount <= pick->price->amount &&
                                    drive.time->time <= pick->time->time && drive.capacity() >= pick->capacity() &&
                                    isAtLeastAsSturdy(drive, *pick) &&
                                    (drive.price->amount < pick->price->amount || drive.time->time < pick->time->time);
                QVERIFY2(!beaten, qPrintable(pick->latest().label + " lost to " + drive.latest().label));
            }
        }
    }

    void aLowerPriceNeverUnseatsThePickAndTheOrderNeverMatters() {
        QRandomGenerator random(28);
        for (int round = 0; round < 300; ++round) {
            Shortlist list = randomShortlist(random);
            const QString pick = list.pick();
            std::shuffle(list.runs.begin(), list.runs.end(), random);
            QCOMPARE(list.pick(), pick);
            if (pick.isEmpty()) continue;
            list.prices[pick].amount *= random.bounded(1.0);
            QCOMPARE(list.pick(), pick);
        }
    }

    void theAnswerHasTwoSentencesAndOneCurrency() {
        Shortlist list{.needs = {Use::Datasets}};
        list.add("lexar-nm790-2tb", 140);
        list.add("samsung-9100-pro-2tb", 290);
        list.prices.begin()->second.currency.clear();
        const Finding answer = recommendationFinding(list.decide());
        QCOMPARE(spaced(answer.title), "Buy Lexar NM790 2 TB, at 140 EUR");
        QCOMPARE(spaced(answer.text),
                 "It loads 100 GB in about 13.5 s. For 150 EUR more, Samsung 9100 PRO 2 TB would save another 6.8 s.");
        for (auto& [id, price] : list.prices) price.currency.clear();
        QVERIFY(recommendationFinding(list.decide()).title.contains(localCurrency()));
    }

    void overlappingRangesMakeItClose() {
        Shortlist list{.needs = {Use::Video}};
        list.add("wd-sn850x-2tb", 150);
        list.add("samsung-990-pro", 152);
        QVERIFY(list.decide().close && recommendationFinding(list.decide()).text.contains("would settle it"));
        list.prices["catalogue:samsung-990-pro"].amount = 220;
        QVERIFY(!list.decide().close);
    }

    void withoutPricesNothingIsToBeBought() {
        Shortlist list{.needs = {Use::Everyday}};
        for (const char* id : {"samsung-870-evo-2tb", "wd-sn770-2tb", "wd-sn8100"}) list.add(id, 0);
        list.prices.clear();
        const Recommendation result = list.decide();
        const Finding answer = recommendationFinding(result);
        QCOMPARE(result.reason, ChoiceReason::Fastest);
        QCOMPARE(spaced(answer.title), "WD_BLACK SN8100 2 TB is the fastest");
        QVERIFY2(spaced(answer.text).endsWith("let the price decide: WD_BLACK SN770 2 TB."), qPrintable(answer.text));
        QVERIFY(!taskChart(result)->bars.empty());
    }

    void aRowFlagsQlcSmrAndAConnector() {
        Shortlist list{.needs = {Use::Backups}};
        for (const char* id :
             {"crucial-p3-plus-2tb", "seagate-barracuda-8tb", "crucial-t705", "samsung-860-evo-msata-1tb"})
            list.add(id, 100);
        QStringList flags;
        for (const Candidate& drive : list.decide().drives) flags << flagsOf(drive, Use::Backups).at(0).title;
        QCOMPARE(flags.join("; "), "Slow in long writes; SMR; Needs PCIe 5.0; Needs mSATA");
    }

    void theChartSetsTimeAgainstPrice() {
        Shortlist list{.needs = {Use::Video, {}, Price{250, "EUR"}}};
        list.add("wd-sn770-2tb", 120);
        list.add("samsung-9100-pro-2tb", 289);
        const Recommendation result = list.decide();
        const Chart chart = *taskChart(result);
        const Point& dot = chart.lines.at(0).points.at(0);
        QVERIFY(dot.x == 120 && dot.y == result.drives[0].time->time.count() && dot.low < dot.y && dot.high > dot.y);
        QVERIFY(chart.bands.at(0).from == 250 && chart.x.max > 289);
        QCOMPARE(result.runnerUp(), &result.drives[1]);
    }

    void suggestionsAreOnSaleFitAndRiseInSpeed() {
        for (const Use use : allUses) {
            for (const Bytes least : {500_GB, 2_TB, 4_TB}) {
                const std::vector<Suggestion> suggested = suggestDrives({use, least}, defaultDataset, nullptr);
                QCOMPARE(suggested.size(), 5U);
                QVERIFY(std::ranges::is_sorted(suggested, std::greater(),
                                               [](const Suggestion& one) { return one.drive.time->time; }));
                for (const auto& [drive, why] : suggested) {
                    const CatalogueDrive& listed = *drive.listing();
                    QVERIFY2(listed.onSale && !listed.needsServer() && drive.capacity() >= least && !why.isEmpty(),
                             qPrintable(listed.sheet.name));
                    QVERIFY(use != Use::Video || !drive.mayBeQlc());
                    QVERIFY(use != Use::Everyday || listed.category != Category::Portable);
                }
                QCOMPARE(std::ranges::any_of(suggested, [](const Suggestion& one) { return one.drive.isMagnetic(); }),
                         use == Use::Backups);
            }
        }
        QVERIFY(suggestDrives({Use::Video, 500_TB}, defaultDataset, nullptr).empty());
    }

    void suggestionsGoByTheUsersOwnSlot() {
        const KnownDrive inOldSlot = testedDrive(
            3400_MBps, Bus::Nvme, Link{"PCIe 3.0 ×4", 3938_MBps, LinkLimit{LinkCause::Slot, "PCIe 4.0 ×4", 7877_MBps}});
        for (const Suggestion& one : suggestDrives({Use::Video}, defaultDataset, &inOldSlot))
            QVERIFY2(one.drive.bus() == Bus::Nvme && one.drive.traits().kind.type != DriveType::Pcie5Ssd,
                     qPrintable(one.drive.latest().label));
        const KnownDrive disk = testedDrive(120_MBps, Bus::Sata);
        const std::vector<Suggestion> forAnOldLaptop = suggestDrives({Use::Datasets}, defaultDataset, &disk);
        QVERIFY(forAnOldLaptop.size() >= 3);
        for (const Suggestion& one : forAnOldLaptop) QCOMPARE(connectorOf(one.drive), "SATA");
        // No SATA drive would be faster than this one.
        const KnownDrive ssd = testedDrive(540_MBps, Bus::Sata);
        QCOMPARE(suggestDrives({Use::Datasets, 4_TB}, defaultDataset, &ssd).back().drive.connection.fit,
                 SlotFit::OtherBus);
    }
};

CAUDAL_TEST(BuyingTest)
#include "buying_test.moc"
