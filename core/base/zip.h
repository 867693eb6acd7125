#pragma once

#include <QString>

#include <functional>
#include <vector>

#include "core/base/units.h"

namespace caudal {

using ZipEntryHandler = std::function<void(const QString& name, const QByteArray& contents)>;

/// Replaces `path`, whole or not at all, with a ZIP archive of the entries that `fill` adds. Throws Failure.
void writeZip(const QString& path, const std::function<void(const ZipEntryHandler& add)>& fill);

/// A ZIP archive with no compression and no data descriptors, as OpenDocument needs and libarchive cannot write.
QByteArray storedZip(const std::vector<std::pair<QByteArray, QByteArray>>& namesAndContents);

struct ZipLimits {
    Bytes entry;
    Bytes total;  ///< Once unpacked.
    int entries = 0;
};

/// Hands over each file of a ZIP archive in turn. Throws Failure if the archive is damaged or passes a limit.
void readZip(const QString& path, const ZipLimits& limits, const ZipEntryHandler& take);

}  // namespace caudal
