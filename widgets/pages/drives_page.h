#pragma once

#include "widgets/pages/page.h"

namespace caudal {

class DrivesPage : public Page {
    Q_OBJECT
public:
    explicit DrivesPage(Session& session);

protected:
    void build(QVBoxLayout& column) override;

private:
    QWidget* driveCard(const Drive& drive);
    void addVolume(Card& card, const Volume& volume);

    QTimer settle_;
    std::optional<Inventory> shown_;
};

}  // namespace caudal
