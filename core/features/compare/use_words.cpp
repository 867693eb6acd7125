#include "core/features/compare/use_words.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/presentation/test_words.h"

namespace caudal {

QString useName(Use use) {
    switch (use) {
    case Use::OwnJob: return Text::tr("My job");
    case Use::Everyday: return Text::tr("Everyday use");
    case Use::Video: return Text::tr("Video");
    case Use::Builds: return Text::tr("Builds");
    case Use::Datasets: return Text::tr("Datasets and AI");
    case Use::Backups: return Text::tr("Backups");
    }
    return {};
}

QString taskTitle(Use use, const Task& task) {
    switch (use) {
    case Use::OwnJob: return Text::tr("Time to run “%1”").arg(jobTitle(*task.job));
    case Use::Everyday: return Text::tr("Time to start a day's programs");
    case Use::Video: return Text::tr("Time to store and read back %1 of video").arg(formatSize(task.read));
    case Use::Builds: return Text::tr("Time to read and write a large build's files");
    case Use::Datasets: return Text::tr("Time to load %1").arg(formatSize(task.read));
    case Use::Backups: return Text::tr("Time to write a backup of %1").arg(formatSize(task.written));
    }
    return {};
}

QString taskDescription(Use use, const Task& task) {
    switch (use) {
    case Use::OwnJob:
        return Text::tr("The task is your own job, which took %1 when it was watched.")
            .arg(formatDuration(task.job->job.total().length));
    case Use::Everyday:
        return Text::tr("The task is %1 small reads, one at a time, and %2 of sequential reads.")
            .arg(formatCount(task.smallReads), formatSize(task.read));
    case Use::Video:
        return Text::tr("The task is to write %1 sequentially and then read it.").arg(formatSize(task.written));
    case Use::Builds:
        return Text::tr("The task is %1 small reads, one at a time, and %2 of sequential writes.")
            .arg(formatCount(task.smallReads), formatSize(task.written));
    case Use::Datasets: return Text::tr("The task is to read %1 sequentially.").arg(formatSize(task.read));
    case Use::Backups: return Text::tr("The task is to write %1 sequentially.").arg(formatSize(task.written));
    }
    return {};
}

QString taskSentence(Use use, const Task& task, Seconds time, std::optional<Seconds> currentTime) {
    const QString taken =
        currentTime
            ? Text::tr("about %1, where your drive takes %2").arg(roughTimeText(time), roughTimeText(*currentTime))
            : Text::tr("about %1").arg(roughTimeText(time));
    switch (use) {
    case Use::OwnJob: return Text::tr("It runs your job in %1.").arg(taken);
    case Use::Everyday: return Text::tr("It starts a day's programs in %1.").arg(taken);
    case Use::Video: return Text::tr("It stores and reads back %1 of video in %2.").arg(formatSize(task.read), taken);
    case Use::Builds: return Text::tr("It reads and writes a large build's files in %1.").arg(taken);
    case Use::Datasets: return Text::tr("It loads %1 in %2.").arg(formatSize(task.read), taken);
    case Use::Backups: return Text::tr("It writes a backup of %1 in %2.").arg(formatSize(task.written), taken);
    }
    return {};
}

QString needsText(const Needs& needs) {
    QStringList parts{Text::tr("Use: %1").arg(useName(needs.useOrDefault()))};
    if (needs.leastCapacity) parts << Text::tr("Minimum capacity: %1").arg(formatSize(*needs.leastCapacity));
    if (needs.budget) parts << Text::tr("Budget: %1").arg(formatPrice(*needs.budget));
    return parts.join(" · ");
}

}  // namespace caudal
