#include "core/features/work/tiers.h"

#include "core/features/work/drive_forecast.h"

namespace caudal {
namespace {

template <class T>
TierFit atLeast(const std::optional<T>& rated, const T& needed) {
    return !rated ? TierFit::Unknown : *rated >= needed ? TierFit::Yes : TierFit::No;
}

TierFit allOf(std::initializer_list<TierFit> fits) {
    for (const TierFit worst : {TierFit::No, TierFit::Unknown}) {
        if (std::ranges::count(fits, worst) > 0) return worst;
    }
    return TierFit::Yes;
}

TierFit endures(const Datasheet& sheet, const TierNeed& need, const Assumptions& assumptions) {
    const std::optional<Bytes> total = enduranceOf(sheet.ratings, sheet.capacity);
    if (total || !sheet.capacity) return atLeast(total, *need.writes);
    return atLeast(sheet.ratings.writesPerDay, assumptions.dailyWrites() / sheet.capacity->real());
}

}  // namespace

TierNeed needOf(Tier tier, const Assumptions& assumptions) {
    TierNeed need{tier, assumptions.archive};
    if (tier == Tier::Hot) {
        need = {tier, assumptions.checkpoint * assumptions.checkpointsKept,
                assumptions.checkpoint / (assumptions.every * stallBudget),
                Bytes{1}.scaled(std::min(assumptions.dailyWrites() * 365 * assumptions.years, 9e18))};
    } else if (tier == Tier::Warm) {
        need = {tier, assumptions.dataset, assumptions.job.demand() * assumptions.job.threshold};
    }
    need.cost = assumptions.terabytePrices.at(static_cast<std::size_t>(tier)) * (need.capacity / 1_TB);
    return need;
}

TierFit fitOf(const CatalogueDrive& drive, const TierNeed& need, const Assumptions& assumptions) {
    const Datasheet& sheet = drive.sheet;
    if (need.tier == Tier::Cold)
        return drive.category == Category::HardDisk || drive.category == Category::Tape ? atLeast(sheet.capacity, 1_B)
                                                                                        : TierFit::No;
    if (drive.category == Category::Tape) return TierFit::No;
    const TierFit holds = atLeast(sheet.capacity, need.capacity);
    if (need.tier == Tier::Warm) return allOf({holds, atLeast(sheet.read, *need.speed)});
    const KnownDrive known(drive.run);
    return allOf(
        {holds, atLeast(std::optional(known.writing()->sustained()), *need.speed), endures(sheet, need, assumptions)});
}

std::int64_t drivesNeeded(const CatalogueDrive& drive, const TierNeed& need) {
    return std::llround(std::ceil(need.capacity / drive.sheet.capacity.value_or(need.capacity)));
}

std::vector<const CatalogueDrive*> drivesThat(TierFit fit, const TierNeed& need, const Assumptions& assumptions) {
    std::vector<const CatalogueDrive*> drives;
    for (const CatalogueDrive& drive : catalogue()) {
        if (drive.onSale && fitOf(drive, need, assumptions) == fit) drives.push_back(&drive);
    }
    std::ranges::stable_sort(drives, {}, [&need](const CatalogueDrive* drive) {
        return std::pair(drivesNeeded(*drive, need), drive->sheet.capacity);
    });
    return drives;
}

std::vector<Hazard> hazardsOf(const KnownDrive& drive) {
    const Ratings ratings = drive.ratings();
    std::vector<Hazard> hazards;
    if (drive.mayBeQlc()) hazards.push_back(Hazard::Qlc);
    if (ratings.powerLossProtection != true)
        hazards.push_back(ratings.powerLossProtection ? Hazard::NoPowerLossProtection
                                                      : Hazard::UnknownPowerLossProtection);
    return hazards;
}

}  // namespace caudal
