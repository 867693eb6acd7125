#pragma once

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <climits>

namespace caudal {

/// The one translation context: a sentence used by both the window and the command line is translated once.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// A count as Text::tr() takes it to choose a plural form.
inline int pluralCount(std::int64_t count) { return static_cast<int>(std::min<std::int64_t>(count, INT_MAX)); }

/// The parts that are not empty, with `separator` between them.
inline QString joined(QStringList parts, const QString& separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

inline QRegularExpression caseless(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// In lower case and without accents.
inline QString plainLetters(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).removeIf([](QChar c) { return c.isMark(); }).toCaseFolded();
}

}  // namespace caudal
