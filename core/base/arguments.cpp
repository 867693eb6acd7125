#include "core/base/arguments.h"

#include "core/base/parse.h"
#include "core/base/text.h"

namespace caudal {

QStringList Option::spellings() const {
    QStringList spelt;
    for (const QString& name : names) spelt << (name.size() == 1 ? "-" : "--") + name;
    return spelt;
}

Arguments::Arguments(const QStringList& words, const Options& options) {
    for (const Option& option : options) {
        parser_.addOption({option.names, option.help, option.valueName});
        known_ << option.names;
    }
    if (words.contains("--")) command_ = words.mid(words.indexOf("--") + 1);
    if (parser_.parse(QStringList{"caudal"} + words)) return;
    const QStringList unknown = parser_.unknownOptionNames();
    throw Failure::usage(unknown.isEmpty() ? parser_.errorText()
                                           : Text::tr("There is no option “%1”.").arg(unknown.front()));
}

std::optional<Bytes> Arguments::size(const QString& name) const {
    return value(name, [](const QString& text) { return parseSize(text); });
}

std::optional<int> Arguments::count(const QString& name) const { return value(name, parseCount); }

Failure Arguments::notAChoice(const QString& text, const QStringList& choices) {
    return Failure::usage(Text::tr("“%1” is not one of these: %2.").arg(text, choices.join(", ")));
}

std::optional<double> Arguments::number(const QString& name) const {
    return value(name, [](const QString& text) { return parseNumber(text); });
}

std::optional<Seconds> Arguments::duration(const QString& name) const {
    return value(name, [](const QString& text) { return parseDuration(text); });
}

void Arguments::refuse(const QStringList& names) const {
    for (const QString& name : names) {
        if (has(name)) throw Failure::usage(Text::tr("“%1” was not expected here.").arg("--" + name));
    }
}

QStringList namesOf(const Options& options) {
    QStringList names;
    for (const Option& option : options) names << option.names.back();
    return names;
}

}  // namespace caudal
