#include "core/features/compare/recommendation_words.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/compare/use_words.h"
#include "core/features/compare/value.h"
#include "core/features/health/health.h"
#include "core/presentation/test_words.h"

namespace caudal {
namespace {

class RecommendationWriter {
public:
    explicit RecommendationWriter(const Recommendation& result) : result_(result), names_(driveNames(result)) {}

    Finding finding() const {
        const Candidate* chosen = result_.chosen();
        Finding finding = chosen == nullptr        ? noAnswer()
                          : chosen->isCurrentDrive ? keep()
                          : chosen->price          ? buy()
                                                   : fastest();
        // Nothing matters more than this, so it is never folded away.
        const QString fault = faultOfCurrentDrive(result_);
        finding.text = joined({finding.text, fault}, " ");
        if (!fault.isEmpty() && chosen != nullptr && chosen->isCurrentDrive) finding.weight = Finding::Weight::Caution;
        return finding;
    }

    std::vector<Finding> reasons() const {
        using enum CandidateStatus;
        constexpr auto note = Finding::Weight::Note;
        std::vector<Finding> reasons;
        if (const Candidate* chosen = result_.chosen()) {
            reasons.push_back({note, Text::tr("How Caudal chose"), ruleText()});
            if (chosen->time->isWide())
                reasons.push_back({note, Text::tr("The time is an estimate"),
                                   Text::tr("Depending on the drive and on how full it is, it may take from %1 to %2.")
                                       .arg(roughTimeText(chosen->time->low), roughTimeText(chosen->time->high))});
        }
        for (const Candidate* drive : {result_.chosen(), result_.runnerUp()}) {
            for (const Finding& flag : drive != nullptr ? flagsOf(*drive, result_.use()) : std::vector<Finding>())
                reasons.push_back({flag.weight, nameOf(*drive), flag.text});
        }
        const auto leftOut = [&](const QString& why, std::initializer_list<CandidateStatus> statuses) {
            if (const QString names = namesOf(statuses); !names.isEmpty()) reasons.push_back({note, why, names});
        };
        leftOut(Text::tr("Left out for losing data or failing"), {LosesData, Failing});
        leftOut(Text::tr("Left out as too small for the task or for the capacity that you need"), {TooSmall});
        leftOut(Text::tr("Left out because an ordinary computer cannot use them"), {NeedsServer});
        leftOut(Text::tr("Left out because a system drive belongs inside the computer"), {External});
        leftOut(Text::tr("Left out as over your budget"), {OverBudget});
        leftOut(Text::tr("Left out for lack of a comparable price, a capacity or a reliable speed"),
                {NoPrice, OtherCurrency, NoCapacity, NoSpeed});
        return reasons;
    }

private:
    QString nameOf(const Candidate& drive) const { return names_[&drive - result_.drives.data()]; }

    QString namesOf(std::initializer_list<CandidateStatus> statuses) const {
        constexpr qsizetype mostNamed = 4;
        QStringList names;
        for (const Candidate& drive : result_.drives) {
            if (std::ranges::count(statuses, drive.status) > 0) names << nameOf(drive);
        }
        if (names.size() <= mostNamed) return names.join("; ");
        return Text::tr("%1 and %n more", nullptr, static_cast<int>(names.size() - mostNamed + 1))
            .arg(names.first(mostNamed - 1).join("; "));
    }

    QString ruleText() const {
        if (result_.chosen()->isCurrentDrive)
            return Text::tr(
                "A new drive is worth buying if it saves a quarter of the time, and enough of it to be noticed.");
        if (!result_.hasPrices())
            return Text::tr(
                "Caudal knows no prices, so it compares only the time. Type the prices to see which drive is the best "
                "value.");
        if (result_.use() == Use::Backups)
            return Text::tr(
                "A backup can run overnight, so the price per TB decides. Between near-equal prices, the sturdier "
                "drive wins.");
        return Text::tr(
            "Half the time is worth about 40% more money, and more capacity is worth something too. Between near-equal "
            "prices, the sturdier drive wins.");
    }

    QString timeSentence(const Candidate& drive) const {
        const Candidate* current = result_.currentDrive();
        const bool compared = current != nullptr && current != &drive && current->time && !current->isRuledOut();
        return taskSentence(result_.use(), result_.task, drive.time->time,
                            compared ? std::optional(current->time->time) : std::nullopt);
    }

