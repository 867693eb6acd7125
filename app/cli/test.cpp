#include <QRegularExpression>

#include "app/cli/testing.h"
#include "core/base/text.h"
#include "core/suites/fio_job.h"
#include "core/units/format.h"
#include "core/units/parse.h"

namespace caudal {
namespace {

void readCustom(const Arguments& arguments, TestRequest& request) {
    Workload& workload = request.workload;
    workload.pattern = *arguments.choice<Pattern>("pattern");
    workload.block = arguments.size("block").value_or(workload.sequential() ? 1_MiB : 4_KiB);
    workload.depth = arguments.count("depth").value_or(1);
    workload.threads = arguments.count("threads").value_or(1);
    workload.mixReadShare = arguments.value("read-share", [](const QString& text) { return parsePercent(text); })
                                .value_or(workload.mixReadShare);
    request.duration = arguments.duration("seconds").value_or(request.duration);
}

TestRequest readRequest(const Arguments& arguments) {
    TestRequest request = basicRequest(arguments);
    request.profile =
        arguments.choice<Profile>("profile").value_or(arguments.has("pattern") ? Profile::Custom : Profile::Quick);
    if (request.profile == Profile::Load || request.profile == Profile::Train)
        throw Failure::usage(Text::tr("That is a command of its own: caudal %1").arg(codeOf(request.profile)));
    if (arguments.has("pattern") != (request.profile == Profile::Custom)) {
        throw Failure::usage(Text::tr("Give either a profile with --profile, or a custom test with --pattern."));
    }
    if (arguments.has("pattern")) readCustom(arguments, request);
    for (const char* name : {"block", "depth", "threads", "seconds", "read-share"}) {
        if (arguments.has(name) && !arguments.has("pattern")) {
            throw Failure::usage(Text::tr("--%1 belongs to a custom test. Give --pattern too.").arg(name));
        }
    }
    request.size = arguments.size("size");
    request.maxWrite = arguments.size("max-write");
    request.readOnly = arguments.has("read-only");
    request.checkpoint = checkpointSize(arguments);
    if (request.profile == Profile::Checkpoint && !request.checkpoint)
        request.checkpoint = std::exchange(request.size, {});
    if (request.checkpoint && request.profile != Profile::Checkpoint)
        throw Failure::usage(Text::tr("--checkpoint belongs to the profile of that name."));
    return request;
}

ExitStatus run(const Arguments& arguments) {
    const TestRequest request = readRequest(arguments);
    planFor(request);
    if (arguments.has("fio-job")) {
        const QString job = fioJob(request);
        printOut(arguments.has("json") ? jsonText({{"fio_job", toJson(job)}}) : job.toUtf8());
        return Done;
    }
    return runAndDeliver(request, arguments);
}

}  // namespace

Command testCommand() {
    const QStringList profiles = allCodes<Profile>().filter(QRegularExpression("^(?!load|train)"));
    return {"test", "DIR", Text::tr("Test the drive that holds a folder"),
            Options{{{"profile"}, "NAME", Text::tr("What to find out: %1").arg(profiles.join(", ")), profiles},
                    {{"max-write"}, "SIZE", Text::tr("The most that the test may write")},
                    {{"read-only"}, {}, Text::tr("Read an existing file, given in place of DIR, and write nothing")},
                    {{"pattern"},
                     "NAME",
                     Text::tr("A custom test: %1").arg(allCodes<Pattern>().join(", ")),
                     allCodes<Pattern>()},
                    {{"block"}, "SIZE", Text::tr("The size of each request")},
                    {{"depth"}, "N", Text::tr("Requests in flight for each thread (default 1)")},
                    {{"threads"}, "N", Text::tr("Threads (default 1)")},
                    {{"seconds"}, "N", Text::tr("How long a custom test runs (default 5)")},
                    {{"read-share"}, "N", Text::tr("The percentage of reads in a mix (default 70)")},
                    {{"size"}, "SIZE", Text::tr("The size of the test file")},
                    checkpointOption(),
                    {{"fio-job"}, {}, Text::tr("Print the equivalent fio job file, and run nothing")}} +
                basicTestOptions(),
            run};
}

}  // namespace caudal
