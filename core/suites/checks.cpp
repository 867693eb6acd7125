#include "core/suites/checks.h"

#include <algorithm>

namespace caudal {
namespace {

bool readsMissedTheDrive(const PassResult& pass) {
    constexpr double leastShareFromDrive = 0.9;
    return pass.counted.drives && pass.counted.drives->read < pass.moved.read.scaled(leastShareFromDrive);
}

bool aboveLink(const TestResult& test, const Site& site) {
    constexpr double tolerance = 1.02;
    const std::optional<Rate> ceiling = linkCeiling(site.drives);
    // PCIe carries both directions at once, so a mix is judged one direction at a time.
    const std::optional<Rate> fastest =
        test.workload.mixed() ? std::max(test.mixReadRate, test.mixWriteRate) : test.rate;
    return ceiling && fastest && *fastest > *ceiling * tolerance;
}

bool cpuBound(const PassResult& pass, const Site& site) {
    constexpr double saturated = 0.92;
    const Seconds busy = (pass.elapsed - pass.flush) * saturated;
    return pass.elapsed > 200ms && (pass.threadCpu > busy || pass.processCpu > busy * site.processors);
}

bool addsTrafficOfItsOwn(const std::vector<Layer>& stack) {
    return std::ranges::any_of(stack, [](const Layer& layer) {
        return layer.kind == LayerKind::Raid || layer.kind == LayerKind::Mapper || addsTrafficOfItsOwn(layer.below);
    });
}

// The traffic that other programs would show up in, or nothing where it cannot be told from this test's own.
std::optional<Traffic> tellingTraffic(const PassResult& pass, const Site& site, const Target::Traits& traits) {
    if (site.drives.empty() || traits.cachesWrites) return std::nullopt;
    if (pass.submittedWrites == 0_B) return pass.counted.drives;
    static const QStringList writesInPlace = {"ext2", "ext3", "ext4", "xfs"};
    if (!writesInPlace.contains(site.volume.filesystem)) return std::nullopt;
    return addsTrafficOfItsOwn(site.volume.stack) ? pass.counted.volume : pass.counted.drives;
}

bool busy(const PassResult& pass, const Site& site, const Target::Traits& traits) {
    const std::optional<Traffic> seen = tellingTraffic(pass, site, traits);
    if (!seen) return false;
    Traffic own = pass.moved;
    own += pass.background;
    const Traffic extra = *seen - own;
    const Bytes others = std::max(extra.read, 0_B) + std::max(extra.written, 0_B);
    // A journal commit or a log line is not another job.
    return others > own.total().scaled(0.1) && others > 2_MiB && others / pass.elapsed > 1_MBps;
}

bool hot(const TestResult& test, const Site& site) {
    const std::optional<Celsius> limit = temperatureLimit(site);
    return std::ranges::count(test.cliffs, DropCause::Heat, &Cliff::cause) > 0 ||
           (limit &&
            std::ranges::any_of(test.series, [&](const Sample& sample) { return sample.temperature >= limit; }));
}

}  // namespace

std::optional<Celsius> temperatureLimit(const Site& site) {
    std::optional<Celsius> lowest;
    for (const Drive& drive : site.drives) {
        if (drive.temperatureLimit && (!lowest || drive.temperatureLimit < lowest)) lowest = drive.temperatureLimit;
    }
    return lowest;
}

std::vector<Warning> checkResult(const TestResult& test, const PassResult& pass, const Site& site,
                                 const Target::Traits& traits) {
    // With no drive involved, the other checks have nothing to add.
    if (site.volume.kind == VolumeKind::Ram) return {Warning::Ram};

    constexpr double widestStableSpread = 0.15;
    const bool cached = readsMissedTheDrive(pass);
    const bool remote = site.volume.kind == VolumeKind::Network || std::ranges::any_of(site.drives, &Drive::emulated);
    std::vector<Warning> warnings;
    for (const auto& [warning, applies] : {std::pair{Warning::Cached, cached},
                                           {Warning::Buffered, !traits.direct && !loadsFiles(test.purpose)},
                                           {Warning::AboveLink, aboveLink(test, site)},
                                           {Warning::CpuBound, !cached && cpuBound(pass, site)},
                                           // Metadata and part-filled blocks would pass for another program's reads.
                                           {Warning::Busy, !loadsFiles(test.purpose) && busy(pass, site, traits)},
                                           {Warning::Unstable, test.spread > widestStableSpread},
                                           {Warning::Thermal, hot(test, site)},
                                           {Warning::Virtual, remote}}) {
        if (applies) warnings.push_back(warning);
    }
    return warnings;
}

}  // namespace caudal
