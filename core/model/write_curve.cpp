#include "core/model/write_curve.h"

namespace caudal {

WriteCurve::WriteCurve(Rate rate, const std::optional<Slowdown>& slowdown) : firstRate_(rate), lastRate_(rate) {
    if (slowdown) addSlowdown(*slowdown);
}

std::optional<WriteCurve> WriteCurve::of(const TestResult& longWrite) {
    if (!longWrite.rate || !longWrite.time || longWrite.bytes <= 0_B || longWrite.discredited()) return std::nullopt;
    WriteCurve curve(*longWrite.rate);
    for (const Sample& sample : longWrite.series) {
        // A write that ended here would have had to flush too.
        const Point point{sample.bytes, sample.time + longWrite.flushTime.value_or(0s)};
        const Point& last = curve.points_.back();
        if (point.written > last.written && point.time > last.time && point.written < *longWrite.bytes &&
            point.time < *longWrite.time)
            curve.points_.push_back(point);
    }
    curve.points_.push_back({*longWrite.bytes, *longWrite.time});
    if (!longWrite.cliffs.empty() && longWrite.cliffs.back().after >= slowestRate) {
        curve.firstRate_ = std::max(longWrite.cliffs.front().before, slowestRate);
        curve.lastRate_ = longWrite.cliffs.back().after;
        curve.slowdown_ = {longWrite.cliffs.front().at, curve.lastRate_};
    }
    return curve;
}

std::optional<GradualFall> gradualFallOf(const TestResult& longWrite) {
    const std::vector<Sample>& series = longWrite.series;
    const std::size_t tenth = series.size() / 10;
    if (!longWrite.cliffs.empty() || tenth < 2) return std::nullopt;
    const auto rateFrom = [&](std::size_t start) {
        const Seconds time = series[start + 2 * tenth].time - series[start].time;
        return time > 0s ? (series[start + 2 * tenth].bytes - series[start].bytes) / time : Rate();
    };
    // The first tenth may have gone into the drive's RAM.
    const GradualFall fall{rateFrom(tenth), rateFrom(series.size() - 1 - 2 * tenth)};
    return fall.to >= slowestRate && fall.from > fall.to * leastDrop ? std::optional(fall) : std::nullopt;
}

void WriteCurve::addSlowdown(const Slowdown& slowdown) {
    if (slowdown.after > points_.back().written) points_.push_back({slowdown.after, timeFor(slowdown.after)});
    lastRate_ = std::min(lastRate_, slowdown.rate);
    slowdown_ = {points_.back().written, lastRate_};
}

void WriteCurve::limitTo(Rate most) {
    const WriteCurve unlimited = *this;
    for (Point& point : points_) point.time = unlimited.timeFor(point.written, most);
    firstRate_ = std::min(firstRate_, most);
    lastRate_ = std::min(lastRate_, most);
}

Seconds WriteCurve::timeFor(Bytes size, std::optional<Rate> cap) const {
    Seconds total{};
    const auto add = [&](Bytes part, Seconds time) { total += cap ? std::max(time, part / *cap) : time; };
    for (std::size_t i = 1; i < points_.size() && size > points_[i - 1].written; ++i) {
        const Point& from = points_[i - 1];
        const Point& to = points_[i];
        const Bytes part = std::min(size, to.written) - from.written;
        add(part, (to.time - from.time) * (part / (to.written - from.written)));
    }
    const Bytes rest = std::max(size - points_.back().written, 0_B);
    add(rest, rest / lastRate_);
    return total;
}

std::optional<CheckpointTime> checkpointTimeOf(const TestResult& test) {
    const std::optional<WriteCurve> curve = test.checkpoint ? WriteCurve::of(test) : std::nullopt;
    if (!curve) return std::nullopt;
    // A test writes whole blocks.
    if (*test.checkpoint - *test.bytes < test.workload.knownBlock().value_or(1_B)) return CheckpointTime{*test.time};
    return CheckpointTime{curve->timeFor(*test.checkpoint), true, !curve->slowdown()};
}

}  // namespace caudal
