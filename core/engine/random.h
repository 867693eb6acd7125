#pragma once

#include <cstdint>

namespace caudal {

/// SplitMix64. Its output is a bijection of its state, so no value repeats within 2^64 draws.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    /// Uniform in [0, 1).
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    /// Uniform in [0, bound).
    std::int64_t below(std::int64_t bound) {
        return static_cast<std::int64_t>(fraction() * static_cast<double>(bound));
    }

private:
    std::uint64_t state_;
};

}  // namespace caudal
