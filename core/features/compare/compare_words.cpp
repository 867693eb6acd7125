#include "core/features/compare/compare_words.h"

#include <QHash>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/known_drive.h"
#include "core/features/health/health.h"
#include "core/presentation/metric_words.h"
#include "core/presentation/warning_words.h"
#include "core/profiles/integrity_words.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

using enum Finding::Weight;

QString leadText(const Ranking& ranking) {
    const QString metric = metricName(ranking.metric);
    const QString first = runTitle(*ranking.entries[0].run);
    const QString second = runTitle(*ranking.entries[1].run);
    const double ratio = 1 / ranking.shareOfBest(ranking.entries[1]);
    if (ranking.mixesRatedIops())
        return Text::tr("%1: rated figures use many threads, so they do not compare with measured ones").arg(metric);
    if (ranking.leadersAreRated() && ratio < 1.1)
        return Text::tr("%1: %2 and %3 are rated about the same").arg(metric, first, second);
    if (!ranking.leadIsMeasurable())
        return Text::tr("%1: no measurable difference between %2 and %3").arg(metric, first, second);
    if (ratio < 1.5)
        return Text::tr("%1: %2 is %3 faster than %4").arg(metric, first, formatPercent(ratio - 1), second);
    return Text::tr("%1: %2 is %3 times as fast as %4").arg(metric, first, formatFactor(ratio), second);
}

std::optional<Finding> unlike(std::span<const Run> runs) {
    std::map<Difference, QStringList> affected;
    for (const Metric metric : allMetrics) {
        for (const Difference difference : differences(rank(runs, metric).entries))
            affected[difference] << metricName(metric);
    }
    if (affected.empty()) return std::nullopt;
    QStringList sentences;
    for (const auto& [difference, figures] : affected) {
        sentences << differenceText(difference);
        if (difference == Difference::Settings) sentences << Text::tr("This affects: %1.").arg(figures.join("; "));
    }
    return Finding{Caution, Text::tr("These figures were not all measured in the same way"), sentences.join(' ')};
}

std::optional<Finding> leftOut(std::span<const Run> runs) {
    QStringList reasons;
    for (const Run& run : runs) {
        QStringList tags;
        for (const TestResult& test : run.tests) {
            for (const Warning warning : test.warnings) {
                if (discredits(warning) && isWorthSaying(warning, test)) tags << warningTag(warning);
            }
        }
        tags.removeDuplicates();
        if (!tags.isEmpty()) reasons << runTitle(run) + " (" + tags.join(", ") + ')';
    }
    constexpr qsizetype mostNamed = 5;
    if (reasons.isEmpty()) return std::nullopt;
    if (reasons.size() > mostNamed) reasons = reasons.first(mostNamed) << "…";
    return Finding{Caution, Text::tr("Figures that do not reflect the drive were left out"), reasons.join("; ")};
}

}  // namespace

std::optional<Finding> longWriteDrop(const KnownDrive& known, const QString& name) {
    const TestResult* write = known.longWrite();
    if (write == nullptr || write->cliffs.empty()) return std::nullopt;
    return Finding{Caution, Text::tr("%1 slows down in a long write").arg(name),
                   Text::tr("It starts at %1, slows down after writing %2, and ends at %3.")
                       .arg(formatRate(write->cliffs.front().before), formatSize(write->cliffs.front().at),
                            formatRate(write->cliffs.back().after))};
}

QString differenceText(Difference difference) {
    switch (difference) {
    case Difference::Settings:
        return Text::tr(
            "The block size, queue depth or number of threads differs, so the comparison is not like for like.");
    case Difference::Statistic:
        return Text::tr("One drive's best pass is compared with another's average, which favours the best pass.");
    case Difference::Rated:
        return Text::tr(
            "One drive's rated peak is compared with another's measured speed, which favours the rated drive.");
    }
    return {};
}

std::vector<Ranking> sharedRankings(std::span<const Run> runs) {
    std::vector<Ranking> rankings;
    for (const Metric metric : allMetrics) {
        if (Ranking ranking = rank(runs, metric); ranking.entries.size() > 1) rankings.push_back(std::move(ranking));
    }
    return rankings;
}

Finding verdictOf(const Ranking& ranking) {
    const auto value = [&](const Ranking::Entry& entry) { return metricCell(*entry.test, ranking.metric).text; };
    QStringList sentences{
        Text::tr("That is %1 compared with %2.").arg(value(ranking.entries[0]), value(ranking.entries[1]))};
    if (ranking.undecidedByProcessor())
        sentences << Text::tr("The processor limited the second drive, which may be faster than shown.");
    else if (!ranking.leadIsMeasurable() && !ranking.leadersAreRated())
        sentences << Text::tr("The difference is within the margin of error.");
    if (ranking.entries.size() > 2)
        sentences << Text::tr("The slowest is %1, at %2.")
                         .arg(runTitle(*ranking.entries.back().run), value(ranking.entries.back()));
    return {differences(ranking.entries).empty() ? Note : Caution, leadText(ranking), sentences.join(' ')};
}

Run withAllFigures(const KnownDrive& drive) {
    Run run = drive.latest();
    for (const Metric metric : allMetrics) {
        const std::optional<Figure>& figure = drive.figure(metric);
        if (!figure || figure->run->id == run.id) continue;
        std::erase_if(run.tests, [metric](const TestResult& own) { return canStandFor(own, metric); });
        // With its other settings too, so that a ranking can find the one that the drives share.
        std::ranges::copy_if(figure->run->tests, std::back_inserter(run.tests),
                             [metric](const TestResult& test) { return canStandFor(test, metric); });
    }
    return run;
}

std::vector<Run> oneRunForEachDrive(const Recommendation& recommendation) {
    std::vector<Run> runs;
    runs.reserve(recommendation.drives.size());
    std::ranges::transform(recommendation.drives, std::back_inserter(runs), withAllFigures);
    return distinctlyNamed(std::move(runs));
}

std::vector<Finding> comparisonCaveats(const Recommendation& recommendation) {
    const std::vector<Run> runs = oneRunForEachDrive(recommendation);
    std::vector<Finding> caveats;
    for (const auto& caveat : {unlike(runs), leftOut(runs)}) {
        if (caveat) caveats.push_back(*caveat);
    }
    return caveats;
}

std::vector<Finding> comparisonNotes(const Recommendation& recommendation) {
    const std::vector<Run> runs = oneRunForEachDrive(recommendation);
    std::vector<Finding> notes = comparisonCaveats(recommendation);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const KnownDrive& known = recommendation.drives[i];
        if (const auto loss = dataLossOf(known))
            notes.push_back(
                {Problem, Text::tr("%1 loses data").arg(runTitle(runs[i])), loss->title + ". " + loss->text});
        if (known.dataLoss() == nullptr && !recommendation.drives[i].isCurrentDrive)
            std::ranges::move(healthFindings(known, runTitle(runs[i])), std::back_inserter(notes));
        if (const auto drop = longWriteDrop(known, runTitle(runs[i]))) notes.push_back(*drop);
    }
    std::ranges::stable_sort(notes, {}, &Finding::weight);
    return notes;
}

}  // namespace caudal
