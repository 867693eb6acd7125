#include "core/planning/outlook.h"

#include "core/analysis/comparison.h"
#include "core/analysis/same_drive.h"

namespace caudal {
namespace {

constexpr double daysInAYear = 365;

std::optional<std::pair<Rate, bool>> supplyFor(std::span<const Run> relatives, const TrainingJob& job) {
    for (const Run& run : relatives) {
        for (const TestResult& test : run.tests) {
            if (test.training && test.trusted() && test.training->supply >= Rate{1} &&
                test.training->job.fileSize() == job.fileSize() && sameDrive(run, relatives.front())) {
                // The emulation opens no files, so a load of real ones can only be slower.
                const std::optional<Bound> each = timePerFile(relatives, job.fileSize());
                return std::pair(each && !each->atLeast ? std::min(*test.training->supply, job.fileSize() / each->time)
                                                        : *test.training->supply,
                                 false);
            }
        }
    }
    const std::optional<Bound> each = timePerFile(relatives, job.fileSize());
    if (!each) return std::nullopt;
    return std::pair(job.fileSize() / each->time, each->atLeast);
}

std::optional<Endurance> enduranceUnder(const Assumptions& assumptions, const Ratings& ratings,
                                        std::optional<Bytes> ownCapacity) {
    const std::optional<Bytes> capacity = assumptions.capacity ? assumptions.capacity : ownCapacity;
    if (capacity <= 0_B) return std::nullopt;
    const std::optional<Bytes> total = assumptions.endurance ? assumptions.endurance : enduranceOf(ratings, capacity);
    Endurance endurance{
        assumptions.dailyWrites() / capacity->real(), assumptions.endurance ? std::nullopt : ratings.writesPerDay, {}};
    if (total) endurance.life = 24h * (total->real() / assumptions.dailyWrites());
    if (total && !endurance.dwpdRated && ratings.warrantyYears > 0)
        endurance.dwpdRated = *total / *capacity / (*ratings.warrantyYears * daysInAYear);
    return endurance;
}

}  // namespace

Feeding feedingAt(Rate supply, const Assumptions& assumptions, Watts drivePower) {
    const TrainingJob& job = assumptions.job;
    Feeding feeding{supply, false, std::min(supply / job.demand(), 1.0), job.acceleratorsFed(supply)};
    const Seconds computing = assumptions.dataset / job.demand();
    feeding.epoch = computing / feeding.utilisation;
    feeding.idle = feeding.epoch - computing;
    const double gpuWatts = assumptions.powerOfOneGpu().count * job.count;
    const double idleEnergy = gpuWatts * assumptions.idlePowerShare * (feeding.idle / 1h) / 1000;
    feeding.kilowattHours = (gpuWatts * (computing / 1h) + drivePower.count * (feeding.epoch / 1h)) / 1000 + idleEnergy;
    feeding.cost = assumptions.gpuHourPrice * job.count * (feeding.epoch / 1h) +
                   assumptions.kilowattHourPrice * feeding.kilowattHours;
    feeding.idleCost =
        assumptions.gpuHourPrice * job.count * (feeding.idle / 1h) + assumptions.kilowattHourPrice * idleEnergy;
    feeding.gpuHoursLost = assumptions.gpuHours * (1 - feeding.utilisation);
    feeding.epochsInAllocation = assumptions.gpuHours / (job.count * (feeding.epoch / 1h));
    return feeding;
}

std::optional<Bytes> enduranceOf(const Ratings& ratings, std::optional<Bytes> capacity) {
    if (ratings.endurance || !ratings.writesPerDay || !ratings.warrantyYears || !capacity) return ratings.endurance;
    return Bytes{1}.scaled(
        std::min(capacity->real() * *ratings.writesPerDay * *ratings.warrantyYears * daysInAYear, 1e18));
}

Outlook outlookFor(std::span<const Run> relatives, const Assumptions& assumptions) {
    const DriveFacts facts(relatives);
    Outlook outlook{relatives.front(),
                    facts.datasheet != nullptr ? facts.datasheet->ratings.value_or(Ratings()) : Ratings()};
    if (const auto supply = supplyFor(relatives, assumptions.job)) {
        outlook.feeding = feedingAt(supply->first, assumptions, outlook.ratings.power.value_or(assumptions.drivePower));
        outlook.feeding->upperBound = supply->second;
    }
    outlook.stall = writeTime(relatives, assumptions.checkpoint);
    outlook.endurance = enduranceUnder(assumptions, outlook.ratings, facts.capacity());
    return outlook;
}

std::optional<double> epochsToPayBack(const Feeding& cheaper, const Feeding& dearer, double extra) {
    // A watt less at the drive is not a reason to buy it.
    if (dearer.epoch > cheaper.epoch * (1 - assumedSpread) || dearer.cost >= cheaper.cost) return std::nullopt;
    return std::ceil(extra / (cheaper.cost - dearer.cost));
}

}  // namespace caudal
