#include "core/engine/engine.h"
#include "core/formats/inputs/examples.h"
#include "core/formats/script/script_reader.h"
#include "core/recording/reader.h"
#include "core/session/run_description.h"
#include "core/simulation/simulation.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

namespace yarnscope {

/// The recording counts for itself, from events alone. The engine's own books are the judge.
class TestMetrics : public QObject {
    Q_OBJECT

    struct Tracking : EventSink {
        StateTracker tracker;
        /// Since the last restart.
        std::int64_t kills = 0;

        void accept(Millis at, const Event& event) override
        {
            if (const auto* completed = std::get_if<event::Completed>(&event)) {
                const auto& live = tracker.state().containers;
                const bool known = live.contains(completed->container) && !live.at(completed->container).awaitsRecovery;
                kills += known && completed->exitStatus == exit_status::preempted ? 1 : 0;
            } else if (std::holds_alternative<event::ManagerRestarted>(event)) {
                kills = 0;
            }
            tracker.apply(at, event);
        }
    };

    static void compareBooks(const ClusterState& state, const SchedulerReport& report, const std::string& where)
    {
        QVERIFY2(state.capacity == report.resources, where.c_str());
        QVERIFY2(state.queues[0].metrics.aggregateAcquired == report.acquired, where.c_str());
        QVERIFY(std::ranges::none_of(state.containers, [](const auto& entry) { return entry.second.awaitsRecovery; }));
        for (const SchedulerReport::Queue& expected : report.queues) {
            const QueueRecord& queue = state.queues[indexOf(expected.id)];
            const std::string place = where + ' ' + queue.path;
            QVERIFY2(QueueCounters(queue.metrics) == expected.counters, place.c_str());
            for (const auto& [user, counters] : expected.userCounters) {
                const auto found = queue.users.find(user);
                QVERIFY2((found == queue.users.end() ? QueueCounters{} : QueueCounters(found->second)) == counters,
                         place.c_str());
            }
        }
    }

    /// Two of Hadoop's counters drift from its own books. Pending does when a master resizes a request that has a
    /// reservation, and kills count reservations and containers that had already ended. A recording has the truth.
    static SchedulerReport withoutDrift(SchedulerReport report, const ClusterState& state, std::int64_t kills)
    {
        for (SchedulerReport::Queue& expected : report.queues) {
            const QueueRecord& queue = state.queues[indexOf(expected.id)];
            expected.counters.pending = expected.usage.at(0).pending;
            expected.counters.aggregatePreempted =
                queue.parent ? std::min(expected.counters.aggregatePreempted, queue.metrics.aggregatePreempted) : kills;
            for (auto& [user, counters] : expected.userCounters) {
                // The books have no pending amount by user, so there only the count of containers is judged.
                counters.pending = queue.users.contains(user) ? queue.users.at(user).pending : Resource{};
            }
        }
        return report;
    }

private slots:
    void equalTheEnginesOnExamples_data()
    {
        QTest::addColumn<QString>("example");
        for (const Example& example : bundledExamples()) {
            QTest::newRow(example.name.c_str()) << QString::fromStdString(example.name);
        }
    }

    void equalTheEnginesOnExamples()
    {
        QFETCH(QString, example);
        const InputRequest request{.example = example.toStdString(),
                                   .settings = {"yarn.scheduler.capacity.user-metrics.enable=true"}};
        const LoadedInputs inputs = loadInputs(request).value();
        const testing::ScratchFolder folder;
        Recorder::Options options = recorderOptions(request, inputs);
        options.segmentEvents = 200;
        const auto recorder = Recorder::create(folder.path("r"), options).value();
        Simulation simulation(inputs.scenario);
        std::map<Millis, SchedulerReport> reports;
        for (Millis time{}; !simulation.isFinished(); time += Millis(7'001)) {
            simulation.runUntil(time, {.events = recorder.get(), .samples = true});
            reports[simulation.now()] = simulation.engine().report();
        }
        QVERIFY(recorder->finish(simulation.now()));

        Reader reader(folder.path("r"));
        QVERIFY(reader.head().queues[0].totals.allocated > 0);
        for (const auto& [time, report] : reports) {
            compareBooks(reader.stateAt(time), report, std::to_string(time.count()));
            QVERIFY(!QTest::currentTestFailed());
        }
    }

    void equalTheEnginesOnHadoopsCases_data()
    {
        QTest::addColumn<QString>("script");
        QDirIterator scripts(QStringLiteral(YARNSCOPE_TESTS_DIR "/hadoop/cases"), {QStringLiteral("*.script.jsonl*")},
                             QDir::Files, QDirIterator::Subdirectories);
        while (scripts.hasNext()) {
            const QString script = scripts.next();
            QTest::newRow(qPrintable(script.section(u'/', -2))) << script;
        }
    }

    void equalTheEnginesOnHadoopsCases()
    {
        QFETCH(QString, script);
        ScriptReader reader(LineReader::open(script.toStdString()).value());
        Engine engine;
        Tracking tracking;
        const ClusterState& state = tracking.tracker.state();
        while (!QTest::currentTestFailed()) {
            const ScriptLine line =
                reader.next(engine.isConfigured() ? std::optional(state.types) : std::nullopt).value();
            if (const auto* command = std::get_if<Command>(&line)) {
                engine.apply(*command, tracking);
            } else if (engine.isConfigured()) {
                engine.publishSamples(tracking);
                compareBooks(state, withoutDrift(engine.report(), state, tracking.kills),
                             "line " + std::to_string(reader.lines().origin().line));
            }
            if (std::holds_alternative<ScriptEnd>(line)) {
                break;
            }
        }
    }
};

YARNSCOPE_TEST(TestMetrics)

} // namespace yarnscope

#include "test_metrics.moc"
