#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/metrics.h"
#include "core/engine/playback.h"
#include "core/library/work_rates.h"
#include "core/presentation/test_words.h"
#include "core/presentation/warning_words.h"
#include "core/profiles/answers.h"
#include "core/profiles/profile.h"
#include "core/profiles/run_charts.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

/// Single streams of HD tell slow drives apart. A fast drive gets 4K, or it would play hundreds.
Playback playbackFor(Rate read) {
    const std::size_t resolution = read < 1500_MBps ? 0 : 1;
    const VideoFormat& format = workRates().usualFormat();
    return {format.name, workRates().resolutions[resolution].pixels, {format.frames[resolution], 30}};
}

Plan videoPlan(const TestRequest& request) {
    constexpr Bytes leastFile = 64_MB;
    require(!request.size || request.size >= leastFile,
            Text::tr("The video test needs a file of at least %1.").arg(formatSize(leastFile)));
    const auto found = std::make_shared<Playback>();
    Step play = timedStep({Pattern::SeqRead, 4_MiB, 16}, 18s, Purpose::Playback);
    play.steady = {playbackTrialTime};
    play.loop = [found](Target& target, const PassPlan& plan, PassControl& control, const Run& run) {
        const Rate read = run.tests.back().rate.value_or(Rate());
        *found = playbackFor(read);
        const PlaybackSearch search = searchStreams(target, plan, control, found->pace, read);
        found->trials = search.trials;
        return search.pass;
    };
    play.addFigures = [found](TestResult& test, const PassResult& /*pass*/, Run& /*run*/) {
        test.workload.block = found->pace.frame;
        test.meanDepth.reset();
        if (test.finished() && !found->trials.empty()) test.playback = *found;
    };
    Plan plan{{steadyStep(largeReads, 2s), play}, 3_GB};
    plan.leastWriteLimit = leastFile;
    return plan;
}

std::optional<StepWords> videoStepWords(const Workload& /*workload*/, Purpose purpose) {
    if (purpose != Purpose::Playback) return std::nullopt;
    return StepWords{Text::tr("Video playback"),
                     Text::tr("Several streams play at once, until a frame arrives too late to be shown.")};
}

const TestResult* playbackOf(const Run& run) {
    const TestResult* test = firstTestFor(run, Purpose::Playback);
    return test != nullptr && test->playback ? test : nullptr;
}

QString playbackVerdict(const Playback& playback) {
    if (playback.streams() == 0) return Text::tr("This drive cannot play even one stream without a late frame");
    return Text::tr("This drive plays %n stream(s) at once with no late frame", nullptr, playback.streams());
}

std::optional<Answers> videoAnswers(const Run& run, Bytes /*dataset*/) {
    const TestResult* test = playbackOf(run);
    if (test == nullptr) return std::nullopt;
    const Playback& playback = *test->playback;
    Answers answers{concluded(run, *test, Text::tr("Streams with no late frame"), formatCount(playback.streams())),
                    {Text::tr("Speed that one stream needs"), formatRate(playback.pace.streamRate()),
                     playbackFormatText(playback)}};
    if (const TestResult* read = testFor(run, Metric::LargeRead))
        answers.push_back(answer(run, *read, metricName(Metric::LargeRead), formatRate(*read->rate)));
    return answers;
}

void addVideoFindings(const Run& run, std::vector<Finding>& findings) {
    const TestResult* test = playbackOf(run);
    if (test == nullptr || !test->trusted()) return;
    findings.push_back({test->playback->streams() > 0 ? Finding::Weight::Note : Finding::Weight::Caution,
                        withWarnings(playbackVerdict(*test->playback), test->doubts()),
                        Text::tr("The format was %1. Only the reading was timed: your processor must also keep up with "
                                 "decoding. “My work” gives the figures for other formats.")
                            .arg(playbackFormatText(*test->playback))});
}

std::optional<Chart> trialsChart(const Run& run) {
    const TestResult* test = playbackOf(run);
    if (test == nullptr || test->playback->trials.empty()) return std::nullopt;
    const Playback& playback = *test->playback;
    std::vector<PlaybackTrial> trials = playback.trials;
    std::ranges::sort(trials, {}, &PlaybackTrial::streams);
    Chart chart;
    chart.table.columns = {numberColumn(Text::tr("Streams")), numberColumn(Text::tr("Speed"), "MB/s"),
                           numberColumn(Text::tr("Frames")), numberColumn(Text::tr("Late frames"))};
    for (const PlaybackTrial& trial : trials) {
        const Rate needed = playback.pace.streamRate() * trial.streams;
        const QString outcome = trial.lateFrames == 0
                                    ? Text::tr("no late frame")
                                    : Text::tr("%n late frame(s)", nullptr, static_cast<int>(trial.lateFrames));
        chart.bars.push_back({.label = Text::tr("%n stream(s)", nullptr, trial.streams),
                              .value = needed.megabytesPerSecond(),
                              .valueText = formatRate(needed) + " · " + outcome,
                              .basis = run.basis,
                              .emphasised = trial.streams == playback.streams(),
                              .colour = trial.lateFrames == 0 ? ColourRole::Green : ColourRole::Red});
        chart.table.rows.push_back(
            {{numberCell(trial.streams), rateCell(needed), numberCell(static_cast<double>(trial.frames)),
              numberCell(static_cast<double>(trial.lateFrames))}});
    }
    chart.title = titleIfTrusted(Text::tr("The speed that each number of streams needed"), {test});
    chart.subtitle = playbackFormatText(playback);
    chart.x = linearAxis("MB/s", chart.bars.back().value);
    return withSource(chart, run, {test});
}

const ChartType trialsType{
    {"video"}, ChartType::Subject::OneRun, [] { return Text::tr("Video playback"); }, ofFirstRun<trialsChart>};

}  // namespace

extern const Profile videoProfile{.code = "video",
                                  .words =
                                      [] {
                                          return ProfileWords{
                                              Text::tr("Video test"), Text::tr("How many videos can it play at once?"),
                                              Text::tr("Reads several streams at the pace of ProRes 422 HQ video, and "
                                                       "finds the most that play with no late frame.")};
                                      },
                                  .plan = videoPlan,
                                  .icon = "film",
                                  .topic = Profile::Topic::Work,
                                  .stepWords = videoStepWords,
                                  .charts = {&trialsType},
                                  .answers = videoAnswers,
                                  .addFindings = addVideoFindings};

}  // namespace caudal
