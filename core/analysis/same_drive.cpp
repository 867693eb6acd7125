#include "core/analysis/same_drive.h"

#include "core/analysis/figures.h"
#include "core/reference/catalogue.h"

namespace caudal {

bool sameDrive(const Run& first, const Run& second) {
    if (first.basis != second.basis || first.basis == Basis::Rated) return first.id == second.id;
    if (first.drives.empty() || first.drives.front().id.isEmpty()) return first.label == second.label;
    return std::ranges::equal(first.drives, second.drives, {}, &Drive::id, &Drive::id);
}

std::vector<Run> withRelatives(const Run& run, std::span<const Run> library) {
    constexpr std::size_t most = 200;
    std::vector<Run> runs{run};
    QString chosen = run.datasheet;
    for (const Run& other : library) {
        if (runs.size() == most || other.id == run.id || !sameDrive(run, other)) continue;
        runs.push_back(other);
        if (chosen.isEmpty()) chosen = other.datasheet;
    }
    if (run.basis == Basis::Rated) return runs;
    const auto typed = std::ranges::find(library, chosen, &Run::id);
    const CatalogueDrive* listed =
        chosen.isEmpty() && run.drives.size() == 1 ? catalogueMatch(run.drives.front().model) : catalogueDrive(chosen);
    if (typed != library.end()) {
        runs.push_back(*typed);
    } else if (listed != nullptr) {
        runs.push_back(listed->run);
    }
    return runs;
}

DriveFacts::DriveFacts(std::span<const Run> relatives) : subject(&relatives.front()) {
    for (const Run& run : relatives) {
        if (run.basis == Basis::Rated && datasheet == nullptr) datasheet = &run;
        if (!sameDrive(*subject, run)) continue;
        for (const TestResult* test : testsFor(run, Purpose::Sustained)) {
            if (test->rate && test->bytes && !test->discredited() &&
                (longWrite == nullptr || test->bytes > longWrite->bytes))
                longWrite = test;
        }
    }
}

std::optional<Bytes> DriveFacts::capacity() const {
    const std::optional<Bytes> own = capacityOf(*subject);
    return own || datasheet == nullptr ? own : capacityOf(*datasheet);
}

std::optional<Bytes> capacityOf(const Run& run) {
    double total = 0;
    for (const Drive& drive : run.drives) {
        if (!drive.size) return std::nullopt;
        total += drive.size->real();
    }
    return total >= 1 && total <= 1e18 ? std::optional(Bytes{1}.scaled(total)) : std::nullopt;
}

void nameAsBefore(Run& run, std::span<const Run> earlier) {
    const auto last = std::ranges::find_if(earlier, [&run](const Run& old) { return sameDrive(run, old); });
    if (last != earlier.end()) run.label = last->label;
}

}  // namespace caudal
