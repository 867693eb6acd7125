#include "core/profiles/checkpoint_profile.h"

#include "core/base/format.h"
#include "core/drive/estimate.h"
#include "core/presentation/test_words.h"
#include "core/profiles/answers.h"
#include "core/profiles/profile.h"
#include "core/profiles/run_charts.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

void readCheckpoint(const Arguments& arguments, TestRequest& request) {
    std::optional<Bytes> size = checkpointSize(arguments);
    if (!size) size = std::exchange(request.size, {});
    if (size) request.options = CheckpointOptions{*size};
}

Plan checkpointPlan(const TestRequest& request) {
    const Bytes size = request.optionsAs<CheckpointOptions>().size;
    checkMakesOwnFiles(request);
    require(size >= 1_MiB, Text::tr("A checkpoint must be at least %1.").arg(formatBlock(1_MiB)));

    Step write{largeWrites, Purpose::Checkpoint};
    write.fillsFile = true;
    write.addFigures = [size](TestResult& test, const PassResult& /*pass*/, Run& /*run*/) {
        test.checkpoint = size;
        if (test.finished() && size - *test.bytes < test.workload.block) test.endedBy = EndedBy::Done;
    };
    Step readBack = timedStep(largeReads, 20s, Purpose::ReadBack);
    readBack.readsFileOnce = true;
    Plan plan{{write, readBack}, 120_GB};
    plan.mostToWrite = size;
    return plan;
}

std::optional<StepWords> checkpointStepWords(const Workload& /*workload*/, Purpose purpose) {
    if (purpose == Purpose::Checkpoint)
        return StepWords{Text::tr("Checkpoint write"),
                         Text::tr("Training stands still until the whole checkpoint is safely on the drive.")};
    if (purpose == Purpose::ReadBack)
        return StepWords{Text::tr("Checkpoint read"), Text::tr("This is how long it takes to resume after a failure.")};
    return std::nullopt;
}

/// Past the write limit, the drive is expected to slow down as its reviews say.
std::optional<Estimate> wholeCheckpoint(const Run& run, const TestResult& test) {
    const std::optional<CheckpointTime> time = checkpointTimeOf(test);
    return time && time->extrapolated ? estimate({.written = *test.checkpoint}, KnownDrive(run)) : std::nullopt;
}

void predictCheckpoint(Run& run, std::span<const Run> /*library*/) {
    for (TestResult& test : run.tests) {
        if (const std::optional<Estimate> whole = wholeCheckpoint(run, test))
            test.checkpointEstimate = {whole->low, whole->time, whole->high};
    }
}

std::optional<Answers> checkpointAnswers(const Run& run, Bytes /*dataset*/) {
    const TestResult* found = firstTestFor(run, Purpose::Sustained);
    if (found == nullptr || !found->checkpoint || !found->rate || !found->bytes || found->time <= 0s)
        return std::nullopt;
    const TestResult& test = *found;
    const std::optional<CheckpointTime> time = checkpointTimeOf(test);
    const std::optional<Estimate> whole = wholeCheckpoint(run, test);
    const QString title = Text::tr("Time to write %1").arg(formatSize(*test.checkpoint));
    Answers answers{whole
                        ? concluded(run, test, title, whole->isWide() ? timeRangeText(*whole) : likelyTimeText(*whole),
                                    Text::tr("Estimated from the first %1").arg(formatSize(*test.bytes)))
                        : concluded(run, test, title, time ? formatDuration(time->time) : blank())};
    if (const TestResult* read = firstTestFor(run, Purpose::ReadBack))
        answers.push_back(concluded(run, *read, Text::tr("Time to read it back"),
                                    formatDuration(*test.checkpoint / *read->rate),
                                    Text::tr("Estimated from the read speed")));
    const std::optional<GradualFall> fall =
        test.cliffs.empty() ? gradualFallOf(test) : GradualFall{test.cliffs.front().before, test.cliffs.back().after};
    answers.push_back(answer(run, test, Text::tr("Write speed at first"), formatRate(fall ? fall->from : *test.rate)));
    if (fall) answers.push_back(answer(run, test, Text::tr("Write speed at the end"), formatRate(fall->to)));
    return answers;
}

}  // namespace

Option checkpointOption() {
    return {{"checkpoint"}, "SIZE", Text::tr("The size of a checkpoint, or a model: 8B (default), 70B or 405B")};
}

std::optional<Bytes> checkpointSize(const Arguments& arguments) {
    return arguments.value("checkpoint",
                           [](const QString& text) { return parseSizeOrModel(text, &LanguageModel::checkpoint); });
}

const Profile checkpointProfile{.code = "checkpoint",
                                .words =
                                    [] {
                                        return ProfileWords{
                                            Text::tr("Checkpoint test"), Text::tr("How long does a checkpoint take?"),
                                            Text::tr("Saves a file the size of a model's checkpoint, waits until it is "
                                                     "safely on the drive, and reads it back.")};
                                    },
                                .plan = checkpointPlan,
                                .icon = "archive",
                                .topic = Profile::Topic::AiWork,
                                .options = [] { return Options{checkpointOption()}; },
                                .readOptions = readCheckpoint,
                                .stepWords = checkpointStepWords,
                                .charts = {&charts::sustained},
                                .answers = checkpointAnswers,
                                .addPrediction = predictCheckpoint};

}  // namespace caudal
