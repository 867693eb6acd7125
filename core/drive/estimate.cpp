#include "core/drive/estimate.h"

#include <map>

#include "core/drive/job_replay.h"
#include "core/drive/shortfall.h"
#include "core/model/dataset_shapes.h"

namespace caudal {
namespace {

/// Adds up the parts of a task. Each returns false if the drive lacks its figure.
class Estimator {
public:
    Estimator(const Task& task, const KnownDrive& drive) : task_(task), drive_(drive) {}

    Estimate total() {
        total_.low = std::min(total_.low, total_.time) * std::max(1 - total_.margin, 0.0);
        total_.high = std::max(total_.high, total_.time) * (total_.fromShortSeeks ? 2 : 1 + total_.margin);
        return total_;
    }

    bool readLargeFiles() {
        const std::optional<Figure>& read = drive_.figure(Metric::LargeRead);
        if (!read) return false;
        add(timeToRead(task_.read, *read), {read->source()});
        restOn(*read);
        return true;
    }

    /// A file's time lies on the line between the shapes that were measured, or else comes from the drive's speeds.
    bool readManyFiles(Bytes size) {
        const std::optional<Figure>& small = drive_.figure(Metric::SmallReads);
        const Seconds oneRequest = small && iopsOf(*small->test) > 0 ? 1.0s / iopsOf(*small->test) : 0s;
        const double files = task_.read / size;
        std::map<double, Seconds> timeBySize;
        std::vector<Figure> shapes;
        for (const DatasetShape& shape : datasetShapes) {
            const std::optional<Figure> figure = drive_.figure(shape.purpose);
            if (!figure) continue;
            const double each = figure->test->bytes->real() / static_cast<double>(figure->test->files->read);
            timeBySize[each] = 1s * (each / figure->rate().bytesPerSecond);
            shapes.push_back(*figure);
        }
        if (timeBySize.size() == datasetShapes.size()) {
            const Seconds time = interpolate(timeBySize, size, oneRequest) * files;
            add({time, time, time}, {shapes.front().source()});
            for (const Figure& shape : shapes) restOnSeeks(shape, size);
            return true;
        }
        const std::optional<Figure>& large = drive_.figure(Metric::LargeRead);
        if (!large) return false;
        Range<Seconds> each = timeToRead(size, *large);
        const Range<Seconds> wait = latency().time;
        if (drive_.isMagnetic()) {
            // The heads must reach each file before they read it. A queue shortens the way.
            each = {each.low + (small ? oneRequest : wait.low / 2), each.likely + std::max(wait.likely, oneRequest),
                    each.high + wait.high};
        } else {
            // Flash serves other files meanwhile. At worst, four readers each wait for a file's metadata and data.
            each = {std::max(each.low, oneRequest), std::max(each.likely, oneRequest),
                    each.high + std::max(wait.high / 2, oneRequest * 2)};
            total_.atLeast = true;
        }
        add({each.low * files, each.likely * files, each.high * files}, {large->source()});
        restOn(*large);
        if (small && size < seeksMatterBelow) restOnSeeks(*small, size);
        return true;
    }

    bool readSmall() {
        const std::optional<Figure>& measured = drive_.figure(Metric::ReadLatency);
        if (!measured && !drive_.figure(Metric::LargeRead)) return false;
        ExpectedLatency latency = this->latency();
        if (task_.preferTypicalLatency) {
            const ExpectedLatency usual = expectedLatency({drive_.traits().kind});
            if (latency.time.likely >= usual.time.low && latency.time.likely <= usual.time.high) latency = usual;
        }
        const auto [low, likely, high] = latency.time;
        add({low * task_.smallReads, likely * task_.smallReads, high * task_.smallReads}, latency.provenance);
        if (measured && latency.provenance.source != Basis::Typical) restOn(*measured);
        return true;
    }

    bool write() {
        const std::optional<WriteFigure>& writing = drive_.writing();
        if (!writing) return false;
        const Range<WriteCurve> curves = writing->curvesFor(task_.written);
        const auto timeOf = [this](const WriteCurve& curve) { return curve.timeFor(task_.written, task_.cap); };
        // The kernel starts to write once a tenth of the RAM is waiting. Fresh pages can fill as slowly as this.
        const Rate intoRam = std::min(500_MBps, task_.cap.value_or(500_MBps));
        const Seconds delay = task_.buffered ? std::min(task_.written, 3_GB) / intoRam : 0s;
        add({timeOf(curves.low), timeOf(curves.likely), timeOf(curves.high) + delay},
            writing->provenanceFor(task_.written));
        if (writing->measured()) restOn(*writing->measured());
        return true;
    }

private:
    /// From this size on, reading a file takes a hard disk longer than reaching it.
    static constexpr Bytes seeksMatterBelow = 1_MB;

    Range<Seconds> timeToRead(Bytes size, const Figure& read) const {
        const auto at = [&](double share) {
            const Rate rate = read.rate() * share;
            return size / std::min(rate, task_.cap.value_or(rate));
        };
        return {at(1), at(1), at(read.source() == Basis::Rated ? leastShareOfRatedRead(drive_) : 1)};
    }

    ExpectedLatency latency() const {
        const std::optional<Figure>& measured = drive_.figure(Metric::ReadLatency);
        if (!measured) return drive_.expectedLatency();
        const Seconds each = responseTimeOf(*measured->test);
        return {{each, each, each}, {measured->source()}};
    }

    static Seconds interpolate(std::map<double, Seconds> known, Bytes size, Seconds oneRequest) {
        const auto [largest, largestTime] = *known.rbegin();
        if (size.real() >= largest) return largestTime * (size.real() / largest);
        // What is left of the smallest shape's time once its bytes are paid for is the cost of any file.
        const auto [smallest, smallestTime] = *known.begin();
        known[0] = std::min(std::max(smallestTime - largestTime * (smallest / largest), oneRequest), smallestTime);
        const auto above = known.upper_bound(size.real());
        const auto below = std::prev(above);
        return below->second +
               (above->second - below->second) * ((size.real() - below->first) / (above->first - below->first));
    }

    void add(const Range<Seconds>& time, const Provenance& provenance) {
        total_.low += time.low;
        total_.time += time.likely;
        total_.high += time.high;
        if (time.likely < longestPart_) return;
        longestPart_ = time.likely;
        total_.source = provenance.source;
        total_.review = provenance.review;
    }

    void restOn(const Figure& figure) {
        total_.margin = std::max(total_.margin, figure.margin);
        total_.warnings.insert(figure.warnings.begin(), figure.warnings.end());
    }

    void restOnSeeks(const Figure& figure, Bytes fileSize) {
        restOn(figure);
        // Any of the drive's runs may have found that it is a hard disk.
        total_.fromShortSeeks |=
            fileSize < seeksMatterBelow &&
            std::ranges::any_of(drive_.runs(), [&figure](const Run& run) { return hasShortSeeks(run, *figure.test); });
    }

    const Task& task_;
    const KnownDrive& drive_;
    Estimate total_;
    Seconds longestPart_{};
};

}  // namespace

std::optional<Estimate> estimate(const Task& task, const KnownDrive& drive) {
    if (task.job) return replayJob(task.job->job, drive, task.cap);
    Estimator parts(task, drive);
    if (task.read > 0_B && !(task.fileSize ? parts.readManyFiles(*task.fileSize) : parts.readLargeFiles()))
        return std::nullopt;
    if (task.smallReads > 0 && !parts.readSmall()) return std::nullopt;
    if (task.written > 0_B && !parts.write()) return std::nullopt;
    return parts.total();
}

}  // namespace caudal
