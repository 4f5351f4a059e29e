#include "core/analysis/rounds/round_reasons.h"
#include "core/analysis/rounds/round_settings.h"
#include "core/wording/rounds/rulings.h"
#include "tests/rounds/staged_cluster.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;
using testing::StagedCluster;

/// One case for each reason that a round can have for leaving something alone.
class TestRoundReasons : public QObject {
    Q_OBJECT
    using enum RoundReason;

    static constexpr const char* dominant =
        "resource-calculator=org.apache.hadoop.yarn.util.resource.DominantResourceCalculator ";
    static constexpr const char* inside = "~intra-queue-preemption.enabled=true ";
    static constexpr const char* byPriority =
        "root.ordering-policy=priority-utilization root.b.priority=2 ~natural_termination_factor=0 "
        "ordering-policy.priority-utilization.underutilized-preemption.enabled=true ";

    static void check(const RoundTrace& round, const std::vector<Ruling>& rulings, RoundReason reason,
                      const char* words, const char* key)
    {
        const auto found = std::ranges::find(rulings, reason, &Ruling::reason);
        std::string codes;
        for (const Ruling& ruling : rulings) {
            codes.append(codeOf(ruling.reason)) += ' ';
        }
        QVERIFY2(found != rulings.end(), (std::string(codeOf(reason)) + " is not among: " + codes).c_str());
        const QString sentence = describeRuling(round, *found);
        QVERIFY2(sentence.contains(QString::fromUtf8(words)), qPrintable(sentence));
        const std::vector<RoundSetting> settings = settingsBehind(round, *found);
        QVERIFY2(*key == '\0' ? settings.empty() : !settings.empty() && settings.front().key.ends_with(key), key);
    }

    /// The round takes nothing, and this is the decisive reason. `key` ends the first setting that would change it.
    static void decides(const StagedCluster& cluster, RoundReason reason, const char* words, const char* key = "")
    {
        const RoundTrace round = cluster.engine.planRound();
        const std::vector<Ruling> reasons = whyNothingIsTaken(round);
        check(round, reasons.empty() ? reasons : std::vector{reasons.front()}, reason, words, key);
    }

    /// The round takes nothing, and this is among the reasons.
    static void holds(const StagedCluster& cluster, RoundReason reason, const char* words, const char* key = "")
    {
        const RoundTrace round = cluster.engine.planRound();
        check(round, whyNothingIsTaken(round), reason, words, key);
    }

    /// Whatever else it takes, the round passes over a container for this reason.
    static void passesOver(const StagedCluster& cluster, RoundReason reason, const char* words, const char* key = "")
    {
        const RoundTrace round = cluster.engine.planRound();
        std::vector<Ruling> verdicts;
        for (const trace::Selection& selection : round.selections) {
            verdicts.insert(verdicts.end(), selection.verdicts.begin(), selection.verdicts.end());
        }
        check(round, verdicts, reason, words, key);
    }

    /// job1 in a leaves 1 GiB free on each node, and job2 in b reserves one for 4 GiB.
    static void reserve(StagedCluster& cluster)
    {
        cluster.start(1, "a");
        cluster.start(2, "b");
        cluster.want(1, 88);
        cluster.want(2, 1, testing::gibibytes(4));
    }

    /// job1 fills queue a, which cannot grow, and job2 in the same queue asks for more.
    static void crowd(StagedCluster& cluster, const std::string& secondUser, int secondPriority, int demand = 10)
    {
        cluster.start(1, "a", "ann");
        cluster.start(2, "a", secondUser, secondPriority);
        cluster.start(3, "b");
        cluster.want(3, 49);
        cluster.want(1, 48);
        cluster.want(2, demand);
    }

private slots:
    void aRoundThatWarnsHasNoReasons()
    {
        StagedCluster cluster;
        cluster.contend(20);
        const RoundTrace round = cluster.engine.planRound();
        QCOMPARE(round.victims().size(), 2);
        QVERIFY(whyNothingIsTaken(round).empty());
        QCOMPARE(outlookFor(round, QueueId{2}).reclaimed.memoryMiB(), 2048);
        QCOMPARE(outlookFor(round, QueueId{1}).reclaimed.memoryMiB(), 0);
    }

    void monitorOffOrOnlyObserving()
    {
        StagedCluster off("yarn.resourcemanager.scheduler.monitor.enable=false");
        off.contend(20);
        decides(off, MonitorOff, "monitor is off", "monitor.enable");
        StagedCluster observing("~observe_only=true");
        observing.contend(20);
        decides(observing, ObserveOnly, "only observes", "observe_only");
    }

