#include "core/model/drive.h"

#include <algorithm>

#include "core/base/paths.h"

namespace caudal {

const Volume* Inventory::volumeOf(const QString& canonicalPath) const {
    const Volume* deepest = nullptr;
    for (const Volume& volume : volumes) {
        if (!isWithin(canonicalPath, volume.mountPoint)) continue;
        if (deepest == nullptr || volume.mountPoint.size() >= deepest->mountPoint.size()) deepest = &volume;
    }
    return deepest;
}

std::vector<Drive> Inventory::drivesOf(const Volume& volume) const {
    std::vector<Drive> under;
    std::ranges::copy_if(drives, std::back_inserter(under),
                         [&](const Drive& drive) { return volume.drives.contains(drive.name); });
    return under;
}

}  // namespace caudal
