#include <QSignalSpy>

#include "core/base/background.h"
#include "core/engine/random.h"
#include "core/model/drive_json.h"
#include "core/platform/drive_scanner.h"
#include "core/presentation/drive_words.h"
#include "tests/support/testing.h"

using namespace caudal;

namespace {

Drive named(const Inventory& inventory, const QString& name) {
    const auto found = std::ranges::find(inventory.drives, name, &Drive::name);
    return found == inventory.drives.end() ? Drive() : *found;
}

QStringList sizesUnder(const Inventory& inventory, const QString& path) {
    QStringList sizes;
    for (const Drive& drive : inventory.drivesOf(*inventory.volumeOf(path)))
        sizes << QString("%1 %2").arg(codeOf(drive.bus)).arg(*drive.size / 1_GiB);
    sizes.sort();
    return sizes;
}

}  // namespace

class InventoryTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

    QString unpack(const QString& name) const {
        QString root = sandbox_.folder(name);
        unpackRecording(contentsOf(fixture(name + ".sysfs")), root);
        return root;
    }

private slots:
    void everyStackResolvesToItsDrives() {
        const Inventory lab = takeInventory(BlockTree(unpack("virtual-machine")));
        QCOMPARE(lab.drives.size(), 8U);
        for (const char* path : {"/lab/nvme/a/b", "/lab/bind", "/lab/luks-lvm"})
            QCOMPARE(sizesUnder(lab, path), QStringList{"nvme 8"});
        QCOMPARE(sizesUnder(lab, "/lab/4kn"), QStringList{"nvme 4"});
        QCOMPARE(sizesUnder(lab, "/lab/btrfs"), (QStringList{"sata 6", "virtual 3"}));
        QCOMPARE(sizesUnder(lab, "/lab/ntfs"), QStringList{"sata 6"});
        QCOMPARE(sizesUnder(lab, "/lab/raid"), (QStringList{"sata 5", "sata 5"}));
        for (const char* path : {"/lab/Mi memoria USB", "/lab/cartão"})
            QCOMPARE(sizesUnder(lab, path), QStringList{"usb 7"});
        const Volume& encrypted = *lab.volumeOf("/lab/luks-lvm");
        QCOMPARE(stackText(encrypted.filesystem, encrypted.stack), "ext4 › LVM › LUKS › " + encrypted.drives.front());
    }

    void kindsAndLinksAreRead() {
        const BlockTree tree(unpack("virtual-machine"));
        for (const Drive& drive : takeInventory(tree).drives) {
            QCOMPARE(drive.zoned, drive.size == 2_GiB);
            QCOMPARE(drive.medium == Medium::Disk, drive.size == 5_GiB);
            QVERIFY(tree.disk(drive.name).traffic());
            const Rate ceiling = drive.link ? drive.link->ceiling : Rate{};
            QCOMPARE(ceiling, drive.bus == Bus::Nvme   ? 250_MBps
                              : drive.bus == Bus::Sata ? 150_MBps
                              : drive.bus == Bus::Usb  ? 500_MBps
                                                       : Rate{});
        }
    }

    void onlyANetworkTransportIsVirtualAndTheUsbDriverIsRead() {
        for (const auto& [transport, driver] : {std::pair{"apple-nvme", "uas"}, std::pair{"tcp", "usb-storage"}}) {
            const QString root = sandbox_.folder(transport);
            unpackRecording(contentsOf(fixture("desktop.sysfs")) + QString(R"(
sys/devices/pci10000:00/10000:00:06.0/10000:01:00.0/nvme/nvme0/transport = %1
sys/bus/usb/drivers/%2/uevent = 1
sys/devices/pci0000:00/0000:00:14.0/usb1/1-2/1-2:1.0/driver -> ../../../../../../bus/usb/drivers/%2
)")
                                                                       .arg(transport, driver),
                            root);
            const Inventory desktop = takeInventory(BlockTree(root));
            QCOMPARE(named(desktop, "nvme0n1").emulated, transport == QString("tcp"));
            QCOMPARE(named(desktop, "sda").withoutUas, driver != QString("uas"));
        }
    }

    void aSlowSlotOrPortIsNamed() {
        const Inventory desktop = takeInventory(BlockTree(unpack("desktop")));
        const Link slot = *named(desktop, "nvme0n1").link;
        QCOMPARE(slot.description, "PCIe 3.0 ×4");
        QCOMPARE_WITHIN(slot.ceiling, 3938_MBps, 0.001);
        QCOMPARE(slot.limit->cause, LinkCause::Slot);
        QCOMPARE(slot.limit->driveDescription, "PCIe 4.0 ×4");
        const Link port = *named(desktop, "sda").link;
        QCOMPARE(port.ceiling, 60_MBps);
        QCOMPARE(port.limit->cause, LinkCause::Port);
    }

    void otherBusesAndVolumesAreKnown() {
        const Inventory desktop = takeInventory(BlockTree(unpack("desktop")));
        QCOMPARE(desktop.drives.size(), 5U);
        QCOMPARE(named(desktop, "sda").model, "Example Portable Disk 5400 Series");
        QCOMPARE(driveKind(named(desktop, "sda")), "USB hard disk");
        QCOMPARE(driveKind(named(desktop, "sdb")), "SAS hard disk");
        QCOMPARE(named(desktop, "sdb").link->ceiling, 1200_MBps);
        QCOMPARE(named(desktop, "mmcblk0").bus, Bus::Mmc);
        QCOMPARE(named(desktop, "mmcblk0").model, "EX064");
        QCOMPARE(driveFacts(named(desktop, "sdc")), "Kind unknown · Size unknown · Link unknown");

        QCOMPARE(desktop.volumes.size(), 5U);
        QVERIFY(desktop.volumeOf("/run/media/user/My Disk/file")->readOnly);
        QCOMPARE(desktop.volumeOf("/net")->kind, VolumeKind::Network);
        QCOMPARE(desktop.volumeOf("/net")->options, QStringList{"vers=4.2"});
        QCOMPARE(desktop.volumeOf("/scratch")->kind, VolumeKind::Ram);
        QCOMPARE(desktop.volumeOf("/covered/below")->mountPoint, "/covered");
        QCOMPARE(desktop.volumeOf("/network")->mountPoint, "/");
        QVERIFY(!jsonText(toJsonArray(desktop.drives)).contains("SECRET"));
    }

    void anyFileMayBeMissing() {
        Random random(13);
        const QStringList lines = QString(contentsOf(fixture("virtual-machine.sysfs"))).split('\n');
        for (int round = 0; round < 8; ++round) {
            QStringList kept = lines;
            kept.removeIf([&](const QString& line) { return line.contains(" = ") && random.fraction() < 0.4; });
            const QString root = sandbox_.folder("damaged");
            unpackRecording(kept.join('\n'), root);
            const Inventory inventory = takeInventory(BlockTree(root));
            QVERIFY(inventory.drives.size() >= 6);
            for (const Drive& drive : inventory.drives) QVERIFY(drive.medium != Medium::Disk || drive.bus == Bus::Sata);
        }
    }

    void aHungMountHoldsUpNothingElse() {
        std::atomic<bool> released = false;
        DriveScanner scanner(unpack("desktop"), [&](const Volume& volume, const Inventory&) {
            if (volume.mountPoint == "/net") released.wait(false);
            return Access{Space{1_TB, 1_GB}, volume.mountPoint, {}};
        });
        QSignalSpy settled(&scanner, &DriveScanner::settled);
        scanner.scan();
        const bool gaveUp = settled.wait(30'000);
        const Inventory whileHung = scanner.inventory();
        released = true;
        released.notify_all();
        QVERIFY(waitForDetached(30s));
        QVERIFY(gaveUp);

        QCOMPARE(whileHung.volumeOf("/net")->access->obstacle, Obstacle::NotResponding);
        QVERIFY(whileHung.volumeOf("/")->testable());
        QCOMPARE(named(whileHung, "nvme0n1").temperature, Celsius{41.85});
        QTRY_VERIFY(scanner.inventory().volumeOf("/net")->testable());
    }

    void aMarginAlwaysStaysFree() {
        QCOMPARE((Space{1_TB, 100_GB}.usable()), 95_GB);
        QCOMPARE((Space{64_MiB, 10_MiB}.usable()), 0_B);
    }
};

CAUDAL_TEST(InventoryTest)
#include "inventory_test.moc"
