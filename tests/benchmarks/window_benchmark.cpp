// How soon the window is up, and the longest that it keeps its event loop waiting, with a large library.
//   window_benchmark [RUNS]

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTableView>
#include <QThread>
#include <QUuid>

#include <cstdio>

#include "app/main_window.h"
#include "core/base/language.h"
#include "core/model/run_file.h"
#include "tests/support/testing.h"

using namespace caudal;

namespace {

/// Does `action`, turns the event loop until `done` and a little longer, and prints the longest single turn.
void measure(
    const QString& name, const std::function<void()>& action, const std::function<bool()>& done = [] { return true; }) {
    QElapsedTimer clock;
    clock.start();
    action();
    qint64 longest = clock.elapsed();
    qint64 doneAt = -1;
    while (doneAt < 0 || clock.elapsed() < doneAt + 500) {
        const qint64 before = clock.elapsed();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        longest = std::max(longest, clock.elapsed() - before);
        if (doneAt < 0 && done()) doneAt = clock.elapsed();
        QThread::msleep(1);
    }
    std::printf("%-24s done in %5lld ms, longest stall %4lld ms\n", qPrintable(name), doneAt, longest);
}

/// A hundred drives, each tested many times.
bool fill(const Library& library, int count) {
    Run run = readRunFile(fixture("format-1/quick.caudal.json"));
    for (int i = 0; i < count; ++i) {
        run.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        run.label = run.drives.front().id = QString("Drive %1").arg(i % 100);
        run.date = run.date.addSecs(60);
        QFile file(library.folder() + '/' + run.id + ".caudal.json");
        if (!file.open(QIODevice::WriteOnly) || file.write(runText(run)) < 0) return false;
    }
    return true;
}

}  // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Sandbox sandbox;
    const Library library(sandbox.folder("runs"));
    const int count = QCoreApplication::arguments().value(1, "10000").toInt();
    if (count < 1 || !fill(library, count)) return 1;

    QElapsedTimer clock;
    clock.start();
    Session session({"/", {}, openTarget, library});
    MainWindow window(session);
    window.resize(1280, 800);
    window.show();
    window.repaint();
    QCoreApplication::processEvents();
    std::printf("The window is up in %lld ms\n", clock.elapsed());

    measure(
        "load the library", [] {}, [&] { return session.runs.loaded(); });
    for (const auto& entry : Codes<PageId>::all) measure(entry.second, [&] { session.navigate(entry.first); });
    auto& table = *window.findChild<QTableView*>("runs");
    measure("select all results", [&] { table.selectAll(); });
    measure("sort by name", [&] { table.sortByColumn(0, Qt::AscendingOrder); });
    measure("search", [&] { window.findChild<QLineEdit*>("search")->setText("drive 7"); });
    measure(
        "rename a result",
        [&] { session.runs.edit(session.runs.all().back().id, [](Run& run) { run.label = "Renamed"; }); },
        [&] { return !session.runs.busy(); });
    measure("open a result", [&] { session.show(session.runs.all().front()); });
}
