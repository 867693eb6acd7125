#include "core/features/work/assumptions.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/model/work_results_json.h"

namespace caudal {

Watts Assumptions::powerOfOneGpu() const {
    constexpr Watts workstationCard{450};
    const auto known =
        std::ranges::find(knownJobs(), job.accelerator, [](const KnownJob& entry) { return entry.job.accelerator; });
    return gpuPower.value_or(known != knownJobs().end() ? known->power : workstationCard);
}

void Assumptions::check() const {
    job.check();
    if (every < 1s || every > 8760h)
        throw Failure::usage(Text::tr("The time between checkpoints must be from one second to one year."));
    if (checkpointsKept < 1 || checkpoint.real() * checkpointsKept > 1e18)
        throw Failure::usage(Text::tr("Keep at least one checkpoint, and less than 1000 PB of them."));
    if (years <= 0 || years > 100)
        throw Failure::usage(Text::tr("The years of service must be more than 0 and at most 100."));
    if (idlePowerShare > 1)
        throw Failure::usage(Text::tr("A GPU cannot use more power while it waits than while it works."));
}

Json toJson(const Assumptions& a) {
    Json amounts;
    Json currencies;
    for (const Price& price : a.terabytePrices) {
        amounts.push_back(price.amount);
        currencies.push_back(toJson(price.currency));
    }
    return {{"job", toJson(a.job)},
            {"dataset_bytes", toJson(a.dataset)},
            {"currency", toJson(a.currency)},
            {"gpu_hour_price", a.gpuHourPrice},
            {"kwh_price", a.kilowattHourPrice},
            {"kwh_currency", toJson(a.energyCurrency)},
            {"gpu_watts", toJson(a.gpuPower)},
            {"idle_power_share", a.idlePowerShare},
            {"drive_watts", toJson(a.drivePower)},
            {"checkpoint_bytes", toJson(a.checkpoint)},
            {"every_seconds", toJson(a.every)},
            {"checkpoints_kept", a.checkpointsKept},
            {"capacity_bytes", toJson(a.capacity)},
            {"endurance_bytes", toJson(a.endurance)},
            {"gpu_hours", a.gpuHours},
            {"archive_bytes", toJson(a.archive)},
            {"years", a.years},
            {"tb_prices", amounts},
            {"tb_currencies", currencies}};
}

Assumptions readAssumptions(const JsonValue& json) {
    Assumptions a;
    const auto read = [&json]<class T>(const char* key, T& value) {
        value = json[key].template get<T>().value_or(value);
    };
    if (json["job"].present()) a.job = readJob(json["job"]);
    a.currency = json["currency"].text();
    // Settings of format 1 have one currency for every price.
    const QStringList currencies = json["tb_currencies"].texts();
    a.energyCurrency = currencies.isEmpty() ? a.currency : json["kwh_currency"].text();
    a.gpuPower = json["gpu_watts"].get<Watts>();
    a.capacity = json["capacity_bytes"].get<Bytes>();
    a.endurance = json["endurance_bytes"].get<Bytes>();
    read("dataset_bytes", a.dataset);
    read("gpu_hour_price", a.gpuHourPrice);
    read("kwh_price", a.kilowattHourPrice);
    read("idle_power_share", a.idlePowerShare);
    read("drive_watts", a.drivePower);
    read("checkpoint_bytes", a.checkpoint);
    read("every_seconds", a.every);
    read("checkpoints_kept", a.checkpointsKept);
    read("gpu_hours", a.gpuHours);
    read("archive_bytes", a.archive);
    read("years", a.years);
    const std::vector<JsonValue> prices = json["tb_prices"].items();
    for (std::size_t i = 0; i < std::min(prices.size(), a.terabytePrices.size()); ++i)
        a.terabytePrices.at(i) = {prices[i].require<double>(), currencies.value(static_cast<qsizetype>(i), a.currency)};
    return a;
}

}  // namespace caudal
