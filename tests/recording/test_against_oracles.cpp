#include "core/recording/timeline_reader.h"
#include "tests/recording/stories.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace yarnscope {

using namespace testing;

/// Each fast path against plain loops over all that happened. Segments are tiny, so that every query crosses many.
class TestAgainstOracles : public QObject {
    Q_OBJECT

    enum class File : std::uint8_t { Closed, Growing, SavedInMidRun };

    ScratchFolder m_folder;
    std::unique_ptr<Recorder> m_recorder;
    std::unique_ptr<Reader> m_reader;
    std::mt19937 m_random;
    /// At the end of each millisecond in which something happened.
    std::map<Millis, ClusterState> m_states;
    std::vector<ContainerRecord> m_containers;
    Millis m_end{};

    /// From milliseconds to the whole story, sometimes beyond its ends.
    TimeRange randomRange()
    {
        const Millis around = std::next(m_states.begin(), static_cast<int>(m_random() % m_states.size()))->first;
        const std::uint64_t scale = 1U << (m_random() % 26);
        return {around - Millis(m_random() % scale), around + Millis(1 + m_random() % scale)};
    }

    void checkColumn(const QueueSeries& series, std::size_t column, TimeRange time)
    {
        const auto queueIn = [&](auto state) -> const QueueRecord& {
            return state->second.queues[indexOf(series.queue)];
        };
        auto state = m_states.lower_bound(time.start);
        const auto opening = state == m_states.begin() ? state : std::prev(state);
        auto used = static_cast<double>(queueIn(opening).used.memoryMiB());
        AmountColumn expected{used, used, used, 0};
        Millis since = time.start;
        for (; state != m_states.end() && state->first < time.end; ++state) {
            expected.mean += used * static_cast<double>((state->first - std::exchange(since, state->first)).count());
            used = static_cast<double>(queueIn(state).used.memoryMiB());
            expected = {std::min(expected.min, used), std::max(expected.max, used), used, expected.mean};
        }
        expected.mean = (expected.mean + used * static_cast<double>((time.end - since).count())) /
                        static_cast<double>(time.length().count());
        const AmountColumn& got = series.of(Amount::Used)[column];
        QCOMPARE(got.min, expected.min);
        QCOMPARE(got.max, expected.max);
        QCOMPARE(got.last, expected.last);
        QVERIFY(std::abs(got.mean - expected.mean) < 1e-6);
        QCOMPARE(series.of(Amount::Pending)[column].last, queueIn(std::prev(state)).pending.memoryMiB());
        QCOMPARE(series.of(Tally::Killed)[column],
                 queueIn(std::prev(state)).totals.killed - queueIn(opening).totals.killed);
        QVERIFY(!series.of(Amount::Guaranteed)[column].isKnown());
    }

    void checkRow(const TimelineQuery& query, const TimelineGroup& group, const TimelineRow& row)
    {
        const Grouping grouping = query.rows.grouping;
        std::int64_t visible = 0;
        std::int64_t marks = 0;
        for (const ContainerRecord& container : m_containers) {
            const Selection subject =
                grouping == Grouping::ByNode ? Selection(container.node) : container.id.application;
            const int lane = static_cast<int>(laneOf(container, grouping));
            if (subject != group.subject || group.firstRow + lane * group.rowCount / group.lanes != row.row) {
                continue;
            }
            marks += marksOf(container, query.range);
            SpanList alone;
            alone.add(container, m_end);
            const Span span = alone.unpack(alone.spans.front(), container.id.application);
            QVERIFY(span.allocated == container.allocated && span.acquired == container.acquired &&
                    span.running == container.running && span.end == container.finished.value_or(m_end));
            if (span.start >= query.range.end || std::max(span.end, span.start + Millis(1)) <= query.range.start) {
                continue;
            }
            ++visible;
            const Millis seen = std::max(span.start, query.range.start);
            QVERIFY(std::ranges::count(row.spans, span) == 1 ||
                    std::ranges::any_of(row.blocks, [&](const SpanBlock& block) { return block.time.contains(seen); }));
        }
        for (const SpanBlock& block : row.blocks) {
            visible -= block.containers;
        }
        for (const PreemptionMark& mark : row.marks) {
            marks -= mark.count;
        }
        QCOMPARE(std::ssize(row.spans), visible);
        QCOMPARE(marks, 0);
        QVERIFY(std::ssize(row.spans) <= query.pixels + 2 && std::ssize(row.blocks) <= query.pixels + 1);
        QVERIFY(std::ranges::adjacent_find(row.spans, [](const Span& left, const Span& right) {
                    return left.end > right.start;
                }) == row.spans.end());
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<File>("file");
        QTest::addColumn<qint64>("start");
        QTest::newRow("closed") << File::Closed << qint64{0};
        QTest::newRow("growing, with epoch times") << File::Growing << qint64{1'700'000'000'123};
        QTest::newRow("saved in mid-run") << File::SavedInMidRun << qint64{777};
    }

