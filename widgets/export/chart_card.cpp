#include "widgets/export/chart_card.h"

#include "core/base/text.h"
#include "widgets/charts/chart_view.h"
#include "widgets/export/add_to_report.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/sources_dialog.h"
#include "widgets/kit/table_view.h"
#include "widgets/kit/toast.h"

namespace caudal {

ChartCard::ChartCard(ChartSource source, Footnote footnote, Buttons buttons)
    : footnote_(footnote), view_(new ChartView), sources_(makeButton(Text::tr("Sources"), "showSources", "quiet")) {
    connect(sources_, &QPushButton::clicked, this, [this] { showSources(this, view_->chart()); });
    actions_->addStretch();
    actions_->addWidget(sources_);
    copy_ = makeButton(
        Text::tr("Copy table"), "copyTable", this,
        [this] {
            table_->copy();
            confirmCopy(*this);
        },
        "quiet");
    copy_->setParent(this);
    copy_->hide();
    QPushButton* asTable = makeButton(Text::tr("Table"), "showTable", "quiet");
    asTable->setCheckable(true);
    asTable->setProperty("carriesOver", true);
    connect(asTable, &QPushButton::toggled, this, &ChartCard::showTable);
    actions_->addWidget(asTable);
    if (buttons == Buttons::TableAndExport) {
        actions_->addWidget(makeAddToReportButton([this] { return source_.make(); }, "quiet"));
        actions_->addWidget(makeButton(
            Text::tr("Export…"), "exportChart", this, [this] { exportChart(); }, "quiet"));
    }
    column()->setSpacing(spacing::tight);
    column()->setContentsMargins(spacing::inCard, spacing::gap, spacing::inCard, spacing::near);
    column()->addWidget(view_, 1);
    column()->addLayout(actions_);
    setSource(std::move(source));
}

void ChartCard::setSource(ChartSource source) {
    source_ = std::move(source);
    Chart chart = source_.make();
    if (footnote_ == Footnote::OnlyInExports) chart.footnote.clear();
    const QString title = chart.title;
    if (heading_ != nullptr && heading_->currentText() == title) chart.title.clear();
    view_->setChart(chart);
    view_->setAccessibleName(title);
    sources_->setVisible(!chart.citations.empty());
    if (table_ != nullptr && !table_->isHidden()) table_->setTable(chart.table);
}

void ChartCard::showIfAny(const QString& fileName, const std::function<std::optional<Chart>()>& make) {
    const bool any = make().has_value();
    if (any) setSource({fileName, [make] { return *make(); }});
    setVisible(any);
}

void ChartCard::setHeading(QComboBox* choice) {
    heading_ = choice;
    choice->setFont(fontFor(Type::Heading));
    choice->setProperty("look", "heading");
    addControl(choice);
    column()->removeWidget(view_);
    column()->addWidget(view_, 1);
    setSource(source_);
}

void ChartCard::exportChart() { (new ExportDialog(source_, window()))->open(); }

void ChartCard::showTable(bool shown) {
    if (table_ == nullptr) {
        table_ = new TableView;
        column()->addWidget(table_);
        column()->addWidget(copy_, 0, Qt::AlignRight);
    }
    if (shown) table_->setTable(view_->chart().table);
    table_->setVisible(shown);
    copy_->setVisible(shown);
}

}  // namespace caudal
