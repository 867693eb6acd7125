#pragma once

#include "core/features/compare/candidate.h"

namespace caudal {

// What a drive is worth. None of it depends on the other drives in a comparison, so their order cannot matter, and a
// drive that is better in every way always wins.

/// A time, raised to the shortest that anyone would notice in this use.
Seconds feltTime(Seconds time, Use use);
/// Whether `first` saves enough of the time of `second` to replace a drive for: a quarter and 4 s, beyond their
/// margins.
bool isWorthReplacing(const Estimate& first, const Estimate& second, Use use);
/// Whether nobody would notice that `time` is longer than `fastest`.
bool isAsFast(const Estimate& time, const Estimate& fastest, Use use);

/// The factor on its price for QLC or SMR, and for its endurance and warranty. It is 1 where they are usual or unknown.
double frailtyOf(const KnownDrive& drive, Use use);
/// Its price, weighed by its time, its capacity and its frailty. The lowest is the best purchase. It needs a price and
/// a time.
double weighedPriceOf(const Candidate& drive, const Needs& needs);
/// Whether the two are closer in weighed price than their ranges of time can tell apart.
bool isTooCloseToTell(const Candidate& best, const Candidate& next, const Needs& needs);

}  // namespace caudal
