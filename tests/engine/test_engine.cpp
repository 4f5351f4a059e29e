#include "core/model/cluster_state.h"
#include "core/scheduler/cluster.h"
#include "tests/engine/engine_fixture.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using testing::EngineFixture;

/// What scripts cannot show: the events and services that only our own code uses.
class TestEngine : public QObject {
    Q_OBJECT

    static constexpr std::string_view twoQueues =
        "root.queues=a,b root.a.capacity=25 root.b.capacity=75 user-limit-factor=100 "
        "per-node-heartbeat.maximum-offswitch-assignments=100 yarn.resourcemanager.scheduler.monitor.enable=true";

    /// Queue a holds all of a node of 16 GiB.
    static void fillFromA(EngineFixture& cluster)
    {
        cluster.addNode(0, 16);
        cluster.submit(1, "a");
        cluster.heartbeat(0);
        cluster.ask(1, 15);
        cluster.heartbeat(0);
        cluster.apply(command::Acquire{{0, 1}});
        cluster.heartbeat(0);
        cluster.events.clear();
    }

    static std::string firstServedAfterRefresh(TieOrder order)
    {
        constexpr std::string_view equals =
            "root.queues=prod,dev,adhoc root.prod.capacity=1w root.dev.capacity=1w root.adhoc.capacity=1w";
        EngineFixture cluster(equals, {.tieOrder = order});
        cluster.apply(command::Configure{testing::propertiesOf(equals)});
        cluster.addNode(0, 12);
        const std::array<std::string, 3> names{"prod", "dev", "adhoc"};
        for (int number = 0; number < 3; ++number) {
            cluster.submit(number + 1, names[number]);
        }
        for (int beat = 0; beat < 3; ++beat) {
            cluster.heartbeat(0);
        }
        std::string served;
        for (const auto& allocated : cluster.take<event::Allocated>()) {
            served += names[allocated.container.application.number - 1] + ' ';
        }
        return served;
    }

private slots:
    /// A stranger's recording can hold any names.
    void adoptionKeepsEveryIdWhateverTheNames()
    {
        const ClusterState state{
            .partitions = {{}, {.name = " 3"}, {.name = " 3"}, {}},
            .queues = {{.id = rootQueue, .path = "top"},
                       {.id = QueueId{1}, .path = "root.a", .parent = rootQueue},
                       {.id = QueueId{2}, .path = "root.a", .parent = rootQueue},
                       {.id = QueueId{3}, .path = "root.b", .parent = rootQueue}},
            .nodes = {{.name = "n0", .partition = PartitionId{3}, .capacity = testing::gibibytes(8)}}};
        std::vector<Notice> notes;
        const Engine engine = Engine::adopt(state, *EngineFixture(twoQueues).engine.cluster().settings, {}, {}, notes);
        const scheduler::Cluster& cluster = engine.cluster();
        QCOMPARE(cluster.partitions.size(), 4U);
        QCOMPARE(cluster.queues.size(), 4U);
        QVERIFY(cluster[rootQueue].children == (std::vector{QueueId{1}, QueueId{3}}));
    }

    void equalSiblingsFollowTheTieOrder()
    {
        QCOMPARE(firstServedAfterRefresh(TieOrder::Ascending), "adhoc dev prod ");
        QCOMPARE(firstServedAfterRefresh(TieOrder::Native), "dev adhoc prod ");
    }

