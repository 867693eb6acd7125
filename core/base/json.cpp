#include "core/base/json.h"

#include <span>
#include <string>

#include "core/base/files.h"
#include "core/base/text.h"

namespace caudal {
namespace {

constexpr int deepestNesting = 64;

// One cheap pass finds where the document ends, refuses runaway nesting before anything is built, and puts the keys
// in lower case.
QByteArray documentAtStartOf(QStringView text, qsizetype& length) {
    std::vector<qsizetype> capitals;  // In keys, and in the latest string.
    std::vector<qsizetype> hardSpaces;
    std::size_t inKeys = 0;
    int depth = 0;
    bool inString = false;
    const char16_t* const characters = text.utf16();
    for (qsizetype at = 0, size = text.size(); at < size; ++at) {
        const char16_t c = characters[at];
        if (inString) {
            if (c == '\\') ++at;
            if (c >= 'A' && c <= 'Z') capitals.push_back(at);
            inString = c != '"';
        } else if (c == '"') {
            inString = true;
            capitals.resize(inKeys);
        } else if (c == ':') {
            inKeys = capitals.size();
        } else if (c == QChar::Nbsp) {
            hardSpaces.push_back(at);  // A web page indents with these.
        } else if ((c == '{' || c == '[') && ++depth > deepestNesting) {
            throw ReadProblem{Text::tr("it is nested more than %n level(s) deep", nullptr, deepestNesting)};
        } else if ((c == '}' || c == ']') && --depth == 0) {
            length = at + 1;
            QString document = text.first(length).toString();
            for (const qsizetype capital : std::span(capitals).first(inKeys))
                document[capital] = text[capital].toLower();
            for (const qsizetype space : hardSpaces) document[space] = ' ';
            return document.toUtf8();
        }
    }
    throw cutShort();
}

}  // namespace

ReadProblem cutShort() {
    return {Text::tr("it ends too soon, as if it had been cut short"),
            Text::tr("Use the whole report, as its program saved it.")};
}

QByteArray jsonText(const Json& json) { return QByteArray::fromStdString(json.dump(2)) + '\n'; }

JsonValue JsonValue::parse(QStringView text, qsizetype* length) {
    qsizetype used = 0;
    const QByteArray bytes = documentAtStartOf(text, length != nullptr ? *length : used);
    try {
        auto document = std::make_shared<const Parsed>(Parsed::parse(bytes.begin(), bytes.end()));
        return {document, document.get(), ""};
    } catch (const Parsed::parse_error& error) {
        const qsizetype line = bytes.left(static_cast<qsizetype>(error.byte)).count('\n') + 1;
        throw ReadProblem{Text::tr("its JSON has an error at line %1").arg(line)};
    } catch (const Parsed::out_of_range&) {
        throw ReadProblem{Text::tr("it holds a number that is too large")};
    }
}

JsonValue JsonValue::operator[](const char* key) const {
    if (!present()) return {document_, nullptr, key};
    if (!value_->is_object()) reject();
    const auto found = value_->find(key);
    return {document_, found == value_->end() ? nullptr : &*found, found == value_->end() ? key : found.key().c_str()};
}

std::vector<JsonValue> JsonValue::items() const {
    if (!present()) return {};
    if (!value_->is_array()) reject();
    std::vector<JsonValue> items;
    items.reserve(value_->size());
    for (const Parsed& item : *value_) items.push_back({document_, &item, key_});
    return items;
}

QStringList JsonValue::keys() const {
    if (!present()) return {};
    if (!value_->is_object()) reject();
    QStringList keys;
    for (const auto& entry : value_->items()) keys << QString::fromStdString(entry.key());
    return keys;
}

bool JsonValue::operator==(const JsonValue& other) const {
    return present() && other.present() ? *value_ == *other.value_ : present() == other.present();
}

QString JsonValue::text() const {
    if (!present()) return {};
    if (!value_->is_string()) reject();
    return QString::fromStdString(value_->get_ref<const std::string&>());
}

QString JsonValue::textOrNumber() const {
    return present() && value_->is_number() ? QString::number(value_->get<double>(), 'g', 17) : text();
}

QStringList JsonValue::texts() const {
    QStringList texts;
    for (const JsonValue& item : items()) texts << item.text();
    return texts;
}

bool JsonValue::flag() const {
    if (present() && !value_->is_boolean()) reject();
    return present() && value_->get<bool>();
}

double JsonValue::number(double least, double most) const {
    if (!value_->is_number()) reject();
    const auto number = value_->get<double>();
    if (number < least || number > most) reject();
    return number;
}

void JsonValue::reject() const { throw ReadProblem{Text::tr("the value of “%1” is missing or invalid").arg(key_)}; }

JsonValue resourceJson(const QString& name) { return JsonValue::parse(readTextFile(":/" + name + ".json", 1_MB)); }

}  // namespace caudal
