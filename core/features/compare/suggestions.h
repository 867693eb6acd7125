#pragma once

#include "core/features/compare/recommendation.h"

namespace caudal {

/// A drive of the catalogue that is worth pricing.
struct Suggestion {
    Candidate drive;
    QString why;
};

/// The catalogue's drives that are on sale and fit the needs and the computer. `current` may be null.
std::vector<Candidate> fittingDrives(const Needs& needs, Bytes dataset, const KnownDrive* current);

/// About five of those, from the least that will do the job to the fastest.
std::vector<Suggestion> suggestDrives(const Needs& needs, Bytes dataset, const KnownDrive* current);

/// Says that Caudal knows no prices, or that nothing fits.
QString suggestionsNote(bool any);

}  // namespace caudal
