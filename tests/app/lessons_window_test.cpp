#include <QListWidget>
#include <QSlider>

#include "core/base/files.h"
#include "core/features/lessons/class_views.h"
#include "core/features/lessons/worksheet.h"
#include "core/model/run_file.h"
#include "core/presentation/table_text.h"
#include "tests/app/window_driver.h"
#include "tests/support/testing.h"
#include "widgets/charts/scene_painter.h"
#include "widgets/export/pdf_pages.h"
#include "widgets/features/lessons/live_lane.h"
#include "widgets/features/lessons/presentation.h"
#include "widgets/kit/form_dialog.h"

using namespace caudal;

class LessonsWindowTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static QString whatIsCut(const Lesson& lesson, const Choices& choices) {
        const QSizeF smallestStage(em(54), em(23.5));
        for (const Seconds time : {0.0s, 2.0s, 3600.0s}) {
            const Chart chart = lesson.still(choices, time);
            if (fittedText(chart.title, fontFor(Type::Heading), QSizeF(em(51), em(1.8))).cut()) return chart.title;
            for (const Scene::Shape& shape : chart.scene.shapes) {
                if (!shape.text.isEmpty() && fittedText(shape, smallestStage).cut()) return shape.text;
            }
        }
        return {};
    }

private slots:
    void aClassIsGivenByKeyboardAndWritesNothing() {
        WindowDriver user(sandbox_, {});
        user.click("page:lessons");
        const LessonPlayer& player = user.session.lessons;
        user.click("lesson:queues");
        user.click("option1");
        QVERIFY(!player.playing());
        user.click("stage:experiment");
        user.find<QSlider>("control1").setValue(1);
        QVERIFY(spaced(player.frame().title).contains("2 blocks of 4 KiB"));
        user.click("stage:explain");
        QTRY_VERIFY(user.text().contains("You were right: A."));
        QCOMPARE(player.choices()[0], 1);
        user.click("present");

        auto& stage = user.find<Presentation>();
        QTest::keyClick(&stage, Qt::Key_Left);
        QVERIFY(player.ticking());
        QTest::keyClick(&stage, Qt::Key_Period);
        QVERIFY(!player.ticking());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_2, Qt::Key_Up})
            QTest::keyClick(&stage, key);
        QCOMPARE(player.choices()[0], 1);
        QCOMPARE(player.choices()[1], 1);
        for (int press = 0; press < allLessons().size() * 3 + 5; ++press) {
            QTest::keyClick(&stage, press % 2 == 0 ? Qt::Key_PageDown : Qt::Key_Right);
            stage.repaint();
        }
        QCOMPARE(stage.slide(), allLessons().size() + 2);
        QVERIFY(!user.session.test.running());
        QTest::keyClick(&stage, Qt::Key_Escape);
        user.click("stage:experiment");
        user.click("page:drives");
        QVERIFY(player.playing());
        QVERIFY(!player.ticking());
    }

    void aLiveLaneAsksFirstAndStays() {
        std::atomic<bool> seen = false;
        DriveModel model = DriveModel::flat(900_MBps);
        model.onRequest = [&seen](Bytes /*moved*/) { seen.wait(false); };
        WindowDriver user(sandbox_, model);
        user.find<QWidget>("test:/");
        user.click("page:lessons");
        user.click("lesson:race");
        user.click("next");
        user.click("liveLane");
        QVERIFY(user.text().contains("Writes at most 4 GB"));
        QVERIFY(!user.session.test.running());
        user.click("accept");
        const auto lanes = [&user] { return csv(user.session.lessons.frame().table, CsvStyle::Neutral); };
        QTRY_VERIFY_WITH_TIMEOUT(lanes().contains("Live test"), 60'000);
        seen = true;
        seen.notify_all();
        QTRY_VERIFY_WITH_TIMEOUT(!lanes().contains("Live test"), 60'000);

        user.click("gallery");
        user.pick("exportLessons", "Answer key");
        user.click("accept");
        user.answerFileDialog(sandbox_.path("key"));
        QVERIFY(contentsOf(sandbox_.path("key.pdf")).startsWith("%PDF"));
    }

    void aFolderOfThirtyResultsBecomesAClassOnOnePage() {
        const QString folder = sandbox_.folder("Class 2B");
        // All from one computer, and some with the very same figures.
        const Run shared = quickRun("The lab's SSD", 500_MBps);
        for (int i = 1; i <= 30; ++i) {
            const QByteArray dd = QString("1000000000 bytes (1.0 GB) copied, %1 s, %2 MB/s\n")
                                      .arg(i / 2)
                                      .arg(1000 / std::max(i / 2, 1))
                                      .toUtf8();
            writeFile(folder + QString("/Pupil %1.txt").arg(i),
                      i % 3 == 1
                          ? runText(shared)
                          : "$ dd if=big of=/dev/null bs=1M iflag=direct\n953+1 records in\n953+1 records out\n" + dd);
        }
        writeFile(folder + "/notes.txt", "Bring your laptops.");
        WindowDriver user(sandbox_, {});
        user.session.imports.files({folder});
        QTRY_VERIFY_WITH_TIMEOUT(user.text().contains("The median drive of 30 results"), 60'000);
        QVERIFY(user.text().contains("1 submission to check\nnotes\n"));
        const LessonPlayer& player = user.session.lessons;
        QCOMPARE(player.students().front().label, "Pupil 1");
        QCOMPARE(player.students().front().notes, "The lab's SSD");
        for (const Paper paper : {Paper::A4, Paper::Letter})
            QCOMPARE(documentPdf(classSummary("2B", player.students()), paper).count("/Type /Page\n"), 1);

        user.click("hideNames");
        user.find<QWidget>("exportChart");
        QVERIFY(user.text().contains("1 submission to check\nStudent 31\n"));
        user.window.startPresenting();
        QCOMPARE(user.find<Presentation>().accessibleName(), "Each student's drive");
        user.find<Presentation>().close();
        user.click("classRace");
        QCOMPARE(player.frame().table.rows.size(), 30U);
        user.click("stage:explain");
        QCOMPARE(player.frame().table.rows.size(), 30U);
        QVERIFY(!csv(player.frame().table, CsvStyle::Neutral).contains("Pupil"));
        user.session.lessons.hideNames(false);
    }

    void aScreenshotIsTypedInBesideItsPicture() {
        const QString folder = sandbox_.folder("Screenshots");
        QVERIFY(QImage(400, 300, QImage::Format_RGB32).save(folder + "/Inés.png"));
        WindowDriver user(sandbox_, {});
        user.session.imports.files({folder});
        user.click("typeIn");
        user.find<QLabel>("screenshot");
        user.type("read", "3412.55\r");
        QTRY_VERIFY(user.text().contains("The median drive of 1 result reads at 3,410 MB/s"));
        QCOMPARE(user.session.lessons.students().at(0).label, "Inés");
        QVERIFY(!user.text().contains("to check"));
    }

    void aPlanOrdersTheClassAndAGuessStays() {
        WindowDriver user(sandbox_, {});
        LessonPlayer& player = user.session.lessons;
        user.click("page:lessons");
        user.click("view:gallery");
        user.click("plan");
        user.click("shortPlan");
        QVERIFY(user.text().contains("7 lessons · 45 minutes"));
        user.find<QListWidget>("planList").setCurrentRow(2);
        user.click("moveUp");
        user.click("moveUp");
        user.click("accept");
        QTRY_VERIFY(user.text().contains("1. Sixteen years") && user.text().contains("Not in the plan"));

        user.click("present");
        auto& stage = user.find<Presentation>();
        stage.repaint();
        QTest::mouseClick(&stage, Qt::LeftButton, {}, stage.rect().center() - QPoint(0, 50));
        QCOMPARE(player.stage(), LessonStage::Predict);
        player.enter(LessonStage::Explain);
        QCOMPARE(player.frame().scene.shapes.back().tone, Scene::Tone::Purple);
        QCOMPARE(player.frame().scene.shapes.back().kind, Scene::Shape::Kind::Dot);
        QTest::keyClick(&stage, Qt::Key_Right);
        QCOMPARE(player.lesson().id, "race");
        player.setPlan(allLessons());
    }

    void aLargeClassTakesMorePages() {
        std::vector<Run> students(100, quickRun("Pupil", 500_MBps));
        QVERIFY(documentPdf(classSummary("All", students), Paper::A4).count("/Type /Page\n") >= 3);
    }

    void theWorksheetTakesTwoLessonsAPage() {
        for (const Paper paper : {Paper::A4, Paper::Letter})
            QCOMPARE_WITHIN(
                static_cast<double>(documentPdf(worksheet(allLessons().first(8)), paper).count("/Type /Page\n")), 4.5,
                0.12);
    }

    void noWordIsCutInAnyLanguage() {
        const Run mine = quickRun("Mine", 2000_MBps);
        const LessonDrives room = lessonDrivesOf({&mine, 1}, mine.drives);
        for (const auto& [language, code] : Codes<Language>::all) {
            const ScopedLanguage scope(language);
            for (const Lesson& lesson : lessonsOf(allLessons(), room)) {
                for (std::size_t control = 0; control < lesson.controls.size(); ++control) {
                    Choices choices = lesson.usualChoices();
                    for (choices[control] = 0; choices[control] < lesson.controls[control].options.size();
                         ++choices[control])
                        QCOMPARE(whatIsCut(lesson, choices), QString());
                }
                for (const auto& [words, type, lines] : {std::tuple{lesson.question, Type::Headline, 6.3},
                                                         {lesson.experiment, Type::Heading, 2.9},
                                                         {lesson.explanation, Type::Body, 2.7},
                                                         {lesson.finding, Type::Body, 2.7},
                                                         {lesson.takeaway, Type::Strong, 2.8}})
                    QVERIFY2(!fittedText(words, fontFor(type), QSizeF(em(53), em(lines))).cut(), qPrintable(words));
            }
        }
    }

    void theTestPageNamesTheDriveThatALiveLaneChose() {
        WindowDriver user(sandbox_, {});
        user.click("page:drives");
        user.find<QWidget>("test:/");
        user.click("page:test");
        const QString first = user.find<QComboBox>("place").currentData().toString();
        user.click("page:lessons");
        user.session.test.request.path = "/a-file";
        user.session.test.request.readOnly = true;
        askForLiveLane(&user.window, user.session.lessonsState);
        QCOMPARE(user.session.test.request.path, first);
        user.choose("place", 1);
        user.find<FormDialog>().reject();
        user.click("page:test");
        QVERIFY(user.session.test.request.path != first);
        QCOMPARE(user.find<QComboBox>("place").currentData().toString(), user.session.test.request.path);
    }
};

CAUDAL_TEST(LessonsWindowTest)
#include "lessons_window_test.moc"