    Finding fastest() const {
        const Candidate& chosen = *result_.chosen();
        const QString others = namesOf({CandidateStatus::AsFast});
        const Candidate* next = result_.runnerUp();
        const bool level =
            next != nullptr &&
            next->time->time <=
                chosen.time->time * (1 + std::max(assumedSpread, chosen.time->margin + next->time->margin));
        const QString title = level ? Text::tr("%1 and %2 are about equally fast").arg(nameOf(chosen), nameOf(*next))
                                    : Text::tr("%1 is the fastest").arg(nameOf(chosen));
        const QString time = level ? Text::tr("Each takes about %1 for the task.").arg(roughTimeText(chosen.time->time))
                                   : timeSentence(chosen);
        return {Finding::Weight::Note, title,
                time + ' ' +
                    (others.isEmpty() || level
                         ? Text::tr("Type the prices to see which one to buy.")
                         : Text::tr("These are fast enough too, so let the price decide: %1.").arg(others))};
    }

    Finding buy() const {
        const Candidate& chosen = *result_.chosen();
        const bool bySpace = result_.use() == Use::Backups && chosen.pricePerTerabyte();
        const QString reason = bySpace ? Text::tr("It costs %1 per TB, and writes a backup of %2 in about %3.")
                                             .arg(formatPrice(*chosen.pricePerTerabyte()),
                                                  formatSize(result_.task.written), roughTimeText(chosen.time->time))
                                       : timeSentence(chosen);
        return {Finding::Weight::Good, Text::tr("Buy %1, at %2").arg(nameOf(chosen), formatPrice(*chosen.price)),
                reason + ' ' + runnerUpSentence()};
    }

    QString runnerUpSentence() const {
        const Candidate& chosen = *result_.chosen();
        if (const QString unpriced = namesOf({CandidateStatus::NoPrice}); !unpriced.isEmpty())
            return Text::tr("These have no price yet, and may be better value: %1.").arg(unpriced);
        if (result_.runnerUp() == nullptr) return Text::tr("None of the other drives meets your needs.");
        const Candidate& next = *result_.runnerUp();
        if (result_.close)
            return (result_.use() == Use::Video
                        ? Text::tr(
                              "It is a close call with %1, at %2, and a review of their long writes would settle it.")
                        : Text::tr("It is a close call with %1, at %2, and a test of both would settle it."))
                .arg(nameOf(next), formatPrice(*next.price));
        if (result_.reason == ChoiceReason::Sturdier) {
            const std::optional<Cells> cells = next.traits().kind.cells;
            return (cells == Cells::Smr
                        ? Text::tr("%1 is a little better value at %2, but it is an SMR disk, which can stall.")
                    : next.mayBeQlc() && !chosen.mayBeQlc()
                        ? Text::tr("%1 costs %2, but QLC flash is slow in long writes.")
                        : Text::tr("%1 costs %2, but it has less endurance or a shorter warranty."))
                .arg(nameOf(next), formatPrice(*next.price));
        }
        if (result_.use() == Use::Backups && next.pricePerTerabyte())
            return Text::tr("The runner-up, %1, costs %2, or %3 per TB.")
                .arg(nameOf(next), formatPrice(*next.price), formatPrice(*next.pricePerTerabyte()));
        return tradeOffSentence(chosen, next);
    }

    QString tradeOffSentence(const Candidate& chosen, const Candidate& next) const {
        const double extra = next.price->amount - chosen.price->amount;
        const QString gap = formatPrice({std::abs(extra), chosen.price->currency});
        const QString time = roughTimeText(std::chrono::abs(next.time->time - chosen.time->time));
        const bool faster = !isAsFast(*chosen.time, *next.time, result_.use());
        const bool slower = !isAsFast(*next.time, *chosen.time, result_.use());
        const double room = next.capacity() && chosen.capacity() ? *next.capacity() / *chosen.capacity() : 1;
        const QString name = nameOf(next);
        if (extra > 0 && faster) return Text::tr("For %1 more, %2 would save another %3.").arg(gap, name, time);
        if (extra > 0 && room > 1.1)
            return Text::tr("For %1 more, %2 would give you another %3 of space.")
                .arg(gap, name, formatSize(*next.capacity() - *chosen.capacity()));
        if (extra > 0 && slower) return Text::tr("%1 costs %2 more, and would take %3 longer.").arg(name, gap, time);
        if (extra > 0) return Text::tr("%1 costs %2 more, and you would hardly notice a difference.").arg(name, gap);
        if (extra < 0 && slower) return Text::tr("%1 costs %2 less, but would take %3 longer.").arg(name, gap, time);
        if (extra < 0 && room < 0.9)
            return Text::tr("%1 costs %2 less, but has %3 less space.")
                .arg(name, gap, formatSize(*chosen.capacity() - *next.capacity()));
        return Text::tr("The runner-up is %1, at %2.").arg(name, formatPrice(*next.price));
    }

