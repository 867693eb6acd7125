#include "core/features/report/saved_report.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/model/run_file.h"
#include "core/presentation/document_json.h"

namespace caudal {
namespace {

constexpr const char* reportFormatName = "caudal-report";
constexpr int reportFormatVersion = 1;

void addPart(Document& document, const ReportPart& part, Language language) {
    const QString title = part.title.trimmed().isEmpty() ? part.usualTitle(language) : part.title.trimmed();
    const bool figure = part.onlyFigure(language) != nullptr;
    if (!figure && !title.isEmpty()) document.add(Heading{title});
    for (const QString& line : part.text.split('\n')) {
        if (!line.trimmed().isEmpty()) document.add(Paragraph{line.trimmed()});
    }
    if (!part.contents) return;
    for (Block block : part.contents->at(language).blocks) {
        if (figure) std::get<Chart>(block).title = title;
        if (auto* heading = std::get_if<Heading>(&block)) heading->level = 2;
        document.add(std::move(block));
    }
}

const ReportPart* partWith(const SavedReport& report, const QString& id) {
    const auto found = std::ranges::find(report.parts, id, &ReportPart::id);
    return found == report.parts.end() ? nullptr : &*found;
}

ReportPart readReportPart(const JsonValue& json) {
    ReportPart part{json["id"].text(), json["title"].text(), json["text"].text()};
    if (part.id.isEmpty()) json["id"].reject();
    if (!json["contents"].present()) return part;
    ReportPart::Contents contents;
    // A language that was added since has the English.
    for (const auto& [language, code] : Codes<Language>::all)
        contents[language] = readDocument(json["contents"][json["contents"][code].present() ? code : "en"]);
    part.contents = std::make_shared<ReportPart::Contents>(std::move(contents));
    return part;
}

}  // namespace

ReportPart ReportPart::ofText() { return {newId()}; }

ReportPart ReportPart::of(const std::function<Document()>& make) {
    Contents contents;
    // What could not be read back must be refused now, and what is shown must be what is saved.
    for (const auto& [language, code] : Codes<Language>::all)
        contents[language] =
            readDocument(JsonValue::parse(QString::fromStdString(toJson(inLanguage(language, make)).dump())));
    ReportPart part = ofText();
    part.contents = std::make_shared<Contents>(std::move(contents));
    return part;
}

const Block* ReportPart::onlyFigure(Language language) const {
    const std::vector<Block>* blocks = contents ? &contents->at(language).blocks : nullptr;
    return blocks != nullptr && blocks->size() == 1 && std::holds_alternative<Chart>(blocks->front()) ? blocks->data()
                                                                                                      : nullptr;
}

QString SavedReport::title() const { return name.trimmed().isEmpty() ? Text::tr("Storage report") : name.trimmed(); }

Document documentOf(const Chart& figure) {
    if (figure.large && figure.table.rows.empty()) throw Failure::usage(Text::tr("Choose some rows to compare"));
    return {.title = figure.title, .blocks = {figure}};
}

Document documentOf(const SavedReport& report) {
    const ScopedLanguage scope(report.language);
    const QString today =
        numberFormat().toString(QDate::currentDate(), Text::tr("d MMMM yyyy", "a date in the format of QLocale"));
    Document document{report.title(), joined({report.author.simplified(), today}, " · ")};
    for (const ReportPart& part : report.parts) addPart(document, part, report.language);
    return finished(std::move(document), report.style);
}

std::size_t firstBlockOf(const SavedReport& report, const QString& partId) {
    Document before;
    for (const ReportPart& part : report.parts) {
        if (part.id == partId) break;
        addPart(before, part, report.language);
    }
    return finished(std::move(before), std::nullopt).blocks.size();
}

SavedReport withChange(SavedReport other, const SavedReport& before, const SavedReport& after) {
    if (before.name != after.name) other.name = after.name;
    if (before.author != after.author) other.author = after.author;
    if (before.language != after.language) other.language = after.language;
    if (before.style != after.style) other.style = after.style;
    if (before.parts == after.parts) return other;
    std::vector<ReportPart> parts;
    for (const ReportPart& part : after.parts) {
        const ReportPart* was = partWith(before, part.id);
        const ReportPart* chosen = was != nullptr && *was == part ? partWith(other, part.id) : &part;
        if (chosen != nullptr) parts.push_back(*chosen);
    }
    std::ranges::copy_if(other.parts, std::back_inserter(parts), [&](const ReportPart& part) {
        return partWith(before, part.id) == nullptr && partWith(after, part.id) == nullptr;
    });
    other.parts = std::move(parts);
    return other;
}

Json toJson(const SavedReport& report) {
    Json parts = Json::array();
    for (const ReportPart& part : report.parts) {
        Json contents;
        for (const auto& [language, code] : Codes<Language>::all) {
            if (part.contents) contents[code] = toJson(part.contents->at(language));
        }
        parts.push_back({{"id", toJson(part.id)},
                         {"title", toJson(part.title)},
                         {"text", toJson(part.text)},
                         {"contents", contents}});
    }
    return {{"format", reportFormatName},          {"version", reportFormatVersion}, {"id", toJson(report.id)},
            {"date", toJson(report.date)},         {"name", toJson(report.name)},    {"author", toJson(report.author)},
            {"language", toJson(report.language)}, {"style", toJson(report.style)},  {"parts", parts}};
}

SavedReport parseReport(const QString& text, const QString& name) {
    return parseRecord(text, name, reportFormatName, reportFormatVersion, [](const JsonValue& json) {
        SavedReport report{json["id"].text(),
                           json["date"].date(),
                           json["name"].text(),
                           json["author"].text(),
                           json["language"].require<Language>(),
                           json["style"].require<CitationStyle>()};
        for (const JsonValue& part : json["parts"].items()) report.parts.push_back(readReportPart(part));
        return report;
    });
}

}  // namespace caudal
