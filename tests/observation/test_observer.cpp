#include "tests/observation/witness_stand.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>
#include <set>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace testing;

class TestObserver : public QObject {
    Q_OBJECT

private slots:
    void threeSourcesInAnyOrderMakeOneContainer()
    {
        const ContainerId id = observedContainer(2);
        using enum Milestone;
        std::vector<std::tuple<Millis, fact::Container, Witness>> facts{
            {1002ms,
             {.id = id,
              .milestone = Allocated,
              .node = "n:1",
              .size = fact::Amounts{1024, 1},
              .locality = Locality::Node},
             Witness::Log},
            {1000ms, {.id = id, .milestone = Allocated, .node = "n", .priority = 7}, Witness::Reply},
            {1001ms, {.id = id, .milestone = Allocated}, Witness::Timeline},
            {4999ms,
             {.id = id, .milestone = Ended, .exitStatus = 143, .report = Rare(ContainerReport{.usedMemoryMiB = 570})},
             Witness::Timeline},
            {5000ms, {.id = id, .milestone = Ended, .cause = EndCause::Exited}, Witness::Log},
            {5000ms, {.id = id, .milestone = Ended, .cause = EndCause::Exited}, Witness::Log},
            {7000ms,
             {.id = id, .milestone = Ended, .cause = EndCause::Preempted, .causeInferred = true},
             Witness::Reply},
        };
        for (unsigned seed = 0; seed < 12; ++seed) {
            std::ranges::shuffle(facts, std::mt19937(seed));
            WitnessStand stand;
            stand.startLog(0s);
            for (const auto& [time, told, witness] : facts) {
                stand.tell(time, told, witness);
            }
            QCOMPARE(stand.finish().head().nodes.size(), 1U);
            const std::vector<ContainerRecord> all = stand.containers();
            QCOMPARE(all.size(), 1U);
            QCOMPARE(all[0].allocated, 1002ms);
            QCOMPARE(all[0].finished, 5000ms);
            QCOMPARE(all[0].priority, 7);
            QCOMPARE(all[0].locality, Locality::Node);
            QCOMPARE(all[0].exitStatus, 143);
            QCOMPARE(all[0].report->usedMemoryMiB, 570);
        }
    }

    void eachStepCitesItsLine()
    {
        WitnessStand stand;
        stand.startLog(0s);
        stand.allocate(1s, observedContainer(1));
        stand.end(2s, observedContainer(1), EndCause::Released);
        const Reader& reader = stand.finish();
        QVERIFY((reader.head().sourceFiles == std::vector<std::string>{"rm.log"}));
        QCOMPARE(reader.head().nodes.at(0).source->line, 3);
        QCOMPARE(reader.applications().at(0)->sources.at(0).line, 4);
        QVERIFY((stand.containers().at(0).sources ==
                 std::vector<Citation>{{Milestone::Allocated, 0, 5}, {Milestone::Ended, 0, 6}}));
    }

    void aLogThatStartsInMidLifeInventsNothing()
    {
        WitnessStand stand;
        stand.tell(0s, fact::Coverage{});
        stand.tell(9s, fact::Container{.id = observedContainer(5),
                                       .milestone = Milestone::Ended,
                                       .size = fact::Amounts{2048, 1},
                                       .cause = EndCause::Exited});
        Reader& reader = stand.finish();
        const ContainerRecord container = stand.containers().at(0);
        QVERIFY(container.untold.has(Detail::Start) && container.untold.has(Detail::Priority));
        QVERIFY(!container.locality && !container.exitStatus && !reader.applications().at(0)->submitted);
        QCOMPARE(reader.head().nodes.at(indexOf(container.node)).name, unknownNodeName);
        QCOMPARE(reader.applications().at(0)->queuePath, unknownQueuePath);
        QCOMPARE(reader.head().queues[0].totals.allocated, 0);
        QCOMPARE(reader.stateAt(0s).queues[0].used.memoryMiB(), 2048);
        QVERIFY(reader.head().sight.untold.has(Aspect::EveryContainer));
        QVERIFY(!stand.series().of(Amount::Capacity)[3].isKnown());
        QVERIFY(std::isnan(stand.series().of(Tally::Warned)[3]));
    }

