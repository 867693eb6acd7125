#pragma once

#include "core/suites/plan.h"

namespace caudal {

/// What is known of the place under test.
struct Site {
    TestedVolume volume;
    std::vector<Drive> drives;
    Bytes room;  ///< The most that the scratch file may take; in a read-only test, the size of the user's file.
    int processors = 1;
};

/// A target, and what the runner needs to know about its surroundings.
class Bench : public Target {
public:
    /// Up to date: a link is read again under load, and sensors answer late.
    virtual Site site() = 0;
    virtual bool driveGone() = 0;
    /// For one pass's offsets and data. A real drive must never be sent the same data twice.
    virtual std::uint64_t nextSeed() = 0;
};

/// Opens the real thing. Throws Failure with the cause and the remedy, and may hang on a dead mount.
std::unique_ptr<Bench> openBench(const TestRequest& request);

}  // namespace caudal
