#include "widgets/features/compare/compare_page.h"

#include "core/base/text.h"
#include "core/features/compare/compare_chart.h"
#include "core/features/compare/compare_words.h"
#include "core/features/compare/comparison_figure.h"
#include "core/features/compare/recommendation_words.h"
#include "core/features/compare/task_chart.h"
#include "core/features/compare/use_words.h"
#include "core/profiles/run_words.h"
#include "widgets/export/add_to_report.h"
#include "widgets/export/chart_card.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/run_exports.h"
#include "widgets/features/compare/candidates_card.h"
#include "widgets/features/compare/comparison_menu.h"
#include "widgets/features/compare/needs_bar.h"
#include "widgets/features/compare/offer_list.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/file_dialogs.h"
#include "widgets/kit/form_dialog.h"
#include "widgets/pickers/catalogue_picker.h"

namespace caudal {

ComparePage::ComparePage(CompareState& state)
    : state_(state),
      suggest_(makeButton(Text::tr("Suggest drives…"), "suggest", this, [this] { askForSuggestions(); })),
      needs_(new NeedsBar(state)),
      candidates_(new CandidatesCard(state)) {
    comparisons_->setFont(fontFor(Type::Small));
    addExports();
    column().addLayout(makeHeader(Text::tr("Compare", "page"), comparisons_, {suggest_, makeAddButton(), export_}));
    for (QWidget* part : std::initializer_list<QWidget*>{notices_, needs_, answer_}) column().addWidget(part);
    column().addWidget(chart_, 1);
    column().addWidget(candidates_);
    column().addWidget(suggestions_, 1);
    column().addStretch();

    figure_->setAccessibleName(Text::tr("Figure"));
    figure_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chart_->setHeading(figure_);
    connect(figure_, &QComboBox::activated, this, [this] {
        state_.byTime = figure_->currentData().isNull();
        if (!*state_.byTime) state_.metric = chosen<Metric>(*figure_);
    });
}

void ComparePage::refresh() {
    const ReportRequest request = state_.reports.reportFor(state_.compared());
    const Recommendation result = recommendationOf(request);
    const bool enough = result.drives.size() > 1;
    showComparisons(comparisons_, state_.comparedDrives);
    addResults_->setEnabled(!state_.runs.all().empty());
    export_->setHidden(result.drives.empty());
    notices_->renew([this](QVBoxLayout& place) {
        for (const Finding& problem : state_.comparedDrives.problems()) place.addWidget(makeBanner(problem));
        if (!state_.imports.lastHeldCandidates()) return;
        for (const Finding& finding : state_.imports.outcome()) place.addWidget(makeBanner(finding));
    });
    needs_->showNeeds(result.needs, request.dataset);
    answer_->renew([&](QVBoxLayout& place) {
        if (enough) {
            std::vector<Finding> reasons = recommendationReasons(result);
            std::ranges::move(comparisonNotes(result), std::back_inserter(reasons));
            place.addWidget(makeBanner(recommendationFinding(result), reasons, {}, Text::tr("Why?")));
        }
        addLeftOut(place, request.leftOut);
    });
    candidates_->setHidden(result.drives.empty());
    candidates_->showRecommendation(result);
    showChart(result);
    suggestions_->renew([&](QVBoxLayout& place) {
        if (!enough) place.addWidget(makeFirstStep(result));
    });
}

void ComparePage::addLeftOut(QVBoxLayout& column, const QStringList& leftOut) {
    if (leftOut.isEmpty()) return;
    QPushButton* dismiss = makeButton(
        Text::tr("Dismiss"), "dismissLeftOut", this,
        [this] { state_.comparedDrives.edit([](SavedComparison& open) { open.omissions.clear(); }); }, "quiet");
    column.addWidget(makeBanner(leftOutFinding(leftOut), dismiss));
}

Recommendation ComparePage::recommendation() const {
    return recommendationOf(state_.reports.reportFor(state_.compared()));
}

void ComparePage::addExports() {
    QMenu& menu = *export_->menu();
    addRunExports(
        menu, state_.reports, [this] { return state_.compared(); },
        [&comparisons = state_.comparedDrives](const QString& note) {
            comparisons.edit([&note](SavedComparison& open) { open.note = note; });
        });
    menu.addSeparator();
    chartExports_ << menu.addAction(Text::tr("The chart…"), this, [this] { chart_->exportChart(); });
    menu.addAction(Text::tr("The table…"), this, [this] {
        (new ExportDialog({"caudal-compare", [result = recommendation()] { return comparisonFigure(result); }},
                          window()))
            ->open();
    });
    chartExports_ << menu.addAction(Text::tr("Add only the chart to the report"), this, [this] {
        addToReport(*export_, [this] { return documentOf(chart_->source().make()); });
    });
}

std::vector<Suggestion> ComparePage::suggestionsFor(const Recommendation& result) const {
    const Bytes dataset = *state_.reports.dataset;
    const Run* tested =
        state_.comparedDrives.current().currentDrive ? nullptr : state_.reports.localDrives.firstOwn(state_.runs.all());
    if (result.currentDrive() != nullptr || tested == nullptr)
        return suggestDrives(result.needs, dataset, result.currentDrive());
    const KnownDrive own(*tested, state_.runs.all());
    return suggestDrives(result.needs, dataset, &own);
}

void ComparePage::askForSuggestions() {
    const Recommendation result = recommendation();
    const std::vector<Suggestion> suggested = suggestionsFor(result);
    auto* dialog = new FormDialog(this, Text::tr("Drives that are worth pricing"), suggestionsNote(!suggested.empty()),
                                  Text::tr("Add"));
    auto* list = new OfferList;
    list->offer(suggested, result.use());
    dialog->fields().addWidget(makeLabel(needsText(result.needs), Type::Small, "muted"));
    dialog->fields().addWidget(list);
    dialog->fields().addStretch();
    dialog->resize(em(46), em(30));
    dialog->ask([list, &comparisons = state_.comparedDrives] { comparisons.add(list->tickedIds()); });
}

QPushButton* ComparePage::makeAddButton() {
    QPushButton* button = makeMenuButton(Text::tr("Add a drive"), "add");
    const RunsChosen add = [&comparedDrives = state_.comparedDrives](const QStringList& ids) {
        comparedDrives.add(ids);
    };
    QMenu& menu = *button->menu();
    addResults_ =
        menu.addAction(Text::tr("From your results…"), this, [=, this] { chooseFromLibrary(this, state_.runs, add); });
    menu.addAction(Text::tr("From the catalogue…"), this, [=, this] {
        const Recommendation result = recommendation();
        QStringList fitting;
        for (const Candidate& drive : fittingDrives(result.needs, *state_.reports.dataset, result.currentDrive()))
            fitting << drive.latest().id;
        chooseFromCatalogue(this, state_.runs, add, HowMany::Several, fitting);
    });
    menu.addAction(Text::tr("From a spreadsheet…"), this, [this] {
        chooseFiles(this, Text::tr("Choose a spreadsheet saved as CSV"),
                    [&imports = state_.imports](const QStringList& paths) { imports.files(paths); });
    });
    menu.addAction(Text::tr("From a datasheet…"), this, [=, this] { typeDatasheet(this, state_.runs, add); });
    menu.addAction(Text::tr("From a report on the clipboard"), this, [this] { state_.imports.paste(); });
    return button;
}

QWidget* ComparePage::makeFirstStep(const Recommendation& result) {
    auto* list = new OfferList;
    std::size_t drives = result.drives.size();
    for (const KnownDrive& drive : distinctlyNamed(recentDrives(state_.runs.all()))) {
        const auto isCompared = [&drive](const Candidate& other) { return sameDrive(drive.latest(), other.latest()); };
        if (std::ranges::any_of(result.drives, isCompared)) continue;
        const bool own = state_.reports.localDrives.isOwn(drive.latest());
        list->offer(drive.latest(), own ? Text::tr("Your drive") : runKind(drive.latest()));
        ++drives;
    }
    const std::vector<Suggestion> suggested = drives < 2 ? suggestionsFor(result) : std::vector<Suggestion>();
    list->offer(suggested, result.use());

    auto* card = new Card;
    card->column()->setSpacing(spacing::gap);
    card->column()->addWidget(makeLabel(
        drives < 2 ? Text::tr("Drives that are worth pricing") : Text::tr("Which drives do you want to compare?"),
        Type::Headline));
    if (drives < 2) card->column()->addWidget(makeLabel(suggestionsNote(!suggested.empty()), Type::Body, "muted"));
    card->column()->addWidget(list);
    const auto compare = [list, &comparisons = state_.comparedDrives] { comparisons.add(list->tickedIds()); };
    card->column()->addWidget(makeButton(Text::tr("Compare these"), "suggestion", this, compare, "primary"), 0,
                              Qt::AlignLeft);
    card->column()->addStretch();
    return card;
}

void ComparePage::showChart(const Recommendation& result) {
    const std::vector<Run> runs = oneRunForEachDrive(result);
    figure_->clear();
    if (const std::optional<Chart> times = taskChart(result)) figure_->addItem(times->title);
    for (const Metric metric : allMetrics) {
        if (!rank(runs, metric).entries.empty()) figure_->addItem(metricName(metric), codeOf(metric));
    }
    chart_->setVisible(result.drives.size() > 1 && figure_->count() > 0);
    for (QAction* action : chartExports_) action->setEnabled(!chart_->isHidden());
    if (chart_->isHidden()) return;
    if (!*state_.byTime) figure_->setCurrentIndex(std::max(figure_->findData(codeOf(*state_.metric)), 0));
    chart_->setSource(figure_->currentData().isNull()
                          ? ChartSource{"caudal-compare", [result] { return taskChart(result).value(); }}
                          : ChartSource::of({&charts::compare, runs, {}, false, chosen<Metric>(*figure_)}));
}

}  // namespace caudal
