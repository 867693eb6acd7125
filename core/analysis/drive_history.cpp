#include "core/analysis/drive_history.h"

#include "core/analysis/metrics.h"
#include "core/data/catalogue.h"

namespace caudal {

DriveHistory::DriveHistory(const Run& subject, std::span<const Run> library) : runs_{subject} {
    if (subject.basis == Basis::Rated) {
        datasheet_ = subject;
        return;
    }
    constexpr std::size_t mostRuns = 200;
    QString chosen = subject.datasheet;
    for (const Run& other : library) {
        if (runs_.size() == mostRuns || other.id == subject.id || !sameDrive(subject, other)) continue;
        runs_.push_back(other);
        if (chosen.isEmpty()) chosen = other.datasheet;
    }
    const auto typed = std::ranges::find(library, chosen, &Run::id);
    const CatalogueDrive* listed =
        chosen.isEmpty() && subject.drives.size() == 1
            ? catalogueMatch(subject.drives.front().model, subject.drives.front().size.value_or(0_B))
            : catalogueDrive(chosen);
    if (typed != library.end() && typed->basis == Basis::Rated) {
        datasheet_ = *typed;
    } else if (listed != nullptr) {
        datasheet_ = listed->run;
    }
}

DriveHistory DriveHistory::ofOneDrive(std::vector<Run> runs) {
    const auto rated =
        std::stable_partition(runs.begin(), runs.end(), [](const Run& run) { return run.basis != Basis::Rated; });
    DriveHistory history(runs.front());
    if (rated == runs.begin()) return history;
    if (rated != runs.end()) history.datasheet_ = *rated;
    history.runs_.assign(runs.begin(), rated);
    return history;
}

std::vector<Run> DriveHistory::library() const {
    std::vector<Run> all = runs_;
    if (datasheet_ && datasheet_->id != subject().id) all.push_back(*datasheet_);
    return all;
}

DriveHistory DriveHistory::withoutOtherRuns() const {
    DriveHistory alone(subject());
    alone.datasheet_ = datasheet_;
    return alone;
}

const TestResult* DriveHistory::longWrite() const {
    const TestResult* longest = nullptr;
    for (const Run& run : runs_) {
        for (const TestResult* test : testsFor(run, Purpose::Sustained)) {
            if (test->rate && test->bytes && !test->discredited() &&
                (longest == nullptr || test->bytes > longest->bytes))
                longest = test;
        }
    }
    return longest;
}

std::optional<Bytes> DriveHistory::capacity() const {
    const std::optional<Bytes> own = capacityOf(subject());
    return own || !datasheet_ ? own : capacityOf(*datasheet_);
}

}  // namespace caudal
