#include "core/import/class_folder.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/import/class_form.h"

namespace caudal {
namespace {

constexpr int mostFilesInAClass = 20'000;
constexpr ZipLimits classLimits{50_MB, 500_MB, mostFilesInAClass};

/// The files at any depth, by their paths inside the folder. Subfolders that cannot be opened go to `unread`.
QStringList filesUnder(const QDir& folder, QStringList& unread) {
    QStringList files;
    QDirIterator entries(folder.path(), QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    for (qsizetype seen = 0; entries.hasNext(); ++seen) {
        if (seen == mostFilesInAClass)
            throw Failure(ErrorCode::TooLarge,
                          Text::tr("%1 holds more than %2 files. Choose the folder that holds only the results.")
                              .arg(folder.path(), formatCount(mostFilesInAClass)));
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isFile()) {
            files << folder.relativeFilePath(entry.filePath());
        } else if (!entry.isReadable() || !entry.isExecutable()) {
            unread << cannotRead(entry.filePath(), EACCES).message();
        }
    }
    files.sort(Qt::CaseInsensitive);
    return files;
}

QString nameWithoutExtension(const QString& file) {
    const QString name = QFileInfo(file).completeBaseName();
    return name.endsWith(".caudal") ? name.section('.', 0, -2) : name;
}

/// For messages, since a file's own name is often its student's.
QString anonymousName(const QString& file) { return joined({Text::tr("submission"), QFileInfo(file).suffix()}, "."); }

/// What macOS, Windows and editors leave in a folder.
bool isLitter(const QString& file) {
    static const QRegularExpression litter = caseless(R"((^|/)(__MACOSX/|\.|~\$|Thumbs\.db$|desktop\.ini$))");
    return file.contains(litter);
}

/// Moodle starts each file or folder with "Name_48213_assignsubmission_file_". Two students can share a name.
class MoodleNames {
public:
    /// Empty for a file that Moodle did not name.
    QString studentOf(const QString& file) {
        static const QRegularExpression prefix(R"((?:^|/)([^/]+?)_(\d+)_assignsubmission_)");
        const QRegularExpressionMatch match = prefix.match(file);
        if (!match.hasMatch()) return {};
        const QString name = match.captured(1).replace('_', ' ').simplified();
        QStringList& numbers = numbers_[name];
        if (!numbers.contains(match.captured(2))) numbers << match.captured(2);
        const qsizetype place = numbers.indexOf(match.captured(2));
        return place == 0 ? name : QString("%1 (%2)").arg(name, QString::number(place + 1));
    }

private:
    QHash<QString, QStringList> numbers_;
};

/// The student of each file. Course websites hand out a folder for each student, who may have put a folder inside it.
/// A folder with files in several places may be a whole section instead, so those keep their full path as the name.
QStringList studentsOfFiles(const QStringList& files, const QStringList& withResults) {
    const auto folderOf = [](const QString& file) { return file.section('/', 0, -2); };
    const auto topOf = [](const QString& file) { return file.section('/', 0, 0); };
    QHash<QString, QSet<QString>> places;
    for (const QString& file : withResults) places[topOf(file)] << folderOf(file);
    MoodleNames moodle;
    QStringList students;
    for (const QString& file : files) {
        const QSet<QString>& own = places[topOf(file)];
        const bool oneStudent = own.size() <= 1 || own.contains(topOf(file));
        QString student = moodle.studentOf(file);
        if (student.isEmpty())
            student = !file.contains('/') ? nameWithoutExtension(file) : oneStudent ? topOf(file) : folderOf(file);
        students << student.normalized(QString::NormalizationForm_C);
    }
    return students;
}

/// Reads one file at a time, and keeps the bytes of only those that have to be typed in.
class ClassReader {
public:
    explicit ClassReader(const QString& group) : group_(group.normalized(QString::NormalizationForm_C)) {}

    void read(const QString& file, const std::function<QByteArray()>& bytes) {
        if (isLitter(file)) return;
        Imported& one = files_[file];
        QByteArray contents;
        try {
            contents = bytes();
            one = importBytes(contents, anonymousName(file), nameWithoutExtension(file));
        } catch (const OnlyUnreadReports& unread) {
            one.toType = unread.reports;
        } catch (const Failure& failure) {
            one.toType = {{{}, {}, failure.message(), contents}};
        }
        if (!one.runs.empty()) return;
        kept_ += Bytes{one.toType.front().contents.size()};
        if (kept_ > classLimits.total) one.toType.front().contents.clear();
    }

