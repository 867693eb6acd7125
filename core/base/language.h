#pragma once

#include <QLocale>

#include "core/base/codes.h"

namespace caudal {

enum class Language { English, Spanish, Portuguese };

template <>
struct Codes<Language> {
    static constexpr Code<Language> all[] = {
        {Language::English, "en"}, {Language::Spanish, "es"}, {Language::Portuguese, "pt"}};
};

/// The first of the user's languages that Caudal speaks, whatever its region; otherwise English.
Language languageFor(const QLocale& system);

/// The user's regional number format in every language. Only a system with no region takes the language's own.
QLocale numberFormatFor(Language language, const QLocale& system);

/// Switches Caudal's texts, Qt's own and the default number format.
void setLanguage(Language language);
Language currentLanguage();

/// Its name in itself: never translated, so that a lost user can find it.
QString nativeName(Language language);

/// Writes in another language, with that language's number format, for as long as it lives.
class ScopedLanguage {
public:
    explicit ScopedLanguage(Language language);
    ScopedLanguage(const ScopedLanguage&) = delete;
    ScopedLanguage& operator=(const ScopedLanguage&) = delete;
    ~ScopedLanguage();

private:
    Language previous_ = currentLanguage();
};

template <class Make>
auto inLanguage(Language language, const Make& make) {
    const ScopedLanguage scope(language);
    return make();
}

}  // namespace caudal
