#include "widgets/state/test_flow.h"

namespace caudal {

void TestFlow::choose(const QString& folder) {
    if (running()) return enter(Stage::Running);
    if (!folder.isEmpty()) {
        request.path = folder;
        request.readOnly = false;
        request.maxWrite.reset();
        request.label.clear();
    }
    refusal_.clear();
    enter(Stage::Choosing);
}

void TestFlow::start() {
    if (running()) return enter(Stage::Running);
    refusal_.clear();
    progress_ = {};
    trace_ = {};
    job_ = new TestJob(request, open_, this);
    connect(job_, &TestJob::progressed, this, [this](const Progress& progress) {
        progress_ = progress;
        trace_.add(progress);
        emit progressed();
    });
    connect(job_, &TestJob::finished, this, [this](const Run& run) {
        result_ = run;
        emit finished(run);
        end(Stage::Result);
    });
    connect(job_, &TestJob::refused, this, [this](const Failure& failure) {
        refusal_ = failure.message();
        end(Stage::Choosing);
    });
    job_->start();
    enter(Stage::Running);
}

void TestFlow::cancel() {
    if (running()) job_->cancel();
}

void TestFlow::show(const Run& run) {
    result_ = run;
    enter(Stage::Result);
}

void TestFlow::enter(Stage stage) {
    stage_ = stage;
    emit changed();
}

void TestFlow::end(Stage next) {
    job_->deleteLater();
    job_.clear();
    enter(next);
    emit stopped();
}

}  // namespace caudal
