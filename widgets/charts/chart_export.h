#pragma once

#include <QImage>
#include <QSize>

#include "core/base/codes.h"
#include "core/presentation/table_figure.h"
#include "core/presentation/table_text.h"

namespace caudal {

enum class ChartFormat { Png, Svg, Pdf, Tex, Markdown, Csv };

template <>
struct Codes<ChartFormat> {
    using enum ChartFormat;
    static constexpr Code<ChartFormat> all[] = {{Png, "png"}, {Svg, "svg"},     {Pdf, "pdf"},
                                                {Tex, "tex"}, {Markdown, "md"}, {Csv, "csv"}};
};

/// A column of 8.5 cm, the 16 cm between a page's margins, or a whole 16:9 slide.
enum class FigureSize { Column, Page, Slide };

template <>
struct Codes<FigureSize> {
    using enum FigureSize;
    static constexpr Code<FigureSize> all[] = {{Column, "column"}, {Page, "page"}, {Slide, "slide"}};
};

double widthInInches(FigureSize size);

/// The size of an exported picture. The layout follows the printed size, which is the pixels over the resolution.
struct Canvas {
    QSize pixels;
    double dotsPerInch = usualDotsPerInch;

    static constexpr double usualDotsPerInch = 200;
    static constexpr double printDotsPerInch = 300;
    /// Text is smaller than this only on a canvas that is too narrow or too flat to hold it.
    static constexpr double leastPoints = 7;
    static constexpr int usualPixels = 1800;
    static constexpr int shortestSide = 200;
    static constexpr int longestSide = 10'000;

    /// `width` pixels wide, and as tall as suits the chart.
    static Canvas fitting(const Chart& chart, int width = usualPixels, double dotsPerInch = usualDotsPerInch);
    /// As tall as suits the chart. A slide is 16:9, unless the chart has too many rows for that.
    static Canvas preset(FigureSize size, const Chart& chart, double dotsPerInch = printDotsPerInch);
    /// The same printed size, and so the same layout, at the resolution that fits `box`. For a preview.
    Canvas scaledTo(const QSize& box) const;
    /// Throws a usage Failure for a size that is absurd.
    void check() const;
};

/// The printed size of the smallest text, in points.
double smallestPoints(const Chart& chart, const Canvas& canvas);

/// The titles of the columns that a table has no room for in this format and at this size.
QStringList columnsLeftOut(const Chart& table, ChartFormat format, const Canvas& canvas);

QImage chartImage(const Chart& chart, const Canvas& canvas);
QByteArray chartFile(const Chart& chart, ChartFormat format, const Canvas& canvas,
                     CsvStyle style = CsvStyle::Spreadsheet);

}  // namespace caudal
