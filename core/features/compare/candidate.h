#pragma once

#include "core/drive/estimate.h"
#include "core/features/compare/connection.h"
#include "core/model/needs.h"

namespace caudal {

/// Where a drive stands in a recommendation.
enum class CandidateStatus {
    BestChoice,
    AsFast,  ///< Nobody would notice that it is slower than the fastest.
    Slower,
    // These could win if one more fact were known.
    NoPrice,
    OtherCurrency,
    NoCapacity,
    // These are ruled out.
    OverBudget,
    TooSmall,
    NeedsServer,
    External,  ///< The use needs a drive inside the computer.
    LosesData,
    Failing,
    NoSpeed,  ///< It lacks a trusted figure that the use needs.
};

/// A drive in a comparison.
struct Candidate : KnownDrive {
    QStringList runIds;  ///< Those that the user put into the comparison.
    std::optional<Price> price;
    bool isCurrentDrive = false;
    Connection connection;
    std::optional<Estimate> time;  ///< With the connection's cap.
    CandidateStatus status = CandidateStatus::Slower;

    bool isRuledOut() const { return status >= CandidateStatus::OverBudget; }
    /// Empty for a drive that loses data, whose capacity may be false.
    std::optional<Price> pricePerTerabyte() const;
};

/// One for each drive among `runs`, with the drive of the run `current` first. `related` adds to what is known of them.
std::vector<Candidate> candidatesOf(std::span<const Run> runs, std::span<const Run> related, const Prices& prices,
                                    const QString& current);

/// `dataset` is what Use::Datasets loads, and `job` is what Use::OwnJob runs.
Task taskOf(Use use, Bytes dataset, const std::shared_ptr<const Recording>& job = {});

/// Times each candidate on the task, and rules out those that do not fit the needs or the computer. Without a current
/// drive, that is a new desktop with SATA, USB and a PCIe 5.0 M.2 slot.
void checkFit(std::vector<Candidate>& candidates, const Needs& needs, Task task);

template <>
struct Codes<CandidateStatus> {
    using enum CandidateStatus;
    static constexpr Code<CandidateStatus> all[] = {{BestChoice, "best-choice"},
                                                    {AsFast, "as-fast"},
                                                    {Slower, "slower"},
                                                    {NoPrice, "no-price"},
                                                    {OtherCurrency, "other-currency"},
                                                    {NoCapacity, "no-capacity"},
                                                    {OverBudget, "over-budget"},
                                                    {TooSmall, "too-small"},
                                                    {NeedsServer, "needs-server"},
                                                    {External, "external"},
                                                    {LosesData, "loses-data"},
                                                    {Failing, "failing"},
                                                    {NoSpeed, "no-speed"}};
};

}  // namespace caudal
