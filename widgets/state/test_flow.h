#pragma once

#include <QPointer>

#include "core/suites/test_job.h"
#include "core/views/charts/live_trace.h"

namespace caudal {

/// The guided test: choosing, running, and the result.
class TestFlow : public QObject {
    Q_OBJECT
public:
    enum class Stage { Choosing, Running, Result };

    explicit TestFlow(TestJob::BenchFactory open) : open_(std::move(open)) {}

    /// What the chooser shows; it is kept from one test to the next.
    TestRequest request;

    Stage stage() const { return stage_; }
    bool running() const { return !job_.isNull(); }
    /// Why the last test could not start; empty if it did.
    const QString& refusal() const { return refusal_; }
    const Progress& progress() const { return progress_; }
    const LiveTrace& trace() const { return trace_; }
    const Run& result() const { return result_; }

    /// While a test runs, these lead back to it instead.
    void choose(const QString& folder = {});
    void start();

    void cancel();
    void show(const Run& run);

signals:
    void changed();
    void progressed();
    void finished(const caudal::Run& run);
    /// After finished(), or after a refusal.
    void stopped();

private:
    void enter(Stage stage);
    void end(Stage next);

    TestJob::BenchFactory open_;
    Stage stage_ = Stage::Choosing;
    QPointer<TestJob> job_;
    QString refusal_;
    Progress progress_;
    LiveTrace trace_;
    Run result_;
};

}  // namespace caudal
