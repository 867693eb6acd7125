#include "core/import/health/health_report.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/import/health/log_readers.h"
#include "core/import/markup.h"
#include "core/model/health_rule.h"

namespace caudal {
namespace {

constexpr Bytes largestHealthReport = 8_MB;

struct TextFormat {
    QRegularExpression marker;
    std::vector<SmartLog> (*read)(std::span<const ReportLine>);
};

const std::vector<TextFormat>& healthTextFormats() {
    static const std::vector<TextFormat> formats{
        {anyCase(R"(smartctl (pre-)?\d+\.\d+\s+\d{4}|=== START OF [A-Z ]{1,30} SECTION|ID#\s+ATTRIBUTE_NAME)"
                 R"(|SMART/Health Information|SMART overall-health)"),
         smartctlTextLogs},
        {anyCase(R"(CrystalDiskInfo \d|ID\s+(Cur\s+Wor\s+Thr\s+)?RawValues\(\d\))"), diskInfoLogs},
        {anyCase(R"(Smart Log for NVME device|critical_warning\s*:)"), nvmeCliTextLogs}};
    return formats;
}

bool holdsHealthJson(const QString& text) {
    static const QRegularExpression key = anyCase(R"re("(smartctl|smart_status|avail_spare)"\s*:)re");
    return text.contains(key);
}

struct FoundLogs {
    std::vector<SmartLog> logs;
    QString complaint;  ///< What smartctl said when it failed.
};

void takeJsonLogs(QString& text, FoundLogs& found) {
    for (const auto& [json, source] : takeJsonDocuments(text)) {
        if (json["avail_spare"].present()) {
            addLog(found.logs) = nvmeCliJsonLog(json);
        } else if (json["smartctl"].present() || json["smart_status"].present() || json["device"].present()) {
            addLog(found.logs) = smartctlJsonLog(json);
        }
        const std::vector<JsonValue> messages = json["smartctl"]["messages"].items();
        if (!messages.empty() && found.complaint.isEmpty())
            found.complaint = LogField({}, messages.front()["string"].text()).words();
    }
}

/// One text can hold the reports of several programs, so each reads from its first line to another's.
void takeTextLogs(const QString& text, FoundLogs& found) {
    static const QRegularExpression complaint = anyCase("^Smartctl open device|Unknown USB bridge|Permission denied");
    const std::vector<ReportLine> lines = reportLines(withoutMarkup(text).replace('|', ' '));
    const TextFormat* format = nullptr;
    auto start = lines.begin();
    const auto readUpTo = [&](auto end) {
        for (SmartLog& log : format->read({start, end})) addLog(found.logs) = std::move(log);
        start = end;
    };
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (found.complaint.isEmpty() && line->text.contains(complaint))
            found.complaint = LogField({}, line->text).words();
        for (const TextFormat& other : healthTextFormats()) {
            if (&other == format || !line->text.contains(other.marker)) continue;
            if (format != nullptr) readUpTo(line);
            format = &other;
        }
    }
    if (format != nullptr) readUpTo(lines.end());
}

/// A FARM log that was read by a command of its own belongs to the report before it.
std::vector<Drive> drivesOfLogs(std::vector<SmartLog> logs) {
    std::vector<SmartLog> whole;
    for (SmartLog& log : logs) {
        const Health farm = std::exchange(log.farm, {});
        const bool empty = healthOf(log) == Health();
        const bool sameDevice =
            !whole.empty() && (log.drive.name.isEmpty() || log.drive.name == whole.back().drive.name);
        if (empty && sameDevice && log.drive.model.isEmpty()) {
            if (farm.poweredOn) whole.back().farm = farm;
        } else if (!empty || farm.poweredOn || !log.drive.name.isEmpty() || !log.drive.model.isEmpty()) {
            whole.emplace_back(std::move(log)).farm = farm;
        }
    }
    std::vector<Drive> drives;
    for (const SmartLog& log : whole) drives.emplace_back(log.drive).health = healthOf(log);
    return drives;
}

QString whyNoHealth(const FoundLogs& found) {
    if (!found.complaint.isEmpty())
        return Text::tr(
            "%1 holds no health figures, because smartctl failed: “%2”. Run it as root, and add -d sat for a "
            "drive in a USB enclosure.");
    if (!found.logs.empty())
        return Text::tr(
            "%1 holds no health figures. Run smartctl with --xall; if you did, this drive does not report "
            "its health.");
    return Text::tr(
        "%1 is not a health report. Caudal reads those of smartctl, nvme smart-log and CrystalDiskInfo. To "
        "make one, run: sudo smartctl --xall /dev/DRIVE");
}

}  // namespace

bool isHealthReport(const QString& text) {
    return holdsHealthJson(text) || std::ranges::any_of(healthTextFormats(), [&text](const TextFormat& format) {
               return text.contains(format.marker);
           });
}

std::vector<Drive> readHealthReport(const QString& text, const QString& name) try {
    if (text.size() > largestHealthReport.count) throw tooLarge(name, largestHealthReport);
    QString rest = unquoted(text);
    if (holdsMarkedUpJson(rest)) rest = withoutMarkup(rest);
    FoundLogs found;
    if (holdsHealthJson(rest)) takeJsonLogs(rest, found);
    takeTextLogs(rest, found);
    // Among several drives, one that gave nothing is listed as unknown.
    std::vector<Drive> drives = drivesOfLogs(found.logs);
    if (std::ranges::any_of(drives, [](const Drive& drive) { return *drive.health != Health(); })) return drives;
    const QString why = whyNoHealth(found);
    throw Failure(ErrorCode::NoData, found.complaint.isEmpty() ? why.arg(name) : why.arg(name, found.complaint));
} catch (const ReadProblem& problem) {
    throw Failure(
        ErrorCode::Damaged,
        Text::tr("%1 cannot be read: %2. Use the whole report, as its program wrote it.").arg(name, problem.what));
}

std::vector<Drive> readHealthFile(const QString& path) {
    return readHealthReport(readTextFile(path, largestHealthReport), path);
}

}  // namespace caudal
