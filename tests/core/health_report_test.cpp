#include <QDir>

#include <random>

#include "core/import/health/health_report.h"
#include "core/import/import.h"
#include "core/model/health_json.h"
#include "core/model/health_rule.h"
#include "tests/support/testing.h"

using namespace caudal;

class HealthReportTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

    static QString saved(const QString& name) { return contentsOf(fixture("health/" + name)); }
    static Health healthIn(const QString& text) { return *readHealthReport(text, "x").front().health; }

    static Health ssd(const char* model, const std::vector<AtaAttribute>& table,
                      std::optional<std::int64_t> sectorsWritten = {}, std::optional<double> enduranceUsed = {}) {
        return healthOf({.drive = {.model = model, .size = 250_GB, .bus = Bus::Sata},
                         .attributes = table,
                         .sectorsWritten = sectorsWritten,
                         .enduranceUsed = enduranceUsed});
    }

private slots:
    void eachReportGivesItsFigures_data() {
        QTest::addColumn<QByteArray>("figures");
        const auto row = [](const char* file, const char* figures) { QTest::newRow(file) << QByteArray(figures); };
        row("written-wrap.json", R"("status": "good", "percent_used": 24, "bytes_written": 42707338297856)");
        row("written-unit.json", R"("status": "good", "bytes_written": 8873402433536)");
        row("wear-255.json", R"("status": "good", "percent_used": 3, "bytes_written": 5033164800000)");
        row("life-unread.json", R"("status": "caution", "percent_used": 96, "bytes_written": 75604309311488)");
        row("endurance-used.json", R"("reasons": ["worn-out"], "percent_used": 99)");
        row("failed-self-test.json", R"("reasons": ["self-test-failed"])");
        row("renamed-attribute.json", R"("status": "caution", "reallocated_sectors": 412)");
        row("reset-counters.json", R"("reasons": ["counters-reset"], "power_on_hours": 31383, "power_cycles": 21)");
        row("ata.json", R"("status": "good", "power_on_hours": 18200, "media_errors": 0, "reallocated_sectors": 0)");
        row("smartctl-text.txt", R"("power_on_hours": 23118, "temperature_celsius": 37, "reallocated_sectors": 48,
                                    "pending_sectors": 16, "media_errors": 3)");
        row("farm.txt", R"("reasons": ["self-test-failed", "counters-reset"], "power_on_hours": 24267,
                           "hours_since_reset": 3, "bytes_written": 512000000000000, "temperature_celsius": 29)");
        for (const char* file : {"scsi.json", "sas.txt"})
            row(file, R"("power_on_hours": 40100, "temperature_celsius": 31, "bytes_written": 5000500000000,
                         "media_errors": 3, "reallocated_sectors": 12)");
        for (const char* file : {"nvme-smart-log.txt", "nvme-smart-log.json"})
            row(file, R"("status": "good", "power_on_hours": 3655, "temperature_celsius": 39, "percent_used": 4,
                         "bytes_written": 22997098496000)");
        row("crystaldiskinfo.txt", R"("status": "good", "power_on_hours": 2871, "temperature_celsius": 41,
                                      "percent_used": 5, "bytes_written": 13194139648000)");
        row("crystaldiskinfo-sata.txt", R"("power_on_hours": 15000, "temperature_celsius": 38, "percent_used": 29,
                                           "bytes_written": 2199023255552, "reallocated_sectors": 24, "pending_sectors": 2)");
    }

    void eachReportGivesItsFigures() {
        QFETCH(QByteArray, figures);
        const QString text = saved(QTest::currentDataTag());
        const Json expected = Json::parse(('{' + figures + '}').toStdString());
        const Json found = toJson(healthIn(text));
        for (const auto& figure : expected.items())
            QVERIFY2(found[figure.key()] == figure.value(), found.dump().c_str());
        QVERIFY(failureOf([&] { importText(text, "x"); }).message.contains("caudal health"));
        QCOMPARE(healthIn("My drive:\r\n\r\n> " + QString(text).replace("\n", "\r\n> ")), healthIn(text));
    }

    void numbersAreReadInAnyLocale() {
        const QString text = saved("nvme-smart-log.txt");
        for (const char* mark : {".", "\u202f", "’", ""})
            QCOMPARE(healthIn(QString(text).replace(",", mark)), healthIn(text));
        for (const char* reading : {"102 °F (312 K)", "102 F", "39°C"})
            QCOMPARE(healthIn(QString(text).replace("39 C (312 Kelvin)", reading)).temperature, Celsius{39});
    }

    void oneTextHoldsSeveralDrives() {
        const std::vector<Drive> drives =
            readHealthReport(saved("ata.json") + saved("sas.txt") + saved("crystaldiskinfo.txt") + saved("farm.txt") +
                                 saved("nvme-smart-log.txt"),
                             "x");
        QStringList names;
        for (const Drive& drive : drives) names << drive.name + ' ' + drive.model;
        QCOMPARE(names, (QStringList{"sda ST1000EX001", "sdb EXAMPLE SAS4000", " Example NV500 512GB", " ST16000EX001",
                                     "nvme0 "}));
        QCOMPARE(drives[3].size, 16'000'900'661'248_B);
        QVERIFY(readHealthReport(saved("ata.json").replace("/dev/sda", "/dev/disk/by-id/ata-SECRET"), "x")
                    .front()
                    .name.isEmpty());
        // An older smartctl refuses the second command, which asks for the FARM log.
        const QString refusal = R"({"smartctl": {"messages": [{"string": "INVALID ARGUMENT TO -l: farm"}]}})";
        QCOMPARE(readHealthReport(saved("ata.json") + refusal, "x").size(), 1U);
        const QString farm =
            R"({"device": {"name": "/dev/sda"}, "seagate_farm_log": {"page_1_drive_information": {"poh": 40000}}})";
        QCOMPARE(healthIn(saved("ata.json") + farm).hoursSinceReset, 18'200h);
    }

    void theUnitOfDataWrittenIsShownOrLeftOut() {
        constexpr std::int64_t wrap = std::int64_t{1} << 32U;
        std::mt19937_64 random(28);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same cases on every run.
        for (int round = 0; round < 300; ++round) {
            const Bytes truth = 100_GB + Bytes{static_cast<std::int64_t>(random() % 200'000'000'000'000)};
            const Bytes unit = std::array{512_B, 32_MiB, 1_GiB}[random() % 3];
            const std::int64_t sectors = truth.count / 512;
            const Health health = ssd("Unknown", {{241, "Total_LBAs_Written", 100, 0, truth.count / unit.count}},
                                      random() % 2 == 0 ? sectors : sectors % wrap);
            QCOMPARE_WITHIN(health.written.value_or(0_B), truth, 0.03);
        }
        QVERIFY(!ssd("Unknown", {{241, "Total_LBAs_Written", 100, 0, 351'919}}).written);
        QVERIFY(!ssd("Unknown", {{241, "Total_LBAs_Written", 100, 0, 351'919}}, 351'919).written);
        QVERIFY(!ssd("Unknown", {{241, "Lifetime_Writes_GiB", 100, 0, 1'142'846}}, {}, 4).written);
    }

    void eachMakerKeepsTheLifeInItsOwnPlace() {
        QCOMPARE(ssd("KINGSTON SA400S37", {{231, "SSD_Life_Left", 2, 0, 98}}).percentUsed, 2);
        QCOMPARE(ssd("KINGSTON SA400S37", {{231, "SSD_Life_Left", 100, 0, 0}}, {}, 0).percentUsed, 0);
        QCOMPARE(ssd("KINGSTON SUV400", {{231, "SSD_Life_Left", 75, 0, 25}}).percentUsed, 25);
        QCOMPARE(ssd("Phison", {{231, "SSD_Life_Left", 100, 0, 6}}).percentUsed, 94);
        QCOMPARE(ssd("SandForce", {{231, "SSD_Life_Left", 100, 0, 1}}).percentUsed, 0);
        QCOMPARE(ssd("Silicon Motion", {{169, "Remaining_Lifetime_Perc", 100, 0, 0}}, {}, 151).percentUsed, 151);
        QCOMPARE(ssd("CT500MX500SSD1", {{202, "Percent_Lifetime_Remain", 167, 0, 189}}, {}, 189).percentUsed, 189);
        QCOMPARE(ssd("Samsung SSD 860", {{177, "Wear_Leveling_Count", 1, 0, 5621}}, {}, 255).percentUsed, 100);
        QCOMPARE(ssd("Unknown", {{233, "Media_Wearout_Indicator", 0, 0, 1684}}, {}, 255).percentUsed, std::nullopt);
        QCOMPARE(ssd("INTEL SSDSC2CW", {{9, "Power_On_Hours_and_Msec", 0, 0, 920'273}}).poweredOn, 25'479h);
    }

    void otherOutputIsRefusedWithItsCause() {
        const auto message = [](const QString& text) {
            return failureOf([&] { readHealthReport(text, "x"); }).message;
        };
        QVERIFY(message("smartctl 7.4 2023-08-01\nSmartctl open device: /dev/sda failed: Permission denied")
                    .contains("as root"));
        QVERIFY(
            message(R"({"smartctl": {"messages": [{"string": "Permission denied"}]}})").contains("Permission denied"));
        QVERIFY(message(R"({"smartctl": {}, "model_name": "A"})").contains("--xall"));
        QVERIFY(message(saved("ata.json").left(300)).contains("cut short"));
        QVERIFY(message(saved("smartctl-text.txt").replace("-       48", "\n48")).contains("line 18"));
        QVERIFY(message({}).contains("not a health report"));
    }

    void whateverIsReadFromADamagedFileCanBeSaved() {
        std::mt19937 random(14);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same cases on every run.
        const QStringList pieces{"9999999999", "-", "\"", "}", "1e17", "null", ".5", "0x", "\n"};
        const QStringList files = QDir(fixture("health")).entryList(QDir::Files);
        const auto any = [&random](qsizetype count) {
            return static_cast<qsizetype>(random() % static_cast<unsigned>(count));
        };
        int read = 0;
        for (int round = 0; round < 1000; ++round) {
            QString text = saved(files[any(files.size())]);
            text.insert(any(text.size()), pieces[any(pieces.size())]);
            failureOf([&] {
                const Health health = healthIn(text);
                QCOMPARE(readHealth(JsonValue::parse(QString(jsonText(toJson(health))))), health);
                ++read;
            });
        }
        QVERIFY(read > 300);
    }
};

CAUDAL_TEST(HealthReportTest)
#include "health_report_test.moc"
