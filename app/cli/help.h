#pragma once

#include "app/cli/arguments.h"
#include "app/cli/command.h"

namespace caudal {

/// What every command takes.
Options commonOptions();

QString programHelp(const std::vector<Command>& commands);
QString commandHelp(const Command& command);

Options windowOptions();

}  // namespace caudal
