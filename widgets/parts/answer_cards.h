#pragma once
#include "core/views/words/answers.h"
#include "widgets/parts/basics.h"

namespace caudal {

/// A row of large figures, the first in the accent colour.
QLayout* makeAnswerCards(const std::vector<Answer>& answers);

/// New values under the same captions.
void updateAnswerCards(QLayout& cards, const std::vector<Answer>& answers);

}  // namespace caudal
