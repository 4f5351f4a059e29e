#include "core/analysis/whatif/fork.h"
#include "core/analysis/whatif/inferred_run.h"
#include "core/analysis/whatif/inferred_work.h"
#include "tests/simulation/random_scenario.h"
#include "tests/simulation/recorded_run.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;

class TestFork : public QObject {
    Q_OBJECT

    static Simulation toItsEnd(Simulation simulation)
    {
        simulation.runUntil(Millis::max());
        return simulation;
    }

    static std::int64_t tasksDoneIn(const Totals& totals)
    {
        return totals.containersAllocated - totals.containersKilled - totals.containersReleased;
    }

private slots:
    void aForkOfASimulationEndsAsTheRunDid_data()
    {
        QTest::addColumn<int>("atMs");
        QTest::newRow("the start") << 0;
        QTest::newRow("before the user's change") << 40'000;
        QTest::newRow("at it") << 70'000;
        QTest::newRow("after it") << 100'000;
    }

    void aForkOfASimulationEndsAsTheRunDid()
    {
        QFETCH(int, atMs);
        testing::RecordedRun run(testing::reclaimExample(), Provenance::Simulated, 70s);
        const Result<Fork> fork = forkAt(*run.rewind, Millis(atMs), 99);
        QVERIFY(fork && !fork->guessed && fork->assumptions.empty());
        QCOMPARE(fork->simulation.now(), Millis(atMs));
        QCOMPARE(toItsEnd(fork->simulation).digest(), run.upTo(Millis::max()).digest());
    }

    void aForkOfAnObservedClusterDoesTheRestOfItsWork_data() { aForkOfASimulationEndsAsTheRunDid_data(); }

    void aForkOfAnObservedClusterDoesTheRestOfItsWork()
    {
        QFETCH(int, atMs);
        testing::RecordedRun run(testing::reclaimExample(), Provenance::Observed);
        const Result<Fork> fork = forkAt(*run.rewind, Millis(atMs), 1);
        QVERIFY(fork && !fork->guessed);
        const Simulation forked = toItsEnd(fork->simulation);
        QCOMPARE(forked.ending(), Ending::Done);
        QCOMPARE(testing::messagesOf(forked.notices()), "");
        const Totals whole = run.upTo(Millis::max()).totals();
        QCOMPARE(tasksDoneIn(forked.totals()), tasksDoneIn(whole) - tasksDoneIn(run.upTo(Millis(atMs)).totals()));
        QVERIFY2(std::chrono::abs(forked.now() - run.end) < run.end / 10, std::to_string(forked.now().count()).c_str());
        QVERIFY(forked.totals().containersKilled > 0);
    }

    void workThatOutlastsTheRecordingIsGuessedBySeed()
    {
        auto cutShort = std::make_shared<Scenario>(*testing::reclaimExample());
        cutShort->until = 100s;
        testing::RecordedRun run(cutShort, Provenance::Observed);
        const auto digestWith = [&](std::uint64_t seed) {
            return toItsEnd(forkAt(*run.rewind, 90s, seed)->simulation).digest();
        };
        const Result<Fork> fork = forkAt(*run.rewind, 90s, 1);
        QVERIFY(fork->guessed);
        VERIFY_CONTAINS(testing::messagesOf(fork->assumptions), "duration is guessed");
        QCOMPARE(toItsEnd(fork->simulation).ending(), Ending::Done);
        QCOMPARE(digestWith(1), digestWith(1));
        QVERIFY(digestWith(1) != digestWith(2));
    }

    void requestsCountEvenIfTheLaunchWasNotSeen()
    {
        const ApplicationHistory history{
            .record = {.phase = ApplicationPhase::Running,
                       .requests = Rare(std::vector<OutstandingRequest>{{.size = Resource::of(2048, 1), .count = 7}})}};
        const ClusterState names;
        const InferredWork work =
            inferWork(history, {.names = names, .fork = 9s, .end = 9s, .dice = simulated::Dice(1)});
        QCOMPARE(work.application.rest.stages.at(0).listed.size(), 7U);
    }

    void aMasterThatIsAlsoListedAsATaskStaysTheMaster()
    {
        testing::RecordedRun recorded(testing::reclaimExample(), Provenance::Observed);
        InferredRun run = inferRun(*recorded.rewind, 40s, 1).value();
        OngoingApplication& application = run.ongoing.at(0);
        application.running.push_back({.container = application.master.value()});
        CompletedMoment& moment = run.moment;
        Engine engine = Engine::adopt(moment.state, moment.settings, moment.rules, moment.time, moment.notes);
        const Simulation forked = toItsEnd(
            Simulation(std::make_shared<const Scenario>(run.scenario), std::move(engine), run.ongoing, run.rhythm));
        QCOMPARE(forked.digest(), toItsEnd(forkAt(*recorded.rewind, 40s, 1)->simulation).digest());
    }

    void anyObservedMomentCanBeForked()
    {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            testing::RecordedRun run(testing::scenarioFrom(testing::randomScenario(seed)), Provenance::Observed);
            const Millis time = std::min<Millis>(run.end, 60s) * static_cast<int>(seed) / 13;
            const Result<Fork> fork = forkAt(*run.rewind, time, seed);
            QCOMPARE(fork ? "" : testing::messageOf(fork.error()), "");
            const Simulation forked = toItsEnd(fork->simulation);
            QVERIFY(forked.isFinished() && forked.totals().applicationsAccepted > 0);
        }
    }
};

YARNSCOPE_TEST(TestFork)

} // namespace yarnscope

#include "test_fork.moc"
