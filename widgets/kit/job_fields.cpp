#include "widgets/kit/job_fields.h"

#include <QWidgetList>

#include "core/base/format.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/typed_values.h"

namespace caudal {

JobFields::JobFields(const TrainingJob& job)
    : own_(makeButton(Text::tr("My GPU"), "ownGpu")),
      workload_(makeChoice("workload")),
      accelerator_(makeChoice("accelerator")),
      sample_(makeField(formatExactSize(job.workload.isEmpty() ? job.sample : 110_B * 1000), "sample")),
      speed_(makeField(formatExactNumber(job.workload.isEmpty() ? job.samplesPerSecond() : 1500), "speed")),
      count_(makeField(QString::number(job.count), "count")) {
    for (const KnownJob& known : knownJobs()) {
        if (workload_->findText(known.job.workload) < 0) workload_->addItem(known.job.workload);
    }
    workload_->setCurrentIndex(std::max(workload_->findText(job.workload), 0));
    listAccelerators(job.accelerator);

    QPushButton* known = makeButton(Text::tr("A known workload"), "knownGpu");
    QHBoxLayout* row = makeRow(spacing::near + 2);
    row->addLayout(makeSwitch(this, {own_, known}, job.workload.isEmpty() ? 0 : 1));
    const QWidgetList knownFields{captioned(Text::tr("Workload"), workload_), captioned("GPU", accelerator_)};
    const QWidgetList ownFields{captioned(Text::tr("Sample size"), sample_),
                                captioned(Text::tr("Samples/s per GPU"), speed_)};
    for (QWidget* field : knownFields + ownFields) row->addWidget(field, 3);
    row->addWidget(captioned(Text::tr("GPUs"), count_), 2);
    setLayout(row);

    const auto showFields = [=, this] {
        for (QWidget* field : knownFields + ownFields)
            field->setVisible(ownFields.contains(field) == own_->isChecked());
        emit edited();
    };
    showFields();
    connect(own_, &QPushButton::toggled, this, showFields);
    connect(workload_, &QComboBox::activated, this,
            [this] { listAccelerators(accelerator_->currentData().toString()); });
    for (QComboBox* choice : {workload_, accelerator_})
        connect(choice, &QComboBox::activated, this, &JobFields::edited);
    for (QLineEdit* field : {sample_, speed_, count_})
        connect(field, &QLineEdit::textChanged, this, &JobFields::edited);
}

void JobFields::listAccelerators(const QString& preferred) {
    accelerator_->clear();
    for (const KnownJob& known : knownJobs()) {
        if (known.job.workload == workload_->currentText())
            accelerator_->addItem(known.job.accelerator.toUpper(), known.job.accelerator);
    }
    accelerator_->setCurrentIndex(std::max(accelerator_->findData(preferred), 0));
}

TrainingJob JobFields::job() const {
    TrainingJob job = own_->isChecked()
                          ? ownJob(needed(*sample_, typedSize(*sample_)), needed(*speed_, typedNumber(*speed_)))
                          : knownJob(workload_->currentText(), accelerator_->currentData().toString()).job;
    job.count = typedCount(*count_);
    job.check();
    return job;
}

}  // namespace caudal
