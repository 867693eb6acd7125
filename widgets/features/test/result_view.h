#pragma once

#include "widgets/features/test/test_state.h"
#include "widgets/kit/controls.h"

namespace caudal {

/// One run: its conclusion, a few large answers, its own charts and every step. What spans runs is on the drive's page.
class ResultView : public QWidget {
public:
    explicit ResultView(TestState& state);

private:
    QList<QWidget*> makeActions();

    TestState& state_;
    Run run_;
};

}  // namespace caudal
