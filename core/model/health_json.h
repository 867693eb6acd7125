#pragma once

#include "core/base/json.h"
#include "core/model/health.h"
#include "core/model/integrity.h"

namespace caudal {

Json toJson(const Health& health);
Health readHealth(const JsonValue& json);

Json toJson(const Integrity& integrity);
Integrity readIntegrity(const JsonValue& json);

}  // namespace caudal
