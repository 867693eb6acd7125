#include "widgets/features/explore/dataset_picker.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QStyledItemDelegate>

#include "core/base/failure.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/library/workloads.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/theme.h"
#include "widgets/kit/typed_values.h"

namespace caudal {

DatasetPicker::DatasetPicker(Bytes size) {
    setObjectName("dataset");
    setAccessibleName(Text::tr("Dataset size"));
    setEditable(true);
    lineEdit()->setAccessibleName(accessibleName());
    setAccessibleDescription(accessibleName());
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setItemDelegate(new QStyledItemDelegate(this));
    setMinimumWidth(em(8));
    for (const Bytes preset : {1_GB, 10_GB, 100_GB, 500_GB, 1_TB, 10_TB}) addItem(formatSize(preset));
    for (const LanguageModel& model : languageModels()) {
        addItem(Text::tr("%1 (%2 weights)").arg(formatSize(model.weights), model.name), qint64{model.weights.count});
    }
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + em(2));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setSize(size);
    connect(this, &QComboBox::activated, this, &DatasetPicker::read);
    connect(lineEdit(), &QLineEdit::editingFinished, this, &DatasetPicker::read);
}

void DatasetPicker::setSize(Bytes size) {
    lastRead_ = formatSize(size);
    setCurrentIndex(findText(lastRead_));
    setEditText(lastRead_);
}

void DatasetPicker::read() {
    // The text shown is rounded, so reading it again unchanged would change the size.
    if (std::exchange(lastRead_, currentText()) == currentText()) return;
    try {
        const QVariant weights = itemData(findText(currentText()));
        emit chosen(weights.isValid() ? Bytes{weights.toLongLong()}
                                      : needed(*lineEdit(), typedModelSize(*lineEdit(), &LanguageModel::weights)));
    } catch (const Failure& failure) {
        emit rejected(failure.message());
    }
}

}  // namespace caudal
