#include <QDir>

#include <cstring>

#include "core/drive/metrics.h"
#include "core/engine/block_stream.h"
#include "core/engine/check_pattern.h"
#include "core/engine/file_series.h"
#include "core/engine/queues.h"
#include "core/model/run_file.h"
#include "core/platform/write_guard.h"
#include "core/profiles/verify_profile.h"
#include "core/runner/progress.h"
#include "core/runner/test_cost.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

/// A simulated drive that keeps its data, but for the faults that it is given.
class StoringDrive : public FakeDrive {
public:
    static constexpr Bytes page = 4_KiB;

    StoringDrive(Bytes size, DriveModel model = DriveModel::flat(20_MBps))
        : FakeDrive(sized(std::move(model), size)), size_(size), stored_(static_cast<std::size_t>(size.count)) {}

    std::unique_ptr<IoQueue> openQueue(const Workload& workload, std::span<std::byte> buffers) override {
        return std::make_unique<Storing>(*this, FakeDrive::openQueue(workload, buffers));
    }
    std::optional<Bytes> addressOf(Bytes offset) override { return Bytes{(offset + fileStart).count % size_.count}; }

    Bytes fileStart;  ///< The file begins here, and carries on at the start of the drive.
    std::optional<Bytes> real;
    std::optional<Bytes> wrap;  ///< What is written past `real` lands on this much before it.
    std::vector<Bytes> flips;
    std::function<int(const IoRequest&)> error = [](const IoRequest&) { return 0; };

private:
    class Storing : public IoQueue {
    public:
        Storing(StoringDrive& drive, std::unique_ptr<IoQueue> timing) : drive_(drive), timing_(std::move(timing)) {}

        void add(const IoRequest& request) override {
            errors_.at(request.slot) = drive_.error(request);
            if (errors_.at(request.slot) == 0) drive_.transfer(request);
            timing_->add(request);
        }
        std::span<const Completion> exchange(int wanted) override {
            completed_.clear();
            for (const auto& [slot, result] : timing_->exchange(wanted))
                completed_.push_back({slot, errors_.at(slot) == 0 ? result : -errors_.at(slot)});
            return completed_;
        }
        Nanos now() override { return timing_->now(); }
        Backend backend() const override { return timing_->backend(); }

    private:
        StoringDrive& drive_;
        std::unique_ptr<IoQueue> timing_;
        std::array<int, 8> errors_{};
        std::vector<Completion> completed_;
    };

    static DriveModel sized(DriveModel model, Bytes size) {
        model.info.space = {size, size};
        model.info.fillable = size;
        return model;
    }

    void transfer(const IoRequest& request) {
        for (Bytes done; done.count < std::ssize(request.data); done += page) {
            std::byte* data = request.data.data() + done.count;
            Bytes at = *addressOf(request.offset + done);
            if (real && wrap && at >= *real) at = *real - *wrap + Bytes{(at - *real).count % wrap->count};
            if (real && at >= *real) {
                if (!request.write) std::memset(data, 0, page.count);
            } else if (request.write) {
                std::memcpy(stored_.data() + at.count, data, page.count);
            } else {
                std::memcpy(data, stored_.data() + at.count, page.count);
                for (const Bytes flip : flips) {
                    if (flip.roundedDown(page) == at) data[(flip - at).count] ^= std::byte{1};
                }
            }
        }
    }

    Bytes size_;
    std::vector<char> stored_;
};

class DataCheckTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

    static TestRequest stoppingEarly() {
        TestRequest request = requestFor("verify");
        request.options = VerifyOptions{true};
        return request;
    }
    static Run check(StoringDrive& drive) { return runOn(drive, requestFor("verify")); }
    static Bytes pagesBetween(Random& random, Bytes least, Bytes most) {
        return (least + Bytes{random.below((most - least).count)}).roundedDown(StoringDrive::page);
    }

