#include "core/engine/time_series.h"

#include <algorithm>
#include <cmath>

namespace caudal {
namespace {

double bytesAt(std::span<const Sample> samples, Seconds time) {
    const auto after = std::ranges::lower_bound(samples, time, {}, &Sample::time);
    if (after == samples.begin()) return samples.front().bytes.real();
    if (after == samples.end()) return samples.back().bytes.real();
    const Sample& before = *std::prev(after);
    return before.bytes.real() + rateBetween(before, *after).bytesPerSecond * (time - before.time).count();
}

}  // namespace

TimeSeries::TimeSeries(Spacing spacing)
    : capacity_(spacing == Spacing::ByBytes ? 1024 : 128), byteStep_(spacing == Spacing::ByBytes ? 8_MiB : 0_B) {
    samples_.reserve(capacity_);
    samples_.emplace_back();
}

bool TimeSeries::farEnough(const Sample& from, const Sample& to) const {
    return to.time - from.time >= timeStep_ && to.bytes - from.bytes >= byteStep_;
}

bool TimeSeries::offer(const Sample& sample) {
    if (!farEnough(samples_.back(), sample)) return false;
    samples_.push_back(sample);
    while (samples_.size() == capacity_) thin();
    return true;
}

void TimeSeries::close(const Sample& sample) {
    // A sliver of an interval would show a wild rate, so the last sample moves instead.
    if (samples_.size() > 1 && !farEnough(samples_.back(), sample)) samples_.pop_back();
    if (sample.time > samples_.back().time) samples_.push_back(sample);
}

void TimeSeries::thin() {
    if (byteStep_ > 0_B) {
        byteStep_ = byteStep_ * 2;
    } else {
        timeStep_ *= 2;
    }
    std::size_t kept = 0;
    for (const Sample& sample : samples_) {
        if (farEnough(samples_[kept], sample)) samples_[++kept] = sample;
    }
    samples_.resize(kept + 1);
}

std::optional<double> spreadOf(std::span<const Sample> samples) {
    constexpr int slices = 10;
    constexpr double studentT = 2.262;  // 95%, nine degrees of freedom
    if (samples.size() <= slices || samples.back().bytes <= 0_B) return std::nullopt;

    const Seconds slice = samples.back().time / slices;
    const double mean = samples.back().bytes.real() / slices;
    double squares = 0;
    for (int i = 0; i < slices; ++i) {
        const double moved = bytesAt(samples, slice * (i + 1)) - bytesAt(samples, slice * i);
        squares += (moved - mean) * (moved - mean);
    }
    return studentT * std::sqrt(squares / (slices - 1) / slices) / mean;
}

}  // namespace caudal
