#include "core/features/drives/findings.h"
#include "core/model/write_curve.h"
#include "tests/support/fake_drive.h"
#include "tests/support/testing.h"

using namespace caudal;

namespace {

constexpr int seeds = 12;

TestResult sustained(DriveModel model, Bytes limit, int seed) {
    TestRequest request = requestFor("sustained");
    request.maxWrite = limit;
    model.seed = static_cast<std::uint64_t>(seed);
    return runOn(model, request).tests.front();
}

DriveModel writing(std::function<Rate(Bytes)> speed, double jitter) {
    DriveModel model;
    model.write = std::move(speed);
    model.jitter = jitter;
    return model;
}

}  // namespace

class CliffsTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

private slots:
    void findsTheEndOfTheCache() {
        Random random(5);
        for (int seed = 0; seed < 3 * seeds; ++seed) {
            const Rate before = 1_MBps * (200 + random.fraction() * 300);
            const Rate after = before * (0.1 + random.fraction() * 0.65);
            const Bytes cache = (1_GB).scaled(0.7 + random.fraction() * 2);
            const TestResult test =
                sustained(writing([=](Bytes at) { return at < cache ? before : after; }, 0.15), 4_GB, seed);
            QCOMPARE(test.cliffs.size(), 1U);
            QCOMPARE_WITHIN(test.cliffs[0].at, cache, 0.1);
            QCOMPARE_WITHIN(test.cliffs[0].before, before, 0.05);
            QCOMPARE_WITHIN(test.cliffs[0].after, after, 0.05);
            QCOMPARE(test.cliffs[0].cause, DropCause::Cache);
        }
    }

    void findsNoneWhereThereIsNone() {
        DriveModel slowFlush = writing([](Bytes) { return 300_MBps; }, 0.05);
        slowFlush.flush = 20s;
        const std::vector<std::pair<const char*, DriveModel>> drives = {
            {"flat", writing([](Bytes) { return 300_MBps; }, 0)},
            {"jitter", writing([](Bytes) { return 300_MBps; }, 0.5)},
            {"a hard disk's slope", writing([](Bytes at) { return 200_MBps * (1 - 0.5 * (at / 3_GB)); }, 0.05)},
            {"a passing stall", writing([](Bytes at) { return at > 1_GB && at < 1100_MB ? 20_MBps : 300_MBps; }, 0.05)},
            {"a slow start", writing([](Bytes at) { return at < 500_MB ? 100_MBps : 300_MBps; }, 0.05)},
            {"a slow flush", slowFlush}};
        for (const auto& [name, model] : drives) {
            for (int seed = 0; seed < seeds; ++seed) QVERIFY2(sustained(model, 3_GB, seed).cliffs.empty(), name);
        }
        Run run;
        run.tests = {sustained(drives[0].second, 3_GB, 0)};
        QCOMPARE(spaced(findingsOf(run).front().title), "This drive kept its speed for all of the 3 GB written");
        for (const auto& [name, model] : drives) {
            for (int seed = 0; seed < seeds; ++seed)
                QVERIFY2(gradualFallOf(sustained(model, 3_GB, seed)).has_value() == (&model == &drives[2].second),
                         name);
        }
        run.tests = {sustained(drives[2].second, 3_GB, 0)};
        QVERIFY(findingsOf(run).front().title.startsWith("Writing slows gradually"));
        QCOMPARE_WITHIN(KnownDrive(run).writing()->curvesFor(1_TB).low.lastRate(), 110_MBps, 0.05);
    }

    void findsTwoDrops() {
        for (int seed = 0; seed < seeds; ++seed) {
            const TestResult test =
                sustained(writing([](Bytes at) { return at < 1_GB   ? 600_MBps
                                                        : at < 3_GB ? 140_MBps
                                                                    : 70_MBps; }, 0.15),
                          4_GB, seed);
            QCOMPARE(test.cliffs.size(), 2U);
            QCOMPARE_WITHIN(test.cliffs[0].after, 140_MBps, 0.05);
            QCOMPARE_WITHIN(test.cliffs[1].at, 3_GB, 0.03);
            QCOMPARE_WITHIN(test.cliffs[1].after, 70_MBps, 0.05);
            QCOMPARE(test.cliffs[1].cause, DropCause::Unknown);
        }
    }

    void tellsHeatFromAFullCache() {
        for (const bool hot : {true, false}) {
            DriveModel model = writing([](Bytes at) { return at < 2_GB ? 500_MBps : 200_MBps; }, 0.1);
            model.info.drives[0].temperatureLimit = Celsius{80};
            model.temperature = [hot](Bytes at) { return Celsius{40 + (hot ? 40 : 15) * std::min(at / 2_GB, 1.0)}; };
            const TestResult test = sustained(model, 4_GB, 1);
            QCOMPARE(test.cliffs.size(), 1U);
            QCOMPARE(test.cliffs[0].cause, hot ? DropCause::Heat : DropCause::Cache);
            QCOMPARE(test.has(Warning::Thermal), hot);
        }
    }

    void throttlingThatComesAndGoesIsOneDrop() {
        DriveModel model =
            writing([](Bytes at) { return at < 2_GB || at.wholeBlocks(200_MB) % 2 == 1 ? 500_MBps : 150_MBps; }, 0.05);
        model.temperature = [](Bytes at) { return Celsius{at < 1900_MB ? 60.0 : 78.0}; };
        const TestResult test = sustained(model, 6_GB, 1);
        QCOMPARE(test.cliffs.size(), 1U);
        QCOMPARE_WITHIN(test.cliffs[0].at, 2_GB, 0.05);
        QCOMPARE(test.cliffs[0].cause, DropCause::Heat);
    }
};

CAUDAL_TEST(CliffsTest)
#include "cliffs_test.moc"
