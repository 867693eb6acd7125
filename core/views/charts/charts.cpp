#include "core/views/charts/charts.h"

#include "core/base/text.h"
#include "core/views/charts/drive_charts.h"
#include "core/views/charts/evolution_chart.h"
#include "core/views/charts/job_charts.h"
#include "core/views/charts/run_charts.h"
#include "core/views/charts/speed_charts.h"
#include "core/views/tables/compare_tables.h"

namespace caudal {
namespace {

std::optional<Chart> ofFirstRun(const std::vector<Run>& runs, std::optional<Chart> (*make)(const Run&)) {
    for (const Run& run : runs) {
        if (std::optional<Chart> chart = make(run)) return chart;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Chart> makeChart(const ChartRequest& request) {
    switch (request.kind) {
    case ChartKind::Bandwidth: return bandwidthChart(request.runs, request.logScale);
    case ChartKind::LoadTime: return loadTimeChart(request.runs, request.dataset);
    case ChartKind::Evolution: return evolutionChart(request.runs);
    case ChartKind::Grid: return ofFirstRun(request.runs, gridChart);
    case ChartKind::BlockSweep: return ofFirstRun(request.runs, blockSweepChart);
    case ChartKind::DepthSweep: return ofFirstRun(request.runs, depthSweepChart);
    case ChartKind::Latency: return ofFirstRun(request.runs, latencyChart);
    case ChartKind::Sustained: return ofFirstRun(request.runs, sustainedChart);
    case ChartKind::Timeline: return ofFirstRun(request.runs, timelineChart);
    case ChartKind::Compare: return compareChart(request.runs, request.figure);
    case ChartKind::History: return historyChart(request.runs);
    case ChartKind::Peak: return peakChart(request.runs);
    case ChartKind::FileSizes: return ofFirstRun(request.runs, fileSizesChart);
    case ChartKind::Shapes: return ofFirstRun(request.runs, shapesChart);
    case ChartKind::Training: return ofFirstRun(request.runs, trainingChart);
    }
    return std::nullopt;
}

bool showsReference(ChartKind kind) {
    return kind == ChartKind::Bandwidth || kind == ChartKind::LoadTime || kind == ChartKind::Evolution;
}

std::vector<ChartKind> ownChartsOf(const Run& run) {
    if (run.basis == Basis::Rated) return {};
    std::vector<ChartKind> kinds;
    switch (run.profile.value_or(Profile::Standard)) {
    case Profile::Quick: break;
    case Profile::Standard:
    case Profile::Nvme: kinds = {ChartKind::Grid}; break;
    case Profile::Sweep: kinds = {ChartKind::BlockSweep, ChartKind::DepthSweep}; break;
    case Profile::Latency: kinds = {ChartKind::Latency}; break;
    case Profile::Dataset: kinds = {ChartKind::Shapes}; break;
    case Profile::Load: kinds = {ChartKind::FileSizes, ChartKind::Timeline}; break;
    case Profile::Train: kinds = {ChartKind::Training}; break;
    case Profile::Checkpoint:
    case Profile::Sustained: kinds = {ChartKind::Sustained}; break;
    case Profile::Custom: kinds = {ChartKind::Timeline, ChartKind::Latency}; break;
    }
    std::erase_if(kinds, [&run](ChartKind kind) { return !makeChart({kind, {run}}); });
    return kinds;
}

QString chartName(ChartKind kind) {
    switch (kind) {
    case ChartKind::Bandwidth: return Text::tr("Bandwidth");
    case ChartKind::LoadTime: return Text::tr("Load times");
    case ChartKind::Evolution: return Text::tr("Evolution");
    case ChartKind::Grid: return Text::tr("Grid of results");
    case ChartKind::BlockSweep: return Text::tr("Block size");
    case ChartKind::DepthSweep: return Text::tr("Queue depth");
    case ChartKind::Latency: return Text::tr("Latency");
    case ChartKind::Sustained: return Text::tr("Sustained write");
    case ChartKind::Timeline: return Text::tr("Speed during the test");
    case ChartKind::Compare: return Text::tr("Comparison");
    case ChartKind::History: return Text::tr("History");
    case ChartKind::Peak: return Text::tr("Share of the peak");
    case ChartKind::FileSizes: return Text::tr("File sizes");
    case ChartKind::Shapes: return Text::tr("Dataset shapes");
    case ChartKind::Training: return Text::tr("GPU utilisation");
    }
    return {};
}

}  // namespace caudal
