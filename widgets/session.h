#pragma once

#include "core/analysis/speeds.h"
#include "core/drives/drive_scanner.h"
#include "widgets/run_store.h"
#include "widgets/test_flow.h"

namespace caudal {

enum class PageId { Drives, Test, Bandwidth, LoadTimes, Evolution, Library };
inline constexpr std::array allPages{PageId::Drives,    PageId::Test,      PageId::Bandwidth,
                                     PageId::LoadTimes, PageId::Evolution, PageId::Library};

/// Everything that the window shows. Pages hold no state of their own, so they can be built again at any time: in
/// another language, say, in the middle of a test.
class Session : public QObject {
    Q_OBJECT
public:
    /// Tests put a recorded machine and a simulated drive here.
    struct Surroundings {
        QString root = "/";
        DriveScanner::Probe probe;
        TestJob::BenchFactory openBench = caudal::openBench;
        Library library;
    };

    explicit Session(const Surroundings& surroundings);

    DriveScanner drives;
    RunStore runs;
    TestFlow test;
    Bytes dataset = defaultDataset;
    bool logScale = true;

    /// The latest result of each of the user's drives.
    std::vector<Run> yourDrives() const { return latestForEachDrive(runs.all()); }

    /// Goes to the Test page with a folder chosen.
    void chooseFolder(const QString& folder);
    /// Goes to a run's result.
    void show(const Run& run);

signals:
    void pageWanted(caudal::PageId page);
};

}  // namespace caudal
