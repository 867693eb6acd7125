#include "core/features/health/health_words.h"

#include <QRegularExpression>

#include "core/base/format.h"
#include "core/base/text.h"

namespace caudal {
namespace {

QString hoursText(std::chrono::hours time) { return Text::tr("%Ln hour(s)", nullptr, pluralCount(time.count())); }

QString healthGapText(HealthGap gap) {
    using enum HealthGap;
    switch (gap) {
    case Reading: return Text::tr("Caudal is still reading it.");
    case NoUdisks: return Text::tr("Caudal reads health from the UDisks 2 service, which is missing or not running.");
    case UdisksSilent: return Text::tr("The UDisks 2 service, which reads health for Caudal, did not answer.");
    case UdisksTooOld: return Text::tr("This computer's UDisks is too old: NVMe drives need version 2.10 or later.");
    case UsbBridge:
        return Text::tr(
            "UDisks cannot see past this drive's USB bridge. smartctl can read most enclosures, but few "
            "USB sticks report their health.");
    case Virtual: return Text::tr("This is a virtual disk. Only its host can see the health of the real drives.");
    case SmartDisabled: return Text::tr("SMART, the drive's health reporting, is turned off.");
    case NotReadYet:
        return Text::tr("UDisks has not read this drive yet. It may be asleep, and Caudal does not wake it.");
    case MemoryCard: return Text::tr("Memory cards have no standard health report.");
    case Unsupported: break;
    }
    return Text::tr("UDisks cannot read the health of this kind of drive.");
}

/// smartctl's device type for a USB bridge. Enclosures for NVMe drives often give their chip's name as the model.
QString bridgeType(const QString& model) {
    const std::pair<const char*, const char*> chips[] = {
        {"RTL92[12]", "sntrealtek"}, {"JMS58[36]", "sntjmicron"}, {"ASM ?2[34]6", "sntasmedia"}};
    for (const auto& [chip, type] : chips) {
        if (model.contains(caseless(chip))) return type;
    }
    return {};
}

}  // namespace

QString healthWord(HealthStatus status) {
    switch (status) {
    case HealthStatus::Good: return Text::tr("Good", "health");
    case HealthStatus::Caution: return Text::tr("Caution");
    case HealthStatus::Failing: return Text::tr("Failing");
    case HealthStatus::Unknown: break;
    }
    return Text::tr("Unknown");
}

QString healthReasonText(HealthReason reason, const Health& health) {
    switch (reason) {
    case HealthReason::FailureFlag: return Text::tr("Its own self-check has raised the alarm.");
    case HealthReason::ReallocatedSectors:
        return Text::tr("It has replaced %Ln bad sector(s).", nullptr,
                        pluralCount(health.reallocatedSectors.value_or(0)));
    case HealthReason::PendingSectors:
        return Text::tr("It cannot read %Ln sector(s).", nullptr, pluralCount(health.pendingSectors.value_or(0)));
    case HealthReason::MediaErrors:
        return Text::tr("It has had %Ln error(s) that it could not correct.", nullptr,
                        pluralCount(health.mediaErrors.value_or(0)));
    case HealthReason::LowSpare: return Text::tr("It is running out of spare blocks.");
    case HealthReason::WornOut:
        return Text::tr("Its flash has used %1 of its rated life.")
            .arg(formatPercent(health.percentUsed.value_or(100) / 100));
    case HealthReason::Overheating: return Text::tr("It is outside its safe temperature range, so check its cooling.");
    case HealthReason::SelfTestFailed: return Text::tr("It failed a self-test.");
    case HealthReason::CountersReset:
        return Text::tr("Its counters were reset: SMART claims %1, and its FARM log has recorded %2.")
            .arg(hoursText(health.hoursSinceReset.value_or(0h)), hoursText(health.poweredOn.value_or(0h)));
    }
    return {};
}

Finding healthFinding(const Health& health) {
    QStringList sentences;
    for (const HealthReason reason : health.reasons) sentences << healthReasonText(reason, health);
    switch (health.status) {
    case HealthStatus::Good:
        return {Finding::Weight::Good, Text::tr("This drive is in good health"),
                Text::tr("It reports no faults. A drive can still fail without warning, so keep a backup.")};
    case HealthStatus::Caution:
        if (health.reasons == std::set{HealthReason::CountersReset})
            sentences << Text::tr("If it was sold as new, return it.");
        else if (health.reasons != std::set{HealthReason::Overheating})
            sentences << Text::tr("Keep a backup, and replace the drive if this gets worse.");
        return {Finding::Weight::Caution, Text::tr("This drive's health needs attention"), sentences.join(' ')};
    case HealthStatus::Failing:
        sentences << Text::tr("Copy your files off it now, before any test, and replace it.");
        return {Finding::Weight::Problem, Text::tr("This drive reports that it is failing"), sentences.join(' ')};
    case HealthStatus::Unknown: break;
    }
    return {Finding::Weight::Note, Text::tr("This drive's health is unknown"),
            Text::tr("It reports too little to judge by.")};
}

Finding healthFinding(const HealthReading& reading) {
    Finding finding = healthFinding(reading.health.value_or(Health()));
    if (!reading.health) finding.text = healthGapText(reading.gap);
    return finding;
}

QString reportSource(const HealthReading& reading) {
    return (reading.onlyFromReport ? Text::tr("From the report that you opened on %1")
                                   : Text::tr("Partly from the report that you opened on %1"))
        .arg(formatDate(reading.reportOpened));
}

std::vector<HealthRow> healthRows(const Health& health, std::optional<Bytes> endurance) {
    using enum HealthReason;
    std::vector<HealthRow> rows;
    const auto has = [&health](HealthReason reason) { return health.reasons.contains(reason); };
    const auto addErrors = [&rows](std::optional<std::int64_t> count, const QString& name, const QString& meaning) {
        if (count) rows.push_back({name, *count > 0 ? formatCount(*count) : Text::tr("None"), meaning, *count > 0});
    };
    if (health.percentUsed)
        rows.push_back({Text::tr("Life used"), formatPercent(*health.percentUsed / 100),
                        Text::tr("The drive's own estimate of the wear on its flash."), has(WornOut)});
    if (health.written && endurance) {
        rows.push_back({Text::tr("Data written"),
                        Text::tr("%1 of %2").arg(formatSize(*health.written), formatSize(*endurance)),
                        Text::tr("All that was ever written to it, against its rated endurance.")});
    } else if (health.written) {
        rows.push_back(
            {Text::tr("Data written"), formatSize(*health.written), Text::tr("All that was ever written to it.")});
    }
    if (health.poweredOn)
        rows.push_back({Text::tr("Powered on"), hoursText(*health.poweredOn),
                        Text::tr("How long it has run since it was made."), has(CountersReset)});
    if (health.temperature)
        rows.push_back({Text::tr("Temperature"), formatTemperature(*health.temperature),
                        Text::tr("Its temperature when the figures were read."), has(Overheating)});
    if (health.percentSpare.value_or(100) < 100)
        rows.push_back({Text::tr("Spare blocks left"), formatPercent(*health.percentSpare / 100),
                        Text::tr("The reserve that replaces worn flash."), has(LowSpare)});
    addErrors(health.mediaErrors, Text::tr("Media errors"), Text::tr("Times that it could not recover stored data."));
    addErrors(health.reallocatedSectors, Text::tr("Replaced sectors"),
              Text::tr("Bad sectors that it has swapped for spare ones."));
    addErrors(health.pendingSectors, Text::tr("Unreadable sectors"),
              Text::tr("Bad sectors that it has not replaced yet. Their data may be lost."));
    if (health.selfTestPassed)
        rows.push_back({Text::tr("Last self-test"),
                        *health.selfTestPassed ? Text::tr("Passed") : Text::tr("Failed", "a part of a check"),
                        Text::tr("The drive's test of itself. A failure stands until an equally long test passes."),
                        has(SelfTestFailed)});
    return rows;
}

std::optional<Bytes> ratedEndurance(const KnownDrive& known) {
    return known.datasheetIsOfAnotherSize() ? std::nullopt : enduranceOf(known.ratings(), known.capacity());
}

std::optional<Bytes> ratedEndurance(const Drive& drive) {
    Run run;
    run.drives = {drive};
    return ratedEndurance(KnownDrive(run));
}

bool mayHaveFarmLog(const Drive& drive) {
    static const QRegularExpression seagate = caseless(R"(\bST\d{3,}|Seagate|^OOS\d)");
    return drive.bus != Bus::Nvme && drive.medium != Medium::Flash && drive.model.contains(seagate);
}

QString smartctlCommand(const Drive& drive, const HealthReading& reading) {
    using enum HealthGap;
    const HealthGap gap = reading.health ? Unsupported : reading.gap;
    if (gap == Reading || gap == Virtual || gap == MemoryCard) return {};
    // smartctl recognises many bridges by itself, and a wrong type would hide them.
    const QString bridge = drive.bus == Bus::Usb ? bridgeType(drive.model) : QString();
    const QString device = (bridge.isEmpty() ? QString() : "-d " + bridge + ' ') + "/dev/" + drive.name;
    const QString file = drive.name + ".json";
    QString command =
        QString("sudo smartctl --xall --json %1%2 > %3").arg(gap == SmartDisabled ? "--smart=on " : "", device, file);
    // A command of its own, because smartctl before 7.4 would refuse the whole of one that asks for this log.
    if (mayHaveFarmLog(drive)) command += QString("; sudo smartctl --json --log=farm %1 >> %2").arg(device, file);
    return command;
}

QString smartctlHint(const Drive& drive) {
    if (drive.bus != Bus::Usb || !bridgeType(drive.model).isEmpty()) return {};
    return Text::tr(
        "If smartctl does not know the bridge, add -d sat for a SATA drive. For NVMe, add -d sntrealtek, "
        "-d sntjmicron or -d sntasmedia.");
}

std::vector<Finding> healthFindings(std::span<const Drive> drives) {
    std::vector<Finding> findings;
    for (const Drive& drive : drives) {
        if (!drive.health ||
            (drive.health->status != HealthStatus::Caution && drive.health->status != HealthStatus::Failing))
            continue;
        findings.push_back(healthFinding(*drive.health));
        if (drives.size() > 1) findings.back().title.prepend(drive.name + ": ");
    }
    std::ranges::stable_sort(findings, {}, &Finding::weight);
    return findings;
}

std::vector<Finding> healthFindings(const KnownDrive& drive, const QString& name) {
    std::vector<Finding> named;
    for (const Finding& health : healthFindings(drive.withLatestHealth()))
        named.push_back({health.weight, name, health.title + ". " + health.text});
    return named;
}

}  // namespace caudal
