#include "core/features/compare/candidate_words.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/compare/value.h"
#include "core/presentation/test_words.h"

namespace caudal {
namespace {

std::optional<Finding> connectionFlag(const Candidate& drive) {
    constexpr auto caution = Finding::Weight::Caution;
    const Connection& connection = drive.connection;
    switch (connection.fit) {
    case SlotFit::Capped:
        return Finding{Finding::Weight::Note, Text::tr("Limited to %1").arg(formatRate(*connection.cap)),
                       Text::tr("Your %1 connection limits it to about %2, and its time allows for that.")
                           .arg(connection.description, formatRate(*connection.cap))};
    case SlotFit::MayBeCapped:
        return Finding{caution, Text::tr("Check your slot"),
                       Text::tr("Its full speed needs a faster connection than the %1 that your drive uses.")
                           .arg(connection.description)};
    case SlotFit::OtherBus:
        return Finding{caution, Text::tr("Needs %1").arg(connectorOf(drive)),
                       Text::tr("Check that your computer has a free %1 connection.").arg(connectorOf(drive))};
    case SlotFit::NeedsNewest:
        return Finding{
            caution, Text::tr("Needs %1").arg(connection.description),
            Text::tr("Its time assumes a %1 connection, which many computers lack.").arg(connection.description)};
    case SlotFit::FullSpeed:
    case SlotFit::Unknown: break;
    }
    return std::nullopt;
}

}  // namespace

QStringList driveNames(const Recommendation& recommendation) {
    QStringList names;
    for (const KnownDrive& drive :
         distinctlyNamed(std::vector<KnownDrive>(recommendation.drives.begin(), recommendation.drives.end())))
        names << runTitle(drive.latest());
    return names;
}

QString statusText(const Candidate& drive, const Recommendation& recommendation) {
    const bool bySpeed = !recommendation.hasPrices() && recommendation.reason == ChoiceReason::Fastest;
    switch (drive.status) {
    case CandidateStatus::BestChoice: return bySpeed ? Text::tr("Fastest") : Text::tr("Best choice");
    case CandidateStatus::AsFast: return bySpeed ? Text::tr("Fast enough") : QString();
    case CandidateStatus::OverBudget: return Text::tr("Over budget");
    case CandidateStatus::TooSmall: return Text::tr("Too small");
    case CandidateStatus::NeedsServer: return Text::tr("Needs a server");
    case CandidateStatus::External: return Text::tr("Not a system drive");
    case CandidateStatus::LosesData: return Text::tr("Loses data");
    case CandidateStatus::Failing: return Text::tr("Failing");
    case CandidateStatus::NoSpeed: return Text::tr("Speed unknown");
    case CandidateStatus::NoPrice: return Text::tr("No price");
    case CandidateStatus::OtherCurrency: return Text::tr("Other currency");
    case CandidateStatus::NoCapacity: return Text::tr("Capacity unknown");
    case CandidateStatus::Slower: break;
    }
    return {};
}

QString driveSourceText(const Candidate& drive) {
    QStringList parts{basisText(drive.latest().basis)};
    if (drive.isCurrentDrive) parts.prepend(Text::tr("Your drive"));
    if (drive.connection.cap) parts << Text::tr("Limited to %1").arg(formatRate(*drive.connection.cap));
    return parts.join(" · ");
}

std::vector<Finding> flagsOf(const Candidate& drive, Use use) {
    constexpr auto caution = Finding::Weight::Caution;
    std::vector<Finding> flags;
    if (drive.mayBeQlc() && (use == Use::Video || use == Use::Backups)) {
        flags.push_back(drive.traits().kind.cells
                            ? Finding{caution, Text::tr("Slow in long writes"),
                                      Text::tr("Its QLC flash is slow once its cache is full, and the cache shrinks as "
                                               "the drive fills.")}
                            : Finding{caution, Text::tr("May be QLC"),
                                      Text::tr("It is also sold with QLC flash, which is slow in long writes.")});
    }
    if (drive.traits().kind.cells == Cells::Smr)
        flags.push_back(
            {caution, "SMR",
             Text::tr("Its tracks overlap, so it can stall when files are rewritten, and it does not suit RAID.")});
    if (const std::optional<Finding> flag = connectionFlag(drive); flag && drive.status != CandidateStatus::NeedsServer)
        flags.push_back(*flag);
    return flags;
}

std::vector<Finding> tagsOf(const Candidate& drive, const Recommendation& recommendation) {
    using enum Finding::Weight;
    std::vector<Finding> tags;
    if (drive.isCurrentDrive) tags.push_back({Note, Text::tr("Your drive")});
    if (const QString status = statusText(drive, recommendation); !status.isEmpty()) {
        const bool faulty = drive.status == CandidateStatus::LosesData || drive.status == CandidateStatus::Failing;
        tags.push_back({drive.status == CandidateStatus::BestChoice ? Good : faulty ? Problem : Note, status});
    }
    std::ranges::move(flagsOf(drive, recommendation.use()), std::back_inserter(tags));
    return tags;
}

}  // namespace caudal
