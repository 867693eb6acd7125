#include "app/cli/command.h"

#include <QDirIterator>
#include <QSet>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/drive/estimate.h"
#include "core/drive/metrics.h"
#include "core/features/drives/findings.h"
#include "core/features/lessons/class_results.h"
#include "core/import/import.h"
#include "core/library/library.h"
#include "core/model/run_file.h"
#include "core/presentation/table_text.h"
#include "core/presentation/test_words.h"
#include "core/profiles/answers.h"

namespace caudal {

std::vector<Command> allCommands() {
    return {drivesCommand(), healthCommand(),  testCommand(),    loadTimeCommand(),  chartCommand(), tableCommand(),
            importCommand(), compareCommand(), reportCommand(),  catalogueCommand(), loadCommand(),  trainCommand(),
            planCommand(),   workCommand(),    monitorCommand(), lessonsCommand()};
}

Option datasetOption() {
    return {
        {"dataset"}, "SIZE", Text::tr("The size of the dataset (default 100GB), or 8B or 70B for a model's weights")};
}

Options savingOptions() {
    return {{{"label"}, "TEXT", Text::tr("A name for the run")},
            {{"o", "output"}, "FILE", Text::tr("Also save the result to this file")},
            {{"no-save"}, {}, Text::tr("Do not add this run to your saved results")}};
}

Options comparingOptions() {
    return {datasetOption(),
            {{"price"},
             "PRICE",
             Text::tr("The drive's price, such as 189EUR, or - for none; give one for each run, in order")}};
}

Options exportingOptions() {
    return {{{"o", "output"}, "OUT", Text::tr("The file to write; its extension sets the format")},
            {{"format"}, "EXTENSION", Text::tr("The format, for an output with no extension, such as -o -")},
            {{"title"}, "TEXT", Text::tr("A custom title")},
            {{"neutral"}, {}, Text::tr("Use commas between fields and a decimal point, whatever the language")}};
}

namespace {

/// A folder is read through its links too, so a file outside it can still be one of its inputs.
bool isReachedFrom(const QString& folder, const QString& file) {
    constexpr int mostEntries = 100'000;
    std::error_code missing;
    QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    for (int seen = 0; entries.hasNext() && seen < mostEntries; ++seen) {
        if (std::filesystem::equivalent(nativePath(entries.next()), nativePath(file), missing)) return true;
    }
    return false;
}

}  // namespace

void checkOutputIsNoInput(const Command& command, const Arguments& arguments) {
    if (!arguments.has("output") || outputIsStandardOutput(arguments)) return;
    const QString output = arguments.text("output");
    std::error_code missing;
    if (!std::filesystem::is_regular_file(nativePath(output), missing)) return;
    QStringList inputs = arguments.operands();
    for (const Option& option : command.options) {
        const QString& name = option.names.back();
        if (name != "output" && (option.valueName == "FILE" || name == "use")) inputs << arguments.texts(name);
    }
    // These use a folder only as a place to work in.
    const bool readsFolders = !QStringList{"test", "train", "monitor"}.contains(command.name);
    for (const QString& input : inputs) {
        const QString path = input == "-" ? "/dev/stdin" : input;
        const QString folder = readsFolders ? canonicalPath(path) : QString();
        if (std::filesystem::equivalent(nativePath(path), nativePath(output), missing) ||
            (!folder.isEmpty() && (isWithin(canonicalPath(output), folder) || isReachedFrom(folder, output))))
            throw Failure::usage(
                Text::tr(
                    "%1 is one of the files that this command reads, so it was not replaced. Give -o another name.")
                    .arg(output));
    }
}

std::vector<Run> runsIn(const QStringList& files, Prices* prices) {
    Imported all;
    QSet<QString> ids;
    for (const QString& file : files) {
        Imported one = importFile(file);
        for (const Run& run : one.runs) {
            if (ids.contains(run.id))
                printNote(Text::tr("%1 repeats a result that you already gave, so it is counted only once.").arg(file));
            ids << run.id;
        }
        all.add(std::move(one));
    }
    for (const QString& remark : all.remarks) printNote(remark);
    for (const QString& sentence : all.unread + all.leftOut) noteLeftOut(sentence);
    for (const UnreadReport& report : all.toType) noteLeftOut(report.name + ": " + report.why);
    if (!all.group.isEmpty()) {
        for (const StudentNote& note : studentNotes(all.runs, all.group, false, {}))
            printNote(note.student + ": " + note.text);
    }
    if (prices != nullptr) *prices = all.prices;
    std::vector<Run> runs;
    for (Run& run : all.runs) {
        if (ids.remove(run.id)) runs.push_back(std::move(run));
    }
    return runs;
}

ReportRequest reportRequest(const Arguments& arguments, const QStringList& files) {
    if (files.isEmpty()) throw Failure::usage(Text::tr("Name at least one result file."));
    ReportRequest request;
    request.dataset = datasetSize(arguments).value_or(defaultDataset);
    request.related = request.runs = runsIn(files, &request.prices);
    const QStringList prices = arguments.texts("price");
    if (!prices.isEmpty() && prices.size() != std::ssize(request.runs))
        throw Failure::usage(
            Text::tr("Give --price once for each of the %1 runs, in order. Use - for a run with no price.")
                .arg(request.runs.size()));
    for (qsizetype i = 0; i < prices.size(); ++i) {
        if (prices[i] != "-") request.prices[request.runs.begin()[i].id] = parsePrice(prices[i]);
    }
    return request;
}

std::vector<KnownDrive> drivesOrLibrary(const QStringList& files) {
    if (!files.isEmpty()) return drivesIn(runsIn(files));
    const Library::Contents library = Library().load();
    for (const QString& problem : library.problems) noteLeftOut(problem);
    return recentDrives(library.runs);
}

std::vector<KnownDrive> drivesToShow(const QStringList& files) {
    std::vector<KnownDrive> drives = distinctlyNamed(drivesOrLibrary(files));
    for (const KnownDrive& drive : drives) {
        const QString name = runTitle(drive.latest());
        const Run* run = drive.runFor(Metric::LargeRead);
        if (run == nullptr) {
            noteLeftOut(Text::tr("%1 is left out because it has no completed sequential read test.").arg(name));
        } else if (!drive.figure(Metric::LargeRead)) {
            noteLeftOut(Text::tr("%1 is left out because its read speed does not reflect the drive (%2).")
                            .arg(name, warningTags(*testFor(*run, Metric::LargeRead)).join("; ")));
        } else if (!files.isEmpty() && drive.runs().size() > 1) {
            printNote(Text::tr("Several of these results are of %1, so it is shown once, with its latest figures.")
                          .arg(name));
        }
    }
    return drives;
}

CsvStyle csvStyle(const Arguments& arguments) {
    return arguments.has("neutral") ? CsvStyle::Neutral : CsvStyle::Spreadsheet;
}

void printSaved(const Arguments& arguments, const char* format, const QString& title) {
    const QString path = arguments.text("output");
    printResult(arguments, {{"file", toJson(path)}, {"format", format}, {"title", toJson(title)}},
                paragraph(Text::tr("Saved %1").arg(path)));
}

std::optional<Bytes> datasetSize(const Arguments& arguments) {
    return arguments.value("dataset",
                           [](const QString& text) { return parseSizeOrModel(text, &LanguageModel::weights); });
}

}  // namespace caudal
