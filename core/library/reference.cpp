#include "core/library/reference.h"

#include <algorithm>

#include "core/base/json.h"
#include "core/base/text.h"

namespace caudal {
namespace {

Rate megabytesPerSecond(const JsonValue& value) { return 1_MBps * value.require<double>(); }

std::optional<SourcedFigure> sourcedFigure(const JsonValue& json) {
    if (!json.present()) return std::nullopt;
    return SourcedFigure{json["value"].require<double>(), json["example"].text(), json["note"].text(),
                         json["source"].text()};
}

DriveClass readClass(const JsonValue& entry) {
    DriveClass kind{entry["id"].text(),
                    entry["name"].text(),
                    megabytesPerSecond(entry["read_mb_s"]),
                    entry["example"].text(),
                    1_MBps * entry["example_read_mb_s"].get<double>().value_or(0),
                    entry["source"].text(),
                    entry["family"].require<Family>(),
                    entry["note"].text(),
                    sourcedFigure(entry["write_mb_s"]),
                    sourcedFigure(entry["read_iops"]),
                    sourcedFigure(entry["latency_us"])};
    if (entry["same_both_ways"].flag()) {
        kind.write = {
            kind.read.megabytesPerSecond(), {}, kind.note.isEmpty() ? "same-both-ways" : kind.note, kind.source};
    }
    return kind;
}

Protocol readProtocol(const JsonValue& json) {
    return {json["year"].require<int>(),
            json["queues"].require<int>(),
            json["commands_per_queue"].require<int>(),
            {json["source"].text(), json["year_source"].text()}};
}

Reference load() {
    const JsonValue json = resourceJson("reference");
    Reference loaded;
    for (const JsonValue& entry : json["classes"].items()) loaded.classes.push_back(readClass(entry));
    loaded.allClasses = loaded.classes;
    for (const JsonValue& entry : json["more_classes"].items()) loaded.allClasses.push_back(readClass(entry));
    const JsonValue game = json["game"];
    loaded.game = {game["name"].text(), (1_GB).scaled(game["size_gb"].require<double>()), game["source"].text()};
    for (const JsonValue& entry : json["timeline"].items()) {
        loaded.timeline.push_back({entry["segment"].require<Segment>(), entry["year"].require<int>(),
                                   entry["year_verified"].flag(), entry["name"].text(), entry["short_name"].text(),
                                   megabytesPerSecond(entry["read_mb_s"]), entry["note"].text(), entry["source"].text(),
                                   entry["era"].text()});
    }
    for (const JsonValue& entry : json["records"].items()) {
        const auto segment = entry["segment"].require<Segment>();
        loaded.records[{segment, entry["trend"].require<Trend>()}].push_back({{.segment = segment,
                                                                               .year = entry["year"].require<int>(),
                                                                               .yearVerified = true,
                                                                               .name = entry["name"].text(),
                                                                               .note = entry["note"].text(),
                                                                               .source = entry["source"].text()},
                                                                              entry["value"].require<double>()});
    }
    loaded.ahci = readProtocol(json["protocols"]["ahci"]);
    loaded.nvme = readProtocol(json["protocols"]["nvme"]);
    return loaded;
}

}  // namespace

const Reference& reference() {
    static const Reference loaded = load();
    return loaded;
}

const DriveClass& Reference::driveClass(const QString& id) const {
    return allClasses.at(std::ranges::find(allClasses, id, &DriveClass::id) - allClasses.begin());
}

const Milestone& Reference::milestone(const QString& name) const {
    return timeline.at(std::ranges::find(timeline, name, &Milestone::name) - timeline.begin());
}

QString className(const DriveClass& kind) {
    if (kind.id == "hdd-7200") return Text::tr("Hard disk");
    if (kind.id == "sata-ssd") return Text::tr("SATA SSD");
    if (kind.id == "usb-ssd") return Text::tr("USB SSD, 10 Gb/s");
    if (kind.id == "sd-uhs1") return Text::tr("SD card, UHS-I");
    if (kind.id == "ethernet-1") return Text::tr("Ethernet, 1 Gb/s");
    if (kind.id == "ethernet-10") return Text::tr("Ethernet, 10 Gb/s");
    if (kind.id == "ddr5") return Text::tr("DDR5 memory");
    if (kind.id == "cxl") return Text::tr("CXL memory");
    if (kind.id == "tape-lto9") return Text::tr("Tape, LTO-9");
    if (kind.id == "cloud-disk") return Text::tr("Cloud disk");
    return kind.name;
}

QString noteText(const QString& note) {
    if (note == "bus-peak") return Text::tr("This is the limit of the connection. Real transfers are slower.");
    if (note == "one-module") return Text::tr("This is the peak of one DDR5-4800 module.");
    if (note == "upper-bound") return Text::tr("The source gives this figure as an upper limit.");
    if (note == "same-both-ways") return Text::tr("The source gives one transfer rate for reading and writing.");
    if (note == "from-single-reads")
        return Text::tr("It comes from a review's test of small random reads, one at a time.");
    if (note == "cloud-baseline")
        return Text::tr("This is what an Amazon EBS gp3 volume gives without paying for more.");
    if (note == "cards-were-faster") return Text::tr("Plug-in PCIe cards of the time were faster.");
    if (note == "oem-first") return Text::tr("Sold only to computer makers until 2014.");
    if (note == "reseller-figure")
        return Text::tr("The figure comes from a reseller whose listings are not always consistent.");
    if (note == "review-figure") return Text::tr("Its speeds were measured in a review, and are not the maker's.");
    if (note == "on-sale-in-2010") return Text::tr("Released late in 2009, it stands for the hard disks of 2010.");
    if (note == "data-centre-only") return Text::tr("Sold for data centres only.");
    if (note == "outer-track") return Text::tr("The speed at the disk's outer edge, its fastest part.");
    if (note == "family-maximum")
        return Text::tr("The speeds are the highest of its family, and may be lower at this capacity.");
    if (note == "family-minimum")
        return Text::tr("The speed is the lowest of its family, and may be higher at this capacity.");
    if (note == "two-actuators")
        return Text::tr("Its speeds add up two sets of heads, so it is not a typical hard disk.");
    if (note == "link-ceiling")
        return Text::tr("The ceiling of the link after line coding, in the year of its standard.");
    return {};
}

}  // namespace caudal
