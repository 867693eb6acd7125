#pragma once

#include <QDateTime>
#include <QString>
#include <QStringList>

#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <vector>

#include "core/base/codes.h"
#include "core/base/price.h"
#include "core/base/units.h"

namespace caudal {

using Json = nlohmann::ordered_json;

// Writing. A unit becomes its base number, an enum its code, and anything unknown becomes null.

inline Json toJson(const QString& text) { return text.isEmpty() ? Json() : Json(text.toStdString()); }
inline Json toJson(Bytes bytes) { return bytes.count; }
inline Json toJson(const QDateTime& date) { return toJson(date.toUTC().toString(Qt::ISODateWithMs)); }
inline Json toJson(Rate rate) { return rate.bytesPerSecond; }
inline Json toJson(Seconds time) { return time.count(); }
inline Json toJson(Nanos time) { return time.count(); }
inline Json toJson(std::chrono::hours time) { return time.count(); }
inline Json toJson(Watts power) { return power.count; }
inline Json toJson(Celsius temperature) { return temperature.degrees; }

inline Json toJson(const Price& price) { return {{"amount", price.amount}, {"currency", toJson(price.currency)}}; }

template <class T>
requires std::is_arithmetic_v<T> Json toJson(T number) { return number; }

template <class T>
requires std::is_enum_v<T> Json toJson(T value) { return codeOf(value); }

template <class T>
Json toJson(const std::optional<T>& value) {
    return value ? toJson(*value) : Json();
}

template <class Range>
Json toJsonArray(const Range& items) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(toJson(item));
    return array;
}

QByteArray jsonText(const Json& json);

// Reading.

/// What is wrong with a document, in the user's language. The caller adds which file it is.
struct ReadProblem {
    QString what;
    QString advice;  ///< A sentence, if the cause has a remedy of its own.
};

ReadProblem cutShort();

/// A value in a parsed document. A missing key and a null read as empty; a value of the wrong kind, or a number that
/// is negative or absurd, throws a ReadProblem that names its key.
class JsonValue {
public:
    /// Parses the document at the start of `text` and ignores what follows it. Keys are read in lower case.
    static JsonValue parse(QStringView text, qsizetype* length = nullptr);

    bool operator==(const JsonValue& other) const;

    JsonValue operator[](const char* key) const;
    bool present() const { return value_ != nullptr && !value_->is_null(); }
    bool isList() const { return present() && value_->is_array(); }
    bool isObject() const { return present() && value_->is_object(); }
    std::vector<JsonValue> items() const;
    QStringList keys() const;

    QString text() const;
    /// For a value that its writer quotes, and that a script may have turned into a number.
    QString textOrNumber() const;
    QStringList texts() const;
    bool flag() const;
    QDateTime date() const { return QDateTime::fromString(text(), Qt::ISODateWithMs); }
    /// For a coordinate, which may be negative.
    double signedNumber() const { return present() ? number(-1e300, 1e300) : 0; }

    template <class T>
    std::optional<T> get() const {
        if (!present()) return std::nullopt;
        if constexpr (std::is_enum_v<T>) {
            if (const auto value = fromCode<T>(text())) return value;
            reject();
        } else if constexpr (std::is_same_v<T, bool>) {
            return flag();
        } else if constexpr (std::is_same_v<T, Celsius>) {
            return Celsius{number(-273, 1000)};
        } else if constexpr (std::is_same_v<T, Bytes> || std::is_same_v<T, Nanos> ||
                             std::is_same_v<T, std::chrono::hours> || std::is_same_v<T, std::int64_t>) {
            return T{static_cast<std::int64_t>(number(0, 1e18))};
        } else if constexpr (std::is_same_v<T, int>) {
            return static_cast<int>(number(0, 1e6));
        } else {
            return T{number(0, 1e15)};
        }
    }

    /// An enum's value, even if its code is not listed.
    template <class Enum>
    Enum anyCode() const {
        if (text().isEmpty()) reject();
        return fromAnyCode<Enum>(text());
    }

    template <class Enum>
    Enum anyCode(Enum ifMissing) const {
        return present() ? anyCode<Enum>() : ifMissing;
    }

    template <class T>
    T require() const {
        if (const std::optional<T> value = get<T>()) return *value;
        reject();
    }

    [[noreturn]] void reject() const;

private:
    // Looked up by key, so that a hostile object with many keys costs no more than its size.
    using Parsed = nlohmann::json;

    JsonValue(std::shared_ptr<const Parsed> document, const Parsed* value, const char* key)
        : document_(std::move(document)), value_(value), key_(key) {}
    double number(double least, double most) const;

    std::shared_ptr<const Parsed> document_;
    const Parsed* value_;
    const char* key_;
};

/// The reference data in resources/NAME.json.
JsonValue resourceJson(const QString& name);

/// For the reference data, whose keys end in their unit.
inline std::optional<Bytes> sizeIn(Bytes unit, const JsonValue& value) {
    return value.present() ? std::optional(unit.scaled(value.require<double>())) : std::nullopt;
}

inline std::optional<Rate> rateIn(Rate unit, const JsonValue& value) {
    return value.present() ? std::optional(unit * value.require<double>()) : std::nullopt;
}

}  // namespace caudal
