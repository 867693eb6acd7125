#pragma once

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>

#include <map>

#include "app/session.h"
#include "app/side_bar.h"
#include "core/base/language.h"
#include "widgets/export/add_to_report.h"
#include "widgets/kit/page.h"
#include "widgets/kit/theme.h"

class QStackedWidget;

namespace caudal {

/// The side bar and the pages.
class MainWindow : public QMainWindow, public ReportCollector {
    Q_OBJECT
public:
    explicit MainWindow(Session& session);

    void showPage(PageId page);
    /// Shows the results in the files that the program was started with.
    void open(const QStringList& files);
    /// Fills the screen with the page's chart or, on the Lessons page, with the lesson.
    void startPresenting();
    void closeWithoutAsking();

    void addToReport(const ReportPart& part) override;

protected:
    /// Stops a running test or recording first, and waits for all that is being saved.
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    QWidget* makeSideBar();
    void openSettings();
    void closeIfAsked();

    Session& session_;
    Remembered<Appearance> appearance_{"appearance", Appearance::System};

    SideBar* sideBar_ = nullptr;
    QStackedWidget* stack_ = nullptr;
    std::map<PageId, Page*> pages_;
    bool closing_ = false;
    bool warned_ = false;
};

/// The language that the user chose in the window, if any.
std::optional<Language> rememberedLanguage();

}  // namespace caudal
