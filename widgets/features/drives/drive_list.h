#pragma once

#include "core/features/test/test.h"
#include "widgets/features/drives/drives_state.h"
#include "widgets/kit/controls.h"

namespace caudal {

/// This computer's drives, each with its last result and a button that starts the quick test.
class DriveList : public QWidget {
public:
    explicit DriveList(DrivesState& state);

private:
    /// A drive, or a volume that lies on none of this computer's drives. Such a volume shows no result, since a run
    /// holds no path or host by which to know it again.
    struct Entry {
        QString name;
        QString icon;
        QString title;
        QString facts;
        const Drive* drive = nullptr;
        std::vector<const Volume*> volumes;  ///< Those that nothing is known to prevent testing.
        std::optional<KnownDrive> known;     ///< Empty until it is tested.
    };

    std::vector<Entry> entries() const;
    void findRuns(std::vector<Entry>& entries) const;
    QWidget* makeCard(const Entry& entry);
    QLayout* makeQuickButton(const Entry& entry, const QuickOffer& offer);
    QLayout* makeLastResult(const Entry& entry);
    QLayout* makeVolumeRow(const Volume& volume);
    void addFoldedVolumes(QVBoxLayout& column);

    DrivesState& state_;
    Inventory inventory_;
};

}  // namespace caudal
