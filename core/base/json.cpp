#include "core/base/json.h"

#include "core/base/text.h"

namespace caudal {
namespace {

constexpr int deepestNesting = 64;

// One cheap pass finds where the document ends, and refuses runaway nesting before anything is built.
qsizetype documentLength(const QByteArray& text) {
    int depth = 0;
    bool inString = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (inString) {
            if (c == '\\') ++at;
            inString = c != '"';
        } else if (c == '"') {
            inString = true;
        } else if ((c == '{' || c == '[') && ++depth > deepestNesting) {
            throw JsonProblem{Text::tr("it is nested more than %n level(s) deep", nullptr, deepestNesting)};
        } else if ((c == '}' || c == ']') && --depth == 0) {
            return at + 1;
        }
    }
    throw JsonProblem{Text::tr("it ends too soon, as if it had been cut short")};
}

}  // namespace

QByteArray jsonText(const Json& json) { return QByteArray::fromStdString(json.dump(2)) + '\n'; }

JsonValue JsonValue::parse(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    try {
        auto document =
            std::make_shared<const Parsed>(Parsed::parse(bytes.begin(), bytes.begin() + documentLength(bytes)));
        return {document, document.get(), ""};
    } catch (const Parsed::parse_error& error) {
        const qsizetype line = bytes.left(static_cast<qsizetype>(error.byte)).count('\n') + 1;
        throw JsonProblem{Text::tr("its JSON breaks at line %1").arg(line)};
    } catch (const Parsed::out_of_range&) {
        throw JsonProblem{Text::tr("it holds a number that is too large")};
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

QString JsonValue::text() const {
    if (!present()) return {};
    if (!value_->is_string()) reject();
    return QString::fromStdString(value_->get_ref<const std::string&>());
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

void JsonValue::reject() const {
    throw JsonProblem{Text::tr("the value of “%1” is missing or cannot be right").arg(key_)};
}

}  // namespace caudal
