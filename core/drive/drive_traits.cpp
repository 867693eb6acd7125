#include "core/drive/drive_traits.h"

#include "core/drive/shortfall.h"
#include "core/library/catalogue_match.h"

namespace caudal {
namespace {

std::optional<Rate> ratingOf(const KnownDrive& drive, Metric metric) {
    const TestResult* rated = drive.datasheet() ? testFor(*drive.datasheet(), metric) : nullptr;
    return rated != nullptr ? rated->rate : std::nullopt;
}

/// A datasheet of the user's own may name a drive of the catalogue, unless it gives that another flash type.
const CatalogueDrive* modelOf(const KnownDrive& drive) {
    if (drive.listing() != nullptr || !drive.datasheet()) return drive.listing();
    const Run& sheet = *drive.datasheet();
    const CatalogueDrive* named = catalogueMatch(sheet.label, capacityOf(sheet));
    const std::optional<Cells> typed = cellsIn(drive.ratings().cells);
    return named != nullptr && typed && named->kind().cells && typed != named->kind().cells ? nullptr : named;
}

/// Only data-centre SSDs are rated in drive writes per day, or come in sizes such as 3.2 and 7.68 TB.
bool isForDataCentres(const KnownDrive& drive) {
    const auto gigabytes = std::llround(drive.capacity().value_or(0_B) / 1_GB);
    return drive.ratings().writesPerDay || drive.ratings().powerLossProtection == true ||
           (gigabytes >= 3200 && gigabytes % 320 == 0 && gigabytes % 1000 != 0);
}

DriveType typeOf(const KnownDrive& drive, std::optional<Cells> cells) {
    constexpr Rate fastestDisk = 300_MBps;
    constexpr Rate fastestCard = 110_MBps;
    constexpr double mostDiskIops = 2000;
    const TestResult* large =
        drive.test(drive.test(Metric::LargeRead) != nullptr ? Metric::LargeRead : Metric::LargeWrite);
    const Rate speed = large != nullptr ? *large->rate : Rate();
    const TestResult* small = drive.test(Metric::SmallReads);
    const std::vector<Drive>& drives = drive.latest().drives;
    const bool flash = cells || (drives.size() == 1 && drives.front().medium == Medium::Flash);
    if (std::ranges::any_of(drive.runs(), reportsADisk) || reportsADisk(drive.latest()) || cells == Cells::Cmr ||
        cells == Cells::Smr)
        return DriveType::HardDisk;
    if (drive.bus() == Bus::Mmc) return speed <= fastestCard ? DriveType::Card : DriveType::Emmc;
    // No hard disk on USB is as small as a memory stick.
    if (drive.bus() == Bus::Usb && speed < fastestDisk && (flash || drive.capacity().value_or(1_TB) < 300_GB))
        return DriveType::Stick;
    if (!flash && drive.bus() != Bus::Nvme && (small != nullptr ? iopsOf(*small) < mostDiskIops : speed < fastestDisk))
        return DriveType::HardDisk;
    if (drive.bus() == Bus::Usb) return DriveType::PortableSsd;
    if (drive.bus() == Bus::Sas || isForDataCentres(drive)) return DriveType::DataCentreSsd;
    return std::max(ssdTypeFor(speed), drive.bus() == Bus::Nvme ? DriveType::Pcie3Ssd : DriveType::SataSsd);
}

}  // namespace

DriveTraits traitsOf(const KnownDrive& drive) {
    DriveTraits traits{.capacity = drive.capacity(),
                       .ratedRead = ratingOf(drive, Metric::LargeRead),
                       .ratedWrite = ratingOf(drive, Metric::LargeWrite),
                       .ratings = drive.ratings(),
                       .ratingsAreTyped = drive.listing() == nullptr};
    const std::optional<Cells> cells = cellsIn(traits.ratings.cells);
    if (const CatalogueDrive* model = modelOf(drive)) {
        traits.kind = model->kind();
        traits.model = model;
        traits.familyMaximum = drive.listing() != nullptr && model->hasFamilyMaximum();
        if (!traits.capacity) traits.capacity = model->sheet.capacity;
        if (!traits.ratedWrite) traits.ratedWrite = model->sheet.write;
    } else {
        traits.kind.type = typeOf(drive, cells);
    }
    if (cells) traits.kind.cells = cells;
    if (traits.ratings.dram) traits.kind.dram = traits.ratings.dram;
    traits.isSingleDrive = drive.latest().drives.size() <= 1 && (drive.datasheet() || !isVirtual(drive.latest()));
    return traits;
}

}  // namespace caudal
