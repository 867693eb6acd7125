#include "core/runner/check_record.h"

namespace caudal {
namespace {

constexpr std::int64_t mostRegions = 200;
// A region spans more blocks than are in flight at once, or its speed would mean nothing.
constexpr Bytes smallestRegion = 16_MiB;
constexpr Bytes leastLoss = 1_MiB;
// Longer than an erase block of flash, which can fail as a whole.
constexpr Bytes longRun = 32_MiB;

std::span<const std::byte> deliveredPart(const BlockStream::Block& block) {
    return block.whole() ? block.data : std::span<std::byte>();
}

std::optional<Rate> rateOver(Bytes bytes, Seconds time) {
    return time > 0s ? std::optional(bytes / time) : std::nullopt;
}

/// The drive's size where the volume is nearly all of one drive, and otherwise the volume's.
std::optional<Bytes> claimedBy(const TargetInfo& info) {
    const Bytes volume = info.space.total;
    if (volume == 0_B) return std::nullopt;
    const Bytes drive = info.drives.size() == 1 ? info.drives.front().size.value_or(volume) : volume;
    return drive >= volume && drive < volume.scaled(1.1) ? drive : volume;
}

}  // namespace

CheckRecord::CheckRecord(Bytes total, std::uint64_t seed)
    : pattern_(seed),
      regionSize_(std::max(Bytes{total.count / mostRegions}.roundedDown(1_MiB) + 1_MiB, smallestRegion)) {}

bool CheckRecord::addWritten(const BlockStream::Block& block, Seconds elapsed) {
    const std::size_t index = regionAt(block.offset);
    regions_.resize(index + 1);
    Region& region = regions_[index];
    region.size += block.size();
    region.writeEnd = elapsed;
    region.writeRate = rateOver(region.size, elapsed - (index == 0 ? 0s : regions_[index - 1].writeEnd));
    written_ = block.end();
    return region.size == regionSize_;
}

bool CheckRecord::addRead(const BlockStream::Block& block, Seconds elapsed) {
    const std::span<const std::byte> data = deliveredPart(block);
    const Damage before = damage_;
    pattern_.compare(data, block.offset, damage_);
    const Bytes unreadable = block.size() - Bytes{std::ssize(data)};
    const Bytes atEnd = unreadable + std::min(damage_.lastRun, damage_.wrong - before.wrong);
    addLost({block.offset, block.offset + damage_.wrong - before.wrong + unreadable - atEnd});
    addLost({block.end() - atEnd, block.end()});

    const std::size_t index = regionAt(block.offset);
    Region& region = regions_[index];
    region.checked += block.size();
    region.bad += damage_.wrong - before.wrong + unreadable;
    region.unreadable += unreadable;
    region.readEnd = elapsed;
    region.readRate.reset();
    if (region.unreadable == 0_B)
        region.readRate = rateOver(region.checked, elapsed - (index == 0 ? 0s : regions_[index - 1].readEnd));
    unreadable_ += unreadable;
    read_ = block.end();
    return region.checked == region.size;
}

void CheckRecord::addLost(Stretch stretch) {
    if (stretch.size() == 0_B) return;
    if (!lost_.empty() && lost_.back().end == stretch.start) {
        lost_.back().end = stretch.end;
        return;
    }
    // A few bad sectors say nothing about the capacity, and there can be millions of them.
    if (!lost_.empty() && lost_.back().size() < leastLoss) lost_.pop_back();
    lost_.push_back(stretch);
}

void CheckRecord::addSpot(const BlockStream::Block& block) {
    const std::span<const std::byte> data = deliveredPart(block);
    Damage damage;
    pattern_.compare(data, block.offset, damage);
    const Bytes bad = damage.wrong + block.size() - Bytes{std::ssize(data)};
    if (bad == 0_B) return;
    if (!spot_) spot_ = {block.offset, block.size(), bad, DataFault::Scattered, block.whole()};
    if (damage.wrong == block.size()) wrongSpots_.insert(block.offset);
    if (damage.misplaced > 0_B) spot_->fault = DataFault::Wrapped;
    if (spot_->fault == DataFault::Scattered && !wrongSpots_.empty() &&
        *wrongSpots_.rbegin() - *wrongSpots_.begin() >= longRun)
        spot_->fault = DataFault::Lost;
}

bool CheckRecord::isIntact(const BlockStream::Block& block) const {
    Damage damage;
    pattern_.compare(deliveredPart(block), block.offset, damage);
    return block.whole() && damage.wrong == 0_B;
}

void CheckRecord::forgetUnreadable() {
    for (Region& region : regions_) {
        region.checked = region.checked - region.unreadable;
        region.bad = region.bad - std::exchange(region.unreadable, {});
    }
    unreadable_ = 0_B;
    if (spot_ && !spot_->readable) spot_.reset();
}

std::optional<DataFault> CheckRecord::capacityFault() const {
    if (damage_.misplaced >= leastLoss && damage_.misplaced * 2 >= damage_.wrong) return DataFault::Wrapped;
    if (damage_.longestRun >= longRun || (read_ == written_ && damage_.lastRun >= leastLoss)) return DataFault::Lost;
    return std::nullopt;
}

Integrity CheckRecord::integrity(const TargetInfo& info) const {
    Integrity found;
    found.regions.assign(regions_.begin(), regions_.end());
    if (faultSeen()) found.fault = capacityFault().value_or(DataFault::Scattered);
    if (spot_) {
        // A spot that failed counts even if the reading has not got there, or finds it right the second time.
        CheckedRegion& region = found.regions[regionAt(spot_->offset)];
        const bool unread = spot_->offset >= read_;
        if (unread) region.checked += spot_->size;
        if (unread || region.bad == 0_B) region.bad += spot_->bad;
        if (unread && !capacityFault()) found.fault = spot_->fault;
    }
    for (const CheckedRegion& region : found.regions) {
        found.checked += region.checked;
        found.bad += region.bad;
    }
    found.claimedCapacity = claimedBy(info);
    if (info.space.total > 0_B) found.freeSpace = info.space.free;
    return found;
}

void CheckRecord::addRealCapacity(Integrity& found, TestTarget& target) const {
    const Bytes good = read_ - damage_.wrong - unreadable_;
    if (read_ < written_ || !capacityFault() || good == 0_B) return;
    std::vector<Stretch> lost = lost_;
    std::erase_if(lost, [](const Stretch& stretch) { return stretch.size() < leastLoss; });
    const Range<Bytes> holds = realCapacityOf({written_, good, target.info().used, lost},
                                              [&target](Bytes offset) { return target.addressOf(offset); });
    const Bytes most = found.claimedCapacity ? *found.claimedCapacity - damage_.wrong : holds.high;
    found.realCapacity = std::min(holds.likely, most);
    if (holds.low < std::min(holds.high, most).scaled(0.9))
        found.capacityRange = {holds.low, std::min(holds.high, most)};
}

}  // namespace caudal