    void nobodyAsksOrRoomIsFree()
    {
        StagedCluster cluster;
        cluster.start(1, "a");
        decides(cluster, NoDemand, "No application asks");
        cluster.ask(1, 5);
        decides(cluster, RoomIsFree, "a is due 5 GiB more, and the 99 GiB that is free");
    }

    void heldByTheMasterLimit()
    {
        StagedCluster cluster("root.b.maximum-am-resource-percent=0.001");
        cluster.contend(0);
        cluster.start(3, "b");
        decides(cluster, HeldByMasterLimit, "masters hold 1 GiB of the master limit of 1 GiB and the next needs 1 GiB",
                "root.b.maximum-am-resource-percent");
    }

    void heldByTheParallelLimit()
    {
        StagedCluster cluster("root.b.max-parallel-apps=1");
        cluster.contend(0);
        cluster.start(3, "b");
        decides(cluster, HeldByParallelLimit, "in b, because of max-parallel-apps", "root.b.max-parallel-apps");
    }

    void trimmedByTheUserLimit()
    {
        StagedCluster cluster("root.b.user-limit-factor=0.02");
        cluster.contend(20);
        decides(cluster, TrimmedByUserLimit,
                "user2 asks for 20 GiB in b, but holds 1 GiB against a user limit of 1 GiB",
                "root.b.user-limit-factor");
    }

    void alreadyReserved()
    {
        StagedCluster cluster;
        reserve(cluster);
        holds(cluster, AlreadyReserved, "b asks for 4 GiB, but what it has reserved counts as served",
              "select_based_on_reserved_containers");
    }

    void bookedToAnotherPartition()
    {
        StagedCluster cluster("root.accessible-node-labels.x.capacity=100 root.a.accessible-node-labels.x.capacity=100 "
                              "root.b.accessible-node-labels.x.capacity=0");
        cluster.addLabelledNode("x");
        cluster.start(1, "a");
        cluster.start(2, "b");
        cluster.want(1, 10, testing::gibibytes(1), "x");
        cluster.want(2, 5, testing::gibibytes(1), "x");
        holds(cluster, OtherPartition,
              "b asks for 5 GiB on x, but the 1 GiB that it uses is booked to the default partition");
    }

    void askerAtItsGuarantee()
    {
        StagedCluster cluster;
        cluster.start(1, "a");
        cluster.start(2, "b");
        cluster.want(1, 49);
        cluster.want(2, 70);
        decides(cluster, AskerAtGuarantee,
                "b asks for 21 GiB more, but its ideal share of 50 GiB has reached its guarantee of 50 GiB",
                "after-satisfied.enabled");
        holds(cluster, WithinGuarantee, "a holds 50 GiB, within its guarantee of 50 GiB", "root.a.capacity");
    }

    void askerAtItsMaximum()
    {
        StagedCluster cluster("root.b.maximum-capacity=60");
        cluster.start(2, "b");
        cluster.want(2, 70);
        decides(cluster, AskerAtMaximum, "its ideal share of 60 GiB has reached its maximum of 60 GiB",
                "root.b.maximum-capacity");
        holds(cluster, WithinIdeal, "b holds 60 GiB, within the 60 GiB that it may keep", "root.b.capacity");
    }

    void aProtectedQueueLeavesTooSmallAPool()
    {
        StagedCluster cluster("root.a.disable_preemption=true");
        cluster.contend(20);
        decides(cluster, Protected, "a holds 49 GiB over its guarantee of 50 GiB", "root.a.disable_preemption");
        holds(cluster, ParentPoolTooSmall,
              "b is due only 1 GiB, less than its guarantee, because root has just 100 GiB to share and 49 GiB is "
              "untouchable",
              "capacity");
    }

    void enoughIsKillable()
    {
        StagedCluster cluster("lazy-preemption-enabled=true ~natural_termination_factor=1");
        cluster.contend(3);
        cluster.roundThenWait(15s);
        cluster.roundThenWait(3s);
        decides(cluster, EnoughKillable, "a holds 99 GiB and may keep 96 GiB, but 3 GiB of it is already killable",
                "lazy-preemption-enabled");
        cluster.apply(command::Ask{.application = {0, 2}, .size = testing::gibibytes(1), .count = 5, .priority = 9});
        passesOver(cluster, AlreadyKillable, "of job1 killable", "lazy-preemption-enabled");
    }

    void inTheDeadZone()
    {
        StagedCluster cluster;
        cluster.start(1, "a");
        cluster.start(2, "b");
        cluster.want(1, 53);
        cluster.want(2, 60);
        decides(cluster, DeadZone,
                "a holds 54 GiB, over its guarantee of 50 GiB but inside the dead zone, which ends at 55 GiB",
                "max_ignored_over_capacity");
    }

