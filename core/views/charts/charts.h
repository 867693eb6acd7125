#pragma once

#include "core/analysis/figures.h"
#include "core/analysis/speeds.h"
#include "core/views/chart.h"

namespace caudal {

enum class ChartKind {
    Bandwidth,
    LoadTime,
    Evolution,
    Grid,
    BlockSweep,
    DepthSweep,
    Latency,
    Sustained,
    Timeline,
    Compare,
    History,
    Peak,
    FileSizes,
    Shapes,
    Training
};

/// All that is needed to make a chart again, in another language say.
struct ChartRequest {
    ChartKind kind = ChartKind::Bandwidth;
    std::vector<Run> runs;
    Bytes dataset = defaultDataset;
    bool logScale = true;
    Figure figure = Figure::LargeRead;
};

/// A chart of one run shows the first that has the tests for it, and is empty if none has.
std::optional<Chart> makeChart(const ChartRequest& request);

/// Whether the chart sets several drives beside the reference figures, and so needs no run.
bool showsReference(ChartKind kind);

/// The charts that answer the question which the run's profile asks.
std::vector<ChartKind> ownChartsOf(const Run& run);

QString chartName(ChartKind kind);

template <>
struct Codes<ChartKind> {
    static constexpr Code<ChartKind> all[] = {
        {ChartKind::Bandwidth, "bandwidth"}, {ChartKind::LoadTime, "load-time"}, {ChartKind::Evolution, "evolution"},
        {ChartKind::Grid, "grid"},           {ChartKind::Grid, "standard"},      {ChartKind::Grid, "nvme"},
        {ChartKind::BlockSweep, "sweep"},    {ChartKind::DepthSweep, "depth"},   {ChartKind::Latency, "latency"},
        {ChartKind::Sustained, "sustained"}, {ChartKind::Timeline, "timeline"},  {ChartKind::Compare, "compare"},
        {ChartKind::History, "history"},     {ChartKind::Peak, "peak"},          {ChartKind::FileSizes, "load"},
        {ChartKind::Shapes, "dataset"},      {ChartKind::Training, "train"},     {ChartKind::Sustained, "checkpoint"}};
};

}  // namespace caudal
