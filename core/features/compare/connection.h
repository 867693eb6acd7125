#pragma once

#include "core/drive/known_drive.h"

namespace caudal {

/// How a candidate would connect where the current drive does.
enum class SlotFit {
    Unknown,
    FullSpeed,
    Capped,       ///< The slot or port is known to deliver less than the drive.
    MayBeCapped,  ///< The drive is faster than the current link, and the slot or port may or may not offer more.
    OtherBus,     ///< It needs another kind of slot or port, of which nothing is known.
    NeedsNewest,  ///< With no current drive: only a PCIe 5.0 slot or a 20 Gbit/s port gives its full speed.
};

struct Connection {
    SlotFit fit = SlotFit::Unknown;
    std::optional<Rate> cap;  ///< Only if Capped.
    QString description;      ///< Of the link that caps it, or may: "PCIe 3.0 ×4".
};

/// `own` is null if the user has named no drive of their own.
Connection connectionOf(const KnownDrive& candidate, const KnownDrive* own);
/// Whether an ordinary computer lacks the connector or the software for it.
bool needsServer(const KnownDrive& drive);
/// What it plugs into, such as "M.2 NVMe" or "SATA". Empty if that is not known.
QString connectorOf(const KnownDrive& drive);

template <>
struct Codes<SlotFit> {
    using enum SlotFit;
    static constexpr Code<SlotFit> all[] = {{Unknown, "unknown"},    {FullSpeed, "full-speed"},
                                            {Capped, "capped"},      {MayBeCapped, "may-be-capped"},
                                            {OtherBus, "other-bus"}, {NeedsNewest, "needs-newest"}};
};

}  // namespace caudal
