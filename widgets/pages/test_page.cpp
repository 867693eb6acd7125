#include "widgets/pages/test_page.h"

#include "widgets/pages/result_view.h"
#include "widgets/pages/running_view.h"
#include "widgets/pages/test_chooser.h"

namespace caudal {

TestPage::TestPage(Session& session) : Page(session) {
    connect(&session.test, &TestFlow::changed, this, &Page::refresh);
}

void TestPage::build(QVBoxLayout& column) {
    shown_ = session().test.stage();
    switch (shown_) {
    case TestFlow::Stage::Choosing: return column.addWidget(new TestChooser(session()));
    case TestFlow::Stage::Running: return column.addWidget(new RunningView(session()));
    case TestFlow::Stage::Result: return column.addWidget(new ResultView(session()));
    }
}

}  // namespace caudal
