#include "core/session/open_run.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <set>

namespace yarnscope {

using namespace std::chrono_literals;

/// Frames of a cluster with enough nodes and queues to be summarised.
class TestLargeFrames : public QObject {
    Q_OBJECT

    testing::ScratchFolder m_folder;
    std::shared_ptr<OpenRun> m_run;

    /// 420 nodes in 6 racks, one of which is lost at 20 s, and 50 leaves.
    static QByteArray scenario()
    {
        QByteArrayList leaves;
        QByteArray settings;
        for (int leaf = 0; leaf < 50; ++leaf) {
            leaves << "q" + QByteArray::number(leaf);
            settings += "    root." + leaves.back() + ".capacity: 2\n";
        }
        const QByteArray names = '[' + leaves.join(", ") + ']';
        return "version: 1\nnodes: {count: 420, racks: 6, memory: 8 GiB, vcores: 8}\n"
               "settings:\n  yarn.scheduler.capacity:\n    root.queues: " +
               names + '\n' + settings + "generators:\n  - {name: job, every: 500ms, until: 1m, queue: " + names +
               ", stages: {tasks: 5..20, memory: 2 GiB, duration: 3s..15s}}\n";
    }

    [[nodiscard]] FrameBuilder freshBuilder() const { return FrameBuilder(m_run->frames->reader().path()); }

    static bool isSame(const ClusterView& left, const ClusterView& right)
    {
        const auto sameQueue = [](const QueueRow& one, const QueueRow& other) {
            return QueueRecord(one) == other && one.children == other.children && one.depth == other.depth &&
                   one.runningApplications == other.runningApplications &&
                   one.waitingApplications == other.waitingApplications;
        };
        const auto sameNode = [](const NodeRow& one, const NodeRow& other) {
            return NodeRecord(one) == other &&
                   std::ranges::equal(one.containers, other.containers, {}, &ContainerCell::id, &ContainerCell::id);
        };
        return std::ranges::equal(left.queues, right.queues, sameQueue) &&
               std::ranges::equal(left.nodes, right.nodes, sameNode) &&
               std::ranges::equal(left.applications, right.applications,
                                  [](const auto& one, const auto& other) { return *one == *other; });
    }

private slots:
    void initTestCase()
    {
        m_run = openRun({.files = {m_folder.write("large.yaml", scenario())}}, [] {}).value();
        SimulatedRun& simulation = *m_run->simulation;
        const auto runUntil = [&](Millis time) {
            simulation.run(time);
            while (simulation.nextAdvance()) {
                QVERIFY(simulation.advance());
            }
        };
        runUntil(20s);
        QVERIFY(simulation.intervene(change::LoseNode{m_run->frames->build({}).value()->cluster->nodes.at(7).name}));
        runUntil(50s);
    }

    void aViewInUsedMemoryEqualsAFreshOne()
    {
        FrameBuilder builder = freshBuilder();
        std::set<const ClusterView*> places;
        for (const Millis cursor : {45s, 10s, 0s, 50s, 30s, 5s}) {
            const FramePtr frame = builder.build({.cursor = cursor}).value();
            places.insert(frame->cluster.get());
            QVERIFY(isSame(*frame->cluster, *freshBuilder().build({.cursor = cursor}).value()->cluster));
        }
        QCOMPARE(places.size(), 2U);
    }

    void aViewThatIsHeldStaysAsItIs()
    {
        FrameBuilder builder = freshBuilder();
        const auto held = builder.build({.cursor = 30s}).value()->cluster;
        for (const Millis cursor : {45s, 10s, 50s}) {
            QVERIFY(builder.build({.cursor = cursor}));
        }
        QVERIFY(isSame(*held, *freshBuilder().build({.cursor = 30s}).value()->cluster));
    }

    void theSummaryAddsUpTheNodes()
    {
        const auto cluster = freshBuilder().build({.cursor = 30s}).value()->cluster;
        const NodeSummary& summary = cluster->nodeSummary;
        QCOMPARE(summary.present, 419);
        QCOMPARE(summary.largestFree, 8192);
        QCOMPARE(summary.racks.size(), 6U);
        FoldedRack all;
        for (const FoldedRack& rack : summary.racks) {
            all.used += rack.used;
            all.capacity += rack.capacity;
            all.lostNodes += rack.lostNodes;
        }
        QVERIFY(all.used > 0);
        QCOMPARE(all.used, cluster->queues.front().used.memoryMiB());
        QCOMPARE(all.capacity, cluster->capacity.memoryMiB());
        QCOMPARE(all.lostNodes, 1);
    }

    void aSeekIsPreviewedBeforeTheChartsOtherQueuesAreRead()
    {
        FrameBuilder builder = freshBuilder();
        std::vector<FramePtr> previews;
        const auto frameAt = [&](Millis cursor) {
            const auto keep = [&](FramePtr frame) { previews.push_back(std::move(frame)); };
            return builder.build({.cursor = cursor, .series = {.viewport = {.pixels = 100}}}, keep).value();
        };
        const FramePtr first = frameAt(45s);
        QVERIFY(previews.empty());
        const FramePtr second = frameAt(10s);
        QCOMPARE(previews.size(), 1U);
        QVERIFY(previews[0]->cursor == 10s && previews[0]->cluster == second->cluster);
        QVERIFY(previews[0]->series == first->series && second->series != first->series);
    }
};

YARNSCOPE_TEST(TestLargeFrames)

} // namespace yarnscope

#include "test_large_frames.moc"
