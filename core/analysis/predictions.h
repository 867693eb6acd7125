#pragma once

#include "core/results/run.h"

namespace caudal {

/// A time, and how firmly it is known.
struct Bound {
    Seconds time{};
    Basis basis = Basis::Estimated;
    bool atLeast = false;
};

/// To write and sync `size`, from a long write. Past its end the last speed is carried on: an estimate if a cliff was
/// reached, and otherwise a least time, since one may lie ahead. Empty if the test is not the drive's own.
std::optional<Bound> writeTime(const TestResult& longWrite, Bytes size);
/// The same from whatever is known of a drive. A short burst or a bare peak only ever gives a least time.
std::optional<Bound> writeTime(std::span<const Run> relatives, Bytes size);
/// Through a cache of known size.
Seconds writeTime(Bytes size, Bytes cache, Rate inCache, Rate afterCache);

/// To load one file among many of its size. It lies on the line between the shapes that were measured; with none, it
/// is a least time from the sequential speed. The earliest of `relatives` that has a figure gives it.
std::optional<Bound> timePerFile(std::span<const Run> relatives, Bytes size);

const TestResult* shapeTest(const Run& run, Purpose shape);

/// Sets beside a real load the time that the drive's earlier tests predict for it.
void addPrediction(Run& load, std::span<const Run> library);

}  // namespace caudal
