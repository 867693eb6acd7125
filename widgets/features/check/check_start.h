#pragma once

#include "core/runner/expected_speeds.h"
#include "widgets/features/check/check_state.h"
#include "widgets/kit/controls.h"

class QCheckBox;

namespace caudal {

/// The start of "Check a new drive": the drive, its datasheet, how much to check, and what that will cost.
class CheckStart : public QWidget {
public:
    explicit CheckStart(CheckState& state);

private:
    Card* makeSteps();
    QLayout* makeAmount();
    std::vector<Drive> drives() const;
    /// Empty for all of the free space. Throws a usage Failure.
    std::optional<Bytes> amount() const;
    void reviewPlace();
    void reviewCost();

    CheckState& state_;
    CheckFlow& flow_;
    ExpectedSpeeds expected_;
    QPushButton* start_;
    QCheckBox* used_;
    QLabel* datasheet_;
    QLineEdit* amount_;
    QLabel* cost_;
    QLabel* problem_;
    QLabel* caution_;
};

/// The menu that chooses a datasheet for the drives that `drives` returns.
QPushButton* makeCheckDatasheetButton(CheckState& state, const std::function<std::vector<Drive>()>& drives);

}  // namespace caudal
