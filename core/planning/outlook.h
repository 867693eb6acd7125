#pragma once

#include "core/analysis/predictions.h"
#include "core/planning/assumptions.h"

namespace caudal {

/// What a supply of data makes of a job.
struct Feeding {
    Rate supply;
    bool upperBound = false;  ///< Only a sequential or a rated speed is known.
    double utilisation = 0;
    int acceleratorsFed = 0;
    Seconds epoch{};
    Seconds idle{};  ///< Of each epoch.
    double kilowattHours = 0;
    double cost = 0;  ///< Of an epoch: GPU time and energy.
    double idleCost = 0;
    double gpuHoursLost = 0;  ///< Of the allocation.
    double epochsInAllocation = 0;
};

Feeding feedingAt(Rate supply, const Assumptions& assumptions, Watts drivePower);

struct Endurance {
    double dwpdNeeded = 0;
    std::optional<double> dwpdRated;
    std::optional<Seconds> life;
};

/// What a datasheet lets the host write in all. It counts host writes, so write amplification never enters.
std::optional<Bytes> enduranceOf(const Ratings& ratings, std::optional<Bytes> capacity);

/// One drive under the assumptions. What is not known of it is empty.
struct Outlook {
    Run run;
    Ratings ratings;
    std::optional<Feeding> feeding;
    std::optional<Bound> stall;
    std::optional<Endurance> endurance;
};

/// `relatives` is as withRelatives() gives it.
Outlook outlookFor(std::span<const Run> relatives, const Assumptions& assumptions);

/// The epochs after which the drive that costs `extra` more has saved that much. Empty if it never does.
std::optional<double> epochsToPayBack(const Feeding& cheaper, const Feeding& dearer, double extra);

}  // namespace caudal