    void settingsPlaceAShortNameAndGiveTheShares()
    {
        const std::string root = "yarn.scheduler.capacity.root.";
        const Properties queues{{root + "queues", {"a,b"}},
                                {root + "a.capacity", {"25"}},
                                {root + "b.capacity", {"75"}},
                                {root + "b.queues", {"etl"}},
                                {root + "b.etl.capacity", {"100"}}};
        WitnessStand stand;
        stand.observer().assumeNodes(4, {1024, 1});
        stand.observer().add(
            {.witness = Witness::User, .content = fact::Settings{queues, fact::Settings::Strength::File}});
        stand.tell(0s, fact::Settings{{{root + "a.capacity", {"90"}}}});
        stand.tell(1s, fact::Application{.id = observedApplication, .milestone = Milestone::Added, .queue = "etl"});
        stand.allocate(2s, observedContainer(1));
        const Reader& reader = stand.finish();
        const ApplicationRecord& application = *reader.applications().at(0);
        QCOMPARE(application.queuePath, "root.b.etl");
        QCOMPARE(reader.head().capacity.memoryMiB(), 4096);
        QCOMPARE(reader.head().queues.at(indexOf(*application.queue)).share.guaranteed->memoryMiB(), 3072);
        QCOMPARE(reader.head().configurations, 1);
    }

    void aFailoverMergesNoContainersAndLeavesNoneBehind()
    {
        WitnessStand stand;
        stand.startLog(0s);
        stand.allocate(1s, observedContainer(1));
        stand.allocate(2s, observedContainer(2));
        stand.tell(10s, fact::ManagerStarted{});
        stand.tell(12s, fact::ManagerStarted{}, Witness::Reply);
        stand.tell(11s, fact::Node{.name = "n:1"});
        stand.tell(11s, fact::Container{.id = observedContainer(1), .milestone = Milestone::Recovered});
        stand.allocate(13s, observedContainer(1, 1));
        stand.tell(60s, fact::Coverage{false});
        const Reader& reader = stand.finish();
        QVERIFY(reader.restarts() == std::vector<Millis>{10s});
        const std::vector<ContainerRecord> all = stand.containers();
        QCOMPARE(all.size(), 3U);
        QVERIFY(all[0].master && !all[0].finished && !all[0].awaitsRecovery);
        QVERIFY(all[1].cause == EndCause::ManagerRestarted && all[1].untold.has(Detail::End));
        QVERIFY(!all[2].master && !all[2].finished);
    }

    /// Looking every few seconds until then would take hours.
    void aLineWithAWrongYearIsWaitedForInOneStep()
    {
        constexpr Millis muchLater = std::chrono::years(2000);
        WitnessStand stand;
        stand.startLog(0s);
        stand.allocate(1s, observedContainer(1));
        stand.tell(10s, fact::ManagerStarted{});
        stand.end(muchLater, observedContainer(1), std::nullopt);
        stand.finish();
        QCOMPARE(stand.containers().at(0).finished, muchLater);
    }

    void aMoveTakesTheUsageAlong()
    {
        WitnessStand stand;
        stand.startLog(0s);
        stand.allocate(1s, observedContainer(1));
        stand.tell(2s, fact::Application{.id = observedApplication, .milestone = Milestone::Moved, .queue = "root.b"});
        stand.end(3s, observedContainer(1), EndCause::Exited);
        Reader& reader = stand.finish();
        const auto usage = [&](Millis time) {
            std::string text;
            for (const QueueRecord& queue : reader.stateAt(time).queues) {
                text += queue.path + '=' + std::to_string(queue.used.memoryMiB()) + '/' +
                        std::to_string(queue.metrics.allocatedContainers) + ' ';
            }
            return text;
        };
        QCOMPARE(usage(1s), "root=1024/1 root.a=1024/1 ");
        QCOMPARE(usage(2s), "root=1024/1 root.a=0/0 root.b=1024/1 ");
        QCOMPARE(usage(3s), "root=0/0 root.a=0/0 root.b=0/0 ");
    }

