#pragma once

#include "core/base/text.h"
#include "widgets/features/compare/candidate_view.h"
#include "widgets/features/compare/compare_state.h"
#include "widgets/kit/controls.h"

namespace caudal {

/// The table of a comparison, with the fields for its prices and for the figures that the user typed in.
class CandidatesCard : public Card {
public:
    explicit CandidatesCard(CompareState& state);

    void showRecommendation(const Recommendation& recommendation);

private:
    void addControls(int row);
    void addFigureFields(int row);
    QPushButton* makeActions(int row);

    CompareState& state_;
    CandidateModel* model_ = new CandidateModel(this);
    CandidateView* view_ = new CandidateView(*model_);
    QLabel* problem_ = makeLabel({}, Type::Small);
    QLabel* key_ = makeLabel({}, Type::Small, "muted");
    QPushButton* allColumns_ = makeButton(Text::tr("All columns"), "allColumns", "quiet");
    QComboBox* currentDrive_ = makeChoice("currentDrive");
    std::vector<QLineEdit*> prices_;
    /// Each shows the model's values in one of the table's controls.
    std::vector<std::function<void()>> updates_;
};

}  // namespace caudal
