#include "core/drive/known_drive.h"

#include <QSet>

#include "core/drive/data_loss.h"
#include "core/drive/drive_traits.h"
#include "core/library/catalogue_match.h"

namespace caudal {
namespace {

/// The id settles a tie, so that the order of the files never does.
bool isNewer(const Run& first, const Run& second) {
    return first.date != second.date ? first.date > second.date : first.id < second.id;
}

/// These tests read large files only on the way to something else.
bool isIncidentalRead(const TestResult& test) {
    return test.purpose == Purpose::Supply || test.purpose == Purpose::ReadBack || isShape(test.purpose);
}

/// The first of the runs whose test is the best kind of evidence that any of them has.
const Run* bestRunFor(std::span<const Run> runs, Metric metric) {
    const auto rank = [metric](const Run& run) {
        const TestResult* test = testFor(run, metric);
        if (test == nullptr) return std::tuple(false, false, false, false);
        return std::tuple(true, test->trusted(), hasFairSettings(*test, metric), !isIncidentalRead(*test));
    };
    const auto best = std::ranges::max_element(runs, {}, rank);
    return best != runs.end() && testFor(*best, metric) != nullptr ? &*best : nullptr;
}

/// Two tests of a drive differ by less than this factor, unless the drive or its connection has changed.
constexpr double usualScatter = 1.5;

/// How many times as long a write took as the curve would have it take.
double slownessOf(const TestResult& write, const WriteCurve& curve) {
    const Bytes size = write.bytes > 0_B ? *write.bytes : 1_GB;
    return size / *write.rate / curve.timeFor(size);
}

/// A library can hold thousands of runs of one drive. Older ones count only if they show something that no other does.
std::vector<Run> runsWorthKeeping(std::vector<const Run*> runs) {
    constexpr std::size_t mostRuns = 200;
    std::ranges::sort(runs, [](const Run* first, const Run* second) { return isNewer(*first, *second); });
    std::vector<Run> kept;
    QSet<QString> profiles;
    for (const Run* run : runs) {
        if (kept.size() < mostRuns || !profiles.contains(run->profile) || lostData(*run)) kept.push_back(*run);
        profiles << run->profile;
    }
    return kept;
}

std::optional<Run> datasheetOf(std::span<const Run> runs, std::span<const Run> library) {
    const auto chooser = std::ranges::find_if(runs, [](const Run& run) { return !run.datasheet.isEmpty(); });
    const QString chosen = chooser != runs.end() ? chooser->datasheet : QString();
    if (const auto typed = chosen.isEmpty() ? library.end() : std::ranges::find(library, chosen, &Run::id);
        typed != library.end() && typed->isDatasheet())
        return *typed;
    const std::vector<Drive>& drives = runs.front().drives;
    const CatalogueDrive* listed = chosen.isEmpty() && drives.size() == 1
                                       ? catalogueMatch(drives.front().model, drives.front().size)
                                       : catalogueDrive(chosen);
    return listed != nullptr ? std::optional(listed->run) : std::nullopt;
}

}  // namespace

struct KnownDrive::Evidence {
    std::vector<Run> runs;
    std::optional<Run> datasheet;
    const CatalogueDrive* listing = nullptr;
    const Run* dataLoss = nullptr;
    std::array<std::optional<Figure>, allMetrics.size()> figures;
    DriveTraits traits;
    std::optional<WriteFigure> writing;
    ExpectedLatency latency;

