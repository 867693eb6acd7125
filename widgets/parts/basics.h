#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "core/views/findings.h"
#include "widgets/theme.h"

namespace caudal {

// `look` names a rule in resources/style.qss.

/// Always plain text, so that a drive's model or a user's label is never read as markup. It wraps.
QLabel* makeLabel(const QString& text, Type type = Type::Body, const char* look = nullptr);
/// A short text that never wraps.
QLabel* makeTag(const QString& text, Type type = Type::Body, const char* look = nullptr);
QPushButton* makeButton(const QString& text, const char* name, const char* look = nullptr);
QLineEdit* makeField(const QString& text, const char* name);
QComboBox* makeChoice(const char* name);
QFrame* makeRule();
/// A field under its caption, which also names it for a screen reader.
QWidget* captioned(const QString& caption, QWidget* field);

QHBoxLayout* makeRow(int gap = spacing::gap);
QVBoxLayout* makeColumn(int gap = spacing::gap);

class Card : public QFrame {
public:
    explicit Card(const char* look = "card");
    QVBoxLayout* column() const { return column_; }

private:
    QVBoxLayout* column_;
};

QWidget* makeBanner(const Finding& finding);

/// A page's title and summary, with its buttons at the right.
QLayout* makeHeader(const QString& title, const QString& summary, const QList<QWidget*>& actions = {});

void showError(QWidget* parent, const QString& message);

}  // namespace caudal
