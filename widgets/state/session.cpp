#include "widgets/state/session.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include "core/analysis/predictions.h"
#include "core/analysis/same_drive.h"

namespace caudal {

Session::Session(const Surroundings& surroundings)
    : drives(surroundings.root, surroundings.probe),
      runs(surroundings.library),
      test(surroundings.openBench),
      monitor(surroundings.root) {
    connect(&test, &TestFlow::finished, &runs, [this](Run run) {
        if (test.request.label.isEmpty()) nameAsBefore(run, runs.all());
        addPrediction(run, runs.all());
        if (worthKeeping(run)) runs.add({run});
        test.show(run);
    });
    // A test gives its space back.
    connect(&test, &TestFlow::finished, &drives, &DriveScanner::scan);
    connect(&imports, &ImportFlow::finished, this, &Session::showImported);
    connect(&runs, &RunStore::changed, this, [this] {
        const Run* kept = runs.find(test.result().id);
        if (kept != nullptr && test.stage() == TestFlow::Stage::Result && *kept != test.result()) test.show(*kept);
    });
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

std::vector<Run> Session::runsWith(const QStringList& ids) const {
    std::vector<Run> found;
    for (const QString& id : ids) {
        if (const Run* run = runs.find(id)) found.push_back(*run);
    }
    return found;
}

ReportRequest Session::reportFor(std::vector<Run> chosen) const {
    ReportRequest request{std::move(chosen), {}, shortlist.prices(), dataset};
    QSet<QString> seen;
    for (const Run& run : request.runs) {
        for (Run& relative : withRelatives(run, runs.all())) {
            if (seen.contains(relative.id)) continue;
            seen << relative.id;
            request.related.push_back(std::move(relative));
        }
    }
    return request;
}

void Session::paste() {
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) imports.take(*data);
}

void Session::compare(const QStringList& ids) {
    shortlist.set(ids.size() == 1 ? shortlist.ids() + ids : ids);
    emit pageWanted(PageId::Compare);
}

void Session::showImported(bool clean) {
    const std::vector<Run> imported = runsWith(imports.lastIds());
    if (page == PageId::Compare) shortlist.set(shortlist.ids() + imports.lastIds());
    if (!clean || page == PageId::Library || (page != PageId::Compare && imported.size() != 1)) {
        emit pageWanted(PageId::Library);
        return;
    }
    imports.forget();
    if (page != PageId::Compare) show(imported.front());
}

}  // namespace caudal
