#include "core/profiles/train_profile.h"

#include "core/base/format.h"
#include "core/engine/training.h"
#include "core/presentation/warning_words.h"
#include "core/profiles/answers.h"
#include "core/profiles/profile.h"
#include "core/profiles/run_charts.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

/// A GPU that falls just short of the threshold must not seem to reach it.
QString busyText(const Training& training) {
    const double threshold = training.job.threshold;
    return formatPercent(training.utilisation < threshold ? std::min(training.utilisation, threshold - 0.01)
                                                          : training.utilisation);
}

Options trainFlags() { return jobOptions() + Options{{{"seconds"}, "N", Text::tr("How long to train (default 20)")}}; }

void readTrain(const Arguments& arguments, TestRequest& request) {
    TrainOptions options{readJob(arguments)};
    options.duration = arguments.duration("seconds").value_or(options.duration);
    request.options = options;
}

Plan trainPlan(const TestRequest& request) {
    const auto options = request.optionsAs<TrainOptions>();
    const TrainingJob& job = options.job;
    checkDuration(options.duration);
    job.check();

    Step train = timedStep(job.reads(), options.duration, Purpose::Train);
    train.training = job.pace();
    train.loop = [](Target& target, const PassPlan& plan, PassControl& control, const Run& /*run*/) {
        return runTraining(target, plan, control);
    };
    train.addFigures = [job](TestResult& test, const PassResult& pass, Run& /*run*/) {
        if (test.rate && pass.utilisation) test.training = Training{job, *pass.utilisation, {}, pass.stepStarts};
    };
    // The same reads, with no GPU to wait for.
    Step supply = steadyStep(job.reads(), 3s, Purpose::Supply);
    supply.exactLatency = false;
    supply.addFigures = [job](TestResult& test, const PassResult& /*pass*/, Run& run) {
        TestResult& trained = run.tests.front();
        if (test.trusted() && trained.training && trained.trusted())
            trained.training->supply = *test.rate * job.usefulShare();
    };
    return {{train, supply}, 3_GB};
}

std::optional<StepWords> trainStepWords(const Workload& /*workload*/, Purpose purpose) {
    if (purpose == Purpose::Train)
        return StepWords{Text::tr("Emulated training"),
                         Text::tr("The GPUs compute whenever a batch is ready. Each dip is a wait for the drive.")};
    if (purpose == Purpose::Supply)
        return StepWords{Text::tr("Reading at full speed"),
                         Text::tr("With no GPU to wait for, this shows how many the drive could keep busy.")};
    return std::nullopt;
}

std::optional<Answers> trainAnswers(const Run& run, Bytes /*dataset*/) {
    const TestResult* found = firstTestFor(run, Purpose::Train);
    if (found == nullptr || !found->training || !found->bytes || found->time <= 0s) return std::nullopt;
    const TestResult& test = *found;
    const Training& training = *test.training;
    Answers answers{concluded(run, test, Text::tr("GPU utilisation"), busyText(training))};
    const TestResult* flatOut = firstTestFor(run, Purpose::Supply);
    const TestResult& supply = flatOut != nullptr ? *flatOut : test;
    if (training.supply)
        answers.push_back(concluded(run, supply, Text::tr("GPUs that it can keep busy"),
                                    formatCount(training.job.acceleratorsFed(*training.supply)),
                                    Text::tr("Estimated for a GPU that is busy at least %1 of the time")
                                        .arg(formatPercent(training.job.threshold))));
    answers.push_back({Text::tr("Speed that the GPUs need"), formatRate(training.job.demand()), jobText(training.job)});
    if (training.supply)
        answers.push_back(answer(run, supply, Text::tr("Speed that the drive delivers"), formatRate(*training.supply)));
    return answers;
}

QString trainingVerdict(const Training& training) {
    return (training.utilisation >= training.job.threshold
                ? Text::tr("This drive keeps up with %1: the GPU was busy %2 of the time")
                : Text::tr("This drive cannot keep up with %1: the GPU was busy only %2 of the time"))
        .arg(jobText(training.job), busyText(training));
}

