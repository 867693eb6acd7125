#include <QClipboard>
#include <QMimeData>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSlider>

#include "core/library/settings_migration.h"
#include "core/presentation/drive_colours.h"
#include "tests/app/window_driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/end_labels.h"
#include "widgets/kit/form_dialog.h"

using namespace caudal;

class ExploreWindowTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

    /// A run of one of the recorded machine's drives.
    static Run ownRun(WindowDriver& user) {
        const Inventory& inventory = user.session.drives.inventory();
        if (!QTest::qWaitFor([&] { return !inventory.drives.empty(); })) qFatal("The machine has no drives");
        Run run = quickRun("Mine", 3450_MBps);
        run.drives = {inventory.drives.front()};
        return run;
    }

    static QStringList rowsOf(WindowDriver& user) { return seriesNames(user.find<ChartView>().chart()); }

private slots:
    void init() {
        sandbox_.folder("data");
        QSettings().clear();
        setLanguage(Language::English);
    }

    void yourDriveStaysTheSubjectAndTheRowsAreRemembered() {
        Run theirs = quickRun("Theirs", 7000_MBps);
        theirs.group = "Class";
        {
            WindowDriver user(sandbox_, {});
            user.session.runs.add({ownRun(user), theirs});
            user.click("page:bandwidth");
            QVERIFY(rowsOf(user).contains("Mine"));
            QVERIFY(!rowsOf(user).contains("Theirs"));
            user.pick("addRow", "Class");
            user.click("row:class:nvme-pcie4");
            user.pick("addRow", "Tape");
            user.session.exploration.add({"catalogue:crucial-c300"});
            QCOMPARE(user.find<ChartView>().chart().title, "Mine reads 23 times as fast as a hard disk");
            user.click("large-write");
            QTRY_VERIFY(!user.session.runs.busy());
        }
        WindowDriver again(sandbox_, {});
        again.click("page:bandwidth");
        QTRY_VERIFY(rowsOf(again).contains("Theirs"));
        QVERIFY(again.find<ChartView>().chart().title.startsWith("Mine writes"));
        again.click("page:load-times");
        QVERIFY(rowsOf(again).contains("Crucial RealSSD C300 256 GB"));
        QVERIFY(!rowsOf(again).contains("NVMe PCIe 4.0"));
        QVERIFY(rowsOf(again).contains("NVMe PCIe 5.0") && rowsOf(again).contains("Tape, LTO-9"));
    }

    void theRowsMoveBetweenTheScalesAndAnswerTheKeys() {
        WindowDriver user(sandbox_, {});
        user.click("page:bandwidth");
        user.click("linearScale");
        auto& view = user.find<ChartView>();
        QTRY_VERIFY(!view.chart().x.log);
        QVERIFY(view.findChild<QVariantAnimation*>()->currentValue().toDouble() < 1);
        QTest::keyClick(&view, Qt::Key_Down);
        QVERIFY(view.accessibleDescription().contains("Source: "));
    }

    void theYearsCanBeScrubbedAndYourLineSwitchedOff() {
        WindowDriver user(sandbox_, {});
        user.session.runs.add({ownRun(user)});
        user.click("page:evolution");
        user.find<QSlider>("year").setValue(2015);
        const auto lines = [&] { return user.find<ChartView>().chart().lines; };
        QCOMPARE(lines().front().endFactor, "×7");
        QCOMPARE(lines().back().endNotes.front(), "Like the best of 2016");
        user.click("driveLines");
        QCOMPARE(lines().back().name, "Hard disks");
        QCOMPARE(lines().front().points.back().x, 2015.0);
    }

    void everyPaletteHasAColourForEachKindOfStorage() {
        for (const Colours* palette : {&lightColours(), &projectorColours()})
            QVERIFY(std::ranges::all_of(palette->seriesColours, &QColor::isValid));
        QVERIFY(colourOf(Family::Portable) != colourOf(Family::Network));
    }

    void anArrayOfHardDisksHasTheirColour() {
        Run array = quickRun("Array", 400_MBps);
        array.drives = {{.bus = Bus::Sata, .medium = Medium::Disk}, {.bus = Bus::Sata, .medium = Medium::Disk}};
        QVERIFY(colourOf(array) == colourOf(Family::HardDisk));
    }

    void labelsAtTheSameEndDoNotCollide() {
        const Line line{.name = "A drive", .endNotes = {"1 MB/s", "A note"}};
        std::vector<EndLabel> labels(7, {&line, {100, 290}});
        const QRectF room(0, 0, 400, 300);
        const Chart chart;
        arrangeEndLabels(labels, room, 200, ChartFrame(chart, room, ChartMedium::Screen));
        for (std::size_t i = 0; i < labels.size(); ++i) {
            QVERIFY(room.contains(labels[i].box));
            if (i > 0) QVERIFY(!labels[i].box.intersects(labels[i - 1].box));
        }
    }

    void loadTimesTakeAnySizeAndCopy() {
        WindowDriver user(sandbox_, {});
        user.click("page:load-times");
        user.find<QWidget>("invitation");
        user.click("preset:game");
        QCOMPARE(*user.session.dataset, 122_GB);
        QTest::keyClick(&user.find<QSlider>("datasetSlider"), Qt::Key_Right);
        QCOMPARE(*user.session.dataset, 150_GB);
        user.type("dataset", "1 TB\r");
        user.click("showTable");
        user.click("copyTable");
        QVERIFY(spaced(QApplication::clipboard()->text()).contains("Hard disk\t1 h 51 min\t150 MB/s"));
        QVERIFY(spaced(QApplication::clipboard()->mimeData()->html()).contains("Time to load 1 TB</b></p><table"));
        QVERIFY(user.text().contains("Copied to the clipboard."));
        user.type("dataset", "lots\r");
        QVERIFY(user.find<QLabel>("problem").text().contains("not a size"));
    }

    void loadTimesCanBeSortedAndRaced() {
        WindowDriver user(sandbox_, {});
        user.click("page:load-times");
        QCOMPARE(rowsOf(user), (QStringList{"Hard disk", "SATA SSD", "NVMe PCIe 4.0", "NVMe PCIe 5.0"}));
        user.choose("order", 1);
        QTRY_COMPARE(rowsOf(user).front(), "NVMe PCIe 5.0");
        user.choose("order", 2);
        QTRY_COMPARE(rowsOf(user).back(), "SATA SSD");
        user.type("dataset", "50 MB\r");
        QTRY_VERIFY(user.find<ChartView>().chart().x.max < 1);
        user.click("race");
        QTRY_COMPARE(user.find<ChartView>().raceClock(), (50_MB / 150_MBps).count());
    }

    void myOwnFiguresComeWithTheirYearAndSource() {
        WindowDriver user(sandbox_, {});
        user.click("page:evolution");
        user.pick("addRow", "Add my own");
        user.type("name", "Lab array");
        user.type("read", "900");
        user.type("source", "Lab handbook");
        auto& form = user.find<FormDialog>();
        form.findChild<QLineEdit*>("year")->setText("14");
        form.act();
        QVERIFY(user.text().contains("four digits"));
        form.findChild<QLineEdit*>("year")->setText("2014");
        form.act();
        QTRY_VERIFY(rowsOf(user).contains("Lab array"));
        const Chart chart = user.find<ChartView>().chart();
        QCOMPARE(chart.lines.back().points.front().x, 2014.0);
        QVERIFY(chart.citations.back().publisher == "Lab handbook" && chart.citations.back().year == 2014);
    }

    void rowsChosenByFamilyStayChosen() {
        QSettings().setValue("rows/ticked", QStringList{"family:network"});
        QSettings().setValue("rows/unticked", QStringList{"family:nvme"});
        migrateChoices();
        WindowDriver user(sandbox_, {});
        user.click("page:load-times");
        QCOMPARE(rowsOf(user), (QStringList{"Ethernet, 1 Gb/s", "Hard disk", "SATA SSD", "Ethernet, 10 Gb/s"}));
    }

    void aMilestoneTellsItsSourceOnHover() {
        WindowDriver user(sandbox_, {});
        user.click("page:evolution");
        user.find<QWidget>("invitation");
        auto& view = user.find<ChartView>();
        QTest::qWait(50);
        QString seen;
        for (int x = 0; x < view.width(); x += 8) {
            for (int y = 0; y < view.height(); y += 8) seen += view.detailsAt({x, y});
        }
        QVERIFY(seen.contains("Samsung 980 PRO"));
        QVERIFY(seen.contains("Source: Legit Reviews"));
    }
};

CAUDAL_TEST(ExploreWindowTest)
#include "explore_window_test.moc"
