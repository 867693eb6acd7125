#pragma once

#include "core/features/compare/candidate.h"

namespace caudal {

enum class ChoiceReason {
    Fastest,              ///< No other drive that fits is faster. With no prices, that is all that is said.
    Cheapest,             ///< Buy it: it is the cheapest of the fastest.
    BestValue,            ///< Buy it: it gives the most speed and capacity for its price.
    Sturdier,             ///< Buy it: the runner-up would win, were it as sturdy.
    CheapestPerTerabyte,  ///< Buy it: time does not matter in this use.
    AlreadyBest,          ///< Keep the current drive: none that fits is faster.
    HardlyNoticed,        ///< Keep the current drive: none saves enough time.
    NothingFits,          ///< No other drive fits. The current drive is chosen if it does.
    // No drive is chosen, for lack of a fact.
    NeedsDrives,
    NeedsSpeed,
    NeedsPrice,
    MixedCurrencies,
    NeedsCapacity,
};

struct Recommendation {
    Needs needs;
    Task task;
    std::vector<Candidate> drives;  ///< The current drive first, and then the others in the order given.
    QString currency;               ///< Of every price that was given without one.
    ChoiceReason reason = ChoiceReason::NeedsDrives;
    std::optional<std::size_t> chosenIndex;
    std::optional<std::size_t> runnerUpIndex;
    bool close = false;  ///< Their ranges of time overlap too much to tell the runner-up from the chosen drive.

    Use use() const { return needs.useOrDefault(); }
    const Candidate* chosen() const { return chosenIndex ? &drives[*chosenIndex] : nullptr; }
    const Candidate* runnerUp() const { return runnerUpIndex ? &drives[*runnerUpIndex] : nullptr; }
    const Candidate* currentDrive() const {
        return !drives.empty() && drives.front().isCurrentDrive ? &drives.front() : nullptr;
    }
    bool hasPrices() const {
        return std::ranges::any_of(drives, [](const Candidate& drive) { return drive.price.has_value(); });
    }
};

/// Among the drives that fit, the one with the lowest weighed price wins, if it is worth replacing the current one for.
Recommendation recommend(std::vector<Candidate> candidates, const Needs& needs, Bytes dataset = defaultDataset);

template <>
struct Codes<ChoiceReason> {
    using enum ChoiceReason;
    static constexpr Code<ChoiceReason> all[] = {{Fastest, "fastest"},
                                                 {Cheapest, "cheapest-of-fastest"},
                                                 {BestValue, "best-value"},
                                                 {Sturdier, "sturdier"},
                                                 {CheapestPerTerabyte, "cheapest-per-tb"},
                                                 {AlreadyBest, "already-best"},
                                                 {HardlyNoticed, "hardly-noticed"},
                                                 {NothingFits, "nothing-fits"},
                                                 {NeedsDrives, "needs-drives"},
                                                 {NeedsSpeed, "needs-speed"},
                                                 {NeedsPrice, "needs-price"},
                                                 {MixedCurrencies, "mixed-currencies"},
                                                 {NeedsCapacity, "needs-capacity"}};
};

}  // namespace caudal
