#include "widgets/parts/answer_cards.h"

namespace caudal {

QLayout* makeAnswerCards(const std::vector<Answer>& answers) {
    QHBoxLayout* row = makeRow();
    for (const Answer& answer : answers) {
        auto* card = new Card;
        card->column()->setSpacing(spacing::tight);
        card->column()->setContentsMargins(spacing::inCard - 2, spacing::gap - 2, spacing::near, spacing::gap - 2);
        QLabel* value = makeTag(answer.value, Type::Figure,
                                answer.discredited  ? "muted"
                                : row->count() == 0 ? "accent"
                                                    : nullptr);
        value->setObjectName("answer");
        value->setAccessibleDescription(answer.caption);
        card->column()->addWidget(makeLabel(answer.caption, Type::Body, "muted"));
        card->column()->addWidget(value);
        card->column()->addWidget(makeLabel(answer.basis, Type::Small, answer.discredited ? "problem" : "muted"));
        card->column()->addStretch();
        row->addWidget(card, 1);
    }
    return row;
}

void updateAnswerCards(QLayout& cards, const std::vector<Answer>& answers) {
    for (int i = 0; i < cards.count(); ++i) {
        const QLayout& card = *cards.itemAt(i)->widget()->layout();
        const Answer& answer = answers.at(static_cast<std::size_t>(i));
        static_cast<QLabel*>(card.itemAt(1)->widget())->setText(answer.value);
        static_cast<QLabel*>(card.itemAt(2)->widget())->setText(answer.basis);
    }
}

}  // namespace caudal
