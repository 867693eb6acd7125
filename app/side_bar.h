#pragma once

#include <QButtonGroup>
#include <QFrame>

#include "core/base/language.h"
#include "widgets/kit/controls.h"
#include "widgets/state/navigator.h"

namespace caudal {

/// The list of pages, above the language, the settings and the help.
class SideBar : public QFrame {
    Q_OBJECT
public:
    SideBar();

    /// `startsGroup` is the heading above it, if it has one.
    void addPage(PageId page, const QString& title, const char* icon, const QString& startsGroup);
    void showPage(PageId page);

signals:
    void pageChosen(caudal::PageId page);
    void languageChosen(caudal::Language language);
    void settingsWanted();

private:
    QPushButton* makeLanguageButton();

    QButtonGroup buttons_;
    QVBoxLayout* pages_ = makeColumn(1);
};

}  // namespace caudal
