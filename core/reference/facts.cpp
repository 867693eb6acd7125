#include "core/reference/facts.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/reference/reference.h"

namespace caudal {
namespace {

JsonValue entry(const char* key) {
    static const JsonValue facts = JsonValue::parse(readTextFile(":/lessons.json", 1_MB));
    return facts[key];
}

}  // namespace

double fact(const char* key) { return entry(key)["value"].require<double>(); }

QStringList sourcesOf(std::initializer_list<const char*> keys) {
    QStringList sites;
    for (const char* key : keys) sites << sourceSite(entry(key)["source"].text());
    sites.removeDuplicates();
    return sites;
}

}  // namespace caudal
