#pragma once

#include "core/suites/plan.h"
#include "widgets/parts/basics.h"

namespace caudal {

/// Every parameter of a custom test.
class CustomFields : public Card {
    Q_OBJECT
public:
    explicit CustomFields(const TestRequest& request);

    /// Throws a usage Failure for a field that cannot be read.
    void applyTo(TestRequest& request) const;

signals:
    void edited();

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
