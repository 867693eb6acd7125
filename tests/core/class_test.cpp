#include "core/base/files.h"
#include "core/base/zip.h"
#include "core/features/lessons/class_results.h"
#include "core/import/class_folder.h"
#include "core/model/run_file.h"
#include "tests/support/testing.h"

using namespace caudal;

class ClassTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;
    const QByteArray winsat_ =
        "> Disk  Random 16.0 Read        300.00 MB/s   8.0\r\n"
        "> Disk  Sequential 64.0 Read    500.00 MB/s   8.1\r\n";
    const QByteArray table_ =
        "CrystalDiskMark\n\n| | Read (MB/s) | Write (MB/s) |\n|--|--|--|\n"
        "| SEQ1M Q8T1 | 7000.5 | 6000.5 |\n| RND4K Q1T1 | 80.1 | 200.2 |\n";

    static double readOf(const Run& run) { return studentFigure(run, Metric::LargeRead).value_or(0); }
    static double readOf(const QString& text) { return readOf(importText(text, "x").runs.at(0)); }

private slots:
    void reportsAreReadAsStudentsSendThem() {
        QCOMPARE_WITHIN(readOf(winsat_), 500 * 1.048576, 0.001);
        QCOMPARE(readOf(QString(winsat_).replace(".00", ",00").replace(".0 ", ",0 ")), readOf(winsat_));
        QCOMPARE(readOf(table_), 7000.5);
        QCOMPARE(readOf(QString(table_).replace('|', '\t').replace('.', ',')), 7000.5);
        QCOMPARE(
            readOf(
                "CrystalDiskMark 8.0.4\n[Read]\n  SEQ 1MiB (Q=  8, T= 1): 524.288 MB/s [ 500.0 IOPS] < 16000.00 us>\n"),
            524.288);
        QCOMPARE_WITHIN(readOf("$ fio --name=a --rw=read --bs=1M \\\n  --direct=1 \\\n  --iodepth=8\n"
                               "a: (g=0): rw=read, bs=(R) 1024KiB-1024KiB, (W) 1024KiB-1024KiB, (T) 1024KiB-1024KiB, "
                               "ioengine=libaio, iodepth=8\nfio-3.36\na: (groupid=0, jobs=1): err= 0: pid=1\n"
                               "  read: IOPS=400, BW=400MiB/s (419MB/s)(4000MiB/10000msec)\n"),
                        419.4, 0.002);
    }

    void anUnknownReportIsOfferedForTypingAndNamesNoProgram() {
        const QString report =
            "\tProcessor cache size set to 1024 kBytes.\n\tInclude fsync in write timing\n"
            "  kB reclen write read\n  102400 4 4000 12000\n";
        try {
            importText(report, "x");
            QFAIL("It was imported.");
        } catch (const OnlyUnreadReports& unread) {
            QCOMPARE(unread.reports.at(0).contents, report.toUtf8());
            QVERIFY(!unread.reports[0].why.contains("hdparm"));
        }
    }

    void moodlesArchiveGivesARowForEachStudent() {
        const QString path = sandbox_.path("Storage 101.zip");
        writeZip(path, [this](const ZipEntryHandler& add) {
            add("Inés Núñez_48213_assignsubmission_file_/result.txt", winsat_);
            add("Inés Núñez_48999_assignsubmission_file_/result.txt", table_);
            add("Bo Li_7_assignsubmission_file_my.json", runText(quickRun("Laptop", 900_MBps)));
            add("Cy_8_assignsubmission_file/one.txt", winsat_);
            add("Cy_8_assignsubmission_file/two.md", table_);
            add("Di_9_assignsubmission_file_/shot.png", "\x89PNG\r\n\x1a\n");
            add("__MACOSX/._shot.png", "litter");
        });
        const Imported all = importFile(path);
        QStringList names;
        for (const Run& student : studentsOf(all.runs, "Storage 101", false)) names << student.label;
        QCOMPARE(names, QStringList({"Bo Li", "Cy", "Inés Núñez", "Inés Núñez (2)"}));

        const std::vector<StudentNote> notes = studentNotes(all.runs, all.group, false, all.toType);
        QCOMPARE(notes.size(), 2U);
        QVERIFY(notes[0].student == "Di" && notes[0].report != nullptr);
        QVERIFY(notes[1].student == "Cy" && notes[1].text.startsWith("Of 2 results, the one that counts reads at"));
        for (const StudentNote& note : studentNotes(all.runs, all.group, true, all.toType))
            QVERIFY(note.student.startsWith("Student "));
    }

    void anArchivePastItsLimitIsRefused() {
        const QString path = sandbox_.path("large.zip");
        writeZip(path, [](const ZipEntryHandler& add) { add("a.txt", QByteArray(51'000'000, ' ')); });
        QCOMPARE(failureOf([&] { importFile(path); }).code, "too-large");
    }

    void aFormHasAStudentInEachRow() {
        const QString path = sandbox_.path("Form.csv");
        writeFile(path,
                  "Marca temporal;Nombre;Modelo;Lectura (MB/s);Pegue su informe\n"
                  "1/3/2026 9:00;Ana;SN580;4100,5;\n1/3/2026 9:02;Beto;;;\"" +
                      winsat_ + "\"\n1/3/2026 9:05;Caro;;no sé;\nPromedio;;;2000;\n");
        const Imported all = importFile(path);
        const std::vector<Run> students = studentsOf(all.runs, "Form", false);
        QCOMPARE(students.size(), 2U);
        QVERIFY(!all.candidates && !students[0].isDatasheet());
        QCOMPARE(readOf(students[0]), 4100.5);
        QCOMPARE(readOf(students[1]), readOf(winsat_));
        QCOMPARE(all.toType.at(0).name, "Caro");
    }

    void aFormTakesSlowSticksAndReportsOfManyLines() {
        QString form = "Timestamp,Name,Read speed,Write speed,Report\n1,Ana,28,9,\n2,Cy,95,22,\n3,Di,3.5,3,\n";
        const QString report = contentsOf(fixture("reports/crystal-9.txt"));
        form += "4,Eva,,,\"" + QString(report).replace('"', "\"\"") + "\"\n";
        const std::vector<Run> runs = importText(form, "form.csv").runs;
        QCOMPARE(runs.size(), 4U);
        QList<double> figures;
        for (const Run& run : std::span(runs).first(3))
            figures << readOf(run) << testFor(run, Metric::LargeWrite)->rate->megabytesPerSecond();
        QCOMPARE(figures, QList<double>({28, 9, 95, 22, 3500, 3000}));
        const Run alone = importText(report, "x").runs.front();
        QVERIFY(runs.back().tests == alone.tests && runs.back().origin == alone.origin);
    }
};

CAUDAL_TEST(ClassTest)
#include "class_test.moc"
