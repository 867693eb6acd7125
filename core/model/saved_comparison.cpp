#include "core/model/saved_comparison.h"

#include "core/model/run_file.h"

namespace caudal {
namespace {

constexpr const char* comparisonFormatName = "caudal-comparison";
constexpr const char* priceFormatName = "caudal-price";
constexpr int comparisonFormatVersion = 1;

Price readAmount(const JsonValue& json) { return {json["amount"].require<double>(), json["currency"].text()}; }

}  // namespace

QStringList SavedComparison::leftOut() const {
    QStringList sentences;
    for (const Omission& omission : omissions) {
        if (std::ranges::find_first_of(omission.runIds, ids) != omission.runIds.end()) sentences << omission.sentences;
    }
    return sentences;
}

SavedComparison withChange(SavedComparison other, const SavedComparison& before, const SavedComparison& after) {
    const auto take = [](auto& theirs, const auto& was, const auto& now) {
        if (was != now) theirs = now;
    };
    take(other.name, before.name, after.name);
    take(other.currentDrive, before.currentDrive, after.currentDrive);
    take(other.needs.use, before.needs.use, after.needs.use);
    take(other.needs.leastCapacity, before.needs.leastCapacity, after.needs.leastCapacity);
    take(other.needs.budget, before.needs.budget, after.needs.budget);
    take(other.note, before.note, after.note);
    take(other.job, before.job, after.job);
    take(other.omissions, before.omissions, after.omissions);
    QStringList ids = after.ids + other.ids;
    ids.removeIf([&](const QString& id) {
        return before.ids.contains(id) && !(after.ids.contains(id) && other.ids.contains(id));
    });
    ids.removeDuplicates();
    other.ids = ids;
    return other;
}

Json toJson(const SavedComparison& comparison) {
    const Needs& needs = comparison.needs;
    Json omissions = Json::array();
    for (const Omission& omission : comparison.omissions)
        omissions.push_back({{"runs", toJsonArray(omission.runIds)}, {"text", toJsonArray(omission.sentences)}});
    return {{"format", comparisonFormatName},
            {"version", comparisonFormatVersion},
            {"id", toJson(comparison.id)},
            {"date", toJson(comparison.date)},
            {"name", toJson(comparison.name)},
            {"runs", toJsonArray(comparison.ids)},
            {"present", comparison.currentDrive ? Json(comparison.currentDrive->toStdString()) : Json()},
            {"use", toJson(needs.use)},
            {"least_capacity_bytes", toJson(needs.leastCapacity)},
            {"budget", toJson(needs.budget)},
            {"note", toJson(comparison.note)},
            {"job", toJson(comparison.job)},
            {"left_out", omissions}};
}

Json toJson(const SavedPrice& price) {
    Json json{{"format", priceFormatName}, {"version", comparisonFormatVersion}, {"id", toJson(price.id)}};
    json.update(toJson(price.price));
    return json;
}

SavedComparison readComparisonChoices(const JsonValue& json) {
    SavedComparison comparison{.name = json["name"].text(),
                               .ids = json["runs"].texts(),
                               .needs = {fromCode<Use>(json["use"].text()), json["least_capacity_bytes"].get<Bytes>()},
                               .note = json["note"].text(),
                               .job = json["job"].text()};
    if (json["present"].present()) comparison.currentDrive = json["present"].text();
    return comparison;
}

SavedComparison parseComparison(const QString& text, const QString& name) {
    return parseRecord(text, name, comparisonFormatName, comparisonFormatVersion, [](const JsonValue& json) {
        SavedComparison comparison = readComparisonChoices(json);
        comparison.id = json["id"].text();
        comparison.date = json["date"].date();
        if (json["budget"].present()) comparison.needs.budget = readAmount(json["budget"]);
        for (const JsonValue& omission : json["left_out"].items())
            comparison.omissions.push_back({omission["runs"].texts(), omission["text"].texts()});
        return comparison;
    });
}

SavedPrice parseSavedPrice(const QString& text, const QString& name) {
    return parseRecord(text, name, priceFormatName, comparisonFormatVersion, [](const JsonValue& json) {
        return SavedPrice{json["id"].text(), readAmount(json)};
    });
}

}  // namespace caudal
