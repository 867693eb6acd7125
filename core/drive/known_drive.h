#pragma once

#include <memory>
#include <span>

#include "core/drive/write_figure.h"
#include "core/library/catalogue.h"
#include "core/model/drive_identity.h"

namespace caudal {

/// As a run's `datasheet`, says that the user detached it, so that not even the catalogue's applies.
inline constexpr const char* noDatasheet = "none";

/// All that is known of one drive, resolved once from its runs and its datasheet, so that every page, command and
/// report gives the same figures. The order of the runs never matters. It cannot change, and copies are cheap.
class KnownDrive {
public:
    /// The drive that `run` is about. Its other runs and its datasheet come from `library`, which may hold `run` too.
    explicit KnownDrive(const Run& run, std::span<const Run> library = {});
    /// For runs that the user says are of one drive. A datasheet among them becomes its datasheet.
    static KnownDrive fromRuns(std::vector<Run> runs);

    /// The drive as this run alone shows it, with the same datasheet.
    KnownDrive asShownBy(const Run& run) const;
    KnownDrive named(const QString& name) const;

    // What it is made from.

    /// Its tests and imported reports, newest first. Empty for a drive that is known only from its datasheet.
    const std::vector<Run>& runs() const;
    /// The datasheet that the user chose, or the catalogue's for its model.
    const std::optional<Run>& datasheet() const;
    /// The newest of its runs, or else its datasheet. The drive goes by this one's id and name.
    const Run& latest() const { return *latest_; }
    /// Of its runs, or else of its datasheet. A price may have been given with any of them.
    QStringList ids() const;
    /// Its runs and its datasheet, from which it can be made again.
    std::vector<Run> records() const;

    // Its speeds. Each is empty or null if there is no trustworthy evidence.

    /// From the newest run whose settings let the drive reach it, or failing that from the newest that has it at all.
    const std::optional<Figure>& figure(Metric metric) const;
    const TestResult* test(Metric metric) const { return figure(metric) ? figure(metric)->test : nullptr; }
    /// The run to show for a figure: the one that gives it, or else the newest in which it cannot be trusted.
    const Run* runFor(Metric metric) const;
    /// The speed with generated files of one shape.
    std::optional<Figure> figure(Purpose shape) const;
    const std::optional<WriteFigure>& writing() const;
    /// The speed once its write cache is full, if it has one.
    std::optional<Rate> afterCache() const;
    /// What a review or its kind says of its latency, whether or not a test has measured it.
    const ExpectedLatency& expectedLatency() const;
    /// The long write that went furthest.
    const TestResult* longWrite() const;
    /// The newest run with a trusted test for this purpose.
    const Run* runWith(Purpose purpose) const;

    // What it is.

    /// The size that it claims, or else its datasheet's.
    std::optional<Bytes> capacity() const;
    /// The same, unless a data check found that it holds less.
    std::optional<Bytes> realCapacity() const;
    /// Whether the datasheet is of a drive more than a tenth larger or smaller.
    bool datasheetIsOfAnotherSize() const;
    const DriveTraits& traits() const;
    /// Empty without a datasheet.
    Ratings ratings() const;
    /// Its entry in the catalogue, if that is its datasheet.
    const CatalogueDrive* listing() const;
    /// The same, or the entry that a datasheet of the user's own names.
    const CatalogueDrive* model() const { return traits().model; }
    /// Whether it is known to keep its data on a disk or a tape.
    bool isMagnetic() const;
    /// Whether it is QLC, or is sold with either TLC or QLC.
    bool mayBeQlc() const;
    /// Its own bus, or the one that its link or its catalogue entry names.
    Bus bus() const;
    /// Null unless it is one drive with a known link.
    const Link* link() const;
    /// Its drives as the latest run that read their health saw them. Empty if none did.
    std::span<const Drive> withLatestHealth() const;
    bool failing() const;
    /// The latest run that lost data, unless a later data check found the drive's free space sound.
    const Run* dataLoss() const;

private:
    struct Evidence;

    KnownDrive(std::vector<Run> runs, std::optional<Run> datasheet);
    void resolve(std::vector<Run> runs, std::optional<Run> datasheet);
    Figure figureOf(const Run& run, const TestResult& test) const;
    std::optional<WriteFigure> resolveWriting() const;

    std::shared_ptr<const Evidence> evidence_;
    std::shared_ptr<const Run> latest_;
};

/// Each drive that the runs are about, once, in the order of its first run. `related` adds to what is known of them.
std::vector<KnownDrive> drivesIn(std::span<const Run> runs, std::span<const Run> related = {});

/// The most recently tested drives that have a read speed: by default, the eight that a chart has room for.
std::vector<KnownDrive> recentDrives(std::span<const Run> library, std::size_t most = 8);

}  // namespace caudal
