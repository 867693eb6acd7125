#include "core/profiles/profile.h"
#include "core/runner/scratch_size.h"

namespace caudal {
namespace {

Plan quickPlan(const TestRequest& /*request*/) {
    Step write = steadyStep(largeWrites, fillTime);
    write.fillsFile = true;
    Step smallWrites = steadyStep({Pattern::RandWrite, 4_KiB, 32}, 3s);
    // With the fill's 75%, this leaves room under the limit for the file system's own writes.
    smallWrites.writeShare = 0.2;
    return {{write, steadyStep(largeReads, 3s), steadyStep({Pattern::RandRead, 4_KiB, 32}, 3s),
             steadyStep(oneSmallRead, 3s, Purpose::Latency), smallWrites},
            4_GB,
            0.75};
}

}  // namespace

extern const Profile quickProfile{.code = "quick",
                                  .words =
                                      [] {
                                          return ProfileWords{
                                              Text::tr("Quick test"), Text::tr("How fast is this drive?"),
                                              Text::tr("Measures sequential speed, random speed and latency. If you "
                                                       "are not sure which test you need, start here.")};
                                      },
                                  .plan = quickPlan,
                                  .icon = "gauge"};

}  // namespace caudal
