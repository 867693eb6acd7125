#include "widgets/pages/profile_fields.h"

#include <QCheckBox>

#include "core/units/format.h"
#include "widgets/pages/custom_fields.h"
#include "widgets/parts/checkpoint_choice.h"
#include "widgets/parts/job_fields.h"
#include "widgets/parts/typed_values.h"

namespace caudal {
namespace {

class TrainFields : public ProfileFields {
public:
    explicit TrainFields(const TestRequest& request) : job_(new JobFields(request.job)) {
        column()->addWidget(job_);
        connect(job_, &JobFields::edited, this, &ProfileFields::edited);
    }

    void applyTo(TestRequest& request) const override { request.job = job_->job(); }

private:
    JobFields* job_;
};

class LoadFields : public ProfileFields {
public:
    LoadFields(const TestRequest& request, const std::function<void()>& pickFolder)
        : sample_(makeField(request.timeLimit ? formatSeconds(*request.timeLimit) : QString(), "sampleTime",
                            Text::tr("read all of it"))),
          warm_(new QCheckBox(Text::tr("Then again, warm"))) {
        warm_->setChecked(request.alsoWarm);
        QHBoxLayout* row = makeRow();
        row->addWidget(makeButton(Text::tr("Choose the dataset's folder…"), "pickDataset", this, pickFolder), 0,
                       Qt::AlignBottom);
        row->addWidget(captioned(Text::tr("Only sample it for"), sample_), 1);
        row->addWidget(warm_, 0, Qt::AlignBottom);
        warm_->setMinimumHeight(em(2.6));
        column()->addLayout(row);
        watchFields();
    }

    void applyTo(TestRequest& request) const override {
        request.timeLimit = typedDuration(*sample_, "s");
        request.alsoWarm = warm_->isChecked();
    }

private:
    QLineEdit* sample_;
    QCheckBox* warm_;
};

class CheckpointFields : public ProfileFields {
public:
    explicit CheckpointFields(const TestRequest& request) : size_(makeCheckpointChoice(request.checkpointSize())) {
        column()->addLayout(makeFieldGrid({{Text::tr("Size of a checkpoint"), size_}}, 2));
        watchFields();
    }

    void applyTo(TestRequest& request) const override { request.checkpoint = typedCheckpoint(*size_); }

private:
    QComboBox* size_;
};

}  // namespace

void ProfileFields::watchFields() {
    for (QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, this, &ProfileFields::edited);
    for (QComboBox* choice : findChildren<QComboBox*>())
        connect(choice, &QComboBox::currentIndexChanged, this, &ProfileFields::edited);
    for (QCheckBox* box : findChildren<QCheckBox*>()) connect(box, &QCheckBox::toggled, this, &ProfileFields::edited);
}

ProfileFields* makeProfileFields(Profile profile, const TestRequest& request, const std::function<void()>& pickFolder) {
    switch (profile) {
    case Profile::Custom: return new CustomFields(request);
    case Profile::Train: return new TrainFields(request);
    case Profile::Load: return new LoadFields(request, pickFolder);
    case Profile::Checkpoint: return new CheckpointFields(request);
    default: return nullptr;
    }
}

}  // namespace caudal
