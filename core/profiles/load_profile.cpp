#include "core/profiles/load_profile.h"

#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/drive/estimate.h"
#include "core/presentation/test_words.h"
#include "core/presentation/warning_words.h"
#include "core/profiles/answers.h"
#include "core/profiles/profile.h"
#include "core/profiles/run_charts.h"
#include "core/profiles/run_words.h"
#include "core/runner/folder_loader.h"

namespace caudal {
namespace {

Options loadFlags() {
    return {{{"warm"}, {}, Text::tr("Load it a second time, from RAM as far as it fits")},
            {{"seconds"}, "N", Text::tr("Read a sample for this long, and estimate the whole")}};
}

void readLoad(const Arguments& arguments, TestRequest& request) {
    request.options = LoadOptions{arguments.duration("seconds"), arguments.has("warm")};
}

/// Loads the user's folder cold, and then warm if the plan has a second step.
class UserFolderLoader : public FolderLoader {
public:
    using FolderLoader::FolderLoader;

private:
    void runSteps() override {
        observer_.started({0, true});
        const TestResult cold = coldLoad(nativePath(settings_.path), step().timeLimit);
        if (going() && cold.bytes == 0_B)
            throw Failure(ErrorCode::NoData,
                          Text::tr("%1 holds no file with data that you can read. Choose the folder of a dataset.")
                              .arg(settings_.path));
        keep(cold);
        if (plan_.steps.size() == 1 || !going()) return;
        ++stepIndex_;
        observer_.started({stepIndex_, false, step().timeLimit, cold.bytes});
        keep(warmLoad(step().timeLimit));
    }
};

Plan loadPlan(const TestRequest& request) {
    const auto options = request.optionsAs<LoadOptions>();
    if (options.sampleTime) checkDuration(*options.sampleTime);
    Plan plan{{{largeReads, Purpose::Load, options.sampleTime}}};
    if (options.alsoWarm) plan.steps.push_back({largeReads, Purpose::WarmLoad, options.sampleTime});
    plan.procedure = recordWith<UserFolderLoader>;
    return plan;
}

std::optional<StepWords> loadStepWords(const Workload& /*workload*/, Purpose purpose) {
    if (purpose == Purpose::Load)
        return StepWords{
            Text::tr("Load from the drive"), Text::tr("The files were dropped from RAM first, as on a first epoch."),
            Text::tr("Listing the files"),
            Text::tr("Listing the files counts towards the load time, but clearing them from RAM does not.")};
    if (purpose == Purpose::WarmLoad)
        return StepWords{Text::tr("Second load"),
                         Text::tr("What fits in RAM now comes from there, as on a second epoch.")};
    return std::nullopt;
}

void predictLoad(Run& load, std::span<const Run> library) {
    constexpr Bytes largeFile = 1_MB;
    if (load.tests.empty() || !load.tests.front().files || load.drives.empty()) return;
    LoadedFiles& files = *load.tests.front().files;
    const KnownDrive drive(load, library);
    Range<Seconds> total;
    Seconds fromShortSeeks{};
    Bytes doubtful;
    WarningSet marks;
    for (const LoadedFiles::Tally& tally : files.sizes) {
        if (tally.files == 0) continue;
        const Bytes mean{tally.bytes.count / tally.files};
        const std::optional<Estimate> each =
            estimate({.read = std::max(mean, 1_B), .fileSize = std::max(mean, 1_B)}, drive);
        if (!each) return;
        const auto count = static_cast<double>(tally.files);
        total = {total.low + each->low * count, total.likely + each->time * count, total.high + each->high * count};
        if (each->fromShortSeeks) fromShortSeeks += each->time * count;
        marks.insert(each->warnings.begin(), each->warnings.end());
        if (each->atLeast && mean < largeFile) doubtful += largeFile * tally.files;
    }
    if (files.listedBytes() == 0_B) return;
    const double scale = files.wholeFolder ? files.wholeFolder->bytes / files.listedBytes() : 1;
    files.predicted = total.likely * scale;
    files.predictedLow = total.low * scale;
    files.predictedHigh = total.high * scale;
    // A few small files among large ones change nothing.
    files.predictedAtLeast = doubtful > files.listedBytes().scaled(0.1);
    files.predictedFromShortSeeks = fromShortSeeks > total.likely * 0.1;
    files.predictedWarnings = marks;
}

Answer predictionOf(const LoadedFiles& files) {
    const QString title = Text::tr("Predicted time");
    if (!files.predicted) return {title, blank(), Text::tr("No earlier test to estimate from")};
    const Estimate time{*files.predicted, files.predictedLow.value_or(*files.predicted),
                        files.predictedHigh.value_or(*files.predicted)};
    const bool asRange = files.predictedHigh && (files.predictedAtLeast || time.isWide());
    return {title, asRange ? timeRangeText(time) : likelyTimeText(time),
            withWarnings(files.predictedAtLeast && !asRange ? Text::tr("At least; estimated from earlier tests")
                                                            : Text::tr("Estimated from earlier tests"),
                         files.predictedWarnings)};
}

std::optional<Answers> loadAnswers(const Run& run, Bytes /*dataset*/) {
    const TestResult* found = firstTestFor(run, Purpose::Load);
    if (found == nullptr || !found->files || !found->bytes || found->time <= 0s) return std::nullopt;
    const TestResult& test = *found;
    const LoadedFiles& files = *test.files;
    Answers answers{files.wholeFolder
                        ? concluded(run, test, Text::tr("Time to load %1").arg(formatSize(files.wholeFolder->bytes)),
                                    formatDuration(files.wholeFolder->time),
                                    Text::tr("Estimated from a sample of %1").arg(formatSize(*test.bytes)))
                        : concluded(run, test, Text::tr("Time to load %1").arg(formatSize(*test.bytes)),
                                    formatDuration(*test.time))};
    answers.push_back(predictionOf(files));
    // A sample gives each size of file the same time, so its own speed is not the folder's.
    const bool sampled = files.wholeFolder && files.wholeFolder->time > 0s;
    const LoadedFiles::Total all =
        sampled ? *files.wholeFolder : LoadedFiles::Total{files.read, *test.bytes, *test.time};
    const QString perSecond =
        Text::tr("%1 files/s").arg(formatNumber(static_cast<double>(all.files) / all.time.count()));
    answers.push_back(sampled ? concluded(run, test, Text::tr("Speed"), formatRate(all.bytes / all.time),
                                          basisText(Basis::Estimated) + " · " + perSecond)
                              : answer(run, test, Text::tr("Speed"), formatRate(*test.rate), perSecond));
    if (const TestResult* warm = firstTestFor(run, Purpose::WarmLoad); warm != nullptr)
        answers.push_back(
            {testTitle({}, Purpose::WarmLoad), formatRate(*warm->rate), Text::tr("From RAM, as far as it fits")});
    return answers;
}

void addLoadFindings(const Run& run, std::vector<Finding>& findings) {
    const auto test = std::ranges::find(run.tests, Purpose::Load, &TestResult::purpose);
    if (test == run.tests.end() || !test->files) return;
    const LoadedFiles& files = *test->files;
    if (files.unreadable > 0)
        findings.push_back(
            {Finding::Weight::Caution,
             Text::tr("%n file(s) or folder(s) could not be read", nullptr, pluralCount(files.unreadable)),
             Text::tr("They were skipped, so a full load would take longer. Check their permissions.")});
    if (files.sparseOrCompressed)
        findings.push_back(
            {Finding::Weight::Note, Text::tr("Some of these files are sparse or compressed"),
             Text::tr("The drive had less to deliver than the files hold, so they can load faster than it reads.")});
    if (files.predictedFromShortSeeks)
        findings.push_back({Finding::Weight::Note, explainShortSeeks().title, explainShortSeeks().text});
    if (files.predictedAtLeast)
        findings.push_back(
            {Finding::Weight::Note, Text::tr("This drive has not been tested on small files"),
             Text::tr("Many of these files are small. Run “%1” for a closer prediction.").arg(testName("dataset")),
             "dataset"});
    if (!files.predicted && !run.drives.empty() && test->trusted())
        findings.push_back(
            {Finding::Weight::Note, Text::tr("Caudal can predict load times once the drive is tested"),
             Text::tr("Run “%1”, and the next load will be shown beside its prediction.").arg(testName("quick")),
             "quick"});
    if (test->discredited()) return;
    QString text = Text::tr(
                       "The files were dropped from RAM first. Listing them took %1, which is counted; their names and "
                       "sizes may still have been in RAM, so a load after a restart can take longer.")
                       .arg(formatAnyTime(files.walkTime));
    if (files.skipped > 0)
        text += ' ' + Text::tr("%n link(s), special file(s) or other mount(s) left alone.", nullptr,
                               pluralCount(files.skipped));
    findings.push_back({Finding::Weight::Note,
                        Text::tr("The data came from the drive, but the file list may have come from RAM"), text});
}

QString className(std::size_t sizeClass, std::size_t classes) {
    if (sizeClass == 0) return Text::tr("under %1").arg(formatSize(LoadedFiles::limitOf(0)));
    const QString from = formatSize(LoadedFiles::limitOf(sizeClass - 1));
    return sizeClass + 1 == classes ? Text::tr("%1 or more").arg(from)
                                    : Text::tr("%1 to %2").arg(from, formatSize(LoadedFiles::limitOf(sizeClass)));
}

std::optional<Chart> fileSizesChart(const Run& run) {
    const std::vector<const TestResult*> tests = testsFor(run, Purpose::Load);
    if (tests.empty() || !tests.front()->files || tests.front()->files->listed() == 0) return std::nullopt;
    const LoadedFiles& files = *tests.front()->files;
    Chart chart;
    chart.table.columns = {textColumn(Text::tr("File size")), numberColumn(Text::tr("Files")),
                           numberColumn(Text::tr("Size"), "GB")};
    for (std::size_t i = 0; i < files.sizes.size(); ++i) {
        const LoadedFiles::Tally& tally = files.sizes.at(i);
        if (tally.files == 0) continue;
        const QString name = className(i, files.sizes.size());
        const auto count = static_cast<double>(tally.files);
        chart.bars.push_back({name, count, formatCount(tally.files) + " · " + formatSize(tally.bytes), run.basis});
        chart.table.rows.push_back({{name, Cell(formatCount(tally.files), count), sizeCell(tally.bytes)}});
    }
    const Bar commonest = std::ranges::max(chart.bars, {}, &Bar::value);
    chart.title = Text::tr("The most common file size is %1").arg(commonest.label);
    chart.claims = {{chart.title, {commonest.label}}, {Text::tr("File sizes")}};
    chart.subtitle = files.wholeFolder && files.wholeFolder->files > files.listed()
                         ? Text::tr("Files, and the data in them, in the sample")
                         : Text::tr("Files, and the data in them");
    chart.x = linearAxis({}, std::max(commonest.value, 5.0));
    return withSource(chart, run, {});
}

const ChartType fileSizesType{
    {"load"}, ChartType::Subject::OneRun, [] { return Text::tr("File sizes"); }, ofFirstRun<fileSizesChart>};

}  // namespace

const Profile loadProfile{.code = "load",
                          .words =
                              [] {
                                  return ProfileWords{
                                      Text::tr("Dataset load"), Text::tr("How fast does my own dataset load?"),
                                      Text::tr("Reads a folder of yours from the drive, and changes nothing.")};
                              },
                          .plan = loadPlan,
                          .icon = "folder",
                          .topic = Profile::Topic::AiWork,
                          .readsFolder = true,
                          .hasOwnCommand = true,
                          .options = loadFlags,
                          .readOptions = readLoad,
                          .stepWords = loadStepWords,
                          .charts = {&fileSizesType, &charts::timeline},
                          .answers = loadAnswers,
                          .addFindings = addLoadFindings,
                          .addPrediction = predictLoad};

}  // namespace caudal
