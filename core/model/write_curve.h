#pragma once

#include "core/model/run.h"

namespace caudal {

/// The least fall in a long write that counts. The smallest that reviews report is from 500 to 400 MB/s.
inline constexpr double leastDrop = 1.18;

/// How long a drive takes to write and sync any amount, starting with an empty cache. The time never jumps or falls.
class WriteCurve {
public:
    /// Where a drive's write cache fills, and its speed from then on.
    struct Slowdown {
        Bytes after;
        Rate rate;
    };

    /// One speed, up to a slowdown if there is one.
    explicit WriteCurve(Rate rate, const std::optional<Slowdown>& slowdown = {});
    /// The course of a long write, carried on at its last speed. Empty if the test is not the drive's own.
    static std::optional<WriteCurve> of(const TestResult& longWrite);

    /// Adds a slowdown that is known from elsewhere, no earlier than the end of what was measured.
    void addSlowdown(const Slowdown& slowdown);

    /// Goes on at this speed past the end of what was measured.
    void carryOnAt(Rate rate) { lastRate_ = rate; }

    /// Makes no stretch faster than `most`, for good.
    void limitTo(Rate most);

    /// No stretch goes faster than `cap`.
    Seconds timeFor(Bytes size, std::optional<Rate> cap = {}) const;
    Rate firstRate() const { return firstRate_; }
    Rate lastRate() const { return lastRate_; }
    const std::optional<Slowdown>& slowdown() const { return slowdown_; }

private:
    struct Point {
        Bytes written;
        Seconds time{};
    };

    std::vector<Point> points_{{}};
    Rate firstRate_;
    Rate lastRate_;
    std::optional<Slowdown> slowdown_;
};

/// The speeds early and late in a long write that slowed down with no abrupt fall, as a hard disk does.
struct GradualFall {
    Rate from;
    Rate to;
};

std::optional<GradualFall> gradualFallOf(const TestResult& longWrite);

/// The time of the checkpoint that a test was asked to write.
struct CheckpointTime {
    Seconds time{};
    bool extrapolated = false;  ///< The write limit ended the test first.
    bool atLeast = false;       ///< It ended before any slowdown, so one may lie ahead.
};

std::optional<CheckpointTime> checkpointTimeOf(const TestResult& test);

}  // namespace caudal
