#include "core/features/report/report_writer.h"

#include "core/base/failure.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/drive/known_drive.h"
#include "core/features/compare/compare.h"
#include "core/features/drives/drives.h"
#include "core/features/explore/explore.h"
#include "core/features/report/report_words.h"
#include "core/features/work/work.h"
#include "core/presentation/chart_credits.h"
#include "core/presentation/chart_type.h"
#include "core/presentation/citation.h"
#include "core/presentation/drive_words.h"
#include "core/presentation/table_text.h"
#include "core/profiles/answers.h"
#include "core/profiles/integrity_words.h"
#include "core/profiles/run_charts.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

Paragraph titledParagraph(const Finding& finding) { return {finding.text, finding.title}; }

Paragraph smallPrint(const QString& text) { return {.text = text, .small = true}; }

void checkLengths(const ReportRequest& request) {
    constexpr qsizetype longestAuthor = 200;
    constexpr qsizetype longestNote = 2000;
    if (request.author.size() > longestAuthor)
        throw Failure::usage(Text::tr("Shorten the author to %1 characters or fewer.").arg(formatCount(longestAuthor)));
    if (request.note.size() > longestNote)
        throw Failure::usage(Text::tr("Shorten the note to %1 characters or fewer.").arg(formatCount(longestNote)));
}

/// The verdict of the drive's page, unless the run answers another question or did not finish.
VerdictWithNotes reportVerdict(const Run& run, const KnownDrive& drive) {
    const bool showsDrive = showsFullSpeed(run) && run.outcome == Outcome::Complete && !dataLossOf(drive, run);
    const std::optional<VerdictWithNotes> own = showsDrive ? std::nullopt : runVerdict(run, drive);
    return own ? *own : driveVerdictIn(run, drive);
}

class ReportWriter {
public:
    explicit ReportWriter(const ReportRequest& request)
        : request_(request), runs_(distinctlyNamed(request.runs)), recommendation_(recommendationOf(request)) {
        checkLengths(request);
        QStringList byline{request.author.simplified(), formatDate(QDateTime::currentDateTime()),
                           "Caudal " CAUDAL_VERSION};
        document_ = {comparisonTitle(recommendation_),
                     joined(byline, " · "),
                     {},
                     allStepsTable(runs_, request.prices, request.dataset)};
        if (!request.title.isEmpty()) document_.title = request.title;
    }

    Document full() {
        caveats_ = findCaveats(false);
        addOpening();
        if (wants(ReportSection::Caveats)) addCaveats();
        if (request_.plan) addPlan();
        if (wants(ReportSection::Details)) {
            document_.add(Heading{Text::tr("Detailed results")});
            for (const Run& run : runs_) addDetails(run);
        }
        if (wants(ReportSection::Method)) {
            document_.add(Heading{Text::tr("Method")});
            for (const QString& text : methodParagraphs(runs_)) document_.add(Paragraph{text});
        }
        return document_;
    }

    Document onePage() {
        document_.onePage = true;
        caveats_ = findCaveats(true);
        addOpening();
        if (wants(ReportSection::Caveats)) addBriefCaveats();
        return document_;
    }

private:
    bool single() const { return runs_.size() == 1; }
    /// Several runs of one drive leave nothing to recommend.
    bool oneDrive() const { return recommendation_.drives.size() == 1; }
    /// Of several runs of one drive, the one that its read speed comes from.
    const Run& openingRun() const {
        const KnownDrive given = drivesIn(runs_).front();
        const Run* reading = given.runFor(Metric::LargeRead);
        return *std::ranges::find(runs_, (reading != nullptr ? *reading : given.latest()).id, &Run::id);
    }
    bool wants(ReportSection section) const { return !request_.omitted.contains(section); }
    KnownDrive driveOf(const Run& run) const { return KnownDrive(run, request_.related); }

    VerdictWithNotes verdictOn(const Run& run) const { return reportVerdict(run, driveOf(run)); }

    std::vector<SharedFinding> findCaveats(bool onePage) const {
        std::vector<SharedFinding> caveats;
        if (single()) {
            for (const Finding& note : verdictOn(runs_.front()).notes) {
                if (note.weight <= Finding::Weight::Caution) caveats.push_back({note, {}});
            }
            return caveats;
        }
        // These concern figures that a purchase's single page does not show.
        if (!onePage || oneDrive() || !recommendation_.hasPrices()) {
            for (const Finding& caveat : comparisonCaveats(recommendation_)) caveats.push_back({caveat, {}});
        }
        std::ranges::move(sharedFindings(runs_, request_.related), std::back_inserter(caveats));
        return caveats;
    }

    void addAnswers(const Run& run) { document_.addIfAnyRows(answersTable(answersOf(run, request_.dataset))); }

    void addSources(const std::vector<Citation>& citations) {
        if (!citations.empty())
            document_.add(Paragraph{.text = sourceLine(citations), .small = true, .citations = citations});
    }

    void addChart(const ChartType* type, const Run& run) {
        const std::optional<Chart> chart =
            makeChart({type, type == &charts::peak ? driveOf(run).records() : std::vector{run}, request_.dataset});
        if (chart) document_.add(*chart);
    }

