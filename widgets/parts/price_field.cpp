#include "widgets/parts/price_field.h"

#include "core/base/text.h"
#include "core/presentation/test_words.h"
#include "widgets/parts/controls.h"
#include "widgets/parts/typed_values.h"

namespace caudal {

QLineEdit* makePriceField(ComparedDrives& comparedDrives, const Run& run, QLabel& problem) {
    const auto known = comparedDrives.prices().find(run.id);
    QLineEdit* field = makeField(known == comparedDrives.prices().end() ? QString() : formatPrice(known->second),
                                 qPrintable("price:" + run.id), Text::tr("Price"));
    field->setAccessibleName(Text::tr("Price of %1").arg(runTitle(run)));
    field->setMaximumWidth(em(10));
    saveWhenEdited(*field, problem, [&comparedDrives, id = run.id](const QLineEdit& typed) {
        comparedDrives.setPrice(id, typedPrice(typed));
    });
    return field;
}

}  // namespace caudal
