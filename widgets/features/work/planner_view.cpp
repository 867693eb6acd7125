#include "widgets/features/work/planner_view.h"

#include <QApplication>
#include <QTimer>
#include <QToolTip>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/work/plan_tables.h"
#include "core/features/work/plan_words.h"
#include "core/features/work/work_views.h"
#include "core/presentation/table_text.h"
#include "core/presentation/test_words.h"
#include "core/profiles/run_words.h"
#include "widgets/export/chart_card.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/run_exports.h"
#include "widgets/features/work/assumption_fields.h"
#include "widgets/kit/answer_cards.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/focus_order.h"
#include "widgets/kit/section.h"
#include "widgets/kit/table_card.h"
#include "widgets/kit/table_view.h"
#include "widgets/pickers/drive_choice.h"
#include "widgets/pickers/price_field.h"

namespace caudal {

void PlannerView::refresh() {
    const WorkPlan current = plan();
    for (const View& show : views_) show(current);
}

void PlannerView::addFindings(const std::function<void(QVBoxLayout&, const WorkPlan&)>& fill) {
    auto* section = new Section;
    column_.addWidget(section);
    views_.emplace_back([=](const WorkPlan& plan) { section->renew([&](QVBoxLayout& place) { fill(place, plan); }); });
}

PlannerView::PlannerView(WorkState& state) : state_(state) {
    setLayout(&column_);
    auto* inputs = new Card;
    auto* fields = new AssumptionFields(state_.planner.assumptions(), inputs);
    QLabel* problem = makeLabel({}, Type::Body, "problem");
    problem->setObjectName("problem");
    inputs->column()->addWidget(
        makeLabel(Text::tr("The estimate is modelled on MLPerf Storage. The prices are guesses until you change them."),
                  Type::Small, "muted"));
    inputs->column()->addWidget(fields->job());
    inputs->column()->addLayout(makeDriveRow(*problem));
    inputs->column()->addWidget(problem);
    problem->hide();
    column_.addWidget(inputs);

    std::deque<std::function<void()>> sections;
    sections.emplace_back([this] {
        addFindings([](QVBoxLayout& place, const WorkPlan& plan) {
            place.addLayout(makeAnswerCards(planAnswers(plan)));
            place.addWidget(makeFindingsCard(Text::tr("Verdict"), planFindings(plan)));
        });
    });
    sections.emplace_back([this] {
        auto* chart = new ChartCard(ChartCard::Footnote::OnlyInExports);
        column_.addWidget(chart);
        views_.emplace_back(
            [chart](const WorkPlan& plan) { chart->showIfAny("caudal-plan", [plan] { return planChart(plan); }); });
    });
    sections.emplace_back([this] {
        auto* chart = new ChartCard(ChartCard::Footnote::Shown);
        column_.addWidget(chart);
        views_.emplace_back([this, chart](const WorkPlan&) {
            chart->showIfAny("caudal-models", [drive = state_.drive()] { return modelsChart(drive); });
        });
    });
    sections.emplace_back([=, this] {
        addSection("epoch", epochTable, {}, fields->epoch(), fields->power());
        views_.emplace_back([power = findChild<QLineEdit*>("gpuPower")](const WorkPlan& plan) {
            power->setPlaceholderText(formatNumber(plan.assumptions.powerOfOneGpu().count));
        });
    });
    sections.emplace_back([=, this] {
        addSection("checkpoints", checkpointTable, checkpointNote(), fields->checkpoints(), fields->wear());
    });
    sections.emplace_back(
        [=, this] { addSection("allocation", allocationTable, allocationNote(), fields->allocation(), nullptr); });
    sections.emplace_back([=, this] {
        addSection("tiers", tiersTable,
                   Text::tr("The hot tier must be this fast for checkpoints to take less than %1 of the training time.")
                       .arg(formatPercent(stallBudget)),
                   nullptr, fields->tiers());
    });
    sections.emplace_back([this] {
        addFindings([](QVBoxLayout& place, const WorkPlan& plan) {
            place.addWidget(makeFindingsCard(Text::tr("Suitable drives in the catalogue"), tierFindings(plan)));
        });
    });
    addInTurn(std::move(sections));

    connect(fields, &AssumptionFields::edited, problem, [=, this] {
        try {
            state_.planner.setAssumptions(fields->read());
            problem->hide();
        } catch (const Failure& failure) {
            problem->setText(failure.message());
            problem->show();
            // The field may be far below the line at the top.
            if (const QWidget* field = QApplication::focusWidget();
                field != nullptr && problem->visibleRegion().isEmpty())
                QToolTip::showText(field->mapToGlobal(field->rect().bottomLeft()),
                                   Qt::convertFromPlainText(failure.message(), Qt::WhiteSpaceNormal));
        }
    });
}

void PlannerView::addInTurn(std::deque<std::function<void()>> sections) {
    constexpr int timeToPaint = 5;
    QTimer::singleShot(timeToPaint, this, [this, sections = std::move(sections)]() mutable {
        const std::size_t shown = views_.size();
        sections.front()();
        sections.pop_front();
        const WorkPlan current = plan();
        for (const auto& show : std::span(views_).subspan(shown)) show(current);
        sections.empty() ? chainFocus(*parentWidget()) : addInTurn(std::move(sections));
    });
}

QLayout* PlannerView::makeDriveRow(QLabel& problem) {
    QComboBox* against = makeDriveChoice("against", state_.runs, [this](const QString& id) {
        const QString own = state_.drives().front();
        state_.planner.drives = id == own ? QStringList{id} : QStringList{own, id};
    });
    const std::array prices{new PriceField(state_.comparedDrives, problem),
                            new PriceField(state_.comparedDrives, problem)};
    for (PriceField* price : prices) price->setMaximumWidth(em(10));
    QHBoxLayout* row = makeRow(spacing::near + 2);
    row->addWidget(captioned(Text::tr("Price of this drive"), prices[0]));
    row->addWidget(captioned(Text::tr("Compare with"), against), 2);
    row->addWidget(captioned(Text::tr("Price of the other drive"), prices[1]));
    views_.emplace_back([=, this](const WorkPlan&) {
        showDrives(*against, state_.runs, state_.drives().value(1), Text::tr("No other drive"));
        const std::vector<KnownDrive> drives = state_.runs.drivesOf(state_.drives());
        for (std::size_t i = 0; i < drives.size() && i < prices.size(); ++i)
            prices.at(i)->showPriceOf(drives[i].ids(), runTitle(drives[i].latest()));
        prices[1]->parentWidget()->setVisible(drives.size() > 1);
    });
    return row;
}

void PlannerView::addSection(const char* name, Table (*tableOf)(const WorkPlan&), const QString& note, QLayout* usual,
                             QLayout* advanced) {
    Card* card = makeTableCard({}, name, makeTableActions(QString("caudal-") + name, [tableOf, &state = state_] {
                                   return tableOf(state.plan());
                               }));
    views_.emplace_back(
        [=, title = card->findChild<QLabel*>(), view = card->findChild<TableView*>()](const WorkPlan& plan) {
            const Table table = tableOf(plan);
            title->setText(table.title);
            view->setTable(table);
        });
    if (!note.isEmpty()) card->column()->addWidget(makeLabel(note, Type::Small, "muted"));
    card->column()->addWidget(makeRule());
    if (usual != nullptr) card->column()->addLayout(usual);
    if (advanced != nullptr) {
        auto* folded = new QWidget;
        folded->setLayout(advanced);
        card->column()->addWidget(makeFoldButton(Text::tr("Advanced"), qPrintable(QString("advanced:") + name), folded),
                                  0, Qt::AlignLeft);
        card->column()->addWidget(folded);
    }
    column_.addWidget(card);
}

}  // namespace caudal
