#include "widgets/kit/form_dialog.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/focus_order.h"
#include "widgets/kit/typed_values.h"

namespace caudal {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& summary, const QString& action)
    : QDialog(parent->window()),
      fields_(makeColumn(spacing::near + 2)),
      problem_(makeLabel({}, Type::Body, "problem")),
      action_(makeButton(action, "accept", "primary")) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(em(42));
    problem_->setObjectName("problem");
    action_->setDefault(true);
    QPushButton* cancel = makeButton(Text::tr("Cancel"), "cancel");
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);

    QHBoxLayout* buttons = makeRow(spacing::near);
    buttons->addWidget(problem_, 1);
    buttons->addWidget(cancel, 0, Qt::AlignBottom);
    buttons->addWidget(action_, 0, Qt::AlignBottom);
    QVBoxLayout* column = makeColumn();
    column->setContentsMargins(spacing::page, spacing::inCard, spacing::page, spacing::inCard);
    column->addLayout(makeHeader(title, summary));
    column->addLayout(fields_, 1);
    column->addLayout(buttons);
    setLayout(column);
}

void FormDialog::ask(const std::function<void()>& act) {
    askAndStay([this, act] {
        act();
        accept();
    });
}

void FormDialog::confirm(const std::function<void()>& act) {
    ask(act);
    auto* cancel = findChild<QPushButton*>("cancel");
    cancel->setDefault(true);
    cancel->setFocus();
}

void FormDialog::askAndStay(const std::function<void()>& act) {
    connect(action_, &QPushButton::clicked, this, [this, act] {
        try {
            act();
        } catch (const Failure& failure) {
            problem_->setText(failure.message());
        }
    });
    chainFocus(*this);
    open();
    focusNextChild();
}

void askForName(QWidget* parent, const QString& title, const QString& summary, const QString& name,
                const std::function<void(const QString&)>& named) {
    auto* dialog = new FormDialog(parent, title, summary, Text::tr("Save"));
    QLineEdit* field = makeField(name, "name");
    dialog->fields().addWidget(captioned(Text::tr("Name"), field));
    dialog->ask([=] {
        const QString typed = field->text().simplified();
        named(needed(*field, typed.isEmpty() ? std::nullopt : std::optional(typed)));
    });
    field->setFocus();
    field->selectAll();
}

}  // namespace caudal