private slots:
    void anyChangedBitIsOneWrongSector() {
        Random random(1);
        std::vector<std::byte> data(4096);
        for (int round = 0; round < 2000; ++round) {
            const CheckPattern pattern(random.next());
            const Bytes offset = CheckPattern::sector * random.below(std::int64_t{1} << 40U);
            pattern.fill(data, offset);
            Damage intact;
            Damage moved;
            Damage otherRun;
            Damage flipped;
            pattern.compare(data, offset, intact);
            pattern.compare(data, offset + CheckPattern::sector, moved);
            CheckPattern(random.next()).compare(data, offset, otherRun);
            data[static_cast<std::size_t>(random.below(4096))] ^= std::byte{1} << random.below(8);
            pattern.compare(data, offset, flipped);
            QCOMPARE(intact.wrong, 0_B);
            QCOMPARE(moved.misplaced, 4_KiB);
            QCOMPARE(otherRun.wrong, 4_KiB);
            QCOMPARE(otherRun.misplaced, 0_B);
            QCOMPARE(flipped.wrong, CheckPattern::sector);
        }
    }

    void theDataDoesNotCompress() {
        QByteArray data(1 << 20, 0);
        CheckPattern(0).fill(std::as_writable_bytes(std::span(data.data(), data.size())), 0_B);
        QVERIFY(qCompress(data).size() >= data.size());
    }

    void anHonestDrivePassesAtItsOwnSpeed() {
        DriveModel model = DriveModel::flat(10_MBps);
        model.read = 30_MBps;
        model.seek = 10ms;
        StoringDrive drive(80_MiB, model);
        const Run run = check(drive);
        QCOMPARE(run.outcome, Outcome::Complete);
        QCOMPARE(run.integrity->checked, 80_MiB);
        QCOMPARE(run.integrity->bad, 0_B);
        QVERIFY(!run.integrity->fault && !run.integrity->realCapacity && !run.integrity->stoppedEarly);
        QCOMPARE(run.integrity->regions.size(), 5U);
        for (const CheckedRegion& region : run.integrity->regions) {
            QCOMPARE_WITHIN(*region.writeRate, 10_MBps, 0.03);
            QCOMPARE_WITHIN(*region.readRate, 30_MBps, 0.03);
        }
        QCOMPARE_WITHIN(*run.tests.at(0).rate, 10_MBps, 0.02);
        QCOMPARE_WITHIN(*run.tests.at(1).rate, 30_MBps, 0.02);
        QCOMPARE_WITHIN(drive.now(), 80_MiB / 10_MBps + 80_MiB / 30_MBps, 0.03);
        QVERIFY(run.tests.at(1).warnings.empty());
        QVERIFY(!testFor(run, Metric::LargeRead) && !testFor(run, Metric::LargeWrite));
        QVERIFY(parseRun(runText(run), "verify") == run);
    }

    void aCounterfeitIsMeasuredWhereverTheFileStarts() {
        Random random(2);
        constexpr Bytes size = 64_MiB;
        for (int round = 0; round < 8; ++round) {
            StoringDrive drive(size);
            drive.real = pagesBetween(random, 4_MiB, 30_MiB);
            drive.fileStart = pagesBetween(random, 0_B, *drive.real);
            if (round % 2 == 1) drive.wrap = pagesBetween(random, 1_MiB, *drive.real);
            const Run run = check(drive);
            QCOMPARE(run.outcome, Outcome::Complete);
            QCOMPARE(run.integrity->fault, drive.wrap ? DataFault::Wrapped : DataFault::Lost);
            QCOMPARE(run.integrity->checked, size);
            QCOMPARE(run.integrity->bad, size - *drive.real);
            QCOMPARE(run.integrity->realCapacity, drive.real);
            QCOMPARE(run.integrity->claimedCapacity, size);
            QVERIFY(run.tests.at(1).has(Warning::Corrupt));
        }
    }

    void flippedBitsAndUnreadablePlacesAreScattered() {
        Random random(3);
        for (int round = 0; round < 4; ++round) {
            StoringDrive drive(32_MiB);
            for (int i = 0; i <= round; ++i) drive.flips.push_back(4_MiB * i + Bytes{random.below((4_MiB).count)});
            const bool unreadable = round % 2 == 1;
            drive.error = [=](const IoRequest& request) {
                return unreadable && !request.write && request.offset.roundedDown(1_MiB) == 20_MiB ? EIO : 0;
            };
            const Run run = check(drive);
            QCOMPARE(run.outcome, Outcome::Complete);
            QCOMPARE(run.integrity->fault, DataFault::Scattered);
            QCOMPARE(run.integrity->checked, 32_MiB);
            QCOMPARE(run.integrity->bad, 512_B * (round + 1) + (unreadable ? 1_MiB : 0_B));
            QVERIFY(!run.integrity->realCapacity);
        }
    }

    void stoppingEarlyStillFindsTheCapacity() {
        StoringDrive drive(128_MiB);
        drive.real = 20_MiB;
        drive.fileStart = 12_MiB;
        const Run run = runOn(drive, stoppingEarly());
        QCOMPARE(run.outcome, Outcome::Complete);
        QVERIFY(run.integrity->stoppedEarly);
        QVERIFY(drive.moved.written < 56_MiB);
        QCOMPARE(run.integrity->checked, drive.moved.written);
        QCOMPARE(run.integrity->fault, DataFault::Lost);
        QCOMPARE_WITHIN(*run.integrity->realCapacity, 20_MiB, 0.001);
    }

    void stoppingEarlyGoesOnIfTheFileBeganInFalseSpace() {
        StoringDrive drive(64_MiB);
        drive.real = 20_MiB;
        drive.fileStart = 40_MiB;
        QCOMPARE(runOn(drive, stoppingEarly()).integrity->realCapacity, 20_MiB);
    }

    void aPartialCheckSizesAWrap() {
        StoringDrive drive(64_MiB);
        drive.real = 24_MiB;
        drive.wrap = 6_MiB;
        drive.fileStart = 12_MiB;
        TestRequest request = requestFor("verify");
        request.maxWrite = 30_MiB;
        const Run run = runOn(drive, request);
        QCOMPARE(run.integrity->fault, DataFault::Wrapped);
        QCOMPARE(run.integrity->realCapacity, drive.real);
    }

    // One wrong spot could be a failed erase block. It takes two far apart to show a counterfeit.
    void cancellingKeepsAFaultThatWasSeen_data() {
        QTest::addColumn<QString>("fault");
        for (const char* fault : {"scattered", "lost"}) QTest::newRow(fault) << fault;
    }

    void cancellingKeepsAFaultThatWasSeen() {
        QFETCH(QString, fault);
        const std::optional<DataFault> seen = fromCode<DataFault>(fault);
        StoringDrive drive(128_MiB);
        drive.real = 8_MiB;
        PassControl control;
        Bytes writtenThen;
        RunObserver observer;
        observer.updated = [&](const Run& run) {
            if (run.integrity && run.integrity->fault == seen && !control.cancel.exchange(true))
                writtenThen = drive.moved.written;
        };
        const Run run = runPlan(planFor(requestFor("verify")), drive, control, observer);
        QCOMPARE(run.outcome, Outcome::Cancelled);
        QCOMPARE(drive.moved.written, writtenThen);
        QCOMPARE(run.integrity->fault, seen);
        QVERIFY(run.integrity->bad > 0_B && run.integrity->bad <= run.integrity->checked);
        QVERIFY(!run.integrity->realCapacity);
    }

    void aBrokenFileSystemStillGetsItsVerdict() {
        for (const bool counterfeit : {true, false}) {
            StoringDrive drive(64_MiB);
            if (counterfeit) drive.real = 10_MiB;
            drive.error = [](const IoRequest& request) {
                return request.write && request.offset >= 20_MiB ? EROFS : 0;
            };
            const Run run = check(drive);
            QCOMPARE(run.outcome, counterfeit ? Outcome::Complete : Outcome::Failed);
            QCOMPARE(run.integrity->checked, 20_MiB);
            QCOMPARE(run.integrity->bad, counterfeit ? 10_MiB : 0_B);
            QCOMPARE(run.integrity->realCapacity, drive.real);
        }
    }

    void runningOutOfSpaceEndsTheWriting() {
        StoringDrive drive(32_MiB);
        drive.error = [](const IoRequest& request) { return request.offset >= 30_MiB ? ENOSPC : 0; };
        const Run run = check(drive);
        QCOMPARE(run.outcome, Outcome::Complete);
        QCOMPARE(run.integrity->checked, 30_MiB);
        QCOMPARE(run.integrity->bad, 0_B);
    }

    void anUnpluggedDriveIsNotBlamedForLostData() {
        for (const Bytes after : {10_MiB, 40_MiB}) {
            DriveModel model = DriveModel::flat(20_MBps);
            model.failAfter = after;
            model.error = ENODEV;
            StoringDrive drive(32_MiB, model);
            const Run run = check(drive);
            QCOMPARE(run.fault, Fault::DriveGone);
            QCOMPARE(run.integrity->bad, 0_B);
        }
    }

    void theTimeAndTheCostIncludeTheReading() {
        const Plan plan = planFor(requestFor("verify"));
        QCOMPARE(timeLeft(plan, {0, false, {}, 4_GB, {}, 4_GB}, 10s, 1_GB), Seconds(70s));
        ExpectedSpeeds expected;
        QVERIFY(costOf(plan, expected).fillsUnknownSpace);
        expected.fillable = 6_GB;
        expected.slowest = expected.fastest = {200_MBps, 100_MBps, 1_TB, 100_MBps};
        const TestCost cost = costOf(plan, expected);
        QCOMPARE(cost.mostWritten, 6_GB);
        QCOMPARE_WITHIN(cost.time->most, Seconds(90s), 0.001);
    }

    void onlyASystemVolumeKeepsHeadroom() {
        const auto volumeAt = [](const char* mountPoint, const char* device) {
            return Volume{mountPoint, "ext4", {}, VolumeKind::Local, false, {{LayerKind::Partition, device}}};
        };
        const Inventory inventory{{}, {volumeAt("/", "sda1"), volumeAt("/bind", "sda1"), volumeAt("/media/a", "sdb1")}};
        const Space space{100_GB, 60_GB};
        QCOMPARE(fillableSpace(inventory.volumes[0], space, inventory), 55_GB);
        QCOMPARE(fillableSpace(inventory.volumes[1], space, inventory), 55_GB);
        QCOMPARE(fillableSpace(inventory.volumes[2], space, inventory), 60_GB - 1_MiB);
    }

    void severalNamelessFilesActAsOne() {
        const std::string folder = sandbox_.folder("parts").toStdString();
        struct Parts : FakeDrive {
            explicit Parts(const std::string& in) : FakeDrive({}), files(TestFile::createScratch(in), in, 2_MiB) {}
            std::unique_ptr<IoQueue> openQueue(const Workload& workload, std::span<std::byte> /*buffers*/) override {
                return files.spanning(openThreadQueue(files.first().fd(), workload));
            }
            FileSeries files;
        } parts(folder);
        parts.files.reserve(5_MiB);
        BlockStream stream(parts, largeWrites);
        const CheckPattern pattern(4);
        Damage damage;
        Bytes read;
        stream.move(0_B, 5_MiB,
                    {[&](const auto& block) { pattern.fill(block.data, block.offset); },
                     [](const auto& block) { return block.whole(); }});
        const auto compare = [&](const BlockStream::Block& block) {
            pattern.compare(block.data, block.offset, damage);
            if (block.whole()) read += block.size();
            return true;
        };
        stream.move(0_B, 5_MiB, {{}, compare});
        QCOMPARE(read, 5_MiB);
        QCOMPARE(damage.wrong, 0_B);
        QCOMPARE(parts.files.first().size(), 2_MiB);
        QVERIFY(std::filesystem::is_empty(folder));
    }

    void aRealFolderPassesAndIsLeftEmpty() {
        for (const Backend backend : {Backend::IoUring, Backend::Threads}) {
            TestRequest request = requestFor("verify");
            request.path = sandbox_.folder(codeOf(backend));
            request.maxWrite = 10_MB;
            request.backend = backend;
            const Plan plan = planFor(request);
            PassControl control;
            const Run run = runPlan(plan, *openTarget(plan.place), control);
            QCOMPARE(run.outcome, Outcome::Complete);
            QCOMPARE(run.integrity->checked, (10_MB).roundedDown(64_KiB));
            QCOMPARE(run.integrity->bad, 0_B);
            QVERIFY(run.integrity->freeSpace > 10_MB);
            QVERIFY(QDir(request.path).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        }
    }

    void interruptedAndShortRequestsAreNoFault() {
        DriveModel model = DriveModel::flat(20_MBps);
        model.accepted = [random = Random(4)](int size) mutable {
            return std::array{-EAGAIN, -EINTR, std::min(size, 65536), size}.at(random.below(4));
        };
        StoringDrive drive(32_MiB, model);
        const Run run = check(drive);
        QCOMPARE(run.outcome, Outcome::Complete);
        QCOMPARE(run.integrity->checked, 32_MiB);
        QCOMPARE(run.integrity->bad, 0_B);
    }
};

CAUDAL_TEST(DataCheckTest)
#include "data_check_test.moc"
