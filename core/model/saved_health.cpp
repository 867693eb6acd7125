#include "core/model/saved_health.h"

#include "core/model/health_json.h"
#include "core/model/run_file.h"

namespace caudal {
namespace {

constexpr const char* healthFormatName = "caudal-health";
constexpr int healthFormatVersion = 1;

}  // namespace

Json toJson(const SavedHealth& saved) {
    return {{"format", healthFormatName},
            {"version", healthFormatVersion},
            {"id", toJson(saved.id)},
            {"date", toJson(saved.date)},
            {"health", toJson(saved.health)}};
}

SavedHealth parseSavedHealth(const QString& text, const QString& name) {
    return parseRecord(text, name, healthFormatName, healthFormatVersion, [](const JsonValue& json) {
        return SavedHealth{json["id"].text(), json["date"].date(), readHealth(json["health"])};
    });
}

}  // namespace caudal
