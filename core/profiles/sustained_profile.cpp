#include "core/base/format.h"
#include "core/model/write_curve.h"
#include "core/profiles/answers.h"
#include "core/profiles/profile.h"
#include "core/profiles/run_charts.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

Plan sustainedPlan(const TestRequest& request) {
    require(!request.size, Text::tr("This test has no file size of its own. Set its write limit instead."));
    Step write{largeWrites, Purpose::Sustained};
    write.fillsFile = true;
    return {{write}, 100_GB};
}

std::optional<StepWords> sustainedStepWords(const Workload& /*workload*/, Purpose purpose) {
    if (purpose == Purpose::Sustained)
        return StepWords{Text::tr("Sustained write"),
                         Text::tr("Many drives write quickly until a cache fills, and far more slowly afterwards.")};
    return std::nullopt;
}

void addSustainedAnswers(const Run& run, const TestResult& test, Answers& answers) {
    if (!test.rate || !test.bytes) return;
    if (!test.cliffs.empty()) {
        answers.push_back(answer(run, test, Text::tr("Write speed at first"), formatRate(test.cliffs.front().before)));
        answers.push_back(
            answer(run, test, Text::tr("Written before the slowdown"), formatSize(test.cliffs.front().at)));
        answers.push_back(answer(run, test, Text::tr("Write speed at the end"), formatRate(test.cliffs.back().after)));
    } else if (const std::optional<GradualFall> fall = gradualFallOf(test)) {
        answers.push_back(answer(run, test, Text::tr("Write speed at first"), formatRate(fall->from)));
        answers.push_back(answer(run, test, Text::tr("Write speed at the end"), formatRate(fall->to)));
    } else {
        answers.push_back(answer(run, test, Text::tr("Written with no slowdown"), formatSize(*test.bytes)));
    }
    answers.push_back(
        answer(run, test, Text::tr("Average over %1").arg(formatSize(*test.bytes)), formatRate(*test.rate)));
}

std::optional<Answers> sustainedAnswers(const Run& run, Bytes dataset) {
    const TestResult* write = firstTestFor(run, Purpose::Sustained);
    if (write == nullptr) return std::nullopt;
    Answers answers;
    addLoadTime(run, dataset, answers);
    addSustainedAnswers(run, *write, answers);
    return answers;
}

QString cliffText(const Cliff& cliff) {
    const QString text =
        cliff.cause == DropCause::Cache  ? Text::tr("Its write cache filled after %1, and the speed fell to %2.")
        : cliff.cause == DropCause::Heat ? Text::tr("It got too hot after %1, and the speed fell to %2.")
                                         : Text::tr("After %1, the speed fell again to %2.");
    return text.arg(formatSize(cliff.at), formatRate(cliff.after));
}

QString sustainedVerdict(const TestResult& test) {
    if (const std::optional<GradualFall> fall = gradualFallOf(test))
        return Text::tr("Writing slows gradually from %1 to %2").arg(formatRate(fall->from), formatRate(fall->to));
    if (test.cliffs.empty()) return Text::tr("No drop within %1").arg(formatSize(test.bytes.value_or(0_B)));
    const Cliff& first = test.cliffs.front();
    return Text::tr("Writing drops from %1 to %2 after %3")
        .arg(formatRate(first.before), formatRate(first.after), formatSize(first.at));
}

void addSustainedFindings(const Run& run, std::vector<Finding>& findings) {
    for (const TestResult* test : testsFor(run, Purpose::Sustained)) {
        if (!test->rate || test->discredited() || (test->checkpoint && test->cliffs.empty())) continue;
        if (gradualFallOf(*test)) {
            findings.push_back({Finding::Weight::Note, sustainedVerdict(*test),
                                Text::tr("That is normal for a hard disk, whose inner tracks are slower. An SSD may be "
                                         "getting hot, or short of free blocks.")});
            continue;
        }
        QStringList sentences;
        for (const Cliff& cliff : test->cliffs) sentences << cliffText(cliff);
        if (test->cliffs.empty()) {
            sentences << Text::tr("It could still slow down in a larger copy. Raise the write limit to find out.");
        } else if (!test->series.empty() && !test->series.back().temperature) {
            sentences << Text::tr("The drive reports no temperature, so heat cannot be ruled out as the cause.");
        }
        findings.push_back({test->cliffs.empty() ? Finding::Weight::Note : Finding::Weight::Caution,
                            test->cliffs.empty() ? Text::tr("This drive kept its speed for all of the %1 written")
                                                       .arg(formatSize(test->bytes.value_or(0_B)))
                                                 : Text::tr("This drive slows down in a long copy"),
                            sentences.join(' ')});
    }
}

