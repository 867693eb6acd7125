#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/features/health/health_words.h"
#include "core/import/health/health_report.h"
#include "core/library/record_folder.h"
#include "core/model/health_json.h"
#include "core/model/health_rule.h"
#include "core/platform/inventory.h"
#include "core/platform/udisks.h"
#include "core/presentation/drive_words.h"

namespace caudal {
namespace {

QString healthText(const Drive& drive, const HealthReading& reading) {
    const Finding finding = healthFinding(reading);
    QStringList names{drive.name, driveTitle(drive)};
    names.removeAll(QString());
    names.removeDuplicates();
    QString text = paragraph(names.join(" · ")) + paragraph(finding.title + ". " + finding.text, 2);
    if (reading.reportOpened.isValid()) text += paragraph(reportSource(reading), 2);
    if (reading.health) {
        for (const HealthRow& row : healthRows(*reading.health, ratedEndurance(drive)))
            text += "    " + row.name.leftJustified(21) + row.value.rightJustified(19) + "  " + row.meaning + '\n';
    } else if (const QString command = smartctlCommand(drive, reading); !command.isEmpty()) {
        text += paragraph(Text::tr("To read it with smartctl, run:"), 2) + "    " + command + "\n    caudal health " +
                drive.name + ".json\n";
        if (const QString hint = smartctlHint(drive); !hint.isEmpty()) text += paragraph(hint, 2);
    }
    return text;
}

Json healthJson(const Drive& drive, const HealthReading& reading) {
    return {{"name", toJson(drive.name)},
            {"model", toJson(drive.model)},
            {"health", toJson(reading.health.value_or(Health()))},
            {"rated_endurance_bytes", toJson(ratedEndurance(drive))},
            {"unavailable", reading.health ? Json() : toJson(reading.gap)},
            {"smartctl_command", reading.health ? Json() : toJson(smartctlCommand(drive, reading))}};
}

ExitStatus runHealth(const Arguments& arguments) {
    Json drives = Json::array();
    QStringList texts;
    const auto add = [&](const Drive& drive, const HealthReading& reading) {
        drives.push_back(healthJson(drive, reading));
        texts << healthText(drive, reading);
    };
    for (const QString& file : arguments.operands()) {
        try {
            for (const Drive& drive : readHealthFile(file)) add(drive, {drive.health});
        } catch (const Failure& failure) {
            // One bad file among many does not hide the others.
            if (arguments.operands().size() == 1) throw;
            noteLeftOut(failure.message());
        }
    }
    if (arguments.operands().isEmpty()) {
        const UdisksHealth udisks = UdisksHealth::read();
        for (const Drive& drive : takeInventory(BlockTree("/")).drives) {
            const std::optional<SavedHealth> report = RecordFolder<SavedHealth>().find(drive.id);
            add(drive, report ? withReport(udisks.of(drive), *report) : udisks.of(drive));
        }
    }
    printResult(arguments, {{"drives", drives}},
                texts.isEmpty() ? paragraph(Text::tr("No drives are visible")) : texts.join('\n'));
    return inputLeftOut().isEmpty() ? Done : Failed;
}

}  // namespace

Command healthCommand() {
    return {"health",
            "[FILE...]",
            Text::tr("Show the drives' health, or read the reports of smartctl, nvme-cli and CrystalDiskInfo"),
            {},
            runHealth};
}

}  // namespace caudal