    void roundedToNothing()
    {
        StagedCluster cluster("~natural_termination_factor=0.0001");
        cluster.contend(4);
        decides(cluster, RoundedToNothing, "a holds 4 GiB too much, but scaled by 1 to 4 GiB and then paced by 0.0001",
                "total_preemption_per_round");
    }

    void theTargetIsMet()
    {
        StagedCluster cluster;
        cluster.contend(20);
        passesOver(cluster, TargetMet, "The target of 2 GiB for a is met, so container 97 of job1",
                   "natural_termination_factor");
    }

    void largerThanTheBudget()
    {
        const auto stage = [](StagedCluster& cluster) {
            cluster.start(1, "a");
            cluster.start(2, "b");
            cluster.want(1, 29, testing::gibibytes(3));
            cluster.want(2, 50);
        };
        StagedCluster small("~total_preemption_per_round=0.025");
        stage(small);
        decides(small, OverWholeBudget, "is larger than a round's whole budget of 2.5 GiB",
                "total_preemption_per_round");
        StagedCluster spent("~total_preemption_per_round=0.05 ~natural_termination_factor=1");
        stage(spent);
        passesOver(spent, OverBudgetLeft, "is larger than the 2 GiB left", "total_preemption_per_round");
    }

    void noTargetOnItsPartition()
    {
        StagedCluster cluster(
            "root.accessible-node-labels.x.capacity=100 root.a.accessible-node-labels.x.capacity=100");
        cluster.addLabelledNode("x");
        cluster.contend(20);
        cluster.want(1, 1, testing::gibibytes(1), "x");
        passesOver(cluster, NoTargetOnPartition, "Nothing is asked of a on x, where container 100 of job1 runs");
    }

    void oneTypeIsNotOver()
    {
        StagedCluster cluster(dominant + std::string("~conservative-drf=true"));
        cluster.contend(20);
        decides(cluster, TypeNotOver, "is not above 0 in every resource type", "conservative-drf");
    }

