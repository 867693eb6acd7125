#pragma once

#include "core/suites/plan.h"
#include "widgets/pages/profile_fields.h"
#include "widgets/parts/basics.h"

namespace caudal {

/// Every parameter of a custom test.
class CustomFields : public ProfileFields {
public:
    explicit CustomFields(const TestRequest& request);

    void applyTo(TestRequest& request) const override;

private:
    QComboBox* pattern_;
    QComboBox* engine_;
    QLineEdit* block_;
    QLineEdit* depth_;
    QLineEdit* threads_;
    QLineEdit* duration_;
    QLineEdit* size_;
    QLineEdit* readShare_;
};

}  // namespace caudal
