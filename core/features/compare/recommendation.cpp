#include "core/features/compare/recommendation.h"

#include "core/features/compare/value.h"

namespace caudal {
namespace {

using DriveList = std::vector<Candidate*>;

void shareOneCurrency(Recommendation& result) {
    std::vector<Price*> prices;
    for (Candidate& drive : result.drives) {
        if (drive.price) prices.push_back(&*drive.price);
    }
    if (result.needs.budget) prices.push_back(&*result.needs.budget);
    const auto named = std::ranges::find_if(prices, [](const Price* price) { return !price->currency.isEmpty(); });
    result.currency = named != prices.end() ? (*named)->currency : localCurrency();
    for (Price* price : prices) {
        if (price->currency.isEmpty()) price->currency = result.currency;
    }
}

class Chooser {
public:
    explicit Chooser(Recommendation& result) : result_(result), use_(result.use()) {
        for (Candidate& drive : result.drives) {
            if (!drive.isRuledOut()) fitting_.push_back(&drive);
        }
        // The name and the id settle a tie, so that the order of the drives never does.
        std::ranges::sort(fitting_, {}, [this](const Candidate* drive) {
            return std::tuple(drive->time->time, frailtyOf(*drive, use_), drive->latest().label, drive->latest().id);
        });
        for (Candidate* drive : fitting_) {
            if (drive->status == CandidateStatus::Slower && isAsFast(*drive->time, *fitting_.front()->time, use_))
                drive->status = CandidateStatus::AsFast;
        }
    }

    ChoiceReason choose() {
        if (result_.drives.size() < 2) return ChoiceReason::NeedsDrives;
        Candidate* current = result_.currentDrive() != nullptr ? &result_.drives.front() : nullptr;
        if (current != nullptr && current->status == CandidateStatus::NoSpeed) return ChoiceReason::NeedsSpeed;
        if (current != nullptr && current->status == CandidateStatus::NoCapacity) return ChoiceReason::NeedsCapacity;
        if (current != nullptr && current->isRuledOut()) current = nullptr;

        DriveList running = fitting_;
        std::erase(running, current);
        const Candidate* fastest = running.empty() ? nullptr : running.front();
        if (fastest == nullptr && anyIs(CandidateStatus::NoSpeed)) return ChoiceReason::NeedsSpeed;
        if (current != nullptr)
            std::erase_if(
                running, [&](const Candidate* drive) { return !isWorthReplacing(*drive->time, *current->time, use_); });
        if (!running.empty()) return buy(running);
        if (current == nullptr) return ChoiceReason::NothingFits;
        pick(*current, fastest);
        return fastest == nullptr                           ? ChoiceReason::NothingFits
               : fastest->time->time >= current->time->time ? ChoiceReason::AlreadyBest
                                                            : ChoiceReason::HardlyNoticed;
    }

private:
    bool anyIs(CandidateStatus status) const {
        return std::ranges::count(result_.drives, status, &Candidate::status) > 0;
    }

    ChoiceReason buy(DriveList running) {
        std::erase_if(running, [](const Candidate* drive) { return drive->status == CandidateStatus::NoCapacity; });
        if (running.empty()) return ChoiceReason::NeedsCapacity;
        if (!result_.hasPrices()) {
            pick(*running.front(), running.size() > 1 ? running[1] : nullptr);
            return ChoiceReason::Fastest;
        }
        DriveList priced;
        for (Candidate* drive : running) {
            if (drive->price) priced.push_back(drive);
        }
        const bool aloneAndSlower =
            priced.size() == 1 && !isAsFast(*priced.front()->time, *running.front()->time, use_);
        for (Candidate* drive : running) {
            if (!drive->price) drive->status = CandidateStatus::NoPrice;
        }
        if (priced.empty() || aloneAndSlower) return ChoiceReason::NeedsPrice;
        for (const Candidate* drive : priced) {
            const auto compares = [drive](const Candidate* other) { return drive->price->comparesWith(*other->price); };
            if (drive->status == CandidateStatus::OtherCurrency || !std::ranges::all_of(priced, compares))
                return ChoiceReason::MixedCurrencies;
        }
        std::ranges::stable_sort(priced, {},
                                 [this](const Candidate* drive) { return weighedPriceOf(*drive, result_.needs); });
        const ChoiceReason reason = reasonFor(priced);
        result_.close = priced.size() > 1 && reason != ChoiceReason::Sturdier &&
                        isTooCloseToTell(*priced[0], *priced[1], result_.needs);
        pick(*priced.front(), priced.size() > 1 ? priced[1] : bestOverBudget(*priced.front()));
        return reason;
    }

    /// `ranked` has the best purchase first.
    ChoiceReason reasonFor(const DriveList& ranked) const {
        const Candidate& best = *ranked.front();
        const auto asIfSturdy = [this](const Candidate* drive) {
            return weighedPriceOf(*drive, result_.needs) / frailtyOf(*drive, use_);
        };
        if (ranked.size() > 1 && asIfSturdy(ranked[1]) < asIfSturdy(&best) * 0.999) return ChoiceReason::Sturdier;
        if (use_ == Use::Backups && ranked.size() > 1) return ChoiceReason::CheapestPerTerabyte;
        if (best.status != CandidateStatus::AsFast) return ChoiceReason::BestValue;
        DriveList asFast = ranked;
        std::erase_if(asFast, [](const Candidate* drive) { return drive->status != CandidateStatus::AsFast; });
        if (asFast.size() == 1) return ChoiceReason::Fastest;
        const auto isCheaper = [&best](const Candidate* drive) { return drive->price->amount < best.price->amount; };
        return std::ranges::any_of(asFast, isCheaper) ? ChoiceReason::BestValue : ChoiceReason::Cheapest;
    }

    /// With no rival within the budget, the cheapest drive beyond it shows what more money would buy.
    const Candidate* bestOverBudget(const Candidate& chosen) const {
        const Candidate* best = nullptr;
        const auto rank = [](const Candidate& drive) { return std::pair(drive.price->amount, drive.latest().label); };
        for (const Candidate& drive : result_.drives) {
            if (drive.status == CandidateStatus::OverBudget && drive.price->comparesWith(*chosen.price) &&
                (best == nullptr || rank(drive) < rank(*best)))
                best = &drive;
        }
        return best;
    }

    void pick(Candidate& drive, const Candidate* runnerUp) {
        drive.status = CandidateStatus::BestChoice;
        result_.chosenIndex = static_cast<std::size_t>(&drive - result_.drives.data());
        if (runnerUp != nullptr) result_.runnerUpIndex = static_cast<std::size_t>(runnerUp - result_.drives.data());
    }

    Recommendation& result_;
    Use use_;
    DriveList fitting_;  ///< Fastest first.
};

}  // namespace

Recommendation recommend(std::vector<Candidate> candidates, const Needs& needs, Bytes dataset) {
    Recommendation result{needs, taskOf(needs.useOrDefault(), dataset, needs.job), std::move(candidates)};
    shareOneCurrency(result);
    checkFit(result.drives, result.needs, result.task);
    result.reason = Chooser(result).choose();
    return result;
}

}  // namespace caudal
