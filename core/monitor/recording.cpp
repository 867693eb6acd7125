#include "core/monitor/recording.h"

#include <algorithm>

namespace caudal {
namespace {

class Mean {
public:
    void add(std::optional<double> value, double weight = 1) {
        if (!value) return;
        sum_ += *value * weight;
        weight_ += weight;
    }
    std::optional<double> value() const { return weight_ > 0 ? std::optional(sum_ / weight_) : std::nullopt; }

private:
    double sum_ = 0;
    double weight_ = 0;
};

template <class Get>
std::optional<double> meanOf(const std::deque<Moment>& moments, const Get& get) {
    Mean mean;
    for (const Moment& moment : moments) mean.add(get(moment), moment.length.count());
    return mean.value();
}

}  // namespace

std::optional<double> Moment::gpu() const {
    Mean mean;
    for (const std::optional<double>& one : gpus) mean.add(one);
    return mean.value();
}

// I/O wait is spread over all the processors, so a little of it is already a whole waiting reader.
bool Moment::storageWaits() const { return pressure ? *pressure > 0.1 : ioWait > 0.02; }

Moment Recording::mean() const {
    Moment all{moments.empty() ? 0s : moments.back().time};
    for (const Moment& moment : moments) all.length += moment.length;
    for (std::size_t i = 0; i < drives.size(); ++i) {
        const auto rate = [&](Rate Moment::DriveUse::*side) {
            return Rate{meanOf(moments, [&](const Moment& moment) {
                            return (moment.drives[i].*side).bytesPerSecond;
                        }).value_or(0)};
        };
        all.drives.push_back({rate(&Moment::DriveUse::read), rate(&Moment::DriveUse::write)});
    }
    all.ioWait = meanOf(moments, [](const Moment& moment) { return moment.ioWait; });
    all.pressure = meanOf(moments, [](const Moment& moment) { return moment.pressure; });
    for (qsizetype i = 0; i < gpus.size(); ++i)
        all.gpus.push_back(meanOf(moments, [i](const Moment& moment) { return moment.gpus.begin()[i]; }));
    return all;
}

Dips dipsIn(const Recording& recording) {
    static constexpr double working = 0.1;
    constexpr double dipped = 0.7;
    constexpr std::size_t fewestMoments = 6;
    const Moment overall = recording.mean();
    if (recording.gpus.isEmpty() || (!recording.moments.empty() && !overall.gpu())) return {};
    if (recording.moments.size() < fewestMoments) return {MonitorVerdict::TooShort};

    std::deque<Moment> job = recording.moments;
    for (std::size_t i = 0; i < overall.gpus.size(); ++i) {
        if (std::ranges::any_of(job, [i](const Moment& moment) { return moment.gpus[i] > working; })) continue;
        for (Moment& moment : job) moment.gpus[i].reset();
    }
    while (!job.empty() && job.front().gpu() <= working) job.pop_front();
    while (!job.empty() && job.back().gpu() <= working) job.pop_back();
    if (job.size() < fewestMoments) return {MonitorVerdict::GpuIdle};

    const auto isDip = [](const Moment& moment) { return moment.gpu().value_or(1) < dipped; };
    const double share = *meanOf(job, [&](const Moment& moment) { return isDip(moment) ? 1.0 : 0.0; });
    const double withStorage =
        meanOf(job, [&](const Moment& moment) {
            return isDip(moment) ? std::optional(moment.storageWaits() ? 1.0 : 0.0) : std::nullopt;
        }).value_or(0);
    return {share < 0.1          ? MonitorVerdict::Fed
            : withStorage >= 0.6 ? MonitorVerdict::Storage
                                 : MonitorVerdict::NotStorage,
            share, withStorage};
}

}  // namespace caudal
