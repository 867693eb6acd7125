#pragma once

#include <span>

#include "core/results/run.h"

namespace caudal {

/// The figures that a run is known by.
enum class Figure { LargeRead, LargeWrite, SmallReads, SmallWrites, ReadLatency };

/// The finished test that best stands for a figure, or null. It may be discredited: ask it.
const TestResult* testFor(const Run& run, Figure figure);
/// The same, but null unless the figure is the drive's own.
const TestResult* trustedTestFor(const Run& run, Figure figure);

/// The run's tests with this purpose that have a figure, in order. A checkpoint is a sustained write too.
std::vector<const TestResult*> testsFor(const Run& run, Purpose purpose);

/// The first point of a sweep that reaches 90% of the sweep's best rate: past it, more buys little. Null when the last
/// point is the first to get there, since the curve may still be rising, or when a point is not to be trusted.
const TestResult* knee(std::span<const TestResult* const> sweep);

inline constexpr std::array allFigures{Figure::LargeRead, Figure::LargeWrite, Figure::SmallReads, Figure::SmallWrites,
                                       Figure::ReadLatency};

/// The settings that the quick test measures a figure with.
Workload usualWorkload(Figure figure);
bool canStandFor(const TestResult& test, Figure figure);
/// In doublings of the block size and of the requests in flight.
double distanceFromUsual(const Workload& from, Figure figure);

// For a finished test. Where a report leaves one out, it follows from the rate.
double iopsOf(const TestResult& test);
/// Of a test with one request in flight.
Seconds responseTimeOf(const TestResult& test);

template <>
struct Codes<Figure> {
    using enum Figure;
    static constexpr Code<Figure> all[] = {{LargeRead, "large-read"},
                                           {LargeWrite, "large-write"},
                                           {SmallReads, "small-reads"},
                                           {SmallWrites, "small-writes"},
                                           {ReadLatency, "read-latency"}};
};

}  // namespace caudal
