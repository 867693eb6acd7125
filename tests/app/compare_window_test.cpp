#include <QCheckBox>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableView>

#include "tests/app/window_driver.h"
#include "tests/support/program.h"
#include "widgets/charts/chart_view.h"

using namespace caudal;

class CompareWindowTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;
    const QString old_ = "catalogue:samsung-870-evo";
    const QString fast_ = "catalogue:samsung-990-pro";

private slots:
    void init() {
        sandbox_.folder("data");
        QSettings().clear();
    }

    void needsAndPricesChangeTheAnswerAndTheSummaryCarriesIt() {
        WindowDriver user(sandbox_, {});
        user.session.compare({old_, fast_, "catalogue:crucial-t705"});
        user.choose("currentDrive", 1);
        user.click("use:datasets");
        QTRY_VERIFY(user.text().contains("Crucial T705 2 TB is the fastest"));
        user.type("price:catalogue:crucial-t705", "260 EUR\r");
        user.type("price:" + fast_, "cheap\r");
        QVERIFY(user.text().contains("“cheap”"));
        user.type("price:" + fast_, "150 EUR\r");
        user.type("budget", "200\r");
        QTRY_VERIFY(user.text().contains("Buy Samsung 990 PRO 2 TB, at 150 EUR"));
        const QAbstractItemModel& table = *user.find<QTableView>("candidateTable").model();
        QVERIFY(table.index(2, 0).data(Qt::AccessibleTextRole).toString().contains("Over budget"));
        user.type("leastCapacity", "500\r");
        QTRY_COMPARE(ComparedDrives().current().needs.leastCapacity, 500_GB);

        user.pick("export", "One-page summary");
        user.find<QPlainTextEdit>("note").setPlainText("Order by March");
        user.click("accept");
        user.answerFileDialog(sandbox_.path("summary.md"));
        const QString summary = spaced(contentsOf(sandbox_.path("summary.md")));
        for (const char* part : {"Buy Samsung 990 PRO 2 TB", "Order by March", "75 EUR", "Time to load 100 GB"})
            QVERIFY2(summary.contains(part), part);
        QTRY_COMPARE(ComparedDrives().current().note, "Order by March");
    }

    void aBuyerWithNoShortlistGetsSuggestionsAndAnAnswerThatFitsTheWindow() {
        WindowDriver user(sandbox_, {});
        user.window.resize(1280, 800);
        user.click("page:compare");
        user.click("use:video");
        user.type("leastCapacity", "2 TB\r");
        QTRY_VERIFY(spaced(user.find<QCheckBox>().text()).endsWith("2 TB"));
        const QString unwanted = user.find<QCheckBox>().objectName();
        user.click(unwanted);
        user.type("budget", "250 EUR\r");
        QVERIFY(!user.find<QCheckBox>(unwanted).isChecked());
        user.click(unwanted);
        user.click("suggestion");
        const QStringList suggested = user.session.comparedDrives.ids();
        QCOMPARE(suggested.size(), 5);
        user.pick("more:" + suggested.back(), "Remove");
        user.type("price:" + suggested.front(), "170\r160\r130\r150\r");
        QTRY_VERIFY2(user.text().contains(", at 130 EUR"), qPrintable(user.text()));
        QCOMPARE(user.find<ChartView>().chart().lines.size(), 4U);
        QTRY_COMPARE(user.find<Page>().verticalScrollBar()->maximum(), 0);

        user.click("suggest");
        user.click("accept");
        QCOMPARE(user.session.comparedDrives.ids(), suggested);
    }

    void aStudentsTestIsNotOfferedAsYourDrive() {
        Run student = quickRun("Student", 500_MBps);
        student.group = "Class";
        student = Library().add(student);
        WindowDriver user(sandbox_, {});
        user.click("page:compare");
        QTRY_VERIFY(user.window.findChild<QCheckBox*>("offer:" + student.id) != nullptr);
        QVERIFY(user.find<QCheckBox>("offer:" + student.id).accessibleDescription() != "Your drive");
    }

    void theStoredChoiceOfCsvForScriptsIsKept() {
        QSettings().setValue("report/neutral", true);
        WindowDriver user(sandbox_, {});
        user.session.compare({old_, fast_});
        user.pick("export", "One-page summary");
        const QList<QCheckBox*> boxes = user.find<QDialog>().findChildren<QCheckBox*>();
        QVERIFY(std::ranges::any_of(
            boxes, [](const QCheckBox* box) { return box->text() == "CSV for scripts" && box->isChecked(); }));
    }

    void aTypedFigureIsEditedInPlace() {
        const Run typed = Library().add(ratedRun("typed", {"Typed", 2_TB, 500_MBps}));
        WindowDriver user(sandbox_, {});
        QTRY_VERIFY(user.session.runs.loaded());
        user.session.compare({typed.id, fast_});
        user.click("use:datasets");
        user.click("allColumns");
        user.type("figure2:" + typed.id, "14,000\r");
        QTRY_VERIFY(user.text().contains("Typed is the fastest"));
        QTRY_COMPARE(Library().load().runs.front().tests.front().rate, 14000_MBps);
        user.pick("more:" + typed.id, "Remove");
        QCOMPARE(user.session.comparedDrives.ids(), QStringList{fast_});
    }

    void comparisonsAreNamedAndReopened() {
        WindowDriver user(sandbox_, {});
        user.session.compare({old_, fast_});
        user.click("use:video");
        user.pick("comparison", "Name this");
        user.type("name", "Edit & <b>suite");
        user.click("accept");
        user.pick("comparison", "New comparison");
        user.type("name", "Laptop");
        user.click("accept");
        const ComparedDrives& comparisons = user.session.comparedDrives;
        QVERIFY(comparisons.ids().isEmpty());
        user.pick("comparison", "suite");
        QTRY_COMPARE(ComparedDrives().ids(), QStringList({old_, fast_}));
        QTRY_COMPARE(ComparedDrives().current().needs.use, Use::Video);
        user.pick("comparison", "Delete");
        user.click("accept");
        QTRY_COMPARE(ComparedDrives().all().size(), 1U);
        QCOMPARE(comparisons.current().name, "Laptop");
        user.session.compare({fast_, old_});
        QVERIFY(comparisons.all().front().name == "Laptop" && comparisons.all().front().ids.isEmpty());
        QTRY_COMPARE(ComparedDrives().ids(), QStringList({fast_, old_}));
    }

    void savedComparisonsOpenWhole_data() {
        QTest::addColumn<bool>("inSettings");
        QTest::newRow("settings 2") << true;
        QTest::newRow("comparisons and prices 1") << false;
    }

    void savedComparisonsOpenWhole() {
        QFETCH(bool, inSettings);
        if (inSettings) {
            const QSettings saved(fixture("settings-2.conf"), QSettings::IniFormat);
            for (const QString& key : saved.allKeys()) QSettings().setValue(key, saved.value(key));
        } else {
            std::filesystem::copy(fixture("library-1").toStdString(), sandbox_.folder("data/caudal").toStdString(),
                                  std::filesystem::copy_options::recursive);
        }
        for (int start = 0; start < 2; ++start) {
            const ComparedDrives comparisons;
            const SavedComparison& open = comparisons.current();
            QCOMPARE(open.name, "Edit suite");
            QCOMPARE(open.ids, QStringList({old_, fast_}));
            QCOMPARE(open.currentDrive, old_);
            QVERIFY(open.needs == Needs({Use::Video, 2_TB, Price{200, "EUR"}}));
            QCOMPARE(open.note, "Order by March");
            QCOMPARE(comparisons.all().size(), 2U);
            QCOMPARE(comparisons.all().front().ids, {"catalogue:crucial-mx500"});
            QCOMPARE(comparisons.prices().at(fast_), Price({189.9, "EUR"}));
            QTRY_COMPARE(QSettings().childGroups().filter(QRegularExpression("comparisons|prices")), QStringList());
        }
    }

    void theCommandLineRecommendsAndKeepsItsKeys() {
        const QStringList command{"compare", fast_, "catalogue:crucial-t705", "--current", old_, "--json"};
        const Json json = caudalWith(command + QStringList{"--price", "150EUR", "--price", "260EUR", "--use",
                                                           "Datasets", "--budget", "200 €", "--min-capacity", "2tb"})
                              .json();
        QVERIFY(json["recommendation"]["label"] == "Samsung 990 PRO 2 TB");
        QVERIFY(json["recommendation"]["reason"] == "fastest");
        QVERIFY(json["drives"][2]["status"] == "over-budget");
        for (const char* key : {"id", "label", "basis", "load_seconds", "capacity_bytes", "price", "price_per_tb"})
            QVERIFY2(json["runs"][0].contains(key), key);
        for (const char* key : {"id", "name", "differences", "verdict", "rows"})
            QVERIFY2(json["figures"][0].contains(key), key);
        QVERIFY(json["runs"][0]["price"]["amount"] == 150 && json["dataset_bytes"] == 100'000'000'000);
        const Json open = caudalWith(command + QStringList{"--use", "datasets"}).json();
        QVERIFY(open["recommendation"]["reason"] == "fastest" && open["undecided"].is_null());
        QCOMPARE(caudalWith(command + QStringList{"--use", "games"}).status, 2);
    }
};

CAUDAL_TEST(CompareWindowTest)
#include "compare_window_test.moc"
