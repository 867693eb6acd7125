#include "widgets/features/explore/reference_pages.h"

#include <QCheckBox>

#include "core/base/text.h"
#include "core/features/explore/chart_rows.h"
#include "core/features/explore/protocol_table.h"
#include "core/features/explore/reference_charts.h"
#include "core/presentation/glossary.h"
#include "core/presentation/metric_words.h"
#include "widgets/charts/chart_view.h"
#include "widgets/export/add_to_report.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/sources_dialog.h"
#include "widgets/features/explore/dataset_bar.h"
#include "widgets/features/explore/row_chips.h"
#include "widgets/features/explore/year_scrubber.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/focus_order.h"
#include "widgets/kit/table_card.h"

namespace caudal {
namespace {

void explainOption(QWidget& options, const char* name, const QString& help) {
    setPlainToolTip(*options.findChild<QPushButton*>(name), help);
}

}  // namespace

ReferencePage::ReferencePage(ExploreState& state, const ChartType* view)
    : state_(state),
      view_(view),
      request_(state.exploration.request(view)),
      card_(new ChartCard(ChartSource::of(request()), ChartCard::Footnote::OnlyInExports, ChartCard::Buttons::Table)) {}

void ReferencePage::layOut(const QList<QWidget*>& switches, QWidget* controls) {
    QHBoxLayout* header = makeRow(spacing::near);
    QLabel* title = makeTag(view_->name(), Type::Title);
    title->setObjectName("pageTitle");
    header->addWidget(title, 1);
    header->addLayout(inHeader_);
    header->addWidget(makeButton(Text::tr("Present"), "present", this, [this] { state_.go.present(view_); }));
    header->addWidget(makeAddToReportButton([this] { return *makeChart(request_); }));
    header->addWidget(makeButton(
        Text::tr("Export…"), "exportChart", this, [this] { card_->exportChart(); }, "primary"));
    switches_->setLayout(makeRow(spacing::near));
    for (QWidget* options : switches) switches_->layout()->addWidget(options);
    if (switches.isEmpty()) switches_->hide();
    underHeader_->addWidget(switches_, 0, Qt::AlignLeft);
    column().setSpacing(spacing::near);
    column().addLayout(header);
    column().addLayout(underHeader_);
    column().addWidget(rows_);
    if (controls != nullptr) column().addWidget(controls);
    column().addWidget(card_, 1);
}

void ReferencePage::refresh() {
    request_ = exploration().request(view_);
    card_->setSource(ChartSource::of(request()));
    rows_->renew([this](QVBoxLayout& place) { place.addWidget(new RowChips(state_, view_)); });
}

int ReferencePage::widthWithSwitches() const {
    const int header = column().itemAt(0)->sizeHint().width();
    return header + (inHeader_->count() > 0 ? 0 : switches_->sizeHint().width() + spacing::near) + 3 * spacing::page;
}

void ReferencePage::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    const auto [from, to] =
        width() < widthWithSwitches() ? std::pair(inHeader_, underHeader_) : std::pair(underHeader_, inHeader_);
    if (to->count() > 0) return;
    from->removeWidget(switches_);
    to->addWidget(switches_, 0, Qt::AlignLeft | Qt::AlignVCenter);
    chainFocus(*widget());
}

BandwidthPage::BandwidthPage(ExploreState& state) : ReferencePage(state, &charts::bandwidth) {
    QWidget* figures = makeSwitch(
        {{"large-read", Text::tr("Read")},
         {"large-write", Text::tr("Write")},
         {"small-reads", Text::tr("Random")},
         {"read-latency", Text::tr("Latency")}},
        0, [this](int index) { exploration().metric = Exploration::metrics.at(static_cast<std::size_t>(index)); });
    for (const Metric metric : Exploration::metrics)
        explainOption(*figures, codeOf(metric), termHelp(metricHeading(metric)));
    QWidget* scales = makeSwitch({{"logScale", Text::tr("Log")}, {"linearScale", Text::tr("Linear")}}, 0,
                                 [this](int index) { exploration().logScale = index == 0; });
    explainOption(*scales, "logScale",
                  Text::tr("A logarithmic scale gives each tenfold step the same room, so that slow and fast drives "
                           "fit in one chart."));
    explainOption(*scales, "linearScale", Text::tr("On a linear scale, a bar twice as long stands for twice as much."));
    layOut({figures, scales});

    const Chart table = protocolTable();
    Card* protocols = makeTableCard(table.table, "protocols", makeTableActions({"caudal-sata-nvme", protocolTable}));
    QHBoxLayout* foot = makeRow();
    foot->addWidget(makeLabel(table.footnote, Type::Small, "muted"), 1);
    foot->addWidget(makeButton(
        Text::tr("Sources"), "protocolSources", this, [this] { showSources(this, protocolTable()); }, "quiet"));
    protocols->column()->addLayout(foot);
    column().addWidget(protocols);
    QPushButton* fold = makeFoldButton(table.title, "showProtocols", protocols);
    connect(fold, &QPushButton::toggled, this, [this, protocols](bool shown) {
        if (shown) QTimer::singleShot(50ms, protocols, [this, protocols] { ensureWidgetVisible(protocols); });
    });
    card()->addControl(fold);
}

