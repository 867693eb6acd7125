#pragma once

#include <QMainWindow>
#include <map>

#include "core/base/language.h"
#include "widgets/session.h"
#include "widgets/theme.h"

class QButtonGroup;
class QStackedWidget;

namespace caudal {

/// The side bar and the pages.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Session& session);

    void showPage(PageId page);
    /// Shows a saved run. A file that cannot be read is reported.
    void openFiles(const QStringList& paths);

protected:
    /// Stops a running test first, and waits for its finished steps to be saved.
    void closeEvent(QCloseEvent* event) override;

private:
    void build();
    QWidget* makeSideBar();
    QWidget* makeAppearanceChoice();
    void closeIfAsked();

    Session& session_;
    Appearance appearance_;
    PageId page_ = PageId::Drives;
    QButtonGroup* navigation_ = nullptr;
    QStackedWidget* stack_ = nullptr;
    std::map<PageId, QWidget*> pages_;
    bool closing_ = false;
};

/// The language that the user chose in the window, if any.
std::optional<Language> rememberedLanguage();

}  // namespace caudal
