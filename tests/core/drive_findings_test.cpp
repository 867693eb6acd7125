#include "core/features/drives/drive_findings.h"
#include "core/platform/inventory.h"
#include "core/platform/power.h"
#include "core/platform/write_guard.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

namespace {

Run runThatRead(int megabytes, const Link& link, Bus bus = Bus::Nvme, const QString& model = "Example") {
    Run run;
    run.volume = DriveModel().info.volume;
    run.drives = {{"sda", "id", model, {}, 1_TB, bus, Medium::Flash}};
    run.drives[0].link = link;
    TestResult& test = run.tests.emplace_back();
    test.workload = largeReads;
    test.rate = 1_MBps * megabytes;
    return run;
}

QString driveFindingsText(const Run& run) {
    std::vector<Finding> findings;
    addDriveFindings(run, findings);
    QStringList lines;
    for (const Finding& finding : findings) lines << finding.title << finding.text;
    return spaced(lines.join('\n'));
}

Link pcieGen4() { return {"PCIe 4.0 ×4", 7877_MBps}; }

}  // namespace

class DriveFindingsTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

    QString machineOf(const QStringList& lines) const {
        QString root = sandbox_.folder("machine");
        unpackRecording(lines.join('\n'), root);
        return root;
    }

private slots:
    void aLinkIsFullOnlyNearWhatItsProtocolAllows_data() {
        QTest::addColumn<int>("ceiling");
        QTest::addColumn<int>("notFull");
        QTest::addColumn<int>("full");
        QTest::newRow("PCIe 3.0 ×4") << 3938 << 3200 << 3500;
        QTest::newRow("PCIe 4.0 ×4") << 7877 << 6600 << 7300;
        QTest::newRow("PCIe 5.0 ×4") << 15754 << 12400 << 14500;
        QTest::newRow("SATA III") << 600 << 490 << 550;
        QTest::newRow("USB 2.0") << 60 << 34 << 41;
        QTest::newRow("USB 5 Gbit/s") << 500 << 400 << 450;
        QTest::newRow("USB 10 Gbit/s") << 1212 << 950 << 1040;
        QTest::newRow("USB4 40 Gbit/s") << 5000 << 3100 << 3750;
    }

    void aLinkIsFullOnlyNearWhatItsProtocolAllows() {
        QFETCH(int, ceiling);
        QFETCH(int, notFull);
        QFETCH(int, full);
        const Link link{QTest::currentDataTag(), 1_MBps * ceiling};
        QCOMPARE(driveFindingsText(runThatRead(notFull, link)), "");
        QVERIFY(driveFindingsText(runThatRead(full, link)).contains("as fast as its link allows"));
    }

    void causesAreNamedOnlyForADriveThatFallsShort() {
        const QString pro = "Samsung SSD 990 PRO 2TB";
        const Link gen3{"PCIe 3.0 ×4", 3938_MBps};
        const Link sata{"SATA III", 600_MBps};
        Link tunnelled = pcieGen4();
        tunnelled.path = {{HopKind::Drive}, {HopKind::Tunnel}};
        const auto changed = [](const auto& change) {
            Run run = runThatRead(1500, pcieGen4());
            change(run);
            return run;
        };
        const std::vector<std::tuple<const char*, Run, bool>> cases = {
            {"below its datasheet", runThatRead(5000, pcieGen4(), Bus::Nvme, pro), true},
            {"near its datasheet", runThatRead(6800, pcieGen4(), Bus::Nvme, pro), false},
            {"held back by its slot", runThatRead(3400, gen3, Bus::Nvme, pro), false},
            {"in an enclosure", runThatRead(2600, tunnelled, Bus::Nvme, pro), false},
            {"a cheap NVMe drive", runThatRead(3500, pcieGen4()), false},
            {"a slow NVMe drive", runThatRead(1500, pcieGen4()), true},
            {"a SATA SSD", runThatRead(480, sata, Bus::Sata), false},
            {"a slow SATA SSD", runThatRead(250, sata, Bus::Sata), true},
            {"a memory stick", runThatRead(90, {"USB 5 Gbit/s", 500_MBps}, Bus::Usb), false},
            {"one request at a time", changed([](Run& run) { run.tests[0].workload.depth = 1; }), false},
            {"from a cache", changed([](Run& run) { run.tests[0].warnings = {Warning::Cached}; }), false},
            {"virtual", changed([](Run& run) { run.drives[0].emulated = true; }), false}};
        for (auto [name, run, isShort] : cases) {
            run.drives[0].size = 2_TB;
            const auto causes = [](const Run& tested) {
                return shortfallOf(KnownDrive(tested)).value_or(Shortfall()).causes;
            };
            QVERIFY2(causes(run).empty(), name);
            run.conditions = {true, true};
            run.volume->stack = {{LayerKind::Lvm, "dm-1", {}, {{LayerKind::Luks, "dm-0", {}, run.volume->stack}}}};
            const std::vector all{SlowCause::Encryption, SlowCause::Battery, SlowCause::PowerSaving};
            QVERIFY2(causes(run) == (isShort ? all : std::vector<SlowCause>()), name);
            for (const char* words : {"Encryption is", "Battery power is", "power-saving profile is"})
                QVERIFY2(driveFindingsText(run).contains(words) == isShort, name);
        }
    }

    void encryptionWithoutLuksIsRecognised() {
        for (const auto& [uuid, encrypts] : {std::pair{"CRYPT-BITLK-1", true}, {"CRYPT-VERITY-1", false}}) {
            const Inventory inventory = takeInventory(
                BlockTree(machineOf({QString("sys/block/dm-0/dm/uuid = ") + uuid, "sys/block/dm-0/dev = 253:0",
                                     "proc/self/mountinfo = 20 1 253:0 / / rw - ext4 /dev/dm-0 rw"})));
            QCOMPARE(inventory.volumes.at(0).stack.at(0).encrypts(), encrypts);
        }
    }

    void powerIsRead_data() {
        QTest::addColumn<QStringList>("listing");
        QTest::addColumn<QString>("batteryAndSaving");
        const QString supply = "sys/class/power_supply/";
        const QString cpu = "sys/devices/system/cpu/cpufreq/policy0/";
        const QStringList battery{supply + "BAT0/type = Battery", supply + "BAT0/status = Discharging"};
        const QString governor = cpu + "scaling_governor = powersave";
        const auto row = [](const char* name, const QStringList& lines, const QString& expected) {
            QTest::newRow(name) << lines << expected;
        };
        row("silent", {}, "null null");
        row("unplugged", battery + QStringList{supply + "AC/online = 0"}, "true null");
        row("plugged in", battery + QStringList{supply + "ucsi/online = 1"}, "false null");
        row("a mouse", battery + QStringList{supply + "BAT0/scope = Device"}, "null null");
        row("low-power profile", {"sys/firmware/acpi/platform_profile = low-power"}, "null true");
        row("ordinary governor", {governor, cpu + "energy_performance_preference = balance_power"}, "null false");
        row("saving preference", {governor, cpu + "energy_performance_preference = power"}, "null true");
        row("slowest clock", {governor, cpu + "scaling_driver = acpi-cpufreq"}, "null true");
    }

    void powerIsRead() {
        QFETCH(QStringList, listing);
        QFETCH(QString, batteryAndSaving);
        const Conditions conditions = currentConditions(SysPath(machineOf(listing)));
        QCOMPARE(
            QString::fromStdString(toJson(conditions.onBattery).dump() + ' ' + toJson(conditions.powerSaving).dump()),
            batteryAndSaving);
    }

    void theBtrfsTestFileIsDescribed() {
        Run run = runThatRead(5000, pcieGen4());
        QCOMPARE(driveFindingsText(run), "");
        run.volume->filesystem = "btrfs";
        QVERIFY(driveFindingsText(run).contains("checksums and compression off"));
        run.drives[0].zoned = true;
        QCOMPARE(driveFindingsText(run), "");
        run.drives[0].zoned = false;
        run.readOnly = true;
        QCOMPARE(driveFindingsText(run), "");
    }

    void onlyBtrfsOnAZonedDriveIsRefused() {
        for (const auto& [type, zoned, refused] :
             {std::tuple{"btrfs", "host-managed", true}, {"btrfs", "none", false}, {"f2fs", "host-managed", false}}) {
            const Inventory inventory = takeInventory(
                BlockTree(machineOf({QString("sys/block/sda/queue/zoned = ") + zoned,
                                     QString("proc/self/mountinfo = 20 1 0:30 / / rw - %1 /dev/sda rw").arg(type)})));
            const Thrown thrown = failureOf([&] { checkSafeToWrite(inventory.volumes.at(0), inventory); });
            QCOMPARE(thrown.message.contains("btrfs on a zoned drive"), refused);
        }
    }

    void readsFromRamAreForeseen_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("module");
        QTest::addColumn<bool>("warned");
        QTest::newRow("ntfs-3g") << "fuseblk"
                                 << "" << true;
        QTest::newRow("ntfs3") << "ntfs3"
                               << "" << false;
        QTest::newRow("ZFS 0.8") << "zfs"
                                 << "version = 0.8.3-1ubuntu12" << true;
        QTest::newRow("ZFS 2.2") << "zfs"
                                 << "version = 2.2.10-1" << true;
        QTest::newRow("ZFS 2.3") << "zfs"
                                 << "version = 2.3.0-1" << false;
        QTest::newRow("ZFS 2.10") << "zfs"
                                  << "version = 2.10.0" << false;
        QTest::newRow("ZFS without direct I/O") << "zfs"
                                                << "parameters/zfs_dio_enabled = 0" << true;
        QTest::newRow("ZFS of unknown version") << "zfs"
                                                << "" << false;
        QTest::newRow("ext4 beside ZFS") << "ext4"
                                         << "version = 2.1.11-1" << false;
    }

    void readsFromRamAreForeseen() {
        QFETCH(QString, type);
        QFETCH(QString, module);
        QFETCH(bool, warned);
        const QString root =
            machineOf({"proc/self/mountinfo = 20 1 0:30 / / rw - " + type + " pool rw", "sys/module/zfs/" + module});
        const Volume volume = takeInventory(BlockTree(root)).volumes.at(0);
        QCOMPARE(cautionBeforeTest(volume, planFor({})).has_value(), warned);

        QVERIFY(!cautionBeforeTest(volume, planFor(customRequest(largeWrites, 1s))));
        TestRequest onlyReads = customRequest(largeReads, 1s);
        onlyReads.readOnly = true;
        QVERIFY(!cautionBeforeTest(volume, planFor(onlyReads)));
    }

    void mirrorsAndParityAreCounted() {
        const BlockTree tree(
            machineOf({"sys/fs/btrfs/x/devices/sdc = 1", "sys/fs/btrfs/x/allocation/data/total_bytes = 100",
                       "sys/fs/btrfs/x/allocation/data/disk_total = 200"}));
        const std::vector<Layer> three(3, {LayerKind::Drive, "sda"});
        for (const auto& [level, copies] : {std::pair{"raid0", 1.0}, {"raid1", 3}, {"raid5", 1.5}, {"raid10", 2}})
            QCOMPARE(tree.copiesIn({{LayerKind::Luks, "dm-0", {}, {{LayerKind::Raid, "md0", level, three}}}}), copies);
        QCOMPARE(tree.copiesIn({{LayerKind::Drive, "sdc"}, {LayerKind::Drive, "sdd"}}), 2.0);
    }

    void twoDisksInOneDockAreTwoDrives() {
        const auto idOf = [this](const QString& serial) {
            const QString dock = "sys/devices/pci0000:00/0000:00:14.0/usb2/2-1";
            const QString disk = dock + "/2-1:1.0/host0/target0:0:0/0:0:0:0/block/sda";
            return takeInventory(BlockTree(machineOf({dock + "/serial = DOCK", disk + "/dev = 8:0",
                                                      disk + "/size = 4000000", "sys/block/sda -> ../../" + disk,
                                                      "run/udev/data/b8:0 = hex:" +
                                                          ("E:ID_ATA=1\nE:ID_SERIAL=" + serial).toUtf8().toHex()})))
                .drives.at(0)
                .id;
        };
        QVERIFY(idOf("A") == idOf("A") && idOf("A") != idOf("B"));
    }
};

CAUDAL_TEST(DriveFindingsTest)
#include "drive_findings_test.moc"
