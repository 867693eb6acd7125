#include "core/analysis/speeds.h"

#include <QSet>

#include "core/analysis/figures.h"
#include "core/analysis/predictions.h"
#include "core/analysis/same_drive.h"
#include "core/reference/reference.h"

namespace caudal {

std::vector<Speed> speedsWith(std::span<const Run> runs) {
    std::vector<Speed> speeds;
    for (const Run& run : runs) {
        if (const TestResult* read = trustedTestFor(run, Figure::LargeRead)) {
            speeds.push_back({run.id, run.label, run.basis, *read->rate, linkCeiling(run.drives), &run});
        }
    }
    for (const DriveClass& kind : reference().classes)
        speeds.push_back({kind.id, kind.name, Basis::Rated, kind.read, {}});
    std::ranges::stable_sort(speeds, std::greater{}, &Speed::read);
    return speeds;
}

std::vector<Run> latestForEachDrive(std::span<const Run> runs, std::size_t most) {
    const auto keyOf = [](const Run& run) {
        QString key = run.label;
        for (const Drive& drive : run.drives) key += '\n' + drive.id;
        return key;
    };
    // These read large files only in passing, so they stand for a drive only when nothing else does.
    const auto inPassing = [](const Run& run) {
        return run.profile == Profile::Train || run.profile == Profile::Checkpoint || run.profile == Profile::Dataset;
    };
    QSet<QString> testedProperly;
    for (const Run& run : runs) {
        if (!inPassing(run) && trustedTestFor(run, Figure::LargeRead) != nullptr) testedProperly << keyOf(run);
    }
    QSet<QString> seen;
    std::vector<Run> latest;
    for (const Run& run : runs) {
        const QString key = keyOf(run);
        if (latest.size() == most || seen.contains(key) || trustedTestFor(run, Figure::LargeRead) == nullptr ||
            (inPassing(run) && testedProperly.contains(key)))
            continue;
        seen << key;
        latest.push_back(run);
        const auto shaped = std::ranges::find_if(runs, [&run](const Run& other) {
            return other.profile == Profile::Dataset && other.label == run.label && sameDrive(run, other);
        });
        if (shaped != runs.end() && &*shaped != &run)
            std::ranges::copy(shaped->tests, std::back_inserter(latest.back().tests));
    }
    return latest;
}

std::optional<Rate> Speed::rateFor(Purpose shape) const {
    const TestResult* test = run != nullptr ? shapeTest(*run, shape) : nullptr;
    return test != nullptr ? test->rate : std::nullopt;
}

}  // namespace caudal