QString cliffLabel(const Cliff& cliff) {
    const QString text = cliff.cause == DropCause::Cache  ? Text::tr("Cache full at %1, then %2")
                         : cliff.cause == DropCause::Heat ? Text::tr("Too hot at %1, then %2")
                                                          : Text::tr("Another drop at %1, then %2");
    return text.arg(formatSize(cliff.at), formatRate(cliff.after));
}

std::optional<Chart> sustainedChart(const Run& run) {
    const std::vector<const TestResult*> tests = testsFor(run, Purpose::Sustained);
    if (tests.empty() || tests.front()->series.size() < 2) return std::nullopt;
    const TestResult& test = *tests.front();

    Chart chart;
    Line speed{Text::tr("Write speed"), ColourRole::Blue, Line::Stroke::Solid, Line::Marker::None, false, {}};
    Line heat{
        Text::tr("Temperature (right axis)"), ColourRole::Red, Line::Stroke::Dashed, Line::Marker::None, true, {}};
    chart.table.columns = {numberColumn(Text::tr("Written"), "GB"), numberColumn(Text::tr("Time"), "s"),
                           numberColumn(Text::tr("Speed"), "MB/s"), numberColumn(Text::tr("Temperature"), "°C")};
    for (const auto& [end, rate] : intervals(test.series, 200)) {
        speed.points.push_back(
            {end.bytes / 1_GB, rate.megabytesPerSecond(), {}, formatSize(end.bytes) + " · " + formatRate(rate)});
        Cell temperature = blank();
        if (end.temperature) {
            temperature = {formatTemperature(*end.temperature), end.temperature->degrees};
            heat.points.push_back({end.bytes / 1_GB, end.temperature->degrees, {}, temperature.text});
        }
        chart.table.rows.push_back({{sizeCell(end.bytes), durationCell(end.time), rateCell(rate), temperature}});
    }
    for (const Cliff& cliff : test.cliffs) chart.rules.push_back({true, cliff.at / 1_GB, cliffLabel(cliff)});

    chart.title = titleIfTrusted(test.rate ? sustainedVerdict(test) : Text::tr("The write did not finish"), tests);
    chart.claims = {{chart.title, {speed.name}}, {titleIfTrusted(Text::tr("Temperature"), tests)}};
    chart.subtitle = Text::tr("One long write of fresh data");
    chart.x = linearAxis(Text::tr("GB written"), test.series.back().bytes / 1_GB);
    chart.y = linearAxis("MB/s", std::ranges::max(speed.points, {}, &Point::y).y * 1.1);
    chart.lines = {speed};
    if (!heat.points.empty()) {
        chart.rightAxis = linearAxis("°C", std::max(std::ranges::max(heat.points, {}, &Point::y).y, 100.0));
        chart.lines.push_back(heat);
    }
    return withSource(chart, run, tests);
}

}  // namespace

const ChartType charts::sustained{{"sustained", "checkpoint"},
                                  ChartType::Subject::OneRun,
                                  [] { return Text::tr("Sustained write"); },
                                  ofFirstRun<sustainedChart>};

extern const Profile sustainedProfile{
    .code = "sustained",
    .words =
        [] {
            return ProfileWords{
                Text::tr("Long copy"), Text::tr("Does it slow down in a long copy?"),
                Text::tr(
                    "Writes one very large file, to see whether the drive slows down once its write cache is full.")};
        },
    .plan = sustainedPlan,
    .icon = "cliff",
    .stepWords = sustainedStepWords,
    .charts = {&charts::sustained},
    .answers = sustainedAnswers,
    .addFindings = addSustainedFindings};

}  // namespace caudal
