#include <unistd.h>

#include <QEventLoop>

#include "app/cli/command.h"
#include "app/interrupt.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/results/library.h"
#include "core/results/run_file.h"
#include "core/results/run_json.h"
#include "core/suites/fio_job.h"
#include "core/suites/test_job.h"
#include "core/units/format.h"
#include "core/units/parse.h"
#include "core/views/findings.h"
#include "core/views/progress_words.h"
#include "core/views/test_words.h"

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
    request.duration =
        arguments.value("seconds", [](const QString& text) { return parseDuration(text); }).value_or(request.duration);
}

TestRequest readRequest(const Arguments& arguments) {
    if (arguments.operands().size() != 1)
        throw Failure::usage(Text::tr("Name one folder to test, such as your home folder."));
    TestRequest request;
    request.path = arguments.operands().front();
    request.profile =
        arguments.choice<Profile>("profile").value_or(arguments.has("pattern") ? Profile::Custom : Profile::Quick);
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
    request.backend = arguments.choice<Backend>("engine").value_or(Backend::IoUring);
    request.label = arguments.text("label");
    return request;
}

/// A line for each change of step. On a terminal the line also counts along.
class ProgressLines {
public:
    void show(const TestRequest& request, const Progress& progress) {
        if (progress.stepCount == 0) return;
        if (title_.isEmpty())
            printNote(Text::tr("%1 of %2: writes at most %3.")
                          .arg(profileName(request.profile), request.path, formatSize(progress.writeLimit)));
        const QString title = progressTitle(progress);
        const bool isNew = std::exchange(title_, title) != title;
        if (!terminal_) return isNew ? printNote(title) : void();
        QStringList parts{title, progress.rate ? formatRate(*progress.rate) : QString(), timeLeftText(progress)};
        parts.removeAll(QString());
        rewrite(parts.join(" · "));
    }

    void clear() const {
        if (terminal_) rewrite({});
    }

private:
    // With wrapping off, a long line cannot spill onto a second that would never be erased.
    static void rewrite(const QString& line) {
        std::fprintf(stderr, "\r\033[K\033[?7l%s\033[?7h", qUtf8Printable(line));
    }

    bool terminal_ = isatty(STDERR_FILENO) != 0;
    QString title_;
};

Run runToTheEnd(const TestRequest& request) {
    TestJob job(request);
    QEventLoop loop;
    ProgressLines lines;
    std::optional<Run> run;
    std::optional<Failure> refusal;
    QObject::connect(&job, &TestJob::progressed, [&](const Progress& progress) { lines.show(request, progress); });
    QObject::connect(&job, &TestJob::finished, [&](const Run& finished) {
        run = finished;
        loop.quit();
    });
    QObject::connect(&job, &TestJob::refused, [&](const Failure& failure) {
        refusal = failure;
        loop.quit();
    });
    onInterrupt(&job, [&job] { job.cancel(); });
    job.start();
    loop.exec();
    lines.clear();
    if (refusal) throw Failure(*refusal);
    return *run;
}

ExitStatus run(const Arguments& arguments) {
    const TestRequest request = readRequest(arguments);
    planFor(request);
    if (arguments.has("fio-job")) {
        const QString job = fioJob(request);
        printOut(arguments.has("json") ? jsonText({{"fio_job", toJson(job)}}) : job.toUtf8());
        return Done;
    }
    if (arguments.has("output")) checkWritable(arguments.text("output"));

    const Run run = runToTheEnd(request);
    ExitStatus status = run.outcome == Outcome::Complete    ? Done
                        : run.outcome == Outcome::Cancelled ? Interrupted
                                                            : Failed;
    // One place that cannot take the run does not keep it from the others.
    const auto deliver = [&status](const auto& write) {
        try {
            write();
        } catch (const Failure& failure) {
            printNote(failure.message());
            if (status == Done) status = Failed;
        }
    };
    if (!arguments.has("no-save") && worthKeeping(run)) deliver([&] { Library().add(run); });
    if (arguments.has("output")) deliver([&] { writeRunFile(arguments.text("output"), run); });
    deliver([&] { arguments.print(toJson(run), plainText(summaryOf(run))); });
    if (run.outcome == Outcome::Failed) {
        const Finding why = findingsOf(run).front();
        printNote("caudal: " + why.title + ". " + why.text);
    }
    return status;
}

}  // namespace

Command testCommand() {
    return {"test", "DIR", Text::tr("Test the drive that holds a folder"),
            Options{{{"profile"}, "NAME", Text::tr("What to find out: %1").arg(allCodes<Profile>().join(", "))},
                    {{"max-write"}, "SIZE", Text::tr("The most that the test may write")},
                    {{"read-only"}, {}, Text::tr("Read an existing file, given in place of DIR, and write nothing")},
                    {{"pattern"}, "NAME", Text::tr("A custom test: %1").arg(allCodes<Pattern>().join(", "))},
                    {{"block"}, "SIZE", Text::tr("The size of each request")},
                    {{"depth"}, "N", Text::tr("Requests in flight for each thread (default 1)")},
                    {{"threads"}, "N", Text::tr("Threads (default 1)")},
                    {{"seconds"}, "N", Text::tr("How long a custom test runs (default 5)")},
                    {{"read-share"}, "N", Text::tr("The percentage of reads in a mix (default 70)")},
                    {{"size"}, "SIZE", Text::tr("The size of the test file")},
                    {{"engine"}, "NAME", Text::tr("io_uring (default) or threads")},
                    {{"fio-job"}, {}, Text::tr("Print the equivalent fio job file, and run nothing")}} +
                savingOptions(),
            run};
}

}  // namespace caudal
