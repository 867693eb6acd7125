#pragma once

#include <QDateTime>
#include <QString>

#include "core/base/units.h"

namespace caudal {

// All of these follow numberFormat(), and keep a number and its unit on one line.

/// Three significant digits, with no trailing zeros: 3,450 or 14.3 or 0.87.
QString formatNumber(double value);
/// With up to three decimals, for a field whose text is read again.
QString formatExactNumber(double value);
QString formatCount(std::int64_t count);
/// Decimal units: 100 GB.
QString formatSize(Bytes size);
/// Binary units, for block sizes: 4 KiB.
QString formatBlock(Bytes size);
/// A size with no rounding, for a field that will be read again.
QString formatExactSize(Bytes size);
/// Always MB/s, so that two rates compare at a glance.
QString formatRate(Rate rate);
QString formatIops(double iops);
/// 7.1 s, 3 min 2 s, 1 h 51 min.
QString formatDuration(Seconds duration);
/// Rounded, as one would say it: 11 minutes, 7 seconds.
QString formatSpokenDuration(Seconds duration);

/// In seconds alone: 7.1 s, 667 s.
QString formatSeconds(Seconds duration);
/// 68 µs, 2.2 ms.
QString formatLatency(Seconds latency);
/// As a latency under a second, and otherwise as a duration.
QString formatAnyTime(Seconds time);
QString formatPercent(double share);
/// The number in "23×": 1.4, 23, 1,200.
QString formatFactor(double factor);
QString formatTemperature(Celsius temperature);
QString formatDate(const QDateTime& date);

/// The dash that stands where nothing was measured.
QString blank();

/// A product's name with the language's decimal sign in its capacity: "15.36 TB" beside "28.000 MB/s" reads as
/// thousands.
QString productName(QString name);

}  // namespace caudal