void BandwidthPage::refresh() {
    ReferencePage::refresh();
    showOption(*this, codeOf(request().metric));
    showOption(*this, *exploration().logScale ? "logScale" : "linearScale");
}

LoadTimesPage::LoadTimesPage(ExploreState& state)
    : ReferencePage(state, &charts::loadTime), sizes_(new DatasetBar(*exploration().dataset)) {
    connect(sizes_, &DatasetBar::moved, this, [this](Bytes size) {
        ChartRequest moving = request();
        moving.dataset = size;
        card()->setSource(ChartSource::of(moving));
    });
    connect(sizes_, &DatasetBar::chosen, this, [this](Bytes size) { exploration().dataset = size; });
    QPushButton* race = makeButton(
        "▶ " + Text::tr("Race"), "race", this, [this] { card()->view().race(); }, "quiet");
    race->setAccessibleName(Text::tr("Race"));
    setPlainToolTip(*race, Text::tr("Play the bars on one clock, sped up to last ten seconds at most."));
    order_->setAccessibleName(Text::tr("Order of the rows"));
    setLook(*order_, "compact");
    order_->addItems({Text::tr("Slowest first"), Text::tr("Fastest first"), Text::tr("By name")});
    connect(order_, &QComboBox::activated, this,
            [this](int index) { exploration().order = static_cast<RowOrder>(index); });
    card()->addControl(race);
    card()->addControl(order_);
    layOut({}, sizes_);
}

void LoadTimesPage::refresh() {
    ReferencePage::refresh();
    order_->setCurrentIndex(static_cast<int>(*exploration().order));
    sizes_->follow(*exploration().dataset);
}

EvolutionPage::EvolutionPage(ExploreState& state)
    : ReferencePage(state, &charts::evolution), driveLines_(new QCheckBox(Text::tr("Show your drives"))) {
    QWidget* trends = makeSwitch({{"trend:read", Text::tr("Speed")},
                                  {"trend:load-time", Text::tr("Load time")},
                                  {"trend:iops", "IOPS"},
                                  {"trend:capacity", Text::tr("Capacity")}},
                                 0, [this](int index) { exploration().trend = static_cast<Trend>(index); });
    explainOption(*trends, "trend:read", termHelp(metricHeading(Metric::LargeRead)));
    explainOption(*trends, "trend:iops", termHelp("IOPS"));
    explainOption(*trends, "trend:load-time", Text::tr("The Load times page sets the size of the dataset."));

    auto* years = new YearScrubber(static_cast<int>(request().year));
    connect(years, &YearScrubber::moved, this, [this](double year) {
        ChartRequest moving = request();
        moving.year = year;
        card()->setSource(ChartSource::of(moving));
    });
    connect(years, &YearScrubber::chosen, this, [this](int year) { exploration().year = year; });
    card()->column()->insertWidget(1, years);
    driveLines_->setObjectName("driveLines");
    connect(driveLines_, &QCheckBox::clicked, this, [this](bool shown) { exploration().driveLines = shown; });
    card()->addControl(driveLines_);
    layOut({trends});
}

void EvolutionPage::refresh() {
    ReferencePage::refresh();
    showOption(*this, QString("trend:") + codeOf(*exploration().trend));
    driveLines_->setChecked(*exploration().driveLines);
    driveLines_->setVisible(!request().drives.empty() || !*exploration().driveLines);
}

}  // namespace caudal
