#pragma once

#include "app/cli/arguments.h"
#include "core/results/run.h"

namespace caudal {

struct Command {
    QString name;
    QString operands;  ///< As the usage line shows them.
    QString summary;
    std::vector<Option> options;
    ExitStatus (*run)(const Arguments&);
};

Command drivesCommand();
Command testCommand();
Command loadTimeCommand();
Command chartCommand();

/// The runs in these files or, with none, the latest of each drive in the library.
std::vector<Run> runsOrLibrary(const QStringList& files);

/// Says on standard error which of these runs have no large-file read to show, and why.
void noteRunsLeftOut(const std::vector<Run>& runs);

/// A run as the terminal shows it.
QString runAsText(const Run& run);

}  // namespace caudal
