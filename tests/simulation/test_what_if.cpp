#include "core/analysis/whatif/comparison.h"
#include "core/analysis/whatif/setting_guide.h"
#include "core/analysis/whatif/sweep.h"
#include "core/analysis/whatif/usage_log.h"
#include "core/analysis/whatif/wait_line.h"
#include "core/config/short_keys.h"
#include "tests/simulation/random_scenario.h"
#include "tests/simulation/recorded_run.h"
#include "tests/support/registry.h"

#include <QTest>

#include <numeric>

namespace yarnscope::whatif {

using namespace std::chrono_literals;
using testing::messageOf;
using testing::messagesOf;
using testing::RecordedRun;

class TestWhatIf : public QObject {
    Q_OBJECT

    using Pairs = std::vector<std::pair<std::string, std::string>>;

    /// "hog" fills the cluster, and from 20 s on "owner" takes its half back.
    static std::shared_ptr<const Scenario> twoQueues(const std::string& more = {}, InputRequest request = {})
    {
        return testing::scenarioFrom(R"(
settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.scheduler.capacity:
    maximum-am-resource-percent: 0.5
    root.queues: a,b
    root.a: {capacity: 50, user-limit-factor: 2}
    root.b: {capacity: 50}
nodes:
  - {count: 4, memory: 8 GiB, vcores: 4}
applications:
  - {name: hog, queue: a, stages: [{tasks: 15, memory: 2 GiB, vcores: 2, duration: 5m}]}
  - {name: owner, at: 20s, queue: b, stages: [{tasks: 7, memory: 2 GiB, duration: 1m}]}
)" + more,
                                     std::move(request));
    }

    static Alteration setting(const Pairs& pairs)
    {
        Alteration alteration;
        for (const auto& [key, value] : pairs) {
            alteration.settings[fullKey(key)] = {value, {key}};
        }
        return alteration;
    }

    static Study studyOf(const std::shared_ptr<const Scenario>& scenario, Millis from = {})
    {
        return studyScenario(scenario, {.time = from}).value();
    }

    static Result<Plan> planOf(const Study& study, const Alteration& alteration)
    {
        return Planner(study.starts.front().simulation).plan(alteration);
    }

    static Comparison comparisonOf(const Study& study, const Alteration& alteration)
    {
        return compare(study, {planOf(study, alteration).value()}, {.series = true}).value();
    }

    static std::string digestOf(const std::shared_ptr<const Scenario>& scenario)
    {
        Simulation simulation(scenario);
        simulation.runUntil(Millis::max());
        return simulation.digest();
    }

