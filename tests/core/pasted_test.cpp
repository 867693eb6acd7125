#include "core/base/files.h"
#include "core/import/import.h"
#include "core/model/run_file.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

/// Reports as people paste them. `fixtures/pasted/expected.json` has the right values for one of each kind.
class PastedTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static QString pasted(const QString& name) { return contentsOf(fixture("pasted/" + name)); }
    static JsonValue expected() { return JsonValue::parse(pasted("expected.json")); }
    static std::vector<Run> runsOf(const QString& text) { return importText(text, "x").runs; }

    /// "seq-read 1048576 Q8T1 512.0 MB/s", with its warnings, for each test; " / " parts the runs.
    static QString outline(const QString& text) {
        std::vector<Run> runs;
        const Thrown failure = failureOf([&] { runs = runsOf(text); });
        QStringList outlines;
        for (const Run& run : runs) {
            QStringList tests;
            for (const TestResult& test : run.tests) {
                const Workload& workload = test.workload;
                tests << QString("%1 %2").arg(codeOf(workload.pattern)).arg(workload.block.count);
                if (workload.stated()) tests.back() += QString(" Q%1T%2").arg(workload.depth).arg(workload.threads);
                tests.back() += ' ' + QString::number(test.rate->megabytesPerSecond(), 'f', 1);
                for (const Warning warning : test.warnings) tests.back() += QString(" ") + codeOf(warning);
            }
            outlines << tests.join(", ");
        }
        return runs.empty() ? failure.message : outlines.join(" / ");
    }

    static void addEachKind() {
        QTest::addColumn<QString>("name");
        for (const QString& name : expected().keys()) QTest::newRow(qPrintable(name)) << name;
    }

    static QString fioJson(const QString& globals, const QStringList& jobs, int timestamp = 1000) {
        return QString(R"({"fio version": "fio-3.1", "timestamp": %1, "global options": {"direct": "1", )"
                       R"("ioengine": "libaio"%2}, "jobs": [%3]})")
            .arg(timestamp)
            .arg(globals, jobs.join(','));
    }

    /// Ten seconds of reads.
    static QString fioEntry(const QString& name, const QString& more, int megabytes, int block) {
        return QString(R"({"jobname": "%1", %2 "read": {"bw_bytes": %3e6, "iops": %4, "runtime": 10000}})")
            .arg(name, more)
            .arg(megabytes)
            .arg(megabytes * 1e6 / block, 0, 'f');
    }

