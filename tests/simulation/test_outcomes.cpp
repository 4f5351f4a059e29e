#include "core/simulation/task_pool.h"
#include "tests/simulation/loading.h"
#include "tests/simulation/watched_run.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;
using testing::messagesOf;
using testing::scenarioFrom;
using testing::WatchedRun;

class TestOutcomes : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Scenario> onFourNodes(const std::string& lines, InputRequest request = {})
    {
        return scenarioFrom("nodes: {count: 4, racks: 2, memory: 8 GiB, vcores: 8}\n" + lines, std::move(request));
    }

    static std::shared_ptr<const Scenario> contest(const std::string& whenWarned, InputRequest request = {})
    {
        return onFourNodes(R"(
settings: {yarn.resourcemanager.scheduler.monitor.enable: true}
applications:
  - {name: borrower, queue: a, master: {when-warned: )" +
                               whenWarned + R"(}, stages: {tasks: 15, memory: 2 GiB, duration: 9m..10m}}
  - {name: owner, queue: b, at: 30s, stages: {tasks: 6, memory: 2 GiB, duration: 2m}})",
                           std::move(request));
    }

    /// Of the first application's tasks, sorted.
    static std::vector<Millis> taskDurations(const std::shared_ptr<const Scenario>& scenario)
    {
        struct Starts : EventSink {
            void accept(Millis at, const Event& event) override
            {
                if (const auto* acquired = std::get_if<event::Acquired>(&event)) {
                    times[acquired->container] = at;
                }
            }
            std::map<ContainerId, Millis> times;
        } starts;
        Simulation simulation(scenario);
        std::vector<Millis> durations;
        const auto noteExit = [&](const Command& command) {
            const auto* exit = std::get_if<command::Complete>(&command);
            if (exit != nullptr && exit->container.application.number == 1) {
                durations.push_back(simulation.now() - starts.times.at(exit->container));
            }
        };
        simulation.runUntil(Millis::max(), {.events = &starts, .commands = noteExit});
        std::ranges::sort(durations);
        return durations;
    }

