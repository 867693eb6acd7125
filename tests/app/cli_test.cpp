#include <QDir>
#include <QImage>
#include <QProcess>
#include <QXmlStreamReader>

#include <csignal>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/features/report/chart_types.h"
#include "core/library/catalogue.h"
#include "core/library/library.h"
#include "core/model/run_file.h"
#include "tests/support/fake_drive.h"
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
        for (const int signal : {SIGINT, SIGHUP, SIGKILL}) {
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
        QVERIFY(missing.json()["error"]["code"] == "not-found");
        QVERIFY(missing.err.contains("no existe"));
    }

    void badUsageIsStatusTwo_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"test", "test . --depth 4", "test . --profile x", "test . --profile load", "test . --checkpoint 8B",
              "load-time --dataset 1.000GB", "drives --nope", "chart bandwidth -o x.bmp", "chart nope -o x.png",
              "drives --lang fr", "plan --workload unet3d --accelerator h100 --gpu-price 1EUR --kwh-price 100JPY",
              "load-time --dataset 13B", "nonsense"})
            QTest::newRow(command) << command;
    }

    void badUsageIsStatusTwo() {
        QFETCH(QString, command);
        const Finished bad = caudalWith(command.split(' ') << "--json");
        QCOMPARE(bad.status, 2);
        QVERIFY(bad.json()["error"]["code"] == "usage");
    }

    void jsonIsTheSameInEveryLanguage() {
        const QStringList words{"load-time", fixture("format-1/quick.caudal.json"), "--dataset", "1,5 tb", "--json",
                                "--lang"};
        const Finished english = caudalWith(words + QStringList{"en"});
        QVERIFY(english.json()["dataset_bytes"] == 1'500'000'000'000);
        QVERIFY(english.json()["rows"].size() == 5);
        QCOMPARE(caudalWith(words + QStringList{"pt"}).out, english.out);
        QVERIFY(caudalWith({"load-time", "--lang", "pt"}).out.contains("14,3 s"));
    }

    void drivesReadsARecording() {
        unpackRecording(contentsOf(fixture("desktop.sysfs")), sandbox_.folder("root"));
        const Json found = caudalWith({"drives", "--sysroot", sandbox_.path("root"), "--json"}).json();
        QVERIFY(found["drives"].size() == 5);
        QVERIFY(found["volumes"][0]["drives"] == Json::array({"nvme0n1"}));
        QVERIFY(found["volumes"][0]["testable"] == false);
        QVERIFY(found["volumes"][0]["reason"] == "recording");
    }

    void trainFeedsEmulatedGpus() {
        const Finished done =
            caudalWith({"train", sandbox_.folder("target"), "--sample-size", "100kB", "--samples-per-second", "50",
                        "--count", "2", "--seconds", "0.5", "--max-write", "20MB", "--no-save", "--json"});
        QVERIFY2(done.status == 0, done.err);
        const Run run = parseRun(done.out, {});
        QCOMPARE(run.profile, "train");
        QCOMPARE(run.tests.at(0).training.value().job.demand(), 10_MBps);
        QCOMPARE(run.tests.at(1).purpose, Purpose::Supply);
    }

    void loadReadsAFolderColdAndWarm() {
        const QString folder = sandbox_.folder("dataset");
        for (const char* name : {"/a", "/b", "/c"}) writeFile(folder + name, QByteArray(100'000, 'x'));
        const Finished done = caudalWith({"load", folder, "--warm", "--no-save", "--json"});
        QVERIFY2(done.status == 0, done.err);
        const Run run = parseRun(done.out, {});
        QCOMPARE(run.tests.at(0).files.value().read, 3);
        QCOMPARE(run.tests.at(0).bytes, 300'000_B);
        QCOMPARE(run.tests.at(1).purpose, Purpose::WarmLoad);
    }

    void aFolderNameNeedNotBeUtf8() {
        // QProcess cannot pass such an argument, so a shell does.
        const QString script =
            R"(d=$1/$(printf 'a\361o'); mkdir "$d" && echo data >"$d/file" && "$0" load "$d" --no-save &&
            "$0" test "$d" --profile dataset --max-write 20MB --no-save && rm "$d/file" && rmdir "$d")";
        QProcess shell;
        shell.start("sh", {"-c", script, BUILD_DIR "/bin/caudal", sandbox_.folder("latin")});
        QVERIFY(shell.waitForFinished(120'000));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError());
    }

    void monitorSamplesForTheTimeAsked() {
        const Finished done = caudalWith({"monitor", "--seconds", "0.3", "--json"});
        QVERIFY2(done.status == 0, done.err);
        QCOMPARE(done.json()["samples"].size(), 1U);
        QVERIFY(done.json()["seconds"].get<double>() >= 0.3);
        QVERIFY(done.json()["verdict"]["code"].is_string());
    }

    void aModelStringFindsItsDriveOrNone() {
        QVERIFY(caudalWith({"catalogue", "KINGSTON SA400S37240G", "--json"}).json()["runs"][0]["id"] ==
                "catalogue:kingston-a400-240gb");
        QVERIFY(caudalWith({"catalogue", "P3-1TB", "--json"}).json()["runs"].empty());
    }

    void drivesAreSuggestedWithoutAShortlist() {
        const Json drives =
            caudalWith({"compare", "--suggest", "--use", "video", "--min-capacity", "4TB", "--json"}).json()["drives"];
        QCOMPARE(drives.size(), 5U);
        for (const Json& drive : drives)
            QVERIFY(drive["capacity_bytes"] >= 4e12 && drive["why"].is_string() && drive["task_seconds"] > 0);
    }

    void catalogueListsAndSearches() {
        QCOMPARE(caudalWith({"catalogue", "--json"}).json()["runs"].size(), catalogue().size());
        QCOMPARE(caudalWith({"catalogue", "870", "EVO", "--json"}).json()["runs"].size(), 5U);
        QVERIFY(caudalWith({"catalogue", "Samsung 870 EVO 1TB", "--json"}).json()["runs"][0]["id"] ==
                "catalogue:samsung-870-evo");
        QVERIFY(caudalWith({"catalogue", "catalogue:samsung-870-evo"}).out.contains("https://"));
        QVERIFY(caudalWith({"catalogue", "870", "EVO"}).out.contains("560 MB/s"));
        for (const char* words : {"nvme 2tb", "qlc", "western digital", "hdd", "portable"})
            QVERIFY2(caudalWith(QString("catalogue --json %1").arg(words).split(' ')).json()["runs"].size() > 5, words);
    }

    void everyChartExportsInEveryFormat_data() {
        QTest::addColumn<QString>("chart");
        for (const ChartType* type : allChartTypes()) QTest::newRow(type->codes.front()) << type->codes.front();
    }

    void everyChartExportsInEveryFormat() {
        QFETCH(QString, chart);
        // Two runs of one drive with a datasheet, and then a run of every other kind, all under a name like markup.
        const QString label = "<b>&\"=1+1|";
        std::vector runs{quickRun(label, 900_MBps), quickRun(label, 800_MBps),
                         runOn(DriveModel(), requestFor("video"))};
        runs.front().datasheet = "catalogue:samsung-870-evo";
        for (const QFileInfo& file : QDir(fixture("format-1")).entryInfoList(QDir::Files)) {
            if (file.baseName() != "rated") runs.push_back(readRunFile(file.filePath()));
        }
        for (Run& run : runs) run.label = label + QChar(0xffff) + QChar(0xfffe) + '\x01';
        writeFile(sandbox_.path("runs.json"), runsText(runs));

        for (const QString format : {"png", "svg", "pdf", "csv"}) {
            const Finished done = caudalWith(
                {"chart", chart, sandbox_.path("runs.json"), "-o", sandbox_.path("chart." + format), "--width", "900"});
            QVERIFY2(done.status == 0, done.err);
        }
        QCOMPARE(QImage(sandbox_.path("chart.png")).width(), 900);
        QVERIFY(contentsOf(sandbox_.path("chart.pdf")).startsWith("%PDF"));
        QVERIFY(contentsOf(sandbox_.path("chart.csv")).count('\n') >= 2);
        QXmlStreamReader svg(contentsOf(sandbox_.path("chart.svg")));
        QString text;
        while (!svg.atEnd()) text += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : u"";
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY2(text.contains(label), qPrintable(text));
    }

    void anOptionThatWouldDoNothingIsRefused() {
        const QString report = "report catalogue:samsung-990-pro -o - --format md ";
        for (const QString& line :
             {report + "--every 5min", report + "--used", QString("compare --suggest --price 5EUR"),
              QString("chart load-time --linear -o - --format csv")})
            QVERIFY2(caudalWith(line.split(' ')).status == 2, qPrintable(line));
    }
};

CAUDAL_TEST(CliTest)
#include "cli_test.moc"