private slots:
    void eachKindGivesItsValues_data() { addEachKind(); }
    void eachKindGivesItsValues() {
        QFETCH(QString, name);
        const JsonValue kind = expected()[qPrintable(name)];
        const double tolerance = kind["tolerance"].require<double>();
        const std::vector<JsonValue> wantedRuns = kind["runs"].items();
        const Imported imported = importText(pasted(name), "x");
        QCOMPARE(imported.remarks + imported.leftOut, QStringList());
        QCOMPARE(imported.runs.size(), wantedRuns.size());
        for (std::size_t r = 0; r < wantedRuns.size(); ++r) {
            const Run& run = imported.runs[r];
            QVERIFY(parseRun(runText(run), "saved") == run);
            const std::vector<JsonValue> saved = JsonValue::parse(QString(runText(run)))["tests"].items();
            const std::vector<JsonValue> wantedTests = wantedRuns[r]["tests"].items();
            QCOMPARE(saved.size(), wantedTests.size());
            for (std::size_t t = 0; t < saved.size(); ++t) {
                const JsonValue& wanted = wantedTests[t];
                const TestResult& test = run.tests[t];
                QCOMPARE(saved[t]["pattern"].text().section('-', 1), wanted["direction"].text());
                if (wanted["pattern"].present())
                    QCOMPARE(test.workload.sequential(), wanted["pattern"].text() == "seq");
                QCOMPARE(saved[t]["block_bytes"].get<Bytes>(), wanted["block_bytes"].get<Bytes>());
                QCOMPARE(saved[t]["threads"].get<int>(), wanted["threads"].get<int>());
                QCOMPARE(saved[t]["queue_depth"].get<int>(), wanted["queue_depth"].get<int>());
                QCOMPARE_WITHIN(*test.rate, wanted["bytes_per_second"].require<Rate>(), tolerance);
                if (const auto rate = wanted["read_bytes_per_second"].get<Rate>())
                    QCOMPARE_WITHIN(*test.mixReadRate, *rate, tolerance);
                if (const auto rate = wanted["write_bytes_per_second"].get<Rate>())
                    QCOMPARE_WITHIN(*test.mixWriteRate, *rate, tolerance);
                if (test.iops) QCOMPARE_WITHIN(test.workload.block / 1s * *test.iops, *test.rate, 0.01);
                QVERIFY(test.trusted());
            }
        }
    }

    void markupAndSpacingChangeNothing_data() { addEachKind(); }
    void markupAndSpacingChangeNothing() {
        QFETCH(QString, name);
        const QString text = pasted(name);
        const auto with = [&text](const char* lineEnd) { return QString(text).replace('\n', lineEnd); };
        QStringList spellings{with("\r\n"),
                              with("\n\n"),
                              "Mine:\n> " + with("\n> ") + "\nIs that good?",
                              "[quote=\"me\"][code]" + text + "[/code][/quote]",
                              "```text\n" + text + "```",
                              QString(text).replace(QRegularExpression("[ \t]+"), QString(QChar::Nbsp))};
        if (name.endsWith(".json")) spellings.removeLast();
        if (!name.endsWith(".html")) {
            spellings << "<pre>" + text.toHtmlEscaped() + "</pre>"
                      << "<p>" + text.toHtmlEscaped().replace(' ', "&nbsp;").replace('\n', "<br />") + "</p>";
            if (name.endsWith(".json")) spellings.back().replace("&nbsp;", " ");
        }
        if (!name.endsWith(".json"))
            spellings << QString(text).replace(QRegularExpression(R"((?<![\d.a-z-])(\d+)\.(\d+)(?![\d.]))"), "\\1,\\2");
        for (const QString& spelling : spellings) QCOMPARE(outline(spelling), outline(text));
    }

    void anyCorruptionIsRefusedOrSavesAndOpens_data() { addEachKind(); }
    void anyCorruptionIsRefusedOrSavesAndOpens() {
        QFETCH(QString, name);
        Random random(7);
        const QStringList junk{"-1", "99999999999999999", "\"", "\n", "0", ";", "|", ","};
        for (int round = 0; round < 60; ++round) {
            QString text = pasted(name);
            text.replace(random.below(text.size()), random.below(6), junk[random.below(junk.size())]);
            std::vector<Run> runs;
            const Thrown failure = failureOf([&] { runs = runsOf(text); });
            QVERIFY(!runs.empty() || failure.message.startsWith('x'));
            for (const Run& run : runs) QCOMPARE(runText(parseRun(runText(run), "saved")), runText(run));
        }
    }

    void otherSpellings_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("wanted");
        const auto add = [](const char* name, const QString& text, const QString& wanted) {
            QTest::newRow(name) << text << wanted;
        };
        add("CrystalDiskMark 5",
            "CrystalDiskMark 5.1.0 x64\nSequential Read (Q= 32,T= 1) : 550.000 MB/s\nSequential Read (T= 1) : 530.000 "
            "MB/s\nThat is all.",
            "seq-read 131072 Q32T1 550.0, seq-read 1048576 Q1T1 530.0");
        add("a report on one line",
            "[Read] SEQ 1MiB (Q=8, T=1): 500.000 MB/s RND 4KiB (Q=1, T=1): 40.000 MB/s [Write] SEQ 1MiB (Q=8, T=1): "
            "400.000 MB/s RND 4KiB (Q=1, T=1): 90.000 MB/s",
            "seq-read 1048576 Q8T1 500.0, rand-read 4096 Q1T1 40.0, seq-write 1048576 Q8T1 400.0, rand-write 4096 Q1T1 "
            "90.0");
        add("reads beside writes", "[Read] [Write]\nSEQ 1MiB (Q=8, T=1): 500.000 MB/s 400.000 MB/s",
            "seq-read 1048576 Q8T1 500.0, seq-write 1048576 Q8T1 400.0");
        add("whole rows side by side",
            "[Read] [Read]\nSEQ 1MiB (Q=8, T=1): 500.000 MB/s SEQ 1MiB (Q=8, T=1): 1,400.000 MB/s",
            "seq-read 1048576 Q8T1 500.0 / seq-read 1048576 Q8T1 1400.0");
        add("a figure in a remark",
            "[Read]\n**SEQ 1MiB (Q=8, T=1): 500.000 MB/s** (was 550 MB/s)\nSequential Read: 3,500 MB/s",
            "seq-read 1048576 Q8T1 500.0");
        add("KDiskMark without its banner", "[Read]\nRandom 4KiB (Q=1, T=1): 40.000 MB/s [10000.0 IOPS]",
            "rand-read 4096 Q1T1 41.0");
        add("fio 2's text",
            "j: (g=0): rw=randrw, bs=4K-4K/4K-4K/4K-4K, ioengine=sync, iodepth=64\nj: (groupid=0, jobs=1): err= 0: "
            "pid=7\n"
            " read : io=100MB, bw=10000KB/s, iops=2500, runt= 10240msec\n write: io=50MB, bw=5000.0KB/s, iops=1250, "
            "runt= 10240msec",
            "rand-mix 4096 Q1T1 15.4");
        const QString declared =
            "j: (g=0): rw=read, bs=(R) 1024KiB-1024KiB, (W) 1024KiB-1024KiB, ioengine=libaio, iodepth=8\n";
        const QString entry =
            "j: (groupid=0, jobs=1): err= 0: pid=%1\n read: IOPS=100, BW=100MiB/s (105MB/s)(1000MiB/10000msec)\n";
        add("fio's threads add up", declared + entry.arg(1) + entry.arg(2), "seq-read 1048576 Q8T2 210.0");
        add("fio's status does not", declared + entry.arg(1) + entry.arg(1), "seq-read 1048576 Q8T1 105.0");
        add("fio's later status has more jobs",
            declared + entry.arg(1) + "Run status group 0\n" + entry.arg(1) + entry.arg(2),
            "seq-read 1048576 Q8T2 210.0");
        add("fio run twice", entry.arg("1: Mon Mar 3 10:00:20 2025") + entry.arg("2: Mon Mar 3 10:05:00 2025"),
            "seq-read 1048576 105.0, seq-read 1048576 105.0");
        add("fio's command", "$ fio --name=j --rw=read\n" + declared + entry.arg(1),
            "seq-read 1048576 Q8T1 105.0 buffered maybe-cached");
        add("fio's terse repeats", pasted("fio-terse-a.txt") + '\n' + pasted("fio-terse-a.txt"),
            "rand-read 4096 262.1, rand-read 4096 262.1");
        add("fio's terse threads", (pasted("fio-terse-a.txt").replace("100.000000%", "50.000000%") + '\n').repeated(2),
            "rand-read 4096 524.3");
        add("sections that differ only in pattern",
            fioJson(R"(, "rw": "read", "rw": "randread")",
                    {fioEntry("a", {}, 40, 4096), fioEntry("b", {}, 30, 4096), fioEntry("c", {}, 20, 4096)}),
            "seq-read 4096 Q1T1 40.0, rand-read 4096 Q1T1 30.0, rand-read 4096 Q1T1 20.0");
        add("a block that the figures contradict",
            fioJson(R"(, "rw": "randread", "iodepth": "32")", {fioEntry("a", {}, 700, 1 << 20)}),
            "seq-read 1048576 700.0");
        add("a group of like jobs",
            fioJson(R"(, "rw": "randread")", {fioEntry("a", R"("job_runtime": 30000,)", 90, 4096)}),
            "rand-read 4096 Q1T3 90.0");
        const auto status = [](int elapsed, int timestamp, int megabytes) {
            return fioJson({}, {fioEntry("a", QString(R"("elapsed": %1,)").arg(elapsed), megabytes, 4096)}, timestamp);
        };
        add("status without job_start", status(6, 1005, 50) + status(11, 1010, 40), "seq-read 4096 Q1T1 40.0");
        add("two runs of one job", status(11, 1010, 50) + status(11, 1021, 40),
            "seq-read 4096 Q1T1 50.0 / seq-read 4096 Q1T1 40.0");
        add("dd in German, with progress",
            "dd if=/dev/zero of=t bs=1M count=1000 conv=fdatasync status=progress\n524288000 Bytes (524 MB, 500 MiB) "
            "kopiert, 1 s, 524 MB/s\n"
            "1000+0 Datensätze ein\n1000+0 Datensätze aus\n1048576000 Bytes (1,0 GB, 1000 MiB) kopiert, 4,0 s, 262 "
            "MB/s\n"
            "dd if=t of=/dev/null bs=4k\n1048576000 Bytes (1,0 GB, 1000 MiB) kopiert, 0,5 s, 2,1 GB/s",
            "seq-write 1048576 Q1T1 262.1, seq-read 4096 Q1T1 2097.2 maybe-cached");
        add("dd from the random generator",
            "dd if=/dev/urandom of=t bs=1M count=100 oflag=direct\n100+0 records in\n100+0 records out\n104857600 "
            "bytes (105 MB) copied, 2 s, 52.4 MB/s",
            "seq-write 1048576 Q1T1 52.4 slow-source");
        add("dd of a file that is called random",
            "dd if=random of=/dev/null bs=1M iflag=direct\n100+0 records in\n100+0 records out\n"
            "104857600 bytes (105 MB) copied, 2 s, 52.4 MB/s",
            "seq-read 1048576 Q1T1 52.4");
        add("dd on BSD",
            "dd if=/dev/rdisk0 of=/dev/null bs=1m\n1048576000 bytes transferred in 2.000000 secs (524288000 bytes/sec)",
            "seq-read 1048576 Q1T1 524.3");
        add("hdparm on two drives",
            "/dev/sda:\nTiming O_DIRECT disk reads: 300 MB in 3.00 seconds = 100.00 MB/sec\n/dev/sdb:\n"
            "Timing buffered disk reads: 2 MB in 4.00 seconds = 512.00 kB/sec",
            "seq-read 0 104.9 / seq-read 0 0.5");
        add("yabs in true megabytes", "Block Size | 4k (IOPS)\nTotal | 409.60 MB/s (100.0k)", "rand-mix 4096 409.6");
        add("AS SSD in German, in IOPS",
            "AS SSD Benchmark 1.7\n16MB\nLesen: 30,00 iops\n4K:\nLesen: 5000 iops\n512B\nLesen: 9000 iops",
            "seq-read 16777216 503.3, rand-read 4096 20.5");
        add("DiskSpd through the cache",
            pasted("diskspd-a.txt").replace("software cache disabled", "using software cache"),
            "rand-read 4096 Q32T1 307.2 maybe-cached");

        const QString row =
            "[Read]\nRND 4KiB (Q=1, T=1): %1 MB/s [%2 IOPS] <%3 us>\nSEQ 1MiB (Q=8, T=1): 5000.000 MB/s\n";
        add("as fast as Optane", row.arg("450.000", "109863.3", "9.00"),
            "rand-read 4096 Q1T1 450.0, seq-read 1048576 Q8T1 5000.0");
        add("as fast as memory", row.arg("2048.000", "500000.0", "1.90"),
            "rand-read 4096 Q1T1 2048.0 impossible, seq-read 1048576 Q8T1 5000.0 impossible");
        add("faster than its latency", row.arg("409.600", "100000.0", "90.00"),
            "rand-read 4096 Q1T1 409.6 impossible, seq-read 1048576 Q8T1 5000.0");
        add("faster than its IOPS", row.arg("90.960", "10000.0", "99.00"),
            "rand-read 4096 Q1T1 91.0 impossible, seq-read 1048576 Q8T1 5000.0");
        const QString comment = "[Read]\nSEQ 1MiB (Q=8, T=1): 5000.000 MB/s\nComment: ";
        add("faster than its drive", comment + "Samsung SSD 860 EVO 1TB", "seq-read 1048576 Q8T1 5000.0 impossible");
        add("a drive in passing", comment + "replaces my SATA 860 EVO", "seq-read 1048576 Q8T1 5000.0");
    }
    void otherSpellings() {
        QFETCH(QString, text);
        QFETCH(QString, wanted);
        QCOMPARE(outline(text), wanted);
    }

    void aRefusalNamesItsCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString dd = pasted("dd-a.txt");
        QTest::newRow("dd alone") << dd.section('\n', 1) << "Include the dd command";
        QTest::newRow("dd copying") << QString(dd).replace("/dev/zero", "a.iso") << "one drive alone";
        QTest::newRow("hdparm -T") << pasted("hdparm-a.txt").section('\n', 0, 1) << "memory";
        QTest::newRow("fio's summary") << pasted("fio-text-a.txt").section("Run status", 1) << "only fio's summary";
        QTest::newRow("fio failed") << pasted("fio-grouped-a.json").replace("\"error\" : 0", "\"error\" : 5")
                                    << "an error";
        QTest::newRow("no headings") << pasted("cdm-no-banner-a.txt").remove("[Read]").remove("[Write]") << "[Read]";
        QTest::newRow("ragged columns") << pasted("cdm-side-by-side-a.txt").remove("242.460 MB/s") << "columns";
        QTest::newRow("a datasheet") << "Sequential Read: 3,500 MB/s\nSequential Write: 3,300 MB/s"
                                     << "holds no result";
    }
    void aRefusalNamesItsCause() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const QString message = outline(text);
        QVERIFY2(message.contains(cause), qPrintable(message));
        QVERIFY(!message.contains("whole report"));
    }

    void aBrokenReportDoesNotCostTheOthers() {
        const Imported imported = importText(pasted("cdm-old-a.txt") + pasted("dd-a.txt").section('\n', 1), "x");
        QCOMPARE(imported.runs.size(), 1U);
        QVERIFY(imported.leftOut.value(0).contains("was left out"));
    }

    void aReportWithoutItsBannerIsTheSameRun() {
        const QString whole = pasted("cdm-edited-a.txt");
        QCOMPARE(runsOf(whole.mid(whole.indexOf("[Read]"))).at(0).id, runsOf(whole).at(0).id);
    }

    void onlyKDiskMarksDefaultProfileIsAMean() {
        const QString text = contentsOf(fixture("reports/kdiskmark-3.txt"));
        QCOMPARE(runsOf(text).at(0).tests.at(0).statistic, Statistic::Mean);
        for (const char* profile : {"Peak Performance", "Real World Performance [+Mix]", "Demo"})
            QCOMPARE(runsOf(QString(text).replace("Default", profile)).at(0).tests.at(0).statistic, Statistic::Best);
    }

    void aBackupMayBeLargerThanAnyReport() {
        Run run = quickRun("<b>a &amp; b</b>", 500_MBps);
        run.notes = QString(300'000, u'ñ');
        std::vector<Run> runs;
        for (int i = 0; i < 60; ++i) runs.emplace_back(run).id = QString::number(i);
        const QByteArray text = runsText(runs);
        const QString path = sandbox_.path("all.json");
        writeFile(path, text);
        QVERIFY(importFile(path).runs == runs);
        writeFile(path, text.left(9'000'000));
        QVERIFY(failureOf([&] { importFile(path); }).message.contains("in run 15, it ends too soon"));
        writeFile(path, "x" + text.left(9'000'000));
        QCOMPARE(failureOf([&] { importFile(path); }).code, "too-large");
    }

    void aRetypedTableMayGroupItsThousands() {
        const QString plain = outline("| SEQ1M Q8T1 | 7012 | 6350 |\n| RND4K Q1T1 | 80.1 | 200 |");
        QVERIFY(plain.contains("7012.0"));
        QCOMPARE(outline("| SEQ1M Q8T1 | 7,012 | 6,350 |\n| RND4K Q1T1 | 80.1 | 200 |"), plain);
        QCOMPARE(outline("SEQ1M Q8T1 7.012 6.350\nRND4K Q1T1 80,1 200"), plain);
        QVERIFY(outline("SEQ1M Q8T1 35.123 9.456\nRND4K Q1T1 4.100 0.012").contains("35.1"));
    }

    void ddIsNotTrustedWhereItReadsRam() {
        const auto cached = [](const QString& operands, const QString& seconds) {
            return outline(QString("dd %1 bs=1M\n1000+0 records out\n1048576000 bytes (1.0 GB) copied, %2 s, 1 GB/s")
                               .arg(operands, seconds))
                .contains("maybe-cached");
        };
        QVERIFY(!cached("if=/dev/sda of=/dev/null", "2.1"));
        QVERIFY(cached("if=/dev/sda of=/dev/null", "0.1"));
        QVERIFY(cached("if=/dev/zero of=/dev/shm/x conv=fdatasync", "0.3"));
    }

    void aRecordingSaysWhereItOpens() {
        QVERIFY(outline(contentsOf(fixture("recording-1.json"))).contains("monitor --open"));
    }
};

CAUDAL_TEST(PastedTest)
#include "pasted_test.moc"
