#pragma once

#include <set>

#include "core/engine/block_stream.h"
#include "core/engine/check_pattern.h"
#include "core/platform/test_target.h"
#include "core/runner/real_capacity.h"

namespace caudal {

/// What a data check has written and found so far, and what that says about the drive. Blocks come in order.
class CheckRecord {
public:
    CheckRecord(Bytes total, std::uint64_t seed);

    const CheckPattern& pattern() const { return pattern_; }
    Bytes written() const { return written_; }
    bool faultSeen() const { return spot_ || damage_.wrong > 0_B || unreadable_ > 0_B; }
    /// Whether the spots have shown more than damage in one place.
    bool spotsShowACounterfeit() const { return spot_ && spot_->fault != DataFault::Scattered; }
    /// Whether the drive returned other data than it was given, and reported no error.
    bool wrongDataSeen() const { return damage_.wrong > 0_B || (spot_ && spot_->readable); }

    /// `elapsed` counts from the start of the writing or the reading. Both say whether the block ends a region.
    bool addWritten(const BlockStream::Block& block, Seconds elapsed);
    bool addRead(const BlockStream::Block& block, Seconds elapsed);
    /// A block that was read out of turn, while writing.
    void addSpot(const BlockStream::Block& block);
    /// The offset of the first such block that was wrong. There must be one.
    Bytes spotFault() const { return spot_->offset; }
    bool isIntact(const BlockStream::Block& block) const;
    /// Takes back the failed reads, for a drive that turns out to have been unplugged.
    void forgetUnreadable();

    Integrity integrity(const TargetInfo& info) const;
    /// Adds it for a drive that holds less than it claims, once all that was written has been read.
    void addRealCapacity(Integrity& found, TestTarget& target) const;

private:
    struct Region : CheckedRegion {
        Bytes unreadable;
        Seconds writeEnd{};
        Seconds readEnd{};
    };
    struct SpotFault {
        Bytes offset;
        Bytes size;
        Bytes bad;
        DataFault fault;
        bool readable;
    };

    std::size_t regionAt(Bytes offset) const { return static_cast<std::size_t>(offset.wholeBlocks(regionSize_)); }
    /// Empty unless the wrong data is a long stretch, as only a false capacity leaves.
    std::optional<DataFault> capacityFault() const;
    void addLost(Stretch stretch);

    CheckPattern pattern_;
    Bytes regionSize_;
    std::vector<Region> regions_;
    Bytes written_;
    Bytes read_;
    Damage damage_;
    Bytes unreadable_;
    std::vector<Stretch> lost_;
    std::optional<SpotFault> spot_;
    std::set<Bytes> wrongSpots_;  ///< Where a spot was wrong throughout.
};

}  // namespace caudal
