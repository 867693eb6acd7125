
#include "app/cli/command.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/model/recording_file.h"

namespace caudal {
namespace {

QStringList usualUses() {
    QStringList codes;
    for (const Use use : allUses) codes << codeOf(use);
    return codes;
}

void readUse(const QString& text, Needs& needs) {
    needs.use = fromCode<Use>(text).value_or(Use::OwnJob);
    if (needs.use != Use::OwnJob) return;
    if (canonicalPath(text).isEmpty())
        throw Failure::usage("--use: " + Arguments::notAChoice(text, usualUses()).message());
    needs.job = std::make_shared<Recording>(readRecordingFile(text));
}

void addCurrentDrive(const QString& file, ReportRequest& request) {
    const std::vector<Run> current = runsIn({file});
    if (drivesIn(current).size() > 1)
        throw Failure::usage(
            Text::tr("%1 holds several drives. Give --current a file with only the one that you have.").arg(file));
    request.currentDrive = current.front().id;
    for (const Run& run : current) {
        if (std::ranges::count(request.runs, run.id, &Run::id) == 0) request.runs.push_back(run);
    }
    request.related = request.runs;
}

}  // namespace

Options choosingOptions() {
    return comparingOptions() +
           Options{
               {{"current"}, "FILE", Text::tr("The drive that you have now; it takes no --price")},
               {{"use"},
                "NAME",
                Text::tr("What the drive is for: %1, or a file that caudal monitor saved").arg(usualUses().join(", ")),
                usualUses()},
               {{"min-capacity"}, "SIZE", Text::tr("The least capacity that you need, such as 2TB")},
               {{"budget"}, "PRICE", Text::tr("The most that you would pay, such as 200EUR")}};
}

ReportRequest choosingRequest(const Arguments& arguments, const QStringList& files) {
    return withChoices(arguments, reportRequest(arguments, files));
}

ReportRequest withChoices(const Arguments& arguments, ReportRequest request) {
    request.needs = {{},
                     arguments.value("min-capacity", [](const QString& text) { return parseSize(text); }),
                     arguments.value("budget", [](const QString& text) { return parsePrice(text); })};
    if (arguments.has("use")) readUse(arguments.text("use"), request.needs);
    if (arguments.has("current")) addCurrentDrive(arguments.text("current"), request);
    request.leftOut = inputLeftOut();
    return request;
}

}  // namespace caudal
