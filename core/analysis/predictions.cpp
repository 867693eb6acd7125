#include "core/analysis/predictions.h"

#include <map>

#include "core/analysis/drive_history.h"
#include "core/analysis/metrics.h"

namespace caudal {
namespace {

template <class Find>
const TestResult* firstIn(const DriveHistory& history, const Find& find) {
    for (const Run& run : history.runs()) {
        if (const TestResult* test = find(run)) return test;
    }
    return nullptr;
}

const TestResult* firstFor(const DriveHistory& history, Metric metric) {
    return firstIn(history, [metric](const Run& run) { return trustedTestFor(run, metric); });
}

/// The figures that an estimate rests on.
struct Sources {
    Marks marks;
    bool shortSeeks = false;

    void add(const DriveHistory& history, const TestResult& test) {
        marks.merge(test.marks());
        // Any of the drive's runs may have found that it is a hard disk.
        for (const Run& run : history.runs()) shortSeeks = shortSeeks || hasShortSeeks(run, test);
    }

    TimeEstimate estimate(Seconds time, bool atLeast = false) const {
        return {time, Basis::Estimated, atLeast, marks, shortSeeks};
    }
};

}  // namespace

std::optional<TimeEstimate> writeTime(const DriveHistory& history, Bytes size) {
    if (const TestResult* longWrite = history.longWrite()) return writeTime(*longWrite, size);
    const TestResult* burst = firstFor(history, Metric::LargeWrite);
    if (burst == nullptr) return std::nullopt;
    const Ratings ratings = history.ratings();
    if (ratings.cache && ratings.afterCache >= slowestRate)
        return TimeEstimate{writeTime(size, *ratings.cache, *burst->rate, std::min(*ratings.afterCache, *burst->rate)),
                            Basis::Estimated, true, burst->marks()};
    return TimeEstimate{size / *burst->rate, Basis::Estimated, true, burst->marks()};
}

const TestResult* shapeTest(const Run& run, Purpose shape) {
    const auto found = std::ranges::find_if(run.tests, [shape](const TestResult& test) {
        return test.purpose == shape && test.trusted() && test.files && test.files->read > 0 && test.bytes > 0_B;
    });
    return found == run.tests.end() ? nullptr : &*found;
}

std::optional<TimeEstimate> timePerFile(const DriveHistory& history, Bytes size) {
    // From this size on, reading a file takes a hard disk longer than reaching it.
    constexpr Bytes seeksMatterBelow = 1_MB;
    std::map<double, Seconds> known;
    Sources shapes;
    for (const DatasetShape& shape : datasetShapes) {
        const TestResult* test = firstIn(history, [&shape](const Run& run) { return shapeTest(run, shape.purpose); });
        if (test == nullptr) continue;
        const double each = test->bytes->real() / static_cast<double>(test->files->read);
        known[each] = 1s * (each / test->rate->bytesPerSecond);
        shapes.add(history, *test);
    }
    shapes.shortSeeks = shapes.shortSeeks && size < seeksMatterBelow;
    const TestResult* small = firstFor(history, Metric::SmallReads);
    const Seconds oneRequest = small != nullptr && iopsOf(*small) > 0 ? 1.0s / iopsOf(*small) : 0s;
    if (known.size() < datasetShapes.size()) {
        const TestResult* large = firstFor(history, Metric::LargeRead);
        if (large == nullptr) return std::nullopt;
        Sources speeds;
        speeds.add(history, *large);
        if (small != nullptr && size < seeksMatterBelow) speeds.add(history, *small);
        return speeds.estimate(std::max(size / *large->rate, oneRequest), true);
    }

    const auto [largest, largestTime] = *known.rbegin();
    if (size.real() >= largest) return shapes.estimate(largestTime * (size.real() / largest));
    // What is left of the smallest shape's time once its bytes are paid for is the cost of any file.
    const auto [smallest, smallestTime] = *known.begin();
    known[0] = std::min(std::max(smallestTime - largestTime * (smallest / largest), oneRequest), smallestTime);
    const auto above = known.upper_bound(size.real());
    const auto below = std::prev(above);
    return shapes.estimate(below->second + (above->second - below->second) *
                                               ((size.real() - below->first) / (above->first - below->first)));
}

}  // namespace caudal
