#include "widgets/export/run_exports.h"

#include <QClipboard>
#include <QGuiApplication>

#include "core/base/text.h"
#include "core/features/report/report.h"
#include "core/model/run_file.h"
#include "core/presentation/table_text.h"
#include "widgets/export/add_to_report.h"
#include "widgets/export/document_dialog.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/file_dialogs.h"
#include "widgets/kit/toast.h"

namespace caudal {

namespace {

bool refusedAsTooMany(QWidget* parent, const std::vector<Run>& runs) {
    if (std::ssize(runs) > ComparedDrives::most) showError(parent, ComparedDrives::tooManyText(std::ssize(runs)));
    return std::ssize(runs) > ComparedDrives::most;
}

}  // namespace

ReportRequest ReportSources::reportFor(std::vector<Run> chosen) const {
    ReportRequest request{std::move(chosen), {}, comparedDrives.prices(), *dataset};
    QSet<QString> seen;
    for (const Run& run : request.runs) {
        for (Run& related : KnownDrive(run, runs.all()).records()) {
            if (seen.contains(related.id)) continue;
            seen << related.id;
            request.related.push_back(std::move(related));
        }
    }
    if (!std::ranges::equal(request.runs, runs.runsWith(comparedDrives.ids()), {}, &Run::id, &Run::id)) return request;
    const SavedComparison& comparison = comparedDrives.current();
    request.title = comparison.name;
    request.needs = comparison.needs;
    if (request.needs.use == Use::OwnJob) request.needs.job = recordings.find(comparison.job);
    if (request.needs.use == Use::OwnJob && !request.needs.job) request.needs.use.reset();
    request.note = comparison.note;
    request.leftOut = comparison.leftOut();
    const Run* own = localDrives.firstOwn(request.runs);
    request.currentDrive = comparison.currentDrive.value_or(own == nullptr ? QString() : own->id);
    return request;
}

void addRunExports(QMenu& menu, const ReportSources& sources, const std::function<std::vector<Run>()>& runs,
                   const std::function<void(const QString&)>& keepNote) {
    QWidget* button = menu.parentWidget();
    const auto addAction = [=, &menu, &sources](const QString& text,
                                                const std::function<void(const ReportRequest&)>& act) {
        menu.addAction(text, button, [=, &sources] {
            if (const std::vector<Run> chosen = runs(); !refusedAsTooMany(button, chosen))
                act(sources.reportFor(chosen));
        });
    };
    addAction(Text::tr("One-page summary…"), [button, keepNote](const ReportRequest& request) {
        exportSummaryOf(button->window(), request, keepNote);
    });
    addAction(Text::tr("Add to report"), [button](const ReportRequest& request) {
        addToReport(*button, [&request] { return briefContents(request); });
    });
    addAction(Text::tr("Add to report, with every detail"), [button](const ReportRequest& request) {
        addToReport(*button, [&request] { return reportContents(request); });
    });
    menu.addSeparator();
    addAction(Text::tr("Figures as CSV…"), [button](const ReportRequest& request) {
        const bool neutral = Preferences::instance().value("report/neutral").toBool();
        saveAs(button->window(), "caudal-results.csv",
               [=] { return csv(reportContents(request).data, neutral ? CsvStyle::Neutral : CsvStyle::Spreadsheet); });
    });
    addAction(Text::tr("Copy as text, for a forum"), [button](const ReportRequest& request) {
        const QString text = plainText(request.runs.size() == 1 ? summaryOf(request.runs.front()) : summaryOf(request));
        QGuiApplication::clipboard()->setText(QString(text).replace(QChar::Nbsp, ' ') + "\nCaudal " CAUDAL_VERSION
                                                                                        "\n");
        confirmCopy(*button);
    });
    menu.addAction(Text::tr("Result file, to share…"), button, [=] {
        saveAs(button->window(), "run.caudal.json", [chosen = runs()] { return runsText(chosen); });
    });
}

}  // namespace caudal
