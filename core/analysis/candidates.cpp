#include "core/analysis/candidates.h"

#include <QHash>

#include "core/analysis/comparison.h"
#include "core/analysis/data_loss.h"
#include "core/analysis/shortfall.h"
#include "core/data/catalogue.h"

namespace caudal {
namespace {

/// The narrowest link that any drive would meet in this one's place, where that is known.
std::optional<Hop> knownLimitOf(const Link& link) {
    // A link that only runs slower than both its ends may be saving power.
    if (link.limit && link.limit->cause != LinkCause::Speed) return Hop{{}, link.description, link.ceiling};
    std::optional<Hop> narrowest;
    for (const Hop& hop : link.path) {
        if (hop.kind != HopKind::Drive && hop.ceiling && (!narrowest || hop.ceiling < narrowest->ceiling))
            narrowest = hop;
    }
    return narrowest;
}

}  // namespace

const TestResult* Candidate::test(Metric metric) const {
    for (const Run& each : history.runs()) {
        if (const TestResult* found = trustedTestFor(each, metric)) return found;
    }
    return nullptr;
}

Run Candidate::withAllFigures() const {
    Run merged = run();
    for (const Metric metric : allMetrics) {
        const TestResult* found = test(metric);
        if (found == nullptr || trustedTestFor(run(), metric) != nullptr) continue;
        std::erase_if(merged.tests, [metric](const TestResult& own) { return canStandFor(own, metric); });
        merged.tests.push_back(*found);
    }
    return merged;
}

std::optional<Rate> Candidate::afterCache() const {
    const TestResult* write = history.longWrite();
    const std::optional<Rate> rate =
        write != nullptr && !write->cliffs.empty() ? write->cliffs.back().after : history.ratings().afterCache;
    return rate >= slowestRate ? rate : std::nullopt;
}

std::optional<Price> Candidate::pricePerTerabyte() const {
    const std::optional<Bytes> capacity = history.capacity();
    if (!price || !capacity || runThatLostData(history) != nullptr) return std::nullopt;
    return *price * (1_TB / *capacity);
}

bool Candidate::failing() const {
    const Run* latest = nullptr;
    for (const Run& each : history.runs()) {
        const bool read = std::ranges::any_of(each.drives, [](const Drive& drive) { return drive.health.has_value(); });
        if (read && (latest == nullptr || each.date > latest->date)) latest = &each;
    }
    return latest != nullptr && std::ranges::any_of(latest->drives, [](const Drive& drive) {
               return drive.health && drive.health->status == HealthStatus::Failing;
           });
}

const Link* Candidate::link() const {
    return run().drives.size() == 1 && run().drives.front().link ? &*run().drives.front().link : nullptr;
}

Bus Candidate::bus() const {
    if (run().drives.size() != 1) return Bus::Unknown;
    if (run().drives.front().bus != Bus::Unknown) return run().drives.front().bus;
    const CatalogueDrive* listed = catalogueDrive(run().id);
    const QString name = link() != nullptr ? link()->description : listed != nullptr ? listed->interface : QString();
    for (const auto& [word, named] : {std::pair{"USB", Bus::Usb}, std::pair{"PCIe", Bus::Nvme},
                                      std::pair{"SATA", Bus::Sata}, std::pair{"SAS", Bus::Sas}}) {
        if (name.contains(word)) return named;
    }
    return Bus::Unknown;
}

std::vector<Candidate> candidatesOf(std::span<const Run> runs, std::span<const Run> related, const Prices& prices,
                                    const QString& present) {
    std::vector<std::vector<Run>> drives;
    QHash<QString, std::size_t> places;
    for (const Run& run : runs) {
        const std::size_t place = places.value(driveKey(run), drives.size());
        places[driveKey(run)] = place;
        if (place == drives.size()) drives.emplace_back();
        drives[place].push_back(run);
    }
    std::vector<Candidate> candidates;
    for (std::vector<Run>& own : drives) {
        QStringList ids;
        std::optional<Price> price;
        for (const Run& run : own) {
            ids << run.id;
            if (!price) price = priceOf(run, prices);
        }
        for (const Run& run : DriveHistory(own.front(), related).library()) {
            if (!ids.contains(run.id)) own.push_back(run);
        }
        const bool isPresent = !present.isEmpty() && ids.contains(present);
        candidates.insert(isPresent ? candidates.begin() : candidates.end(),
                          {DriveHistory(own.front(), own), ids, isPresent ? std::nullopt : price, isPresent});
    }
    return candidates;
}

Connection connectionOf(const Candidate& candidate, const Candidate& present) {
    const auto physical = [](Bus bus) { return bus != Bus::Unknown && bus != Bus::Virtual; };
    if (candidate.present || !physical(candidate.bus()) || !physical(present.bus())) return {};
    if (candidate.bus() != present.bus()) return {SlotFit::OtherBus};
    const Link* link = present.link();
    const TestResult* read = candidate.test(Metric::LargeRead);
    if (link == nullptr || read == nullptr) return {};
    const std::optional<Hop> limit = knownLimitOf(*link);
    if (limit && read->rate > limit->ceiling) {
        const TestResult* reached = present.test(Metric::LargeRead);
        const Rate proven = std::min(reached != nullptr ? *reached->rate : Rate(), *limit->ceiling);
        return {SlotFit::Capped, std::max(practicalCeiling({limit->description, *limit->ceiling}), proven),
                limit->description};
    }
    if (read->rate > link->ceiling) return {SlotFit::MayBeCapped, {}, link->description};
    return {SlotFit::FullSpeed};
}

}  // namespace caudal
