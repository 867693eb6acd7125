#include <QRadioButton>
#include <QSettings>

#include "tests/app/window_driver.h"

using namespace caudal;

class TestingWindowTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

    static void openChooser(WindowDriver& user, const QString& folder) {
        user.session.chooseFolder(folder);
        auto& places = user.find<QComboBox>("place");
        QTRY_VERIFY(places.count() > 1);
    }

    static QString costShown(WindowDriver& user, const QString& profile) {
        return spaced(user.find<QRadioButton>("profile:" + profile).accessibleDescription());
    }

private slots:
    void init() {
        sandbox_.folder("data");
        QSettings().clear();
        setLanguage(Language::English);
    }

    void closingStopsTheTestAndKeepsItsSteps() {
        std::atomic<bool> inSecondStep = false;
        std::atomic<bool> closed = false;
        DriveModel model = DriveModel::flat(40_MBps);
        model.onRequest = [&](Bytes moved) {
            if (moved < 640_MB) return;
            inSecondStep = true;
            closed.wait(false);
        };
        WindowDriver user(sandbox_, model);
        openChooser(user, "/");
        user.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(inSecondStep && user.text().contains("Step 2 of 5"), 60'000);
        user.pick("language", "Español");
        const bool switched = QTest::qWaitFor([&] { return user.text().contains("Paso 2 de 5"); });
        user.window.close();
        closed = true;
        closed.notify_all();
        QVERIFY(switched);
        QTRY_VERIFY(!user.window.isVisible());
        const std::vector<Run> saved = Library().load().runs;
        QCOMPARE(saved.size(), 1);
        QCOMPARE(saved[0].outcome, Outcome::Cancelled);
        QVERIFY(saved[0].tests[0].finished());
        QCOMPARE(rememberedLanguage(), Language::Spanish);
    }

    void aBadFieldSaysWhyAndBlocksTheStart() {
        WindowDriver user(sandbox_, {});
        openChooser(user, "/");
        user.click("advancedTests");
        user.click("profile:custom");
        user.type("block", "1000 B");
        QVERIFY(user.find<QLabel>("problem").text().contains("multiple of 512"));
        QVERIFY(!user.window.findChild<QWidget*>("start")->isEnabled());
        user.type("block", "64 kib");
        user.click("start");
        user.find<QLabel>("answer");
        QCOMPARE(user.session.test.result().tests.front().workload.block, 64_KiB);
    }

    void aStepShowsItsResultWhileTheNextOneRuns() {
        std::atomic<bool> seen = false;
        DriveModel model = DriveModel::flat(40_MBps);
        model.onRequest = [&](Bytes moved) {
            if (moved > 640_MB) seen.wait(false);
        };
        WindowDriver user(sandbox_, model);
        openChooser(user, "/");
        user.click("start");
        const bool reached = QTest::qWaitFor([&] { return user.text().contains("Step 2 of 5"); }, 60'000);
        QStringList results;
        for (const QLabel* label : user.window.findChildren<QLabel*>("stepResult")) results << spaced(label->text());
        seen = true;
        seen.notify_all();
        QVERIFY(reached);
        QCOMPARE(results, QStringList({"40 MB/s", "", "", "", ""}));
    }

    void theStandardTestTakesItsRowsFromTheDrive() {
        WindowDriver user(sandbox_, {});
        openChooser(user, "/");
        user.click("profile:standard");
        QCOMPARE(user.window.findChild<QWidget*>("profile:nvme"), nullptr);
        const Inventory& inventory = user.session.drives.inventory();
        QSet<QString> chosen;
        for (int i = 0; i < user.find<QComboBox>("place").count(); ++i) {
            user.choose("place", i);
            const TestRequest& request = user.session.test.request;
            const std::vector<Drive> drives = inventory.drivesOf(*inventory.volumeOf(request.path));
            const bool nvme = !drives.empty() && drives.front().bus == Bus::Nvme;
            QCOMPARE(QString(request.profile->code), nvme ? "nvme" : "standard");
            QVERIFY(user.find<QRadioButton>("profile:standard").isChecked());
            chosen << request.profile->code;
        }
        QCOMPARE(chosen.size(), 2);
    }

    void theCardsFollowTheChosenDrive() {
        WindowDriver user(sandbox_, {});
        openChooser(user, "/");
        const QString onNvme = costShown(user, "sustained");
        user.choose("place", user.find<QComboBox>("place").findData("/net"));
        QCOMPARE(user.session.test.request.path, "/net");
        QVERIFY(costShown(user, "sustained") != onNvme);
        user.type("limit", "1 GB");
        QVERIFY(costShown(user, "quick").endsWith("Writes at most 1 GB"));
    }

    void thePlaceAndTheTestAreRemembered() {
        QString place;
        {
            WindowDriver user(sandbox_, {});
            openChooser(user, {});
            user.choose("place", 1);
            user.click("advancedTests");
            user.click("profile:latency");
            place = user.session.test.request.path;
        }
        WindowDriver user(sandbox_, {});
        openChooser(user, {});
        QCOMPARE(user.session.test.request.path, place);
        QVERIFY(user.find<QRadioButton>("profile:latency").isChecked());

        Inventory unplugged = user.session.drives.inventory();
        std::erase_if(unplugged.volumes, [&](const Volume& volume) { return volume.mountPoint == place; });
        QCOMPARE(user.session.test.rememberedPlace(unplugged), QString());
    }

    void aDriveKeepsItsName() {
        WindowDriver user(sandbox_, DriveModel::flat(3450_MBps));
        for (const QString name : {"Scratch", ""}) {
            openChooser(user, "/");
            user.type("name", name);
            user.click("start");
            user.find<QLabel>("answer");
            QCOMPARE(user.session.test.result().label, "Scratch");
        }
    }

    void closingAsksBeforeItEndsALongTest() {
        std::atomic<bool> asked = false;
        DriveModel model;
        model.onRequest = [&asked](Bytes) { asked.wait(false); };
        WindowDriver user(sandbox_, model);
        user.find<QWidget>("test:/");
        user.session.test.request = requestFor("sustained");
        user.session.test.request.maxWrite = 100_MB;
        user.session.test.request.path = "/";
        user.session.test.start();
        user.window.close();
        const QString question = user.text();
        asked = true;
        asked.notify_all();
        QVERIFY(question.contains("A test is still running"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.session.test.running(), 60'000);
        QCOMPARE(user.session.test.result().outcome, Outcome::Complete);
    }
};

CAUDAL_TEST(TestingWindowTest)
#include "testing_window_test.moc"
