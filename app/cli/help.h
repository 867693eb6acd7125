#pragma once

#include "app/cli/command.h"

namespace caudal {

/// What every command takes.
std::vector<Option> commonOptions();

QString programHelp(const std::vector<Command>& commands);
QString commandHelp(const Command& command);

}  // namespace caudal
