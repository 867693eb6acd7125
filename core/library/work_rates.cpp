#include "core/library/work_rates.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace caudal {

const WorkRates& workRates() {
    static const WorkRates rates = [] {
        const JsonValue json = resourceJson("work");
        WorkRates read{.etcdCommitLimit = json["etcd"]["p99_s"].require<Seconds>(),
                       .etcdSource = json["etcd"]["source"].text()};
        for (const JsonValue& entry : json["resolutions"].items())
            read.resolutions.push_back({entry["name"].text(), entry["pixels"].text()});
        for (const JsonValue& entry : json["video"].items()) {
            read.video.push_back({entry["format"].text(), {}, entry["common"].flag(), entry["source"].text()});
            for (const JsonValue& frame : entry["frame_bytes"].items())
                read.video.back().frames.push_back(frame.require<Bytes>());
        }
        for (const JsonValue& entry : json["models"].items()) {
            for (const auto& [key, bits] : {std::pair{"q4_k_m", 4}, {"q8_0", 8}, {"f16", 16}})
                read.models.push_back({entry["name"].text(), QString(key).toUpper(), bits,
                                       entry["bytes"][key].require<Bytes>(), entry["source"].text()});
        }
        return read;
    }();
    return rates;
}

QString videoFormatName(const QString& name) {
    static const QString uncompressed = "Uncompressed 10-bit ";
    return name.startsWith(uncompressed) ? Text::tr("Uncompressed 10-bit %1").arg(name.sliced(uncompressed.size()))
                                         : name;
}

}  // namespace caudal
