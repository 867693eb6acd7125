#pragma once

#include "core/results/run.h"

namespace caudal {

/// The largest real run, a sweep, is about 300 kB.
inline constexpr Bytes largestResultFile = 8_MB;

/// `name` says where the text came from, for the message. Throws Failure.
Run parseRun(const QString& text, const QString& name);
Run readRunFile(const QString& path);

QByteArray runText(const Run& run);
void writeRunFile(const QString& path, const Run& run);

}  // namespace caudal
