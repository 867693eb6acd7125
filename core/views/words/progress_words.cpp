#include "core/views/words/progress_words.h"

#include <cmath>

#include "core/base/text.h"
#include "core/units/format.h"
#include "core/views/words/test_words.h"

namespace caudal {
namespace {

QString roughly(Seconds time, Seconds step) { return formatDuration(step * std::max(std::ceil(time / step), 1.0)); }

}  // namespace

QString progressTitle(const Progress& progress) {
    switch (progress.phase) {
    case Phase::Starting: return Text::tr("Getting ready");
    case Phase::Preparing:
        return progress.step.purpose == Purpose::Load ? Text::tr("Listing the files")
               : isShape(progress.step.purpose)       ? Text::tr("Writing the test files")
                                                      : Text::tr("Writing the test file");
    case Phase::FinishingWrites: return Text::tr("Finishing writes");
    case Phase::Waiting: return Text::tr("Waiting for the drive");
    case Phase::Stopping: return Text::tr("Stopping");
    case Phase::Measuring: break;
    }
    return Text::tr("Step %1 of %2: %3")
        .arg(progress.stepIndex + 1)
        .arg(progress.stepCount)
        .arg(testTitle(progress.step.workload, progress.step.purpose));
}

QString progressMeaning(const Progress& progress) {
    switch (progress.phase) {
    case Phase::Starting: return Text::tr("Caudal is finding the drive behind this folder.");
    case Phase::Preparing:
        if (progress.step.purpose == Purpose::Load)
            return Text::tr("This walk counts towards the load time. Dropping the files from RAM does not.");
        return Text::tr("Reads need real data, and more of it than the drive's own RAM can hold.");
    case Phase::FinishingWrites: return Text::tr("A write counts only once it is safely on the drive.");
    case Phase::Waiting:
        return Text::tr("The drive has not answered for a while. The test ends by itself if this goes on.");
    case Phase::Stopping: return Text::tr("The requests already sent have to come back first.");
    case Phase::Measuring: break;
    }
    return testMeaning(progress.step.workload, progress.step.purpose);
}

QString timeLeftText(const Progress& progress) {
    return progress.timeLeft
               ? Text::tr("About %1 left").arg(roughly(*progress.timeLeft, *progress.timeLeft > 2min ? 10s : 1s))
               : QString();
}

QString progressLine(const Progress& progress) {
    QStringList parts{progressTitle(progress), progress.rate ? formatRate(*progress.rate) : QString(),
                      timeLeftText(progress)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString costText(const Plan& plan) {
    QString time;
    if (const auto range = expectedTime(plan)) {
        const Seconds step = range->first < 10s ? 1s : 5s;
        const QString least = roughly(range->first, step);
        const QString most = roughly(range->second, step);
        time = least == most ? Text::tr("About %1").arg(most) : Text::tr("%1 to %2").arg(least, most);
    } else if (plan.writeLimit == 0_B) {
        time = Text::tr("As long as the load takes");
    } else {
        constexpr Rate sataDrive = 500_MBps;
        time = Text::tr("%1 at %2").arg(roughly(plan.writeLimit / sataDrive, 5s), formatRate(sataDrive));
    }
    return time + " · " +
           (plan.writeLimit == 0_B ? Text::tr("writes nothing")
                                   : Text::tr("writes at most %1").arg(formatSize(plan.writeLimit)));
}

}  // namespace caudal
