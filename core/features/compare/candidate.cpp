#include "core/features/compare/candidate.h"

namespace caudal {
namespace {

bool isExternal(const KnownDrive& drive) {
    return drive.bus() == Bus::Usb || drive.traits().kind.type == DriveType::PortableSsd;
}

struct Demands {
    std::optional<Price> budget;
    Bytes capacity;
    bool internal = false;
    bool hasServer = false;
};

CandidateStatus statusUnder(const Demands& demands, const Candidate& drive) {
    using enum CandidateStatus;
    const std::optional<Bytes> capacity = drive.capacity();
    if (drive.dataLoss() != nullptr) return LosesData;
    if (drive.failing()) return Failing;
    if (capacity && capacity < demands.capacity) return TooSmall;
    // A drive that has been tested has found its place already.
    if (!demands.hasServer && drive.runs().empty() && needsServer(drive)) return NeedsServer;
    if (demands.internal && isExternal(drive)) return External;
    if (!drive.time) return NoSpeed;
    if (!demands.budget || !drive.price) return Slower;
    if (!drive.price->comparesWith(*demands.budget)) return OtherCurrency;
    return drive.price->amount > demands.budget->amount ? OverBudget : Slower;
}

}  // namespace

std::optional<Price> Candidate::pricePerTerabyte() const {
    if (!price || !capacity() || dataLoss() != nullptr) return std::nullopt;
    return *price * (1_TB / *capacity());
}

std::vector<Candidate> candidatesOf(std::span<const Run> runs, std::span<const Run> related, const Prices& prices,
                                    const QString& current) {
    std::vector<Candidate> candidates;
    for (const KnownDrive& drive : drivesIn(runs, related)) {
        Candidate candidate{drive};
        for (const Run& run : runs) {
            if (sameDrive(run, drive.latest())) candidate.runIds << run.id;
        }
        candidate.isCurrentDrive = candidate.runIds.contains(current);
        if (!candidate.isCurrentDrive) candidate.price = lowestPrice(prices, drive.ids());
        candidates.insert(candidate.isCurrentDrive ? candidates.begin() : candidates.end(), candidate);
    }
    return candidates;
}

Task taskOf(Use use, Bytes dataset, const std::shared_ptr<const Recording>& job) {
    switch (use) {
    case Use::OwnJob: return {.job = job};
    case Use::Everyday: return {2_GB, 20'000, 0_B};
    case Use::Video: return {200_GB, 0, 200_GB};
    case Use::Builds: return {0_B, 100'000, 10_GB};
    case Use::Datasets: return {dataset, 0, 0_B};
    case Use::Backups: return {0_B, 0, 500_GB};
    }
    return {};
}

void checkFit(std::vector<Candidate>& candidates, const Needs& needs, Task task) {
    const Candidate* current = !candidates.empty() && candidates.front().isCurrentDrive ? &candidates.front() : nullptr;
    // Someone who compares only external drives, and has named no use, is not choosing a system drive.
    const bool internal = needs.use ? needs.use == Use::Everyday : !std::ranges::all_of(candidates, isExternal);
    const Demands demands{needs.budget, std::max({needs.leastCapacity.value_or(0_B), task.read, task.written}),
                          internal, current != nullptr && needsServer(*current)};
    task.preferTypicalLatency = std::ranges::any_of(candidates, [](const KnownDrive& drive) {
        return drive.figure(Metric::LargeRead) && !drive.figure(Metric::ReadLatency) &&
               drive.expectedLatency().provenance.source == Basis::Typical;
    });
    for (Candidate& drive : candidates) {
        if (!drive.isCurrentDrive) drive.connection = connectionOf(drive, current);
        task.cap = drive.connection.cap;
        drive.time = estimate(task, drive);
        drive.status = statusUnder(demands, drive);
        if (!drive.isRuledOut() && needs.leastCapacity && !drive.capacity()) drive.status = CandidateStatus::NoCapacity;
    }
}

}  // namespace caudal
