#include "core/base/format.h"
#include "core/platform/scratch_folder.h"
#include "core/profiles/answers.h"
#include "core/profiles/profile.h"
#include "core/profiles/run_charts.h"
#include "core/profiles/run_words.h"
#include "core/runner/folder_loader.h"

namespace caudal {
namespace {

/// Writes a dataset of each shape, and then loads each one.
class ShapeLoader : public FolderLoader {
public:
    using FolderLoader::FolderLoader;

private:
    void runSteps() override {
        const ScratchFolder scratch(settings_.path);
        const Bytes room = std::min(plan_.writeLimit, info_.room);
        for (const Step& shape : plan_.steps) {
            const DatasetShape made = shapeOf(shape.purpose);
            const Bytes share = room.scaled(made.shareOfLimit);
            const Bytes size = std::min(made.fileSize, share);
            const std::int64_t count = std::min(made.mostFiles, share.wholeBlocks(size));
            observer_.started({0, true, shape.timeLimit, size * count});
            account(scratch.fill(shape.purpose, size, count, *shape.timeLimit, control_));
            if (!going()) return;
        }
        for (; stepIndex_ < std::ssize(plan_.steps) && going(); ++stepIndex_)
            keep(medianLoad(scratch.folderOf(step().purpose)));
    }

    // A fast drive is through a shape in a blink, so it is loaded several times.
    TestResult medianLoad(const std::filesystem::path& folder) {
        constexpr std::size_t mostLoads = 9;
        std::vector<TestResult> loads;
        for (Seconds spent{}; spent < 1s && loads.size() < mostLoads; spent += *loads.back().time) {
            loads.push_back(coldLoad(folder, {}));
            if (going() && loads.back().has(Warning::Paused)) loads.back() = coldLoad(folder, {});
            if (!going()) return loads.back();
        }
        std::ranges::sort(loads, {}, &TestResult::rate);
        return loads[loads.size() / 2];
    }
};

Plan datasetPlan(const TestRequest& request) {
    checkMakesOwnFiles(request);
    Plan plan{{}, 4_GB};
    // In the order written, so that each is read long after the drive's RAM last held it.
    for (const Purpose shape : {Purpose::Images, Purpose::Samples, Purpose::Shards})
        plan.steps.push_back(steadyStep(largeReads, 8s, shape));
    plan.leastWriteLimit = Space::leastForATest;
    plan.procedure = recordWith<ShapeLoader>;
    return plan;
}

std::optional<StepWords> datasetStepWords(const Workload& /*workload*/, Purpose purpose) {
    if (!isShape(purpose)) return std::nullopt;
    return StepWords{purpose == Purpose::Shards    ? Text::tr("Large shards")
                     : purpose == Purpose::Samples ? Text::tr("3 MB samples")
                                                   : Text::tr("110 kB images"),
                     Text::tr("Each file has to be found and opened, so the same bytes take longer in more files."),
                     Text::tr("Writing the test files")};
}

std::optional<Answers> datasetAnswers(const Run& run, Bytes dataset) {
    Answers answers;
    for (const DatasetShape& shape : datasetShapes) {
        const TestResult* test = firstTestFor(run, shape.purpose);
        if (test == nullptr || !test->bytes || test->time <= 0s) continue;
        answers.push_back(concluded(
            run, *test, Text::tr("%1: time to load %2").arg(testTitle({}, shape.purpose), formatSize(dataset)),
            formatDuration(dataset / *test->rate), Text::tr("Estimated from %1").arg(formatRate(*test->rate))));
    }
    return answers.empty() ? std::nullopt : std::optional(answers);
}

std::optional<Chart> shapesChart(const Run& run) {
    Chart chart;
    chart.table.columns = {textColumn(Text::tr("Step")), numberColumn(Text::tr("Speed"), "MB/s"),
                           numberColumn(Text::tr("Files per second"))};
    std::vector<const TestResult*> tests;
    for (const DatasetShape& shape : datasetShapes) {
        for (const TestResult* test : testsFor(run, shape.purpose)) {
            if (!test->files || test->time <= 0s) continue;
            const double perSecond = static_cast<double>(test->files->read) / test->time->count();
            chart.bars.push_back({testTitle({}, shape.purpose), test->rate->megabytesPerSecond(),
                                  formatRate(*test->rate) + " · " + Text::tr("%1 files/s").arg(formatNumber(perSecond)),
                                  run.basis});
            chart.table.rows.push_back({{chart.bars.back().label, rateCell(test->rate), numberCell(perSecond)}});
            tests.push_back(test);
        }
    }
    if (tests.empty()) return std::nullopt;
    const QString conclusion = tests.size() == datasetShapes.size()
                                   ? Text::tr("Small images load at %1 of the speed of large shards")
                                         .arg(formatPercent(*tests.back()->rate / *tests.front()->rate))
                                   : Text::tr("File size test");
    chart.title = titleIfTrusted(conclusion, tests);
    chart.claims = {{chart.title, {chart.bars.front().label, chart.bars.back().label}},
                    {titleIfTrusted(Text::tr("File size test"), tests)}};
    chart.subtitle = Text::tr("The files were read from the drive, and the time to list them is included");
    chart.x = linearAxis({}, std::ranges::max(chart.bars, {}, &Bar::value).value);
    return withSource(chart, run, tests);
}

const ChartType shapesType{
    {"dataset"}, ChartType::Subject::OneRun, [] { return Text::tr("File size test"); }, ofFirstRun<shapesChart>};

}  // namespace

extern const Profile datasetProfile{
    .code = "dataset",
    .words =
        [] {
            return ProfileWords{Text::tr("File size test"), Text::tr("How much slower are small files?"),
                                Text::tr("Creates three datasets, of large shards, 3 MB samples and 110 kB images, and "
                                         "times how fast each one loads.")};
        },
    .plan = datasetPlan,
    .icon = "many-files",
    .topic = Profile::Topic::AiWork,
    .stepWords = datasetStepWords,
    .charts = {&shapesType},
    .answers = datasetAnswers};

}  // namespace caudal
