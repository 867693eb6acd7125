#include "core/features/explore/chart_rows.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/library/catalogue.h"
#include "core/presentation/chart_credits.h"
#include "core/presentation/test_words.h"
#include "core/presentation/warning_words.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

QString aboutFigure(const DriveClass& kind, const SourcedFigure& figure, Metric metric) {
    QStringList sentences;
    if (metric == Metric::LargeRead && !kind.example.isEmpty()) {
        sentences << Text::tr("This is a typical figure. The %1, for example, is rated at %2.")
                         .arg(kind.example, formatRate(kind.exampleRead));
    } else if (!figure.example.isEmpty()) {
        sentences << Text::tr("This is the figure for the %1.").arg(figure.example);
    }
    return (sentences << noteText(figure.note)).join(' ').trimmed();
}

QString ratioSentence(double ratio, const QString& subject) {
    if (ratio >= 1.05) return Text::tr("It is %1 times as fast as %2.").arg(formatFactor(ratio), subject);
    if (ratio > 1 / 1.05) return Text::tr("It is about as fast as %1.").arg(subject);
    return Text::tr("%1 is %2 times as fast.").arg(subject, formatFactor(1 / ratio));
}

QString leftOutRemark(const QStringList& unknown, int omitted) {
    constexpr int mostNamed = 6;
    QStringList sentences;
    if (!unknown.isEmpty()) {
        sentences << Text::tr("There is no figure for: %1.")
                         .arg(unknown.mid(0, mostNamed).join("; ") + (unknown.size() > mostNamed ? "; …" : ""));
    }
    if (omitted > 0) sentences << Text::tr("There is no room for %n more drive(s).", nullptr, omitted);
    return sentences.join(' ');
}

}  // namespace

ChartRows::ChartRows(const ChartRequest& request, Metric metric) : metric_(metric) {
    const std::optional<RowChoice>& choice = request.rows;
    QStringList unknown;
    for (const KnownDrive& drive : request.drivesShown()) {
        const Run& run = drive.latest();
        const std::optional<Figure>& figure = drive.figure(metric);
        if (!figure) {
            unknown << runTitle(run);
            continue;
        }
        if (subject_.isEmpty() && (!choice || choice->subject == run.id)) subject_ = run.id;
        const bool own = choice ? choice->own.contains(run.id) : subject_ == run.id && run.basis == Basis::Measured;
        rows_.push_back({runTitle(run),
                         metricValue(*figure->test, metric),
                         figure->source(),
                         own ? ColourRole::OwnDrive : colourOf(run),
                         figure->warnings,
                         {},
                         runSummary(*figure->run),
                         run.id,
                         figure->run,
                         drive});
    }
    for (const DriveClass& kind : choice ? reference().allClasses : reference().classes) {
        if (choice && !choice->classes.contains(kind.id)) continue;
        const QString name = className(kind);
        if (const std::optional<SourcedFigure> figure = figureOf(kind, metric)) {
            rows_.push_back({name,
                             figure->value,
                             figure->reviewed() ? Basis::Reviewed : Basis::Rated,
                             colourOf(kind.family),
                             {},
                             aboutFigure(kind, *figure, metric),
                             figure->source,
                             kind.id});
        } else if (choice) {
            unknown << name;
        }
    }
    std::erase_if(rows_, [&request](const ChartRow& row) { return !request.edits.shows(row.id); });
    for (ChartRow& row : rows_) {
        row.renamed = request.edits.names.contains(row.id);
        row.label = request.edits.nameOf(row.id, row.label);
    }
    std::ranges::stable_sort(
        rows_, {}, [metric](const ChartRow& row) { return metric == Metric::ReadLatency ? row.value : -row.value; });
    remark_ = leftOutRemark(unknown, choice ? choice->omitted : 0);
}

const ChartRow* ChartRows::find(const QString& id) const {
    const auto found = std::ranges::find(rows_, id, &ChartRow::id);
    return found == rows_.end() ? nullptr : &*found;
}

QString ChartRows::details(const ChartRow& row, const QString& figure) const {
    QStringList lines{row.label, figure};
    if (const ChartRow* own = subject(); own != nullptr && own != &row)
        lines << ratioSentence(speedRatio(row.value, own->value, metric_), own->label);
    lines << row.about
          << (row.run != nullptr ? row.source : Text::tr("Source: %1").arg(citationOf(row.source).publisher));
    return joined(lines, "\n");
}

void ChartRows::credit(Chart& chart) const {
    ChartCredits credits;
    for (const ChartRow& row : rows_) {
        if (row.run != nullptr) {
            credits.addRun(*row.run, metric_);
        } else {
            credits.addPage(row.source);
        }
    }
    if (std::ranges::count(rows_, nullptr, &ChartRow::run) > 0)
        chart.footnote +=
            ' ' + (metric_ == Metric::ReadLatency ? Text::tr("Each kind of drive has the figure of one typical model.")
                                                  : Text::tr("The reference figures are typical peaks."));
    credits.writeTo(chart);
}

std::optional<SourcedFigure> figureOf(const DriveClass& kind, Metric metric) {
    switch (metric) {
    case Metric::LargeRead: return SourcedFigure{kind.read.megabytesPerSecond(), kind.example, kind.note, kind.source};
    case Metric::LargeWrite: return kind.write;
    case Metric::SmallReads: return kind.readIops;
    case Metric::ReadLatency: return kind.latency;
    case Metric::SmallWrites: break;
    }
    return std::nullopt;
}

}  // namespace caudal
