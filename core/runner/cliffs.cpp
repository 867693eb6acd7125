#include "core/runner/cliffs.h"

#include <algorithm>
#include <cmath>

#include "core/model/write_curve.h"

namespace caudal {
namespace {

constexpr double leastSignificance = 6;  // standard errors
constexpr std::size_t fewestSamples = 4;

/// Positions are samples; stretch [a, b) is the intervals between samples a and b.
class SpeedSeries {
public:
    explicit SpeedSeries(std::span<const Sample> series) : series_(series), sums_(1), squares_(1) {
        for (std::size_t i = 1; i < series.size(); ++i) {
            const double level = std::log(std::max(rate(i - 1, i).bytesPerSecond, 1.0));
            sums_.push_back(sums_.back() + level);
            squares_.push_back(squares_.back() + level * level);
        }
    }

    std::size_t end() const { return series_.size() - 1; }
    Rate rate(std::size_t from, std::size_t to) const { return rateBetween(series_[from], series_[to]); }

    /// Appends, in order, every place in the stretch where the level changes by more than its noise explains.
    void findChanges(std::size_t from, std::size_t to, std::vector<std::size_t>& changes) const {
        if (to - from < 2 * fewestSamples) return;
        std::size_t best = 0;
        double leastScatter = INFINITY;
        for (std::size_t at = from + fewestSamples; at + fewestSamples <= to; ++at) {
            const double total = scatter(from, at) + scatter(at, to);
            if (total < leastScatter) std::tie(best, leastScatter) = std::pair(at, total);
        }
        constexpr double leastNoise = 1e-4;
        const double noise = std::max(leastScatter / static_cast<double>(to - from - 2), leastNoise);
        if (scatter(from, to) - leastScatter < noise * leastSignificance * leastSignificance) return;
        findChanges(from, best, changes);
        changes.push_back(best);
        findChanges(best, to, changes);
    }

    /// The typical rate of a stretch: a stall or two do not move it.
    Rate median(std::size_t from, std::size_t to) const {
        std::vector<Rate> rates;
        for (std::size_t i = from; i < to; ++i) rates.push_back(rate(i, i + 1));
        std::ranges::nth_element(rates, rates.begin() + std::ssize(rates) / 2);
        return rates[rates.size() / 2];
    }

private:
    double scatter(std::size_t from, std::size_t to) const {
        const double sum = sums_[to] - sums_[from];
        return squares_[to] - squares_[from] - sum * sum / static_cast<double>(to - from);
    }

    std::span<const Sample> series_;
    std::vector<double> sums_;
    std::vector<double> squares_;
};

bool isLastingDrop(const SpeedSeries& speeds, std::size_t previous, std::size_t at) {
    const std::size_t near = std::max<std::size_t>(speeds.end() / 25, 2 * fewestSamples);
    const Rate justBefore = speeds.median(std::max(previous, at - std::min(at, near)), at);
    const Rate justAfter = speeds.median(at, std::min(at + near, speeds.end()));
    const Rate level = std::min(speeds.rate(previous, at), speeds.median(previous, at));
    const Rate everAfter = std::max(speeds.rate(at, speeds.end()), speeds.median(at, speeds.end()));
    return justBefore > justAfter * leastDrop && level > everAfter * leastDrop;
}

// Of several changes close together, the one with the sharpest fall is where the drop is.
std::size_t sharpest(const SpeedSeries& speeds, std::span<const std::size_t> changes) {
    const std::size_t near = std::max<std::size_t>(speeds.end() / 25, 2 * fewestSamples);
    const auto fall = [&](std::size_t at) {
        return speeds.rate(at - fewestSamples, at) / speeds.rate(at, at + fewestSamples);
    };
    std::size_t best = changes.front();
    for (const std::size_t at : changes) {
        if (at < changes.front() + near && fall(at) > fall(best)) best = at;
    }
    return best;
}

bool heatExplains(std::span<const Sample> series, std::size_t at, std::optional<Celsius> limit) {
    // Drives begin to throttle a little below their warning level, which is 70 °C or more when they state none.
    const double threshold = limit ? limit->degrees - 3 : 70;
    // The sensor is read once a second, so the reading that counts can come just after the drop.
    return std::ranges::any_of(series, [&](const Sample& sample) {
        return abs(sample.time - series[at].time) <= 1.5s && sample.temperature >= Celsius{threshold};
    });
}

}  // namespace

std::vector<Cliff> findCliffs(std::span<const Sample> series, std::optional<Celsius> limit) {
    if (series.empty()) return {};
    const SpeedSeries speeds(series);
    std::vector<std::size_t> changes;
    speeds.findChanges(0, speeds.end(), changes);

    // A slow spell at the very end has not shown that it lasts.
    const Seconds longEnough = std::clamp<Seconds>(series.back().time * 0.05, 1s, 10s);
    std::vector<std::size_t> bounds{0};
    for (std::size_t i = 0; i < changes.size(); ++i) {
        if (changes[i] <= bounds.back() || series.back().time - series[changes[i]].time < longEnough) continue;
        if (isLastingDrop(speeds, bounds.back(), changes[i]))
            bounds.push_back(sharpest(speeds, std::span(changes).subspan(i)));
    }
    bounds.push_back(speeds.end());

    std::vector<Cliff> cliffs;
    bool cacheFound = false;
    for (std::size_t i = 1; i + 1 < bounds.size(); ++i) {
        // The intervals next to a drop can hold both speeds, and are left out of each.
        Cliff cliff{series[bounds[i]].bytes, speeds.rate(bounds[i - 1] + 1, bounds[i] - 1),
                    speeds.rate(bounds[i] + 1, bounds[i + 1] - 1)};
        if (heatExplains(series, bounds[i], limit)) {
            cliff.cause = DropCause::Heat;
        } else if (!std::exchange(cacheFound, true)) {
            cliff.cause = DropCause::Cache;
        }
        cliffs.push_back(cliff);
    }
    return cliffs;
}

}  // namespace caudal
