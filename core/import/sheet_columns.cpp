#include "core/import/sheet_columns.h"

#include <QRegularExpression>

#include <optional>
#include <span>

#include "core/base/price.h"
#include "core/base/text.h"

namespace caudal {
namespace {

QString wordsOfTitle(const QString& title) {
    return plainLetters(title).replace('_', ' ').remove(':').remove('*').simplified();
}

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
            rule(R"((\bper|\bpor|/) ?(tera|giga|[tg]b(?!/s))|latenc|\b(time|tiempo|tempo|dwpd)\b|dram.?less)", {}),
            rule(R"(\bdram\b)", Dram),
            rule(R"((?<!incl |incl\. |including |with |plus |\+ |\+|con |com |mas |mais |sin |sem |without |excl\. ))"
                 R"(\b(shipping|delivery|postage|envio|portes|frete|entrega)\b(?! inclu))",
                 {}),
            rule(R"(\b(old|previous|former|was|anterior|antes|antig[ou]o?|discount|descuento|desconto)\b)"
                 R"((?<!with discount|after discount|con descuento|com desconto))",
                 {}),
            rule(both(read, write), {}), rule(both(random, "b/s"), {}), rule(both(random, write), WriteIops),
            rule(random, ReadIops), rule(R"(endurance|\btbw|resistencia|durabili|vida util)", Endurance),
            rule(read, Read),
            rule(both("(cache|slc)", R"((b/s|\b(after|post|full|tras|despues|llena|apos|depois|cheio)\b))"),
                 AfterCache),
            rule("sustained|sostenid|sustentad", AfterCache), rule("cache", Cache), rule(write, Write),
            rule(R"(capaci|^(size|tamano|tamanho)\b)", Capacity), rule("warranty|garantia", Warranty),
            rule("interfa[cz]|conexion|conexao", Interface),
            rule(R"(\b(flash|nand|cells?|celdas?|celulas?|recording|[cs]mr)\b|tipo de memoria)", Flash),
            rule(R"(\b([tg]b|(per|por|al|ao|a) (year|month|ano|mes)|monthly|mensual|mensal|parcelas?|cuotas?)\b)", {}),
            rule(R"(\b(price|precio|preco|pvp)s?\b)", Price),
            // Anything can have a cost, so every other word of the title must leave it the drive's.
            rule(R"(^(?=.*\b(cost[eo]?|custo|valor)\b)(\P{L}|\b(cost[eo]?|custo|valor|total|final|current|actual|)"
                 R"(atual|unit|unitario|purchase|compra|drive|ssd|disco|unidade?|avista|vista|shipping|envio|frete|)"
                 R"(incl\w*|with|plus|con|com|mas|mais|sin|sem|tax|vat|iva|euros?|reais|usd|eur|brl|gbp|\w{1,2})\b)+$)",
                 Price),
            rule("^(currency|moneda|moeda)$", Currency), rule("^(brand|maker|manufacturer|marca|fabricante)$", Brand),
            rule('^' + drive + "(( de| del| la| da| do| /)* " + drive + ")?$", Name)};
    }();
    const QString words = wordsOfTitle(title);
    const auto found = std::ranges::find_if(rules, [&words](const Rule& rule) { return words.contains(rule.first); });
    return found == rules.end() ? std::nullopt : found->second;
}

QString unitInTitle(QString title, SheetField field) {
    static const QRegularExpression currency(R"((\b[A-Z]{1,2})?\p{Sc}|\b[A-Z]{3}\b|(?i)\b(eur|usd|brl|euros|reais)\b)");
    static const QRegularExpression unit =
        caseless(R"(\b([kmgtp]i?b(it)?(/s|ps| s\b)?|[km](?= ?iops|\))|months|meses)(?![a-z]))");
    title.replace('_', ' ');
    if (field != SheetField::Price) return unit.match(title).captured().replace(' ', '/');
    for (const QRegularExpressionMatch& match : currency.globalMatch(title)) {
        if (isCurrency(match.captured())) return match.captured();
    }
    return {};
}

/// How surely a title names its field, for choosing among several columns.
enum class TitleFit { ListPrice, Qualified, Exact };

TitleFit fitOf(const SheetColumn& column) {
    static const QRegularExpression listPrice(R"(\b(list|lista|msrp|rrp|original|regular|normal|recommended)\b)");
    static const QRegularExpression synonym("cost[eo]?|custo|valor|pvp|size|tamano|tamanho");
    static const QRegularExpression filler(
        R"(\b(seq|sequential|secuencial|sequencial|speed|velocidade?|max|de|in|en|em|[kmgt]i?b(ps)?|s)\b|[^a-z0-9 ])");
    const QString words =
        wordsOfTitle(column.title).remove(plainLetters(column.unit)).replace(filler, " ").simplified();
    if (words.contains(listPrice)) return TitleFit::ListPrice;
    return words.contains(' ') || words.contains(synonym) ? TitleFit::Qualified : TitleFit::Exact;
}

}  // namespace

bool SheetHeader::usable() const {
    return columns.contains(SheetField::Name) &&
           (columns.contains(SheetField::Read) || columns.contains(SheetField::Price));
}

SheetHeader sheetHeader(const QStringList& titles) {
    constexpr qsizetype longestTitle = 80;
    SheetHeader header;
    std::map<SheetField, std::vector<SheetColumn>> claims;
    for (qsizetype i = 0; i < titles.size(); ++i) {
        const QString& title = titles[i];
        if (const auto field = title.size() > longestTitle ? std::nullopt : fieldTitled(title)) {
            claims[*field].push_back({i, title, unitInTitle(title, *field)});
        } else {
            header.ignored.push_back({i, title.left(longestTitle), {}});
        }
    }
    for (auto& [field, columns] : claims) {
        std::ranges::stable_sort(columns, std::greater{}, fitOf);
        header.columns[field] = columns.front();
        header.ignored.insert(header.ignored.end(), columns.begin() + 1, columns.end());
        using enum SheetField;
        const bool decides = field == Price || field == Read || field == Write || field == Capacity;
        for (const SheetColumn& other : std::span(columns).subspan(1)) {
            if (decides && fitOf(other) == fitOf(columns[0])) header.rivals.emplace_back(columns[0], other);
        }
    }
    std::ranges::sort(header.ignored, {}, &SheetColumn::position);
    return header;
}

}  // namespace caudal
