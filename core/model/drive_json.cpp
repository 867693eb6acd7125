#include "core/model/drive_json.h"

#include "core/model/health_json.h"

namespace caudal {
namespace {

Json linkJson(const Link& link) {
    Json limit;
    if (link.limit) {
        limit = {{"cause", toJson(link.limit->cause)},
                 {"drive_description", toJson(link.limit->driveDescription)},
                 {"drive_bytes_per_second", toJson(link.limit->driveCeiling)}};
    }
    Json json = {
        {"description", toJson(link.description)}, {"bytes_per_second", toJson(link.ceiling)}, {"held_back", limit}};
    for (const Hop& hop : link.path) {
        json["path"].push_back({{"kind", toJson(hop.kind)},
                                {"description", toJson(hop.description)},
                                {"bytes_per_second", toJson(hop.ceiling)}});
    }
    return json;
}

Link readLink(const JsonValue& json) {
    Link link{json["description"].text(), json["bytes_per_second"].require<Rate>(), {}};
    if (link.ceiling < slowestRate) json["bytes_per_second"].reject();
    if (const JsonValue limit = json["held_back"]; limit.present()) {
        link.limit = LinkLimit{limit["cause"].anyCode<LinkCause>(), limit["drive_description"].text(),
                               limit["drive_bytes_per_second"].require<Rate>()};
    }
    for (const JsonValue& hop : json["path"].items())
        link.path.push_back(
            {hop["kind"].anyCode<HopKind>(), hop["description"].text(), hop["bytes_per_second"].get<Rate>()});
    return link;
}

}  // namespace

Json toJson(const Drive& drive) {
    return {{"name", toJson(drive.name)},
            {"id", toJson(drive.id)},
            {"model", toJson(drive.model)},
            {"firmware", toJson(drive.firmware)},
            {"size_bytes", toJson(drive.size)},
            {"zoned", drive.zoned},
            {"bus", toJson(drive.bus)},
            {"medium", toJson(drive.medium)},
            {"emulated", drive.emulated},
            {"without_uas", drive.withoutUas},
            {"link", drive.link ? linkJson(*drive.link) : Json()},
            {"temperature_celsius", toJson(drive.temperature)},
            {"temperature_limit_celsius", toJson(drive.temperatureLimit)},
            {"health", drive.health ? toJson(*drive.health) : Json()},
            {"health_before", drive.healthBefore ? toJson(*drive.healthBefore) : Json()}};
}

Json toJson(const Layer& layer) {
    return {{"kind", toJson(layer.kind)},
            {"name", toJson(layer.name)},
            {"detail", toJson(layer.detail)},
            {"below", toJsonArray(layer.below)}};
}

Json toJson(const Volume& volume) {
    const Access access = volume.access.value_or(Access{{}, {}, Obstacle::NotResponding});
    return {{"mount_point", toJson(volume.mountPoint)},
            {"filesystem", toJson(volume.filesystem)},
            {"kind", toJson(volume.kind)},
            {"drives", toJsonArray(volume.drives)},
            {"stack", toJsonArray(volume.stack)},
            {"size_bytes", access.space ? toJson(access.space->total) : Json()},
            {"free_bytes", access.space ? toJson(access.space->free) : Json()},
            {"folder", toJson(access.folder)},
            {"read_cache", toJson(volume.readCache)},
            {"testable", volume.testable()},
            {"reason", toJson(access.obstacle)}};
}

Drive readDrive(const JsonValue& json) {
    Drive drive;
    drive.name = json["name"].text();
    drive.id = json["id"].text();
    drive.model = json["model"].text();
    drive.firmware = json["firmware"].text();
    drive.size = json["size_bytes"].get<Bytes>();
    drive.zoned = json["zoned"].flag();
    drive.withoutUas = json["without_uas"].flag();
    if (json["health_before"].present()) drive.healthBefore = readHealth(json["health_before"]);
    drive.bus = json["bus"].anyCode(Bus::Unknown);
    drive.medium = json["medium"].anyCode(Medium::Unknown);
    drive.emulated = json["emulated"].flag();
    if (json["link"].present()) drive.link = readLink(json["link"]);
    drive.temperature = json["temperature_celsius"].get<Celsius>();
    drive.temperatureLimit = json["temperature_limit_celsius"].get<Celsius>();
    if (json["health"].present()) drive.health = readHealth(json["health"]);
    return drive;
}

std::vector<Layer> readStack(const JsonValue& json) {
    std::vector<Layer> stack;
    for (const JsonValue& layer : json.items()) {
        stack.push_back({layer["kind"].anyCode<LayerKind>(), layer["name"].text(), layer["detail"].text(),
                         readStack(layer["below"])});
    }
    return stack;
}

}  // namespace caudal