private slots:
    void stagesFollowOneAnother()
    {
        const WatchedRun run(
            onFourNodes("applications: {stages: [{tasks: 3, duration: 10s}, {tasks: 2, duration: 5s}]}"));
        QCOMPARE(run.simulation.ending(), Ending::Done);
        QCOMPARE(run.ended(Outcome::Finished), 1);
        const auto allocated = run.all<event::Allocated>();
        QCOMPARE(allocated.size(), 6U);
        QCOMPARE(allocated[4].requestId, 1);
        QVERIFY(allocated[4].at >= run.all<event::Completed>()[2].at);
        QVERIFY(run.simulation.now() > 17s && run.simulation.now() < 25s);
    }

    void aStageCanStartWithTheOneBeforeAfterADelay()
    {
        const WatchedRun run(
            onFourNodes("applications: {stages: [{duration: 60s}, {duration: 5s, with-previous: true, delay: 20s}]}"));
        const Millis second = run.all<event::Allocated>().at(2).at;
        QVERIFY(second >= 22s && second < 24s);
    }

    void parallelCapsAStage()
    {
        const WatchedRun run(onFourNodes("applications: {stages: {tasks: 6, parallel: 2, duration: 10s}}"));
        QCOMPARE(std::ranges::max(run.asks, {}, &command::Ask::count).count, 2);
        QCOMPARE(run.exits(0), 7);
        QVERIFY(run.simulation.now() > 30s);
    }

    void heartbeatsAreSpreadOverTheInterval()
    {
        Simulation simulation(onFourNodes("applications: {stages: {duration: 5s}}"));
        std::vector<std::int64_t> times;
        simulation.runUntil(1300ms, {.commands = [&](const Command& command) {
                                if (std::holds_alternative<command::Heartbeat>(command)) {
                                    times.push_back(simulation.now().count());
                                }
                            }});
        QCOMPARE(times, (std::vector<std::int64_t>{0, 250, 500, 750, 1000, 1250}));
    }

    void racksAreCountedOncePerTask()
    {
        const WatchedRun run(onFourNodes(
            "applications: {stages: {tasks: 5, duration: 5s, locality: {hosts: [node-01, node-02, node-03]}}}"));
        const command::Ask& first = run.asks.at(0);
        QCOMPARE(first.count, 5);
        QCOMPARE(first.hosts.size(), 3U);
        QCOMPARE(first.racks.size(), 2U);
        QVERIFY(first.hosts[2].count == 5 && first.racks[0].count == 5 && first.racks[1].count == 5);
        QCOMPARE(run.totals().containersAllocated, 6);
    }

    void strictTasksStayOnTheirHosts()
    {
        const WatchedRun run(onFourNodes(
            "applications: {stages: {tasks: 20, duration: 5s, locality: {hosts: node-03, relax-to: node}}}"));
        QCOMPARE(run.exits(0), 21);
        for (const auto& allocated : run.all<event::Allocated>()) {
            QVERIFY(allocated.requestId < 0 || run.simulation.places().nodes.name(allocated.node) == "node-03");
        }
    }

    void surplusContainersAreReleased()
    {
        // A task whose hosts both grant before the master's next call gets two containers, and another task none.
        const WatchedRun run(scenarioFrom(R"(
nodes: {count: 12, memory: 2 GiB, vcores: 8}
applications: {stages: {tasks: 60, parallel: 6, memory: 2 GiB, duration: 3s, locality: {relax-to: node}}})"));
        QVERIFY(run.totals().containersReleased > 0);
        QCOMPARE(run.exits(0), 61);
        QCOMPARE(run.totals().containersAllocated, 61 + run.totals().containersReleased);
    }

    void aHugeStageNamesOnlyAWindowOfHosts()
    {
        const WatchedRun run(onFourNodes(
            "until: 20s\napplications: {stages: {tasks: 20_000_000, duration: 5s, locality: {replicas: 1}}}"));
        const command::Ask& first = run.asks.at(0);
        QCOMPARE(first.count, 20'000'000);
        std::size_t named = 0;
        for (const auto& host : first.hosts) {
            named += host.count;
        }
        QCOMPARE(named, simulated::TaskPool::windowSize);
        QCOMPARE(run.simulation.ending(), Ending::TimeUp);
        QCOMPARE(run.simulation.now(), 20s);
    }

    void anIgnoredWarningEndsInAKillAndARetry()
    {
        const WatchedRun run(contest("ignore"));
        QVERIFY(run.totals().containersKilled > 0);
        QCOMPARE(run.totals().containersReleased, 0);
        QCOMPARE(run.exits(0), 16 + 7);
    }

    void aWarnedContainerIsGivenBackAndRetried()
    {
        const WatchedRun run(contest("give-back"));
        QCOMPARE(run.totals().containersKilled, 0);
        QVERIFY(run.totals().containersReleased > 0);
        QCOMPARE(run.exits(0), 16 + 7);
    }

    void roundsComeAtTheMonitoringInterval()
    {
        const WatchedRun run(contest("ignore", {.settings = {"yarn.resourcemanager.monitor.capacity.preemption."
                                                             "monitoring_interval=7000"}}));
        const auto rounds = run.all<event::RoundPlanned>();
        QVERIFY(rounds.at(0).at == 7s && rounds.at(1).at == 14s);
    }

    void aFailingTaskIsTriedAgainOnce()
    {
        const WatchedRun run(onFourNodes("applications: {stages: {tasks: 5, duration: 5s, failing: 100%}}"));
        QCOMPARE(run.exits(1), 5);
        QCOMPARE(run.exits(0), 6);
    }

    void aNewAttemptContinuesOrStartsOver()
    {
        const auto run = [](const std::string& how) {
            return WatchedRun(onFourNodes("applications:\n  master: {failures: {after: 30s}, new-attempt: " + how +
                                          "}\n  stages: [{tasks: 4, duration: 5s}, {duration: 1m}]"));
        };
        QCOMPARE(run("continue").exits(0), 4 + 1 + 1);
        QCOMPARE(run("start-over").exits(0), 4 + 4 + 1 + 1);
    }

    void anApplicationFailsWhenItsAttemptsRunOut()
    {
        const WatchedRun run(
            onFourNodes("applications: {master: {failures: [{after: 5s}, {after: 1s}]}, stages: {duration: 1m}}"));
        QCOMPARE(run.ended(Outcome::Failed), 1);
        QCOMPARE(run.all<event::AttemptStarted>().size(), 2U);
    }

    void workIsAskedForAgain_data()
    {
        QTest::addColumn<QByteArray>("events");
        QTest::newRow("node loss") << QByteArray("{at: 15s, lose-node: node-03}");
        QTest::newRow("loss of the master's node") << QByteArray("{at: 15s, lose-node: node-01}");
        QTest::newRow("restart") << QByteArray("{at: 15s, restart: manager}");
        QTest::newRow("restart before the master") << QByteArray("{at: 0, restart: manager}");
    }

    void workIsAskedForAgain()
    {
        QFETCH(QByteArray, events);
        const WatchedRun run(onFourNodes("applications: {stages: {tasks: 50, duration: 30s, locality: 50%}}\nevents: " +
                                         events.toStdString()));
        QCOMPARE(run.ended(Outcome::Finished), 1);
        QCOMPARE(run.exits(0), 51);
    }

    void aRunThatCannotGoOnEndsAndSaysSo_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::newRow("no nodes") << QByteArray("nodes: []\napplications: {name: stuck}");
        QTest::newRow("never fits") << QByteArray("nodes: {memory: 8 GiB, vcores: 8}\n"
                                                  "applications: {name: stuck, stages: {memory: 8 GiB, duration: 1s}}");
        QTest::newRow("its only host is lost") << QByteArray(
            "nodes: {count: 2, memory: 8 GiB, vcores: 8}\nevents: {at: 1s, lose-node: node-02}\n"
            "applications: {name: stuck, stages: {duration: 1s, locality: {hosts: node-02, relax-to: node}}}");
    }

    void aRunThatCannotGoOnEndsAndSaysSo()
    {
        QFETCH(QByteArray, lines);
        const WatchedRun run(scenarioFrom(lines.toStdString()));
        QCOMPARE(run.simulation.ending(), Ending::Stalled);
        QVERIFY(run.simulation.now() < 3min);
        VERIFY_CONTAINS(messagesOf(run.simulation.notices()), "Applications left: 1, of which the first is “stuck”");
    }

    void createdQueuesShareThePartitions()
    {
        const WatchedRun run(scenarioFrom(R"(
nodes: {memory: 8 GiB, vcores: 8, partition: fast}
applications: [{queue: a, partition: fast, stages: {tasks: 6, duration: 1m}}, {queue: b, at: 2m, partition: fast}])"));
        QCOMPARE(run.ended(Outcome::Finished), 2);
        QVERIFY(run.all<event::Allocated>().at(6).at < 1min);
    }

    void aLongTaskIsNoStall()
    {
        Simulation simulation(onFourNodes("applications: [{stages: {duration: 2d}}, {at: 3000d}]"));
        simulation.runUntil(Millis::max());
        QCOMPARE(simulation.ending(), Ending::Done);
        QVERIFY(simulation.now() > std::chrono::days(3000));
    }

    void refusalsAreReported()
    {
        const WatchedRun run(onFourNodes(R"(
settings: {yarn.scheduler.capacity.root: {queues: default, default.capacity: 100}}
applications: [{name: astray, queue: nowhere}, {name: greedy, stages: {memory: 9 GiB, duration: 1s}}]
events: {at: 1s, set: {yarn.scheduler.capacity.root.default.capacity: 50}})"));
        QCOMPARE(run.simulation.ending(), Ending::Done);
        QCOMPARE(run.totals().applicationsRejected, 1);
        QCOMPARE(run.ended(Outcome::Killed), 1);
        const std::string notices = messagesOf(run.simulation.notices());
        VERIFY_CONTAINS(notices, "“astray” was rejected: there is no queue “nowhere”");
        VERIFY_CONTAINS(notices, "“greedy” gave up: its tasks are larger than the maximum allocation");
        VERIFY_CONTAINS(notices, "test.yaml:");
    }

    void generatorsStopAtTheirCountOrTime()
    {
        const WatchedRun run(onFourNodes("generators: [{name: a, every: 10s, count: 3}, "
                                         "{name: b, at: 5s, every: 10s, until: 25s, user: [ana, ben]}]"));
        std::string names;
        for (const auto& accepted : run.all<event::Accepted>()) {
            names += accepted.name + '@' + std::to_string(accepted.at / 1s) + ' ';
        }
        QCOMPARE(names, "a-1@0 b-1@5 a-2@10 b-2@15 a-3@20 ");
    }

    void oneSeedGivesOneDigest()
    {
        const auto digest = [](const char* seed) {
            return WatchedRun(contest("ignore", {.seed = seed})).simulation.digest();
        };
        QCOMPARE(digest("7"), digest("7"));
        QVERIFY(digest("7") != digest("8"));
        QCOMPARE(digest("7").size(), 16U);
    }

    void otherSettingsLeaveTheWorkAsItIs()
    {
        const auto durations = taskDurations(contest("ignore"));
        QCOMPARE(durations.size(), 15U);
        QVERIFY(durations.front() >= 9min && durations.front() < durations.back() && durations.back() <= 10min);
        QVERIFY(durations == taskDurations(contest("give-back", {.nodes = "9x16GiB,8"})));
    }

    void distributionsHaveTheirMeans()
    {
        using Shape = Distribution::Shape;
        for (const Distribution& distribution :
             {Distribution::uniform(50, 150), Distribution{Shape::Normal, 100, 20},
              Distribution{Shape::LogNormal, 100, 80}, Distribution{Shape::Exponential, 100}}) {
            double sum = 0;
            for (std::uint64_t draw = 0; draw < 20'000; ++draw) {
                sum += simulated::Dice(1).of(draw).draw(distribution);
            }
            QVERIFY(std::abs((sum / 20'000) - 100) < 3);
        }
    }

    void aStepEndsAtTheNextDecision()
    {
        Simulation simulation(onFourNodes("applications: {at: 1h, stages: {duration: 5s}}"));
        simulation.step();
        QCOMPARE(simulation.now(), 1h);
        QCOMPARE(simulation.totals().containersAllocated, 1);
        simulation.step();
        QCOMPARE(simulation.totals().containersAllocated, 2);
        QVERIFY(simulation.progress() < 1);
    }

    void newWorkRevivesARun()
    {
        Simulation simulation(onFourNodes("applications: {}"));
        simulation.runUntil(1h);
        QCOMPARE(simulation.ending(), Ending::Done);
        QVERIFY(simulation.intervene(change::Submit{{.name = "late"}}));
        QVERIFY(!simulation.isFinished());
        simulation.runUntil(1h);
        QCOMPARE(simulation.totals().applicationsEnded[indexOf(Outcome::Finished)], 2);
    }

    void aRefusedInterventionChangesNothing()
    {
        Simulation simulation(contest("ignore"));
        simulation.runUntil(40s);
        QVERIFY(!simulation.intervene(change::LoseNode{"node-99"}));
        QVERIFY(!simulation.intervene(change::RestoreNode{"node-01"}));
        QVERIFY(!simulation.intervene(change::Kill{"nobody"}));
        QVERIFY(!simulation.intervene(change::AddNodes{{{.name = "tiny", .capacity = Resource::of(1, 1)}}}));
        QVERIFY(!simulation.intervene(change::Settings{{{"yarn.scheduler.capacity.root.a.capacity", {"99"}}}}));
        simulation.runUntil(Millis::max());
        QCOMPARE(simulation.digest(), WatchedRun(contest("ignore")).simulation.digest());
    }
};

YARNSCOPE_TEST(TestOutcomes)

} // namespace yarnscope

#include "test_outcomes.moc"
