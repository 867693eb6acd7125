#pragma once

#include <QCommandLineParser>
#include <QFileInfo>

#include <vector>

#include "core/base/codes.h"
#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/base/units.h"

namespace caudal {

struct Option {
    QStringList names;
    QString valueName;  ///< Empty for a flag.
    QString help;
    QStringList choices;  ///< For completion, where the value's name does not list them.

    /// The option's names with their dashes.
    QStringList spellings() const;
};

using Options = QList<Option>;

QStringList namesOf(const Options& options);

/// A command's parsed arguments. Whatever is wrong with them is thrown as a usage Failure that names the option.
class Arguments {
public:
    Arguments(const QStringList& words, const Options& options);

    bool has(const QString& name) const { return known_.contains(name) && parser_.isSet(name); }
    QString text(const QString& name) const { return parser_.value(name); }
    QStringList texts(const QString& name) const { return parser_.values(name); }
    QStringList operands() const { return parser_.positionalArguments(); }

    /// Throws if any of these options was given, for a use of the command in which it means nothing.
    void refuse(const QStringList& names) const;

    /// The operands after `--`.
    const QStringList& command() const { return command_; }

    template <class Parse>
    auto value(const QString& name, Parse parse) const -> std::optional<decltype(parse(name))> {
        if (!has(name)) return std::nullopt;
        try {
            return parse(text(name));
        } catch (const Failure& failure) {
            throw Failure::usage("--" + name + ": " + failure.message());
        }
    }

    std::optional<Bytes> size(const QString& name) const;
    std::optional<int> count(const QString& name) const;
    std::optional<double> number(const QString& name) const;
    std::optional<Seconds> duration(const QString& name) const;

    template <class Enum>
    std::optional<Enum> choice(const QString& name) const {
        return value(name, parseChoice<Enum>);
    }

    template <class Enum>
    static Enum parseChoice(const QString& text) {
        if (const std::optional<Enum> value = fromCode<Enum>(text)) return *value;
        throw notAChoice(text, allCodes<Enum>());
    }

    /// The file format that the extension of `-o` names.
    template <class Enum>
    Enum outputFormat() const {
        if (has("format") && has("output")) return parseChoice<Enum>(text("format"));
        if (const std::optional<Enum> format = fromCode<Enum>(QFileInfo(text("output")).suffix())) return *format;
        throw Failure::usage(
            Text::tr("Give -o a file name that ends in one of these: %1.").arg(allCodes<Enum>().join(", ")));
    }

    static Failure notAChoice(const QString& text, const QStringList& choices);

private:
    QCommandLineParser parser_;
    QStringList known_;
    QStringList command_;
};

}  // namespace caudal
