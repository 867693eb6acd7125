#include "app/cli/testing.h"

namespace caudal {
namespace {

ExitStatus run(const Arguments& arguments) {
    TestRequest request = basicRequest(arguments);
    request.profile = Profile::Load;
    request.alsoWarm = arguments.has("warm");
    request.timeLimit = arguments.duration("seconds");
    return runAndDeliver(request, arguments);
}

}  // namespace

Command loadCommand() {
    return {"load", "DIR", Text::tr("Time a cold load of your own dataset, and change nothing in it"),
            Options{{{"warm"}, {}, Text::tr("Load it a second time, from RAM as far as it fits")},
                    {{"seconds"}, "N", Text::tr("Read a sample for this long, and estimate the whole")}} +
                basicTestOptions(),
            run};
}

}  // namespace caudal