    Finding keep() const {
        const Candidate* rival = result_.runnerUp();
        QString second = Text::tr("None of the other drives meets your needs.");
        if (rival != nullptr && result_.reason == ChoiceReason::AlreadyBest) {
            second = Text::tr("No drive here that meets your needs would be faster.");
        } else if (rival != nullptr && rival->connection.cap) {
            second = Text::tr("Your %1 connection limits any drive to about %2.")
                         .arg(rival->connection.description, formatRate(*rival->connection.cap));
        } else if (rival != nullptr) {
            second = (result_.use() == Use::Backups
                          ? Text::tr("%1 would take %2, but a backup can run overnight.")
                          : Text::tr("%1 would take %2, and you would hardly notice the difference."))
                         .arg(nameOf(*rival), roughTimeText(rival->time->time));
        }
        return {Finding::Weight::Good, Text::tr("Keep your drive"), timeSentence(*result_.chosen()) + ' ' + second};
    }

    Finding noAnswer() const {
        const auto lacking = [](const QString& title, const QString& text) {
            return Finding{Finding::Weight::Note, title, text};
        };
        switch (result_.reason) {
        case ChoiceReason::NeedsDrives:
            return lacking(Text::tr("Add a drive to compare"),
                           Text::tr("Add the drives that you are thinking of buying, with their prices."));
        case ChoiceReason::NeedsSpeed:
            return lacking(Text::tr("A speed is missing"),
                           Text::tr("Run the quick test on these drives, or enter their rated speeds: %1.")
                               .arg(namesOf({CandidateStatus::NoSpeed})));
        case ChoiceReason::NeedsPrice:
            return lacking(
                Text::tr("Add prices to get a recommendation"),
                Text::tr("A recommendation needs the prices of these: %1.").arg(namesOf({CandidateStatus::NoPrice})));
        case ChoiceReason::MixedCurrencies:
            return {Finding::Weight::Caution, Text::tr("The prices are in different currencies"),
                    Text::tr("Caudal does not convert currencies. Give the prices and any budget in the same one.")};
        case ChoiceReason::NeedsCapacity:
            return lacking(Text::tr("A capacity is missing"),
                           Text::tr("Give the capacity of these drives, or ask for no minimum: %1.")
                               .arg(namesOf({CandidateStatus::NoCapacity})));
        default:
            return {Finding::Weight::Caution, Text::tr("No drive here meets your needs"),
                    Text::tr("Each one is ruled out for the reason beside its name. Add another drive, choose another "
                             "use, or ask for less.")};
        }
    }

    const Recommendation& result_;
    QStringList names_;
};

}  // namespace

QString faultOfCurrentDrive(const Recommendation& recommendation) {
    const Candidate* drive = recommendation.currentDrive();
    if (drive == nullptr) return {};
    if (drive->dataLoss() != nullptr) return Text::tr("Your drive loses data, so copy your files from it now.");
    if (drive->failing()) return Text::tr("Your drive is failing, so copy your files from it now.");
    const std::vector<Finding> health = healthFindings(drive->withLatestHealth());
    return health.empty() ? QString() : Text::tr("Your drive's health needs attention.") + ' ' + health.front().text;
}

Finding recommendationFinding(const Recommendation& recommendation) {
    return RecommendationWriter(recommendation).finding();
}

std::vector<Finding> recommendationReasons(const Recommendation& recommendation) {
    return RecommendationWriter(recommendation).reasons();
}

}  // namespace caudal
