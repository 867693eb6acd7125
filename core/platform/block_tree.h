#pragma once

#include <map>

#include "core/platform/disk.h"
#include "core/platform/mounts.h"

namespace caudal {

/// The block devices under a root ("/" or a recording), and how they are stacked.
class BlockTree {
public:
    explicit BlockTree(const QString& root);

    const SysPath& root() const { return root_; }
    /// The devices with nothing beneath them that hold data: no empty card slots, RAM disks or hidden paths.
    std::vector<Disk> disks() const;
    Disk disk(const QString& name) const { return {root_, node(name)}; }
    SysPath node(const QString& name) const;

    /// The layers from a mount's devices down to their drives. Empty for a mount with no block device.
    std::vector<Layer> stackOf(const Mount& mount) const;
    /// The bytes that the drives under these layers write for each one stored, with mirrors and parity.
    double copiesIn(const std::vector<Layer>& stack) const;

private:
    void addDisk(const SysPath& disk);
    QStringList devicesOf(const Mount& mount) const;
    QString nameOfSource(const QString& source) const;
    Layer layer(const QString& name, int depth) const;

    SysPath root_;
    QStringList wholeDisks_;
    std::map<QString, SysPath> nodes_;
    QHash<QString, QString> namesByNumber_;
    QHash<QString, QString> namesByMapperName_;
};

bool isRamDisk(const QString& name);

}  // namespace caudal
