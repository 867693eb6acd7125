#pragma once

#include <set>

#include "core/base/codes.h"
#include "core/engine/workload.h"

// The enums in a run, and the stable codes that scripts and saved files know them by.

namespace caudal {

/// The question that a test answers within its profile. These are the ones that the analysis knows; a profile makes
/// any other with fromAnyCode(), and such a test never stands for the drive's speed.
enum class Purpose {
    General,
    Latency,
    LoadedLatency,
    Sustained,
    BlockSweep,
    DepthSweep,
    Load,
    WarmLoad,
    Shards,
    Samples,
    Images,
    Train,
    Supply,
    Checkpoint,
    ReadBack,
    Playback,
    Commits,
    CreateFiles,
    StatFiles,
    ReadFiles,
    DeleteFiles
};

/// One phase of the test of a source tree.
inline bool isTreePhase(Purpose purpose) { return purpose >= Purpose::CreateFiles && purpose <= Purpose::DeleteFiles; }
/// A test that acts out one kind of work, and so never stands for the drive's speed.
inline bool simulatesWorkload(Purpose purpose) {
    return purpose == Purpose::Train || purpose == Purpose::Playback || purpose == Purpose::Commits ||
           isTreePhase(purpose);
}

inline bool isLongWrite(Purpose purpose) { return purpose == Purpose::Sustained || purpose == Purpose::Checkpoint; }
/// A generated dataset of one shape.
inline bool isShape(Purpose purpose) {
    return purpose == Purpose::Shards || purpose == Purpose::Samples || purpose == Purpose::Images;
}
inline bool loadsFiles(Purpose purpose) {
    return isShape(purpose) || purpose == Purpose::Load || purpose == Purpose::WarmLoad;
}

enum class Outcome { Complete, Cancelled, Failed };
enum class Fault { IoError, DriveFull, DriveGone, NotAnswering, NoResources, Misaligned };
enum class Statistic { Mean, Best };
enum class Warning {
    Cached,
    Ram,
    Buffered,
    AboveLink,
    CpuBound,
    Busy,
    Unstable,
    Thermal,
    Virtual,
    Undercounted,
    MaybeCached,
    Impossible,
    Paused,
    Corrupt,
    SlowSource
};
enum class DropCause { Cache, Heat, Unknown };

/// Whether a warning means that the figure is not the drive's.
inline bool discredits(Warning warning) {
    return warning == Warning::Cached || warning == Warning::Ram || warning == Warning::AboveLink ||
           warning == Warning::Undercounted || warning == Warning::MaybeCached || warning == Warning::Impossible ||
           warning == Warning::Corrupt || warning == Warning::SlowSource;
}

/// Whether a warning means that the figure, though it is the drive's, may be far from its usual one.
inline bool travelsWithFigure(Warning warning) {
    return warning == Warning::Busy || warning == Warning::Unstable || warning == Warning::Paused;
}

using WarningSet = std::set<Warning>;

template <>
struct Codes<Basis> {
    using enum Basis;
    static constexpr Code<Basis> all[] = {{Measured, "measured"},   {Imported, "imported"}, {Rated, "rated"},
                                          {Estimated, "estimated"}, {Reviewed, "reviewed"}, {Typical, "typical"}};
};

template <>
struct Codes<Pattern> {
    using enum Pattern;
    static constexpr Code<Pattern> all[] = {{SeqRead, "seq-read"},   {SeqWrite, "seq-write"},   {SeqMix, "seq-mix"},
                                            {RandRead, "rand-read"}, {RandWrite, "rand-write"}, {RandMix, "rand-mix"}};
};

template <>
struct Codes<Backend> {
    static constexpr Code<Backend> all[] = {{Backend::IoUring, "io_uring"}, {Backend::Threads, "threads"}};
};

template <>
struct Codes<EndedBy> {
    using enum EndedBy;
    static constexpr Code<EndedBy> all[] = {{Steady, "steady"}, {Time, "time"},     {WriteLimit, "write-limit"},
                                            {Done, "done"},     {Cancel, "cancel"}, {Error, "error"}};
};

template <>
struct Codes<Purpose> {
    static constexpr Code<Purpose> all[] = {{Purpose::General, "general"},
                                            {Purpose::Latency, "latency"},
                                            {Purpose::LoadedLatency, "loaded-latency"},
                                            {Purpose::Sustained, "sustained"},
                                            {Purpose::BlockSweep, "block-sweep"},
                                            {Purpose::DepthSweep, "depth-sweep"},
                                            {Purpose::Load, "load"},
                                            {Purpose::WarmLoad, "warm-load"},
                                            {Purpose::Shards, "shards"},
                                            {Purpose::Samples, "samples"},
                                            {Purpose::Images, "images"},
                                            {Purpose::Train, "train"},
                                            {Purpose::Supply, "supply"},
                                            {Purpose::Checkpoint, "checkpoint"},
                                            {Purpose::ReadBack, "read-back"},
                                            {Purpose::Playback, "playback"},
                                            {Purpose::Commits, "commits"},
                                            {Purpose::CreateFiles, "create-files"},
                                            {Purpose::StatFiles, "stat-files"},
                                            {Purpose::ReadFiles, "read-files"},
                                            {Purpose::DeleteFiles, "delete-files"}};
};

template <>
struct Codes<Outcome> {
    using enum Outcome;
    static constexpr Code<Outcome> all[] = {{Complete, "complete"}, {Cancelled, "cancelled"}, {Failed, "failed"}};
};

template <>
struct Codes<Fault> {
    using enum Fault;
    static constexpr Code<Fault> all[] = {{IoError, "io-error"},         {DriveFull, "drive-full"},
                                          {DriveGone, "drive-gone"},     {NotAnswering, "not-answering"},
                                          {NoResources, "no-resources"}, {Misaligned, "misaligned"}};
};

template <>
struct Codes<Statistic> {
    static constexpr Code<Statistic> all[] = {{Statistic::Mean, "mean"}, {Statistic::Best, "best"}};
};

template <>
struct Codes<Warning> {
    using enum Warning;
    static constexpr Code<Warning> all[] = {{Cached, "cached"},
                                            {Ram, "ram"},
                                            {Buffered, "buffered"},
                                            {AboveLink, "above-link"},
                                            {CpuBound, "cpu-bound"},
                                            {Busy, "busy"},
                                            {Unstable, "unstable"},
                                            {Thermal, "thermal"},
                                            {Virtual, "virtual"},
                                            {Undercounted, "undercounted"},
                                            {MaybeCached, "maybe-cached"},
                                            {Impossible, "impossible"},
                                            {Paused, "paused"},
                                            {Corrupt, "corrupt"},
                                            {SlowSource, "slow-source"}};
};

template <>
struct Codes<DropCause> {
    using enum DropCause;
    static constexpr Code<DropCause> all[] = {{Cache, "cache"}, {Heat, "heat"}, {Unknown, "unknown"}};
};

}  // namespace caudal
