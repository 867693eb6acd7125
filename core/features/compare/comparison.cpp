#include "core/features/compare/comparison.h"

#include "core/drive/data_loss.h"
#include "core/drive/known_drive.h"

namespace caudal {
namespace {

using Setting = std::tuple<Bytes, int, int>;

Setting settingOf(const TestResult& test) {
    return {test.workload.block, test.workload.depth, test.workload.knownThreads().value_or(1)};
}

bool usable(const TestResult& test, Metric metric) { return canStandFor(test, metric) && test.trusted(); }

// The one that most runs have; of those, the nearest to the usual.
std::optional<Setting> commonSetting(std::span<const Run> runs, Metric metric) {
    std::map<Setting, std::set<const Run*>> holders;
    std::optional<Setting> best;
    std::pair<std::size_t, double> bestMerit;
    for (const Run& run : runs) {
        for (const TestResult& test : run.tests) {
            if (!usable(test, metric) || !test.workload.stated()) continue;
            std::set<const Run*>& holding = holders[settingOf(test)];
            holding.insert(&run);
            const std::pair merit(holding.size(), -distanceFromUsual(test.workload, metric));
            if (!best || merit > bestMerit) std::tie(best, bestMerit) = std::pair(settingOf(test), merit);
        }
    }
    return best;
}

double scoreOf(const TestResult& test, Metric metric) {
    if (metric == Metric::ReadLatency) return 1s / responseTimeOf(test);
    return test.workload.sequential() ? test.rate->bytesPerSecond : std::max(iopsOf(test), 1e-9);
}

double spreadOf(const Ranking::Entry& entry) {
    return std::max(marginOf(*entry.test).value_or(assumedSpread), assumedSpread / 2);
}

}  // namespace

bool Ranking::mixesRatedIops() const {
    const auto rated = std::ranges::count(entries, Basis::Rated, [](const Entry& entry) { return entry.run->basis; });
    return !usualWorkload(metric).sequential() && rated > 0 && rated < std::ssize(entries);
}

bool Ranking::leadersAreRated() const { return entries[0].run->isDatasheet() && entries[1].run->isDatasheet(); }

bool Ranking::leadIsMeasurable() const {
    return entries.size() > 1 && !undecidedByProcessor() &&
           entries[0].score * (1 - spreadOf(entries[0])) > entries[1].score * (1 + spreadOf(entries[1]));
}

Ranking rank(std::span<const Run> runs, Metric metric) {
    const std::optional<Setting> common = commonSetting(runs, metric);
    Ranking ranking{metric, {}};
    for (const Run& run : runs) {
        const auto same = std::ranges::find_if(
            run.tests, [&](const TestResult& test) { return usable(test, metric) && settingOf(test) == common; });
        const TestResult* test = same != run.tests.end() ? &*same : trustedTestFor(run, metric);
        if (test != nullptr) ranking.entries.push_back({&run, test, scoreOf(*test, metric)});
    }
    std::ranges::stable_sort(ranking.entries, std::greater{}, &Ranking::Entry::score);
    return ranking;
}

std::vector<Difference> differences(std::span<const Ranking::Entry> entries) {
    std::set<Setting> settings;
    std::set<Statistic> statistics;
    bool rated = false;
    for (const Ranking::Entry& entry : entries) {
        if (entry.run->isDatasheet()) {
            rated = true;
            continue;
        }
        settings.insert(settingOf(*entry.test));
        statistics.insert(entry.test->statistic);
    }
    std::vector<Difference> found;
    if (settings.size() > 1) found.push_back(Difference::Settings);
    if (statistics.size() > 1) found.push_back(Difference::Statistic);
    if (rated && !settings.empty()) found.push_back(Difference::Rated);
    return found;
}

}  // namespace caudal
