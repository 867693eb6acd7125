#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace caudal {

using Seconds = std::chrono::duration<double>;
using Nanos = std::chrono::nanoseconds;
using namespace std::chrono_literals;

struct Bytes {
    std::int64_t count = 0;

    constexpr auto operator<=>(const Bytes&) const = default;
    constexpr Bytes operator+(Bytes other) const { return {count + other.count}; }
    constexpr Bytes operator-(Bytes other) const { return {count - other.count}; }
    constexpr Bytes& operator+=(Bytes other) { return *this = *this + other; }
    constexpr Bytes operator*(std::int64_t times) const { return {count * times}; }
    constexpr double operator/(Bytes other) const { return real() / other.real(); }

    constexpr double real() const { return static_cast<double>(count); }
    constexpr Bytes scaled(double factor) const { return {static_cast<std::int64_t>(real() * factor)}; }
    constexpr std::int64_t wholeBlocks(Bytes block) const { return count / block.count; }
    constexpr Bytes roundedDown(Bytes block) const { return block * wholeBlocks(block); }
};

struct Rate {
    double bytesPerSecond = 0;

    constexpr auto operator<=>(const Rate&) const = default;
    constexpr Rate operator+(Rate other) const { return {bytesPerSecond + other.bytesPerSecond}; }
    constexpr Rate operator*(double factor) const { return {bytesPerSecond * factor}; }
    constexpr double operator/(Rate other) const { return bytesPerSecond / other.bytesPerSecond; }

    constexpr double megabytesPerSecond() const { return bytesPerSecond / 1e6; }
};

struct Watts {
    double count = 0;
    constexpr auto operator<=>(const Watts&) const = default;
};

struct Celsius {
    double degrees = 0;

    constexpr auto operator<=>(const Celsius&) const = default;
};

constexpr Rate operator/(Bytes bytes, Seconds time) { return {bytes.real() / time.count()}; }
constexpr Seconds operator/(Bytes bytes, Rate rate) { return Seconds{bytes.real() / rate.bytesPerSecond}; }
constexpr Nanos toNanos(Seconds time) { return std::chrono::round<Nanos>(time); }

constexpr Bytes operator""_B(unsigned long long n) { return {static_cast<std::int64_t>(n)}; }
constexpr Bytes operator""_KiB(unsigned long long n) { return operator""_B(n << 10U); }
constexpr Bytes operator""_MiB(unsigned long long n) { return operator""_B(n << 20U); }
constexpr Bytes operator""_GiB(unsigned long long n) { return operator""_B(n << 30U); }
constexpr Bytes operator""_MB(unsigned long long n) { return operator""_B(n * 1'000'000); }
constexpr Bytes operator""_GB(unsigned long long n) { return operator""_MB(n * 1000); }
constexpr Bytes operator""_TB(unsigned long long n) { return operator""_GB(n * 1000); }
constexpr Rate operator""_MBps(unsigned long long n) { return {static_cast<double>(n) * 1e6}; }

/// A figure that is not known exactly.
template <class T>
struct Range {
    T low{};
    T likely{};
    T high{};

    bool operator==(const Range&) const = default;
};

/// Where a figure comes from. It travels with the figure into every view and export.
enum class Basis { Measured, Imported, Rated, Estimated, Reviewed, Typical };

/// Anything slower counts as no speed at all, so that nothing is divided by it.
inline constexpr Rate slowestRate{1};

}  // namespace caudal
