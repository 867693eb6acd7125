#include "core/features/work/drive_forecast.h"

#include "core/drive/known_drive.h"
#include "core/model/datasheet.h"

namespace caudal {
namespace {

constexpr double daysInAYear = 365;

/// The time in which the drive delivers each of the job's files.
std::optional<Estimate> timePerFileOf(const KnownDrive& known, const TrainingJob& job) {
    std::optional<Estimate> loaded = estimate({.read = job.fileSize(), .fileSize = job.fileSize()}, known);
    for (const Run& run : known.runs()) {
        for (const TestResult& test : run.tests) {
            if (!test.training || !test.trusted() || test.training->supply < slowestRate ||
                test.training->job.fileSize() != job.fileSize())
                continue;
            const Seconds time = job.fileSize() / *test.training->supply;
            Estimate emulated{time, time, time};
            // The emulation opens no files, so a load of real ones can only be slower.
            if (loaded && !loaded->atLeast && loaded->time > emulated.time) return loaded;
            if (const TestResult* supply = firstTestFor(run, Purpose::Supply)) {
                emulated.warnings = supply->doubts();
                emulated.fromShortSeeks = hasShortSeeks(run, *supply);
            }
            return emulated;
        }
    }
    return loaded;
}

/// The drive's own estimate or the share of `rated` that it has written, whichever is greater, from the latest run that
/// recorded either. Of several drives, the most worn one counts.
std::optional<double> wearOf(const KnownDrive& known, std::optional<Bytes> rated) {
    const Run* latest = nullptr;
    double wear = 0;
    for (const Run& run : known.runs()) {
        std::optional<double> most;
        for (const Drive& drive : run.drives) {
            const Health health = drive.health.value_or(Health());
            if (health.percentUsed) most = std::max(most.value_or(0), *health.percentUsed / 100);
            if (health.written && rated > 0_B) most = std::max(most.value_or(0), *health.written / *rated);
        }
        if (!most || (latest != nullptr && latest->date >= run.date)) continue;
        latest = &run;
        wear = std::min(*most, 1.0);
    }
    return latest != nullptr ? std::optional(wear) : std::nullopt;
}

std::optional<Endurance> enduranceUnder(const Assumptions& assumptions, const KnownDrive& known) {
    const Ratings ratings = known.ratings();
    const std::optional<Bytes> capacity = assumptions.capacity ? assumptions.capacity : known.realCapacity();
    if (capacity <= 0_B) return std::nullopt;
    const std::optional<Bytes> total = assumptions.endurance ? assumptions.endurance : enduranceOf(ratings, capacity);
    Endurance endurance{
        assumptions.dailyWrites() / capacity->real(), assumptions.endurance ? std::nullopt : ratings.writesPerDay, {}};
    endurance.worn = wearOf(known, total);
    if (total) endurance.life = 24h * (total->real() * (1 - endurance.worn.value_or(0)) / assumptions.dailyWrites());
    if (total && !endurance.dwpdRated && ratings.warrantyYears > 0)
        endurance.dwpdRated = *total / *capacity / (*ratings.warrantyYears * daysInAYear);
    return endurance;
}

}  // namespace

TrainingEstimate estimateTraining(Rate supply, const Assumptions& assumptions, Watts drivePower) {
    const TrainingJob& job = assumptions.job;
    TrainingEstimate training{supply, false, std::min(supply / job.demand(), 1.0), job.acceleratorsFed(supply)};
    const Seconds computing = assumptions.dataset / job.demand();
    training.epoch = computing / training.utilisation;
    training.idle = training.epoch - computing;
    const double gpuWatts = assumptions.powerOfOneGpu().count * job.count;
    const double idleEnergy = gpuWatts * assumptions.idlePowerShare * (training.idle / 1h) / 1000;
    training.kilowattHours =
        (gpuWatts * (computing / 1h) + drivePower.count * (training.epoch / 1h)) / 1000 + idleEnergy;
    training.cost = assumptions.gpuHourPrice * job.count * (training.epoch / 1h) +
                    assumptions.kilowattHourPrice * training.kilowattHours;
    training.idleCost =
        assumptions.gpuHourPrice * job.count * (training.idle / 1h) + assumptions.kilowattHourPrice * idleEnergy;
    training.gpuHoursLost = assumptions.gpuHours * (1 - training.utilisation);
    training.epochsInAllocation = assumptions.gpuHours / (job.count * (training.epoch / 1h));
    return training;
}

DriveForecast forecastFor(const KnownDrive& known, const Assumptions& assumptions) {
    DriveForecast forecast{known};
    if (const std::optional<Estimate> each = timePerFileOf(known, assumptions.job)) {
        forecast.training = estimateTraining(assumptions.job.fileSize() / each->time, assumptions,
                                             known.ratings().power.value_or(assumptions.drivePower));
        const Seconds computing = assumptions.job.fileSize() / assumptions.job.demand();
        forecast.training->lowUtilisation = std::min(computing / each->high, 1.0);
        forecast.training->highUtilisation = std::min(computing / each->low, 1.0);
        forecast.training->upperBound = each->atLeast;
        forecast.training->warnings = each->warnings;
        forecast.training->fromShortSeeks = each->fromShortSeeks;
    }
    forecast.stall = estimate({.written = assumptions.checkpoint}, known);
    forecast.endurance = enduranceUnder(assumptions, known);
    forecast.capacity = assumptions.capacity ? assumptions.capacity : known.realCapacity();
    return forecast;
}

std::optional<double> epochsToPayBack(const TrainingEstimate& cheaper, const TrainingEstimate& costlier, double extra) {
    // A watt less at the drive is not a reason to buy it.
    if (costlier.epoch > cheaper.epoch * (1 - assumedSpread) || costlier.cost >= cheaper.cost) return std::nullopt;
    return std::ceil(extra / (cheaper.cost - costlier.cost));
}

}  // namespace caudal
