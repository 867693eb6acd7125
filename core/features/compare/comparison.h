#pragma once

#include "core/base/price.h"
#include "core/drive/metrics.h"
#include "core/model/needs.h"

namespace caudal {

/// Why two figures are not quite like against like.
enum class Difference { Settings, Statistic, Rated };

/// Several runs ordered by one metric.
struct Ranking {
    struct Entry {
        const Run* run = nullptr;
        const TestResult* test = nullptr;
        double score = 0;  ///< Higher is faster.
    };

    Metric metric = Metric::LargeRead;
    std::vector<Entry> entries;  ///< Fastest first. A run with no figure of its drive's own is left out.

    double shareOfBest(const Entry& entry) const { return entry.score / entries.front().score; }
    /// Whether the processor held the second back, so that its drive may be as fast as the first, or faster.
    bool undecidedByProcessor() const { return entries.size() > 1 && entries[1].test->limitedByProcessor(); }
    /// Whether it has both rated and measured IOPS. Makers rate them with many threads, so the two do not compare.
    bool mixesRatedIops() const;
    /// Whether the first two figures are both ratings, which have no margin of error.
    bool leadersAreRated() const;
    /// Whether the first two drives differ by more than their margins.
    bool leadIsMeasurable() const;
};

/// Where the runs share a setting for the figure, that is the one compared.
Ranking rank(std::span<const Run> runs, Metric metric);
std::vector<Difference> differences(std::span<const Ranking::Entry> entries);

template <>
struct Codes<Difference> {
    using enum Difference;
    static constexpr Code<Difference> all[] = {{Settings, "settings"}, {Statistic, "statistic"}, {Rated, "rated"}};
};

}  // namespace caudal
