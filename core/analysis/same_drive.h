#pragma once

#include "core/results/run.h"

namespace caudal {

/// By the drives' ids; an import has none, and goes by its name.
bool sameDrive(const Run& first, const Run& second);

/// `run`, then the other runs of its drive in the order given, then its datasheet if it has one: the one that the
/// user chose, or the catalogue's on an exact match of the model.
std::vector<Run> withRelatives(const Run& run, std::span<const Run> library);

/// What is known of one drive from all of those.
struct DriveFacts {
    const Run* subject = nullptr;
    const Run* datasheet = nullptr;
    const TestResult* longWrite = nullptr;  ///< The one that went furthest.

    /// `relatives` is not empty, and outlives this.
    explicit DriveFacts(std::span<const Run> relatives);
    std::optional<Bytes> capacity() const;
};

/// Of all the drives that a run used.
std::optional<Bytes> capacityOf(const Run& run);

/// Gives a run the name that its drive had last, if `earlier`, newest first, has the drive.
void nameAsBefore(Run& run, std::span<const Run> earlier);

}  // namespace caudal
