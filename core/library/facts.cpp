#include "core/library/facts.h"

#include "core/base/json.h"

namespace caudal {
namespace {

const JsonValue& facts() {
    static const JsonValue all = resourceJson("lessons");
    return all;
}

}  // namespace

double fact(const char* key) { return facts()[key]["value"].require<double>(); }

QStringList sourcesOf(std::initializer_list<const char*> keys) {
    QStringList urls;
    for (const char* key : keys) urls << facts()[key]["source"].text();
    return urls;
}

}  // namespace caudal
