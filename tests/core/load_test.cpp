#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <sys/stat.h>

#include "core/base/files.h"
#include "core/engine/file_reader.h"
#include "core/results/run_file.h"
#include "core/suites/scratch_folder.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

class LoadTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static Run real(const TestRequest& request) {
        PassControl control;
        return runTest(request, *openBench(request), control);
    }

    static TestRequest requestIn(const QString& folder, Profile profile) {
        TestRequest request = requestFor(profile);
        request.path = folder;
        return request;
    }

private slots:
    void aFolderIsReadOnceAndLeftAsItWas() {
        const QString folder = sandbox_.folder("set");
        QDir().mkpath(folder + "/a/b");
        for (int i = 0; i < 300; ++i) writeFile(folder + QString("/a/%1").arg(i), QByteArray(5000, 'x'));
        writeFile(folder + "/a/b/large", QByteArray(3'500'000, 'y'));
        writeFile(folder + "/empty", {});
        QVERIFY(QFile::link("/dev/zero", folder + "/link") && QFile::link(folder, folder + "/loop"));
        QVERIFY(mkfifo(qPrintable(folder + "/pipe"), 0600) == 0 &&
                link(qPrintable(folder + "/a/0"), qPrintable(folder + "/again")) == 0);
        const QDateTime modified = QFileInfo(folder + "/a/b/large").lastModified();

        for (const Backend backend : {Backend::IoUring, Backend::Threads}) {
            TestRequest request = requestIn(folder, Profile::Load);
            request.backend = backend;
            request.alsoWarm = true;
            const Run run = real(request);
            QVERIFY(run.outcome == Outcome::Complete && run.bytesWritten == 0_B && run.tests.size() == 2);
            for (const TestResult& test : run.tests)
                QVERIFY(test.bytes == 5_MB && test.files->read == 302 && test.endedBy == EndedBy::Done);
            const LoadedFiles& files = *run.tests[0].files;
            QVERIFY(files.skipped == 4 && files.unreadable == 0 && files.sizes[1].files == 300 &&
                    files.sizes[4].files == 1);
            QVERIFY(parseRun(runText(run), {}) == run && runText(run).contains("\"pattern\": \"load\""));
        }
        QCOMPARE(QFileInfo(folder + "/a/b/large").lastModified(), modified);
    }

    void aFileThatCannotBeOpenedIsCountedAndSkipped() {
        const QString folder = sandbox_.folder("set");
        for (const char* name : {"/kept", "/gone"}) writeFile(folder + name, "data");
        PassControl control;
        FileList list(folder.toStdString(), control);
        list.measure(list.files());
        QFile::remove(folder + "/gone");
        FakeDrive counters({});
        const FilesRead read = readFiles(list, list.files(), counters, {}, control, Backend::IoUring);
        QVERIFY(read.whole == 1 && read.unreadable == 1 && read.pass.endedBy == EndedBy::Done);
        QCOMPARE(failureOf([&] { real(requestIn(sandbox_.folder("none"), Profile::Load)); }).code(), "no-data");
    }

    void theShapesStayWithinTheLimitAndLeaveNothing() {
        TestRequest request = requestIn(sandbox_.folder("target"), Profile::Dataset);
        request.maxWrite = 20_MB;
        const Run run = real(request);
        QVERIFY(run.tests.size() == 3 && run.bytesWritten <= 20_MB && run.tests[0].files->read == 27 &&
                run.tests[1].bytes == 6_MB);
        QVERIFY(QDir(request.path).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        QVERIFY(parseRun(runText(run), {}) == run);
    }

    void leftoversGoAndNothingElseDoes() {
        const QString folder = sandbox_.folder("target");
        const QString killed = folder + "/.caudal-dataset-abc";
        const QString unnoted = folder + "/.caudal-dataset-def";
        for (const QString& path : {killed, unnoted}) {
            QDir().mkpath(path + "/images");
            for (const char* name : {"/images/caudal-1.bin", "/images/mine.txt"}) writeFile(path + name, "x");
        }
        const ScratchFolder live(folder);
        PassControl control;
        live.fill(Purpose::Images, 4_KiB, 1, 1s, control);
        writeFile(sandbox_.path("data/caudal/scratch/abc"), killed.toUtf8());
        writeFile(sandbox_.path("data/caudal/scratch/xyz"), unnoted.toUtf8());
        removeLeftovers();
        QVERIFY(!QFile::exists(killed + "/images/caudal-1.bin") && QFile::exists(killed + "/images/mine.txt"));
        QVERIFY(QFile::exists(unnoted + "/images/caudal-1.bin") &&
                exists(live.folderOf(Purpose::Images) / "caudal-0.bin"));
    }
};

QTEST_GUILESS_MAIN(LoadTest)
#include "load_test.moc"