void addTrainFindings(const Run& run, std::vector<Finding>& findings) {
    for (const TestResult& test : run.tests) {
        if (test.training && test.trusted())
            findings.push_back(
                {test.training->utilisation >= test.training->job.threshold ? Finding::Weight::Note
                                                                            : Finding::Weight::Caution,
                 withWarnings(trainingVerdict(*test.training), test.doubts()),
                 Text::tr("The threshold is %1. This test is modelled on MLPerf Storage and is not an MLPerf result: "
                          "it reads batches from one scratch file, and leaves out opening files and decoding them.")
                     .arg(formatPercent(test.training->job.threshold))});
    }
}

std::optional<Chart> trainingChart(const Run& run) {
    constexpr std::size_t mostSteps = 20;
    const std::vector<const TestResult*> tests = testsFor(run, Purpose::Train);
    if (tests.empty() || !tests.front()->training || tests.front()->training->stepStarts.empty()) return std::nullopt;
    const Training& training = *tests.front()->training;
    const std::span<const Seconds> starts =
        std::span(training.stepStarts).first(std::min(training.stepStarts.size(), mostSteps));
    Chart chart;
    chart.title = titleIfTrusted(
        Text::tr("The GPUs wait for the drive %1 of the time").arg(formatPercent(1 - training.utilisation)), tests);
    chart.subtitle = Text::tr("The first steps of %1, modelled on MLPerf Storage").arg(jobText(training.job));
    const Seconds end = starts.back() + training.job.step;
    chart.lines = {sawToothLine(starts, training.job.step, end)};
    chart.rules = {{false, training.utilisation * 100, Text::tr("%1 on average").arg(busyText(training))}};
    chart.x = linearAxis(Text::tr("Seconds"), end.count());
    chart.y = percentAxis(Text::tr("GPU utilisation"));
    chart.table.columns = {numberColumn(Text::tr("Step", "of training")), numberColumn(Text::tr("Time"), "s"),
                           numberColumn(Text::tr("Waited"), "s")};
    for (std::size_t i = 1; i < starts.size(); ++i)
        chart.table.rows.push_back({{numberCell(static_cast<double>(i + 1)), durationCell(starts[i]),
                                     durationCell(std::chrono::round<std::chrono::microseconds>(
                                         std::max<Seconds>(starts[i] - starts[i - 1] - training.job.step, 0s)))}});
    return withSource(chart, run, tests);
}

const ChartType trainingType{
    {"train"}, ChartType::Subject::OneRun, [] { return Text::tr("GPU utilisation"); }, ofFirstRun<trainingChart>};

}  // namespace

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

Line sawToothLine(std::span<const Seconds> starts, Seconds step, Seconds end) {
    Line line{Text::tr("GPU utilisation"), ColourRole::Green, Line::Stroke::Solid, Line::Marker::None};
    // A plot orders its points by x, so the two ends of an edge must differ.
    const Seconds edge = end / 100'000;
    const auto add = [&](Seconds time, double percent) {
        if (time <= end) line.points.push_back({time.count(), percent});
    };
    for (std::size_t i = 0; i < starts.size() && starts[i] < end; ++i) {
        add(starts[i] + edge * 2, 100);
        add(std::min(starts[i] + step, end), 100);
        const Seconds next = i + 1 < starts.size() ? std::min(starts[i + 1], end) : end;
        if (next - starts[i] - step < edge * 3) continue;
        add(starts[i] + step + edge, 0);
        add(next, 0);
    }
    return line;
}

const Profile trainProfile{.code = "train",
                           .words =
                               [] {
                                   return ProfileWords{
                                       Text::tr("Emulated training"), Text::tr("Can it keep my GPU busy?"),
                                       Text::tr("Reads training data from the drive at the pace of an emulated GPU, as "
                                                "MLPerf Storage does. No real GPU is needed.")};
                               },
                           .plan = trainPlan,
                           .icon = "processor",
                           .topic = Profile::Topic::AiWork,
                           .hasOwnCommand = true,
                           .options = trainFlags,
                           .readOptions = readTrain,
                           .stepWords = trainStepWords,
                           .charts = {&trainingType},
                           .answers = trainAnswers,
                           .addFindings = addTrainFindings};

}  // namespace caudal
