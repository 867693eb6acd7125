#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <map>

namespace caudal {
namespace {

Language current = Language::English;

QString catalogueName(Language language) { return language == Language::Portuguese ? "pt_BR" : codeOf(language); }

struct Catalogues {
    QTranslator own;
    QTranslator qt;
};

// Loaded once and never changed, so that a worker thread can translate while the language is switched.
Catalogues& cataloguesOf(Language language) {
    static std::map<Language, Catalogues> loaded;
    const auto [entry, isNew] = loaded.try_emplace(language);
    if (isNew) {
        const QString name = catalogueName(language);
        if (!entry->second.own.load(":/translations/caudal_" + name)) qWarning("No catalogue for %s", qPrintable(name));
        // Without Qt's catalogue its own dialogs stay in English, and nothing else suffers.
        std::ignore = entry->second.qt.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    return entry->second;
}

}  // namespace

Language languageFor(const QLocale& system) {
    for (const QString& tag : system.uiLanguages()) {
        if (const auto language = fromCode<Language>(tag.section('-', 0, 0))) return *language;
    }
    return Language::English;
}

QLocale numberFormatFor(Language language, const QLocale& system) {
    return system.language() == QLocale::C ? QLocale(catalogueName(language)) : system;
}

void setLanguage(Language language) {
    QCoreApplication::removeTranslator(&cataloguesOf(current).own);
    QCoreApplication::removeTranslator(&cataloguesOf(current).qt);
    current = language;
    QCoreApplication::installTranslator(&cataloguesOf(current).qt);
    QCoreApplication::installTranslator(&cataloguesOf(current).own);
    QLocale::setDefault(numberFormatFor(language, QLocale::system()));
}

Language currentLanguage() { return current; }

QString nativeName(Language language) {
    switch (language) {
    case Language::English: return "English";
    case Language::Spanish: return "Español";
    case Language::Portuguese: return "Português";
    }
    return {};
}

ScopedLanguage::ScopedLanguage(Language language) {
    if (language == previous_) return;
    setLanguage(language);
    if (language != languageFor(QLocale::system())) QLocale::setDefault(QLocale(catalogueName(language)));
}

ScopedLanguage::~ScopedLanguage() {
    if (current != previous_) setLanguage(previous_);
}

}  // namespace caudal
