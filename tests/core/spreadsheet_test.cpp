#include <QRandomGenerator>

#include "core/base/files.h"
#include "core/drive/metrics.h"
#include "core/import/csv.h"
#include "core/import/import.h"
#include "core/library/catalogue.h"
#include "core/model/datasheet.h"
#include "core/model/run_file.h"
#include "tests/support/testing.h"

using namespace caudal;

class SpreadsheetTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static Imported sheet(const QString& text) { return importText(text, "list.csv"); }

private slots:
    void shopsNamesFindTheirDrives() {
        const Imported found = importText(
            "name,price,capacity,type\n"
            "Western Digital WD_Black SN850X,141.50,2000,SSD\n"
            "Samsung 990 Pro w/Heatsink,171.00,2000,SSD\n"
            "Kingston KC3000,99,1 TB,SSD\n"
            "Samsung SSD 980,60,1000,SSD\n",
            "shop.csv");
        QStringList ids;
        for (const Run& run : found.runs) ids << run.id.section(':', 1);
        QCOMPARE(ids.join(' '), "wd-sn850x-2tb samsung-990-pro kingston-kc3000-1tb samsung-980-1tb");
    }

    void dramAndTheFlashTypeAreReadAsPeopleWriteThem() {
        const Imported found = importText(
            "Name;Read;NAND;DRAM cache\nA;7000;3D TLC;Yes\nB;7000;V-NAND 3-bit MLC;2 GB LPDDR4\n"
            "C;7000;QLC;HMB\nD;7000;TLC, DRAM-less;\nE;7000;TLC/QLC;Não\nF;7000;;?\n",
            "drives.csv");
        QStringList kinds;
        for (const Run& run : found.runs)
            kinds << run.ratings->cells + (!run.ratings->dram ? "?" : *run.ratings->dram ? "+" : "-");
        QCOMPARE(kinds.join(' '), "TLC+ TLC+ QLC- TLC- TLC/QLC- ?");
    }

    void readsEveryColumn() {
        const Imported found = importFile(fixture("candidates.csv"));
        QCOMPARE(found.remarks + found.leftOut, QStringList());
        QCOMPARE(found.runs.size(), 4U);
        const Run& run = found.runs.front();
        QCOMPARE(run.label, "Example A");
        QVERIFY(run.basis == Basis::Rated && run.drives.front().size == 2_TB);
        QVERIFY(testFor(run, Metric::LargeRead)->rate == 7250_MBps &&
                testFor(run, Metric::LargeWrite)->rate == 6900_MBps);
        QVERIFY(testFor(run, Metric::SmallReads)->iops == 1e6);
        QVERIFY(run.ratings == Ratings({1200_TB, {}, 5, 220_GB, 1500_MBps, {}, {}, "TLC", {}}));
        QCOMPARE(run.drives.front().link->description, "PCIe 4.0 ×4");
        QVERIFY(found.prices.at(run.id) == Price({139.9, "EUR"}));
        QVERIFY(found.runs.back() == catalogueDrive("catalogue:samsung-990-pro")->run);
        QVERIFY(found.prices.at("catalogue:samsung-990-pro") == Price({189, "EUR"}));
    }

    void oneDriveHoweverItIsSaved_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("Spanish")
            << "Mis discos;;\r\n\r\nMODELO;Capacidad;Lectura (MB/s);Precio\r\nA;2 TB;7.450;1.299,90 €\r\n;;;\r\n";
        QTest::newRow("Portuguese") << "sep=;\nNome;Capacidade (GB);Leitura;Preço (€)\nA;2.000;7,45 GB/s;1 299,9\n";
        QTest::newRow("quoted")
            << "\"Drive name\", \"Size\", \"Seq. read\", \"Price\"\n\"A\", \"2TB\", \"7,450\", \"€1,299.90\"";
        QTest::newRow("tabs")
            << "price\tcurrency\tread_mb_s\tname\tcapacity_tb\r1299.9\t€\t7450.00\tA\t2\rTotal\t\t\tTotal";
        QTest::newRow("no units") << "name,capacity,read,price,\nA,2,7.45,1299.9€,\n";
        QTest::newRow("exported")
            << "Unidad;Origen;Lectura secuencial (MB/s);Latencia de lectura (µs);Tiempo de carga de 100 GB (s);"
               "Capacidad (GB);Precio;Precio por TB;Moneda\nA;Pico nominal;7450;;13,42;2000;1299,9;649,95;€";
    }
    void oneDriveHoweverItIsSaved() {
        QFETCH(QString, text);
        const Run clean = sheet("Name,Capacity (GB),Read (MB/s)\nA,2000,7450").runs.front();
        const Imported found = sheet(text);
        QVERIFY(found.runs == std::vector{clean});
        QVERIFY(found.prices.at(clean.id) == Price({1299.9, "€"}));
    }

    void aBadRowIsNamedAndTheRestImport_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("said");
        QTest::newRow("words") << "B,1 TB,fast,90"
                               << "“fast” in the column “Read” cannot be read";
        QTest::newRow("bits") << "B,1 TB,6 Gbps,90"
                              << "“6 Gbps”";
        QTest::newRow("unit") << "B,64,500,90"
                              << "“64” in the column “Capacity” is ambiguous";
        QTest::newRow("unquoted") << "B,1 TB,7,450,"
                                  << "more cells than the header";
        QTest::newRow("no name") << ",1 TB,500,90"
                                 << "Give the drive a name";
        QTest::newRow("near name") << "Samsung 990,2 TB,,90"
                                   << "is not in the catalogue";
        QTest::newRow("other size") << "Samsung 990 PRO 2 TB,3 TB,,90"
                                    << "is not in the catalogue";
    }
    void aBadRowIsNamedAndTheRestImport() {
        QFETCH(QString, row);
        QFETCH(QString, said);
        const Imported found = sheet("Name,Capacity,Read,Price\nA,1 TB,500,80\n\n" + row + "\nC,n/a,600,-");
        QCOMPARE(found.runs.size(), 2U);
        QCOMPARE(found.leftOut.size(), 1);
        QVERIFY2(found.leftOut[0].startsWith("Line 4 of list.csv") && found.leftOut[0].contains(said),
                 qPrintable(found.leftOut[0]));
    }

    void aBadCellCostsOnlyItself() {
        for (const QString price : {"-90", "12.990", "ask in the shop", "90-120"}) {
            const Imported found = sheet("Name,Read,Price\nA,500,80\nB,600," + price);
            QCOMPARE(found.runs.size(), 2U);
            QCOMPARE(found.prices.size(), 1U);
            QVERIFY2(found.leftOut.size() == 1 && found.leftOut[0].contains("“" + price + "” in the column “Price”"),
                     qPrintable(price));
        }
    }

    void aHedgedPriceIsAPrice() {
        for (const QString price :
             {"about 99 EUR", "approx. 99 EUR", "ca. 99 EUR", "~99 EUR", "99 EUR (approx.)", "From 99 EUR",
              "unos 99 EUR", "cerca de 99 EUR", "99 EUR aprox.", "99 EUR (North shop)", "até 99 EUR"})
            QVERIFY2(sheet("Name;Read;Price\nA;500;" + price).prices.begin()->second == Price({99, "EUR"}),
                     qPrintable(price));
        QCOMPARE(sheet("Name;Read;Price\nA;500;CA$99").prices.begin()->second, Price({99, "CA$"}));
    }

    void theBestTitleWinsInEitherOrder() {
        for (const auto& [other, price] : {std::pair{"Shipping cost", "Price"},
                                           {"Precio anterior", "Precio"},
                                           {"Preço antigo", "Preço (R$)"},
                                           {"Cost", "Price"},
                                           {"List price", "Sale price"},
                                           {"Price last week", "PRICE (EUR)"},
                                           {"Costo de envío", "Precio con envío"},
                                           {"Old price", "Price incl. shipping"},
                                           {"Valor do frete", "Valor"}}) {
            for (const char* layout : {"Name;Read;%1;%2\nA;500;250;99", "Name;Read;%2;%1\nA;500;99;250"}) {
                const Imported found = sheet(QString(layout).arg(other, price));
                QVERIFY2(found.prices.begin()->second.amount == 99 && found.leftOut.value(0).contains(other), other);
            }
        }
        QVERIFY(sheet("Name;Read;Shipping cost\nA;500;3").prices.empty());
        QCOMPARE(testFor(sheet("Name;Read when hot;Read (MB/s)\nA;300;500").runs[0], Metric::LargeRead)->rate,
                 500_MBps);
        QVERIFY(failureOf([] {
                    sheet("Name;Read;Price North;Price South\nA;500;99;89");
                }).message.contains("“Price North” or “Price South”"));
    }

    void aDriveWithSeveralOffersCostsTheLowest() {
        const Imported found =
            sheet("Name;Read;Price\nA;500;\nA;500;189 EUR\nA;500;129 €\nA;500;150 EUR\nA;500;90 USD");
        QCOMPARE(found.runs.size(), 1U);
        QCOMPARE(found.prices.begin()->second.amount, 129);
        QVERIFY(found.leftOut.size() == 1 && found.leftOut[0].contains("another currency"));
    }

    void otherCellsSettleAMark() {
        const Imported found = sheet("Nombre;Lectura;Precio;Tienda\nA;500;12.990;x\nB;500;99,90;y");
        QCOMPARE(found.prices.at(found.runs.front().id).amount, 12990);
        QCOMPARE(found.remarks, {"These columns of list.csv were ignored: Tienda."});
    }

    void aCatalogueDriveKeepsTheUsersFigures() {
        const Run run = sheet("Brand,Model,Capacity,Write,Price\nSamsung,990 PRO,2 TB,5000,189").runs.front();
        QVERIFY(catalogueDrive(run.id) == nullptr && run.ratings->source.isEmpty());
        QVERIFY(testFor(run, Metric::LargeRead)->rate == 7450_MBps &&
                testFor(run, Metric::LargeWrite)->rate == 5000_MBps);
    }

    void aWholeFileIsRefusedWithItsCause() {
        QCOMPARE(failureOf([] { sheet("Name,Read\n" + QString("A,500\n").repeated(501)); }).code, "too-large");
        QVERIFY(failureOf([] { sheet("Capacity,Read,Price\n1 TB,500,9"); }).message.contains("a column titled Name"));
        QVERIFY(failureOf([] { sheet("Name,Read\nA,fast"); }).message.contains("Line 2"));
        writeFile(sandbox_.path("latin.csv"), "Nome;Leitura;Pre\xe7o\nA;500;90");
        QVERIFY(failureOf([&] { importFile(sandbox_.path("latin.csv")); }).message.contains("CSV UTF-8"));
    }

    void quotedCellsComeBackWhole() {
        QRandomGenerator random(15);
        const QString letters = "a1,;\"\né";
        for (int i = 0; i < 300; ++i) {
            QStringList cells{"x"};
            QString line = "x";
            for (int column = 0; column < 4; ++column) {
                QString cell;
                for (int left = random.bounded(6); left > 0; --left) cell += letters[random.bounded(letters.size())];
                cells << cell.simplified();
                line += ";\"" + cell.replace('"', "\"\"") + '"';
            }
            const std::vector<CsvRow> rows = csvRows(line + "\r\nnext", ';');
            QCOMPARE(rows.front().cells, cells);
            QCOMPARE(rows.back().line, line.count('\n') + 2);
        }
    }

    void figuresSurviveAnyLocale() {
        QRandomGenerator random(15);
        for (int i = 0; i < 200; ++i) {
            const QLocale locale(QStringList{"en_US", "es_ES", "pt_BR", "fr_FR", "de_CH"}[i % 5]);
            const int read = random.bounded(100, 29'000);
            const double price = random.bounded(1000, 900'000) / 100.0;
            const Imported found =
                sheet(QString("Name;Read;Price\nA;%1;%2").arg(locale.toString(read), locale.toString(price, 'f', 2)));
            QCOMPARE(found.runs.front().tests.front().rate->megabytesPerSecond(), double(read));
            QCOMPARE(found.prices.begin()->second.amount, price);
        }
    }

    void aDamagedFileGivesRunsThatCanBeSavedOrAFailure() {
        QRandomGenerator random(15);
        const QString clean = contentsOf(fixture("candidates.csv"));
        const QString letters = "09,.;\"\n e-€";
        int read = 0;
        for (int i = 0; i < 150; ++i) {
            QString text = clean;
            for (int change = 0; change < 6; ++change)
                text[random.bounded(text.size())] = letters[random.bounded(letters.size())];
            Imported found;
            if (failureOf([&] { found = sheet(text); }).code != "none") continue;
            QCOMPARE(importText(runsText(found.runs), "saved").runs.size(), found.runs.size());
            ++read;
        }
        QVERIFY(read > 50);
    }

    void aSticksBareFiguresAreNotGigabytesOrTerabytes() {
        const Imported found = sheet("Name,Capacity,Read,Write\nCard,32,up to 95,20\nStick,16,25,10\nFast,2,7.4,6.9\n");
        QList<double> figures;
        for (const Run& run : found.runs)
            figures << *capacityOf(run) / 1_GB << testFor(run, Metric::LargeRead)->rate->megabytesPerSecond()
                    << testFor(run, Metric::LargeWrite)->rate->megabytesPerSecond();
        QCOMPARE(figures, QList<double>({32, 95, 20, 16, 25, 10, 2000, 7400, 6900}));
    }

    void aDrivesRamIsNotItsWriteCache() {
        const Imported found = sheet(
            "Name,Capacity,Read,Cache,Interface\nSamsung 990 PRO,2 TB,,2048 MB,\nB,4 TB,7000,4 GB,\nC,1 TB,280,42 "
            "GB,SATA II\n");
        QCOMPARE(found.runs.at(0).id, "catalogue:samsung-990-pro");
        QVERIFY(!found.runs.at(1).ratings->cache);
        QCOMPARE(found.runs.at(2).ratings->cache, 42_GB);
        QCOMPARE(found.runs.at(2).drives.front().link->ceiling, 300_MBps);
        QCOMPARE(found.leftOut.size(), 2);
    }
};

CAUDAL_TEST(SpreadsheetTest)
#include "spreadsheet_test.moc"
