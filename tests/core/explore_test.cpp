#include "core/base/format.h"
#include "core/base/language.h"
#include "core/features/drives/findings.h"
#include "core/features/explore/library_drives.h"
#include "core/features/explore/protocol_table.h"
#include "core/features/explore/reference_charts.h"
#include "core/features/test/live_chart.h"
#include "core/library/evolution.h"
#include "core/model/drive_identity.h"
#include "core/presentation/chart_type.h"
#include "core/presentation/credits.h"
#include "core/presentation/table_text.h"
#include "core/presentation/warning_words.h"
#include "tests/support/testing.h"

using namespace caudal;

class ExploreTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

private slots:
    void theReferenceRowsAreTheKnownOnes() {
        QStringList seconds;
        const Table table = makeChart({&charts::loadTime})->table;
        for (const Row& row : table.rows) seconds << spaced(row.cells[1].text);
        QCOMPARE(seconds, (QStringList{"11 min 7 s", "3 min 2 s", "14.3 s", "7.1 s"}));
        QCOMPARE(spaced(makeChart({&charts::loadTime})->title), "Loading 100 GB: from 11 minutes to 7 seconds");
    }

    void growthNamesItsTwoEnds() {
        QCOMPARE_WITHIN(growthOf(Segment::Consumer).factor(), 42.0, 0.005);
        const Chart chart = *makeChart({&charts::evolution});
        QCOMPARE(chart.title, "From 2010 to 2026, SSDs got 42 times as fast and hard disks twice as fast");
        QVERIFY(!(chart.remark + chart.footnote).contains("46"));
        QVERIFY(otherSources().back().use.contains("which gives 46.7"));
        QCOMPARE(chart.lines.size(), 2U);
        QCOMPARE(chart.lines[0].endFactor + chart.lines[1].endFactor, "×42×2");
        QCOMPARE(chart.bands.size(), 5U);
    }

    void aDriveFindsItsYear() {
        QCOMPARE(placeInHistoryText("It", 150_MBps), "It is slower than a top SSD of 2010");
        QCOMPARE(placeInHistoryText("It", 3500_MBps), "It matches a top SSD of 2016");
        QCOMPARE(placeInHistoryText("It", 20'000_MBps), "It is faster than a top SSD of 2025");
        QCOMPARE(placeInHistoryText("It", 534_MBps), "It matches a top SSD of 2012");
        QCOMPARE(placeInHistoryText("It", 1800_MBps), "It is faster than a top SSD of 2013");
    }

    void noSeriesEverFallsAndEachPointHasAGoodSource() {
        for (const auto& [segment, series] : Codes<Segment>::all) {
            for (const Trend trend : {Trend::Read, Trend::Iops, Trend::Capacity}) {
                const std::vector<BestSoFar> records = bestOverTheYears(segment, trend, 1_GB);
                QVERIFY(!records.empty() || (segment == Segment::Interface && trend != Trend::Read));
                for (std::size_t i = 0; i < records.size(); ++i) {
                    const Milestone& milestone = records[i].milestone;
                    QVERIFY2(i == 0 || (records[i].value > records[i - 1].value &&
                                        milestone.year > records[i - 1].milestone.year),
                             qPrintable(milestone.name));
                    QVERIFY2(citationOf(milestone.source).kind < SourceKind::Other, qPrintable(milestone.source));
                    QCOMPARE(noteText(milestone.note).isEmpty(), milestone.note.isEmpty());
                }
            }
        }
    }

    void capacitiesGrowWhenTheyDid() {
        const auto firstYearAbove = [](Segment segment, double terabytes) {
            const std::vector<BestSoFar> records = bestOverTheYears(segment, Trend::Capacity, 1_GB);
            return std::ranges::upper_bound(records, terabytes, {}, &BestSoFar::value)->milestone.year;
        };
        QCOMPARE(firstYearAbove(Segment::HardDisk, 3), 2011);
        QCOMPARE(firstYearAbove(Segment::Enterprise, 1), 2013);
    }

    void latenciesAreLikeForLike() {
        double slower = 1e9;
        for (const char* id : {"hdd-7200", "sata-ssd", "nvme-pcie3", "nvme-pcie4", "nvme-pcie5"}) {
            const SourcedFigure& latency = *reference().driveClass(id).latency;
            QVERIFY2(latency.reviewed() && latency.value < slower, id);
            slower = latency.value;
        }
        QCOMPARE(protocolTable().table.rows.back().cells.back().text,
                 formatLatency(1us * reference().driveClass("nvme-pcie4").latency->value));
    }

    void aMeasuredDriveJoinsTheClasses() {
        const Chart chart = *makeChart({&charts::bandwidth, {quickRun("Mine", 3450_MBps)}});
        QCOMPARE(chart.title, "Mine reads 23 times as fast as a hard disk");
        QCOMPARE(chart.bars.size(), 5U);
        QCOMPARE(chart.bars[2].label, "Mine");
        QCOMPARE(chart.bars[2].basis, Basis::Measured);
        QCOMPARE(chart.x.min, 100.0);
        QCOMPARE(chart.bars[2].factor + chart.bars[4].factor, "×23×1");
        QCOMPARE(chart.baseline, 150.0);
    }

    void everyLineRunsToTheYearAsTheBestSoFar_data() {
        QTest::addColumn<Trend>("trend");
        QTest::addColumn<int>("year");
        QTest::addColumn<QString>("consumer");
        QTest::newRow("read") << Trend::Read << 2026 << "355 to 14,900 MB/s";
        QTest::newRow("read in 2014") << Trend::Read << 2014 << "355 to 1,170 MB/s";
        QTest::newRow("load time") << Trend::LoadTime << 2021 << "4 min 42 s to 14.3 s";
        QTest::newRow("IOPS") << Trend::Iops << 2021 << "60,000 to 1,000,000 IOPS";
        QTest::newRow("capacity") << Trend::Capacity << 2020 << "1 to 8 TB";
    }

    void everyLineRunsToTheYearAsTheBestSoFar() {
        QFETCH(Trend, trend);
        QFETCH(int, year);
        QFETCH(QString, consumer);
        const Chart chart = *makeChart({.type = &charts::evolution, .trend = trend, .year = 1.0 * year});
        QCOMPARE(spaced(chart.lines.front().endNotes.join(", ")), consumer);
        for (const Line& line : chart.lines) {
            QCOMPARE(line.points.back().x, 1.0 * year);
            QVERIFY(std::ranges::is_sorted(line.points, {}, [trend](const Point& point) {
                return trend == Trend::LoadTime ? -point.y : point.y;
            }));
        }
    }

    void aRowTellsItsRatioAndItsSource() {
        const Run mine = quickRun("Mine", 3450_MBps);
        ChartRequest request{
            .type = &charts::bandwidth,
            .runs = {quickRun("Theirs", 6900_MBps), mine},
            .rows = RowChoice{{"hdd-7200", "ddr5", "ethernet-1", "ethernet-10"}, {}, mine.id, {mine.id}}};
        const Chart read = *makeChart(request);
        QCOMPARE(read.title, "Mine reads 23 times as fast as a hard disk");
        QVERIFY(read.bars.front().details.contains("It is 11 times as fast as Mine."));
        QVERIFY(read.bars.front().details.contains("Source: Tom's Hardware"));
        QCOMPARE(read.bars[2].colour, ColourRole::OwnDrive);
        QVERIFY(read.bars[4].details.contains("Mine is 23 times as fast."));

        request.metric = Metric::ReadLatency;
        const Chart latency = *makeChart(request);
        QCOMPARE(latency.bars.front().label, "DDR5 memory");
        QCOMPARE(latency.bars.back().basis, Basis::Reviewed);
        QCOMPARE(latency.remark, "There is no figure for: Ethernet, 1 Gb/s; Ethernet, 10 Gb/s.");
    }

    void aLoadTimeIsNeverCalledMeasuredAndKeepsItsMarks() {
        Run run = quickRun("Mine", 1000_MBps);
        for (TestResult& test : run.tests) test.warnings = {Warning::Unstable};
        const Chart chart = *makeChart({&charts::loadTime, {run}});
        QVERIFY(!csv(chart.table, CsvStyle::Neutral).contains("Measured"));
        QVERIFY(!chart.bars[2].details.contains("Measured"));
        QCOMPARE(chart.bars[2].valueText, withWarnings(formatDuration(100s), {Warning::Unstable}));
    }

    void aHugeLibraryGivesShortLists() {
        std::vector<Run> library(500, quickRun("Theirs", 1000_MBps));
        for (std::size_t i = 0; i < library.size(); ++i) {
            library[i].drives.front().id = QString::number(i);
            if (i < 100) library[i].group = "Class";
        }
        const LibraryDrives listed = listDrives(library, [](const Run& run) { return run.drives.front().id == "400"; },
                                                {driveKey(library.back())});
        QCOMPARE(listed.own.size(), 1U);
        QCOMPARE(listed.others.size(), LibraryDrives::mostOthers + 1);
        QCOMPARE(listed.groups.front().count, 100);
        QCOMPARE(listed.groups.front().drives.size(), LibraryDrives::mostInGroup);
    }

    void csvSuitsItsReader() {
        const Table table{"T",
                          {textColumn("Name"), numberColumn("Speed", "MB/s")},
                          {{{"=1+1", rateCell(Rate{1'234'500'000})}}, {{"a;\"b\"", rateCell({})}}}};
        QCOMPARE(csv(table, CsvStyle::Neutral), "Name,Speed (MB/s)\n'=1+1,1234.5\n\"a;\"\"b\"\"\",\n");
        QCOMPARE(inLanguage(Language::Portuguese, [&] { return csv(table, CsvStyle::Spreadsheet); }),
                 "\uFEFFName;Speed (MB/s);Título\r\n'=1+1;1234,5;T\r\n\"a;\"\"b\"\"\";;T\r\n");
    }

    void textStaysText() {
        const Table table{"<i>%1", {textColumn("Name")}, {{{QString("<b>&\x1b[31m\n")}}}};
        QVERIFY(htmlToPaste(table).contains("&lt;i&gt;%1"));
        QVERIFY(htmlToPaste(table).contains("&lt;b&gt;&amp;"));
        QVERIFY(html(table).contains("&lt;b&gt;&amp;"));
        QCOMPARE(aligned(table), "Name\n<b>& [31m\n");
    }

    void theLiveChartDoesNotGrow() {
        LiveChart liveChart;
        Progress progress;
        progress.phase = Phase::Measuring;
        progress.rate = 100_MBps;
        for (; progress.elapsed < 5h; progress.elapsed += 100ms) liveChart.add(progress);
        QVERIFY(liveChart.size() >= 200);
        QVERIFY(liveChart.size() <= 400);
        QCOMPARE_WITHIN(Seconds(liveChart.trace(progress).sections.back().points.back().x()), 5h, 0.01);
    }
};

CAUDAL_TEST(ExploreTest)
#include "explore_test.moc"
