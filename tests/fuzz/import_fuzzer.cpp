// Imports any text, and then does with the runs what the window would. Seed it with tests/fixtures.
#include <QTextStream>

#include "core/features/jobs/job_words.h"
#include "core/features/jobs/monitor_views.h"
#include "core/features/report/report_writer.h"
#include "core/import/import.h"
#include "core/library/catalogue.h"
#include "core/model/drive_json.h"
#include "core/model/recording_file.h"
#include "core/model/run_file.h"
#include "core/model/saved_comparison.h"

using namespace caudal;

namespace {

/// Recordings and comparisons also come from other people, in a file or a backup.
void openSavedWork(const QString& text) {
    std::optional<Recording> recording;
    try {
        if (text.contains(recordingFormatName)) {
            recording = parseRecording(text, "input");
        } else {
            parseComparison(text, "input");
        }
    } catch (const Failure&) {
        return;
    }
    if (!recording) return;
    parseRecording(jsonText(toJson(*recording)), "saved");
    const std::array drives{KnownDrive(catalogueDrive("catalogue:samsung-980-pro")->run)};
    plainText(monitorReport(*recording, predictOn(*recording, drives)));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const QString text = QTextStream(QByteArray(data, static_cast<qsizetype>(size))).readAll();
    openSavedWork(text);
    std::vector<Run> runs;
    try {
        runs = importText(text, "input").runs;
    } catch (const HealthInsteadOfRuns& found) {
        for (const Drive& drive : found.drives) readDrive(JsonValue::parse(QString(jsonText(toJson(drive)))));
        return 0;
    } catch (const Failure&) {
        return 0;
    }
    // Whatever is accepted has to open again once it is saved; a Failure here is a finding.
    for (const Run& run : runs) parseRun(runText(run), "saved");
    plainText(reportOf({runs}));
    return 0;
}
