#include "core/import/import.h"

#include <QFile>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QSet>

#include "core/base/files.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/import/class_folder.h"
#include "core/import/class_form.h"
#include "core/import/health/health_report.h"
#include "core/import/importer.h"
#include "core/import/markup.h"
#include "core/import/plausibility.h"
#include "core/import/run_list.h"
#include "core/import/spreadsheet.h"
#include "core/library/catalogue.h"
#include "core/model/recording_file.h"
#include "core/model/run_file.h"

namespace caudal {
namespace {

constexpr std::size_t mostRunsOrTests = 2000;

// From the figures alone, so that saving a report again or pasting it into a post makes no new run of it.
QString idOf(const FoundRun& found) {
    QString essence = found.run.origin->tool + found.host.toLower();
    for (const TestResult& test : found.run.tests)
        essence += QString(" %1 %2").arg(codeOf(test.workload.pattern)).arg(test.rate->bytesPerSecond, 0, 'f', 0);
    // Two fio runs on a throttled drive can tie to the byte.
    if (found.run.origin->tool == "fio") essence += found.run.date.toString(Qt::ISODate);
    return idMadeFrom(essence);
}

std::vector<JsonDocument> takeKnownDocuments(QString& text) {
    static const QRegularExpression onlyJson(R"(\A\s*+(\{|\[\s*+[\[{]))");
    if (std::ranges::any_of(allImporters(), [&text](const Importer* importer) {
            return importer->jsonMarker != nullptr && text.contains(importer->jsonMarker, Qt::CaseInsensitive);
        }))
        return takeJsonDocuments(text);
    if (text.contains(onlyJson)) JsonValue::parse(text);  // If it is broken, that is the more useful thing to say.
    return {};
}

/// fio and yabs can print one result in several formats at once.
bool repeatsFigures(const Run& first, const Run& second) {
    const auto close = [](const TestResult& one, const TestResult& other) {
        return one.rate && other.rate && std::abs(*one.rate / *other.rate - 1) < 0.01;
    };
    return first.id.isEmpty() && second.id.isEmpty() && first.origin->tool == second.origin->tool &&
           std::ranges::equal(first.tests, second.tests, close);
}

void addFound(Found more, Found& all) {
    const auto tooLong = [](const FoundRun& entry) { return entry.run.tests.size() > mostRunsOrTests; };
    const auto foreign = std::ranges::count_if(more.runs, [](const FoundRun& entry) { return entry.run.id.isEmpty(); });
    if (std::cmp_greater(foreign, mostRunsOrTests) || std::ranges::any_of(more.runs, tooLong))
        throw tooManyRuns(mostRunsOrTests);
    std::erase_if(more.runs, [&all](const FoundRun& entry) {
        return std::ranges::any_of(all.runs,
                                   [&](const FoundRun& known) { return repeatsFigures(known.run, entry.run); });
    });
    std::ranges::move(more.runs, std::back_inserter(all.runs));
    std::ranges::move(more.problems, std::back_inserter(all.problems));
}

Found findRuns(const QString& pasted, const QString& name) {
    const bool cleanFirst = holdsMarkedUpJson(pasted);
    Found found;
    QString prose = cleanFirst ? withoutMarkup(pasted) : pasted;
    const std::vector<JsonDocument> documents = takeKnownDocuments(prose);
    for (const Importer* importer : allImporters()) {
        if (importer->readJson != nullptr) addFound(importer->readJson(documents, name), found);
    }
    if (!cleanFirst) prose = unquoted(withoutMarkup(prose));
    const std::vector<ReportLine> lines = reportLines(prose);
    for (const Importer* importer : allImporters()) {
        if (importer->readText != nullptr && !lines.empty() && prose.contains(anyCase(importer->textMarker)))
            addFound(importer->readText(lines), found);
    }
    std::ranges::stable_sort(found.runs, {}, &FoundRun::line);
    return found;
}

/// Makes another program's report a run that can be saved and opened again.
void adopt(FoundRun& found) {
    constexpr double largestFigure = 1e15;
    Run& run = found.run;
    for (TestResult& test : run.tests) {
        if (std::max({*test.rate, test.mixReadRate.value_or(Rate()), test.mixWriteRate.value_or(Rate())}) >
                Rate{largestFigure} ||
            test.iops > largestFigure || test.time > Seconds(largestFigure))
            throw ReadProblem{Text::tr("it holds a number that is too large")};
    }
    markImpossibleFigures(run);
    run.id = idOf(found);
    run.basis = Basis::Imported;
    run.programVersion = CAUDAL_VERSION;
    run.date = run.date.isValid() ? run.date.toUTC() : QDateTime();
}

Imported named(std::vector<FoundRun> found, const QString& label) {
    constexpr qsizetype longestLabel = 200;
    Imported imported;
    QSet<QString> ids;
    for (FoundRun& entry : found) {
        Run& run = entry.run;
        if (run.id.isEmpty()) {
            adopt(entry);
            if (run.label.isEmpty()) {
                run.label = label.isEmpty() ? run.origin->tool : label;
                if (found.size() > 1) run.label += QString(" #%1").arg(imported.runs.size() + 1);
            }
            run.label.truncate(longestLabel);
        }
        if (ids.contains(run.id)) continue;
        ids << run.id;
        if (!entry.host.isEmpty()) imported.remarks << Text::tr("“%1” is the host %2.").arg(run.label, entry.host);
        imported.runs.push_back(std::move(run));
    }
    return imported;
}

Failure cannotImport(const QString& name, const ReadProblem& problem) {
    const QString advice =
        problem.advice.isEmpty() ? Text::tr("Use the report as its program saved it.") : problem.advice;
    return {ErrorCode::Damaged, Text::tr("%1 cannot be imported: %2.").arg(name, problem.what) + ' ' + advice};
}

}  // namespace

void Imported::add(Imported more) {
    for (Run& run : more.runs) {
        if (const auto price = more.prices.find(run.id); price != more.prices.end()) addPrice(run, price->second);
        runs.push_back(std::move(run));
    }
    remarks << more.remarks;
    leftOut << more.leftOut;
    unread << more.unread;
    candidates |= more.candidates;
    if (!more.group.isEmpty()) group = more.group;
    std::ranges::move(more.toType, std::back_inserter(toType));
}

void Imported::addPrice(const Run& run, const Price& price) {
    if (!keepLowerPrice(prices, run.id, price))
        leftOut << Text::tr(
                       "The price of %1 for “%2” was left out, because its other price, %3, is in another currency.")
                       .arg(formatPrice(price), run.label, formatPrice(prices.at(run.id)));
}

Imported importText(const QString& text, const QString& name, const QString& label) {
    constexpr std::size_t mostRemarks = 10;
    if (text.size() > largestResultFile.count) throw tooLarge(name, largestResultFile);
    try {
        if (std::optional<Imported> form = importForm(text, label)) return *form;
        Found found = findRuns(unquoted(text), name);
        if (found.runs.empty() && isHealthReport(text)) {
            throw HealthInsteadOfRuns(
                Text::tr("%1 holds a drive's health, not its speed. Read it with: caudal health FILE").arg(name),
                readHealthReport(text, name));
        }
        if (found.runs.empty() && text.contains(recordingFormatName))
            throw Failure(ErrorCode::NotARun,
                          Text::tr("%1 is the recording of a job. Open it with: caudal monitor --open FILE").arg(name));
        if (auto sheet = found.runs.empty() ? importSpreadsheet(text, name) : std::nullopt) return *sheet;
        if (found.runs.empty() && !found.problems.empty()) throw cannotImport(name, found.problems.front());
        if (found.runs.empty()) {
            throw OnlyUnreadReports(
                Text::tr("%1 holds no result that Caudal knows. To type its figures in, import it in the window. The "
                         "manual lists the reports and spreadsheets that Caudal reads.")
                    .arg(name),
                {{label, {}, Text::tr("Caudal does not know this kind of report."), text.toUtf8()}});
        }
        Imported imported = named(std::move(found.runs), label);
        found.problems.resize(std::min(found.problems.size(), mostRemarks));
        for (const ReadProblem& problem : found.problems)
            imported.leftOut << Text::tr("Part of %1 was left out: %2.").arg(QFileInfo(name).fileName(), problem.what);
        return imported;
    } catch (const ReadProblem& problem) {
        throw cannotImport(name, problem);
    }
}

Imported importBytes(const QByteArray& bytes, const QString& name, const QString& label) {
    const QString type = QMimeDatabase().mimeTypeForData(bytes).name();
    if (type.startsWith("image/") && bytes.contains('\0'))
        throw OnlyUnreadReports(Text::tr("%1 is a picture. To type its figures in, import it in the window.").arg(name),
                                {{label, {}, Text::tr("This is a screenshot."), bytes}});
    return importText(decodeText(bytes, name), name, label);
}

Imported importFile(const QString& path) try {
    if (path.startsWith(cataloguePrefix)) {
        if (const CatalogueDrive* drive = catalogueDrive(path.toLower())) return {{drive->run}, {}};
        throw Failure(ErrorCode::NotFound,
                      Text::tr("There is no %1. List the catalogue with: caudal catalogue").arg(path));
    }
    if (holdsAClass(path)) return importClass(path);
    const QString label = path == "-" ? QString() : QFileInfo(path).completeBaseName();
    // Only a large file or a pipe can be a list of runs that has to be read in parts.
    const QFileInfo info(path);
    const bool mayBeLarge = path == "-" || !info.isFile() || info.size() > largestResultFile.count;
    QFile file(path);
    if (!mayBeLarge || !(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return importBytes(readFile(path, largestResultFile), path, label);
    QByteArray start;
    for (qsizetype before = -1; start.size() > before && start.size() <= largestResultFile.count;) {
        before = start.size();
        start += file.read((1_MiB).count);
    }
    if (start.size() > largestResultFile.count) {
        if (!startsRunList(start)) throw tooLarge(path, largestResultFile);
        return {readRunList(start, file, path), {}};
    }
    return importBytes(start, path, label);
} catch (const ReadProblem& problem) {
    throw cannotImport(path, problem);
}

}  // namespace caudal
