#pragma once

#include "core/base/codes.h"

namespace caudal {

/// A known flaw in the figures of an imported report.
enum class Caveat { RateCorrected, MixNotTotal, ZeroData, SettingsInferred, JobFailed, CacheUnknown, Incomplete };

template <>
struct Codes<Caveat> {
    using enum Caveat;
    static constexpr Code<Caveat> all[] = {{RateCorrected, "rate-corrected"}, {MixNotTotal, "mix-not-total"},
                                           {ZeroData, "zero-data"},           {SettingsInferred, "settings-inferred"},
                                           {JobFailed, "job-failed"},         {CacheUnknown, "cache-unknown"},
                                           {Incomplete, "incomplete"}};
};

}  // namespace caudal
