#include "core/profiles/integrity_chart.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/data_loss.h"
#include "core/profiles/integrity_words.h"
#include "core/profiles/run_charts.h"

namespace caudal {
namespace {

/// Draws the regions of a data check from left to right, in the order of writing.
class IntegrityMap {
public:
    explicit IntegrityMap(const Integrity& found) : regions_(found.regions) {
        for (const CheckedRegion& region : regions_) total_ += region.size;
        // Alone, the part that was written before the check stopped would make a counterfeit look nearly sound.
        if (found.stoppedEarly && found.freeSpace > total_) {
            regions_.push_back({.size = *found.freeSpace - total_});
            total_ = *found.freeSpace;
        }
    }

    Scene draw() {
        scene_.height = 18;
        drawSpeeds();
        drawRegions();
        drawPositions();
        drawKey();
        return scene_;
    }

private:
    using Tone = Scene::Tone;
    using Kind = Scene::Shape::Kind;

    /// Each state has a height of its own, so that the map can be read without colour.
    struct Look {
        Tone tone;
        double height;
    };
    static constexpr Look intact{Tone::Green, 0.075};
    static constexpr Look lost{Tone::Red, 0.135};
    static constexpr Look unchecked{Tone::Track, 0.025};

    static constexpr double left = 0.12;
    static constexpr double width = 0.87;
    static constexpr double plotTop = 0.11;
    static constexpr double plotBottom = 0.6;
    static constexpr double mapMiddle = 0.715;
    static constexpr double textHeight = 0.075;
    static constexpr double narrowestLoss = 0.007;

    double across(Bytes position) const { return left + width * (position / total_); }

    void label(double x, double middle, double room, const QString& text, Qt::Alignment side, Tone tone = Tone::Grey) {
        scene_.text({x, middle - textHeight / 2, room, textHeight}, text, Scene::Size::Small, side, tone);
    }

    void drawSpeeds() {
        Rate fastest = slowestRate;
        for (const CheckedRegion& region : regions_)
            fastest = std::max({fastest, region.writeRate.value_or(Rate()), region.readRate.value_or(Rate())});
        const Axis axis = linearAxis("MB/s", fastest.megabytesPerSecond() * 1.05);
        label(0, textHeight / 2, left - 0.012, axis.title, Qt::AlignRight);
        for (const Tick& tick : axis.ticks) {
            const double y = heightOn(axis, tick.at);
            scene_.line({{left, y}, {left + width, y}}, Tone::Track, Kind::ThinLine);
            label(0, y, left - 0.012, tick.label, Qt::AlignRight);
        }
        drawSpeed(axis, &CheckedRegion::writeRate, Text::tr("Write"), Tone::Violet, Kind::DashedLine, left);
        drawSpeed(axis, &CheckedRegion::readRate, Text::tr("Read"), Tone::Blue, Kind::Line, left + width / 2);
    }

    static double heightOn(const Axis& axis, double value) {
        return plotBottom - (plotBottom - plotTop) * shareAlong(axis, value);
    }

    void drawSpeed(const Axis& axis, std::optional<Rate> CheckedRegion::*speed, const QString& name, Tone tone,
                   Kind stroke, double keyAt) {
        std::vector<std::vector<QPointF>> stretches;
        Bytes start;
        bool joined = false;
        for (const CheckedRegion& region : regions_) {
            const std::optional<Rate> rate = region.*speed;
            if (rate) {
                const double y = heightOn(axis, rate->megabytesPerSecond());
                // The last point of a stretch only carries the line to the end of its region.
                if (joined) stretches.back().pop_back();
                if (!joined) stretches.push_back({{across(start), y}});
                stretches.back().emplace_back(across(start + region.size.scaled(0.5)), y);
                stretches.back().emplace_back(across(start + region.size), y);
            }
            joined = rate.has_value();
            start += region.size;
        }
        if (stretches.empty()) return;
        for (const std::vector<QPointF>& points : stretches) scene_.line(points, tone, stroke);
        scene_.line({{keyAt + 0.01, textHeight / 2}, {keyAt + 0.05, textHeight / 2}}, tone, stroke);
        label(keyAt + 0.062, textHeight / 2, width / 2 - 0.062, name, Qt::AlignLeft, Tone::Text);
    }

    void band(double from, double to, const Look& look) {
        if (to > from) scene_.box({from, mapMiddle - look.height / 2, to - from, look.height}, look.tone);
    }

