#include "core/runner/test_job.h"

#include <mutex>

#include "core/base/background.h"
#include "core/base/text.h"

namespace caudal {

struct TestJob::Shared {
    PassControl control;
    std::mutex mutex;
    Plan plan;
    Activity activity;
    int activities = 0;
    bool measured = false;  ///< The run is over, and only the cleaning up is left.
    std::optional<Run> run;
    std::optional<Failure> failure;
    std::function<void()> announceStop = [] {};

    /// Says whether it had been cancelled before.
    bool cancel() {
        const std::lock_guard lock(mutex);
        announceStop();
        return control.cancel.exchange(true);
    }

    template <class T, class U>
    void set(T& field, const U& value) {
        const std::lock_guard lock(mutex);
        field = value;
    }

    void work(const Plan& toRun, const TargetFactory& open) {
        const RunObserver observer{[this](const Plan& planned) { set(plan, planned); },
                                   [this](const Activity& started) {
                                       const std::lock_guard lock(mutex);
                                       activity = started;
                                       ++activities;
                                   },
                                   [this](const Run& updated) { set(run, updated); }};
        const std::unique_ptr<TestTarget> target = open(toRun.place);
        set(announceStop, target->stopAnnouncer());
        if (control.cancel) cancel();
        runPlan(toRun, *target, control, observer);
        // Giving the scratch file's space back is silent, and can take as long as a flush.
        control.finishingWrites = true;
        set(measured, true);
    }
};

TestJob::TestJob(Plan plan, TargetFactory open, QObject* parent)
    : QObject(parent), plan_(std::move(plan)), open_(std::move(open)), shared_(std::make_shared<Shared>()) {
    progress_.steps = plan_.steps;
    timer_.setInterval(100ms);
    connect(&timer_, &QTimer::timeout, this, &TestJob::poll);
}

TestJob::~TestJob() { shared_->cancel(); }

void TestJob::start() {
    clock_.start();
    timer_.start();
    const auto end = [this, self = QPointer<QObject>(this)] { postTo(self, [this] { conclude(); }); };
    runDetached(
        [end, shared = shared_, plan = plan_, open = open_] {
            shared->work(plan, open);
            end();
        },
        [end, shared = shared_](const Failure& failure) {
            shared->set(shared->failure, failure);
            end();
        });
}

void TestJob::cancel() {
    if (shared_->cancel()) return;
    lastSignOfLife_ = Nanos{clock_.nsecsElapsed()};
}

void TestJob::poll() {
    const PassControl& control = shared_->control;
    const Reading now{Nanos{clock_.nsecsElapsed()}, Bytes{control.bytesMoved}, control.otherWork,
                      control.computed.load()};
    const Bytes written{control.bytesWritten};
    std::unique_lock lock(shared_->mutex);
    const Activity activity = shared_->activity;
    if (shared_->activities != activitiesSeen_) {
        activitiesSeen_ = shared_->activities;
        activityStart_ = now;
        readings_.clear();
    }
    // A long gap between two polls is the machine's sleep or load, not the drive's silence.
    if (readings_.empty() || now.moved != readings_.back().moved || now.otherWork != readings_.back().otherWork ||
        written != progress_.written || now.time - progress_.elapsed > 1s) {
        lastSignOfLife_ = now.time;
    }
    if (activitiesSeen_ > 0) {
        const Plan& plan = shared_->plan;
        progress_.stepIndex = activity.step;
        progress_.stepCount = static_cast<int>(plan.steps.size());
        progress_.step = plan.steps[static_cast<std::size_t>(activity.step)];
        progress_.writeLimit = plan.writeLimit;
        progress_.timeLeft = timeLeft(plan, activity, now.time - activityStart_.time, now.moved - activityStart_.moved);
    }
    while (shared_->run && progress_.results.size() < shared_->run->tests.size()) {
        progress_.results.push_back(shared_->run->tests[progress_.results.size()]);
        progress_.results.back().series.clear();
    }
    if (shared_->run) progress_.integrity = shared_->run->integrity;
    lock.unlock();

    // A flush, or one huge block on a slow stick, is silent for a good reason.
    const Seconds oneBlock = progress_.step.workload.block * progress_.step.workload.threads / 1_MBps;
    const Seconds allowed =
        control.cancel ? timeouts_.whenCancelled
                       : timeouts_.beforeFailing * (control.finishingWrites ? 4 : 1) + (oneBlock > 2s ? oneBlock : 0s);
    if (now.time - lastSignOfLife_ > allowed) return abandon();

    progress_.phase = phase(activity.preparing, now.time - lastSignOfLife_);
    progress_.utilisation.reset();
    if (progress_.step.training && !activity.preparing && !readings_.empty())
        progress_.utilisation =
            std::min((now.computed - readings_.back().computed) / (now.time - readings_.back().time), 1.0);
    progress_.rate = recentRate(now);
    progress_.elapsed = now.time;
    progress_.written = written;
    if (progress_.timeLeft)
        progress_.share = std::max(progress_.share, now.time / (now.time + *progress_.timeLeft + 1s));
    emit progressed(progress_);
}

Phase TestJob::phase(bool preparing, Seconds silence) const {
    // A load waits only for other programs' writes, and must not seem to write.
    if (shared_->control.finishingWrites && !plan_.place.readOnly()) return Phase::FinishingWrites;
    if (shared_->control.cancel) return Phase::Stopping;
    if (silence > timeouts_.beforeNotice) return Phase::Waiting;
    if (activitiesSeen_ == 0) return Phase::Starting;
    return preparing ? Phase::Preparing : Phase::Measuring;
}

std::optional<Rate> TestJob::recentRate(const Reading& latest) {
    constexpr std::size_t window = 6;
    readings_.push_back(latest);
    if (readings_.size() > window) readings_.pop_front();
    const Reading& first = readings_.front();
    if (latest.moved == first.moved) return std::nullopt;
    return (latest.moved - first.moved) / (latest.time - first.time);
}

void TestJob::conclude() {
    if (!timer_.isActive()) return;
    timer_.stop();
    if (shared_->failure && shared_->run && !shared_->run->tests.empty()) {
        // The steps that had finished are kept.
        logFailure(*shared_->failure);
        shared_->run->outcome = Outcome::Failed;
        shared_->run->fault = Fault::NoResources;
        emit finished(*shared_->run);
    } else if (shared_->failure) {
        emit refused(*shared_->failure);
    } else {
        emit finished(*shared_->run);
    }
}

void TestJob::abandon() {
    timer_.stop();
    const bool cancelled = shared_->cancel();
    std::unique_lock lock(shared_->mutex);
    std::optional<Run> run = shared_->run;
    const bool measured = shared_->measured;
    lock.unlock();
    if (run && measured) return emit finished(*run);
    if (!run) {
        emit refused(
            {ErrorCode::NotAnswering,
             Text::tr("%1 does not answer. Check its cable or its network, and try again.").arg(plan_.place.path)});
        return;
    }
    run->outcome = cancelled ? Outcome::Cancelled : Outcome::Failed;
    if (!cancelled) run->fault = Fault::NotAnswering;
    run->bytesWritten = Bytes{shared_->control.bytesWritten};
    emit finished(*run);
}

}  // namespace caudal
