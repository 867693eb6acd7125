#include "core/import/class_form.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/import/class_folder.h"
#include "core/import/csv.h"
#include "core/import/plausibility.h"
#include "core/import/report_text.h"
#include "core/import/sheet_cells.h"
#include "core/model/typed_run.h"

namespace caudal {
namespace {

constexpr int mostAnswers = 2000;

/// Where a form keeps each answer. A position is negative if it has none.
struct FormColumns {
    QChar separator;
    CsvRow titles;
    QList<qsizetype> names;  ///< A first name and a surname can have a column each.
    qsizetype model = -1;
    SheetHeader speeds;
    bool ofPeople = false;
};

FormColumns formColumnsOf(const CsvRow& row, QChar separator) {
    static const QRegularExpression ofAForm(
        R"(timestamp|marca temporal|carimbo de data|(start|completion) time|hora de (inicio|finaliz|conclus)|e-?mail|correo)");
    static const QRegularExpression person(
        R"(\b(students?|estudiantes?|alumn[oa]s?|alun[oa]s?|estudantes?|pupil|apellidos?|sobrenome|surname|(first|last|full|your) name|)"
        R"(nom(br)?e completo|(tu|su|seu) nom(br)?e)\b)");
    static const QRegularExpression name(R"(\b(name|nom(br)?e)\b)");
    static const QRegularExpression notAName(
        R"(\b(id|number|numero|code|codigo|user|usuario|program\w*|tool|e-?mail|correo)\b)");
    static const QRegularExpression drive(R"(\b(model|modelo|drive|ssd|disk|disco|unidade?)\b)");
    QStringList shortened;
    for (const QString& title : row.cells) shortened << title.left(80);
    FormColumns form{.separator = separator, .titles = row, .speeds = sheetHeader(shortened)};
    for (qsizetype i = 0; i < shortened.size(); ++i) {
        const QString title = plainLetters(shortened[i]);
        form.ofPeople |= title.contains(ofAForm) || title.contains(person);
        const bool isSpeed = std::ranges::any_of(form.speeds.columns, [i](const auto& column) {
            return column.second.position == i && column.first != SheetField::Name;
        });
        if (isSpeed || title.contains(notAName)) continue;
        if (title.contains(drive)) {
            if (form.model < 0) form.model = i;
        } else if (title.contains(person) || title.contains(name)) {
            form.names << i;
        }
    }
    return form;
}

std::optional<FormColumns> findForm(const QString& text, bool surelyAClass) {
    constexpr qsizetype searchedLength = 4000;
    constexpr std::size_t searchedRows = 5;
    std::optional<FormColumns> best;
    for (const QChar separator : QString("\t;,")) {
        const std::vector<CsvRow> rows = csvRows(text.left(searchedLength), separator);
        for (const CsvRow& row : std::span(rows).first(std::min(rows.size(), searchedRows))) {
            if (row.cells.size() < 2 || row.cells.size() > 100 || row.cells.front().startsWith('{')) continue;
            const FormColumns form = formColumnsOf(row, separator);
            const bool hasSpeed = form.speeds.columns.contains(SheetField::Read);
            const bool fits = !form.names.isEmpty() && (form.ofPeople || (surelyAClass && hasSpeed)) &&
                              !form.speeds.columns.contains(SheetField::Price) && &row != &rows.back();
            if (fits && (!best || row.cells.size() > best->titles.cells.size())) best = form;
        }
    }
    return best;
}

/// Empty unless the cell has exactly one meaning.
std::optional<Rate> answeredRate(const FormColumns& form, const CsvRow& row, SheetField field) {
    const auto column = form.speeds.columns.find(field);
    if (column == form.speeds.columns.end()) return std::nullopt;
    // No student's drive reads at more than 15 GB/s, so such a figure is in MB/s, and so is the write beside it.
    const bool megabytes = column->second.unit.isEmpty() &&
                           bareFigureIn(row.cells.value(form.speeds.columns.at(SheetField::Read).position)) > 15;
    const std::vector<CellReading> readings =
        cellReadings(row.cells.value(column->second.position), field, megabytes ? "MB/s" : column->second.unit);
    return readings.size() == 1 ? std::optional(Rate{readings.front().value}) : std::nullopt;
}

std::vector<Run> answeredRuns(const FormColumns& form, const CsvRow& row, const QString& student) {
    constexpr qsizetype shortestReport = 30;
    if (const std::optional<Rate> read = answeredRate(form, row, SheetField::Read)) {
        Run run = typedRun(
            {student, {}, row.cells.value(form.model).left(100), *read, answeredRate(form, row, SheetField::Write)});
        markImpossibleFigures(run);
        return {run};
    }
    for (const QString& cell : row.asTyped) {
        try {
            if (cell.size() >= shortestReport) return importText(cell, {}, student).runs;
        } catch (const Failure&) {
            continue;  // Any other long answer is no report.
        }
    }
    return {};
}

}  // namespace

std::optional<Imported> importForm(const QString& text, const QString& group, bool surelyAClass) {
    const std::optional<FormColumns> form = findForm(text, surelyAClass);
    if (!form) return std::nullopt;
    Imported all{.group = group.isEmpty() ? Text::tr("My class") : group};
    const std::vector<CsvRow> rows = csvRows(text, form->separator);
    if (std::ssize(rows) > mostAnswers)
        throw Failure(ErrorCode::TooLarge,
                      Text::tr("A form may have up to %1 rows. Split it by class.").arg(formatCount(mostAnswers)));
    for (const CsvRow& row : rows) {
        if (row.line <= form->titles.line || row.cells == form->titles.cells || namesATotal(row.cells.value(0)) ||
            namesATotal(row.cells.value(form->names.front())))
            continue;
        QStringList parts;
        for (const qsizetype column : form->names) parts << row.cells.value(column).left(100);
        parts.removeDuplicates();
        QString student = parts.join(' ').simplified();
        if (student.isEmpty()) student = Text::tr("Line %1").arg(row.line);
        std::vector<Run> runs = answeredRuns(*form, row, student);
        for (Run& run : runs) {
            giveToStudent(run, student, all.group);
            all.runs.push_back(run);
        }
        if (!runs.empty()) continue;
        QStringList answers;
        for (qsizetype i = 0; i < row.cells.size(); ++i) answers << form->titles.cells.value(i) + ": " + row.asTyped[i];
        all.toType.push_back(
            {student, all.group, Text::tr("The answer gives no clear read speed."), answers.join('\n').toUtf8()});
    }
    // Some other text only looked like a form.
    return all.runs.empty() ? std::nullopt : std::optional(all);
}

}  // namespace caudal
