#include "core/recording/metric_names.h"
#include "core/recording/state/queue_colours.h"
#include "core/recording/state/state_tracker.h"
#include "tests/recording/stories.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace testing;
using namespace std::chrono_literals;

class TestStateTracker : public QObject {
    Q_OBJECT

    static StateTracker trackerAfter(const Story& story, Millis until = Millis::max())
    {
        StateTracker tracker;
        for (const auto& [at, event] : story) {
            if (at <= until) {
                tracker.apply(at, event);
            }
        }
        return tracker;
    }

    static std::optional<std::int64_t> metric(const ClusterState& state, QueueId queue, const std::string& name,
                                              const std::optional<std::string>& user = {})
    {
        const auto metrics = namedMetrics(state.queues[indexOf(queue)], user, state.types, state.demandKnown);
        return metrics.at(std::ranges::find(metrics, name, &NamedMetric::name) - metrics.begin()).value;
    }

    /// Each path's parent is the one that it extends.
    static std::vector<QueueRecord> queuesAt(const std::vector<std::string>& paths)
    {
        std::vector<QueueRecord> queues{{.path = "root"}};
        for (const std::string& path : paths) {
            const QueueId parent = std::ranges::find(queues, path.substr(0, path.rfind('.')), &QueueRecord::path)->id;
            queues.push_back({.id = static_cast<QueueId>(queues.size()), .path = path, .parent = parent});
        }
        return queues;
    }

private slots:
    void amountsRollUpAndMetricsCountOnlyTheDefaultPartition()
    {
        const ClusterState state = trackerAfter(fiveFates(), 3s).state();
        for (const QueueId queue : {queueX, queueA, rootQueue}) {
            QVERIFY((state.queues[indexOf(queue)].used == Resource{{4096, 4, 1}}));
            for (const auto& user : {std::optional<std::string>(), std::optional<std::string>("ana")}) {
                QCOMPARE(metric(state, queue, "AllocatedMB", user), 3072);
                QCOMPARE(metric(state, queue, "ReservedContainers", user), 1);
                QCOMPARE(metric(state, queue, "PendingMB", user), 1024);
                QCOMPARE(metric(state, queue, "AggregateContainersAllocated", user), 3);
                QCOMPARE(metric(state, queue, "AggregateOffSwitchContainersAllocated", user), 2);
                QCOMPARE(metric(state, queue, "AppsSubmitted", user), 1);
                QCOMPARE(metric(state, queue, "AppsRunning", user), 1);
                QCOMPARE(metric(state, queue, "AppsPending", user), 0);
            }
        }
        QCOMPARE(metric(state, queueY, "AllocatedMB"), 0);
        QCOMPARE(metric(trackerAfter(fiveFates(), 2s).state(), queueX, "AvailableMB"), 1024);
    }

    void whatTheSourceHasNotToldIsUnknown()
    {
        const ClusterState state = trackerAfter(fiveFates(), 1s).state();
        QVERIFY(!metric(state, queueX, "PendingMB"));
        QVERIFY(!metric(state, queueX, "AvailableMB"));
        QVERIFY(!state.queues[indexOf(queueX)].share.ideal);
    }

    void aWarningEndsInAKillOrAReprieve()
    {
        const ClusterState state = trackerAfter(fiveFates()).state();
        QVERIFY((state.queues[0].totals == ContainerTotals{5, 2, 1, 1, 3, 3, 1, 2}));
        QCOMPARE(metric(state, rootQueue, "AggregateMemoryMBSecondsPreempted"), 10 * 1024);
        QVERIFY(!metric(state, rootQueue, "AggregateContainersPreempted", "ana"));
        QCOMPARE(state.capacity.memoryMiB(), 8192);
    }

    void aRestartResetsMetricsAndForgetsWarningsButNotUse()
    {
        StateTracker tracker = trackerAfter(fiveFates(), 10s);
        tracker.apply(11s, event::ManagerRestarted{});
        tracker.apply(11s, event::Completed{containerNumber(3), 0});
        tracker.apply(11s, event::Recovered{containerNumber(1)});
        const ClusterState& state = tracker.state();
        QCOMPARE(state.queues[0].used.memoryMiB(), 4096);
        QCOMPARE(state.queues[0].totals.spared, 3);
        QCOMPARE(metric(state, rootQueue, "AllocatedMB"), 1024);
        QCOMPARE(metric(state, rootQueue, "AggregateContainersReleased"), 0);
        QCOMPARE(metric(state, rootQueue, "AppsRunning"), 1);
    }

    void aMovedReservationEndsOnOneNodeAndBeginsOnTheOther()
    {
        StateTracker tracker = trackerAfter(fiveFates(), 3s);
        const auto ended = tracker.apply(4s, event::ReservationMoved{containerNumber(4), NodeId{1}}).endedContainers;
        QCOMPARE(ended.size(), 1);
        QVERIFY(ended[0].node == NodeId{0} && ended[0].finished == 4s);
        QVERIFY(tracker.state().containers.at(containerNumber(4)).reserved == 4s);
        QCOMPARE(tracker.state().nodes[0].reserved.memoryMiB(), 0);
        QCOMPARE(tracker.state().nodes[1].reserved.memoryMiB(), 1024);
    }

    void aSourceMayJoinInMidRun()
    {
        StateTracker tracker = trackerAfter(emptyCluster());
        QVERIFY(tracker.apply(1s, event::Completed{containerNumber(9)}).endedContainers.empty());
        tracker.apply(2s, event::Allocated{placementOf(1)});
        const ApplicationRecord& application = tracker.state().applications.at(firstApplication);
        QVERIFY(!application.submitted && !application.attempts.at(0).started);
        QCOMPARE(application.phase, ApplicationPhase::Running);

        QVERIFY(tracker.apply(3s, event::ApplicationEnded{firstApplication}).endedApplications.empty());
        QCOMPARE(tracker.apply(4s, event::Completed{containerNumber(1)}).endedApplications.size(), 1);
        QVERIFY(tracker.state().queues[0].used.isZero());
        QCOMPARE(metric(tracker.state(), rootQueue, "AppsRunning"), 0);
    }

    void leavesGetHuesInConfiguredOrderAndKeepThem()
    {
        std::vector<QueueColour> colours;
        extendColours(colours, queuesAt({"root.z", "root.p", "root.p.b"}));
        QVERIFY((colours == std::vector<QueueColour>{{-1, 0}, {0, 0}, {-1, 0}, {1, 0}}));
        extendColours(colours, queuesAt({"root.z", "root.p", "root.p.b", "root.a"}));
        QVERIFY((colours == std::vector<QueueColour>{{-1, 0}, {0, 0}, {-1, 0}, {1, 0}, {2, 0}}));
    }

    void pastSixLeavesChildrenTakeShadesOfTheirParent()
    {
        std::vector<QueueColour> colours;
        extendColours(colours, queuesAt({"root.a", "root.b", "root.a.1", "root.a.2", "root.a.3", "root.a.4", "root.a.5",
                                         "root.a.6"}));
        QVERIFY(
            (colours[1] == QueueColour{0, 0} && colours[2] == QueueColour{1, 0} && colours[8] == QueueColour{0, 6}));
    }
};

YARNSCOPE_TEST(TestStateTracker)

} // namespace yarnscope

#include "test_state_tracker.moc"
