#include "core/results/library.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

#include "core/base/failure.h"
#include "core/results/run_file.h"

namespace caudal {

Library::Library() : folder_(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/caudal/runs") {}

QString Library::pathOf(const Run& run) const {
    // An id can come from someone else's file, and must not be able to name another folder.
    return folder_ + '/' + QUrl::toPercentEncoding(run.id, {}, ".") + ".caudal.json";
}

Library::Contents Library::load() const {
    Contents contents;
    const QDir folder(folder_);
    for (const QString& name : folder.entryList({"*.json"}, QDir::Files, QDir::Unsorted)) {
        try {
            contents.runs.push_back(readRunFile(folder.filePath(name)));
        } catch (const Failure& failure) {
            contents.problems << failure.message();
        }
    }
    std::ranges::sort(contents.runs, std::greater{}, &Run::date);
    return contents;
}

void Library::save(const Run& run) const {
    QDir().mkpath(folder_);
    writeRunFile(pathOf(run), run);
}

bool worthKeeping(const Run& run) {
    return run.outcome != Outcome::Cancelled || std::ranges::any_of(run.tests, [](const TestResult& test) {
               return test.finished() || test.purpose == Purpose::Sustained;
           });
}

}  // namespace caudal
