#include "core/views/words/job_words.h"

#include "core/base/text.h"
#include "core/units/format.h"
#include "core/views/words/test_words.h"

namespace caudal {
namespace {

using Answers = std::vector<Answer>;
using enum Finding::Weight;

const TestResult* firstFor(const Run& run, Purpose purpose) {
    const std::vector<const TestResult*> tests = testsFor(run, purpose);
    return tests.empty() ? nullptr : tests.front();
}

// A conclusion drawn from a figure that is not the drive's is blank.
Answer concluded(const Run& run, const TestResult& test, const QString& caption, const QString& value,
                 const QString& estimatedFrom = {}) {
    Answer made = answer(run, test, caption, test.discredited() ? blank() : value);
    if (!test.discredited() && !estimatedFrom.isEmpty()) made.basis = estimatedFrom;
    return made;
}

Answers loadAnswers(const Run& run, const TestResult& test) {
    const LoadedFiles& files = *test.files;
    Answers answers{
        files.wholeFolder
            ? concluded(run, test, Text::tr("Loads %1 in").arg(formatSize(files.wholeFolder->bytes)),
                        formatDuration(files.wholeFolder->time),
                        Text::tr("Estimated from a sample of %1").arg(formatSize(*test.bytes)))
            : concluded(run, test, Text::tr("Loads %1 in").arg(formatSize(*test.bytes)), formatDuration(*test.time))};
    answers.push_back({Text::tr("Predicted"), files.predicted ? formatDuration(*files.predicted) : blank(),
                       !files.predicted         ? Text::tr("Run a quick test to get a prediction")
                       : files.predictedAtLeast ? Text::tr("At least; estimated from earlier tests")
                                                : Text::tr("Estimated from earlier tests")});
    answers.push_back(
        answer(run, test, Text::tr("Speed"), formatRate(*test.rate),
               Text::tr("%1 files/s").arg(formatNumber(static_cast<double>(files.read) / test.time->count()))));
    if (const TestResult* warm = firstFor(run, Purpose::WarmLoad); warm != nullptr)
        answers.push_back(
            {testTitle({}, Purpose::WarmLoad), formatRate(*warm->rate), Text::tr("From RAM, as far as it fits")});
    return answers;
}

Answers trainingAnswers(const Run& run, const TestResult& test) {
    const Training& training = *test.training;
    Answers answers{concluded(run, test, Text::tr("GPU utilisation"), formatPercent(training.utilisation))};
    if (training.supply)
        answers.push_back(concluded(run, test, Text::tr("GPUs that it can feed"),
                                    formatCount(training.job.acceleratorsFed(*training.supply)),
                                    Text::tr("Estimated, at %1 or more").arg(formatPercent(training.job.threshold))));
    answers.push_back({Text::tr("The GPUs ask for"), formatRate(training.job.demand()), jobText(training.job)});
    if (training.supply)
        answers.push_back(answer(run, test, Text::tr("The drive can give"), formatRate(*training.supply)));
    return answers;
}

Answers checkpointAnswers(const Run& run, const TestResult& test) {
    const std::optional<Bound> time = writeTime(test, *test.checkpoint);
    const QString size = formatSize(*test.checkpoint);
    const bool extrapolated = time && time->basis == Basis::Estimated;
    Answers answers{concluded(
        run, test,
        time && time->atLeast ? Text::tr("Writes %1 in at least").arg(size) : Text::tr("Writes %1 in").arg(size),
        time ? formatDuration(time->time) : blank(),
        extrapolated ? Text::tr("Estimated from the first %1").arg(formatSize(*test.bytes)) : QString())};
    if (const TestResult* read = firstFor(run, Purpose::ReadBack))
        answers.push_back(concluded(run, *read, Text::tr("Reads it back in"),
                                    formatDuration(*test.checkpoint / *read->rate),
                                    Text::tr("Estimated from the read speed")));
    answers.push_back(answer(run, test, Text::tr("Writes at first"),
                             formatRate(test.cliffs.empty() ? *test.rate : test.cliffs.front().before)));
    if (!test.cliffs.empty())
        answers.push_back(answer(run, test, Text::tr("Writes in the end"), formatRate(test.cliffs.back().after)));
    return answers;
}

void addLoadFindings(const TestResult& test, std::vector<Finding>& findings) {
    const LoadedFiles& files = *test.files;
    const auto plural = [](std::int64_t count) { return static_cast<int>(std::min<std::int64_t>(count, INT_MAX)); };
    if (files.unreadable > 0)
        findings.push_back({Caution,
                            Text::tr("%n file(s) or folder(s) could not be read", nullptr, plural(files.unreadable)),
                            Text::tr("They were skipped, so a full load would take longer. Check their permissions.")});
    if (files.predictedAtLeast)
        findings.push_back(
            {Note, Text::tr("The prediction knows only this drive's large-file speed"),
             Text::tr("Many of these files are small. Run the test of dataset shapes for a closer one.")});
    QString text = Text::tr(
                       "The files were dropped from RAM first. Listing them took %1, which is counted; their names and "
                       "sizes may still have been in RAM, so a load after a restart can take longer.")
                       .arg(files.walkTime < 1s ? formatLatency(files.walkTime) : formatDuration(files.walkTime));
    if (files.skipped > 0)
        text +=
            ' ' + Text::tr("%n link(s), special file(s) or other mount(s) left alone.", nullptr, plural(files.skipped));
    findings.push_back({Note, Text::tr("Cold data, but the metadata may be warm"), text});
}

}  // namespace

QString jobText(const TrainingJob& job) {
    if (!job.workload.isEmpty())
        return Text::tr("%1 on %2 × %3").arg(job.workload, formatCount(job.count), job.accelerator.toUpper());
    return Text::tr("%1 × your GPU, at %2 samples/s of %3")
        .arg(formatCount(job.count), formatNumber(job.samplesPerSecond()), formatSize(job.sample));
}

QString boundText(const Bound& bound) {
    return bound.atLeast ? Text::tr("at least %1").arg(formatDuration(bound.time)) : formatDuration(bound.time);
}

QString trainingVerdict(const Training& training) {
    return (training.utilisation >= training.job.threshold
                ? Text::tr("This drive feeds %1: GPU busy %2 of the time")
                : Text::tr("This drive cannot feed %1: GPU busy only %2 of the time"))
        .arg(jobText(training.job), formatPercent(training.utilisation));
}

std::vector<Answer> jobAnswersOf(const Run& run, Bytes dataset) {
    Answers answers;
    for (const TestResult& test : run.tests) {
        if (!test.rate || !test.bytes || test.time <= 0s) continue;
        if (test.checkpoint) return checkpointAnswers(run, test);
        if (!test.finished()) continue;
        if (test.training) return trainingAnswers(run, test);
        if (test.purpose == Purpose::Load && test.files) return loadAnswers(run, test);
        if (isShape(test.purpose))
            answers.insert(
                answers.begin(),
                concluded(run, test, Text::tr("%1: loads %2 in").arg(testTitle({}, test.purpose), formatSize(dataset)),
                          formatDuration(dataset / *test.rate),
                          Text::tr("Estimated from %1").arg(formatRate(*test.rate))));
    }
    return answers;
}

void addJobFindings(const Run& run, std::vector<Finding>& findings) {
    for (const TestResult& test : run.tests) {
        if (test.purpose == Purpose::Load && test.files) addLoadFindings(test, findings);
        if (test.training && test.trusted())
            findings.push_back(
                {test.training->utilisation >= test.training->job.threshold ? Note : Caution,
                 trainingVerdict(*test.training),
                 Text::tr("The threshold is %1. This test is modelled on MLPerf Storage and is not an MLPerf result: "
                          "it reads batches from one scratch file, and leaves out opening files and decoding them.")
                     .arg(formatPercent(test.training->job.threshold))});
        const std::optional<Bound> time = test.checkpoint ? writeTime(test, *test.checkpoint) : std::nullopt;
        if (time && time->atLeast)
            findings.push_back({Caution, Text::tr("No drop within %1").arg(formatSize(*test.bytes)),
                                Text::tr("The rest of the checkpoint was not written, and the drive may slow down "
                                         "further on. Raise the write limit to measure all of it.")});
    }
}

}  // namespace caudal
