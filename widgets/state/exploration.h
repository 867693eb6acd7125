#pragma once

#include "core/analysis/library_drives.h"
#include "core/platform/drive_scanner.h"
#include "core/presentation/chart_type.h"
#include "widgets/state/remembered.h"
#include "widgets/state/run_store.h"
#include "widgets/state/test_flow.h"

namespace caudal {

/// What Bandwidth, Load times and Evolution show: the rows that they share, and each page's choices.
class Exploration : public QObject {
    Q_OBJECT
public:
    /// One box of the row chooser.
    struct Option {
        QString key;
        QString name;
        bool usual = false;  ///< Whether it is ticked until the user says otherwise.
        std::optional<ColourRole> colour;
    };

    struct Options {
        std::vector<Option> own, others, groups, reference, catalogue;
    };

    static constexpr std::array metrics{Metric::LargeRead, Metric::LargeWrite, Metric::SmallReads, Metric::ReadLatency};

    Exploration(const DriveScanner& drives, const RunStore& runs, const TestFlow& test,
                const Remembered<Bytes>& dataset, const Remembered<bool>& logScale);

    Remembered<Metric> metric{"bandwidth/metric", Metric::LargeRead};
    Remembered<Trend> trend{"evolution/trend", Trend::Read};
    Remembered<int> year{"evolution/year", latestYear};
    Remembered<bool> driveLines{"evolution/drives", true};

    Options options(const ChartType* view) const;
    /// Whether Caudal measured this run on a drive of this machine.
    bool isOwn(const Run& run) const { return firstOwn({&run, 1}) != nullptr; }
    /// The first such run, or null.
    const Run* firstOwn(std::span<const Run> runs) const;
    bool isTicked(const Option& option) const;
    void setTicked(const Option& option, bool ticked);
    /// Ticks the drives of these runs, from the library or the catalogue.
    void add(const QStringList& ids);
    /// The chart of one of the three views, as it is now chosen.
    ChartRequest request(const ChartType* view) const;

signals:
    void changed();

private:
    void noteLocalDrives(const std::vector<Drive>& drives);
    const LibraryDrives& listed() const;

    const DriveScanner& drives_;
    const RunStore& runs_;
    const Remembered<Bytes>& dataset_;
    const Remembered<bool>& logScale_;
    Remembered<QStringList> ticked_{"rows/ticked", {}};
    Remembered<QStringList> unticked_{"rows/unticked", {}};
    /// The drives that this machine has had, so that one that is unplugged is still the user's own.
    Remembered<QStringList> localDrives_{"rows/local", {}};
    /// Kept until the next change, since finding them goes through the whole library.
    mutable std::optional<LibraryDrives> listed_;
};

}  // namespace caudal