    void init()
    {
        QFETCH_GLOBAL(File, file);
        QFETCH_GLOBAL(qint64, start);
        const std::string path = m_folder.path("r");
        m_random.seed(start);
        m_states.clear();
        m_containers.clear();
        m_recorder = startRecording(file == File::SavedInMidRun ? m_folder.path("original") : path, 10);
        m_reader = file == File::Growing ? std::make_unique<Reader>(m_recorder->workingPath()) : nullptr;
        StateTracker tracker(ClusterState{.demandKnown = true});
        for (const auto& [at, event] : randomStory(m_random(), Millis(start))) {
            if (m_reader && !m_states.empty() && at > m_end && m_random() % 20 == 0) {
                QVERIFY(m_recorder->sync(m_end));
                QVERIFY(m_reader->refresh());
                QVERIFY(m_reader->head() == tracker.state());
            }
            m_recorder->accept(m_end = at, event);
            const auto& ended = tracker.apply(at, event).endedContainers;
            m_containers.insert(m_containers.end(), ended.begin(), ended.end());
            m_states[at] = tracker.state();
        }
        for (const auto& [id, container] : tracker.state().containers) {
            m_containers.push_back(container);
        }
        if (m_reader) {
            QVERIFY(m_recorder->sync(m_end));
            m_reader->refresh();
            QVERIFY(!m_reader->refresh());
        } else {
            QVERIFY(file == File::Closed ? m_recorder->finish(m_end) : m_recorder->saveCopy(m_end, path));
            m_reader = std::make_unique<Reader>(path);
        }
    }

    void cleanup()
    {
        m_reader.reset();
        m_recorder.reset();
    }

    void theStateAtAnyMomentIsTheOneThatWasLive()
    {
        for (const auto& [time, state] : m_states) {
            QVERIFY(m_reader->stateAt(time) == state);
        }
        for (int jump = 0; jump < 200; ++jump) {
            const Millis time = std::max(randomRange().start, m_states.begin()->first);
            QVERIFY(m_reader->stateAt(time) == std::prev(m_states.upper_bound(time))->second);
        }
    }

    void series()
    {
        for (int turn = 0; turn < 150 && !QTest::currentTestFailed(); ++turn) {
            const SeriesQuery query{randomRange(), static_cast<int>(1 + m_random() % 60), 0, {queueA, queueY}};
            const SeriesSet set = m_reader->series(query);
            QVERIFY(set.columns >= 1 && std::cmp_less_equal(set.columns, query.pixels + 1));
            QVERIFY(set.start <= std::max(query.range.start, m_states.begin()->first));
            QVERIFY(set.timeOf(set.columns) >= std::min(query.range.end, m_end + Millis(1)));
            for (std::size_t column = 0; column < set.columns; ++column) {
                const TimeRange time{std::max(set.timeOf(column), m_states.begin()->first),
                                     std::min(set.timeOf(column + 1), m_end + Millis(1))};
                for (const QueueSeries* series : {&set.cluster, &set.queues.front(), &set.queues.back()}) {
                    checkColumn(*series, column, time);
                }
            }
        }
    }

    void timeline()
    {
        for (int turn = 0; turn < 60 && !QTest::currentTestFailed(); ++turn) {
            const TimelineQuery query{randomRange(),
                                      static_cast<int>(1 + m_random() % 300),
                                      {.grouping = static_cast<Grouping>(turn % 2),
                                       .first = turn % 3,
                                       .count = 20,
                                       .maxPerGroup = turn % 5 == 0 ? 3 : 64}};
            const Timeline timeline = readTimeline(*m_reader, query);
            int next = query.rows.first;
            for (const TimelineGroup& group : timeline.groups) {
                QVERIFY(group.rowCount <= query.rows.maxPerGroup);
                for (const TimelineRow& row : group.rows) {
                    QCOMPARE(row.row, next++);
                    checkRow(query, group, row);
                }
            }
            QCOMPARE(next, std::clamp(timeline.totalRows, query.rows.first, query.rows.first + query.rows.count));
        }
    }

    void everyContainerIsFoundAsItWas()
    {
        for (const ContainerRecord& container : m_containers) {
            QVERIFY(m_reader->findContainer(container.id) == container);
        }
        std::vector<Millis> allocations;
        m_reader->forEachAllocation(
            [&](const ContainerRecord& container) { allocations.push_back(*container.allocated); });
        QVERIFY(std::ranges::is_sorted(allocations));
        QCOMPARE(std::ssize(allocations), m_reader->head().queues[0].totals.allocated);
    }

    void victimsAndAllocationsAreAllFound()
    {
        const auto countOf = [&](const auto& isMeant) { return std::ranges::count_if(m_containers, isMeant); };
        std::ptrdiff_t victims = 0;
        m_reader->forEachVictim(1, [&](std::int64_t, const ContainerRecord&) { ++victims; });
        QCOMPARE(victims, countOf([](const ContainerRecord& container) {
                     return container.finished && (container.wasPreempted() || !container.warnings.empty());
                 }));
        for (int turn = 0; turn < 40; ++turn) {
            const TimeRange range = randomRange();
            QCOMPARE(std::ssize(m_reader->allocationsIn(range)), countOf([&](const ContainerRecord& container) {
                         return container.allocated && range.contains(*container.allocated);
                     }));
        }
    }
};

YARNSCOPE_TEST(TestAgainstOracles)

} // namespace yarnscope

#include "test_against_oracles.moc"
