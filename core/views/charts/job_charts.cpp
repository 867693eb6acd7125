#include "core/views/charts/job_charts.h"

#include "core/base/text.h"
#include "core/units/format.h"
#include "core/views/charts/run_charts.h"
#include "core/views/words/job_words.h"
#include "core/views/words/test_words.h"

namespace caudal {
namespace {

QString className(std::size_t sizeClass, std::size_t classes) {
    if (sizeClass == 0) return Text::tr("under %1").arg(formatSize(LoadedFiles::limitOf(0)));
    const QString from = formatSize(LoadedFiles::limitOf(sizeClass - 1));
    return sizeClass + 1 == classes ? Text::tr("%1 or more").arg(from)
                                    : Text::tr("%1 to %2").arg(from, formatSize(LoadedFiles::limitOf(sizeClass)));
}

}  // namespace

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
    chart.title = chart.table.title = Text::tr("The commonest file size is %1").arg(commonest.label);
    chart.subtitle = files.wholeFolder ? Text::tr("Files, and the data in them, in the sample")
                                       : Text::tr("Files, and the data in them");
    chart.footnote = runFootnote(run, {});
    chart.x = linearAxis({}, std::max(commonest.value, 5.0));
    addBasisColumn(chart.table, run);
    return chart;
}

std::optional<Chart> shapesChart(const Run& run) {
    Chart chart;
    chart.table.columns = {textColumn(Text::tr("Step")), numberColumn(Text::tr("Speed"), "MB/s"),
                           numberColumn(Text::tr("Files a second"))};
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
                                   : Text::tr("Dataset shapes");
    chart.title = chart.table.title = titleIfTrusted(conclusion, tests);
    chart.subtitle = Text::tr("Separate files, loaded cold, with the listing counted");
    chart.footnote = runFootnote(run, tests);
    chart.x = linearAxis({}, std::ranges::max(chart.bars, {}, &Bar::value).value);
    addBasisColumn(chart.table, run);
    return chart;
}

Line sawToothLine(std::span<const Seconds> starts, Seconds step, Seconds end) {
    Line line{Text::tr("GPU utilisation"), Ink::Green, Line::Stroke::Solid, Line::Marker::None};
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

std::optional<Chart> trainingChart(const Run& run) {
    constexpr std::size_t mostSteps = 20;
    const std::vector<const TestResult*> tests = testsFor(run, Purpose::Train);
    if (tests.empty() || !tests.front()->training || tests.front()->training->stepStarts.empty()) return std::nullopt;
    const Training& training = *tests.front()->training;
    const std::span<const Seconds> starts =
        std::span(training.stepStarts).first(std::min(training.stepStarts.size(), mostSteps));
    Chart chart;
    chart.title = chart.table.title = titleIfTrusted(
        Text::tr("The GPUs wait for the drive %1 of the time").arg(formatPercent(1 - training.utilisation)), tests);
    chart.subtitle = Text::tr("The first steps of %1, modelled on MLPerf Storage").arg(jobText(training.job));
    chart.footnote = runFootnote(run, tests);
    const Seconds end = starts.back() + training.job.step;
    chart.lines = {sawToothLine(starts, training.job.step, end)};
    chart.rules = {
        {false, training.utilisation * 100, Text::tr("%1 on average").arg(formatPercent(training.utilisation))}};
    chart.x = linearAxis(Text::tr("Seconds"), end.count());
    chart.y = percentAxis(Text::tr("GPU utilisation"));
    chart.table.columns = {numberColumn(Text::tr("Step", "of training")), numberColumn(Text::tr("Time"), "s"),
                           numberColumn(Text::tr("Waited"), "s")};
    for (std::size_t i = 1; i < starts.size(); ++i)
        chart.table.rows.push_back({{numberCell(static_cast<double>(i + 1)), durationCell(starts[i]),
                                     durationCell(std::chrono::round<std::chrono::microseconds>(
                                         std::max<Seconds>(starts[i] - starts[i - 1] - training.job.step, 0s)))}});
    addBasisColumn(chart.table, run);
    return chart;
}

}  // namespace caudal
