#include "core/analysis/reconstruction/forecast.h"
#include "core/analysis/reconstruction/reconstruct.h"
#include "core/preemption/round_trace.h"
#include "tests/simulation/random_scenario.h"
#include "tests/simulation/recorded_run.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace yarnscope {
namespace {

using namespace std::chrono_literals;

using testing::reclaimExample;
using testing::RecordedRun;

/// What each queue holds and reserves, by path.
std::map<std::string, std::array<std::int64_t, 3>> holdingsOf(const Engine& engine)
{
    std::map<std::string, std::array<std::int64_t, 3>> holdings;
    for (const SchedulerReport::Queue& queue : engine.report().queues) {
        for (const auto& usage : queue.usage) {
            if (!usage.used.isZero()) {
                auto& [memory, vcores, reserved] = holdings[queue.path];
                memory += usage.used.memoryMiB();
                vcores += usage.used.vcores();
                reserved += usage.reserved.memoryMiB();
            }
        }
    }
    return holdings;
}

} // namespace

class TestRewind : public QObject {
    Q_OBJECT

    static ObservedMoment momentOf(RecordedRun& run, Millis time)
    {
        const ClusterState& state = run.reader->stateAt(time);
        return {.state = state, .settings = run.reader->settings(state.configurations), .time = time};
    }

private slots:
    void anyMomentInAnyOrderIsTheRunItself()
    {
        RecordedRun run(reclaimExample(), Provenance::Simulated, 70s);
        QCOMPARE(run.reader->interventions().size(), 1U);
        for (const Millis time : {90'000ms, 70'000ms, 69'999ms, 70'001ms, 0ms, 120'500ms}) {
            const Result<Vantage> vantage = run.rewind->at(time);
            QVERIFY(vantage);
            QCOMPARE(vantage->now(), time);
            QCOMPARE(vantage->simulation()->digest(), run.upTo(time).digest());
            QVERIFY(vantage->notes().empty());
        }
    }

    void theEngineBeforeARoundChoosesWhatThatRoundKilled()
    {
        RecordedRun run(reclaimExample());
        std::map<Millis, std::set<ContainerId>> kills;
        run.reader->forEachAllocation([&](const ContainerRecord& container) {
            if (container.wasPreempted()) {
                kills[*container.finished].insert(container.id);
            }
        });
        QVERIFY(kills.size() > 3);
        for (const auto& [time, killed] : kills) {
            const Result<Vantage> before = run.rewind->beforeRound(time);
            QVERIFY(before);
            QVERIFY(std::ranges::includes(planComingRound(before->engine()).atRisk, killed));
        }
        VERIFY_CONTAINS(testing::messageOf(run.rewind->beforeRound(61'001ms).error()), "No preemption round runs");
    }

    void aCancelledRewindCanBeAskedAgain()
    {
        RecordedRun run(reclaimExample());
        run.rewind->setProgress([](double done) { return done < 0.2; });
        QVERIFY(!run.rewind->at(200s));
        run.rewind->setProgress({});
        QCOMPARE(run.rewind->at(200s)->simulation()->digest(), run.upTo(200s).digest());
    }

    void checkpointsStayFewAndSpread()
    {
        Simulation simulation(reclaimExample());
        Checkpoints checkpoints;
        for (Millis time = 1s; time <= 200s; time += 1s) {
            simulation.runUntil(time);
            checkpoints.keep(simulation, 0);
        }
        QCOMPARE(checkpoints.size(), Checkpoints::most);
        QCOMPARE(checkpoints.upTo(1h)->simulation.now(), 200s);
        for (Millis time = 10s; time <= 200s; time += 1s) {
            QVERIFY(time - checkpoints.upTo(time)->simulation.now() < 8s);
        }
    }

    void anAdoptedEngineHoldsWhatTheExactOneHolds()
    {
        int compared = 0;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            RecordedRun run(testing::scenarioFrom(testing::randomScenario(seed)), Provenance::Observed);
            std::mt19937_64 random(seed);
            const Millis time(random() % std::min<Millis>(run.end, 90s).count());
            Result<Vantage> adopted = run.rewind->at(time);
            QCOMPARE(adopted ? "" : testing::messageOf(adopted.error()), "");
            QCOMPARE(adopted->provenance(), Provenance::Reconstructed);
            const auto holdings = holdingsOf(run.upTo(time).engine());
            QVERIFY2(holdingsOf(adopted->engine()) == holdings, std::to_string(seed).c_str());
            compared += holdings.empty() ? 0 : 1;
            adopted->runUntil(time + 40s);
            QCOMPARE(adopted->now(), time + 40s);
        }
        QVERIFY(compared >= 8);
    }

    void aClusterSeenPerfectlyHasAllItsKillsReproduced()
    {
        RecordedRun run(reclaimExample(), Provenance::Observed);
        KillScorer scorer;
        const Result<KillScore> score = scorer.update(*run.rewind);
        QVERIFY(score);
        QCOMPARE(score->kills, run.killed);
        QCOMPARE(score->reproduced, run.killed);
        QCOMPARE(score->predicted, run.killed);
        QVERIFY(score->marked >= run.killed);
        QCOMPARE(*scorer.update(*run.rewind), *score);
    }

    void anAdoptedClusterGoesOnToPreempt()
    {
        RecordedRun run(reclaimExample(), Provenance::Observed);
        Result<Vantage> adopted = run.rewind->at(75s);
        const auto before = holdingsOf(adopted->engine());
        Vantage protectedBatch = *adopted;
        QVERIFY(protectedBatch.intervene(
            change::Settings{.set = {{"yarn.scheduler.capacity.root.batch.disable_preemption", {"true"}}}}));
        QVERIFY(!protectedBatch.intervene(
            change::Settings{.set = {{"yarn.scheduler.capacity.root.batch.capacity", {"99"}}}}));
        adopted->runUntil(105s);
        protectedBatch.runUntil(105s);
        QVERIFY(holdingsOf(adopted->engine()).at("root.batch")[0] < before.at("root.batch")[0]);
        QCOMPARE(holdingsOf(protectedBatch.engine()).at("root.batch")[0], before.at("root.batch")[0]);
    }

    void aLoggedTableSuppliesTheDemandThatALogLacks()
    {
        RecordedRun run(reclaimExample(), Provenance::Observed);
        ObservedMoment moment = momentOf(run, 74'999ms);
        const RoundTrace known = reconstruct(moment)->engine().planRound();
        QVERIFY(!known.victims().empty());
        moment.state.sight.untold.set(Aspect::Demand);
        for (auto& [id, application] : moment.state.applications) {
            application.demands.clear();
        }
        QVERIFY(reconstruct(moment)->engine().planRound().victims().empty());
        moment.loggedRound = std::make_shared<const RoundTable>(known.snapshot);
        const Result<Vantage> helped = reconstruct(moment);
        QCOMPARE(helped->engine().planRound().victims(), known.victims());
        VERIFY_CONTAINS(testing::messagesOf(helped->notes()), "PEN that Hadoop logged");
    }

    void whatIsAssumedIsSaid()
    {
        RecordedRun run(reclaimExample(), Provenance::Observed);
        ObservedMoment moment = momentOf(run, 50s);
        const auto whole = holdingsOf(reconstruct(moment)->engine());
        moment.state.hadoopVersion = "3.1.1.7.1.7.0-551";
        moment.state.nodes[0].capacity = moment.state.nodes[1].capacity = {};
        const Result<Vantage> vantage = reconstruct(moment);
        QVERIFY(vantage->engine().rules().version == HadoopVersion::V3_3_6);
        QCOMPARE(holdingsOf(vantage->engine()), whole);
        const std::string notes = testing::messagesOf(vantage->notes());
        VERIFY_CONTAINS(notes, "runs Hadoop 3.1.1.7.1.7.0-551. The rules are those of 3.3.6");
        VERIFY_CONTAINS(notes, "Nodes of unknown size, taken to be like most others: 2");
    }

    void whatCannotBeAssumedIsAskedFor()
    {
        RecordedRun run(reclaimExample(), Provenance::Observed);
        const auto errorWith = [&](const auto& damage) {
            ObservedMoment moment = momentOf(run, 50s);
            damage(moment);
            const Result<Vantage> vantage = reconstruct(moment);
            return vantage ? "no error" : testing::messageOf(vantage.error());
        };
        VERIFY_CONTAINS(errorWith([](ObservedMoment& moment) { moment.state.scheduler = SchedulerKind::Fair; }),
                        "Fair Scheduler");
        VERIFY_CONTAINS(errorWith([](ObservedMoment& moment) { moment.settings.clear(); }), "capacity-scheduler.xml");
        VERIFY_CONTAINS(errorWith([](ObservedMoment& moment) {
                            std::ranges::for_each(moment.state.nodes, [](NodeRecord& node) { node.capacity = {}; });
                        }),
                        "--nodes");
    }
};

YARNSCOPE_TEST(TestRewind)

} // namespace yarnscope

#include "test_rewind.moc"
