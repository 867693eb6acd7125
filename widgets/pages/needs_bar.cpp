#include "widgets/pages/needs_bar.h"

#include "core/analysis/recommendation.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/views/words/use_words.h"
#include "widgets/parts/controls.h"
#include "widgets/parts/typed_values.h"

namespace caudal {
namespace {

/// `request` has the use that holds: a job that has been deleted is none.
QWidget* makeUseSwitch(ComparedDrives& comparisons, const ReportRequest& request, const JobWatch::Saved& job) {
    std::vector<Use> offered(allUses.begin(), allUses.end());
    if (job) offered.push_back(Use::OwnJob);
    std::vector<std::pair<QString, QString>> options;
    options.reserve(offered.size());
    for (const Use use : offered) options.emplace_back(QString("use:") + codeOf(use), useName(use));
    QWidget* uses =
        makeSwitch(options, static_cast<int>(request.needs.use.value_or(defaultUse)), [&comparisons, job](int index) {
            comparisons.edit([&](SavedComparison& open) {
                open.needs.use = static_cast<Use>(index);
                if (open.needs.use == Use::OwnJob) open.job = job->id;
            });
        });
    for (const Use use : offered)
        setPlainToolTip(*uses->findChild<QWidget*>(QString("use:") + codeOf(use)),
                        taskDescription(use, taskOf(use, request.dataset, job)));
    return uses;
}

}  // namespace

QLayout* makeNeedsBar(Session& session, const ReportRequest& request) {
    ComparedDrives& comparisons = session.comparedDrives;
    JobWatch::Saved job = session.jobs.find(comparisons.current().job);
    if (!job && !session.jobs.saved().empty()) job = session.jobs.saved().front();
    const Needs& needs = comparisons.current().needs;
    QLabel* problem = makeLabel({}, Type::Small);
    problem->hide();
    QLineEdit* capacity = makeField(needs.leastCapacity ? formatExactSize(*needs.leastCapacity) : QString(),
                                    "leastCapacity", Text::tr("optional"));
    saveWhenEdited(*capacity, *problem, [&comparisons](const QLineEdit& field) {
        // A bare 2 means terabytes and a bare 500 gigabytes, as in a shop.
        constexpr Bytes largestInTerabytes = 99_TB;
        std::optional<Bytes> size = typedSize(field, "TB");
        if (size > largestInTerabytes) size = typedSize(field, "GB");
        comparisons.edit([size](SavedComparison& open) { open.needs.leastCapacity = size; });
    });
    QLineEdit* budget =
        makeField(needs.budget ? formatPrice(*needs.budget) : QString(), "budget", Text::tr("optional"));
    saveWhenEdited(*budget, *problem, [&comparisons](const QLineEdit& field) {
        comparisons.edit([price = typedPrice(field)](SavedComparison& open) { open.needs.budget = price; });
    });

    QHBoxLayout* row = makeRow();
    row->addWidget(captioned(Text::tr("Main use"), makeUseSwitch(comparisons, request, job)), 0, Qt::AlignTop);
    for (const auto& [caption, field] :
         {std::pair(Text::tr("Minimum capacity"), capacity), {Text::tr("Budget"), budget}}) {
        field->setMaximumWidth(em(8.5));
        row->addWidget(captioned(caption, field), 0, Qt::AlignTop);
    }
    row->addStretch(1);
    QVBoxLayout* column = makeColumn(spacing::tight);
    column->addLayout(row);
    column->addWidget(problem);
    return column;
}

}  // namespace caudal
