#pragma once

#include <span>

#include "core/model/run.h"

namespace caudal {

/// The one definition of which drive a run is about: runs with equal keys are of the same drive. A run goes by its
/// drives' ids, and stands alone if it has none: a shared label or model proves nothing.
QString driveKey(const Run& run);

/// Whether their keys are equal. It makes neither key, so it suits a search of the whole library.
bool sameDrive(const Run& first, const Run& second);

/// Whether the run tested exactly these drives.
bool ranOn(const Run& run, std::span<const Drive> drives);

/// The total size of the drives that a run used, if every size is known.
std::optional<Bytes> capacityOf(const Run& run);

}  // namespace caudal
