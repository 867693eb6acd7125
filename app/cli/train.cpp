#include "app/cli/testing.h"

namespace caudal {
namespace {

ExitStatus run(const Arguments& arguments) {
    TestRequest request = basicRequest(arguments);
    request.profile = Profile::Train;
    request.job = readJob(arguments);
    request.timeLimit = arguments.duration("seconds");
    request.maxWrite = arguments.size("max-write");
    return runAndDeliver(request, arguments);
}

}  // namespace

Command trainCommand() {
    return {"train", "DIR WORKLOAD", Text::tr("Feed emulated GPUs from a drive; modelled on MLPerf Storage"),
            jobOptions() +
                Options{{{"seconds"}, "N", Text::tr("How long to train (default 20)")},
                        {{"max-write"}, "SIZE", Text::tr("The most that the test may write")}} +
                basicTestOptions(),
            run};
}

}  // namespace caudal
