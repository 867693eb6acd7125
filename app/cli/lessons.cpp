#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/features/lessons/class_results.h"
#include "core/features/lessons/worksheet.h"
#include "widgets/export/document_export.h"
#include "widgets/features/lessons/course_files.h"

namespace caudal {
namespace {

LessonPlan planNamed(const QString& list) {
    if (list == "short") return shortPlan();
    const LessonPlan plan = QString(list).replace(',', ' ').simplified().toLower().split(' ');
    for (const QString& id : plan) {
        if (!allLessons().contains(id)) throw Arguments::notAChoice(id, allLessons() << "short");
    }
    return validPlan(plan);
}

Document sheetNamed(const QString& name, const LessonPlan& plan) {
    if (name == "worksheet") return worksheet(plan);
    if (name == "key") return answerKey(plan);
    if (name == "instructions") return measuringSheet();
    throw Arguments::notAChoice(name, {"worksheet", "key", "instructions"});
}

ExitStatus runLessons(const Arguments& arguments) {
    Course course{arguments.value("lessons", planNamed).value_or(allLessons()), {}};
    if (const auto sheet =
            arguments.value("sheet", [&](const QString& name) { return sheetNamed(name, course.plan); })) {
        if (!arguments.operands().isEmpty())
            throw Failure::usage(Text::tr("“%1” was not expected here.").arg(arguments.operands().front()));
        const auto format = arguments.outputFormat<DocumentFormat>();
        writeFile(arguments.text("output"), documentFile(*sheet, format, usualPaper()));
        printSaved(arguments, codeOf(format), sheet->title);
        return Done;
    }
    const auto format = arguments.outputFormat<CourseFormat>();
    if (const QStringList files = arguments.operands(); !files.isEmpty()) {
        const std::vector<Run> runs = runsIn(files);
        course.students = studentsOf(runs, runs.front().group, arguments.has("hide-names"));
        if (files.size() > 1 || course.students.empty())
            throw Failure::usage(
                Text::tr("Give the results of one class, in a folder, a ZIP archive or a form's CSV."));
    }
    writeFile(arguments.text("output"), courseFile(course, format));
    printSaved(arguments, codeOf(format), courseTitle());
    return Done;
}

}  // namespace

Command lessonsCommand() {
    return {"lessons", "[CLASS] -o OUT",
            Text::tr("Export the lessons as a web page (HTML), as slides (PDF) or as a Moodle quiz (GIFT)"),
            exportingOptions().first(2) +
                Options{{{"lessons"},
                         "LIST",
                         Text::tr("The lessons to include, in order, or “short” for a class of 45 minutes: %1")
                             .arg(allLessons().join(", ")),
                         allLessons() << "short"},
                        {{"sheet"}, "worksheet|key|instructions", Text::tr("Write this sheet for printing instead")},
                        {{"hide-names"}, {}, Text::tr("Number the students of a class instead of naming them")}},
            runLessons};
}

}  // namespace caudal