    /// The records that its speeds come from.
    std::span<const Run> speeds() const { return runs.empty() ? std::span(&*datasheet, 1) : std::span(runs); }
};

KnownDrive::KnownDrive(const Run& run, std::span<const Run> library) {
    if (run.isDatasheet()) {
        resolve({}, run);
        return;
    }
    std::vector<const Run*> own{&run};
    for (const Run& other : library) {
        if (other.id != run.id && sameDrive(run, other)) own.push_back(&other);
    }
    std::vector<Run> runs = runsWorthKeeping(own);
    std::optional<Run> sheet = datasheetOf(runs, library);
    resolve(std::move(runs), std::move(sheet));
}

KnownDrive::KnownDrive(std::vector<Run> runs, std::optional<Run> datasheet) {
    resolve(std::move(runs), std::move(datasheet));
}

KnownDrive KnownDrive::fromRuns(std::vector<Run> runs) {
    std::ranges::sort(runs, isNewer);
    const auto given = std::ranges::find_if(runs, &Run::isDatasheet);
    std::optional<Run> sheet = given != runs.end() ? *given : datasheetOf(runs, {});
    std::erase_if(runs, std::mem_fn(&Run::isDatasheet));
    return {std::move(runs), std::move(sheet)};
}

void KnownDrive::resolve(std::vector<Run> runs, std::optional<Run> datasheet) {
    const auto evidence = std::make_shared<Evidence>(Evidence{std::move(runs), std::move(datasheet)});
    evidence_ = evidence;
    latest_ = {evidence, &evidence->speeds().front()};
    if (evidence->datasheet) evidence->listing = catalogueDrive(evidence->datasheet->id);
    evidence->dataLoss = runThatLostData(evidence->runs);
    for (const Metric metric : allMetrics) {
        const Run* run = runFor(metric);
        if (const TestResult* best = run != nullptr ? trustedTestFor(*run, metric) : nullptr)
            evidence->figures.at(static_cast<std::size_t>(metric)) = figureOf(*run, *best);
    }
    evidence->traits = traitsOf(*this);
    evidence->writing = resolveWriting();
    evidence->latency = caudal::expectedLatency(evidence->traits);
}

Figure KnownDrive::figureOf(const Run& run, const TestResult& test) const {
    Figure figure{&run, &test, marginOf(test).value_or(0), test.doubts()};
    if (dataLoss() != nullptr) figure.warnings.insert(Warning::Corrupt);
    return figure;
}

std::optional<WriteFigure> KnownDrive::resolveWriting() const {
    if (runs().empty()) {
        if (!traits().ratedRead && !traits().ratedWrite) return std::nullopt;
        return WriteFigure(traits(), {}, {}, {});
    }
    std::optional<Figure> write;
    std::optional<WriteCurve> course;
    for (const Run& run : runs()) {
        for (const TestResult* test : testsFor(run, Purpose::Sustained)) {
            if (write && test->bytes <= write->test->bytes) continue;
            const std::optional<WriteCurve> curve = WriteCurve::of(*test);
            if (!curve) continue;
            // An older and longer write adds to a newer one only if it agrees with it.
            const double slowness = write ? slownessOf(*write->test, *curve) : 1;
            if (std::max(slowness, 1 / slowness) >= usualScatter) continue;
            write = figureOf(run, *test);
            course = curve;
            if (const std::optional<GradualFall> fall = gradualFallOf(*test)) course->carryOnAt(fall->to);
        }
    }
    const std::optional<Figure>& burst = figure(Metric::LargeWrite);
    if (write && burst && isNewer(*burst->run, *write->run) && slownessOf(*burst->test, *course) >= usualScatter) {
        course->limitTo(burst->rate());
        // The long write shows nothing more of a drive that is now no faster than it was after its cache.
        if (burst->rate() <= course->lastRate()) write.reset();
    }
    if (!write) {
        if (!burst) return std::nullopt;
        write = burst;
        course = WriteCurve(burst->rate());
    }
    DriveTraits tested = traits();
    tested.measuredWrite = course->firstRate();
    return WriteFigure(tested, write, course, latest().volume ? latest().volume->fillLevel : std::nullopt);
}

KnownDrive KnownDrive::asShownBy(const Run& run) const {
    return run.isDatasheet() ? KnownDrive(run) : KnownDrive(std::vector{run}, datasheet());
}

KnownDrive KnownDrive::named(const QString& name) const {
    const auto renamed = std::make_shared<Run>(latest());
    renamed->label = name;
    KnownDrive drive = *this;
    drive.latest_ = renamed;
    return drive;
}

const std::vector<Run>& KnownDrive::runs() const { return evidence_->runs; }
const std::optional<Run>& KnownDrive::datasheet() const { return evidence_->datasheet; }
const std::optional<WriteFigure>& KnownDrive::writing() const { return evidence_->writing; }
const ExpectedLatency& KnownDrive::expectedLatency() const { return evidence_->latency; }
const DriveTraits& KnownDrive::traits() const { return evidence_->traits; }
const CatalogueDrive* KnownDrive::listing() const { return evidence_->listing; }
const Run* KnownDrive::dataLoss() const { return evidence_->dataLoss; }
const Run* KnownDrive::runFor(Metric metric) const { return bestRunFor(evidence_->speeds(), metric); }

const std::optional<Figure>& KnownDrive::figure(Metric metric) const {
    return evidence_->figures.at(static_cast<std::size_t>(metric));
}

QStringList KnownDrive::ids() const {
    QStringList all;
    for (const Run& run : evidence_->speeds()) all << run.id;
    return all;
}

std::vector<Run> KnownDrive::records() const {
    std::vector<Run> all = runs();
    if (datasheet()) all.push_back(*datasheet());
    return all;
}

std::optional<Figure> KnownDrive::figure(Purpose shape) const {
    for (const Run& run : runs()) {
        if (const TestResult* found = shapeTest(run, shape)) return figureOf(run, *found);
    }
    return std::nullopt;
}

std::optional<Rate> KnownDrive::afterCache() const {
    if (!writing()) return ratings().afterCache;
    return writing()->hasCache() ? std::optional(writing()->sustained()) : std::nullopt;
}

const TestResult* KnownDrive::longWrite() const {
    const TestResult* write = writing() && writing()->measured() ? writing()->measured()->test : nullptr;
    return write != nullptr && isLongWrite(write->purpose) ? write : nullptr;
}

const Run* KnownDrive::runWith(Purpose purpose) const {
    const auto found = std::ranges::find_if(runs(), [purpose](const Run& run) {
        const TestResult* first = firstTestFor(run, purpose);
        return first != nullptr && first->trusted();
    });
    return found == runs().end() ? nullptr : &*found;
}

std::optional<Bytes> KnownDrive::capacity() const {
    const std::optional<Bytes> own = capacityOf(latest());
    return own || !datasheet() ? own : capacityOf(*datasheet());
}

std::optional<Bytes> KnownDrive::realCapacity() const {
    if (dataLoss() == nullptr) return capacity();
    // A later spot check can fail too, and only a data check finds the size.
    for (const Run& run : runs()) {
        if (lostData(run) && run.integrity->realCapacity) return run.integrity->realCapacity;
    }
    return capacity();
}

bool KnownDrive::datasheetIsOfAnotherSize() const {
    const std::optional<Bytes> own = capacityOf(latest());
    const std::optional<Bytes> rated = datasheet() ? capacityOf(*datasheet()) : std::nullopt;
    return own && rated && std::max(*own, *rated) / std::min(*own, *rated) > 1.1;
}

Ratings KnownDrive::ratings() const { return datasheet() ? datasheet()->ratings.value_or(Ratings()) : Ratings(); }

bool KnownDrive::isMagnetic() const {
    const DriveKind& kind = traits().kind;
    // Its speed alone is no proof: a virtual disk can be as slow.
    const bool known = model() != nullptr || kind.cells || std::ranges::any_of(evidence_->speeds(), reportsADisk);
    return known && (kind.type == DriveType::HardDisk || kind.type == DriveType::Tape);
}

bool KnownDrive::mayBeQlc() const {
    const QString cells = model() != nullptr ? model()->sheet.ratings.cells : ratings().cells;
    return traits().kind.cells ? traits().kind.cells == Cells::Qlc : cells.contains("QLC", Qt::CaseInsensitive);
}

const Link* KnownDrive::link() const {
    const std::vector<Drive>& drives = latest().drives;
    return drives.size() == 1 && drives.front().link ? &*drives.front().link : nullptr;
}

Bus KnownDrive::bus() const {
    if (latest().drives.size() != 1) return Bus::Unknown;
    if (latest().drives.front().bus != Bus::Unknown) return latest().drives.front().bus;
    const QString name = link() != nullptr ? link()->description : model() != nullptr ? model()->interface : QString();
    for (const auto& [word, named] : {std::pair{"USB", Bus::Usb}, std::pair{"PCIe", Bus::Nvme},
                                      std::pair{"SATA", Bus::Sata}, std::pair{"SAS", Bus::Sas}}) {
        if (name.contains(word)) return named;
    }
    return Bus::Unknown;
}

std::span<const Drive> KnownDrive::withLatestHealth() const {
    const auto read = std::ranges::find_if(runs(), [](const Run& run) {
        return std::ranges::any_of(run.drives, [](const Drive& drive) { return drive.health.has_value(); });
    });
    return read != runs().end() ? std::span(read->drives) : std::span<const Drive>();
}

bool KnownDrive::failing() const {
    return std::ranges::any_of(withLatestHealth(), [](const Drive& drive) {
        return drive.health && drive.health->status == HealthStatus::Failing;
    });
}

std::vector<KnownDrive> drivesIn(std::span<const Run> runs, std::span<const Run> related) {
    QSet<QString> keys;
    QSet<QString> ids;
    std::vector<const Run*> firsts;
    for (const Run& run : runs) {
        if (!keys.contains(driveKey(run))) firsts.push_back(&run);
        keys << driveKey(run);
        ids << run.id;
    }
    std::vector<Run> known(runs.begin(), runs.end());
    std::ranges::copy_if(related, std::back_inserter(known), [&](const Run& run) {
        return !ids.contains(run.id) && (run.isDatasheet() || keys.contains(driveKey(run)));
    });
    std::vector<KnownDrive> drives;
    drives.reserve(firsts.size());
    for (const Run* run : firsts) drives.emplace_back(*run, known);
    return drives;
}

std::vector<KnownDrive> recentDrives(std::span<const Run> library, std::size_t most) {
    QSet<QString> seen;
    std::vector<KnownDrive> drives;
    for (const Run& run : library) {
        if (drives.size() == most) break;
        if (trustedTestFor(run, Metric::LargeRead) == nullptr || seen.contains(driveKey(run))) continue;
        seen << driveKey(run);
        drives.emplace_back(run, library);
    }
    return drives;
}

}  // namespace caudal
