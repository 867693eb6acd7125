#include "core/import/markup.h"

#include <QHash>

#include "core/import/report_text.h"

namespace caudal {
namespace {

// QString::replace() copies the rest of the text for some replacements; this stays linear.
template <class Replacement>
QString replacedMatches(const QString& text, const QRegularExpression& pattern, const Replacement& replacement) {
    QString result;
    qsizetype at = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(at, match.capturedStart() - at);
        result += replacement(match);
        at = match.capturedEnd();
    }
    result += QStringView(text).sliced(at);
    return result;
}

QString entityText(const QRegularExpressionMatch& entity) {
    static const QHash<QString, QString> named{{"lt", "<"},     {"gt", ">"},    {"amp", "&"},    {"quot", "\""},
                                               {"apos", "'"},   {"nbsp", " "},  {"ensp", " "},   {"emsp", " "},
                                               {"copy", "©"},   {"micro", "µ"}, {"lbrack", "["}, {"rbrack", "]"},
                                               {"ldquo", "\""}, {"rdquo", "\""}};
    const QString name = entity.captured(1).toLower();
    if (!name.startsWith('#')) return named.value(name, entity.captured());
    const char32_t code = name.startsWith("#x") ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
    const bool valid = code > 0 && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code);
    return valid ? QString::fromUcs4(&code, 1) : QString();
}

QString tagText(const QRegularExpressionMatch& tag) {
    return tag.capturedLength("line") > 0 ? "\n" : tag.capturedLength("cell") > 0 ? " | " : "";
}

}  // namespace

QString unquoted(QString text) {
    static const QRegularExpression lineEnd("\r\n?");
    static const QRegularExpression quote(R"(^[ \t\x{00A0}]*+>[> \t\x{00A0}]*+)", QRegularExpression::MultilineOption);
    text = replacedMatches(text, lineEnd, [](const auto&) { return '\n'; });
    return replacedMatches(text, quote, [](const auto&) { return QString(); }).remove(QChar::ByteOrderMark);
}

QString withoutMarkup(const QString& text) {
    // Only known tags, because reports have brackets of their own: "[Read]", "< 92.70 us>", "<0Fill>".
    static const QRegularExpression tag = anyCase(
        R"((?<line>(?:<br\b[^<>]{0,200}+>|</(?:p|div|tr|li|pre|h\d|blockquote)>|\[/tr\])[ \t]{0,9}\n?))"
        R"(|(?<cell>(?:</t[dh]>|\[/t[dh]\])\s{0,200}+))"
        R"(|</?(?:a|b|i|u|p|em|tt|strong|span|font|div|pre|code|samp|kbd|mark|small|ul|ol|li|h\d|hr|wbr|table|thead)"
        R"(|tbody|tr|td|th|blockquote|details|summary|html|body)(?:\s[^<>]{0,2000}+)?/?>)"
        R"(|\[/?(?:b|i|u|tt|code|icode|pre|quote|spoiler|size|colou?r|font|url|center|indent|noparse|table|tr|td|th))"
        R"((?:[= ][^\[\]\n]{0,200}+)?\])"
        R"(|\x1b\[[\d;?]{0,20}[a-z]|\*\*|`|\\(?=[\[\]()<>*_|#.+=-])|[\x{200B}-\x{200F}\x{00AD}])");
    static const QRegularExpression entity = anyCase(R"(&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,6});)");
    return replacedMatches(replacedMatches(text, tag, tagText), entity, entityText)
        .replace(QChar::Nbsp, u' ')
        .replace(u'“', u'"')
        .replace(u'”', u'"');
}

std::vector<JsonDocument> takeJsonDocuments(QString& text) {
    static const QRegularExpression documentStart(R"(\{[\s\x{A0}]*+")");
    std::vector<JsonDocument> documents;
    QString prose;
    qsizetype at = 0;
    for (const QRegularExpressionMatch& start : documentStart.globalMatch(text)) {
        if (start.capturedStart() < at) continue;
        qsizetype length = 0;
        const JsonValue value = JsonValue::parse(QStringView(text).sliced(start.capturedStart()), &length);
        documents.push_back({value, text.sliced(start.capturedStart(), length)});
        prose += text.sliced(at, start.capturedStart() - at) + QString(documents.back().source.count('\n'), '\n');
        at = start.capturedStart() + length;
    }
    text = prose + text.sliced(at);
    return documents;
}

bool holdsMarkedUpJson(const QString& text) {
    static const QRegularExpression markedUp =
        anyCase(R"(\{\s*+(?:<br|</?(?:span|div|p)\b|&quot;|&nbsp;|&#|\x{201C}))");
    static const QRegularExpression clean(R"(\A[\s\[]*+\{\s*+")");
    return !text.contains(clean) && text.contains(markedUp);
}

}  // namespace caudal
