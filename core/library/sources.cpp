#include "core/library/sources.h"

#include <QUrl>

#include "core/base/json.h"

namespace caudal {
namespace {

std::vector<Citation> loadCitations() {
    std::vector<Citation> citations;
    const JsonValue json = resourceJson("sources");
    for (const JsonValue& entry : json["sources"].items()) {
        citations.push_back({entry["publisher"].text(), entry["title"].text(), entry["url"].text(),
                             entry["kind"].require<SourceKind>(), entry["year"].get<int>(), json["consulted"].text()});
    }
    return citations;
}

}  // namespace

const std::vector<Citation>& listedCitations() {
    static const std::vector<Citation> all = loadCitations();
    return all;
}

Citation citationOf(const QString& url) {
    const QString source = url.simplified();
    const auto listed = std::ranges::find(listedCitations(), source, &Citation::url);
    if (listed != listedCitations().end()) return *listed;
    const QUrl address(source);
    const QString host = address.host();
    // A shared run can name any source, and only a web address is safe to offer as a link.
    if (host.isEmpty() || (address.scheme() != "https" && address.scheme() != "http")) return {source, {}, {}};
    return {host.startsWith("www.") ? host.mid(4) : host, {}, source};
}

}  // namespace caudal
