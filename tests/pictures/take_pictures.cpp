// Takes the manual's pictures. The drive is simulated, and the prices are invented.
//   take_pictures FOLDER

#include "core/import/import.h"
#include "tests/app/window_driver.h"
#include "tests/support/fake_udisks.h"
#include "widgets/export/export_dialog.h"
#include "widgets/features/lessons/presentation.h"
#include "widgets/kit/toast.h"

using namespace caudal;

namespace {

void save(QWidget& widget, const QString& name) {
    hideToast(widget);
    QTest::qWait(1000);
    const QString path = QCoreApplication::arguments().value(1) + '/' + name + ".png";
    if (!widget.grab().save(path, nullptr, 0)) qFatal("Cannot write %s", qPrintable(path));
}

QString healthyMachine() {
    return desktopMachine()
        .replace("<b>NVMe</b>", "NVMe")
        .replace("max_link_speed = 8.0 GT/s", "max_link_speed = 16.0 GT/s")
        .replace("current_link_speed = 8 GT/s", "current_link_speed = 16 GT/s");
}

DriveModel nvmeDrive(const Sandbox& sandbox) {
    DriveModel model = DriveModel::flat(6900_MBps);
    model.write = [](Bytes) { return 5800_MBps; };
    model.latency = 55us;
    model.flush = 1ms;
    model.info.drives = systemDrive(sandbox, healthyMachine()).info.drives;
    return model;
}

void driveAndWork(WindowDriver& user) {
    user.click("quick:nvme0n1");
    user.find<QWidget>("dataPath");
    Run earlier = user.session.runs.all().front();
    for (const double share : {0.99, 1.01, 0.98}) {
        earlier.id += 'a';
        earlier.date = earlier.date.addDays(-30);
        for (TestResult& test : earlier.tests) test.rate = *test.rate * share;
        user.session.runs.save(earlier);
    }
    save(user.window, "drive");
    user.click("page:planner");
    user.click("work:overview");
    save(user.window, "work");
    user.click("work:training");
    save(user.window, "planner");
    user.session.jobs.folder = "/home";
    user.watchJobs();
    user.session.jobs.open(fixture("loader-job.json"));
    save(user.window, "monitor");
}

void figuresAndReport(WindowDriver& user) {
    for (const QString page : {"bandwidth", "load-times", "evolution"}) {
        user.click("page:" + page);
        save(user.window, page);
        user.click("addToReport");
    }
    user.click("exportChart");
    save(user.find<ExportDialog>(), "export");
    user.find<ExportDialog>().reject();
    user.click("page:report");
    save(user.window, "report");
}

void comparison(WindowDriver& user) {
    user.click("page:compare");
    user.session.compare({"catalogue:samsung-870-evo", "catalogue:samsung-990-pro", "catalogue:crucial-t705"});
    user.choose("currentDrive", 0);
    user.click("use:video");
    user.type("price:catalogue:samsung-870-evo", "150 EUR\r");
    user.type("price:catalogue:samsung-990-pro", "170 EUR\r");
    user.type("price:catalogue:crucial-t705", "290 EUR\r");
    user.window.centralWidget()->setFocus();
    save(user.window, "compare");
}

void counterfeit(WindowDriver& user) {
    const std::vector<Run> runs = importFile(fixture("verdicts/counterfeit.json")).runs;
    for (const Run& run : runs) user.session.runs.save(run);
    user.session.showCheckOf(KnownDrive::fromRuns(runs));
    save(user.window, "check");
}

void lesson(WindowDriver& user) {
    user.click("page:lessons");
    user.pick("language", "Español");
    user.click("lesson:hungry-gpu");
    user.click("stage:explain");
    user.click("present");
    auto& stage = user.find<Presentation>();
    stage.showNormal();
    stage.resize(1024, 768);
    save(stage, "lesson");
}

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const Sandbox sandbox;
    FakeUdisks udisks;
    udisks.addNvme("nvme0n1");
    WindowDriver user(sandbox, nvmeDrive(sandbox), healthyMachine());
    user.window.resize(1280, 800);
    for (const auto take : {driveAndWork, figuresAndReport, comparison, counterfeit, lesson}) take(user);
}
