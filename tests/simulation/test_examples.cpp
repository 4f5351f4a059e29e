#include "core/formats/inputs/examples.h"
#include "tests/simulation/loading.h"
#include "tests/simulation/watched_run.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;

/// Each example must show what its description says.
class TestExamples : public QObject {
    Q_OBJECT

    static testing::WatchedRun play(const std::string& name, std::vector<std::string> settings = {})
    {
        return testing::WatchedRun(loadInputs({.example = name, .settings = std::move(settings)}).value().scenario);
    }

    static std::int64_t taken(const testing::WatchedRun& run) { return run.totals().containersKilled; }

    static Millis endOf(const testing::WatchedRun& run, const std::string& name)
    {
        const auto accepted = run.all<event::Accepted>();
        const ApplicationId id = std::ranges::find(accepted, name, &event::Accepted::name)->application;
        const auto ended = run.all<event::ApplicationEnded>();
        return std::ranges::find(ended, id, &event::ApplicationEnded::application)->at;
    }

private slots:
    void allRunToTheirEndWithoutANote()
    {
        const std::vector<Example> examples = bundledExamples();
        QCOMPARE(examples.at(0).name, "reclaim");
        for (const Example& example : examples) {
            const auto loaded = loadInputs({.example = example.name});
            QCOMPARE(testing::errorOf(loaded), "no error");
            QVERIFY(!example.title.empty() && example.description.ends_with('.'));
            const testing::WatchedRun run(loaded->scenario);
            QCOMPARE(testing::messagesOf(loaded->notes) + testing::messagesOf(run.simulation.notices()), "");
            QVERIFY2(run.simulation.ending() == Ending::Done && run.simulation.now() < 15min, example.name.c_str());
            QVERIFY(run.all<event::Impossible>().empty());
        }
    }

    void anUnknownNameListsThoseThatExist()
    {
        VERIFY_CONTAINS(testing::errorOf(loadInputs({.example = "../reclaim"})), "There are: reclaim, balance");
    }

    void reclaimShowsEverythingEarly()
    {
        const auto run = play("reclaim");
        const auto completed = run.all<event::Completed>();
        const auto firstKill = std::ranges::find(completed, exit_status::preempted, &event::Completed::exitStatus);
        QVERIFY(firstKill != completed.end() && firstKill->at < 150s);
        QVERIFY(run.totals().containersReleased > 0 && run.totals().containersSpared > 0);
        QVERIFY(!run.all<event::Spared>().empty());
        QCOMPARE(run.totals().containersWarned, taken(run) + run.totals().containersSpared);
        QVERIFY(std::ranges::min(run.totals().containersByLocality) > 20);
    }

    void featuresCauseTheKills_data()
    {
        const QByteArray policy = "yarn.resourcemanager.monitor.capacity.preemption.";
        QTest::addColumn<QByteArray>("example");
        QTest::addColumn<QByteArray>("feature");
        QTest::newRow("balance") << QByteArray("balance")
                                 << policy + "preemption-to-balance-queue-after-satisfied.enabled";
        QTest::newRow("inside") << QByteArray("inside-a-queue") << policy + "intra-queue-preemption.enabled";
        QTest::newRow("priority")
            << QByteArray("queue-priority")
            << QByteArray(
                   "yarn.scheduler.capacity.ordering-policy.priority-utilization.underutilized-preemption.enabled");
        for (const char* const example : {"gpus", "partitions", "refresh", "reservations", "weights"}) {
            QTest::newRow(example) << QByteArray(example)
                                   << QByteArray("yarn.resourcemanager.scheduler.monitor.enable");
        }
    }

    void featuresCauseTheKills()
    {
        QFETCH(QByteArray, example);
        QFETCH(QByteArray, feature);
        QVERIFY(taken(play(example.toStdString())) >
                taken(play(example.toStdString(), {feature.toStdString() + "=false"})));
    }

    void localityFallsThroughEveryLevel()
    {
        QVERIFY(std::ranges::min(play("locality").totals().containersByLocality) > 5);
    }

    void reservationsAreFulfilled()
    {
        QVERIFY(std::ranges::any_of(play("reservations").all<event::Allocated>(), &event::Allocated::fromReservation));
    }

    void lazyPreemptionMarksBeforeItKills()
    {
        const auto run = play("lazy-preemption");
        QVERIFY(taken(run) > 0 && std::ssize(run.all<event::Killable>()) >= taken(run));
    }

    void limitsHoldWorkBack()
    {
        for (const Totals::Queue& queue : play("limits").totals().queuesInUse()) {
            QCOMPARE(queue.longestWait > 30s, queue.path != "root.shared");
        }
    }

    void orderingDecidesWhoEndsFirst()
    {
        const auto run = play("ordering");
        QVERIFY(endOf(run, "fifo-urgent") < endOf(run, "fifo-short"));
        QVERIFY(endOf(run, "fair-short") < endOf(run, "fifo-short"));
        QVERIFY(endOf(run, "fair-short") < endOf(run, "fair-urgent"));
    }

    void weightsCreateQueues() { QCOMPARE(play("weights").totals().queuesInUse().size(), 4U); }

    void refreshRemovesAQueue() { QCOMPARE(play("refresh").all<event::QueueRemoved>().size(), 1U); }

    void failuresAreSurvived()
    {
        const auto run = play("failures");
        QCOMPARE(run.ended(Outcome::Finished), 2);
        QCOMPARE(run.ended(Outcome::Failed), 1);
        QVERIFY(!run.all<event::Recovered>().empty());
    }
};

YARNSCOPE_TEST(TestExamples)

} // namespace yarnscope

#include "test_examples.moc"
