#include "widgets/features/health/drive_health.h"

#include <QClipboard>
#include <QGuiApplication>

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/import/health/health_report.h"
#include "core/model/health_rule.h"

namespace caudal {
namespace {

/// A USB bridge gives its own model, and can keep a little of the drive for itself.
bool mayBeSameDrive(const Drive& reported, const Drive& drive) {
    const bool sameSize = !reported.size || !drive.size || std::abs(*reported.size / *drive.size - 1) < 0.01;
    // Linux can put the maker before a model, and cuts some models short.
    const bool sameModel = (!drive.model.isEmpty() && reported.model.contains(drive.model, Qt::CaseInsensitive)) ||
                           drive.model.contains(reported.model, Qt::CaseInsensitive);
    const bool sameKind = (reported.bus == Bus::Nvme) == (drive.bus == Bus::Nvme);
    return sameSize && (drive.bus == Bus::Usb || (sameModel && sameKind));
}

bool namesDevice(const Drive& reported, const Drive& drive) {
    return !reported.name.isEmpty() && (reported.name == drive.name || drive.name.startsWith(reported.name + 'n'));
}

}  // namespace

DriveHealth::DriveHealth(const DriveScanner& drives, const Library& library) : reports(library), drives_(drives) {
    connect(&reports, &FolderStore::changed, this, &DriveHealth::changed);
    // The scanner reports each volume by itself, and one reading serves them all.
    soon_.setSingleShot(true);
    connect(&drives, &DriveScanner::changed, this, [this] { soon_.start(20ms); });
    connect(&soon_, &QTimer::timeout, this, &DriveHealth::refresh);
}

bool DriveHealth::connected(const Drive& drive) const {
    return std::ranges::count(drives_.inventory().drives, drive.id, &Drive::id) > 0;
}

HealthReading DriveHealth::of(const Drive& drive) const {
    const HealthReading present =
        connected(drive) ? live_.value(drive.id) : HealthReading{drive.health, HealthGap::Unsupported};
    const auto report = reports.find(drive.id);
    return report ? withReport(present, *report) : present;
}

std::vector<Drive> DriveHealth::updated(std::vector<Drive> drives) const {
    for (Drive& drive : drives) {
        // A recorded warning stands until a new reading replaces it.
        if (const std::optional<Health> now = of(drive).health) drive.health = now;
    }
    return drives;
}

void DriveHealth::refresh() {
    inBackground(
        this,
        [drives = drives_.inventory().drives] {
            const UdisksHealth udisks = UdisksHealth::read();
            QHash<QString, HealthReading> readings;
            for (const Drive& drive : drives) readings[drive.id] = udisks.of(drive);
            return readings;
        },
        [this, reading = ++lastReading_](const QHash<QString, HealthReading>& readings) {
            if (reading != lastReading_) return;
            // UDisks reads the drives every ten minutes, and a new one a moment after it is plugged in.
            if (!soon_.isActive()) soon_.start(30s);
            if (std::exchange(live_, readings) != readings) emit changed();
        });
}

void DriveHealth::open(const Drive& drive, const QString& path) {
    read(drive, [path] { return readHealthFile(path); });
}

void DriveHealth::paste(const Drive& drive) {
    read(drive,
         [text = QGuiApplication::clipboard()->text()] { return readHealthReport(text, Text::tr("The pasted text")); });
}

void DriveHealth::read(const Drive& drive, const std::function<std::vector<Drive>()>& reader) {
    inBackground(
        this, reader, [this, drive](const std::vector<Drive>& found) { adopt(found, drive); },
        [this](const Failure& failure) { emit failed(failure); });
}

void DriveHealth::adopt(const std::vector<Drive>& reported, const std::optional<Drive>& chosen) {
    QStringList keptWith;
    for (const Drive& drive : drives_.inventory().drives) {
        std::vector<const Drive*> matches;
        for (const Drive& report : reported) {
            const bool meant =
                namesDevice(report, drive) || (chosen && chosen->id == drive.id && report.name.isEmpty());
            if (meant && report.health->status != HealthStatus::Unknown && mayBeSameDrive(report, drive))
                matches.push_back(&report);
        }
        if (matches.size() != 1) continue;
        reports.put({drive.id, QDateTime::currentDateTimeUtc(), *matches.front()->health});
        keptWith << drive.name;
    }
    emit opened(reported, keptWith);
}

}  // namespace caudal
