#pragma once

#include "core/suites/runner.h"

namespace caudal {

/// What every kind of test does alike: it keeps the run, and gives every ending an outcome.
class Recorder {
public:
    /// Throws a usage Failure for a request that cannot be planned.
    Recorder(const TestRequest& request, Bench& bench, PassControl& control, const RunObserver& observer);
    virtual ~Recorder() = default;

    Run record();

protected:
    /// A std::system_error from it fails the run.
    virtual void runSteps() = 0;

    bool onHardDisk() const;
    /// Counts a pass's time and writes, and ends the run if the pass was cancelled or failed.
    void account(const PassResult& pass);
    TestResult summary(const Step& step, Bytes span, std::span<const PassResult> passes);
    void keep(const TestResult& test);
    void fail(int error);

    const TestRequest& request_;
    Bench& bench_;
    PassControl& control_;
    const RunObserver& observer_;
    Site site_;
    Plan plan_;
    Run run_;
    int stepIndex_ = 0;
    Bytes written_;

private:
    void publish();

    Seconds elapsed_{};
};

}  // namespace caudal
