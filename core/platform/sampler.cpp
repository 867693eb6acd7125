#include "core/platform/sampler.h"

#include <QFile>
#include <QThread>

#include "core/platform/inventory.h"

namespace caudal {

Sampler::Sampler(const QString& root, const QString& nvml)
    : processors_(QFile::encodeName(root + "/proc/stat")), pressure_(QFile::encodeName(root + "/proc/pressure/io")) {
    const BlockTree tree(root);
    for (const Disk& disk : tree.disks()) {
        machine_.drives.push_back(disk.describe({}));
        // Recordings are shared, and this id is a hash with no salt.
        machine_.drives.back().id.clear();
        takesFlushes_.push_back((disk.node() / "queue/write_cache").text() == "write back");
        drives_.emplace_back();
        for (const SysPath& node : disk.countingNodes())
            drives_.back().emplace_back(QFile::encodeName((node / "stat").path()));
    }
    inventory_ = takeInventory(tree, true);
    for (const Volume& volume : inventory_.volumes) {
        if (!volume.drives.isEmpty()) entryFor(volume).copies = tree.copiesIn(volume.stack);
    }
    gpus_ = findGpus(tree.root(), nvml);
    for (const Gpu& gpu : gpus_) machine_.gpus << gpu.name;
    machine_.gpuDirectStorage = hasGpuDirectStorage(tree.root());
    machine_.job.processors = QThread::idealThreadCount();
    sampled_ = sliced_ = totals({});
}

JobVolume& Sampler::entryFor(const Volume& volume) {
    JobVolume entry;
    for (std::size_t i = 0; i < machine_.drives.size(); ++i) {
        if (!volume.drives.contains(machine_.drives[i].name)) continue;
        entry.drives.push_back(i);
        entry.takesFlushes |= takesFlushes_[i];
    }
    std::vector<JobVolume>& volumes = machine_.job.volumes;
    const auto known = std::ranges::find(volumes, entry.drives, &JobVolume::drives);
    return known != volumes.end() ? *known : volumes.emplace_back(entry);
}

Sampler::Totals Sampler::totals(Seconds now) const {
    constexpr qsizetype lastBusyField = 3;
    constexpr qsizetype ioWaitField = 5;
    constexpr qsizetype lastField = 8;  // Guest time, after it, is counted in user time already.
    Totals totals{now};
    for (const std::vector<CounterFile>& files : drives_) {
        std::optional<DriveLoad>& all = totals.drives.emplace_back();
        for (const CounterFile& file : files) {
            if (const std::optional<DriveLoad> load = parseDriveLoad(file.read()))
                all = all.value_or(DriveLoad()).add(*load);
        }
    }

    const QList<QByteArray> cpu = processors_.read().left(200).split('\n').front().simplified().split(' ');
    for (qsizetype i = 1; i <= lastField; ++i) {
        totals.allTicks += cpu.value(i).toDouble();
        if (i == lastBusyField) totals.busyTicks = totals.allTicks;
    }
    totals.ioWaitTicks = cpu.value(ioWaitField).toDouble();

    if (const QByteArray some = pressure_.read().split('\n').front(); some.startsWith("some"))
        totals.stalled = 1us * some.mid(some.lastIndexOf('=') + 1).toDouble();
    return totals;
}

DriveLoad Sampler::Totals::loadSince(const Totals& before, std::size_t drive) const {
    if (!drives[drive] || !before.drives[drive]) return {};
    DriveLoad load = DriveLoad(*drives[drive]).add(*before.drives[drive], -1);
    // The counters start again when a drive is plugged back in, and those of time wrap round.
    if (load.read < 0_B || load.written < 0_B || std::min({load.reads, load.writes, load.flushes}) < 0) return {};
    load.busy = std::clamp<Seconds>(load.busy, 0s, time - before.time);
    load.queued = std::max<Seconds>(load.queued, 0s);
    load.flushing = std::max<Seconds>(load.flushing, 0s);
    return load;
}

JobSlice Sampler::slice(Seconds now, ProcessTree* job) {
    static const Seconds tick = 1.0s / static_cast<double>(sysconf(_SC_CLK_TCK));
    const Totals before = std::exchange(sliced_, totals(now));
    JobSlice slice{now - before.time};
    if (job != nullptr) {
        for (const QString& path : job->finish(slice)) {
            if (const Volume* volume = inventory_.volumeOf(path)) entryFor(*volume).waited += slice.blocked;
        }
        slice.computing = std::max(slice.computing, slice.cpu / machine_.job.processors);
    } else {
        slice.computing = slice.cpu = tick * std::max(sliced_.busyTicks - before.busyTicks, 0.0);
    }
    // The kernel counts processor time in hundredths of a second, so a slice can get one too many and the next too few.
    slice.computing = std::min(slice.computing, slice.length + (job != nullptr ? tick * 2 : 0s));
    // A desktop alone keeps a GPU a little busy. One that works explains the waits that the threads leave unclear.
    if (gpuShare_ > 0.1 && (job == nullptr || job->usesGpu())) {
        slice.threads.working = std::max(slice.threads.working, slice.length * gpuShare_);
        slice.threads.unclear = {};
    }
    if (sliced_.stalled && before.stalled)
        slice.stalled = std::clamp<Seconds>(*sliced_.stalled - *before.stalled, 0s, slice.length);
    for (std::size_t i = 0; i < drives_.size(); ++i) slice.drives.push_back(sliced_.loadSince(before, i));
    return slice;
}

MonitorSample Sampler::sample() {
    const Totals before = std::exchange(sampled_, sliced_);
    MonitorSample sample{sampled_.time, sampled_.time - before.time};
    for (std::size_t i = 0; i < drives_.size(); ++i) {
        const DriveLoad load = sampled_.loadSince(before, i);
        sample.drives.push_back({load.read / sample.length, load.written / sample.length});
    }
    if (sampled_.allTicks > before.allTicks)
        sample.ioWait =
            std::clamp((sampled_.ioWaitTicks - before.ioWaitTicks) / (sampled_.allTicks - before.allTicks), 0.0, 1.0);
    if (sampled_.stalled && before.stalled)
        sample.pressure = std::clamp((*sampled_.stalled - *before.stalled) / sample.length, 0.0, 1.0);
    gpuShare_ = 0;
    for (const Gpu& gpu : gpus_)
        gpuShare_ = std::max(gpuShare_, sample.gpus.emplace_back(gpu.utilisation()).value_or(0));
    return sample;
}

}  // namespace caudal
