
#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/features/check/seller_report.h"
#include "core/features/lessons/class_views.h"
#include "core/import/class_folder.h"
#include "core/profiles/train_profile.h"
#include "widgets/export/document_export.h"

namespace caudal {
namespace {

/// The sections that a list such as "conclusion, table" leaves out.
std::set<ReportSection> sectionsNotIn(const QString& list) {
    std::set<ReportSection> omitted;
    for (const auto& [section, code] : Codes<ReportSection>::all) omitted.insert(section);
    const QStringList codes = QString(list).replace(',', ' ').simplified().split(' ');
    for (const QString& code : codes) omitted.erase(Arguments::parseChoice<ReportSection>(code));
    return omitted;
}

Document sellerReport(const Arguments& arguments, const std::vector<Run>& runs) {
    for (const char* option : {"summary", "sections", "author", "note", "title"}) {
        if (arguments.has(option) || namesAJob(arguments))
            throw Failure::usage(Text::tr("--seller has fixed contents, so it takes no option that changes them."));
    }
    const KnownDrive drive = KnownDrive::fromRuns(runs);
    if (drive.latest().basis != Basis::Measured || drivesIn(drive.runs()).size() > 1)
        throw Failure::usage(Text::tr("--seller needs Caudal's own tests of one drive, and takes its datasheet too."));
    NewDriveCheck check = newDriveCheckOf(drive.records());
    if (check.speed && drive.datasheet()) check.speed->datasheet = drive.datasheet()->id;
    check.boughtUsed = arguments.has("used");
    return sellerReportOf(check, arguments.text("order"));
}

/// A folder, an archive or a form of results stands for a class.
bool namesAClass(const Arguments& arguments, const std::vector<Run>& runs) {
    const QString path = arguments.operands().value(0);
    const bool form = path.endsWith(".csv", Qt::CaseInsensitive) && !runs.front().group.isEmpty();
    return arguments.operands().size() == 1 && (holdsAClass(path) || form);
}

Document classReport(const Arguments& arguments, const std::vector<Run>& runs) {
    const QString group = std::ranges::max(runs, {}, &Run::group).group;
    Document summary = classSummary(arguments.has("title") ? arguments.text("title") : group,
                                    studentsOf(runs, group, arguments.has("hide-names")));
    if (arguments.has("author")) summary.subtitle = arguments.text("author");
    // A file's name is often a student's.
    if (!inputLeftOut().isEmpty()) summary.add(leftOutFinding(inputLeftOut(), arguments.has("hide-names") ? 0 : 2));
    if (arguments.has("note")) summary.add(Paragraph{arguments.text("note")});
    return summary;
}

ExitStatus runReport(const Arguments& arguments) {
    const auto format = arguments.outputFormat<DocumentFormat>();
    const Paper paper = arguments.choice<Paper>("paper").value_or(usualPaper());
    const bool onePage = arguments.has("summary") || arguments.has("hide-names");
    if (onePage && (arguments.has("sections") || namesAJob(arguments)))
        throw Failure::usage(
            Text::tr("--summary has fixed contents, so it takes neither --sections nor the options of a plan."));
    if (!arguments.has("seller")) arguments.refuse({"used", "order"});
    if (!namesAJob(arguments)) arguments.refuse(namesOf(planOptions()));
    ReportRequest request = choosingRequest(arguments, arguments.operands());
    const bool ofAClass = !request.runs.empty() && namesAClass(arguments, request.runs);
    if (arguments.has("hide-names") && !ofAClass)
        throw Failure::usage(
            Text::tr("--hide-names needs the results of a class, in a folder, a ZIP archive or a form's CSV."));
    request.title = arguments.text("title");
    request.author = arguments.text("author");
    request.note = arguments.text("note");
    request.omitted = arguments.value("sections", sectionsNotIn).value_or(std::set<ReportSection>());
    request.style = arguments.choice<CitationStyle>("style").value_or(CitationStyle::Apa);
    if (namesAJob(arguments)) request.plan = readAssumptions(arguments);
    const Document document = arguments.has("seller") ? sellerReport(arguments, request.runs)
                              : ofAClass && onePage   ? classReport(arguments, request.runs)
                              : onePage               ? onePageReportOf(request)
                                                      : reportOf(request);
    writeFile(arguments.text("output"), documentFile(document, format, paper, csvStyle(arguments)));
    printSaved(arguments, codeOf(format), document.title);
    return Done;
}

}  // namespace

Command reportCommand() {
    const Options own{
        {{"paper"}, "a4|letter", Text::tr("The paper size of a PDF or an ODT")},
        {{"style"}, "apa|abnt", Text::tr("The style of the references (default apa)")},
        {{"summary"}, {}, Text::tr("Write a one-page summary of up to eight drives, or of the class in a folder")},
        {{"hide-names"}, {}, Text::tr("Number the students of a class instead of naming them")},
        {{"seller"}, {}, Text::tr("Write the one-page report for the seller of a new drive")},
        {{"used"}, {}, Text::tr("With --seller, the drive was bought used")},
        {{"order"}, "TEXT", Text::tr("With --seller, the number of the order")},
        {{"author"}, "TEXT", Text::tr("The author, shown under the title")},
        {{"note"}, "TEXT", Text::tr("Your own note, shown after the conclusion")},
        {{"sections"},
         "LIST",
         Text::tr("The sections to include, separated by commas: %1").arg(allCodes<ReportSection>().join(", ")),
         allCodes<ReportSection>()}};
    return {"report", "FILE... -o OUT",
            Text::tr("Write a report as PDF, ODT, HTML or Markdown, its figures as CSV, or its references as BibTeX"),
            exportingOptions() + choosingOptions() + own + planOptions(), runReport};
}

}  // namespace caudal
