#include <csignal>

#include "tests/app/window_driver.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

using namespace caudal;

class WorkWindowTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void trainingIsAQuestionAndFeedsThePlanner() {
        WindowDriver user(sandbox_, DriveModel::flat(400_MBps));
        user.click("test:/");
        user.click("topic:ai");
        user.type("count", "4");
        user.click("start");
        QCOMPARE(user.find<QLabel>("answer").text(), "49%");

        user.click("page:planner");
        user.click("work:training");
        user.choose("workload", 1);
        user.type("count", "4");
        QTRY_VERIFY(user.text().contains("Example SSD cannot keep up with resnet50 on 4 × H100"));
        QVERIFY(user.text().contains("with files of this size"));
        QVERIFY(!user.text().contains("power-loss protection."));
        user.click("ownGpu");
        user.type("sample", "1 MB");
        user.type("speed", "x");
        QVERIFY(user.text().contains("is not a number"));
        user.type("speed", "250");
        QCOMPARE(Planner().assumptions().job.demand(), 1000_MBps);
    }

    void thePlanCommandKeepsItsKeys() {
        const Json json = caudalWith({"plan", "--workload", "unet3d", "--accelerator", "h100", "--count", "1", "--read",
                                      "560MB/s", "--checkpoint", "112.4GB", "--every", "30min", "--capacity", "2TB",
                                      "--tbw", "1200TB", "--json"})
                              .json();
        QVERIFY(json["upper_bound"] == true);
        QVERIFY(json["demand_bytes_per_second"] > 3.17e9);
        QCOMPARE_WITHIN(json["utilisation"].get<double>(), 0.176, 0.003);
        QCOMPARE_WITHIN(json["endurance"]["days_to_wear_out"].get<double>(), 222.4, 0.001);
        QCOMPARE(caudalWith({"report", "catalogue:crucial-p1", "--workload", "unet3d", "--accelerator", "h100", "-o",
                             sandbox_.path("plan.md")})
                     .status,
                 0);
        QVERIFY(contentsOf(sandbox_.path("plan.md")).contains("It uses QLC flash"));
    }

    void thePageFollowsItsChoicesAndNewResults() {
        DriveModel model = DriveModel::flat(500_MBps);
        model.flush = 2ms;
        WindowDriver user(sandbox_, model);
        user.session.runs.save(runOn(model));
        user.session.planner.drives = {user.session.runs.all().front().id};
        user.click("page:planner");
        user.click("work:overview");
        QTRY_VERIFY(user.text().contains("It can play 4 streams of ProRes 422 HQ in 4K"));
        user.click("fps:60");
        QTRY_VERIFY(user.text().contains("It can play 1 stream of"));
        user.session.runs.save(runOn(model, requestFor("commits")));
        QTRY_VERIFY(user.text().contains("Commits per second\n400"));
        user.click("work:copies");
        user.type("copySize", "2 TB\r");
        QTRY_VERIFY(user.text().contains("The data does not fit"));
    }

    void aTypedCommandEndsInAVerdictAndBecomesTheUse() {
        WindowDriver user(sandbox_, {});
        user.watchJobs();
        user.type("command", "sleep 0.6; echo '<b>gone'; exit 3");
        user.click("runJob");
        QTRY_VERIFY_WITH_TIMEOUT(user.text().contains("The command ended with status 3"), 60'000);
        QVERIFY(user.text().contains("A faster drive would not help"));
        QVERIFY(user.text().contains("<b>gone"));
        user.session.comparedDrives.add({"catalogue:samsung-870-evo", "catalogue:samsung-990-pro"});
        user.click("compareForJob");
        QVERIFY(user.find<QPushButton>("use:job").isChecked());

        user.watchJobs();
        user.type("command", "sleep 600 | cat");
        user.click("runJob");
        user.click("stop");
        QTRY_VERIFY_WITH_TIMEOUT(user.text().contains("The command ended with status 143"), 60'000);
        user.click("watch");
        QTRY_VERIFY_WITH_TIMEOUT(!user.session.jobs.shown()->samples.empty(), 60'000);
        user.click("stop");
        QCOMPARE(user.session.jobs.saved().size(), 3U);
    }

    void aSecondRunIsAskedForAndJoinsTheFirst() {
        const QString first = sandbox_.path("first.json");
        const QStringList command{"--", "sh", "-c", "echo run >>\"$0\"; sleep 0.6", sandbox_.path("runs")};
        const Json once = caudalWith(QStringList{"monitor", "--json", "--no-save", "-o", first} + command).json();
        QCOMPARE(contentsOf(sandbox_.path("runs")), "run\n");
        const Json twice =
            caudalWith(QStringList{"monitor", "--json", "--no-save", "--second-run", "--open", first} + command).json();
        QCOMPARE(contentsOf(sandbox_.path("runs")), "run\nrun\n");
        QVERIFY(twice["id"] == once["id"] && twice["activity"]["seconds_in_ram"] > 0.5);
        QCOMPARE(caudalWith(QStringList{"monitor", "--second-run", "--label", "unseen"} + command).status, 2);
    }

    void theMonitorRunsACommandAsGiven() {
        const QString saved = sandbox_.path("job.json");
        const Finished run =
            caudalWith({"monitor", "--json", "--no-save", "-o", saved, "--against", "catalogue:samsung-990-pro", "--",
                        "sh", "-c", "cat; echo \"$0\"; exit 5", "$HOME; --json"},
                       "typed ");
        QCOMPARE(run.status, 5);
        QCOMPARE(run.err, "typed $HOME; --json\n");
        const Json job = run.json()["job"];
        QVERIFY(job["exit_status"] == 5 && job["predictions"][0]["low_seconds"] <= job["predictions"][0]["seconds"]);
        QVERIFY(caudalWith({"monitor", "--json", "--open", saved}).json()["job"]["seconds"] == job["seconds"]);
        QVERIFY(
            caudalWith({"compare", "catalogue:samsung-870-evo", "catalogue:samsung-990-pro", "--use", saved, "--json"})
                .json()["use"] == "job");
        QCOMPARE(caudalWith({"monitor", "--no-save", "--", "no-such-program"}).status, 127);
        QCOMPARE(caudalWith({"monitor", "true"}).status, 2);

        QProcess monitor;
        startCaudal(monitor, {"monitor", "--no-save", "--", "sh", "-c", "echo started; exec sleep 600"});
        QVERIFY(monitor.waitForReadyRead(60'000));
        monitor.terminate();
        QVERIFY(monitor.waitForFinished(60'000));
        QCOMPARE(monitor.exitCode(), 128 + SIGTERM);
    }

    void aCatalogueDriveIsChosenInThePicker() {
        WindowDriver user(sandbox_, {});
        user.click("page:planner");
        user.click("work:copies");
        QComboBox& drives = user.find<QComboBox>("drive");
        QVERIFY(drives.count() < 5);
        user.choose("drive", drives.count() - 1);
        user.type("search", "nv3 2tb\r");
        QTRY_COMPARE(spaced(drives.currentText()), "Kingston NV3 2 TB");
    }

    void theWorkCommandKeepsItsKeys() {
        const Json json = caudalWith({"work", "catalogue:samsung-870-evo", "--copy", "10GB", "--json"}).json();
        const Json first = json["video"][0];
        QVERIFY(first["format"] == "ProRes 422" && first["resolution"] == "1920x1080" && first["fps"] == 24);
        QVERIFY(first["play_streams"] == 30 && first["record_streams"] > 0 && first["bytes_per_second"] == 14.7e6);
        QCOMPARE_WITHIN(json["models"][0]["seconds"].get<double>(), 4.9e9 / 560e6, 1e-6);
        const Json& copy = json["copy"];
        QCOMPARE_WITHIN(copy["low_seconds"].get<double>(), 10e9 / 530e6, 1e-6);
        QVERIFY(copy["seconds"] > copy["low_seconds"] && copy["high_seconds"] > copy["seconds"]);
        QVERIFY(copy["at_least"] == false && copy["basis"] == "reviewed");
    }

    void thePageOpensOnADriveThatHasASpeed() {
        sandbox_.folder("data");
        QSettings().clear();
        const DriveModel model = systemDrive(sandbox_);
        WindowDriver user(sandbox_, model);
        user.find<QWidget>("test:/");
        const Run quick = runOn(model);
        Run later = runOn(model, requestFor("commits"));
        later.date = quick.date.addSecs(60);
        later.drives = user.session.drives.inventory().drives;
        std::erase_if(later.drives, [&quick](const Drive& drive) { return drive.id == quick.drives.front().id; });
        later.drives.resize(1);
        user.session.runs.add({quick, later});
        QTRY_COMPARE(user.session.runs.all().size(), 2U);
        QCOMPARE(user.session.runs.all().front().id, later.id);
        QCOMPARE(user.session.workState.drives().front(), quick.id);
    }
};

CAUDAL_TEST(WorkWindowTest)
#include "work_window_test.moc"
