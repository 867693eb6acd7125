#include "widgets/session.h"

namespace caudal {

Session::Session(const Surroundings& surroundings)
    : drives(surroundings.root, surroundings.probe), runs(surroundings.library), test(surroundings.openBench) {
    connect(&test, &TestFlow::finished, &runs, [this](const Run& run) {
        if (worthKeeping(run)) runs.save(run);
    });
    // A test gives its space back.
    connect(&test, &TestFlow::finished, &drives, &DriveScanner::scan);
    drives.watch();
    drives.scan();
}

void Session::chooseFolder(const QString& folder) {
    test.choose(folder);
    emit pageWanted(PageId::Test);
}

void Session::show(const Run& run) {
    test.show(run);
    emit pageWanted(PageId::Test);
}

}  // namespace caudal
