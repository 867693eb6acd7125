#pragma once

#include <QDateTime>

#include <algorithm>
#include <array>
#include <set>

#include "core/engine/time_series.h"
#include "core/model/caveat.h"
#include "core/model/conditions.h"
#include "core/model/drive.h"
#include "core/model/integrity.h"
#include "core/model/run_codes.h"
#include "core/model/work_results.h"

namespace caudal {

struct Percentile {
    double share;
    const char* key;
};

/// The percentiles that a run keeps.
inline constexpr std::array<Percentile, 10> percentiles{{{0.5, "p50"},
                                                         {0.75, "p75"},
                                                         {0.9, "p90"},
                                                         {0.95, "p95"},
                                                         {0.99, "p99"},
                                                         {0.995, "p99_5"},
                                                         {0.999, "p99_9"},
                                                         {0.9995, "p99_95"},
                                                         {0.9999, "p99_99"},
                                                         {0.99999, "p99_999"}}};

struct Latency {
    std::optional<Nanos> mean;
    std::optional<Nanos> max;
    std::optional<std::int64_t> samples;
    std::array<std::optional<Nanos>, percentiles.size()> atPercentile;

    bool operator==(const Latency&) const = default;
    std::optional<Nanos> at(double share) const;
};

/// A lasting drop in a long write.
struct Cliff {
    Bytes at;
    Rate before;
    Rate after;
    DropCause cause = DropCause::Unknown;

    bool operator==(const Cliff&) const = default;
};

/// One figure and how it was obtained. What is not known is empty.
struct TestResult {
    Workload workload;
    Purpose purpose = Purpose::General;
    QString engine;
    std::optional<double> meanDepth;
    std::optional<Bytes> span;
    std::optional<Bytes> bytes;
    std::optional<Seconds> time;
    std::optional<Seconds> flushTime;  ///< Part of `time`.
    std::optional<Seconds> cpuTime;
    std::optional<EndedBy> endedBy;
    std::optional<int> passes;

    Statistic statistic = Statistic::Mean;
    std::optional<Rate> rate;
    std::optional<Rate> bestRate;  ///< Of the fastest pass, when there were several.
    std::optional<double> iops;
    std::optional<double> spread;
    std::optional<Rate> mixReadRate;
    std::optional<Rate> mixWriteRate;
    std::optional<Rate> backgroundRate;
    Latency latency;
    std::vector<Warning> warnings;
    bool limitedByOneCore = false;  ///< One thread of small requests kept its core busy, as is usual on a fast drive.
    std::vector<Cliff> cliffs;
    std::vector<Sample> series;
    std::optional<LoadedFiles> files;
    std::optional<Training> training;
    std::optional<Playback> playback;
    std::optional<TreePhase> tree;
    std::optional<Bytes> checkpoint;  ///< The size asked for, which `bytes` falls short of past the write limit.
    std::optional<Range<Seconds>> checkpointEstimate;  ///< The time for that size, if the write limit came first.

    bool operator==(const TestResult&) const = default;

    bool has(Warning warning) const;
    /// The warnings that go with the figure into everything that is estimated from it.
    WarningSet doubts() const;
    /// Whether the figure is only a lower bound for the drive.
    bool limitedByProcessor() const { return limitedByOneCore || has(Warning::CpuBound); }
    /// Whether the test ran to its end and has a figure.
    bool finished() const { return rate && endedBy != EndedBy::Cancel && endedBy != EndedBy::Error; }
    /// Whether a warning shows that the figure is not the drive's.
    bool discredited() const { return std::ranges::any_of(warnings, discredits); }
    /// Whether the figure may become a load time or a verdict.
    bool trusted() const { return finished() && !discredited(); }
    bool shortBurst() const { return endedBy == EndedBy::WriteLimit && workload.writes() && !isLongWrite(purpose); }
};

/// The volume that was tested, without anything that names a machine or a person.
struct TestedVolume {
    QString mountPoint;  ///< Only if it is a system one, such as /home.
    QString filesystem;
    QStringList options;
    VolumeKind kind = VolumeKind::Other;
    std::vector<Layer> stack;
    std::optional<double> fillLevel;

    bool operator==(const TestedVolume&) const = default;
};

/// The program that an imported run comes from.
struct Origin {
    QString tool;
    QString version;
    std::set<Caveat> caveats;

    bool operator==(const Origin&) const = default;
};

/// What a datasheet says besides speeds.
struct Ratings {
    std::optional<Bytes> endurance;      ///< TBW: what the host may write in all.
    std::optional<double> writesPerDay;  ///< DWPD.
    std::optional<double> warrantyYears;
    std::optional<Bytes> cache;
    std::optional<Rate> afterCache;
    std::optional<bool> powerLossProtection;
    std::optional<Watts> power;
    QString cells;  ///< "TLC", "QLC".
    QString source;
    std::optional<int> year;  ///< In which the drive came out.
    std::optional<bool> dram;

    bool operator==(const Ratings&) const = default;
};

/// A test of Caudal's own, another program's report or a datasheet: `basis` says which.
struct Run {
    QString id;
    QString label;
    Basis basis = Basis::Measured;
    QDateTime date;
    QString programVersion;
    QString kernel;
    QString profile;  ///< The code of the kind of test; empty for an import or a datasheet.
    bool readOnly = false;
    std::optional<TestedVolume> volume;
    std::vector<Drive> drives;
    Conditions conditions;

    Outcome outcome = Outcome::Complete;
    std::optional<Fault> fault;
    int faultErrno = 0;
    std::optional<Seconds> time;
    std::optional<Bytes> writeLimit;
    std::optional<Bytes> bytesWritten;
    std::vector<TestResult> tests;
    QString notes;
    QString group;  ///< A set of runs that the user has named, such as a class.
    std::optional<Origin> origin;
    std::optional<Ratings> ratings;
    QString datasheet;  ///< The id of the rated run that the user chose for this drive.
    std::optional<Integrity> integrity;

    bool operator==(const Run&) const = default;

    bool isDatasheet() const { return basis == Basis::Rated; }
    /// Whether the drive itself ended the run, as opposed to the user or a lack of space.
    bool endedInDriveFault() const {
        return fault == Fault::IoError || fault == Fault::NotAnswering || fault == Fault::DriveGone;
    }
};

}  // namespace caudal
