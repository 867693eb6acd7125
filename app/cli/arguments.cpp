#include "app/cli/arguments.h"

#include <cstdio>

#include "core/base/text.h"
#include "core/units/parse.h"
#include "core/views/table_text.h"

namespace caudal {
namespace {

// No-break spaces keep a number with its unit in the window; in a terminal they only defeat grep.
QByteArray forTerminal(QString text) { return text.replace(QChar::Nbsp, ' ').toUtf8(); }

}  // namespace

QStringList Option::spellings() const {
    QStringList spelt;
    for (const QString& name : names) spelt << (name.size() == 1 ? "-" : "--") + name;
    return spelt;
}

Arguments::Arguments(const QStringList& words, const Options& options) {
    for (const Option& option : options) parser_.addOption({option.names, option.help, option.valueName});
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

void Arguments::print(const Json& json, const QString& text) const {
    printOut(has("json") ? jsonText(json) : forTerminal(text));
}

void printOut(const QByteArray& text) {
    const auto size = static_cast<std::size_t>(text.size());
    if (std::fwrite(text.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0) {
        throw Failure("cannot-write", Text::tr("Cannot write the output: %1.").arg(systemCause(errno)));
    }
}

void printNote(const QString& line) { std::fputs((forTerminal(oneLine(line)) + '\n').constData(), stderr); }

std::optional<double> Arguments::number(const QString& name) const {
    return value(name, [](const QString& text) { return parseNumber(text); });
}

std::optional<Seconds> Arguments::duration(const QString& name) const {
    return value(name, [](const QString& text) { return parseDuration(text); });
}

}  // namespace caudal
