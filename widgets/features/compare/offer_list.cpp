#include "widgets/features/compare/offer_list.h"

#include "core/features/compare/candidate_words.h"
#include "core/presentation/table_text.h"
#include "core/presentation/test_words.h"
#include "widgets/kit/controls.h"

namespace caudal {

OfferList::OfferList() { setLayout(makeColumn(spacing::gap)); }

void OfferList::offer(const Run& run, const QString& why) {
    const QString name = fontMetrics().elidedText(oneLine(runTitle(run)), Qt::ElideRight, em(26));
    auto* box = new QCheckBox(QString(name).replace('&', "&&"));
    box->setFont(fontFor(Type::Strong));
    box->setAccessibleDescription(why);
    box->setChecked(true);
    box->setObjectName("offer:" + run.id);
    box->setProperty("carriesOver", true);
    QLabel* reason = makeLabel(why, Type::Small, "muted");
    reason->setContentsMargins(em(1.8), 0, 0, 0);
    QVBoxLayout* entry = makeColumn(0);
    entry->addWidget(box);
    entry->addWidget(reason);
    static_cast<QVBoxLayout*>(layout())->addLayout(entry);
    boxes_ << std::pair(box, run.id);
}

void OfferList::offer(const std::vector<Suggestion>& suggestions, Use use) {
    for (const auto& [drive, why] : suggestions) {
        QStringList sentences{why};
        for (const Finding& flag :
             drive.connection.fit == SlotFit::NeedsNewest ? std::vector<Finding>() : flagsOf(drive, use))
            sentences << flag.text;
        offer(drive.latest(), sentences.join(' '));
    }
}

QStringList OfferList::tickedIds() const {
    QStringList ids;
    for (const auto& [box, id] : boxes_) {
        if (box->isChecked()) ids << id;
    }
    return ids;
}

}  // namespace caudal
