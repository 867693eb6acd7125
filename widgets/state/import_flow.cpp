#include "widgets/state/import_flow.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QUrl>

#include "core/base/background.h"
#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/import/class_folder.h"
#include "core/presentation/test_words.h"

namespace caudal {
namespace {

using Readers = std::vector<std::function<Imported()>>;

struct Batch {
    Imported imported;
    std::vector<Drive> health;
};

Batch readAll(const Readers& readers) {
    Batch batch;
    for (const auto& read : readers) {
        try {
            batch.imported.add(read());
        } catch (const HealthInsteadOfRuns& found) {
            std::ranges::copy(found.drives, std::back_inserter(batch.health));
        } catch (const OnlyUnreadReports& found) {
            if (found.reports.empty()) batch.imported.unread << found.message();
            batch.imported.add(
                {.group = found.reports.empty() ? QString() : found.reports.front().group, .toType = found.reports});
        } catch (...) {
            batch.imported.unread << currentFailure().message();
        }
    }
    return batch;
}

}  // namespace

void ImportFlow::files(const QStringList& paths) {
    Readers readers;
    for (const QString& path : paths) readers.emplace_back([path] { return importFile(path); });
    start(readers);
}

void ImportFlow::classFrom(const QString& path) {
    start({[path] { return importClass(path); }});
}

void ImportFlow::typeIn(const UnreadReport& report, const Run& run) {
    std::erase(toType_, UnreadReport(report));
    runs_.add({run});
}

void ImportFlow::take(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) paths << url.toLocalFile();
    }
    if (!paths.isEmpty()) return files(paths);
    if (data.hasImage() && data.text().isEmpty()) {
        QBuffer picture;
        data.imageData().value<QImage>().save(&picture, "PNG");
        return start({[bytes = picture.data()] { return importBytes(bytes, {}); }});
    }
    start({[text = data.text()] { return importText(text, Text::tr("The pasted text")); }});
}

void ImportFlow::paste() {
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) take(*data);
}

void ImportFlow::forget() {
    if (!std::exchange(outcome_, {}).empty()) emit forgotten();
}

void ImportFlow::start(const Readers& readers) {
    inBackground(
        this, [readers] { return readAll(readers); },
        [this](const Batch& batch) {
            if (!batch.health.empty()) {
                emit healthFound(batch.health);
                if (batch.imported.runs.empty() && batch.imported.unread.isEmpty() && batch.imported.toType.empty())
                    return;
            }
            // A class's reports wait for the teacher, and any other only until the next import.
            std::erase_if(toType_, [&batch](const UnreadReport& old) {
                return old.group.isEmpty() || old.group == batch.imported.group;
            });
            std::ranges::copy(batch.imported.toType, std::back_inserter(toType_));
            const QStringList changes = changesMadeBy(batch.imported);
            for (const auto& [id, price] : batch.imported.prices) compared_.setPrice(id, price);
            QStringList ids;
            for (const Run& run : batch.imported.runs) ids << run.id;
            runs_.add(batch.imported.runs,
                      [this, ids, candidates = batch.imported.candidates, group = batch.imported.group,
                       unread = batch.imported.unread, remarks = batch.imported.remarks + changes,
                       leftOut = batch.imported.leftOut](const RunStore::Added& added) {
                          lastIds_ = ids;
                          lastHeldCandidates_ = candidates;
                          lastGroup_ = group;
                          lastLeftOut_ = unread + leftOut;
                          // The comparison itself shows what was left out of a spreadsheet.
                          candidates ? report({}, remarks, added) : report(unread, leftOut + remarks, added);
                      });
        });
}

QStringList ImportFlow::changesMadeBy(const Imported& imported) const {
    QStringList sentences;
    for (const Run& run : imported.runs) {
        const Run* kept = runs_.find(run.id);
        if (kept == nullptr || !imported.candidates) continue;
        if (kept->tests != run.tests || kept->ratings != run.ratings)
            sentences << Text::tr("%1 keeps the figures that you typed in Caudal, and not those of the file.")
                             .arg(runTitle(*kept));
        const std::optional<Price> was = lowestPrice(compared_.prices(), {run.id});
        const std::optional<Price> now = lowestPrice(imported.prices, {run.id});
        if (was && now && was != now)
            sentences << Text::tr("The price of %1 changed from %2 to %3.")
                             .arg(runTitle(*kept), formatPrice(*was), formatPrice(*now));
    }
    return sentences;
}

void ImportFlow::report(const QStringList& unread, const QStringList& remarks, const RunStore::Added& added) {
    constexpr qsizetype mostLines = 40;
    const auto unsaved = static_cast<int>(added.problems.size());
    const int known = static_cast<int>(lastIds_.size()) - added.saved - unsaved;
    outcome_.clear();
    if (!unread.isEmpty())
        outcome_.push_back({Finding::Weight::Problem,
                            Text::tr("%n file(s) could not be read", nullptr, static_cast<int>(unread.size())),
                            unread.mid(0, mostLines).join('\n')});
    if (unsaved > 0)
        outcome_.push_back(
            {Finding::Weight::Problem,
             Text::tr("%n result(s) could not be saved, and will be lost when you close Caudal", nullptr, unsaved),
             added.problems.mid(0, mostLines).join('\n')});
    QStringList lines = remarks.mid(0, mostLines);
    if (lastHeldCandidates_) {
        // A drive that is already known still joins the comparison with its new price, so it is not skipped.
        if (!lines.isEmpty())
            outcome_.push_back({Finding::Weight::Note,
                                Text::tr("%n drive(s) loaded", nullptr, static_cast<int>(lastIds_.size())),
                                lines.join('\n')});
        emit finished(outcome_.empty());
        return;
    }
    if (known > 0) lines.prepend(Text::tr("%n result(s) skipped, because you already have a copy.", nullptr, known));
    if (added.saved + known > 0)
        outcome_.push_back({Finding::Weight::Note,
                            added.saved > 0 ? Text::tr("%n result(s) imported", nullptr, added.saved)
                                            : Text::tr("Nothing new to import"),
                            lines.join('\n')});
    emit finished(unread.isEmpty() && remarks.isEmpty() && unsaved == 0 && !hasOwnReportToType());
}

}  // namespace caudal
