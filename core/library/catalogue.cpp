#include "core/library/catalogue.h"

#include <QRegularExpression>

#include "core/base/json.h"

namespace caudal {
namespace {

/// One capacity of a family, which takes from the family whatever it does not state itself.
struct FamilyVariant {
    JsonValue family;
    JsonValue own;

    JsonValue operator[](const char* key) const { return own[key].present() ? own[key] : family[key]; }

    QString name() const {
        if (own["name"].present()) return own["name"].text();
        auto gigabytes = own["capacity_gb"].require<double>();
        // Makers sell 2,048 GB as 2 TB.
        if (gigabytes == 1024 || gigabytes == 2048 || gigabytes == 4096) gigabytes *= 1000.0 / 1024;
        return family["family"].text() + ' ' +
               (gigabytes < 1000 ? QString::number(gigabytes) + " GB" : QString::number(gigabytes / 1000) + " TB");
    }
};

CatalogueDrive readEntry(const FamilyVariant& json) {
    CatalogueDrive drive;
    drive.interface = json["interface"].text();
    drive.sheet = {json.name(),
                   sizeIn(1_GB, json["capacity_gb"]),
                   rateIn(1_MBps, json["read_mb_s"]),
                   rateIn(1_MBps, json["write_mb_s"]),
                   json["read_iops"].get<double>(),
                   json["write_iops"].get<double>(),
                   {},
                   {sizeIn(1_TB, json["tbw"]),
                    json["dwpd"].get<double>(),
                    json["warranty_years"].get<double>(),
                    sizeIn(1_GB, json["cache_gb"]),
                    rateIn(1_MBps, json["after_cache_mb_s"]),
                    json["power_loss_protection"].get<bool>(),
                    json["watts"].get<Watts>(),
                    json["cells"].text(),
                    json["source"].text(),
                    {},
                    json["dram"].get<bool>()}};
    if (const auto ceiling = rateIn(1_MBps, json["link_mb_s"])) drive.sheet.link = Link{drive.interface, *ceiling, {}};
    drive.run = ratedRun(cataloguePrefix + json["id"].text(), drive.sheet);
    drive.family = json["family"].text();
    drive.models = json["models"].texts();
    drive.category = json["category"].require<Category>();
    drive.formFactor = json["form_factor"].text();
    drive.year = json["year"].get<int>();
    drive.onSale = json["on_sale"].get<bool>().value_or(true);
    drive.hostManaged = json["host_managed"].flag();
    drive.note = json["note"].text();
    for (const JsonValue& sources : {json.family["sources"], json.own["sources"]}) {
        for (const QString& key : sources.keys()) drive.sources[key] = sources[qPrintable(key)].text();
    }
    return drive;
}

}  // namespace

DriveKind CatalogueDrive::kind() const {
    const auto type = [this] {
        switch (category) {
        case Category::ConsumerSata: return DriveType::SataSsd;
        case Category::ConsumerPcie: return ssdTypeFor(sheet.link ? sheet.link->ceiling : *sheet.read);
        case Category::Portable: return DriveType::PortableSsd;
        case Category::HardDisk: return DriveType::HardDisk;
        case Category::Enterprise: return DriveType::DataCentreSsd;
        case Category::Optane: return DriveType::Optane;
        case Category::Tape: break;
        }
        return DriveType::Tape;
    };
    return {type(), cellsIn(sheet.ratings.cells), sheet.ratings.dram};
}

bool CatalogueDrive::needsServer() const {
    static const QRegularExpression serverShape(R"(\b(U\.[23]|E[13]\.[SL]))");
    return hostManaged || interface.startsWith("SAS") || formFactor.contains(serverShape);
}

const std::vector<CatalogueDrive>& catalogue() {
    static const std::vector<CatalogueDrive> all = [] {
        std::vector<CatalogueDrive> drives;
        for (const JsonValue& family : resourceJson("catalogue")["families"].items()) {
            for (const JsonValue& own : family["drives"].items()) drives.push_back(readEntry({family, own}));
        }
        return drives;
    }();
    return all;
}

const CatalogueDrive* catalogueDrive(const QString& id) {
    if (!id.startsWith(cataloguePrefix)) return nullptr;
    const auto found = std::ranges::find(catalogue(), id, [](const CatalogueDrive& drive) { return drive.run.id; });
    return found == catalogue().end() ? nullptr : &*found;
}

DriveType ssdTypeFor(Rate speed) {
    return speed <= 600_MBps    ? DriveType::SataSsd
           : speed <= 4000_MBps ? DriveType::Pcie3Ssd
           : speed <= 8000_MBps ? DriveType::Pcie4Ssd
                                : DriveType::Pcie5Ssd;
}

}  // namespace caudal
