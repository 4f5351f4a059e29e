#include "core/recording/timeline_reader.h"
#include "tests/recording/stories.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace yarnscope {

using namespace testing;
using namespace std::chrono_literals;

/// What only many nodes and queues bring out: racks that fold, bundles, and coarser series.
class TestLargeCluster : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t nodes = 600;
    static constexpr std::uint32_t racks = 3;
    static constexpr std::uint32_t leaves = 250;
    static constexpr int seconds = 400;
    static constexpr TimeRange whole{0s, std::chrono::seconds(seconds + 1)};

    ScratchFolder m_folder;
    std::unique_ptr<Recorder> m_recorder;
    std::unique_ptr<Reader> m_reader;
    std::vector<ContainerRecord> m_containers;

    static std::string rackOf(NodeId node) { return "/r" + std::to_string(indexOf(node) % racks); }

    /// Rack 0 is half full of one queue's containers throughout. Brief ones of all queues come and go on the others.
    static Story story()
    {
        Story events{emptyCluster().front(), {0s, event::QueueAdded{rootQueue, "root"}}};
        for (std::uint32_t leaf = 1; leaf <= leaves; ++leaf) {
            events.emplace_back(0s, event::QueueAdded{QueueId{leaf}, "root.q" + std::to_string(leaf), rootQueue});
        }
        std::int64_t number = 0;
        const auto allocate = [&](Millis at, std::uint32_t leaf, std::uint32_t node) {
            const ContainerId id{{0, static_cast<std::int32_t>(leaf)}, 1, 0, ++number};
            events.emplace_back(
                at,
                event::Allocated{
                    {.container = id, .node = NodeId{node}, .queue = QueueId{leaf}, .size = Resource::of(4096, 1)}});
            return id;
        };
        for (std::uint32_t node = 0; node < nodes; ++node) {
            events.emplace_back(0s, event::NodeAdded{NodeId{node}, "n" + std::to_string(node), rackOf(NodeId{node}),
                                                     Resource::of(8192, 8)});
            if (node % racks == 0) {
                allocate(0s, 1, node);
            }
        }
        std::mt19937 random(1);
        std::vector<ContainerId> live;
        for (Millis at = 20ms; at <= std::chrono::seconds(seconds); at += 20ms) {
            live.push_back(
                allocate(at, 2 + random() % (leaves - 1), random() % (nodes / racks) * racks + 1 + random() % 2));
            ContainerId& chosen = live[random() % live.size()];
            if (random() % 20 == 0) {
                events.emplace_back(at, event::Warned{chosen});
            } else if (live.size() > 200) {
                events.emplace_back(at, event::Completed{chosen, random() % 20 == 0 ? exit_status::preempted : 0});
                chosen = live.back();
                live.pop_back();
            }
        }
        return events;
    }

    [[nodiscard]] Timeline timelineOf(TimeRange range, TimelineRows rows, const Selection& selection = {}) const
    {
        rows.count = 100'000;
        return readTimeline(*m_reader, {range, 500, std::move(rows), selection});
    }

