#pragma once

#include <QString>
#include <QStringList>

#include <optional>
#include <utility>

namespace caudal {

/// The stable names that an enum's values have in files, in JSON and on the command line. Specialised beside each
/// enum with an array `all` of Code.
template <class Enum>
struct Codes;

template <class Enum>
using Code = std::pair<Enum, const char*>;

template <class Enum>
const char* codeOf(Enum value) {
    for (const auto& [candidate, code] : Codes<Enum>::all) {
        if (candidate == value) return code;
    }
    return "";
}

template <class Enum>
std::optional<Enum> fromCode(const QString& text) {
    for (const auto& [value, code] : Codes<Enum>::all) {
        if (text.trimmed().compare(QLatin1String(code), Qt::CaseInsensitive) == 0) return value;
    }
    return std::nullopt;
}

template <class Enum>
QStringList allCodes() {
    QStringList codes;
    for (const auto& entry : Codes<Enum>::all) codes << entry.second;
    return codes;
}

}  // namespace caudal
