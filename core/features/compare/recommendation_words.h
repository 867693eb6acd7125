#pragma once

#include "core/features/compare/candidate_words.h"

namespace caudal {

/// What is wrong with the user's own drive, if anything.
QString faultOfCurrentDrive(const Recommendation& recommendation);
/// "Buy X, at 139 €", "X is the fastest" or "Keep your drive", with a sentence on it and one on the runner-up. Or else
/// the missing fact that prevents an answer.
Finding recommendationFinding(const Recommendation& recommendation);
/// What the answer rests on, what to check before buying, and which drives were left out.
std::vector<Finding> recommendationReasons(const Recommendation& recommendation);

}  // namespace caudal
