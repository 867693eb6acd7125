#include "core/presentation/drive_colours.h"

#include "core/drive/known_drive.h"

namespace caudal {
namespace {

std::optional<Family> familyOfRun(const Run& run) {
    if (const CatalogueDrive* listed = catalogueDrive(run.id)) {
        if (listed->category == Category::HardDisk) return Family::HardDisk;
        if (listed->category == Category::Tape) return Family::Tape;
        if (listed->interface.contains("SATA")) return Family::Sata;
        if (listed->interface.contains("USB")) return Family::Portable;
        if (listed->interface.contains("PCIe")) return Family::Nvme;
    }
    if (run.volume && run.volume->kind == VolumeKind::Network) return Family::Network;
    if (run.drives.empty()) return std::nullopt;
    const KnownDrive known(run);
    if (known.isMagnetic() || run.drives.front().medium == Medium::Disk) return Family::HardDisk;
    const Bus bus = run.drives.size() == 1 ? known.bus() : run.drives.front().bus;
    if (bus == Bus::Nvme || (run.isDatasheet() && known.traits().kind.isNvme())) return Family::Nvme;
    if (bus == Bus::Sata || bus == Bus::Sas) return Family::Sata;
    return bus == Bus::Usb || bus == Bus::Mmc ? std::optional(Family::Portable) : std::nullopt;
}

}  // namespace

ColourRole colourOf(Family family) {
    switch (family) {
    case Family::Nvme: return ColourRole::Blue;
    case Family::Sata: return ColourRole::Green;
    case Family::HardDisk: return ColourRole::Orange;
    case Family::Portable: return ColourRole::Violet;
    case Family::Network: return ColourRole::Red;
    case Family::Tape: return ColourRole::Grey;
    case Family::Cloud: return ColourRole::Brown;
    case Family::Memory:
    case Family::GpuMemory: break;
    }
    return ColourRole::Purple;
}

ColourRole colourOf(const Run& run) {
    const std::optional<Family> family = familyOfRun(run);
    return family ? colourOf(*family) : ColourRole::OwnDrive;
}

}  // namespace caudal
