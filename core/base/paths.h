#pragma once

#include <QString>

#include <filesystem>

namespace caudal {

// A name on Linux is bytes, and need not be UTF-8. Each stray byte is held in a QString as a private-use character, so
// that the path can be given back to the system exactly. Qt's own file classes cannot open such a path.

QString pathFromNative(const QByteArray& bytes);
std::filesystem::path nativePath(const QString& path);

/// The path with its links followed; empty if it does not exist.
QString canonicalPath(const QString& path);

/// Whether `path` is `folder` or lies under it. Neither may have links in it.
bool isWithin(const QString& path, const QString& folder);

}  // namespace caudal
