#include "core/results/run_file.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/results/run_json.h"

namespace caudal {
namespace {

Failure notARun(const QString& name) {
    return {"not-a-run", Text::tr("%1 is not a Caudal run. Choose a file that Caudal saved.").arg(name)};
}

}  // namespace

Run parseRun(const QString& text, const QString& name) {
    // A shell redirection can leave progress lines above the document.
    const qsizetype start = text.indexOf('{');
    if (start < 0 || !text.contains(runFormatName)) throw notARun(name);
    try {
        const JsonValue json = JsonValue::parse(text.sliced(start));
        if (json["format"].text() != runFormatName) throw notARun(name);
        if (const int version = json["version"].require<int>(); version > runFormatVersion) {
            throw Failure("newer-format",
                          Text::tr("%1 was saved by a newer Caudal, in format version %2. Update Caudal to open it.")
                              .arg(name, QString::number(version)));
        }
        return readRun(json);
    } catch (const JsonProblem& problem) {
        throw Failure("damaged", Text::tr("%1 is damaged: %2. Get another copy of it.").arg(name, problem.what));
    }
}

Run readRunFile(const QString& path) { return parseRun(readTextFile(path, largestResultFile), path); }

QByteArray runText(const Run& run) { return jsonText(toJson(run)); }

void writeRunFile(const QString& path, const Run& run) { writeFile(path, runText(run)); }

}  // namespace caudal