    /// The chart that opens a report of one drive, or null.
    const ChartType* openingChart() const {
        const Run& run = openingRun();
        if (!oneDrive() || !wants(ReportSection::Chart)) return nullptr;
        const std::vector<const ChartType*> own = ownChartsOf(run);
        if (!own.empty() && !showsFullSpeed(run)) return own.front();
        if (trustedTestFor(run, Metric::LargeRead) != nullptr) return &charts::bandwidth;
        return own.empty() ? nullptr : own.front();
    }

    void addOpening() {
        const Run& first = openingRun();
        if (wants(ReportSection::Conclusion))
            document_.add(oneDrive() ? verdictOn(first).lead : recommendationFinding(recommendation_));
        if (!request_.leftOut.isEmpty())
            document_.add(document_.onePage ? leftOutFinding(request_.leftOut, 2) : leftOutFinding(request_.leftOut));
        // Each paragraph of a note would cost a single page another line.
        for (const QString& line : document_.onePage ? QStringList{request_.note} : request_.note.split('\n')) {
            if (!line.simplified().isEmpty()) document_.add(Paragraph{line.simplified()});
        }
        if (document_.onePage && !oneDrive()) return addPurchase();
        if (wants(ReportSection::Table) && single()) {
            addAnswers(first);
            document_.add(citedSummary(first));
        } else if (wants(ReportSection::Table)) {
            const DriveTable overview = driveTable(recommendation_);
            if (!oneDrive()) document_.add(smallPrint(needsText(recommendation_.needs)));
            document_.add(overview.table);
            if (!overview.key.isEmpty()) document_.add(smallPrint(overview.key));
            std::vector<Citation> datasheets;
            for (const Run& run : runs_) datasheets.push_back(citationOf(driveOf(run).ratings()));
            if (!document_.onePage) addSources(distinct(datasheets));
        }
        if (const ChartType* type = openingChart())
            addChart(type, *std::ranges::find(request_.runs, first.id, &Run::id));
        if (oneDrive() || !wants(ReportSection::Chart)) return;
        if (const std::optional<Chart> times = taskChart(recommendation_)) document_.add(*times);
    }

    /// For whoever pays: what to check before buying, the chart and a short table.
    void addPurchase() {
        if (const Candidate* chosen = recommendation_.chosen(); chosen != nullptr && wants(ReportSection::Conclusion)) {
            QStringList sentences;
            const Candidate* current = recommendation_.currentDrive();
            if (current != nullptr && current->time && current->time->time > chosen->time->time)
                sentences << Text::tr("The new drive saves about %1 each time.")
                                 .arg(roughTimeText(current->time->time - chosen->time->time));
            for (const Finding& flag : flagsOf(*chosen, recommendation_.use())) sentences << flag.text;
            if (!sentences.isEmpty()) document_.add(Paragraph{sentences.join(' ')});
        }
        if (const std::optional<Chart> times = wants(ReportSection::Chart) ? taskChart(recommendation_) : std::nullopt)
            document_.add(*times);
        if (!wants(ReportSection::Table)) return;
        document_.add(briefTable(recommendation_));
        document_.add(smallPrint(needsText(recommendation_.needs)));
    }

    /// The caveat's title and whom it concerns, by name if there are at most `mostNames`.
    QString caveatTitle(const SharedFinding& caveat, qsizetype mostNames) const {
        if (caveat.drives.isEmpty()) return caveat.finding.title;
        const int count = static_cast<int>(caveat.drives.size());
        const QString counted = recommendation_.drives.size() == runs_.size()
                                    ? Text::tr("%n drive(s)", nullptr, count)
                                    : Text::tr("%n result(s)", nullptr, count);
        return caveat.finding.title + " (" +
               (count > mostNames || count == std::ssize(runs_) ? counted : caveat.drives.join("; ")) + ')';
    }

    void addCaveats() {
        constexpr qsizetype mostNames = 8;
        if (!caveats_.empty()) document_.add(Heading{Text::tr("Caveats")});
        for (const SharedFinding& caveat : caveats_)
            document_.add(Paragraph{caveat.finding.text, caveatTitle(caveat, mostNames)});
    }

    /// In full if they are short, and otherwise as many titles as there is room for.
    void addBriefCaveats() {
        constexpr qsizetype room = 420;
        QStringList whole;
        QStringList titles;
        for (const SharedFinding& caveat : caveats_) {
            if (caveat.finding.weight > Finding::Weight::Caution) continue;
            titles << caveatTitle(caveat, 1) + '.';
            whole << titles.back() + ' ' + caveat.finding.text;
        }
        if (titles.isEmpty()) return;
        if (whole.join(' ').size() > room) {
            whole = titles;
            while (whole.size() > 1 && whole.join(' ').size() > room) whole.removeLast();
            const int more = static_cast<int>(titles.size() - whole.size());
            whole << (more > 0 ? Text::tr("The full report has %n more caveat(s).", nullptr, more)
                               : Text::tr("The full report has the details."));
        }
        document_.add(Paragraph{whole.join(' '), Text::tr("Caveats"), true});
    }