    /// `unwrap` drops a folder that holds everything, as in an archive that was made from the class's folder.
    Imported finish(bool unwrap) {
        QStringList paths = files_.keys();
        const QString top = paths.value(0).section('/', 0, 0) + '/';
        if (unwrap && paths.size() > 1 && !top.contains("_assignsubmission_") &&
            std::ranges::all_of(paths, [&top](const QString& path) { return path.startsWith(top); })) {
            for (QString& path : paths) path.remove(0, top.size());
        }
        QStringList withResults;
        for (qsizetype i = 0; const Imported& one : std::as_const(files_)) {
            if (const QString& path = paths[i++]; !one.runs.empty()) withResults << path;
        }
        const QStringList students = studentsOfFiles(paths, withResults);
        Imported all;
        for (qsizetype i = 0; Imported & one : files_) all.add(ofStudent(std::move(one), students[i++]));
        QSet<QString> haveResults;
        for (const Run& run : all.runs) haveResults << run.label;
        std::erase_if(all.toType,
                      [&haveResults](const UnreadReport& report) { return haveResults.contains(report.name); });
        return all;
    }

private:
    Imported ofStudent(Imported one, const QString& student) const {
        // The rows of a form name their own students.
        const bool form = !std::exchange(one.group, {}).isEmpty();
        for (Run& run : one.runs) {
            // A copy of a library names each file by its run's id, and is no class.
            if (run.isDatasheet() || student == run.id) continue;
            one.group = group_;
            giveToStudent(run, form ? run.label : student, group_);
        }
        for (UnreadReport& report : one.toType) {
            if (!form) report.name = student;
            one.group = report.group = group_;
        }
        one.candidates = false;
        return one;
    }

    QString group_;
    QMap<QString, Imported> files_;
    Bytes kept_;
};

QByteArray submittedBytes(const QString& path) try {
    return readFile(path, classLimits.entry);
} catch (const Failure& failure) {
    throw Failure(failure.code(), QString(failure.message()).replace(path, anonymousName(path)));
}

}  // namespace

void giveToStudent(Run& run, const QString& student, const QString& group) {
    // A report's comment, or the name that the student's Caudal gave the drive.
    if (run.label != student && !run.label.startsWith(student + " #") && run.notes.isEmpty()) run.notes = run.label;
    run.label = student;
    run.group = group;
    // Two students can hand in the same figures, or test the same computer, and each is still a row.
    run.id = idMadeFrom(QStringList{group, student, run.id}.join('\n'));
    for (Drive& drive : run.drives) drive.id.clear();
}

bool holdsAClass(const QString& path) { return QFileInfo(path).isDir() || path.endsWith(".zip", Qt::CaseInsensitive); }

Imported importClass(const QString& path) {
    const QFileInfo place(QDir(path).absolutePath());
    if (!holdsAClass(path)) {
        const std::optional<Imported> form =
            importForm(readTextFile(path, classLimits.entry), place.completeBaseName(), true);
        return form ? *form : importFile(path);
    }
    ClassReader reader(place.isDir() ? place.fileName() : place.completeBaseName());
    QStringList unread;
    if (place.isDir()) {
        const QDir folder(place.filePath());
        for (const QString& file : filesUnder(folder, unread))
            reader.read(file, [&] { return submittedBytes(folder.filePath(file)); });
    } else {
        readZip(path, classLimits, [&reader](QString file, const QByteArray& contents) {
            reader.read(file.replace('\\', '/'), [&contents] { return contents; });
        });
    }
    Imported all = reader.finish(!place.isDir());
    // These messages can end up in a report that is shared, where the user's own folders do not belong.
    all.unread << unread.replaceInStrings(place.filePath() + '/', QString());
    if (!all.runs.empty()) return all;
    const QString why =
        all.toType.empty() ? all.unread.value(0) : all.toType.front().name + ": " + all.toType.front().why;
    throw OnlyUnreadReports((Text::tr("%1 holds no results.").arg(path) + ' ' + why).trimmed(), all.toType);
}

}  // namespace caudal
