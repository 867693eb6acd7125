#include <QDir>
#include <QStringEncoder>

#include "core/base/files.h"
#include "core/drive/known_drive.h"
#include "core/drive/metrics.h"
#include "core/import/import.h"
#include "core/model/run_file.h"
#include "core/runner/fio_job.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

class ImportTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static QString report(const QString& name) { return contentsOf(fixture("reports/" + name)); }
    static Run only(const QString& text) { return importText(text, "x").runs.at(0); }
    static QString refusal(const QString& text) {
        return failureOf([&] { importText(text, "x"); }).message;
    }

private slots:
    void crystalDiskMark9() {
        const Run run = only(report("crystal-9.txt"));
        QCOMPARE(run.basis, Basis::Imported);
        QCOMPARE(run.label, "Unidad de Iñaki");
        QCOMPARE(run.tests.size(), 11U);
        const TestResult& read = run.tests.front();
        QVERIFY(read.workload == Workload({Pattern::SeqRead, 1_MiB, 8}));
        QCOMPARE(read.statistic, Statistic::Best);
        QCOMPARE(read.span, 1_GiB);
        QCOMPARE(read.rate->bytesPerSecond, 7012.4e6);
        QCOMPARE(run.tests[5].latency.mean, 213'250ns);
        QCOMPARE(run.tests.back().workload, Workload({Pattern::RandMix, 4_KiB, 1, 1, 0.6}));
        QCOMPARE(run.date, QDateTime({2026, 3, 4}, {7, 5, 9}));
        QCOMPARE(capacityOf(run), 1863_GiB);
    }

    void crystalDiskMark6() {
        const Run run = only(report("crystal-6.txt"));
        QCOMPARE(run.tests[1].workload, Workload({Pattern::SeqWrite, 128_KiB, 32}));
        QCOMPARE(run.tests[2].workload, Workload({Pattern::RandRead, 4_KiB, 8, 8}));
        QVERIFY(run.origin->caveats == std::set{Caveat::ZeroData});
        QCOMPARE(responseTimeOf(*testFor(run, Metric::ReadLatency)) / 1us, 100.0);
    }

    void kDiskMarksErrorsAreCorrectedOrFlagged() {
        const Run run = only(report("kdiskmark-3.txt"));
        QCOMPARE(run.tests[0].rate->bytesPerSecond, 512e6);
        QVERIFY(run.tests[0].trusted());
        QVERIFY(run.tests[1].has(Warning::Undercounted));
        QCOMPARE(run.label, "Example SATA 500GB");
        QVERIFY(only(report("kdiskmark-3.txt").replace("3.2.0", "3.3.0")).tests[1].trusted());
        QVERIFY(!runText(run).contains("someone"));
    }

    void fio2AddsUpItsThreadsInItsOwnUnits() {
        const Run run = only(report("fio-2.json"));
        QCOMPARE(run.tests.size(), 1U);
        const TestResult& test = run.tests.front();
        QCOMPARE(test.workload, Workload({Pattern::RandRead, 16_KiB, 4, 2}));
        QVERIFY(test.rate == Rate{64'000 * 1024});
        QCOMPARE(test.bytes, 640'000_KiB);
        QCOMPARE(test.latency.mean, 1750us);
        QVERIFY(test.has(Warning::MaybeCached));
        QVERIFY(!test.trusted());
    }

    void eachServerIsARunThatDoesNotNameIt() {
        const Imported imported = importText(report("fio-3-servers.json"), "x", "Lab");
        QCOMPARE(imported.runs.size(), 2U);
        QCOMPARE(imported.runs[0].tests.size(), 1U);
        QCOMPARE(imported.runs[0].tests[0].rate, 150_MBps);
        QVERIFY(imported.remarks[1].contains("Lab #2"));
        QVERIFY(imported.remarks[1].contains("lab-two"));
        const Latency& latency = imported.runs[1].tests[0].latency;
        QCOMPARE(latency.at(0.5), 27ms);
        QVERIFY(!latency.at(0.9999));
        QVERIFY(!runsText(imported.runs).contains("lab-"));
        QVERIFY(!runsText(imported.runs).contains("someone"));
        QCOMPARE(importText(runsText(imported.runs), "x").runs, imported.runs);
    }

    void aReportSavedAgainIsTheSameRun() {
        QStringList texts{runText(quickRun("mine", 500_MBps))};
        for (const QString& name : QDir(fixture("reports")).entryList(QDir::Files)) texts << report(name);
        for (const QString& text : texts) {
            const Run clean = only(text);
            const auto with = [&text](const char* lineEnd) { return QString(text).replace('\n', lineEnd); };
            for (const QString& changed : {with("\r\n"), with("\r"), with("\n\n"),
                                           "Mine:\n> " + with("\n> ") + "\nIs that good?", text.toLower()}) {
                const Run run = only(changed);
                QVERIFY2(run.id == clean.id, qPrintable(changed.left(200)));
                QVERIFY2(run.tests == clean.tests, qPrintable(changed.left(200)));
            }
            QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
            writeFile(sandbox_.path("x"), utf16(text));
            QCOMPARE(importFile(sandbox_.path("x")).runs.front().tests, clean.tests);
        }
        QCOMPARE(importText(texts.join("\nand this one:\n"), "x").runs.size(), 7U);
    }

    void whatCannotBeReadSaysWhy() {
        QVERIFY(refusal(report("crystal-9.txt").left(600)).contains("cut short"));
        QCOMPARE(only(report("crystal-9.txt").section("[Write]", 0, 0)).tests.size(), 4U);
        QVERIFY(refusal(report("fio-2.json").left(300)).contains("cut short"));
        QVERIFY(refusal(QString(100'000, '[')).contains("nested"));
        QVERIFY(failureOf([] { decodeText(QByteArray("PNG\0", 4), "photo"); }).message.contains("not text"));
        QVERIFY(refusal("hello").contains("holds no result"));
        QVERIFY(refusal(QString(9'000'000, 'a')).contains("larger"));
    }

    void anyCorruptionIsRefusedOrSavesAndOpens() {
        Random random(5);
        const QStringList junk{"-1", "999999999", "\"", "\n", "0", "[Mix]", "null"};
        for (const QString& name : QDir(fixture("reports")).entryList(QDir::Files)) {
            for (int round = 0; round < 150; ++round) {
                QString text = report(name);
                text.replace(random.below(text.size()), random.below(6), junk[random.below(junk.size())]);
                std::optional<Run> run;
                const Thrown failure = failureOf([&] { run = only(text); });
                QVERIFY(run ? parseRun(runText(*run), "saved") == *run : failure.message.startsWith('x'));
            }
        }
    }

    void aFioJobUsesAFileOfTheSizeThatTheTestDoes() {
        QVERIFY(fioJob(planFor(requestFor("quick"))).contains(QString("\nsize=%1\n").arg((1536_MiB).count)));
    }

    void aFioJobFollowsThePlanAndKeepsItsPathAsText() {
        TestRequest request = customRequest({Pattern::RandMix, 8_KiB, 16, 2}, 3s);
        request.path = "/mnt/a:b";
        const QStringList lines = fioJob(planFor(request)).split('\n');
        for (const char* line : {"directory=/mnt/a\\:b", "direct=1", "[caudal-0-fill-helper]", "rw=randrw", "bs=8192",
                                 "iodepth=16", "numjobs=2", "rwmixread=70", "runtime=3000ms", "unlink=1"})
            QVERIFY2(lines.contains(line), line);
        for (const char* path : {"/a\nexec_prerun=x", "/a;b", "${HOME}"}) {
            request.path = path;
            QVERIFY(failureOf([&] { fioJob(planFor(request)); }).code == "usage");
        }
    }
};

CAUDAL_TEST(ImportTest)
#include "import_test.moc"
