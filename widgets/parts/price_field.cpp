#include "widgets/parts/price_field.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/views/words/test_words.h"
#include "widgets/parts/basics.h"
#include "widgets/parts/typed_values.h"

namespace caudal {

QLineEdit* makePriceField(Shortlist& shortlist, const Run& run, QLabel& problem) {
    const auto known = shortlist.prices().find(run.id);
    QLineEdit* field = makeField(known == shortlist.prices().end() ? QString() : formatPrice(known->second),
                                 qPrintable("price:" + run.id), Text::tr("Price"));
    field->setAccessibleName(Text::tr("Price of %1").arg(runTitle(run)));
    field->setMaximumWidth(em(10));
    QObject::connect(field, &QLineEdit::editingFinished, &problem, [field, &shortlist, &problem, id = run.id] {
        if (!field->isModified()) return;
        try {
            const std::optional<Price> price = typedPrice(*field);
            field->setModified(false);
            shortlist.setPrice(id, price);
        } catch (const Failure& failure) {
            problem.setText(failure.message());
            setLook(problem, "problem");
            problem.show();
        }
    });
    return field;
}

}  // namespace caudal
