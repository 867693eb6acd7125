#include "core/analysis/predictions.h"

#include <map>

#include "core/analysis/figures.h"
#include "core/analysis/same_drive.h"

namespace caudal {
namespace {

template <class Find>
const TestResult* firstIn(std::span<const Run> relatives, const Find& find) {
    for (const Run& run : relatives) {
        if (!sameDrive(run, relatives.front())) continue;
        if (const TestResult* test = find(run)) return test;
    }
    return nullptr;
}

const TestResult* firstFor(std::span<const Run> relatives, Figure figure) {
    return firstIn(relatives, [figure](const Run& run) { return trustedTestFor(run, figure); });
}

}  // namespace

Seconds writeTime(Bytes size, Bytes cache, Rate inCache, Rate afterCache) {
    return std::min(size, cache) / inCache + std::max(size - cache, 0_B) / afterCache;
}

std::optional<Bound> writeTime(const TestResult& longWrite, Bytes size) {
    if (!longWrite.rate || !longWrite.time || longWrite.bytes <= 0_B || longWrite.discredited()) return std::nullopt;
    const Bytes missing = size - *longWrite.bytes;
    if (missing >= longWrite.workload.block) {
        const bool dropped = !longWrite.cliffs.empty() && longWrite.cliffs.back().after >= Rate{1};
        return Bound{*longWrite.time + missing / (dropped ? longWrite.cliffs.back().after : *longWrite.rate),
                     Basis::Estimated, !dropped};
    }
    if (missing >= 0_B) return Bound{*longWrite.time, Basis::Measured};
    const auto reached = std::ranges::lower_bound(longWrite.series, size, {}, &Sample::bytes);
    if (reached == longWrite.series.end() || reached->bytes == 0_B) return Bound{size / *longWrite.rate};
    return Bound{reached->time * (size / reached->bytes) + longWrite.flushTime.value_or(0s)};
}

std::optional<Bound> writeTime(std::span<const Run> relatives, Bytes size) {
    const DriveFacts facts(relatives);
    if (facts.longWrite != nullptr) return writeTime(*facts.longWrite, size);
    const TestResult* burst = firstFor(relatives, Figure::LargeWrite);
    if (burst == nullptr) return std::nullopt;
    const Ratings ratings = facts.datasheet != nullptr ? facts.datasheet->ratings.value_or(Ratings()) : Ratings();
    if (ratings.cache && ratings.afterCache >= Rate{1})
        return Bound{writeTime(size, *ratings.cache, *burst->rate, std::min(*ratings.afterCache, *burst->rate)),
                     Basis::Estimated, true};
    return Bound{size / *burst->rate, Basis::Estimated, true};
}

const TestResult* shapeTest(const Run& run, Purpose shape) {
    const auto found = std::ranges::find_if(run.tests, [shape](const TestResult& test) {
        return test.purpose == shape && test.trusted() && test.files && test.files->read > 0 && test.bytes > 0_B;
    });
    return found == run.tests.end() ? nullptr : &*found;
}

std::optional<Bound> timePerFile(std::span<const Run> relatives, Bytes size) {
    std::map<double, Seconds> known;
    for (const DatasetShape& shape : datasetShapes) {
        const TestResult* test = firstIn(relatives, [&shape](const Run& run) { return shapeTest(run, shape.purpose); });
        if (test == nullptr) continue;
        const double each = test->bytes->real() / static_cast<double>(test->files->read);
        known[each] = 1s * (each / test->rate->bytesPerSecond);
    }
    const TestResult* small = firstFor(relatives, Figure::SmallReads);
    const Seconds oneRequest = small != nullptr && iopsOf(*small) > 0 ? 1.0s / iopsOf(*small) : 0s;
    if (known.size() < datasetShapes.size()) {
        const TestResult* large = firstFor(relatives, Figure::LargeRead);
        if (large == nullptr) return std::nullopt;
        return Bound{std::max(size / *large->rate, oneRequest), Basis::Estimated, true};
    }

    const auto [largest, largestTime] = *known.rbegin();
    if (size.real() >= largest) return Bound{largestTime * (size.real() / largest)};
    // What is left of the smallest shape's time once its bytes are paid for is the cost of any file.
    const auto [smallest, smallestTime] = *known.begin();
    known[0] = std::min(std::max(smallestTime - largestTime * (smallest / largest), oneRequest), smallestTime);
    const auto above = known.upper_bound(size.real());
    const auto below = std::prev(above);
    return Bound{below->second +
                 (above->second - below->second) * ((size.real() - below->first) / (above->first - below->first))};
}

void addPrediction(Run& load, std::span<const Run> library) {
    constexpr Bytes largeFile = 1_MB;
    if (load.profile != Profile::Load || load.tests.empty() || !load.tests.front().files || load.drives.empty()) return;
    LoadedFiles& files = *load.tests.front().files;
    const std::vector<Run> relatives = withRelatives(load, library);
    Seconds total{};
    Bytes doubtful;
    for (const LoadedFiles::Tally& tally : files.sizes) {
        if (tally.files == 0) continue;
        const Bytes mean{tally.bytes.count / tally.files};
        const std::optional<Bound> each = timePerFile(relatives, mean);
        if (!each) return;
        total += each->time * static_cast<double>(tally.files);
        if (each->atLeast && mean < largeFile) doubtful += largeFile * tally.files;
    }
    if (files.listedBytes() == 0_B) return;
    files.predicted = total * (files.wholeFolder ? files.wholeFolder->bytes / files.listedBytes() : 1);
    // A few small files among large ones change nothing.
    files.predictedAtLeast = doubtful > files.listedBytes().scaled(0.1);
}

}  // namespace caudal
