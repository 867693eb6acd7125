#pragma once

#include <QLabel>
#include <QLineEdit>

#include "core/base/failure.h"
#include "core/base/price.h"
#include "core/base/text.h"
#include "core/library/workloads.h"

namespace caudal {

// What a field holds, in the user's number format; empty if the field is. Each throws a usage Failure that names the
// field by its caption.

/// A bare number is taken in `unit`, if one is given.
std::optional<Bytes> typedSize(const QLineEdit& field, const QString& unit = {});
/// A bare 2 means terabytes and a bare 500 gigabytes, as in a shop.
std::optional<Bytes> typedCapacity(const QLineEdit& field);
/// A size, in GB if it is bare, or a language model's name for that `part` of it.
std::optional<Bytes> typedModelSize(const QLineEdit& field, Bytes LanguageModel::*part);
/// A bare number is MB/s.
std::optional<Rate> typedRate(const QLineEdit& field);
/// `1,400K` is 1.4 million, as datasheets print it.
std::optional<double> typedNumber(const QLineEdit& field);
/// A whole number, which may not be missing.
int typedCount(const QLineEdit& field);
std::optional<Seconds> typedDuration(const QLineEdit& field, const QString& unit);
std::optional<Price> typedPrice(const QLineEdit& field);

/// The value of a field that may not be empty.
template <class T>
T needed(const QLineEdit& field, const std::optional<T>& value) {
    if (!value) throw Failure::usage(Text::tr("%1: this field needs a value.").arg(field.accessibleName()));
    return *value;
}

/// Puts a value from the state into a field, unless the field holds something that the user typed and is not saved yet.
void showValue(QLineEdit& field, const QString& text);
/// Drops what the user typed and did not save.
void forgetEdit(QLineEdit& field);

/// Calls `save` when the user has changed the field and leaves it. If that throws a Failure, the field is marked and
/// `problem` gives the reason.
void saveWhenEdited(QLineEdit& field, QLabel& problem, const std::function<void(const QLineEdit&)>& save);

}  // namespace caudal