    void aLapsedWarningSparesItsContainer()
    {
        EngineFixture cluster(twoQueues);
        fillFromA(cluster);
        cluster.submit(2, "b");
        cluster.apply(command::Preempt{});
        const auto warned = cluster.take<event::Warned>();
        QCOMPARE(warned.size(), 1U);

        cluster.apply(command::KillApplication{{0, 2}});
        cluster.apply(command::Advance{Millis(30'000)});
        cluster.apply(command::Preempt{});
        QVERIFY(cluster.take<event::Spared>().empty());
        cluster.apply(command::Advance{Millis(1)});
        cluster.apply(command::Preempt{});
        const auto spared = cluster.take<event::Spared>();
        QCOMPARE(spared.size(), 1U);
        QVERIFY(spared.front().container == warned.front().container);
    }

    void aCopyGoesItsOwnWay()
    {
        EngineFixture original(twoQueues);
        fillFromA(original);
        EngineFixture copy = original;
        copy.apply(command::Configure{testing::propertiesOf("root.queues=a,b root.a.capacity=50 root.b.capacity=50")});
        copy.apply(command::KillApplication{{0, 1}});
        const auto usageOfA = [](const EngineFixture& cluster) {
            return cluster.engine.report().queues.at(1).usage.front();
        };
        QCOMPARE(usageOfA(copy).used.memoryMiB(), 0);
        QCOMPARE(usageOfA(copy).guaranteed.memoryMiB(), 8192);
        QCOMPARE(usageOfA(original).used.memoryMiB(), 16'384);
        QCOMPARE(usageOfA(original).guaranteed.memoryMiB(), 4096);
    }

    void onlyHeartbeatsWithoutEffectCanBeSkipped()
    {
        EngineFixture cluster(twoQueues);
        fillFromA(cluster);
        cluster.submit(2, "b");
        QVERIFY(cluster.engine.canSkipHeartbeat(NodeId{0})); // No room.
        cluster.apply(command::Complete{{{0, 1}, 1, 0, 2}});
        QVERIFY(!cluster.engine.canSkipHeartbeat(NodeId{0})); // News.
        cluster.addNode(1, 16);
        QVERIFY(!cluster.engine.canSkipHeartbeat(NodeId{1})); // Room and demand.
        QVERIFY(!cluster.engine.canSkipHeartbeat(NodeId{7})); // Unknown, which the heartbeat would report.
    }

    void aFruitlessWalkIsNotRepeated()
    {
        EngineFixture cluster("root.queues=a,b root.a.capacity=10 root.a.maximum-capacity=10 root.b.capacity=90");
        cluster.addNode(0, 5);
        cluster.addNode(1, 5);
        cluster.submit(1, "a");
        cluster.heartbeat(0);
        cluster.ask(1, 1);
        QVERIFY(!cluster.engine.canSkipHeartbeat(NodeId{1}));
        cluster.heartbeat(0);
        QVERIFY(cluster.engine.canSkipHeartbeat(NodeId{1}));
        cluster.submit(2, "b");
        QVERIFY(!cluster.engine.canSkipHeartbeat(NodeId{1}));
    }

    void samplesAreSentOnceForEachChange()
    {
        EngineFixture cluster(twoQueues);
        fillFromA(cluster);
        cluster.engine.publishSamples(cluster);
        const auto queues = cluster.take<event::QueueSampled>();
        QCOMPARE(queues.size(), 3U);
        QCOMPARE(std::ranges::find(queues, QueueId{1}, &event::QueueSampled::queue)->guaranteed.memoryMiB(), 4096);

        cluster.ask(1, 7);
        cluster.ask(1, 20'000'000);
        cluster.engine.publishSamples(cluster);
        const auto demands = cluster.take<event::DemandSampled>();
        QCOMPARE(demands.size(), 1U);
        QCOMPARE(demands.front().containers, 20'000'000);
        QCOMPARE(demands.front().pending.memoryMiB(), 20'480'000'000);

        cluster.engine.publishSamples(cluster);
        QVERIFY(cluster.events.empty());
    }

    void aRestartEndsWhatNoNodeRuns()
    {
        EngineFixture cluster(twoQueues);
        cluster.addNode(0, 16);
        cluster.submit(1, "a");
        cluster.heartbeat(0);
        cluster.ask(1, 1);
        cluster.heartbeat(0);
        cluster.apply(command::Restart{});
        const auto ended = cluster.take<event::Completed>();
        QCOMPARE(ended.size(), 1U);
        QCOMPARE(ended.front().container.number, 2);
        QVERIFY(ended.front().cause == EndCause::ManagerRestarted);
    }

    void aRefusedRefreshSaysWhy()
    {
        EngineFixture cluster(twoQueues);
        cluster.apply(command::Configure{testing::propertiesOf("root.queues=a root.a.capacity=100")});
        const auto refusals = cluster.take<event::ConfigureRejected>();
        QCOMPARE(refusals.size(), 1U);
        QCOMPARE(refusals.front().error.text.english(),
                 "yarn.scheduler.capacity.root.b.state must be STOPPED before the queue can be removed.");
    }
};

YARNSCOPE_TEST(TestEngine)

} // namespace yarnscope

#include "test_engine.moc"
