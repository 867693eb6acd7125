#pragma once

#include "app/cli/output.h"
#include "core/base/arguments.h"
#include "core/features/report/report_writer.h"
#include "core/model/run_json.h"
#include "core/presentation/table_text.h"

namespace caudal {

struct Command {
    QString name;
    QString operands;  ///< As the usage line shows them.
    QString summary;
    Options options;
    ExitStatus (*run)(const Arguments&);
};

Command drivesCommand();
Command healthCommand();
Command testCommand();
Command loadTimeCommand();
Command chartCommand();
Command tableCommand();
Command importCommand();
Command compareCommand();
Command reportCommand();
Command catalogueCommand();
Command loadCommand();
Command trainCommand();
Command planCommand();
Command workCommand();
Command monitorCommand();
Command lessonsCommand();

std::vector<Command> allCommands();

// What several commands share.

Option datasetOption();
Options savingOptions();
Options comparingOptions();
Options exportingOptions();

/// Throws a usage Failure if `-o` would replace a file that the command reads, by whatever name or link.
void checkOutputIsNoInput(const Command& command, const Arguments& arguments);

/// The runs in these files, each once. `-` is standard input. A spreadsheet's prices go to `prices`.
std::vector<Run> runsIn(const QStringList& files, Prices* prices = nullptr);
/// The drives in these files or, with no files, those that were tested last.
std::vector<KnownDrive> drivesOrLibrary(const QStringList& files);
/// The same for a chart of read speeds. It says which drives have none, and why.
std::vector<KnownDrive> drivesToShow(const QStringList& files);
/// The runs and prices that the files and comparingOptions() name.
ReportRequest reportRequest(const Arguments& arguments, const QStringList& files);

/// comparingOptions(), and those that a recommendation needs.
Options choosingOptions();
/// As reportRequest(), with the needs, and with the runs of --current after those of `files`.
ReportRequest choosingRequest(const Arguments& arguments, const QStringList& files);
/// Adds the needs and the current drive.
ReportRequest withChoices(const Arguments& arguments, ReportRequest request);

/// The job, and every assumption of a plan.
Options planOptions();
Assumptions readAssumptions(const Arguments& arguments);

CsvStyle csvStyle(const Arguments& arguments);
void printSaved(const Arguments& arguments, const char* format, const QString& title);

/// A size, or the name of a model for its weights.
std::optional<Bytes> datasetSize(const Arguments& arguments);

}  // namespace caudal
