#pragma once

#include <QGridLayout>

#include "core/features/drives/assessment.h"
#include "core/features/test/test.h"
#include "widgets/features/drives/drives_state.h"
#include "widgets/kit/controls.h"

namespace caudal {

/// One drive and all its runs: a verdict, five figures, its history, health and path, and its tests.
class DriveView : public QWidget {
public:
    DriveView(DrivesState& state, const KnownDrive& drive);

private:
    QLayout* makeTop();
    QString factsText() const;
    QPushButton* makeTestAgain();
    void addCards(QVBoxLayout& column);
    std::vector<QWidget*> makeHealthCards();
    Card* makeHistory() const;
    Card* makeTests();
    void addTestRows(QGridLayout& grid, std::size_t from, std::size_t count);

    DrivesState& state_;
    KnownDrive known_;
    Assessment assessment_;
    std::optional<QuickOffer> offer_;  ///< Empty for a drive that is not mounted here.
};

}  // namespace caudal
