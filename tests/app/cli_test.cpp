#include <QDir>
#include <QImage>
#include <QProcess>
#include <QXmlStreamReader>

#include <csignal>

#include "core/base/json.h"
#include "core/results/library.h"
#include "core/results/run_file.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

using namespace caudal;

class CliTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

    QStringList shortTest(const QStringList& more) const {
        return QStringList{
                   "test",  sandbox_.folder("target"), "--pattern", "seq-read", "--block", "1MiB", "--size", "8MiB",
                   "--json"} +
               more;
    }

private slots:
    void aTestPrintsSavesAndWritesOneRun() {
        const Finished done =
            caudalWith(shortTest({"--seconds", "0,1", "--label", "Mine", "-o", sandbox_.path("run.json")}));
        QCOMPARE(done.status, 0);
        const Json run = done.json();
        for (const char* key : {"format", "version", "id", "label", "basis", "drives", "outcome", "bytes_written"})
            QVERIFY2(run.contains(key), key);
        for (const char* key : {"pattern",          "block_bytes", "queue_depth", "mean_depth", "threads",
                                "engine",           "span_bytes",  "bytes",       "seconds",    "ended_by",
                                "bytes_per_second", "iops",        "statistic",   "spread",     "cpu_seconds",
                                "latency_ns",       "warnings",    "mix",         "cliffs",     "utilisation"}) {
            QVERIFY2(run["tests"][0].contains(key), key);
        }
        QCOMPARE(contentsOf(sandbox_.path("run.json")), done.out);
        QCOMPARE(Library().load().runs.size(), 1U);
        QCOMPARE(caudalWith(shortTest({"--seconds", "0.1", "--no-save"})).status, 0);
        QCOMPARE(Library().load().runs.size(), 1U);
        QVERIFY(!done.out.contains(sandbox_.path().toUtf8()));
    }

    void aDriveKeepsItsName() {
        const Json named = caudalWith(shortTest({"--seconds", "0.1", "--label", "Scratch"})).json();
        if (named["drives"].empty()) QSKIP("The build folder is on no known drive.");
        QVERIFY(caudalWith(shortTest({"--seconds", "0.1"})).json()["label"] == "Scratch");
    }

    void aSignalLeavesTheFolderAsItWas() {
        for (const int signal : {SIGINT, SIGKILL}) {
            QProcess process;
            startCaudal(process, shortTest({"--seconds", "600", "--no-save"}));
            process.setReadChannel(QProcess::StandardError);
            QVERIFY(process.waitForReadyRead(60'000));
            kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished(60'000));
            QVERIFY(QDir(sandbox_.path("target")).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
            if (signal == SIGKILL) continue;
            QCOMPARE(process.exitCode(), 130);
            QCOMPARE(parseRun(process.readAllStandardOutput(), {}).outcome, Outcome::Cancelled);
        }
    }

    void failuresHaveAStatusAndACode() {
        const Finished missing = caudalWith({"test", sandbox_.path("missing"), "--json", "--lang", "es"});
        QCOMPARE(missing.status, 1);
        QVERIFY(missing.json()["error"]["code"] == "not-found" && missing.err.contains("no existe"));
        for (const QStringList& words : {QStringList{"test"},
                                         {"test", ".", "--depth", "4"},
                                         {"test", ".", "--profile", "x"},
                                         {"load-time", "--dataset", "1.000GB"},
                                         {"drives", "--nope"},
                                         {"chart", "bandwidth", "-o", "x.bmp"},
                                         {"drives", "--lang", "fr"},
                                         {"nonsense"}}) {
            const Finished bad = caudalWith(words + QStringList{"--json"});
            QVERIFY2(bad.status == 2 && bad.json()["error"]["code"] == "usage", qPrintable(words.join(' ')));
        }
    }

    void jsonIsTheSameInEveryLanguage() {
        const QStringList words{"load-time", fixture("format-1/quick.caudal.json"), "--dataset", "1,5 tb", "--json",
                                "--lang"};
        const Finished english = caudalWith(words + QStringList{"en"});
        QVERIFY(english.json()["dataset_bytes"] == 1'500'000'000'000 && english.json()["rows"].size() == 5);
        QCOMPARE(caudalWith(words + QStringList{"pt"}).out, english.out);
        QVERIFY(caudalWith({"load-time", "--lang", "pt"}).out.contains("14,3 s"));
    }

    void drivesReadsARecording() {
        unpackRecording(contentsOf(fixture("desktop.sysfs")), sandbox_.folder("root"));
        const Json found = caudalWith({"drives", "--sysroot", sandbox_.path("root"), "--json"}).json();
        QVERIFY(found["drives"].size() == 5 && found["volumes"][0]["drives"] == Json::array({"nvme0n1"}));
        QVERIFY(found["volumes"][0]["testable"] == false && found["volumes"][0]["reason"] == "recording");
    }

    void everyChartExportsInEveryFormat() {
        const QString label = "<b>&\"=1+1|";
        writeRunFile(sandbox_.path("odd.json"), quickRun(label, 900_MBps));
        for (const QString chart :
             {"bandwidth", "load-time", "evolution", "grid", "latency", "timeline", "sustained", "sweep", "depth"}) {
            for (const QString format : {"png", "svg", "pdf", "csv"}) {
                const Finished done = caudalWith(
                    {"chart", chart, sandbox_.path("odd.json"), fixture("format-1/sustained.caudal.json"),
                     fixture("format-1/sweep.caudal.json"), "-o", sandbox_.path("chart." + format), "--width", "900"});
                QVERIFY2(done.status == 0, done.err);
            }
            QCOMPARE(QImage(sandbox_.path("chart.png")).width(), 900);
            QVERIFY(contentsOf(sandbox_.path("chart.pdf")).startsWith("%PDF"));
            QVERIFY(contentsOf(sandbox_.path("chart.csv")).count('\n') >= 5);

            QXmlStreamReader svg(contentsOf(sandbox_.path("chart.svg")));
            QString text;
            while (!svg.atEnd()) text += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : u"";
            QVERIFY2(!svg.hasError(), qPrintable(chart));
            QVERIFY(text.contains(label) || chart == "sustained" || chart == "sweep" || chart == "depth");
        }
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
