#pragma once

#include "core/drive/estimate.h"
#include "core/features/work/assumptions.h"

namespace caudal {

/// GPU utilisation, epoch time and cost at a given read rate.
struct TrainingEstimate {
    Rate supply;
    bool upperBound = false;  ///< As `Estimate::atLeast`.
    double utilisation = 0;
    int acceleratorsFed = 0;
    double lowUtilisation = utilisation;
    double highUtilisation = utilisation;
    Seconds epoch{};
    Seconds idle{};  ///< Of each epoch.
    double kilowattHours = 0;
    double cost = 0;  ///< Of an epoch: GPU time and energy.
    double idleCost = 0;
    double gpuHoursLost = 0;  ///< Of the allocation.
    double epochsInAllocation = 0;
    WarningSet warnings;          ///< Of the figures behind `supply`.
    bool fromShortSeeks = false;  ///< As in Estimate.
};

TrainingEstimate estimateTraining(Rate supply, const Assumptions& assumptions, Watts drivePower);

struct Endurance {
    double dwpdNeeded = 0;
    std::optional<double> dwpdRated;
    std::optional<Seconds> life;  ///< From today.
    std::optional<double> worn;   ///< The share of its life that the drive has already used, if its health is known.
};

/// Training, checkpoint and wear estimates for one drive. What cannot be estimated is empty.
struct DriveForecast {
    KnownDrive known;
    std::optional<TrainingEstimate> training;
    std::optional<Estimate> stall;
    std::optional<Endurance> endurance;
    std::optional<Bytes> capacity;
};

DriveForecast forecastFor(const KnownDrive& known, const Assumptions& assumptions);

/// The epochs after which the drive that costs `extra` more has saved that much. Empty if it never does.
std::optional<double> epochsToPayBack(const TrainingEstimate& cheaper, const TrainingEstimate& costlier, double extra);

}  // namespace caudal