    static constexpr std::chrono::duration<double> second{1};
    static constexpr auto preemptionSwitch = "yarn.resourcemanager.scheduler.monitor.enable";
    static constexpr auto dominant = "org.apache.hadoop.yarn.util.resource.DominantResourceCalculator";

private slots:
    void withNothingChangedAForkHasTheBaselinesDigest()
    {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const auto scenario = testing::scenarioFrom(testing::randomScenario(seed));
            for (const Millis from : {Millis(0), Millis(1), Millis(17'345), Millis(1000h)}) {
                const Comparison comparison = comparisonOf(studyOf(scenario, from), {});
                QCOMPARE(comparison.baseline.digest, digestOf(scenario));
                QCOMPARE(comparison.variants[0].digest, comparison.baseline.digest);
                QVERIFY(!comparison.variants[0].divergence && comparison.variants[0].verdict.losers.empty());
            }
        }
    }

    void aRecordingsForkRepeatsTheUsersChangesWithNoError()
    {
        RecordedRun run(twoQueues(), Provenance::Simulated, 70s);
        for (const Millis from : {Millis(0), Millis(33'333), Millis(100s)}) {
            const Comparison comparison = comparisonOf(studyRecording(*run.rewind, {.time = from}).value(), {});
            QCOMPARE(comparison.variants[0].digest, run.upTo(Millis::max()).digest());
            QCOMPARE(comparison.errors->size(), 2);
            for (const BaselineError& queue : *comparison.errors) {
                QVERIFY2(std::abs(queue.error()) < 1e-6, qPrintable(QString::number(queue.error())));
            }
        }
    }

    void aValueThatStaysAndAnUnknownKeyChangeNothing()
    {
        const Comparison comparison = comparisonOf(
            studyOf(twoQueues(), 30s), setting({{"root.a.capacity", "50"}, {"root.a.capacty", "9"}, {"no.such", "1"}}));
        const Variant& variant = comparison.variants[0];
        QCOMPARE(variant.digest, comparison.baseline.digest);
        QCOMPARE(variant.plan.changes.size(), 2);
        VERIFY_CONTAINS(messagesOf(variant.plan.notes), "Is yarn.scheduler.capacity.root.a.capacity meant?");
        VERIFY_CONTAINS(messagesOf(variant.plan.notes), "no.such is no setting");
    }

    void atTheStartAVariantIsTheRunWithThatSetting_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<bool>("restart");
        QTest::newRow("refreshed") << "max_wait_before_kill" << "3000" << false;
        QTest::newRow("calculator") << "resource-calculator" << dominant << true;
        QTest::newRow("minimum") << "yarn.scheduler.minimum-allocation-mb" << "4096" << true;
        QTest::newRow("lower maximum") << "yarn.scheduler.maximum-allocation-vcores" << "1" << true;
        QTest::newRow("heartbeat") << "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms" << "250" << true;
    }

    void atTheStartAVariantIsTheRunWithThatSetting()
    {
        QFETCH(QString, key);
        QFETCH(QString, value);
        QFETCH(bool, restart);
        const Alteration alteration = setting({{key.toStdString(), value.toStdString()}});
        const Comparison comparison = comparisonOf(studyOf(twoQueues()), alteration);
        const Variant& variant = comparison.variants[0];
        QCOMPARE(variant.digest,
                 digestOf(twoQueues({}, {.settings = {fullKey(key.toStdString()) + '=' + value.toStdString()}})));
        QVERIFY(variant.digest != comparison.baseline.digest && variant.divergence);
        QCOMPARE(variant.plan.rollout, restart ? Rollout::Restart : Rollout::Refresh);
    }

    void inMidRunARestartOnlySettingTakesEffect()
    {
        const Study study = studyOf(twoQueues(), 15s);
        const Comparison larger = comparisonOf(study, setting({{"yarn.scheduler.minimum-allocation-mb", "4096"}}));
        const Contrast held = larger.contrast(larger.variants[0], "root.b", Figure::MemorySeconds);
        // Seven tasks of a minute, which now get 4 GiB for the 2 that they ask for.
        QVERIFY(held.baseline.mean < 7 * 60 * 4096 && 7 * 60 * 4096 < held.variant.mean);
        QCOMPARE(larger.variants[0].divergence->variant->kind, Decision::Kind::Restarts);
        VERIFY_CONTAINS(messagesOf(larger.variants[0].plan.notes), "restarts the ResourceManager");

        // A refresh would refuse this one.
        const Comparison lower = comparisonOf(study, setting({{"yarn.scheduler.maximum-allocation-mb", "1024"}}));
        QCOMPARE(lower.variants[0].plan.rollout, Rollout::Restart);
        QCOMPARE(lower.variants[0].runs[0].queues.at("root.b")[Figure::Unfinished], 1);
        QCOMPARE(lower.variants[0].verdict.losers.at(0).reasons.at(0).figure, Figure::Unfinished);
    }

    void theVerdictNamesWhoLoses()
    {
        const Comparison comparison = comparisonOf(studyOf(twoQueues(), 10s), setting({{preemptionSwitch, "false"}}));
        const Variant& variant = comparison.variants[0];
        QCOMPARE(variant.verdict.losers.size(), 1);
        QCOMPARE(variant.verdict.losers[0].path, "root.b");
        QCOMPARE(variant.verdict.winners.at(0).path, "root.a");
        QCOMPARE(variant.runs[0].applications.at(variant.verdict.later.at(0)).name, "owner");
        QCOMPARE(variant.runs[0].cluster[Figure::Kills], 0);
        QCOMPARE(variant.runs[0].cluster[Figure::WorkLost], 0);
        // Its master waits from 20 s until the first of the tasks of 5 minutes ends.
        const double longest = variant.runs[0].queues.at("root.b")[Figure::WaitP95];
        QVERIFY2(280'000 < longest && longest < 290'000, qPrintable(QString::number(longest)));
        QCOMPARE(variant.divergence->time, Millis(21s));
        QCOMPARE(variant.divergence->baseline->kind, Decision::Kind::Warns);
        QCOMPARE(variant.divergence->baseline->application, "hog");
        QVERIFY(!variant.divergence->variant);
    }

    void figuresAgreeWithTheRecordedContainers()
    {
        RecordedRun run(twoQueues());
        constexpr Millis from = 30s;
        double lost = 0;
        double held = 0;
        run.reader->forEachAllocation([&](const ContainerRecord& container) {
            const auto since = [&](Millis start) {
                return container.size.memoryMiB() * std::max((*container.finished - start) / second, 0.0);
            };
            lost += container.wasPreempted() ? since(*container.allocated) : 0;
            held += since(std::max(*container.allocated, from));
        });
        const Comparison comparison = comparisonOf(studyOf(twoQueues(), from), {});
        const RunOutcome& outcome = comparison.baseline.runs[0];
        QVERIFY(run.killed > 0);
        QCOMPARE(outcome.queues.at("root.a")[Figure::Kills], run.killed);
        QCOMPARE(outcome.cluster[Figure::WorkLost], lost);
        QCOMPARE(outcome.cluster[Figure::MemorySeconds], held);
        QCOMPARE(outcome.cluster[Figure::Utilisation], held / (32 * 1024 * ((run.end - from) / second)));
        for (const auto& recorded : run.reader->applications()) {
            const Figures& figures = outcome.applications.at(recorded->ordinal).figures;
            QCOMPARE(figures[Figure::DurationMedian], (*recorded->ended - *recorded->submitted).count());
            QCOMPARE(figures[Figure::LastFinish], recorded->ended->count());
        }
        const UsageSeries::Queue& drawn = outcome.series.queues.at("root.a");
        const double area = std::reduce(drawn.used.begin(), drawn.used.end(), 0.0) * (outcome.series.step / second);
        QVERIFY(std::abs((area / outcome.queues.at("root.a")[Figure::MemorySeconds]) - 1) < 0.001);
        QCOMPARE(std::reduce(drawn.killed.begin(), drawn.killed.end(), 0.0), run.killed);
    }

    void waitsAreServedOldestFirstAndWithdrawnNewestFirst()
    {
        WaitLine line;
        line.setLength(0s, 2);
        line.setLength(10s, 20'000'000);
        line.setLength(11s, 4);
        for (const Millis now : {12s, 14s, 16s}) {
            line.serveOne(now);
        }
        line.close(110s);
        QCOMPARE(line.waits().percentile(25), 6000);
        QCOMPARE(line.waits().percentile(50), 12'000);
        QCOMPARE(line.waits().percentile(95), 100'000);
        QVERIFY(std::isnan(Histogram().percentile(50)));
    }

    void aLongRunsSeriesStaysSmall()
    {
        UsageLog log(1234ms);
        for (Millis time = log.nextReading(); time < 24h * 30; time = log.nextReading()) {
            log.read(time, {{.used = 7 * ((time - 1234ms) / second)}});
        }
        const UsageSeries series = log.series({"a"});
        QVERIFY(series.columns > 1000 && series.columns <= 2050);
        QVERIFY(series.step * series.columns > 24h * 29);
        QVERIFY(std::ranges::all_of(series.queues.at("a").used, [](double mean) { return qFuzzyCompare(mean, 7); }));
    }

    void nodesAndApplicationsCanBeAddedAndRemoved()
    {
        const Study study = studyOf(twoQueues(), 10s);
        const Comparison more =
            comparisonOf(study, {.addedNodes = {{.name = "new", .capacity = Resource::of(65'536, 64)}}});
        QCOMPARE(more.variants[0].runs[0].cluster[Figure::Kills], 0);
        QVERIFY(more.variants[0].verdict.losers.empty() && !more.variants[0].verdict.winners.empty());

        const Comparison fewer = comparisonOf(study, {.removedNodes = {twoQueues()->nodes.back().name}});
        QCOMPARE(fewer.variants[0].divergence->time, Millis(10s));
        QCOMPARE(fewer.variants[0].verdict.losers.at(0).path, "root.a");

        const Stage stage{
            .tasks = Distribution::fixed(7), .size = Resource::of(2048, 1), .duration = Distribution::fixed(200'000)};
        const Comparison busier =
            comparisonOf(study, {.applications = {{{.name = "extra", .queue = "b", .stages = {stage}}}}});
        const Variant& variant = busier.variants[0];
        // It takes the id of the application that comes after it, which must still be set against its own baseline.
        QCOMPARE(variant.runs[0].applications.at(1).name, "owner");
        QVERIFY(variant.runs[0].applications.at(2).added);
        QCOMPARE(variant.runs[0].applications.at(variant.verdict.later.at(0)).name, "owner");
    }

    void anInvalidChangeIsRefusedWithItsKey_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::newRow("no number") << "root.b.user-limit-factor" << "lots";
        QTest::newRow("siblings no longer add up") << "root.b.capacity" << "60";
        QTest::newRow("nodes too small") << "yarn.scheduler.minimum-allocation-vcores" << "8";
        QTest::newRow("resource types") << "yarn.resource-types" << "yarn.io/gpu";
    }

    void anInvalidChangeIsRefusedWithItsKey()
    {
        QFETCH(QString, key);
        QFETCH(QString, value);
        for (const Millis from : {0s, 30s}) {
            const Result<Plan> plan =
                planOf(studyOf(twoQueues(), from), setting({{"max_wait_before_kill", "1"},
                                                            {"yarn.scheduler.maximum-allocation-vcores", "16"},
                                                            {key.toStdString(), value.toStdString()}}));
            QVERIFY(!plan);
            QCOMPARE(plan.error().origin.file, key.toStdString());
        }
    }

    void aLaterChangeOfTheSameKeyIsPointedOut()
    {
        const auto scenario =
            twoQueues("events: [{at: 50s, set: {yarn.scheduler.capacity.root.b.user-limit-factor: 3}}]\n");
        const Comparison comparison =
            comparisonOf(studyOf(scenario, 10s), setting({{"root.b.user-limit-factor", "0.5"}}));
        VERIFY_CONTAINS(messagesOf(comparison.variants[0].notices), "changed again later");
    }

    void aSweepLeavesOutCombinationsButNoValue()
    {
        const Study study = studyOf(twoQueues());
        const Planner planner(study.starts.front().simulation);
        const VariedSetting first{fullKey("root.a.capacity"), {"30", "50", "70"}, {"a"}};
        const Sweep sweep =
            planSweep(planner, {}, {first, {fullKey("root.b.capacity"), {"30", "50", "70"}, {"b"}}}).value();
        QCOMPARE(sweep.plans.size(), 3);
        VERIFY_CONTAINS(messagesOf(sweep.notes), "6 of the 9");
        const Comparison comparison = compare(study, sweep.plans).value();
        QCOMPARE(comparison.variants[1].digest, comparison.baseline.digest);
        QCOMPARE(comparison.variants[2].digest, comparisonOf(study, sweep.plans[2].alteration).variants[0].digest);
        QCOMPARE(comparison.variants[0].verdict.losers.at(0).path, "root.a");

        QVERIFY(!planSweep(planner, {}, {first, {fullKey("root.b.capacity"), {"30", "50"}, {"b"}}}));
        const VariedSetting many{"key", std::vector<std::string>(40, "1"), {"many"}};
        VERIFY_CONTAINS(messageOf(planSweep(planner, {}, {many, many}).error()), "at most 1000");
    }

    void severalSeedsGiveARange()
    {
        const auto scenario =
            twoQueues("  - {name: drawn, queue: b, stages: [{tasks: 2, memory: 1 GiB, duration: 10s..200s}]}\n");
        const Comparison comparison = comparisonOf(studyScenario(scenario, {.seeds = 3}).value(), {});
        const Contrast drawn = comparison.contrast(comparison.variants[0], std::size_t{1}, Figure::DurationMedian);
        QVERIFY(drawn.baseline.low < drawn.baseline.mean && drawn.baseline.mean < drawn.baseline.high);
        QCOMPARE(drawn.trend, Trend::Same);
    }

    void seedsThatDisagreeGiveNoVerdict()
    {
        const auto runsWith = [](std::initializer_list<double> waits) {
            std::vector<RunOutcome> runs;
            for (const double wait : waits) {
                runs.emplace_back().queues["a"][Figure::WaitP95] = wait;
            }
            return runs;
        };
        QCOMPARE(judge(runsWith({10'000, 20'000}), runsWith({90'000, 21'000})).losers.size(), 1);
        QVERIFY(judge(runsWith({10'000, 20'000}), runsWith({90'000, 19'000})).losers.empty());
        QVERIFY(judge(runsWith({10'000}), runsWith({12'000})).losers.empty());
    }

    void aForkOfWhatWasObservedShowsItsError()
    {
        RecordedRun run(twoQueues(), Provenance::Observed);
        const Study study = studyRecording(*run.rewind, {.time = 10s}).value();
        const Comparison comparison = comparisonOf(study, setting({{preemptionSwitch, "false"}}));
        QVERIFY(!comparison.assumptions.empty());
        QCOMPARE(comparison.errors->size(), 2);
        for (const BaselineError& queue : *comparison.errors) {
            QVERIFY2(std::abs(queue.error()) < 0.1, qPrintable(QString::number(queue.error())));
        }
        QCOMPARE(comparison.variants[0].verdict.losers.at(0).path, "root.b");
    }

    void itCanBeCancelled()
    {
        const auto endless = twoQueues("generators: [{name: g, every: 1m, until: 3000d, queue: b, stages: [{tasks: 1, "
                                       "memory: 1 GiB, duration: 5s}]}]\n");
        const auto never = [](double) { return false; };
        QVERIFY(!studyScenario(endless, {.time = 1000h}, never));
        VERIFY_CONTAINS(messageOf(compare(studyOf(endless), {Plan{}}, {.progress = never}).error()), "Cancelled");
    }

    void presentValuesIncludeDefaultsThatChangeNothingWhenSet()
    {
        const auto scenario = twoQueues();
        const std::vector<PresentSetting> present = presentSettings(scenario->properties, scenario->rules.version);
        const auto find = [&](const std::string& key) {
            return *std::ranges::find(present, fullKey(key), &PresentSetting::key);
        };
        QVERIFY(find("root.a.user-limit-factor").given && !find("root.b.user-limit-factor").given);
        QCOMPARE(find("root.b.maximum-am-resource-percent").value, "0.5");
        QCOMPARE(find("max_wait_before_kill").value, "15000");
        Pairs all;
        for (const PresentSetting& each : present) {
            all.emplace_back(each.key, each.value);
        }
        const Comparison comparison = comparisonOf(studyOf(scenario), setting(all));
        QCOMPARE(messagesOf(comparison.variants[0].plan.notes), "");
        QCOMPARE(comparison.variants[0].digest, comparison.baseline.digest);
    }
};

YARNSCOPE_TEST(TestWhatIf)

} // namespace yarnscope::whatif

#include "test_what_if.moc"
