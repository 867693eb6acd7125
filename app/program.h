#pragma once

namespace caudal {

/// Runs a command, or the window if none is named, and returns the exit status.
int runProgram(int argc, char** argv);

}  // namespace caudal
