#include "app/cli/testing.h"

#include <QEventLoop>

#include <unistd.h>

#include "app/interrupt.h"
#include "core/analysis/predictions.h"
#include "core/analysis/same_drive.h"
#include "core/base/files.h"
#include "core/results/library.h"
#include "core/results/run_file.h"
#include "core/suites/test_job.h"
#include "core/units/format.h"
#include "core/views/words/progress_words.h"
#include "core/views/words/test_words.h"

namespace caudal {
namespace {

/// A line for each change of step. On a terminal the line also counts along.
class ProgressLines {
public:
    void show(const TestRequest& request, const Progress& progress) {
        if (progress.stepCount == 0) return;
        if (title_.isEmpty())
            printNote(request.writesNothing()
                          ? Text::tr("%1 of %2: writes nothing.").arg(profileName(request.profile), request.path)
                          : Text::tr("%1 of %2: writes at most %3.")
                                .arg(profileName(request.profile), request.path, formatSize(progress.writeLimit)));
        const QString title = progressTitle(progress);
        const bool isNew = std::exchange(title_, title) != title;
        if (!terminal_) return isNew ? printNote(title) : void();
        rewrite(progressLine(progress));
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

}  // namespace

TestRequest basicRequest(const Arguments& arguments) {
    if (arguments.operands().size() != 1)
        throw Failure::usage(Text::tr("Name one folder to test, such as your home folder."));
    TestRequest request;
    request.path = arguments.operands().front();
    request.backend = arguments.choice<Backend>("engine").value_or(Backend::IoUring);
    request.label = arguments.text("label");
    return request;
}

Options basicTestOptions() {
    return Options{{{"engine"}, "NAME", Text::tr("io_uring (default) or threads"), {"io_uring", "threads"}}} +
           savingOptions();
}

ExitStatus runAndDeliver(const TestRequest& request, const Arguments& arguments) {
    planFor(request);
    if (arguments.has("output")) checkWritable(arguments.text("output"));

    Run run = runToTheEnd(request);
    const bool needsName = request.label.isEmpty() && !arguments.has("no-save");
    const std::vector<Run> earlier =
        needsName || run.profile == Profile::Load ? Library().load().runs : std::vector<Run>();
    if (needsName) nameAsBefore(run, earlier);
    addPrediction(run, earlier);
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

Options jobOptions() {
    QStringList workloads;
    QStringList accelerators;
    for (const KnownJob& known : knownJobs()) {
        workloads << known.job.workload;
        accelerators << known.job.accelerator;
    }
    workloads.removeDuplicates();
    accelerators.removeDuplicates();
    return {{{"workload"}, "NAME", workloads.join(", "), workloads},
            {{"accelerator"}, "NAME", accelerators.join(", "), accelerators},
            {{"sample-size"}, "SIZE", Text::tr("For your own GPU: the size of one sample")},
            {{"samples-per-second"}, "N", Text::tr("For your own GPU: the samples that one takes each second")},
            {{"count"}, "N", Text::tr("The number of GPUs (default 1)")}};
}

bool namesAJob(const Arguments& arguments) {
    return std::ranges::any_of(jobOptions(), [&](const Option& option) { return arguments.has(option.names.front()); });
}

TrainingJob readJob(const Arguments& arguments) {
    const int known = (arguments.has("workload") ? 1 : 0) + (arguments.has("accelerator") ? 1 : 0);
    const int own = (arguments.has("sample-size") ? 1 : 0) + (arguments.has("samples-per-second") ? 1 : 0);
    if (known + own != 2 || known == 1)
        throw Failure::usage(
            Text::tr("Give either --workload and --accelerator, or --sample-size and --samples-per-second."));
    TrainingJob job = own > 0 ? ownJob(*arguments.size("sample-size"), *arguments.number("samples-per-second"))
                              : knownJob(arguments.text("workload"), arguments.text("accelerator")).job;
    job.count = arguments.count("count").value_or(1);
    return job;
}

std::optional<Bytes> checkpointSize(const Arguments& arguments) {
    const LanguageModel* model = languageModel(arguments.text("checkpoint"));
    return model != nullptr ? model->checkpoint : arguments.size("checkpoint");
}

Option checkpointOption() {
    return {{"checkpoint"}, "SIZE", Text::tr("The size of a checkpoint, or a model: 8B (default), 70B or 405B")};
}

}  // namespace caudal
