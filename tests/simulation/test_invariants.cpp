#include "core/engine/engine.h"
#include "core/model/overloaded.h"
#include "core/simulation/simulation.h"
#include "tests/simulation/loading.h"
#include "tests/simulation/random_scenario.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {
namespace {

using namespace std::chrono_literals;

/// Books containers from the events alone, as a second opinion on the engine's own books.
struct ContainerBooks : EventSink {
    void accept(Millis at, const Event& event) override
    {
        timeWentBack = timeWentBack || at < lastTime;
        lastTime = at;
        std::visit(Overloaded{
                       [&](const event::Configured& e) { dominant = e.dominant; },
                       [&](const event::NodeAdded& e) { capacities[e.node] = e.capacity; },
                       [&](const event::NodeRemoved& e) { capacities.erase(e.node); },
                       [&](const event::Allocated& e) { allocate(e); },
                       [&](const event::Reserved& e) { reserved[e.container] = e; },
                       [&](const event::Unreserved& e) { reserved.erase(e.container); },
                       [&](const event::Completed& e) { live.erase(e.container); },
                       [&](const event::ManagerRestarted&) { localities = {}; },
                       [&](const event::Impossible&) { ++impossible; },
                       [](const auto&) {},
                   },
                   event);
    }

    void allocate(const event::Allocated& allocated)
    {
        reserved.erase(allocated.container);
        live[allocated.container] = allocated;
        ++localities[indexOf(allocated.locality)];
    }

    template <class Filter>
    static Resource sum(const std::map<ContainerId, event::Placement>& containers, const Filter& counts)
    {
        Resource total;
        for (const auto& entry : containers) {
            total += counts(entry.second) ? entry.second.size : Resource{};
        }
        return total;
    }

    std::map<NodeId, Resource> capacities;
    std::map<ContainerId, event::Placement> live;
    std::map<ContainerId, event::Placement> reserved;
    std::array<std::int64_t, 3> localities{};
    bool dominant = false;
    int impossible = 0;
    Millis lastTime{};
    bool timeWentBack = false;
};

/// What must add up from children to parent.
struct QueueSums {
    static QueueSums of(const SchedulerReport::Queue& queue)
    {
        const QueueCounters& counters = queue.counters;
        QueueSums sums{
            .localities = {counters.aggregateNodeLocal, counters.aggregateRackLocal, counters.aggregateOffSwitch},
            .allocated = counters.allocated};
        for (const auto& usage : queue.usage) {
            sums.used += usage.used;
            sums.pending += usage.pending;
            sums.reserved += usage.reserved;
        }
        return sums;
    }

    void add(const QueueSums& other)
    {
        std::ranges::transform(localities, other.localities, localities.begin(), std::plus{});
        allocated += other.allocated;
        used += other.used;
        pending += other.pending;
        reserved += other.reserved;
    }

    friend bool operator==(const QueueSums&, const QueueSums&) = default;

    std::array<std::int64_t, 3> localities{};
    Resource allocated;
    Resource used;
    Resource pending;
    Resource reserved;
};

} // namespace

class TestInvariants : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Scenario> scenarioOfRow()
    {
        QFETCH_GLOBAL(int, seed);
        return testing::scenarioFrom(testing::randomScenario(seed));
    }

    static Simulation finished(Simulation simulation, const Observers& observers = {})
    {
        simulation.runUntil(Millis::max(), observers);
        return simulation;
    }

    static void checkConservation(const ContainerBooks& books, const SchedulerReport& report)
    {
        Resource cluster;
        for (const auto& [node, capacity] : books.capacities) {
            const Resource used = ContainerBooks::sum(books.live, [id = node](const auto& c) { return c.node == id; });
            QVERIFY(books.dominant ? fitsInEveryType(used, capacity) : used.memoryMiB() <= capacity.memoryMiB());
            cluster += capacity;
        }
        QVERIFY(report.resources == cluster);
        for (const auto& queue : report.queues) {
            const auto inQueue = [&](const auto& c) { return queue.id == rootQueue || c.queue == queue.id; };
            if (queue.leaf || queue.id == rootQueue) {
                const QueueSums sums = QueueSums::of(queue);
                const Resource reserved = ContainerBooks::sum(books.reserved, inQueue);
                QVERIFY2(sums.reserved == reserved, queue.path.c_str());
                QVERIFY2(sums.used == ContainerBooks::sum(books.live, inQueue) + reserved, queue.path.c_str());
            }
        }
    }

    static void checkRollUp(const ContainerBooks& books, const SchedulerReport& report)
    {
        std::map<std::string, QueueSums> ofChildren;
        for (const auto& queue : report.queues) {
            if (queue.id != rootQueue) {
                ofChildren[queue.path.substr(0, queue.path.rfind('.'))].add(QueueSums::of(queue));
            }
        }
        for (const auto& queue : report.queues) {
            QVERIFY2(queue.leaf || QueueSums::of(queue) == ofChildren[queue.path], queue.path.c_str());
        }
        QVERIFY(QueueSums::of(report.queues.front()).localities == books.localities);
    }

private slots:
    /// YARNSCOPE_SEEDS asks for a longer search.
    void initTestCase_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds = std::max(qEnvironmentVariableIntValue("YARNSCOPE_SEEDS"), 25);
        for (int seed = 1; seed <= seeds; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void theBooksBalance()
    {
        Simulation simulation(scenarioOfRow());
        ContainerBooks books;
        while (!simulation.isFinished() && !QTest::currentTestFailed()) {
            for (int steps = 0; steps < 5; ++steps) {
                simulation.step({.events = &books, .samples = true});
            }
            const SchedulerReport report = simulation.engine().report();
            checkConservation(books, report);
            checkRollUp(books, report);
        }
        QCOMPARE(books.impossible, 0);
        QVERIFY(!books.timeWentBack);
        QVERIFY(simulation.totals().containersAllocated > 0);
        QVERIFY(simulation.ending() != Ending::Done || (books.live.empty() && books.reserved.empty()));
        QCOMPARE(simulation.digest(), finished(Simulation(scenarioOfRow())).digest());
    }

    void aCopyGoesOnAsTheOriginal()
    {
        QFETCH_GLOBAL(int, seed);
        auto original = std::make_unique<Simulation>(scenarioOfRow());
        original->runUntil(15s + (seed % 30 * 2777ms));
        const Simulation copy = *original;
        const Simulation expected = finished(std::move(*original));
        original.reset();
        const Simulation actual = finished(copy);
        QCOMPARE(actual.digest(), expected.digest());
        QVERIFY(actual.totals() == expected.totals());
    }

    void skippingHeartbeatsChangesNothing()
    {
        const auto scenario = scenarioOfRow();
        std::array<std::int64_t, 2> heartbeats{};
        const auto counting = [](std::int64_t& count) {
            return Observers{.commands = [&count](const Command& command) {
                count += std::holds_alternative<command::Heartbeat>(command) ? 1 : 0;
            }};
        };
        const Simulation sending = finished(Simulation(scenario, Heartbeats::SendAll), counting(heartbeats[0]));
        const Simulation scripted = finished(Simulation(scenario), counting(heartbeats[1]));
        const Simulation skipping = finished(Simulation(scenario));
        QCOMPARE(skipping.digest(), sending.digest());
        QCOMPARE(skipping.now(), sending.now());
        QCOMPARE(scripted.digest(), sending.digest());
        QCOMPARE(heartbeats[1], heartbeats[0]);
    }
};

YARNSCOPE_TEST(TestInvariants)

} // namespace yarnscope

#include "test_invariants.moc"
