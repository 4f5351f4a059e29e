#include "core/engine/engine.h"
#include "core/model/dice.h"
#include "core/scheduler/cluster.h"
#include "core/simulation/digest.h"
#include "core/simulation/simulation.h"
#include "tests/simulation/loading.h"
#include "tests/simulation/random_scenario.h"
#include "tests/support/registry.h"

#include <QTest>

#include <fmt/core.h>

namespace yarnscope {
namespace {

/// A cluster with room to spare, in which work waits for its user's limit, its queue's maximum or its hosts.
std::string roomyScenario(std::uint64_t seed)
{
    std::uint64_t draws = 0;
    const auto oneOf = [&](std::vector<std::string> choices) {
        return choices[simulated::Dice(seed).of(++draws).below(choices.size())];
    };
    std::string text = fmt::format("seed: {}\nuntil: 80s\nsettings:\n  yarn.scheduler.capacity:\n", seed);
    text += "    resource-calculator: org.apache.hadoop.yarn.util.resource." + oneOf({"Default", "Dominant"}) +
            "ResourceCalculator\n";
    text += "    node-locality-delay: " + oneOf({"3", "20"}) + "\n";
    text += "    rack-locality-additional-delay: " + oneOf({"-1", "10"}) + "\n    root.queues: [p, q]\n";
    for (const char* parent : {"p", "q"}) {
        text += fmt::format("    root.{}: {{capacity: 50, maximum-capacity: {}, queues: [a, b]}}\n", parent,
                            oneOf({"50", "100"}));
        for (const char* leaf : {"a", "b"}) {
            text += fmt::format("    root.{}.{}: {{capacity: 50, maximum-capacity: {}, user-limit-factor: {}}}\n",
                                parent, leaf, oneOf({"60", "100", "100"}), oneOf({"0.2", "0.5", "4"}));
        }
    }
    text += "nodes: {count: 24, racks: 6, memory: 16 GiB, vcores: 12}\ngenerators:\n";
    for (int generator = 0; generator < 3; ++generator) {
        text += fmt::format("  - {{name: g{}, every: 5s..20s, until: 60s, user: [u, v], "
                            "queue: [root.p.a, root.p.b, root.q.a, root.q.b], "
                            "stages: {{tasks: 1..30, memory: {} GiB, duration: 3s..30s, locality: {}}}}}\n",
                            generator, oneOf({"1", "3", "8"}),
                            oneOf({"0", "{replicas: 1}", "{relax-to: rack, replicas: 1}", "{relax-to: node}"}));
    }
    return text;
}

} // namespace

/// An engine, with all that its walks decide and leave behind.
struct Walker : EventSink {
    explicit Walker(RuleSet rules) : engine(rules) {}

    void accept(Millis at, const Event& event) override
    {
        digest.add(at, event);
        if (const auto* headroom = std::get_if<event::Headroom>(&event)) {
            traces.insert(traces.end(), {headroom->amount.memoryMiB(), headroom->amount.vcores()});
        }
    }

    void noteCounters()
    {
        const scheduler::Cluster cluster = engine.snapshot();
        for (const scheduler::Queue& queue : cluster.queues) {
            traces.insert(traces.end(), {queue.publishedLimit.memoryMiB(), queue.publishedLimit.vcores()});
        }
        for (const auto& [id, slot] : cluster.applicationById) {
            for (const scheduler::Request& request : cluster[slot].attempt.requests) {
                traces.insert(traces.end(), {request.chances, request.missed});
            }
        }
    }

    Engine engine;
    simulated::Digest digest;
    std::vector<std::int64_t> traces;
};

class TestLulls : public QObject {
    Q_OBJECT

private slots:
    void countedVisitsEqualRealOnes_data()
    {
        QTest::addColumn<std::string>("text");
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            QTest::addRow("roomy %d", static_cast<int>(seed)) << roomyScenario(seed);
            QTest::addRow("crowded %d", static_cast<int>(seed)) << testing::randomScenario(seed);
        }
    }

    void countedVisitsEqualRealOnes()
    {
        QFETCH(std::string, text);
        const auto scenario = testing::scenarioFrom(text);
        Walker counting(scenario->rules);
        Walker visiting(scenario->rules);
        int commands = 0;
        const auto applyToBoth = [&](const Command& command) {
            if (std::holds_alternative<command::Heartbeat>(command)) {
                // The default partition exists, so this does nothing but end every lull.
                visiting.engine.apply(command::AddPartition{}, visiting);
            }
            const bool looks = ++commands % 97 == 0;
            for (Walker* walker : {&counting, &visiting}) {
                walker->engine.apply(command, *walker);
                if (looks) {
                    walker->noteCounters();
                }
            }
            m_mostRepeats = std::max(m_mostRepeats, counting.engine.cluster()[rootQueue].lull.repeats);
            QCOMPARE(visiting.engine.cluster()[rootQueue].lull.repeats, 0);
        };
        Simulation(scenario).runUntil(Millis::max(), {.commands = applyToBoth});
        QCOMPARE(counting.digest.text(), visiting.digest.text());
        QVERIFY(counting.traces == visiting.traces);
        m_rows += 1;
    }

    void cleanupTestCase() const { QVERIFY2(m_rows == 0 || m_mostRepeats > 0, "No visit was ever counted."); }

private:
    int m_rows = 0;
    std::int64_t m_mostRepeats = 0;
};

YARNSCOPE_TEST(TestLulls)

} // namespace yarnscope

#include "test_lulls.moc"
