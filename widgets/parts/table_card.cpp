#include "widgets/parts/table_card.h"

#include "core/base/text.h"
#include "widgets/parts/table_view.h"

namespace caudal {

Card* makeTableCard(const Table& table, const char* name) {
    QPushButton* copy = makeButton(Text::tr("Copy table"), "copyTable", "quiet");
    auto* view = new TableView(table);
    view->setObjectName(name);
    QObject::connect(copy, &QPushButton::clicked, view, [=] {
        view->copy();
        confirmCopy(*copy);
    });
    QHBoxLayout* top = makeRow();
    top->addWidget(makeLabel(table.title, Type::Heading), 1);
    top->addWidget(copy);
    auto* card = new Card;
    card->column()->addLayout(top);
    card->column()->addWidget(view);
    return card;
}

}  // namespace caudal
