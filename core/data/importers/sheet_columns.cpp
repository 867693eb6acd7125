#include "core/data/importers/sheet_columns.h"

#include <QRegularExpression>

#include <optional>

#include "core/base/text.h"

namespace caudal {
namespace {

std::optional<SheetField> fieldTitled(const QString& title) {
    using enum SheetField;
    using Rule = std::pair<QRegularExpression, std::optional<SheetField>>;
    // The first rule that matches decides. One with no field is for a title that only looks like a known one.
    static const std::vector<Rule> rules = [] {
        const QString read = R"((\bread|lectura|leitura))";
        const QString write = "(writ|escritura|escrita|gravacao)";
        const QString random = R"((iops|\brand|aleatori|\b4 ?k))";
        const QString drive =
            "(name|drive|model|product|ssd|disk|device|nombre|unidad|modelo|producto|disco|nome|unidade|produto)s?";
        const auto both = [](const QString& one, const QString& other) { return "^(?=.*" + one + ").*" + other; };
        const auto rule = [](const QString& pattern, std::optional<SheetField> field) {
            return Rule(QRegularExpression(pattern), field);
        };
        return std::vector<Rule>{
            rule(R"((\bper|\bpor|/) ?[tg]b(?!/s)|latenc|\b(time|tiempo|tempo|dram|dwpd)\b)", {}),
            rule(both(read, write), {}),
            rule(both(random, "b/s"), {}),
            rule(both(random, write), WriteIops),
            rule(random, ReadIops),
            rule(R"(endurance|\btbw|resistencia|durabili|vida util)", Endurance),
            rule(read, Read),
            rule(both("(cache|slc)", R"((b/s|\b(after|post|full|tras|despues|llena|apos|depois|cheio)\b))"),
                 AfterCache),
            rule("sustained|sostenid|sustentad", AfterCache),
            rule("cache", Cache),
            rule(write, Write),
            rule(R"(capaci|^(size|tamano|tamanho)\b)", Capacity),
            rule("warranty|garantia", Warranty),
            rule("interfa[cz]|conexion|conexao", Interface),
            rule(R"(\b(flash|nand|cells?|celdas?|celulas?)\b|tipo de memoria)", Flash),
            rule(R"(\b(price|cost|precio|coste|costo|preco|custo|valor|pvp)\b)", Price),
            rule("^(currency|moneda|moeda)$", Currency),
            rule("^(brand|maker|manufacturer|marca|fabricante)$", Brand),
            rule('^' + drive + "(( de| del| la| da| do| /)* " + drive + ")?$", Name)};
    }();
    const QString words = plainLetters(title).replace('_', ' ').remove(':').remove('*').simplified();
    const auto found = std::ranges::find_if(rules, [&words](const Rule& rule) { return words.contains(rule.first); });
    return found == rules.end() ? std::nullopt : found->second;
}

QString unitInTitle(QString title, SheetField field) {
    static const QRegularExpression currency(
        R"((\b[A-Z]{1,2})?\p{Sc}|\b(?!IVA|VAT|PVP|SSD)[A-Z]{3}\b|(?i)\b(eur|usd|brl|euros|reais)\b)");
    static const QRegularExpression unit(R"(\b([kmgtp]i?b(it)?(/s|ps| s\b)?|[km](?= ?iops|\))|months|meses)(?![a-z]))",
                                         QRegularExpression::CaseInsensitiveOption);
    title.replace('_', ' ');
    return (field == SheetField::Price ? currency : unit).match(title).captured().replace(' ', '/');
}

}  // namespace

bool SheetHeader::usable() const {
    return columns.contains(SheetField::Name) &&
           (columns.contains(SheetField::Read) || columns.contains(SheetField::Price));
}

SheetHeader sheetHeader(const QStringList& titles) {
    constexpr qsizetype longestTitle = 80;
    SheetHeader header;
    for (qsizetype i = 0; i < titles.size(); ++i) {
        const QString& title = titles[i];
        if (title.isEmpty()) continue;
        const std::optional<SheetField> field = title.size() > longestTitle ? std::nullopt : fieldTitled(title);
        if (!field || !header.columns.try_emplace(*field, SheetColumn{i, title, unitInTitle(title, *field)}).second)
            header.ignored << title.left(longestTitle);
    }
    return header;
}

}  // namespace caudal
