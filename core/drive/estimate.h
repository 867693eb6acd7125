#pragma once

#include "core/drive/known_drive.h"
#include "core/model/recording.h"

namespace caudal {

inline constexpr Bytes defaultDataset = 100_GB;
/// Where the ends of a range are further apart than this, one figure would claim more than is known.
inline constexpr double widestForOneFigure = 2.5;

/// Work for a drive. Its parts are done one after another.
struct Task {
    Bytes read;
    int smallReads = 0;             ///< One at a time, so that a rating for a deep queue plays no part.
    Bytes written;                  ///< In large files, until it is all safely stored.
    std::optional<Bytes> fileSize;  ///< Of the files that are read, where they are many. Otherwise they are large.
    std::shared_ptr<const Recording> job;  ///< A job of the user's own, in place of those parts.

    /// No large transfer is faster than this, as behind a slow link or from a slow source.
    std::optional<Rate> cap;
    /// The write goes through the kernel's cache, as with `cp`, which fills some RAM before the drive gets anything.
    bool buffered = false;
    /// A latency that is usual for the drive's kind gives way to the typical one, so that it compares like for like
    /// with a drive that has none.
    bool preferTypicalLatency = false;
};

/// The time that a task takes on a drive.
struct Estimate {
    Seconds time{};
    Seconds low{};
    Seconds high{};
    Basis source = Basis::Measured;  ///< Of the part that takes longest.
    const Review* review = nullptr;  ///< If that part comes from one.
    double margin = 0;               ///< Of the measurements that it comes from, as a share. Ratings have none.
    bool atLeast = false;            ///< No test has opened such files, so only `high` allows for that.
    /// It rests on a hard disk's seeks within a small test file, so files all over the disk can take twice as long.
    bool fromShortSeeks = false;
    WarningSet warnings;

    bool isWide() const { return high > low * widestForOneFigure; }
};

/// Empty if the drive lacks a trusted figure that the task needs.
std::optional<Estimate> estimate(const Task& task, const KnownDrive& drive);

}  // namespace caudal
