#include "core/engine/io_buffers.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <sys/mman.h>

#include "core/base/file_descriptor.h"
#include "core/engine/sector_marks.h"

namespace caudal {
namespace {

constexpr std::size_t hugePageBytes = std::size_t{2} << 20U;
// Small writes rotate through this much data, which is more than a file system compresses as one piece.
constexpr Bytes distinctWriteData = 2_MiB;

Slot readSlotsFor(const Workload& workload) { return workload.reads() ? static_cast<Slot>(workload.depth) : 0; }

Slot writeSlotsFor(const Workload& workload) {
    if (!workload.writes()) return 0;
    return static_cast<Slot>(std::max<std::int64_t>(workload.depth, distinctWriteData.wholeBlocks(workload.block)));
}

}  // namespace

IoBuffers::FreeSlots::FreeSlots(Slot first, Slot count) : ring_(std::bit_ceil(count)) {
    for (Slot slot = first; slot < first + count; ++slot) put(slot);
}

Bytes IoBuffers::footprint(const Workload& workload) {
    return workload.block * (readSlotsFor(workload) + writeSlotsFor(workload));
}

IoBuffers::IoBuffers(const Workload& workload, std::uint64_t seed)
    : block_(static_cast<std::size_t>(workload.block.count)),
      readSlots_(readSlotsFor(workload)),
      readable_(0, readSlots_),
      writable_(readSlots_, writeSlotsFor(workload)),
      random_(seed) {
    const auto size = static_cast<std::size_t>(footprint(workload).count);
    std::size_t space = size + 2 * hugePageBytes;
    void* start = mmap(nullptr, space, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    checkCall(start != MAP_FAILED);
    mapping_ = {static_cast<std::byte*>(start), space};
    // A fork during direct I/O would leave the drive writing into the child's copy.
    madvise(start, space, MADV_DONTFORK);
    // On huge pages a large block is one segment for the drive, and one page for the kernel to pin.
    if (size >= hugePageBytes / 4) madvise(start, space, MADV_HUGEPAGE);
    memory_ = {static_cast<std::byte*>(std::align(hugePageBytes, size, start, space)), size};
    fillSectors(memory_, random_);
}

IoBuffers::~IoBuffers() { munmap(mapping_.data(), mapping_.size()); }

Slot IoBuffers::takeForWrite(std::uint64_t firstMark) {
    const Slot slot = writable_.take();
    markSectors(of(slot), firstMark, random_);
    return slot;
}

}  // namespace caudal
