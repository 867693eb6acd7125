#pragma once

#include "core/features/jobs/job_words.h"
#include "widgets/features/jobs/jobs_state.h"
#include "widgets/kit/section.h"

namespace caudal {

/// Watches the user's own job, and says whether a faster drive would help.
class JobView : public QWidget {
public:
    explicit JobView(JobsState& state);

    void refresh();

private:
    Card* makeStartCard();
    void addLive(QVBoxLayout& column);
    void addResult(QVBoxLayout& column, const Recording& recording);
    QLayout* makeResultBar(const Recording& recording, const std::vector<JobOnDrive>& others);
    /// The chosen drive first, and then those of the open comparison.
    std::vector<JobOnDrive> predictions(const Recording& recording) const;

    JobsState& state_;
    QLineEdit* name_ = nullptr;
    QPushButton* folder_ = nullptr;
    Card* start_;
    Section* shown_ = new Section;
};

}  // namespace caudal