    void toldRequestsReplaceInferredOnes()
    {
        WitnessStand stand;
        stand.startLog(0s);
        stand.tell(3s,
                   fact::Requests{observedApplication,
                                  {{.size = {512, 1}, .count = 9, .priority = 1},
                                   {.size = {512, 1}, .count = 2, .priority = 1, .place = "/r"},
                                   {.size = {512, 1}, .count = 2, .priority = 1, .place = "n"}}},
                   Witness::Reply);
        stand.allocate(6s, observedContainer(1));
        const ApplicationRecord application = stand.finish().stateAt(5s).applications.at(observedApplication);
        QVERIFY(!application.demandInferred);
        QCOMPARE(application.pending.containers, 9);
        QVERIFY((application.requests->at(0).hosts == std::vector<NamedCount>{{"n", 2}}));
    }

    void aWarnedReservationIsNoContainer()
    {
        WitnessStand stand;
        stand.startLog(0s);
        for (const Milestone milestone : {Milestone::Reserved, Milestone::Unreserved, Milestone::Warned}) {
            stand.tell(1s, fact::Container{.id = observedContainer(2), .milestone = milestone, .node = "n:1"});
        }
        QCOMPARE(stand.finish().lastContainerRow(), 1);
        QVERIFY(stand.containers().empty());
    }

    void aWarningLapses()
    {
        WitnessStand stand;
        stand.startLog(0s);
        stand.allocate(1s, observedContainer(2));
        stand.tell(2s, fact::Container{.id = observedContainer(2), .milestone = Milestone::Warned});
        stand.end(100s, observedContainer(2), EndCause::Exited);
        stand.finish();
        QVERIFY((stand.containers().at(0).warnings == std::vector<Warning>{{2s, 36s}}));
    }

    void countersAddOnlyWhatPollingMissed()
    {
        WitnessStand stand;
        stand.observer().advanceTo(10s);
        const auto list = [&](Millis started, int number) {
            stand.tell(started,
                       fact::Container{.id = observedContainer(number),
                                       .milestone = Milestone::Allocated,
                                       .queue = "root.a",
                                       .size = fact::Amounts{1024, 1}},
                       Witness::Reply);
        };
        list(4s, 1);
        stand.tell(11s, fact::QueueUsage{.queue = "root", .used = fact::Amounts{3072, 3}}, Witness::Reply);
        stand.observer().advanceTo(11s);
        list(12s, 2);
        stand.tell(13s, fact::Counted{.queue = "root.a", .allocated = 5, .nodeLocal = 4, .offSwitch = 1},
                   Witness::Reply);
        stand.observer().advanceTo(13s);
        const ContainerTotals totals = stand.finish().head().queues[0].totals;
        QVERIFY((totals == ContainerTotals{.allocated = 5, .nodeLocal = 4, .offSwitch = 1}));
        QCOMPARE(stand.series().of(Amount::Used).back().last, 3072);
        const ContainerRecord older = stand.containers().at(0);
        QVERIFY(older.allocated == 4s && !older.untold.has(Detail::Start));
    }

    void aGapIsNeitherZeroNorTheLastValue()
    {
        WitnessStand stand;
        stand.startLog(0s);
        stand.allocate(1s, observedContainer(1));
        stand.tell(3s, fact::Gap{.cause = "Refused"});
        stand.tell(8s, fact::Gap{.begins = false});
        stand.tell(10s, fact::Coverage{false});
        stand.tell(100s, fact::Coverage{});
        stand.tell(102s, fact::Coverage{false});
        const std::vector<RecordedGap> gaps = stand.finish().gaps();
        QCOMPARE(gaps.size(), 2U);
        QVERIFY(gaps[0].start == 3s && gaps[0].end == 8s && gaps[0].cause == "Refused");
        QVERIFY(gaps[1].start == 10s && gaps[1].end == 100s);
        const QueueSeries series = stand.series();
        for (const std::size_t second : {2, 9, 101}) {
            QCOMPARE(series.of(Amount::Used).at(second).mean, 1024);
            QCOMPARE(series.of(Tally::Allocated).at(second), 0);
        }
        for (const std::size_t second : {5, 50}) {
            QVERIFY(!series.of(Amount::Used).at(second).isKnown());
            QVERIFY(std::isnan(series.of(Tally::Allocated).at(second)));
        }
    }

