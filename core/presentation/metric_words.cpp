#include "core/presentation/metric_words.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/presentation/test_words.h"

namespace caudal {

QString metricHeading(Metric metric) {
    return metric == Metric::ReadLatency ? Text::tr("Read latency") : patternName(usualWorkload(metric).pattern);
}

QString metricUnit(Metric metric) {
    return metric == Metric::ReadLatency ? "µs" : usualWorkload(metric).sequential() ? "MB/s" : "IOPS";
}

QString metricText(double value, Metric metric) {
    if (metric == Metric::ReadLatency) return formatLatency(1us * value);
    return usualWorkload(metric).sequential() ? formatRate(1_MBps * value) : formatIops(value);
}

Cell metricCell(std::optional<double> value, Metric metric) {
    return value ? Cell(metricText(*value, metric), value) : Cell(blank());
}

}  // namespace caudal
