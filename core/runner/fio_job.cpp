#include "core/runner/fio_job.h"

#include <QRegularExpression>

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/import/fio_job_names.h"
#include "core/runner/scratch_size.h"

namespace caudal {
namespace {

const char* fioPattern(Pattern pattern) {
    switch (pattern) {
    case Pattern::SeqRead: return "read";
    case Pattern::SeqWrite: return "write";
    case Pattern::SeqMix: return "rw";
    case Pattern::RandRead: return "randread";
    case Pattern::RandWrite: return "randwrite";
    case Pattern::RandMix: return "randrw";
    }
    return "";
}

QString pathValue(QString path) {
    // fio starts a comment at # and ;, expands $ and trims the ends, and has no way to quote them.
    static const QRegularExpression special(R"([#;$\\\p{Cc}]|^[\s-]|\s$|.{2000})");
    if (path.contains(special))
        throw Failure::usage(Text::tr("A fio job file cannot contain the path %1. Go into its folder, and give a plain "
                                      "relative path such as “.”.")
                                 .arg(path));
    return path.replace(':', "\\:");
}

QString option(const char* name, Bytes value) { return QString("%1=%2").arg(name).arg(value.count); }

class JobWriter {
public:
    explicit JobWriter(const Plan& plan) : plan_(plan) {
        const ScratchSize size = scratchSizeOf(plan_, plan_.writeLimit, false);
        const Bytes most = isLongWrite(plan_.steps.front().purpose) ? size.capacity : size.fillGoal;
        file_ = settings_.size.value_or(most.roundedDown(most < 1_MiB ? 512_B : 1_MiB));
    }

    QString write() {
        writeGlobal();
        if (!settings_.readOnly && !plan_.steps.front().fillsFile) {
            start(0, QString("fill") + fioHelperSuffix, {Pattern::SeqWrite, std::min(file_, 1_MiB), 8});
            lines_ << "stonewall";
        }
        for (std::size_t i = 0; i < plan_.steps.size(); ++i) writeStep(i);
        if (!settings_.readOnly) lines_ << "unlink=1";
        return lines_.join('\n') + '\n';
    }

private:
    void writeGlobal() {
        lines_ << "; caudal " CAUDAL_VERSION ", " + plan_.profile
               << "; fio --output-format=json --output=result.json JOB && caudal import result.json"
               << "; On a fast drive, export GLIBC_TUNABLES=glibc.malloc.hugetlb=1 first, for huge pages."
               << ""
               << "[global]";
        if (settings_.readOnly) {
            lines_ << "filename=" + pathValue(settings_.path) << "allow_file_create=0";
        } else {
            lines_ << "directory=" + pathValue(settings_.path) << "filename=caudal-fio-scratch.tmp";
        }
        if (file_ > 0_B) lines_ << option("size", file_);
        lines_ << "direct=1"
               << "norandommap=1"
               << "randrepeat=0"
               << "refill_buffers=1"
               << "iomem_align=2m"
               << "group_reporting=1"
               << "lat_percentiles=1";
    }

    void start(std::size_t number, const QString& name, const Workload& workload) {
        lines_ << "" << QString("[%1%2-%3]").arg(fioJobPrefix).arg(number).arg(name)
               << (settings_.backend == Backend::IoUring ? "ioengine=io_uring" : "ioengine=posixaio")
               << QString("rw=") + fioPattern(workload.pattern) << option("bs", workload.block)
               << QString("iodepth=%1").arg(workload.depth) << QString("numjobs=%1").arg(workload.threads);
        if (workload.mixed()) lines_ << QString("rwmixread=%1").arg(qRound(workload.mixReadShare * 100));
        if (workload.writes()) lines_ << "end_fsync=1";
    }

    void limit(const Step& step, const Workload& workload) {
        lines_ << QString("runtime=%1ms").arg(qRound64(*step.timeLimit * step.passes / 1ms));
        if (!workload.writes()) {
            lines_ << "time_based=1";
            return;
        }
        const auto writers =
            std::ranges::count_if(plan_.steps, [](const Step& other) { return other.writes() && !other.fillsFile; });
        const Bytes budget =
            step.fillsFile
                ? plan_.writeLimit
                : (plan_.writeLimit - file_).scaled(std::min(1.0 / static_cast<double>(writers), step.writeShare));
        const double writeShare = workload.mixed() ? 1 - workload.mixReadShare : 1;
        lines_ << option(
            "io_size",
            std::max(budget.scaled(1 / writeShare / workload.threads).roundedDown(workload.block), workload.block));
    }

    void writeStep(std::size_t index) {
        const Step& step = plan_.steps[index];
        start(index + 1, codeOf(step.purpose), step.workload);
        lines_ << "stonewall";
        // A first write that later steps read from has to cover the whole file, however long that takes.
        if (step.timeLimit && !(step.fillsFile && plan_.needsFilledFile())) limit(step, step.workload);
        if (!step.background) return;
        start(index + 1, QString("load") + fioHelperSuffix, *step.background);
        lines_ << "new_group";
        limit(step, *step.background);
    }

    const Plan& plan_;
    const TestSettings& settings_ = plan_.settings;
    Bytes file_;
    QStringList lines_;
};

}  // namespace

QString fioJob(const Plan& plan) {
    if (plan.procedure != nullptr ||
        std::ranges::any_of(plan.steps, [](const Step& step) { return step.loop && !step.training; }))
        throw Failure::usage(Text::tr("This test has no equivalent fio job. Choose another profile."));
    return JobWriter(plan).write();
}

}  // namespace caudal
