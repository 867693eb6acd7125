#include "core/model/health_json.h"

namespace caudal {

Json toJson(const Health& health) {
    return {{"status", toJson(health.status)},
            {"reasons", toJsonArray(health.reasons)},
            {"power_on_hours", toJson(health.poweredOn)},
            {"power_cycles", toJson(health.powerCycles)},
            {"temperature_celsius", toJson(health.temperature)},
            {"percent_used", toJson(health.percentUsed)},
            {"percent_spare", toJson(health.percentSpare)},
            {"bytes_written", toJson(health.written)},
            {"media_errors", toJson(health.mediaErrors)},
            {"reallocated_sectors", toJson(health.reallocatedSectors)},
            {"pending_sectors", toJson(health.pendingSectors)},
            {"self_test_passed", toJson(health.selfTestPassed)},
            {"hours_since_reset", toJson(health.hoursSinceReset)}};
}

Health readHealth(const JsonValue& json) {
    Health health;
    health.status = json["status"].anyCode(HealthStatus::Unknown);
    for (const JsonValue& reason : json["reasons"].items()) health.reasons.insert(reason.anyCode<HealthReason>());
    health.poweredOn = json["power_on_hours"].get<std::chrono::hours>();
    health.powerCycles = json["power_cycles"].get<std::int64_t>();
    health.temperature = json["temperature_celsius"].get<Celsius>();
    health.percentUsed = json["percent_used"].get<double>();
    health.percentSpare = json["percent_spare"].get<double>();
    health.written = json["bytes_written"].get<Bytes>();
    health.mediaErrors = json["media_errors"].get<std::int64_t>();
    health.reallocatedSectors = json["reallocated_sectors"].get<std::int64_t>();
    health.pendingSectors = json["pending_sectors"].get<std::int64_t>();
    health.selfTestPassed = json["self_test_passed"].get<bool>();
    health.hoursSinceReset = json["hours_since_reset"].get<std::chrono::hours>();
    return health;
}

Json toJson(const Integrity& integrity) {
    Json regions = Json::array();
    for (const CheckedRegion& region : integrity.regions) {
        regions.push_back({{"bytes", toJson(region.size)},
                           {"bytes_checked", toJson(region.checked)},
                           {"bytes_bad", toJson(region.bad)},
                           {"write_bytes_per_second", toJson(region.writeRate)},
                           {"read_bytes_per_second", toJson(region.readRate)}});
    }
    return {{"bytes_checked", toJson(integrity.checked)},
            {"bytes_bad", toJson(integrity.bad)},
            {"fault", toJson(integrity.fault)},
            {"claimed_capacity_bytes", toJson(integrity.claimedCapacity)},
            {"real_capacity_bytes", toJson(integrity.realCapacity)},
            {"real_capacity_low_bytes", integrity.capacityRange ? toJson(integrity.capacityRange->first) : Json()},
            {"real_capacity_high_bytes", integrity.capacityRange ? toJson(integrity.capacityRange->second) : Json()},
            {"free_bytes", toJson(integrity.freeSpace)},
            {"stopped_early", integrity.stoppedEarly},
            {"regions", regions}};
}

Integrity readIntegrity(const JsonValue& json) {
    Integrity integrity{json["bytes_checked"].require<Bytes>(), json["bytes_bad"].require<Bytes>()};
    if (json["fault"].present()) integrity.fault = json["fault"].anyCode<DataFault>();
    integrity.claimedCapacity = json["claimed_capacity_bytes"].get<Bytes>();
    integrity.realCapacity = json["real_capacity_bytes"].get<Bytes>();
    if (const auto low = json["real_capacity_low_bytes"].get<Bytes>())
        integrity.capacityRange = {*low, json["real_capacity_high_bytes"].require<Bytes>()};
    integrity.freeSpace = json["free_bytes"].get<Bytes>();
    integrity.stoppedEarly = json["stopped_early"].flag();
    for (const JsonValue& region : json["regions"].items()) {
        integrity.regions.push_back({region["bytes"].require<Bytes>(), region["bytes_checked"].require<Bytes>(),
                                     region["bytes_bad"].require<Bytes>(), region["write_bytes_per_second"].get<Rate>(),
                                     region["read_bytes_per_second"].get<Rate>()});
    }
    return integrity;
}

}  // namespace caudal
