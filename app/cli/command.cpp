#include "app/cli/command.h"

#include "core/analysis/figures.h"
#include "core/analysis/speeds.h"
#include "core/base/text.h"
#include "core/results/library.h"
#include "core/results/run_file.h"
#include "core/views/answers.h"
#include "core/views/findings.h"
#include "core/views/table_text.h"
#include "core/views/test_words.h"

namespace caudal {

std::vector<Run> runsOrLibrary(const QStringList& files) {
    std::vector<Run> runs;
    for (const QString& file : files) runs.push_back(readRunFile(file));
    if (!files.isEmpty()) return runs;

    const Library::Contents library = Library().load();
    for (const QString& problem : library.problems) printNote(problem);
    return latestForEachDrive(library.runs);
}

void noteRunsLeftOut(const std::vector<Run>& runs) {
    for (const Run& run : runs) {
        const TestResult* read = testFor(run, Figure::LargeRead);
        if (read == nullptr) {
            printNote(Text::tr("%1 is left out: it has no finished read of large files.").arg(runTitle(run)));
        } else if (read->discredited()) {
            printNote(Text::tr("%1 is left out: its read speed is not the drive's (%2).")
                          .arg(runTitle(run), warningTags(*read).join("; ")));
        }
    }
}

QString runAsText(const Run& run) {
    QString text = paragraph(runTitle(run)) + paragraph(runSummary(run));
    Table answers{{}, {textColumn({}), numberColumn({}), textColumn({})}, {}};
    for (const Answer& answer : answersOf(run, defaultDataset))
        answers.rows.push_back({{answer.caption, answer.value, answer.basis}});
    if (!answers.rows.empty()) text += aligned(answers);
    if (!run.tests.empty()) text += '\n' + aligned(stepsTable(run));
    for (const Finding& finding : findingsOf(run)) text += '\n' + paragraph(finding.title) + paragraph(finding.text, 2);
    return text;
}

}  // namespace caudal
