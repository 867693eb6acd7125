#pragma once

#include "core/analysis/figures.h"
#include "widgets/pages/page.h"

namespace caudal {

class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(Session& session);

protected:
    void build(QVBoxLayout& column) override;

private:
    QPushButton* makeAddButton();
    void addSuggestion(QVBoxLayout& column, bool empty);
    void addChart(QVBoxLayout& column, const std::vector<Run>& runs);
    QWidget* makeShortlist(const std::vector<Run>& runs);

    Figure figure_ = Figure::LargeRead;
};

}  // namespace caudal
