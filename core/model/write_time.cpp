#include "core/model/write_time.h"

namespace caudal {

Seconds writeTime(Bytes size, Bytes cache, Rate inCache, Rate afterCache) {
    return std::min(size, cache) / inCache + std::max(size - cache, 0_B) / afterCache;
}

std::optional<TimeEstimate> writeTime(const TestResult& longWrite, Bytes size) {
    if (!longWrite.rate || !longWrite.time || longWrite.bytes <= 0_B || longWrite.discredited()) return std::nullopt;
    const Marks marks = longWrite.marks();
    const Bytes missing = size - *longWrite.bytes;
    if (missing >= longWrite.workload.knownBlock().value_or(1_B)) {
        const bool dropped = !longWrite.cliffs.empty() && longWrite.cliffs.back().after >= slowestRate;
        return TimeEstimate{*longWrite.time + missing / (dropped ? longWrite.cliffs.back().after : *longWrite.rate),
                            Basis::Estimated, !dropped, marks};
    }
    if (missing >= 0_B) return TimeEstimate{*longWrite.time, Basis::Measured, false, marks};
    const auto reached = std::ranges::lower_bound(longWrite.series, size, {}, &Sample::bytes);
    if (reached == longWrite.series.end() || reached->bytes == 0_B)
        return TimeEstimate{size / *longWrite.rate, Basis::Estimated, false, marks};
    return TimeEstimate{reached->time * (size / reached->bytes) + longWrite.flushTime.value_or(0s), Basis::Estimated,
                        false, marks};
}

}  // namespace caudal
