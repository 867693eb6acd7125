#include "widgets/features/compare/needs_bar.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/compare/recommendation.h"
#include "core/features/compare/use_words.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/typed_values.h"

namespace caudal {

NeedsBar::NeedsBar(CompareState& state) : state_(state) {
    ComparedDrives& comparisons = state.comparedDrives;
    std::vector<std::pair<QString, QString>> options;
    for (const auto& [use, code] : Codes<Use>::all) options.emplace_back(QString("use:") + code, useName(use));
    QWidget* uses = makeSwitch(options, 0, [this, &comparisons](int index) {
        comparisons.edit([&](SavedComparison& open) {
            open.needs.use = static_cast<Use>(index);
            if (open.needs.use == Use::OwnJob && offeredJob()) open.job = offeredJob()->id;
        });
    });
    saveWhenEdited(*capacity_, *problem_, [&comparisons](const QLineEdit& field) {
        comparisons.edit([size = typedCapacity(field)](SavedComparison& open) { open.needs.leastCapacity = size; });
    });
    saveWhenEdited(*budget_, *problem_, [&comparisons](const QLineEdit& field) {
        comparisons.edit([price = typedPrice(field)](SavedComparison& open) { open.needs.budget = price; });
    });

    uses->setAccessibleName(Text::tr("Main use"));
    QHBoxLayout* row = makeRow(spacing::near);
    row->addWidget(uses);
    for (const auto& [caption, name, field] :
         {std::tuple(Text::tr("At least"), Text::tr("Minimum capacity"), capacity_),
          {Text::tr("Budget"), Text::tr("Budget"), budget_}}) {
        field->setAccessibleName(name);
        field->setMinimumWidth(em(3.5));
        field->setMaximumWidth(em(7.5));
        captions_ << makeTag(caption, Type::Small, "muted");
        captions_.back()->setMinimumWidth(1);
        row->addWidget(captions_.back());
        row->addWidget(field);
    }
    row->addStretch(1);
    QVBoxLayout* column = makeColumn(spacing::tight);
    setLayout(column);
    column->addLayout(row);
    column->addWidget(problem_);
}

void NeedsBar::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    // In a narrow window, an empty field names itself and a filled one has its unit.
    const bool roomy = width() >= em(64);
    for (QLabel* caption : captions_) caption->setVisible(roomy);
    capacity_->setPlaceholderText(roomy ? Text::tr("optional") : Text::tr("Capacity"));
    budget_->setPlaceholderText(roomy ? Text::tr("optional") : Text::tr("Budget"));
}

std::shared_ptr<const Recording> NeedsBar::offeredJob() const {
    const RecordStore<Recording>& jobs = state_.reports.recordings;
    if (auto chosen = jobs.find(state_.comparedDrives.current().job)) return chosen;
    return jobs.byId().empty() ? nullptr : jobs.newestFirst().front();
}

void NeedsBar::showNeeds(const Needs& needs, Bytes dataset) {
    const QString& id = state_.comparedDrives.current().id;
    if (std::exchange(comparisonId_, id) != id) {
        for (QLineEdit* field : {capacity_, budget_}) forgetEdit(*field);
        problem_->hide();
    }
    showValue(*capacity_, needs.leastCapacity ? formatExactSize(*needs.leastCapacity) : QString());
    showValue(*budget_, needs.budget ? formatPrice(*needs.budget) : QString());
    showOption(*this, QString("use:") + codeOf(needs.useOrDefault()));
    const std::shared_ptr<const Recording> job = offeredJob();
    for (const auto& [use, code] : Codes<Use>::all) {
        QWidget& option = *findChild<QWidget*>(QString("use:") + code);
        option.setVisible(use != Use::OwnJob || job);
        if (!option.isHidden()) setPlainToolTip(option, taskDescription(use, taskOf(use, dataset, job)));
    }
}

}  // namespace caudal
