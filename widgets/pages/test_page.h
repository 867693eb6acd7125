#pragma once

#include "widgets/pages/page.h"

namespace caudal {

/// Shows whichever stage the guided test is at.
class TestPage : public Page {
    Q_OBJECT
public:
    explicit TestPage(Session& session);

protected:
    void build(QVBoxLayout& column) override;
    bool sameAsBefore() const override { return shown_ == session().test.stage(); }

private:
    TestFlow::Stage shown_ = TestFlow::Stage::Choosing;
};

}  // namespace caudal
