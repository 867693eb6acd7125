#pragma once

#include "core/drive/known_drive.h"
#include "core/features/work/assumptions.h"

namespace caudal {

/// The most of the training time that checkpoints should take.
inline constexpr double stallBudget = 0.05;

enum class TierFit { Yes, No, Unknown };

/// The capacity, speed and endurance that checkpoints, the dataset or the archive need.
struct TierNeed {
    Tier tier = Tier::Hot;
    Bytes capacity;
    std::optional<Rate> speed;    ///< Sustained writes for the hot tier, reads for the warm one.
    std::optional<Bytes> writes;  ///< Over the years of service.
    Price cost;                   ///< At the tier's price per TB.
};

TierNeed needOf(Tier tier, const Assumptions& assumptions);
/// Whether one such drive meets the need; the cold tier may take several. An unknown rating never qualifies.
TierFit fitOf(const CatalogueDrive& drive, const TierNeed& need, const Assumptions& assumptions);
/// How many such drives hold the tier's data.
std::int64_t drivesNeeded(const CatalogueDrive& drive, const TierNeed& need);
/// Of those on sale, with the smallest first.
std::vector<const CatalogueDrive*> drivesThat(TierFit fit, const TierNeed& need, const Assumptions& assumptions);

enum class Hazard { Qlc, NoPowerLossProtection, UnknownPowerLossProtection };

/// The reasons to be wary of keeping checkpoints on a drive.
std::vector<Hazard> hazardsOf(const KnownDrive& drive);

template <>
struct Codes<Hazard> {
    using enum Hazard;
    static constexpr Code<Hazard> all[] = {{Qlc, "qlc"},
                                           {NoPowerLossProtection, "no-power-loss-protection"},
                                           {UnknownPowerLossProtection, "unknown-power-loss-protection"}};
};

}  // namespace caudal
