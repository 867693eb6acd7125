#include "core/features/compare/value.h"

namespace caudal {
namespace {

/// Half the time is worth about 40% more.
constexpr double weightOfTime = 0.5;

/// Twice the capacity is worth about 75% more until there is enough, and 25% beyond. A backup never has enough.
double worthOf(Bytes capacity, const Needs& needs) {
    if (needs.use == Use::Backups) return capacity / 1_TB;
    const double share = capacity / std::max(needs.leastCapacity.value_or(2_TB), 1_B);
    return std::pow(share, share < 1 ? 0.8 : 0.33);
}

}  // namespace

Seconds feltTime(Seconds time, Use use) {
    switch (use) {
    case Use::Everyday: return std::max<Seconds>(time, 3s);
    case Use::Datasets: return std::max<Seconds>(time, 5s);
    case Use::Builds: return std::max<Seconds>(time, 10s);
    case Use::Video: return std::max<Seconds>(time, 1min);
    case Use::Backups: return std::max<Seconds>(time, 8h);
    case Use::OwnJob: break;
    }
    return time;
}

bool isWorthReplacing(const Estimate& first, const Estimate& second, Use use) {
    const Seconds before = feltTime(second.time, use);
    return before - feltTime(first.time, use) >
           std::max<Seconds>(before * std::max(0.25, first.margin + second.margin), 4s);
}

bool isAsFast(const Estimate& time, const Estimate& fastest, Use use) {
    return feltTime(time.time, use) <= feltTime(fastest.time, use) * (1 + std::max(0.1, time.margin + fastest.margin));
}

double frailtyOf(const KnownDrive& drive, Use use) {
    // Days of video or of builds can outlast any cache, and they wear such a drive out sooner.
    const double forDensity = use == Use::Video || use == Use::Builds ? 1.5 : 1.15;
    const std::optional<Cells> cells = drive.traits().kind.cells;
    double frailty = cells == Cells::Qlc || cells == Cells::Smr ? forDensity
                     : drive.mayBeQlc()                         ? std::sqrt(forDensity)
                                                                : 1;
    const Ratings ratings = drive.ratings();
    // A usual TLC drive may be filled 600 times. Twice that is worth 4% more, and a year of warranty 1.5%.
    if (const std::optional<Bytes> endurance = enduranceOf(ratings, drive.capacity()); endurance && drive.capacity())
        frailty *= std::pow(std::clamp(*endurance / *drive.capacity() / 600, 0.125, 8.0), -0.06);
    return frailty * std::pow(1.015, 4 - std::min(ratings.warrantyYears.value_or(4), 10.0));
}

double weighedPriceOf(const Candidate& drive, const Needs& needs) {
    const Use use = needs.useOrDefault();
    return drive.price->amount * std::pow(feltTime(drive.time->time, use).count(), weightOfTime) *
           frailtyOf(drive, use) / worthOf(drive.capacity().value_or(1_TB), needs);
}

bool isTooCloseToTell(const Candidate& best, const Candidate& next, const Needs& needs) {
    const Use use = needs.useOrDefault();
    const auto width = [use](const Estimate& time) { return feltTime(time.high, use) / feltTime(time.low, use); };
    // A range must hold rare cases too, so only its middle quarter counts as a doubt.
    const double doubt = std::pow(std::max(width(*best.time), width(*next.time)), weightOfTime / 8);
    return (best.time->isWide() || next.time->isWide()) && best.time->high > next.time->low &&
           weighedPriceOf(next, needs) < weighedPriceOf(best, needs) * doubt;
}

}  // namespace caudal
