#pragma once

#include <QDialog>

namespace caudal {

/// How to start, the keys, the sources of the figures and the licences.
class HelpDialog : public QDialog {
public:
    explicit HelpDialog(QWidget* parent);
};

}  // namespace caudal
