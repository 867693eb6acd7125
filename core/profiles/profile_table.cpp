#include "core/profiles/profile.h"

namespace caudal {

// Each is defined in a module of its own.
extern const Profile quickProfile, sustainedProfile, standardProfile, latencyProfile, nvmeProfile, sweepProfile,
    customProfile, trainProfile, loadProfile, datasetProfile, checkpointProfile, verifyProfile, videoProfile,
    sourceTreeProfile, commitsProfile;

std::span<const Profile* const> allProfiles() {
    static constexpr std::array table{&quickProfile,   &sustainedProfile,  &verifyProfile,    &standardProfile,
                                      &latencyProfile, &nvmeProfile,       &sweepProfile,     &customProfile,
                                      &videoProfile,   &sourceTreeProfile, &commitsProfile,   &trainProfile,
                                      &loadProfile,    &datasetProfile,    &checkpointProfile};
    return table;
}

void addProfileFindings(const Run& run, std::vector<Finding>& findings) {
    for (const Profile* profile : allProfiles()) {
        if (profile->addFindings != nullptr) profile->addFindings(run, findings);
    }
}

}  // namespace caudal
