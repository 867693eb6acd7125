#include "core/features/compare/connection.h"

#include "core/drive/shortfall.h"

namespace caudal {
namespace {

/// The narrowest link that any drive would meet in this one's place, where that is known.
std::optional<Hop> knownLimitOf(const Link& link) {
    // A link that only runs slower than both its ends may be saving power.
    if (link.limit && link.limit->cause != LinkCause::Speed) return Hop{{}, link.description, link.ceiling};
    std::optional<Hop> narrowest;
    for (const Hop& hop : link.path) {
        if (hop.kind != HopKind::Drive && hop.ceiling && (!narrowest || hop.ceiling < narrowest->ceiling))
            narrowest = hop;
    }
    return narrowest;
}

Connection onANewDesktop(const KnownDrive& drive) {
    const TestResult* read = drive.test(Metric::LargeRead);
    if (!drive.runs().empty() || read == nullptr) return {};
    const DriveType type = drive.traits().kind.type;
    if (type == DriveType::Pcie5Ssd && read->rate > 8000_MBps) return {SlotFit::NeedsNewest, {}, "PCIe 5.0"};
    if (type == DriveType::PortableSsd && read->rate > 1250_MBps) return {SlotFit::NeedsNewest, {}, "USB 20 Gbit/s"};
    // Few new computers have a slot for these.
    return {connectorOf(drive).endsWith("SATA") && connectorOf(drive) != "SATA" ? SlotFit::OtherBus : SlotFit::Unknown};
}

}  // namespace

bool needsServer(const KnownDrive& drive) {
    if (drive.model() != nullptr) return drive.model()->needsServer();
    const DriveType type = drive.traits().kind.type;
    return drive.bus() == Bus::Sas ||
           (!drive.runs().empty() && type == DriveType::DataCentreSsd && drive.bus() == Bus::Nvme);
}

QString connectorOf(const KnownDrive& drive) {
    const QString shape = drive.model() != nullptr ? drive.model()->formFactor : QString();
    switch (drive.bus()) {
    case Bus::Nvme: return shape.isEmpty() || shape.startsWith("M.2") ? "M.2 NVMe" : shape;
    case Bus::Sata: return shape.startsWith("M.2") ? "M.2 SATA" : shape == "mSATA" ? shape : "SATA";
    case Bus::Sas: return "SAS";
    case Bus::Usb: return "USB";
    default: return {};
    }
}

Connection connectionOf(const KnownDrive& candidate, const KnownDrive* own) {
    const auto physical = [](Bus bus) { return bus != Bus::Unknown && bus != Bus::Virtual; };
    if (own == nullptr || !physical(own->bus())) return onANewDesktop(candidate);
    const KnownDrive& current = *own;
    if (!physical(candidate.bus())) return {};
    // Every computer has a USB port.
    if (candidate.bus() == Bus::Usb && current.bus() != Bus::Usb) return onANewDesktop(candidate);
    if (connectorOf(candidate) != connectorOf(current)) return {SlotFit::OtherBus};
    const Link* link = current.link();
    const TestResult* read = candidate.test(Metric::LargeRead);
    if (link == nullptr || read == nullptr) return {};
    const std::optional<Hop> limit = knownLimitOf(*link);
    if (limit && read->rate > limit->ceiling) {
        const TestResult* reached = current.test(Metric::LargeRead);
        const Rate proven = std::min(reached != nullptr ? *reached->rate : Rate(), *limit->ceiling);
        return {SlotFit::Capped, std::max(practicalCeiling({limit->description, *limit->ceiling}), proven),
                limit->description};
    }
    if (read->rate > link->ceiling) return {SlotFit::MayBeCapped, {}, link->description};
    return {SlotFit::FullSpeed};
}

}  // namespace caudal
