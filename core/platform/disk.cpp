#include "core/platform/disk.h"

#include <QMessageAuthenticationCode>
#include <QRegularExpression>

#include "core/base/text.h"
#include "core/platform/links.h"
#include "core/platform/pcie_path.h"

namespace caudal {
namespace {

constexpr Bytes sysfsSector = 512_B;

// Under native multipath a namespace belongs to a subsystem, and its name says nothing of its controllers.
std::vector<SysPath> nvmeControllers(const SysPath& node) {
    if (!node.name().startsWith("nvme")) return {};
    if (!node.parent().name().startsWith("nvme-subsys")) return {node.parent()};
    static const QRegularExpression controllerName(R"(^nvme\d+$)");
    std::vector<SysPath> controllers;
    for (const SysPath& child : node.parent().children("nvme*")) {
        if (controllerName.match(child.name()).hasMatch()) controllers.push_back(child.resolved());
    }
    return controllers;
}

QHash<QString, QString> udevRecord(const SysPath& root, const SysPath& node) {
    QHash<QString, QString> record;
    for (const QByteArray& line : (root / ("run/udev/data/b" + (node / "dev").text())).bytes().split('\n')) {
        const qsizetype equals = line.indexOf('=');
        if (line.startsWith("E:") && equals > 0) record[line.sliced(2, equals - 2)] = printable(line.mid(equals + 1));
    }
    return record;
}

QString identifyModel(const QByteArray& identify) {
    QByteArray model;
    for (int word = 27; word <= 46; ++word) {
        const unsigned letters = identifyWord(identify, word);
        model.append(static_cast<char>(letters >> 8U)).append(static_cast<char>(letters));
    }
    return printable(model);
}

QString firstOf(std::initializer_list<QString> candidates) {
    const auto* found = std::ranges::find_if(candidates, [](const QString& text) { return !text.isEmpty(); });
    return found == candidates.end() ? QString() : *found;
}

bool namesAVirtualDisk(const QString& model) {
    static const QRegularExpression names = caseless(
        "QEMU|VBOX|VMware|Virtual|Amazon Elastic Block|PersistentDisk|nvme_card-pd|MSFT NVMe|BHYVE|Parallels|LIO-ORG");
    return names.match(model).hasMatch();
}

}  // namespace

Disk::Disk(const SysPath& root, SysPath node)
    : root_(root), node_(std::move(node)), controllers_(nvmeControllers(node_)), udev_(udevRecord(root, node_)) {
    constexpr qsizetype identifyOffset = 60;
    identify_ = (node_ / "device/vpd_pg89").bytes().mid(identifyOffset);
}

Drive Disk::describe(const QByteArray& idSalt) const {
    Drive drive;
    drive.name = node_.name();
    drive.model = model();
    drive.firmware = firstOf({(node_ / "device/firmware_rev").text(), udev_["ID_REVISION"],
                              (node_ / "device/rev").text(), (node_ / "device/fwrev").text()});
    if (const auto sectors = (node_ / "size").number()) drive.size = sysfsSector.scaled(std::max(*sectors, 0.0));
    drive.bus = bus();
    drive.medium = medium();
    drive.zoned = (node_ / "queue/zoned").text().startsWith("host-");
    drive.link = link();

    const QString transport = controllers_.empty() ? QString() : (controllers_.front() / "transport").text();
    const bool overANetwork = QStringList{"tcp", "rdma", "fc", "loop"}.contains(transport);
    drive.emulated = drive.bus == Bus::Virtual || namesAVirtualDisk(drive.model) || overANetwork;
    static const QRegularExpression usbInterface(R"(^\d+-[\d.]+:\d+\.\d+$)");
    drive.withoutUas =
        drive.bus == Bus::Usb && (node_.ancestor(usbInterface) / "driver").resolved().name() == "usb-storage";

    const QString identity =
        QStringList{drive.model, serial(), (node_ / "nsid").text(), (node_ / "size").text()}.join('\n');
    drive.id = QMessageAuthenticationCode::hash(identity.toUtf8(), idSalt, QCryptographicHash::Sha256).toHex().left(16);
    return drive;
}

Bus Disk::bus() const {
    static const QRegularExpression usb(R"(^usb\d+$)");
    static const QRegularExpression ata(R"(^ata\d+$)");
    static const QRegularExpression sas("^end_device-");
    static const QRegularExpression paravirtual(R"(^(virtual|virtio\d+|vbd-\d+|VMBUS.*|vmbus.*|session\d+|rbd)$)");
    const auto under = [this](const QRegularExpression& name) { return !node_.ancestor(name).path().isEmpty(); };

    if (node_.name().startsWith("nvme")) return Bus::Nvme;
    if (under(usb)) return Bus::Usb;
    if (node_.name().startsWith("mmcblk")) return Bus::Mmc;
    if (under(ata) || (node_ / "device/vendor").text() == "ATA") return Bus::Sata;
    if (under(sas)) return Bus::Sas;
    if (under(paravirtual) || node_.name().startsWith("vd") || node_.name().startsWith("loop")) return Bus::Virtual;
    return Bus::Unknown;
}

Medium Disk::medium() const {
    const Bus bus = this->bus();
    if (bus == Bus::Mmc) return Medium::Flash;
    if (bus == Bus::Virtual) return Medium::Unknown;

    constexpr int rotationWord = 217;
    const unsigned rotation = identifyWord(identify_, rotationWord);
    if (rotation != 0 && rotation != 0xffff) return rotation == 1 ? Medium::Flash : Medium::Disk;
    if (const QString rpm = udev_["ID_ATA_ROTATION_RATE_RPM"]; !rpm.isEmpty()) {
        return rpm == "0" ? Medium::Flash : Medium::Disk;
    }

    const QString rotational = (node_ / "queue/rotational").text();
    if (rotational == "0" || (bus == Bus::Nvme && rotational != "1")) return Medium::Flash;
    // The kernel says 1 whenever it does not know, as behind a USB bridge or a RAID controller.
    const bool credible = bus != Bus::Usb && bus != Bus::Unknown && !namesAVirtualDisk(model());
    return rotational == "1" && credible ? Medium::Disk : Medium::Unknown;
}

QString Disk::model() const {
    if (bus() == Bus::Nvme) return firstOf({(node_.parent() / "model").text(), (node_ / "device/model").text()});
    if (bus() == Bus::Mmc) return (node_ / "device/name").text();

    // The SCSI model is cut at 16 characters, so it comes last.
    QString model = firstOf({identifyModel(identify_), udev_.value("ID_MODEL").replace('_', ' ').simplified(),
                             (node_ / "device/model").text()});
    const QString vendor = (node_ / "device/vendor").text();
    const bool namesMaker =
        vendor != "ATA" && !vendor.startsWith("0x") && identify_.isEmpty() && !udev_.contains("ID_ATA");
    if (namesMaker && !model.startsWith(vendor, Qt::CaseInsensitive)) model = (vendor + ' ' + model).trimmed();
    return model;
}

QString Disk::serial() const {
    static const QRegularExpression usbDevice(R"(^\d+-[\d.]+$)");
    // A dock gives every disk its own serial number, but udev asks the disk.
    if (bus() == Bus::Usb && udev_.contains("ID_ATA") && udev_.contains("ID_SERIAL")) return udev_["ID_SERIAL"];
    return firstOf({(node_ / "device/serial").text(), (node_ / "device/wwid").text(),
                    (node_.ancestor(usbDevice) / "serial").text(), udev_["ID_SERIAL"], (node_ / "serial").text(),
                    (node_ / "loop/backing_file").text(), node_.name()});
}

std::optional<Link> Disk::link() const {
    const Bus bus = this->bus();
    if (bus != Bus::Usb && bus != Bus::Sata && bus != Bus::Sas) return nvmeLink();
    std::optional<Link> own = bus == Bus::Usb ? usbLink(node_) : sataLink(node_, identify_);
    if (!own) own = sasLink(node_);
    if (!own) return std::nullopt;

    std::vector<Hop> above = usbHubs(node_);
    std::ranges::copy(hopsFromController(root_, node_), std::back_inserter(above));
    Link link = withPath(*own, above);
    // A hard disk's platters are slower than this, whatever its interface supports.
    constexpr Rate ampleForAHardDisk = 300_MBps;
    if (medium() == Medium::Disk && link.ceiling >= ampleForAHardDisk) link.limit.reset();
    return link;
}

std::optional<Link> Disk::nvmeLink() const {
    // A dual-ported drive can use both of its links at once.
    std::optional<Link> total;
    QStringList descriptions;
    for (const SysPath& controller : controllers_) {
        const std::optional<Link> link = pcieLink(root_, controller.parent().parent(), model());
        if (!link) return std::nullopt;
        descriptions << link->description;
        total = total ? withPath({descriptions.join(" + "), total->ceiling + link->ceiling}, {}) : link;
    }
    return total;
}

std::optional<Celsius> Disk::sensor(const QString& attribute) const {
    std::vector<SysPath> holders{node_ / "device/hwmon"};
    for (const SysPath& controller : controllers_) {
        holders.insert(holders.end(), {controller, controller / "hwmon", controller / "device/hwmon"});
    }
    for (const SysPath& holder : holders) {
        for (const SysPath& monitor : holder.children("hwmon*")) {
            const std::optional<double> millidegrees = (monitor / attribute).number();
            // A drive with no such value reports absolute zero or thousands of degrees.
            if (millidegrees && *millidegrees > -50'000 && *millidegrees < 150'000)
                return Celsius{*millidegrees / 1000};
        }
    }
    return std::nullopt;
}

std::optional<Celsius> Disk::temperature() const { return sensor("temp1_input"); }

std::optional<Celsius> Disk::temperatureLimit() const {
    const std::optional<Celsius> limit = sensor("temp1_max");
    return limit && limit->degrees >= 40 ? limit : std::nullopt;
}

std::vector<SysPath> Disk::countingNodes() const {
    std::vector<SysPath> paths;
    // Some kernels count nothing on the visible disk; its hidden paths always do.
    if (node_.parent().name().startsWith("nvme-subsys")) {
        for (const SysPath& controller : controllers_)
            std::ranges::copy(controller.children("nvme*c*n" + node_.name().section('n', -1)),
                              std::back_inserter(paths));
    }
    return !paths.empty() && trafficOf(paths.front()) ? paths : std::vector{node_};
}

std::optional<Traffic> Disk::traffic() const {
    std::optional<Traffic> total = Traffic{};
    for (const SysPath& node : countingNodes()) total = total + trafficOf(node);
    return total;
}

std::optional<DriveLoad> parseDriveLoad(const QByteArray& stat) {
    const QList<QByteArray> fields = stat.simplified().split(' ');
    if (fields.size() < 7) return std::nullopt;
    const auto count = [&fields](qsizetype i) { return fields.value(i).toDouble(); };
    return DriveLoad{sysfsSector * fields[2].toLongLong(),
                     sysfsSector * fields[6].toLongLong(),
                     count(0),
                     count(4),
                     count(15),
                     1ms * count(9),
                     1ms * (count(3) + count(7)),
                     1ms * count(16)};
}

std::optional<Traffic> trafficOf(const SysPath& device) {
    const std::optional<DriveLoad> load = parseDriveLoad((device / "stat").bytes());
    if (!load || (device / "queue/iostats").text() == "0") return std::nullopt;
    return Traffic{load->read, load->written};
}

}  // namespace caudal
