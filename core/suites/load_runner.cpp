#include "core/suites/load_runner.h"

#include <QFile>
#include <QRandomGenerator>

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/engine/file_reader.h"
#include "core/suites/recorder.h"
#include "core/suites/scratch_folder.h"

namespace caudal {
namespace {

using File = FileList::File;

template <class Work>
Seconds timeOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - start;
}

class LoadRunner : public Recorder {
public:
    using Recorder::Recorder;

private:
    void runSteps() override { request_.profile == Profile::Load ? loadFolder() : loadShapes(); }

    bool going() const { return run_.outcome == Outcome::Complete; }
    const Step& step() const { return plan_.steps[static_cast<std::size_t>(stepIndex_)]; }

    void loadFolder() {
        observer_.started({0, true});
        const TestResult cold = coldLoad(QFile::encodeName(request_.path).toStdString(), request_.timeLimit);
        if (going() && cold.bytes == 0_B)
            throw Failure("no-data",
                          Text::tr("%1 holds no file with data that you can read. Choose the folder of a dataset.")
                              .arg(request_.path));
        keep(cold);
        if (!request_.alsoWarm || !going()) return;
        ++stepIndex_;
        observer_.started({stepIndex_, false, request_.timeLimit, cold.bytes});
        LoadedFiles files;
        const PassResult pass = read(list_->files().first(reached_), request_.timeLimit, files);
        keep(summarised(pass, files));
    }

    void loadShapes() {
        const ScratchFolder scratch(request_.path);
        const Bytes room = std::min(plan_.writeLimit, site_.room);
        for (const Step& shape : plan_.steps) {
            const DatasetShape made = shapeOf(shape.purpose);
            const Bytes share = room.scaled(made.shareOfLimit);
            const Bytes size = std::min(made.fileSize, share);
            const std::int64_t count = std::min(made.mostFiles, share.wholeBlocks(size));
            observer_.started({0, true, shape.timeLimit, size * count});
            account(scratch.fill(shape.purpose, size, count, *shape.timeLimit, control_));
            if (!going()) return;
        }
        for (; stepIndex_ < std::ssize(plan_.steps) && going(); ++stepIndex_)
            keep(medianLoad(scratch.folderOf(step().purpose)));
    }

    // A fast drive is through a shape in a blink, so it is loaded several times.
    TestResult medianLoad(const std::filesystem::path& folder) {
        constexpr std::size_t mostLoads = 9;
        std::vector<TestResult> loads;
        for (Seconds spent{}; spent < 1s && loads.size() < mostLoads; spent += *loads.back().time) {
            loads.push_back(coldLoad(folder, {}));
            if (!going()) return loads.back();
        }
        std::ranges::sort(loads, {}, &TestResult::rate);
        return loads[loads.size() / 2];
    }

    /// With a time limit it takes ever larger parts of the shuffled list, so as not to measure and evict what it will
    /// never read.
    TestResult coldLoad(const std::filesystem::path& folder, std::optional<Seconds> limit) {
        LoadedFiles files;
        const Seconds listing = timeOf([&] { list_.emplace(folder, control_); });
        const std::span<File> all = list_->files();
        if (limit) FileList::shuffle(all, QRandomGenerator::global()->generate64());
        std::optional<PassResult> total;
        Seconds measuring{};
        std::size_t measured = 0;
        do {
            const std::span<File> part = all.subspan(
                measured,
                std::min(all.size() - measured, limit ? std::max<std::size_t>(measured / 2, 1024) : all.size()));
            measuring += timeOf([&] { list_->measure(part); });
            for (const File& file : part) {
                if (file.size) files.count(*file.size);
            }
            list_->evict(part);
            FileList::shuffle(part, QRandomGenerator::global()->generate64());
            if (!total)
                observer_.started(
                    {stepIndex_, false, limit, limit ? std::nullopt : std::optional(files.listedBytes())});
            const Seconds spent = measuring + (total ? total->elapsed : 0s);
            const PassResult pass =
                read(part, limit ? std::optional(std::max(*limit - spent, *limit / 10)) : std::nullopt, files);
            if (total)
                total->append(pass);
            else
                total = pass;
            total->endedBy = pass.endedBy;
            reached_ += std::exchange(measured, measured + part.size());
            if (limit && measured < all.size() && pass.endedBy == EndedBy::Done && measuring + total->elapsed >= *limit)
                total->endedBy = EndedBy::Time;
        } while (measured < all.size() && total->endedBy == EndedBy::Done);

        if (total->endedBy == EndedBy::Time && total->moved.read > 0_B) {
            const double times = static_cast<double>(all.size()) / static_cast<double>(measured);
            const Bytes bytes = files.listedBytes().scaled(times);
            files.wholeFolder = {std::ssize(all), bytes,
                                 listing + measuring * times + total->elapsed * (bytes / total->moved.read)};
        }
        files.walkTime = listing + measuring;
        files.unreadable += list_->unreadable();
        files.skipped = list_->skipped();
        PassResult walk;
        walk.elapsed = files.walkTime;
        account(walk);
        return summarised(*total, files);
    }

    Workload workload() const {
        // Several streams at once would keep a hard disk seeking.
        return {Pattern::SeqRead, 1_MiB, 8, onHardDisk() ? 1 : std::clamp(site_.processors, 1, 8)};
    }

    PassResult read(std::span<const File> part, std::optional<Seconds> limit, LoadedFiles& files) {
        PassPlan plan;
        plan.workload = workload();
        plan.timeLimit = limit;
        FilesRead result = readFiles(*list_, part, bench_, plan, control_, request_.backend);
        files.read += result.whole;
        files.unreadable += result.unreadable;
        reached_ = result.started;
        account(result.pass);
        if (result.unreadable > 0 && bench_.driveGone()) fail(ENODEV);
        return result.pass;
    }

    TestResult summarised(PassResult pass, const LoadedFiles& files) {
        pass.elapsed += files.walkTime;
        Step done = step();
        done.workload = workload();
        TestResult test = summary(done, pass.moved.read, {&pass, 1});
        test.meanDepth.reset();
        test.files = files;
        return test;
    }

    std::optional<FileList> list_;
    std::size_t reached_ = 0;  ///< How far into the list the cold load got.
};

}  // namespace

Run runLoad(const TestRequest& request, Bench& bench, PassControl& control, const RunObserver& observer) {
    return LoadRunner(request, bench, control, observer).record();
}

}  // namespace caudal