    void drawRegions() {
        band(left, left + width, unchecked);
        std::vector<std::pair<double, double>> intactParts;
        std::vector<std::pair<double, double>> lostParts;
        // Neighbours are joined, or a seam would show between them.
        const auto add = [](auto& parts, double from, double to) {
            if (parts.empty() || from > parts.back().second) parts.emplace_back(from, to);
            parts.back().second = std::max(parts.back().second, to);
        };
        Bytes start;
        for (std::size_t i = 0; i < regions_.size(); start += regions_[i++].size) {
            const Bytes checked = std::min(regions_[i].checked, regions_[i].size);
            const Bytes bad = std::min(regions_[i].bad, checked);
            if (checked > bad) add(intactParts, across(start), across(start + checked));
            if (bad <= 0_B) continue;
            // A run keeps only how much of a region is lost, so that part is drawn beside the loss that it continues.
            const bool followsLoss = i > 0 && regions_[i - 1].bad > 0_B;
            const Bytes from = followsLoss ? start : start + checked - bad;
            const double x = std::min(across(from), left + width - narrowestLoss);
            add(lostParts, x, std::max(across(from + bad), x + narrowestLoss));
        }
        for (const auto& [from, to] : intactParts) band(from, to, intact);
        for (const auto& [from, to] : lostParts) band(from, to, lost);
    }

    void drawPositions() {
        constexpr double room = 0.17;
        constexpr double top = mapMiddle + lost.height / 2 + 0.008;
        const auto mark = [&](Bytes at, double textAt, Qt::Alignment side) {
            scene_.line({{across(at), top}, {across(at), top + 0.015}}, Tone::Grey, Kind::ThinLine);
            label(textAt, top + 0.05, room, at == 0_B ? formatCount(0) : formatSize(at), side);
        };
        mark(0_B, left - room / 2, Qt::AlignHCenter);
        mark(total_, 1 - room, Qt::AlignRight);
        double taken = left;
        for (const Tick& tick : linearAxis({}, total_.real()).ticks) {
            const Bytes at = (1_B).scaled(tick.at);
            if (across(at) - taken < room * 0.8 || across(at) > 1 - room * 1.1) continue;
            taken = across(at);
            mark(at, taken - room / 2, Qt::AlignHCenter);
        }
    }

    void drawKey() {
        constexpr double middle = 0.955;
        double x = 0;
        const auto add = [&](const Look& look, const QString& name, auto appearsIn) {
            if (std::ranges::none_of(regions_, appearsIn)) return;
            scene_.box({x, middle - look.height / 4, 0.025, look.height / 2}, look.tone);
            label(x + 0.037, middle, 1.0 / 3 - 0.04, name, Qt::AlignLeft, Tone::Text);
            x += 1.0 / 3;
        };
        add(intact, Text::tr("Intact data"), [](const CheckedRegion& one) { return one.checked > one.bad; });
        add(lost, Text::tr("Lost data"), [](const CheckedRegion& one) { return one.bad > 0_B; });
        add(unchecked, Text::tr("Not checked"), [](const CheckedRegion& one) { return one.checked < one.size; });
    }

    std::vector<CheckedRegion> regions_;
    Bytes total_;
    Scene scene_;
};

Table regionsTable(const Integrity& found) {
    Table table;
    table.columns = {numberColumn(Text::tr("Position"), "GB"),      numberColumn(Text::tr("Intact data"), "GB"),
                     numberColumn(Text::tr("Lost data"), "B"),      numberColumn(Text::tr("Not checked"), "GB"),
                     numberColumn(Text::tr("Write speed"), "MB/s"), numberColumn(Text::tr("Read speed"), "MB/s")};
    Bytes start;
    for (const CheckedRegion& region : found.regions) {
        // In bytes, so that one bad sector is not rounded away.
        const Cell lost(formatSize(region.bad), region.bad.real());
        table.rows.push_back(
            {{sizeCell(start), sizeCell(region.checked - region.bad), lost, sizeCell(region.size - region.checked),
              rateCell(region.writeRate), rateCell(region.readRate)},
             region.bad > 0_B});
        start += region.size;
    }
    return table;
}

std::optional<Chart> integrityChart(const Run& run) {
    if (!run.integrity ||
        std::ranges::none_of(run.integrity->regions, [](const CheckedRegion& region) { return region.size > 0_B; }))
        return std::nullopt;
    Chart chart;
    chart.table = regionsTable(*run.integrity);
    chart.title = integrityFinding(run).title;
    chart.subtitle = Text::tr("The data in the order in which it was written, with the speed along it");
    if (lostData(run)) chart.remark = Text::tr("Small losses are drawn wider, so that they show.");
    chart.x.title = Text::tr("Position");
    chart.scene = IntegrityMap(*run.integrity).draw();
    return withSource(chart, run, {});
}

}  // namespace

const ChartType charts::verify{{"verify"},
                               ChartType::Subject::OneRun,
                               [] { return Text::tr("Map of the data check"); },
                               ofFirstRun<integrityChart>};

}  // namespace caudal
