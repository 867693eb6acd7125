#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "core/base/units.h"

namespace caudal {

/// What the kernel counted at one drive, from every program.
struct DriveLoad {
    Bytes read;
    Bytes written;
    double reads = 0;
    double writes = 0;  ///< The kernel counts most flushes among these too.
    double flushes = 0;
    Seconds busy{};    ///< With at least one request in flight.
    Seconds queued{};  ///< The sum of all requests' times.
    Seconds flushing{};

    bool operator==(const DriveLoad&) const = default;
    /// Adds `times` the other load; -1 gives the difference between two readings.
    DriveLoad& add(const DriveLoad& other, int times = 1);
    Bytes moved() const { return read + written; }
};

/// What a command's threads were seen doing. A thread's own time is that in which it runs or sleeps for a set time.
struct ThreadTimes {
    Seconds working{};  ///< The longest own time among the threads that also wait for data, or that of the GPU.
    Seconds timed{};    ///< The same among those that never do, and so either set the pace or only tick.
    Seconds unclear{};  ///< The same with the waits that may be for data, or for a GPU or the network.
    Seconds paused{};   ///< The one thread that uses the drive slept, so that no reading could go on meanwhile.
    Seconds idle{};     ///< No thread ran, waited for a drive, or slept between waits for data.

    bool operator==(const ThreadTimes&) const = default;
};

/// A short stretch of a job, or the sum of many that were alike.
struct JobSlice {
    Seconds length{};
    Seconds cpu{};        ///< Of all the job's threads.
    Seconds computing{};  ///< Of its busiest thread: the least that the slice could have taken.
    Seconds stalled{};    ///< I/O pressure: some task on the machine was waiting for storage.
    Seconds blocked{};    ///< A thread of the job was seen waiting for a drive.
    std::vector<DriveLoad> drives;
    ThreadTimes threads;

    bool operator==(const JobSlice&) const = default;
    JobSlice& operator+=(const JobSlice& other);
};

/// What a command and its children moved, by the kernel's own account of them.
struct JobTraffic {
    Bytes requested;         ///< By every read, whether a drive, RAM or a pipe answered it.
    Bytes read;              ///< From drives.
    Bytes written;           ///< To files, though perhaps not yet to a drive.
    bool generated = false;  ///< It read a source of zeros or random bytes.

    bool operator==(const JobTraffic&) const = default;
};

/// The drives under one or more file systems. A network share has none.
struct JobVolume {
    std::vector<std::size_t> drives;
    Seconds waited{};           ///< The job was seen waiting for a file on it.
    bool takesFlushes = false;  ///< Linux sends none to a drive that has no volatile cache.
    double copies = 1;          ///< The bytes that its drives write for each one stored: 2 on a mirror.

    bool operator==(const JobVolume&) const = default;
};

/// A part of a job in the order of time: how long it spent in each of its slices, by their index.
using JobPeriod = std::map<std::size_t, Seconds>;

/// How a job used the processor and the drives.
struct JobActivity {
    /// Slices that were alike are added up, so that a job of many hours takes little more room than a short one.
    std::vector<JobSlice> slices;
    int processors = 1;
    std::optional<int> exitStatus;      ///< Of a command; 128 plus the signal, if one ended it.
    std::optional<JobTraffic> traffic;  ///< Of a command.
    std::vector<JobVolume> volumes;
    std::vector<JobPeriod> periods;
    std::optional<Seconds> timeInRam;  ///< Of a second run that read nothing from a drive.

    bool operator==(const JobActivity&) const = default;
    JobSlice total() const;
};

/// Adds each slice to the earlier ones that had about the same load.
class SliceSorter {
public:
    void add(const JobSlice& slice, JobActivity& activity);

private:
    std::map<std::array<int, 6>, std::size_t> places_;
    Seconds periodLength_ = 250ms;
    Seconds inPeriod_{};
};

}  // namespace caudal
