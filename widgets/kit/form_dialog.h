#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

#include <functional>

#include "core/base/units.h"

namespace caudal {

/// A column of fields above a line for problems, Cancel and one button that acts.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& summary, const QString& action);

    QVBoxLayout& fields() const { return *fields_; }
    /// Opens the dialog. If `act` throws a Failure, it is shown and the dialog stays, with all that was typed.
    void ask(const std::function<void()>& act);
    /// As ask(), for an action that cannot be undone, so Enter does not take it.
    void confirm(const std::function<void()>& act);
    /// As ask(), for an action that closes the dialog itself.
    void askAndStay(const std::function<void()>& act);
    void act() const { action_->click(); }

private:
    QVBoxLayout* fields_;
    QLabel* problem_;
    QPushButton* action_;
};

/// Asks for a name that is not empty.
void askForName(QWidget* parent, const QString& title, const QString& summary, const QString& name,
                const std::function<void(const QString&)>& named);

}  // namespace caudal
