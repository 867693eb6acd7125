#pragma once

#include <array>

#include "core/base/json.h"
#include "core/base/price.h"
#include "core/drive/estimate.h"
#include "core/library/workloads.h"

namespace caudal {

enum class Tier { Hot, Warm, Cold };

template <>
struct Codes<Tier> {
    static constexpr Code<Tier> all[] = {{Tier::Hot, "hot"}, {Tier::Warm, "warm"}, {Tier::Cold, "cold"}};
};

/// The planner's inputs other than the drive. The prices are round guesses, for the user to replace.
struct Assumptions {
    TrainingJob job = knownJob("unet3d", "h100").job;
    Bytes dataset = defaultDataset;

    QString currency = "USD";  ///< Of the GPU hour, and so of every cost of training.
    double gpuHourPrice = 2.5;
    double kilowattHourPrice = 0.15;
    QString energyCurrency = "USD";
    std::optional<Watts> gpuPower;  ///< In place of the accelerator's rated power.
    double idlePowerShare = 0.2;
    Watts drivePower{7};  ///< For a drive with no rating.

    Bytes checkpoint = languageModels().front().checkpoint;
    Seconds every = 30min;
    int checkpointsKept = 3;
    std::optional<Bytes> capacity;   ///< In place of the drive's own.
    std::optional<Bytes> endurance;  ///< Likewise.

    double gpuHours = 75'000;

    Bytes archive = 20_TB;
    double years = 3;
    std::array<Price, 3> terabytePrices{{{200, "USD"}, {80, "USD"}, {15, "USD"}}};  ///< By tier.

    bool operator==(const Assumptions&) const = default;

    Price money(double amount) const { return {amount, currency}; }
    Price energyPrice() const { return {kilowattHourPrice, energyCurrency}; }
    /// Currencies are never converted, so energy priced in another one is left out of the costs.
    bool countsEnergyCost() const { return energyPrice().comparesWith(money(0)); }
    Watts powerOfOneGpu() const;
    /// Checkpoint bytes a day.
    double dailyWrites() const { return checkpoint.real() * (24h / every); }
    /// Throws a usage Failure for values that no plan can be made with.
    void check() const;
};

Json toJson(const Assumptions& assumptions);
/// A missing key keeps its default. Throws ReadProblem.
Assumptions readAssumptions(const JsonValue& json);

}  // namespace caudal
