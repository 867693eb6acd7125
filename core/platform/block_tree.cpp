#include "core/platform/block_tree.h"

#include <QDir>
#include <QRegularExpression>

namespace caudal {
namespace {

// Real stacks have five layers or so; a damaged recording could loop.
constexpr int deepestStack = 12;

LayerKind mapperKind(const QString& uuid) {
    if (uuid.startsWith("CRYPT-LUKS")) return LayerKind::Luks;
    if (uuid.startsWith("LVM-")) return LayerKind::Lvm;
    if (uuid.startsWith("mpath-")) return LayerKind::Multipath;
    return uuid.startsWith("part") ? LayerKind::Partition : LayerKind::Mapper;
}

}  // namespace

bool isRamDisk(const QString& name) { return name.startsWith("zram") || name.startsWith("ram"); }

BlockTree::BlockTree(const QString& root) : root_(QDir(root).absolutePath()) {
    for (const SysPath& disk : (root_ / "sys/block").children()) addDisk(disk);

    // Recordings made by NVMe tools have these and no sys/block.
    static const QRegularExpression namespaceName(R"(^nvme\d+n\d+$)");
    for (const char* owners : {"sys/class/nvme-subsystem", "sys/class/nvme"}) {
        for (const SysPath& owner : (root_ / owners).children()) {
            for (const SysPath& child : owner.children("nvme*")) {
                if (namespaceName.match(child.name()).hasMatch() && (child / "size").exists()) addDisk(child);
            }
        }
    }
}

void BlockTree::addDisk(const SysPath& disk) {
    const SysPath node = disk.resolved();
    if (!node.exists() || nodes_.contains(node.name())) return;
    const auto add = [this](const SysPath& device) {
        nodes_[device.name()] = device;
        namesByNumber_[(device / "dev").text()] = device.name();
    };
    add(node);
    wholeDisks_ << node.name();
    if (const QString name = (node / "dm/name").text(); !name.isEmpty()) namesByMapperName_[name] = node.name();
    for (const SysPath& partition : node.children(node.name() + '*')) add(partition);
}

SysPath BlockTree::node(const QString& name) const { return nodes_.contains(name) ? nodes_.at(name) : SysPath(); }

std::vector<Disk> BlockTree::disks() const {
    static const QRegularExpression notADrive(R"(^(dm-|md|bcache|sr\d|fd\d|mmcblk\d+(boot|rpmb|gp)))");
    std::vector<Disk> disks;
    for (const QString& name : wholeDisks_) {
        const SysPath disk = node(name);
        if (notADrive.match(name).hasMatch() || isRamDisk(name) || (disk / "hidden").text() == "1" ||
            (disk / "size").text() == "0" || !(disk / "slaves").children().empty()) {
            continue;
        }
        disks.emplace_back(root_, disk);
    }
    return disks;
}

QString BlockTree::nameOfSource(const QString& source) const {
    if (!source.startsWith("/dev/")) return {};
    QString name = source.section('/', -1);
    if (source.startsWith("/dev/mapper/")) return namesByMapperName_.value(name);
    if (!nodes_.contains(name)) name = (root_ / source).resolved().name();
    return nodes_.contains(name) ? name : QString();
}

QStringList BlockTree::devicesOf(const Mount& mount) const {
    // btrfs and FUSE have an anonymous device number, and bcachefs lists its members in the source.
    QStringList devices;
    for (const QString& source : mount.source.split(':')) devices << nameOfSource(source);
    devices.removeAll(QString());
    if (devices.size() <= 1 && namesByNumber_.contains(mount.device)) devices = {namesByNumber_[mount.device]};

    if (mount.type != "btrfs" || devices.isEmpty()) return devices;
    for (const SysPath& filesystem : (root_ / "sys/fs/btrfs").children()) {
        QStringList members;
        for (const SysPath& member : (filesystem / "devices").children()) members << member.name();
        if (members.contains(devices.front())) return members;
    }
    return devices;
}

std::vector<Layer> BlockTree::stackOf(const Mount& mount) const {
    std::vector<Layer> stack;
    for (const QString& name : devicesOf(mount)) stack.push_back(layer(name, 0));
    return stack;
}

double BlockTree::copiesIn(const std::vector<Layer>& stack) const {
    if (stack.empty()) return 1;
    const Layer& top = stack.front();
    const auto members = static_cast<double>(top.below.size());
    const double parity = top.detail == "raid6" ? 2 : top.detail == "raid4" || top.detail == "raid5" ? 1 : 0;
    double copies = top.detail == "raid1"    ? members
                    : top.detail == "raid10" ? 2
                    : members > parity       ? members / (members - parity)
                                             : 1;
    for (const SysPath& btrfs : (root_ / "sys/fs/btrfs").children()) {
        const double stored = (btrfs / "allocation/data/total_bytes").text().toDouble();
        if (stored > 0 && (btrfs / "devices" / top.name).exists())
            copies *= (btrfs / "allocation/data/disk_total").text().toDouble() / stored;
    }
    return std::max(copies, 1.0) * copiesIn(top.below);
}

Layer BlockTree::layer(const QString& name, int depth) const {
    Layer found{LayerKind::Drive, name, {}, {}};
    const SysPath device = node(name);
    if (!device.exists() || depth > deepestStack) return found;
    if (!wholeDisks_.contains(name))
        return {LayerKind::Partition, name, {}, {layer(device.parent().name(), depth + 1)}};

    for (const SysPath& slave : (device / "slaves").children()) found.below.push_back(layer(slave.name(), depth + 1));
    if ((device / "md").exists()) {
        found.kind = LayerKind::Raid;
        found.detail = (device / "md/level").text();
    } else if ((device / "dm").exists() || !found.below.empty()) {
        static const QRegularExpression otherCiphers("^CRYPT-(PLAIN|TCRYPT|BITLK|FVAULT2|LOOPAES)");
        const QString uuid = (device / "dm/uuid").text();
        found.kind = mapperKind(uuid);
        if (otherCiphers.match(uuid).hasMatch()) found.detail = "crypt";
    }
    return found;
}

}  // namespace caudal