    void freesNoWantedType()
    {
        StagedCluster cluster(dominant + std::string("yarn.resource-types=gpu"));
        cluster.apply(command::AddNode{.node = NodeId{10}, .name = "gpus", .capacity = {{102'400, 640, 10}}});
        cluster.start(1, "a");
        cluster.start(2, "b");
        cluster.want(1, 1);
        for (const auto& [number, count] : {std::pair(1, 10), std::pair(2, 5)}) {
            cluster.apply(
                command::Ask{.application = {0, number}, .size = {{1024, 1, 1}}, .count = count, .priority = 0});
            for (int beat = 0; beat < 10; ++beat) {
                cluster.heartbeat(10);
            }
        }
        passesOver(cluster, FreesNoWantedType, "container 2 of job1 with its 1 GiB, 1 vcore");
    }

    void alreadyChosenByAnEarlierSelector()
    {
        StagedCluster cluster("~preemption-to-balance-queue-after-satisfied.enabled=true");
        cluster.contend(20);
        passesOver(cluster, AlreadyPicked, "“Between queues” has already chosen container 99 of job1");
    }

    void mastersWithinTheKeptShare()
    {
        StagedCluster cluster("~total_preemption_per_round=0.025");
        cluster.start(1, "a");
        cluster.start(2, "b");
        cluster.want(1, 29, testing::gibibytes(3));
        cluster.want(2, 50);
        passesOver(cluster, MasterSetAside, "container 1 of job1 is set aside");
        holds(cluster, MasterWithinShare, "The masters left in a hold 1 GiB, within the 50 GiB kept for them",
              "root.a.maximum-am-resource-percent");
    }

    void warnedAndStillWaitingOrForgotten()
    {
        StagedCluster cluster;
        cluster.contend(20);
        cluster.roundThenWait(6s);
        decides(cluster, StillWaiting, "was warned 6 s ago and may be killed only after 15 s", "max_wait_before_kill");
        cluster.apply(command::KillApplication{{0, 2}});
        cluster.apply(command::Advance{27s});
        holds(cluster, Forgotten, "got 33 s ago is forgotten, because a warning is kept for only 30 s",
              "max_wait_before_kill");
    }

    void aReservationIsTooYoung()
    {
        StagedCluster cluster(byPriority);
        reserve(cluster);
        cluster.apply(command::Advance{10s});
        decides(cluster, ReservationTooYoung, "is 10 s old, and room is made for it only after 1 min",
                "reserved-container-delay-ms");
        cluster.apply(command::Advance{50s});
        QVERIFY(takesAnything(cluster.engine.planRound()));
    }

    void theReservingQueueIsSatisfied()
    {
        StagedCluster cluster(byPriority + std::string("root.a.capacity=99 root.b.capacity=1"));
        reserve(cluster);
        cluster.apply(command::Advance{60s});
        decides(cluster, ReserverSatisfied, "with 1 GiB it already has its guarantee of 1,023 MiB", "root.b.capacity");
    }

    void notOutrankedAndTheNodeCannotBeCleared()
    {
        StagedCluster cluster(byPriority + std::string("root.queues=a,b,c root.c.capacity=0 root.a.priority=2"));
        reserve(cluster);
        cluster.apply(command::Advance{60s});
        decides(cluster, NotOutranked, "b with priority 2 does not outrank a with priority 2", "root.a.priority");
        holds(cluster, NodeNotCleared, "would still lack", "allow-move-reservation");
    }

    void overItsQueuesQuota()
    {
        StagedCluster cluster("~select_based_on_reserved_containers=true ~max_ignored_over_capacity=1");
        reserve(cluster);
        holds(cluster, OverQuota, "is larger than the 0 GiB that may still be taken from a",
              "total_preemption_per_round");
    }

    void theReservationFitsAlready()
    {
        StagedCluster cluster("~select_based_on_reserved_containers=true");
        reserve(cluster);
        cluster.apply(command::KillApplication{{0, 1}});
        holds(cluster, FitsAlready, "The reservation of job2 for 4 GiB");
    }

    void offInsideQueues()
    {
        StagedCluster everywhere;
        crowd(everywhere, "bob", 0);
        holds(everywhere, InsideOff, "Preemption inside queues is off, so the applications of a",
              "intra-queue-preemption.enabled");
        StagedCluster here(inside + std::string("root.a.intra-queue-preemption.disable_preemption=true"));
        crowd(here, "bob", 0);
        holds(here, InsideOff, "Preemption inside a is disabled", "intra-queue-preemption.enabled");
    }

    void insideAQueueThatIsNotWanting()
    {
        StagedCluster cluster(inside + std::string("root.a.user-limit-factor=1"));
        crowd(cluster, "ann", 5);
        holds(cluster, NotWanting, "With an ideal share of 50 GiB against 50 GiB used and pending",
              "root.a.user-limit-factor");
    }

    void insideAQueueThatIsTooEmptyOrHasOneApplication()
    {
        StagedCluster cluster(inside + std::string("root.a.disable_preemption=true"));
        cluster.contend(20);
        holds(cluster, OneApplication, "b has a single application");
        cluster.start(3, "b");
        holds(cluster, TooEmpty, "b uses 2% of its guarantee, and its applications are compared only from 50%",
              "minimum-threshold");
    }

    void anApplicationIsWithinItsIdeal()
    {
        StagedCluster cluster(inside);
        crowd(cluster, "ann", 0);
        holds(cluster, ApplicationWithinIdeal, "job1 holds 48 GiB beside its master, within its ideal of 48 GiB");
    }

    void theCapInsideAQueueIsUsedUp()
    {
        StagedCluster cluster(inside + std::string("~intra-queue-preemption.max-allowable-limit=0"));
        crowd(cluster, "bob", 5);
        decides(cluster, CapUsedUp, "job1 could spare 9 GiB, but the cap of 0 GiB", "max-allowable-limit");
    }

    void sameUserWithNoLowerPriority()
    {
        StagedCluster cluster(inside);
        crowd(cluster, "ann", 0, 0);
        cluster.apply(command::KillApplication{{0, 1}});
        cluster.start(4, "a", "ann");
        cluster.want(4, 48);
        cluster.want(2, 10);
        decides(cluster, SameUserPriority,
                "job4 belongs to ann, as does the application that asks, and its priority of 0");
    }

    void theUserIsNotOverOrWouldFallToTheLimit()
    {
        StagedCluster others(inside);
        crowd(others, "bob", 5);
        decides(others, UserNotOver, "ann holds 48 GiB, not over the user limit of 50 GiB", "preemption-order-policy");
        StagedCluster own(inside);
        crowd(own, "ann", 5);
        decides(own, UserWouldFall, "ann would fall from 50 GiB to the user limit of 51 GiB or below",
                "preemption-order-policy");
    }

    void insideAQueueAMasterIsNeverTaken()
    {
        StagedCluster cluster(inside + std::string("~intra-queue-preemption.preemption-order-policy=priority_first "
                                                   "~total_preemption_per_round=0.03"));
        cluster.start(1, "a", "ann");
        cluster.start(2, "a", "ann", 5);
        cluster.start(3, "b");
        cluster.want(1, 12, testing::gibibytes(4));
        cluster.want(3, 49);
        cluster.want(2, 10);
        holds(cluster, MasterNever, "passes over container 1 of job1");
    }
};

YARNSCOPE_TEST(TestRoundReasons)

} // namespace yarnscope

#include "test_round_reasons.moc"
