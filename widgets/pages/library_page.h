#pragma once

#include "widgets/pages/page.h"

namespace caudal {

class LibraryPage : public Page {
    Q_OBJECT
public:
    explicit LibraryPage(Session& session);

protected:
    void build(QVBoxLayout& column) override;
};

}  // namespace caudal
