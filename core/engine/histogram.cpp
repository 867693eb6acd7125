#include "core/engine/histogram.h"

#include <cmath>

namespace caudal {

namespace {

std::int64_t rankOf(std::int64_t samples, double share) {
    constexpr double roundingSlack = 1e-6;
    return static_cast<std::int64_t>(std::ceil(share * static_cast<double>(samples) - roundingSlack));
}

}  // namespace

bool backsPercentile(std::int64_t samples, double share) {
    constexpr std::int64_t samplesBeyond = 5;
    return samples - rankOf(samples, share) >= samplesBeyond;
}

void LatencyHistogram::merge(const LatencyHistogram& other) {
    for (std::size_t i = 0; i < buckets_.size(); ++i) buckets_[i] += other.buckets_[i];
    count_ += other.count_;
    total_ += other.total_;
    max_ = std::max(max_, other.max_);
}

std::optional<Nanos> LatencyHistogram::percentile(double share) const {
    if (!backsPercentile(count_, share)) return std::nullopt;
    const std::int64_t rank = rankOf(count_, share);
    std::int64_t seen = 0;
    for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
        seen += buckets_[bucket];
        if (seen >= std::max<std::int64_t>(rank, 1)) return std::min(middleOf(bucket), max_);
    }
    return max_;
}

Nanos LatencyHistogram::middleOf(std::size_t bucket) {
    const std::size_t shift = std::max<std::size_t>(bucket >> precisionBits, 1) - 1;
    const std::size_t low = (bucket - (shift << precisionBits)) << shift;
    return Nanos{static_cast<std::int64_t>(low + ((std::size_t{1} << shift) >> 1U))};
}

}  // namespace caudal
