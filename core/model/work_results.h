#pragma once

#include <cmath>
#include <numeric>

#include "core/engine/playback.h"
#include "core/model/dataset_shapes.h"
#include "core/model/run_codes.h"
#include "core/model/training_job.h"

namespace caudal {

/// The counts, sizes and times of the files in a dataset load.
struct LoadedFiles {
    struct Tally {
        std::int64_t files = 0;
        Bytes bytes;

        bool operator==(const Tally&) const = default;
    };

    struct Total {
        std::int64_t files = 0;
        Bytes bytes;
        Seconds time{};

        bool operator==(const Total&) const = default;
    };

    static constexpr std::size_t classes = 8;
    /// Class N holds the files under 10^(N+3) bytes that no earlier one does; the last has no limit.
    std::array<Tally, classes> sizes{};
    std::int64_t read = 0;
    std::int64_t unreadable = 0;
    std::int64_t skipped = 0;
    Seconds walkTime{};                   ///< Part of the test's time; a sample bears only its share.
    std::optional<Total> wholeFolder;     ///< When only a sample was read.
    std::optional<Seconds> predicted;     ///< For the whole folder, from earlier tests of the drive.
    std::optional<Seconds> predictedLow;  ///< Runs from before 0.3 have no range.
    std::optional<Seconds> predictedHigh;
    bool predictedAtLeast = false;  ///< No test had opened such small files, so only `predictedHigh` allows for that.
    bool predictedFromShortSeeks = false;
    WarningSet predictedWarnings;
    bool sparseOrCompressed = false;  ///< The drive delivered much less than the files hold, and rightly so.

    bool operator==(const LoadedFiles&) const = default;

    static Bytes limitOf(std::size_t sizeClass) { return Bytes{std::llround(std::pow(10, sizeClass + 3))}; }

    static std::size_t classOf(Bytes size) {
        std::size_t sizeClass = 0;
        for (std::int64_t limit = 1000; size.count >= limit && sizeClass + 1 < classes; limit *= 10) ++sizeClass;
        return sizeClass;
    }

    void count(Bytes size) {
        Tally& tally = sizes.at(classOf(size));
        ++tally.files;
        tally.bytes += size;
    }

    Bytes listedBytes() const {
        return std::accumulate(sizes.begin(), sizes.end(), 0_B,
                               [](Bytes sum, const Tally& tally) { return sum + tally.bytes; });
    }
    std::int64_t listed() const {
        return std::accumulate(sizes.begin(), sizes.end(), std::int64_t{},
                               [](std::int64_t sum, const Tally& tally) { return sum + tally.files; });
    }
};

struct Playback {
    QString format;      ///< As in the reference data: "ProRes 422 HQ".
    QString resolution;  ///< "1920x1080".
    PlaybackPace pace;
    std::vector<PlaybackTrial> trials;

    bool operator==(const Playback&) const = default;
    int streams() const { return mostStreams(trials); }
};

/// What one phase of the test of a source tree did.
struct TreePhase {
    std::int64_t files = 0;
    bool servedByCache = false;  ///< The kernel answered from RAM.

    bool operator==(const TreePhase&) const = default;
};

struct Training {
    TrainingJob job;
    double utilisation = 0;
    std::optional<Rate> supply;  ///< What the drive delivers of these samples when nothing holds it back.
    std::vector<Seconds> stepStarts;

    bool operator==(const Training&) const = default;
};

}  // namespace caudal
