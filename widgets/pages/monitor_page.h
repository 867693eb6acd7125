#pragma once

#include "widgets/pages/page.h"

namespace caudal {

class MonitorPage : public Page {
    Q_OBJECT

public:
    explicit MonitorPage(Session& session);

protected:
    void build(QVBoxLayout& column) override;
};

}  // namespace caudal
