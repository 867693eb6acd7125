#pragma once
#include "app/cli/command.h"
#include "core/suites/plan.h"

namespace caudal {

// What the commands that test a drive share.

/// With the one folder that the operands name, and the options that every test has.
TestRequest basicRequest(const Arguments& arguments);
Options basicTestOptions();
/// Runs the test with its progress on standard error, then saves, writes and prints the run.
ExitStatus runAndDeliver(const TestRequest& request, const Arguments& arguments);

Options jobOptions();
bool namesAJob(const Arguments& arguments);
TrainingJob readJob(const Arguments& arguments);
/// `--checkpoint`: a size, or the name of a model.
std::optional<Bytes> checkpointSize(const Arguments& arguments);
Option checkpointOption();

}  // namespace caudal