    void aTableWithoutAmountsIsKept()
    {
        WitnessStand stand;
        stand.tell(
            1s, fact::Round{{{.queue = "default", .weight = {NAN}}, {.queue = "default", .pass = 1, .weight = {1}}}});
        const Reader& reader = stand.finish();
        RoundRecord round;
        reader.forEachRound([&](const RoundRecord& only) { round = only; });
        QVERIFY(round.source && !round.reclaimKnown && !reader.head().queues.at(1).share.ideal);
        QVERIFY(std::isnan(round.table->at(0).weight[0]) && round.table->at(0).untold.has(RoundColumn::Ideal));
        QCOMPARE(round.table->at(1).weight[0], 1);
    }

    /// Whatever a damaged log makes of the order, the books balance and no container comes twice.
    void nonsenseKeepsTheBooksBalanced()
    {
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
            const auto anyOf = [&](std::vector<std::string> names) { return names.at(random() % names.size()); };
            WitnessStand stand;
            for (int step = 0; step < 400; ++step) {
                const Millis time = 1s * (step + below(40));
                const ApplicationId application{1, below(6)};
                const auto milestone = static_cast<Milestone>(below(static_cast<int>(Milestone::Ended) + 1));
                const std::string queue = anyOf({"", "a", "root.p.a", "root.b", "root"});
                const std::string node = anyOf({"", "n", "n:1", "m:1"});
                const std::array<Fact::Content, 8> kinds{
                    fact::Container{.id = {application, 1 + below(2), 0, below(9)},
                                    .milestone = milestone,
                                    .node = node,
                                    .queue = queue,
                                    .size = fact::Amounts{std::int64_t{512} * (1 + below(3)), 1},
                                    .cause = static_cast<EndCause>(below(6))},
                    fact::Application{
                        .id = application, .milestone = milestone, .queue = queue, .user = anyOf({"", "u", "v"})},
                    fact::Attempt{.application = application, .number = 1 + below(2), .milestone = milestone},
                    fact::Node{.name = node,
                               .capacity = fact::Amounts{2048, 2},
                               .partition = anyOf({"", "gpu"}),
                               .removed = below(3) == 0},
                    fact::Requests{application, {{.size = {512, 1}, .count = below(3)}}},
                    fact::Coverage{below(3) > 0},
                    fact::Queue{.name = queue, .removed = true},
                    fact::ManagerStarted{}};
                stand.tell(time, kinds.at(static_cast<std::size_t>(std::max(below(24) - 16, 0))),
                           static_cast<Witness>(1 + below(3)));
                if (seed % 2 == 0 && step % 10 == 9) {
                    stand.observer().advanceTo(1s * step);
                }
            }
            const Reader& reader = stand.finish();
            std::set<ContainerId> ids;
            Resource live;
            for (const ContainerRecord& container : stand.containers()) {
                QVERIFY2(ids.insert(container.id).second, qPrintable(QString::number(seed)));
            }
            reader.forEachAllocation(
                [&](const ContainerRecord& life) { live += life.finished ? Resource{} : life.size; });
            QVERIFY2(live == reader.head().queues.at(0).used, qPrintable(QString::number(seed)));
            QVERIFY2(reader.applications().size() <= 6, qPrintable(QString::number(seed)));
        }
    }
};

YARNSCOPE_TEST(TestObserver)

} // namespace yarnscope

#include "test_observer.moc"
