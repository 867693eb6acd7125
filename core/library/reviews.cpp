#include "core/library/reviews.h"

#include "core/base/json.h"

namespace caudal {
namespace {

Review readReview(const JsonValue& json) {
    const DriveKind kind{json["type"].require<DriveType>(), json["cells"].get<Cells>(), json["dram"].get<bool>()};
    const std::optional<double> microseconds = json["latency_us"].get<double>();
    return {json["drive"].text(),
            sizeIn(1_GB, json["capacity_gb"]),
            kind,
            rateIn(1_MBps, json[kind.type == DriveType::HardDisk ? "rated_read_mb_s" : "rated_write_mb_s"]),
            rateIn(1_MBps, json["cached_write_mb_s"]),
            sizeIn(1_GB, json["cache_gb"]),
            rateIn(1_MBps, json["after_cache_mb_s"]),
            rateIn(1_MBps, json["whole_fill_mb_s"]),
            json["steady"].flag(),
            microseconds ? std::optional<Seconds>(1us * *microseconds) : std::nullopt,
            json["source"].text()};
}

}  // namespace

const std::vector<Review>& reviews() {
    static const std::vector<Review> all = [] {
        std::vector<Review> loaded;
        std::ranges::transform(resourceJson("reviews")["reviews"].items(), std::back_inserter(loaded), readReview);
        return loaded;
    }();
    return all;
}

}  // namespace caudal