    void addPlan() {
        document_.add(Heading{Text::tr("AI training")});
        const WorkPlan plan =
            planOf(distinctlyNamed(drivesIn(request_.runs, request_.related)), *request_.plan, request_.prices);
        for (const Block& block : planDocument(plan).blocks) document_.add(block);
    }

    void addDetails(const Run& run) {
        if (!single()) document_.add(Heading{runTitle(run), 2});
        if (!single() || !wants(ReportSection::Table)) document_.add(citedSummary(run));
        if (run.basis == Basis::Measured) {
            for (const Drive& drive : run.drives)
                document_.add(smallPrint(driveTitle(drive) + " · " + driveFacts(drive)));
        }
        addRemainingFindings(run);
        addSources(citationsOf(quotedSources(driveOf(run).asShownBy(run))));
        if (!run.notes.isEmpty()) document_.add(Paragraph{runNotesText(run)});
        if (!single() && run.basis == Basis::Measured && !showsFullSpeed(run)) addAnswers(run);
        addCharts(run);
        document_.addIfAnyRows(stepsTable(run));
    }

    /// What neither the conclusion nor the caveats have said.
    void addRemainingFindings(const Run& run) {
        const auto titleOf = [](const SharedFinding& caveat) { return caveat.finding.title; };
        for (const Finding& finding : single() ? verdictOn(run).notes : findingsOf(run)) {
            if (!wants(ReportSection::Caveats) || std::ranges::count(caveats_, finding.title, titleOf) == 0)
                document_.add(titledParagraph(finding));
        }
    }

    /// The chart of peak and sustained speed draws on all the runs of a drive, so only the first of them shows it.
    bool hasEarlierRunOfItsDrive(const Run& run) const {
        return std::ranges::any_of(std::span(runs_.data(), &run), [&](const Run& earlier) {
            return earlier.basis == Basis::Measured &&
                   std::ranges::count(driveOf(earlier).records(), run.id, &Run::id) > 0;
        });
    }

    void addCharts(const Run& run) {
        // In a comparison, the opening table already shows all that a datasheet or an imported report holds.
        if (!single() && run.basis != Basis::Measured) return;
        std::vector<const ChartType*> types = ownChartsOf(run);
        const bool reads = trustedTestFor(run, Metric::LargeRead) != nullptr;
        if (reads && (single() || types.empty())) types.push_back(&charts::bandwidth);
        if (reads && single()) types.push_back(&charts::loadTime);
        if (!hasEarlierRunOfItsDrive(run)) types.push_back(&charts::peak);
        if (&run == &openingRun()) std::erase(types, openingChart());
        for (const ChartType* type : types) addChart(type, run);
    }

    Paragraph citedSummary(const Run& run) const {
        return {.text = runSummary(run),
                .small = true,
                .citations = distinct(std::vector{citationOf(run.ratings.value_or(Ratings()))})};
    }

    const ReportRequest& request_;
    std::vector<Run> runs_;
    Recommendation recommendation_;
    std::vector<SharedFinding> caveats_;
    Document document_;
};

}  // namespace

Finding leftOutFinding(const QStringList& leftOut, qsizetype mostLines) {
    QStringList lines = leftOut.mid(0, mostLines);
    if (lines.size() < leftOut.size())
        lines << Text::tr("In all, %n item(s) could not be used.", nullptr, static_cast<int>(leftOut.size()));
    return {Finding::Weight::Caution, Text::tr("Part of your data was left out of this answer"), lines.join('\n')};
}

Recommendation recommendationOf(const ReportRequest& request) {
    return recommend(candidatesOf(request.runs, request.related, request.prices, request.currentDrive), request.needs,
                     request.dataset);
}

Document reportContents(const ReportRequest& request) { return ReportWriter(request).full(); }

Document briefContents(ReportRequest request) {
    request.omitted = {ReportSection::Details, ReportSection::Method};
    // One drive's chart would be the Bandwidth figure, which has a button of its own.
    if (drivesIn(request.runs).size() == 1 && showsFullSpeed(request.runs.front()))
        request.omitted.insert(ReportSection::Chart);
    return reportContents(request);
}

Document reportOf(const ReportRequest& request) {
    return finished(reportContents(request),
                    request.omitted.contains(ReportSection::References) ? std::nullopt : std::optional(request.style));
}

Document onePageReportOf(const ReportRequest& request) {
    constexpr qsizetype longestName = 50;
    const auto drives = std::ssize(drivesIn(request.runs));
    if (drives > mostDrivesOnOnePage)
        throw Failure::usage(Text::tr("A one-page summary has room for %1 drives, and you chose %2. Choose fewer, or "
                                      "make the full report.")
                                 .arg(formatCount(mostDrivesOnOnePage), formatCount(drives)));
    ReportRequest brief = request;
    for (Run& run : brief.runs) {
        if (drives > 1 && runTitle(run).size() > longestName) run.label = shortened(runTitle(run), longestName);
    }
    return finished(ReportWriter(brief).onePage(), std::nullopt);
}

}  // namespace caudal
