#include "core/features/compare/suggestions.h"

#include "core/base/text.h"
#include "core/features/compare/value.h"

namespace caudal {
namespace {

constexpr std::size_t mostSuggested = 5;

/// Caudal knows no prices, but drives of one class cost about the same.
enum class PriceClass { Disk, Portable, Sata, QlcNvme, PlainNvme, DramNvme, Pcie5 };

std::optional<PriceClass> priceClassOf(const Candidate& drive) {
    const DriveKind& kind = drive.traits().kind;
    switch (kind.type) {
    case DriveType::HardDisk: return kind.cells == Cells::Cmr ? std::optional(PriceClass::Disk) : std::nullopt;
    case DriveType::PortableSsd: return PriceClass::Portable;
    case DriveType::SataSsd: return drive.mayBeQlc() ? std::nullopt : std::optional(PriceClass::Sata);
    // In a slower slot, its price buys nothing.
    case DriveType::Pcie5Ssd: return drive.connection.cap ? std::nullopt : std::optional(PriceClass::Pcie5);
    case DriveType::Pcie3Ssd:
    case DriveType::Pcie4Ssd:
        return drive.mayBeQlc()    ? PriceClass::QlcNvme
               : kind.dram == true ? PriceClass::DramNvme
                                   : PriceClass::PlainNvme;
    default: return std::nullopt;
    }
}

/// In the order in which they get a place.
std::vector<PriceClass> classesFor(Use use, const KnownDrive* current) {
    using enum PriceClass;
    if (use == Use::Backups) return {Disk, Disk, Portable, Disk, Sata};
    if (use != Use::Everyday && current != nullptr && current->bus() == Bus::Usb) return {Portable};
    if (use == Use::Everyday || use == Use::Datasets) return {PlainNvme, DramNvme, Sata, Pcie5, QlcNvme};
    return {PlainNvme, DramNvme, Sata, Pcie5};
}

QString whyText(PriceClass priceClass) {
    switch (priceClass) {
    case PriceClass::Disk: return Text::tr("A hard disk gives the most space for the money, and this one is CMR.");
    case PriceClass::Portable: return Text::tr("A portable SSD needs only a USB port, and can be kept elsewhere.");
    case PriceClass::Sata: return Text::tr("A SATA SSD fits almost any computer, and needs no M.2 slot.");
    case PriceClass::QlcNvme:
        return Text::tr("QLC flash is often the cheapest, and is quick as long as you mostly read.");
    case PriceClass::PlainNvme: return Text::tr("A TLC drive with no DRAM is often the best value.");
    case PriceClass::DramNvme:
        return Text::tr("A TLC drive with DRAM usually holds its speed better under heavy work.");
    case PriceClass::Pcie5: return Text::tr("A PCIe 5.0 drive is the fastest, if your computer has that slot.");
    }
    return {};
}

/// Keeps the drives that plug in where the current one does, unless too few of them would be any faster.
void preferOwnConnector(std::vector<Candidate>& drives, const KnownDrive& current, Use use, const Task& task) {
    const std::optional<Estimate> now = estimate(task, current);
    const auto otherBus = [](const Candidate& drive) { return drive.connection.fit == SlotFit::OtherBus; };
    const auto better = std::ranges::count_if(drives, [&](const Candidate& drive) {
        return connectorOf(drive) == connectorOf(current) &&
               (!now || current.bus() == Bus::Nvme || isWorthReplacing(*drive.time, *now, use));
    });
    if (use != Use::Backups && better >= 3) std::erase_if(drives, otherBus);
}

}  // namespace

std::vector<Candidate> fittingDrives(const Needs& needs, Bytes dataset, const KnownDrive* current) {
    static const std::vector<Candidate> onSale = [] {
        std::vector<Candidate> all;
        for (const CatalogueDrive& drive : catalogue()) {
            if (drive.onSale) all.push_back({KnownDrive(drive.run), {drive.run.id}});
        }
        return all;
    }();
    std::vector<Candidate> drives = onSale;
    if (current != nullptr) drives.insert(drives.begin(), {*current, {}, {}, true});
    checkFit(drives, needs, taskOf(needs.useOrDefault(), dataset, needs.job));
    std::erase_if(drives, [](const Candidate& drive) { return drive.isCurrentDrive || drive.isRuledOut(); });
    return drives;
}

std::vector<Suggestion> suggestDrives(const Needs& needs, Bytes dataset, const KnownDrive* current) {
    const Use use = needs.useOrDefault();
    const Task task = taskOf(use, dataset, needs.job);
    std::vector<Candidate> drives = fittingDrives(needs, dataset, current);
    if (current != nullptr) preferOwnConnector(drives, *current, use, task);
    const Bytes wanted = needs.leastCapacity.value_or(use == Use::Backups ? 4_TB : use == Use::Everyday ? 1_TB : 2_TB);
    // The size that was asked for comes first, and then the sturdiness and the speed, with the cache full too.
    std::ranges::stable_sort(drives, {}, [&](const Candidate& drive) {
        const double size = *drive.capacity() / wanted;
        return std::pair(std::lround(size < 0.95 ? 100 / size : std::log2(size) * 2),
                         std::sqrt((drive.time->time + task.written / drive.writing()->sustained()).count()) *
                             frailtyOf(drive, use));
    });
    std::vector<Suggestion> suggested;
    const auto takeBestOf = [&](PriceClass priceClass, Bytes largest) {
        const auto best = std::ranges::find_if(drives, [&](const Candidate& drive) {
            const auto sameFamily = [&](const Suggestion& one) {
                return one.drive.model()->family == drive.model()->family;
            };
            return priceClassOf(drive) == priceClass && drive.capacity() <= largest &&
                   std::ranges::none_of(suggested, sameFamily) &&
                   (current == nullptr || current->model() != drive.model());
        });
        if (best != drives.end() && suggested.size() < mostSuggested) suggested.push_back({*best, whyText(priceClass)});
    };
    for (std::size_t round = 0; round < mostSuggested; ++round) {
        for (const PriceClass priceClass : classesFor(use, current))
            takeBestOf(priceClass, std::max(wanted.scaled(2.1), priceClass == PriceClass::Disk ? 4_TB : 1024_GB));
    }
    // Only hard disks come in the largest sizes.
    for (std::size_t round = 0; round < mostSuggested && suggested.size() < 3; ++round)
        takeBestOf(PriceClass::Disk, wanted * 10);
    std::ranges::stable_sort(suggested, std::greater(), [](const Suggestion& one) { return one.drive.time->time; });
    return suggested;
}

QString suggestionsNote(bool any) {
    return any ? Text::tr(
                     "Caudal knows no prices. Look these up in your shop, and give it the prices to see which one to "
                     "buy.")
               : Text::tr("No drive in the catalogue meets these needs. Ask for a smaller capacity.");
}

}  // namespace caudal
