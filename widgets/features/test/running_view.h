#pragma once

#include <QProgressBar>

#include "widgets/features/test/test_state.h"
#include "widgets/kit/controls.h"

namespace caudal {

class StepList;
class TraceView;

/// A running test: its speed now, its steps with their results so far, and the trace of its speed.
class RunningView : public QWidget {
public:
    explicit RunningView(TestState& state);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Card* makeStatusCard();
    void showProgress();

    const TestFlow& flow_;
    QLabel* step_;
    QLabel* meaning_;
    QLabel* rate_;
    int shownStep_ = 0;
    QLabel* timeLeft_;
    QLabel* written_;
    QProgressBar* bar_;
    StepList* steps_;
    TraceView* trace_;
    Seconds drawnAt_ = -1s;
};

}  // namespace caudal