private slots:
    /// It stays open, so that sealed segments, the open one and live containers all have their say.
    void initTestCase()
    {
        m_recorder = startRecording(m_folder.path("r"));
        for (const auto& [at, event] : story()) {
            m_recorder->accept(at, event);
        }
        QVERIFY(m_recorder->sync(std::chrono::seconds(seconds)));
        m_reader = std::make_unique<Reader>(m_recorder->workingPath());
        m_reader->forEachAllocation([this](const ContainerRecord& container) { m_containers.push_back(container); });
        QCOMPARE(m_containers.size(), seconds * 50 + nodes / racks);
    }

    void aRackShowsHowFullItIsAndWhoHoldsIt()
    {
        const Timeline timeline = timelineOf(whole, {});
        QCOMPARE(timeline.totalRows, 3);
        const TimelineGroup& steady = timeline.groups.at(0);
        QVERIFY(steady.label == "/r0" && steady.nodes == 200 && !steady.open);
        for (const SpanBlock& block : steady.rows.at(0).blocks) {
            QVERIFY(block.queue == QueueId{1} && (block.fill == 0.5F || block.time.end >= 400s));
        }
        QVERIFY(steady.rows.at(0).blocks.front().time.length() > 398s);
        QCOMPARE(timelineOf({200s, 210s}, {}).groups.at(1).rows.at(0).blocks.at(0).queue, rootQueue);
    }

    void aRackHidesNoPreemption()
    {
        for (const TimeRange range : {whole, TimeRange{100s, 130s}, TimeRange{395s, 401s}}) {
            for (const TimelineGroup& rack : timelineOf(range, {}).groups) {
                std::int64_t expected = 0;
                for (const ContainerRecord& container : m_containers) {
                    expected += rackOf(container.node) == rack.label ? marksOf(container, range) : 0;
                }
                QCOMPARE(expected > 0, rack.label != "/r0");
                for (const PreemptionMark& mark : rack.rows.at(0).marks) {
                    expected -= mark.count;
                }
                QCOMPARE(expected, 0);
            }
        }
    }

    void anOpenRackListsItsNodesWithAllTheirContainers()
    {
        const Timeline timeline = timelineOf(whole, {.openRacks = {"/r1"}}, NodeId{5});
        QCOMPARE(timeline.groups.size(), 3U + 400U);
        QVERIFY(timeline.groups.at(1).open && timeline.groups.at(2).subject == Selection(NodeId{1}));
        QCOMPARE(timeline.selectedRow, timeline.groups.at(204).firstRow);
        std::map<NodeId, std::int64_t> unseen;
        for (const ContainerRecord& container : m_containers) {
            unseen[container.node] += rackOf(container.node) == "/r0" ? 0 : 1;
        }
        for (const TimelineGroup& group : timeline.groups) {
            for (const TimelineRow& row : group.nodes == 0 ? group.rows : std::vector<TimelineRow>()) {
                std::int64_t& count = unseen[std::get<NodeId>(group.subject)];
                count -= std::ssize(row.spans);
                std::ranges::for_each(row.blocks, [&](const SpanBlock& block) { count -= block.containers; });
            }
        }
        QVERIFY(std::ranges::all_of(unseen, [](const auto& entry) { return entry.second == 0; }));
    }

    /// Racks and applications are read in runs, and a screen may begin and end anywhere in them.
    void anyScreenOfRacksOrApplicationsHasAllItsKills()
    {
        constexpr std::uint32_t manyRacks = 70;
        constexpr int applications = 16 * manyRacks;
        Story events{emptyCluster().front(), {0s, event::QueueAdded{rootQueue, "root"}}};
        events.emplace_back(0s, event::QueueAdded{QueueId{1}, "root.q", rootQueue});
        for (std::uint32_t node = 0; node < 2 * manyRacks; ++node) {
            events.emplace_back(0s, event::NodeAdded{NodeId{node}, "n" + std::to_string(node),
                                                     "/r" + std::to_string(node / 2), Resource::of(8192, 8)});
        }
        for (int number = 1; number <= applications; ++number) {
            const ContainerId id{{0, number}, 1, 0, 1};
            const auto node = static_cast<NodeId>(number % (2 * manyRacks));
            events.emplace_back(
                number * 1s,
                event::Allocated{{.container = id, .node = node, .queue = QueueId{1}, .size = Resource::of(1024, 1)}});
            events.emplace_back((number * 1s) + 500ms, event::Completed{id, exit_status::preempted});
        }
        const auto recorder = startRecording(m_folder.path("runs"));
        for (const auto& [at, event] : events) {
            recorder->accept(at, event);
        }
        QVERIFY(recorder->sync(events.back().first));
        for (const auto& [grouping, first, each] :
             {std::tuple{Grouping::ByNode, 0, 16}, std::tuple{Grouping::ByNode, 28, 16},
              std::tuple{Grouping::ByNode, 60, 16}, std::tuple{Grouping::ByApplication, 502, 1},
              std::tuple{Grouping::ByApplication, 507, 1}, std::tuple{Grouping::ByApplication, 1110, 1}}) {
            const Reader reader(recorder->workingPath());
            const Timeline screen =
                readTimeline(reader, {{0s, 1h}, 500, {.grouping = grouping, .first = first, .count = 10}});
            QCOMPARE(screen.groups.size(), 10U);
            for (const TimelineGroup& group : screen.groups) {
                std::int64_t kills = 0;
                std::ranges::for_each(group.rows.at(0).marks, [&](const PreemptionMark& mark) { kills += mark.count; });
                QCOMPARE(kills, each);
            }
        }
    }

    void theSeriesOfAnyQueueCountItsContainers()
    {
        for (const auto& [range, step] : {std::pair{whole, 8000ms}, std::pair{TimeRange{200s, 204s}, 250ms}}) {
            const SeriesSet set = m_reader->series({range, 1000, 0, {QueueId{250}, QueueId{17}, QueueId{18}}});
            QCOMPARE(set.step, step);
            for (const QueueSeries& series : set.queues) {
                std::vector<double> expected(set.columns);
                for (const ContainerRecord& container : m_containers) {
                    if (container.queue == series.queue && range.contains(*container.allocated)) {
                        ++expected.at(static_cast<std::size_t>((*container.allocated - set.start) / step));
                    }
                }
                QCOMPARE(series.of(Tally::Allocated), expected);
            }
        }
    }

    void aCacheDropsWhatWasUsedLongestAgo()
    {
        const SpanList list{.spans = std::vector<SpanRecord>(100)};
        LruCache<int, SpanList> cache(list.bytesHeld() * 5 / 2);
        const auto held = cache.insert(1, list);
        cache.insert(2, list);
        QCOMPARE(cache.find(1), held);
        cache.insert(3, list);
        QVERIFY(cache.find(1) && !cache.find(2) && cache.find(3));
    }
};

YARNSCOPE_TEST(TestLargeCluster)

} // namespace yarnscope

#include "test_large_cluster.moc"
