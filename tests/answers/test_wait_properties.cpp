#include "core/analysis/waits/wait_answer.h"
#include "core/analysis/waits/wait_finder.h"
#include "core/scheduler/cluster.h"
#include "core/scheduler/heartbeat.h"
#include "core/wording/waits/fixes.h"
#include "core/wording/waits/obstacles.h"
#include "tests/answers/situation.h"
#include "tests/simulation/random_scenario.h"
#include "tests/support/registry.h"

#include <QTest>

#include <set>

namespace yarnscope {

using namespace std::chrono_literals;

/// Over crowded random scenarios. YARNSCOPE_SEEDS=N tries more of them.
class TestWaitProperties : public QObject {
    Q_OBJECT

    static constexpr std::array<Millis, 4> moments{9'300ms, 33'700ms, 61'100ms, 104'500ms};

    struct Served : EventSink {
        void accept(Millis, const Event& event) override
        {
            if (const auto* allocated = std::get_if<event::Allocated>(&event)) {
                requests.emplace(allocated->container.application, allocated->size.amounts);
            }
        }

        [[nodiscard]] bool has(const Wait& wait) const
        {
            return requests.contains({wait.application, wait.size.amounts});
        }

        std::set<std::pair<ApplicationId, decltype(Resource::amounts)>> requests;
    };

    /// Who gets a container if the nodes heartbeat so often, with nothing to report.
    static Served servedBy(scheduler::Cluster cluster, const std::vector<NodeId>& nodes, int times)
    {
        Served served;
        cluster.recoveringUntil.reset();
        for (int time = 0; time < times; ++time) {
            for (const NodeId node : nodes) {
                cluster[node].hasNews = false;
                scheduler::heartbeat(cluster, node, served);
            }
        }
        return served;
    }

    static std::vector<NodeId> nodesOf(const scheduler::Cluster& cluster)
    {
        std::vector<NodeId> nodes;
        for (std::size_t index = 0; index < cluster.nodes.size(); ++index) {
            if (cluster.nodes[index].present) {
                nodes.push_back(static_cast<NodeId>(index));
            }
        }
        return nodes;
    }

    static QString told(const Vantage& vantage, const Wait& wait)
    {
        return QStringLiteral("%1 ms: %2 %3")
            .arg(vantage.now().count())
            .arg(describeWait(wait, vantage.types()), describeObstacle(wait, wait.binding(), vantage.types()));
    }

    static bool isLiftedBy(const Vantage& vantage, const Wait& wait, const Remedy& remedy)
    {
        const std::optional<Vantage> copy = withRemedy(vantage, remedy);
        const std::optional<Wait> after = copy ? findWait(*copy, wait.application) : std::nullopt;
        return after && std::ranges::none_of(after->obstacles, [&](const Obstacle& obstacle) {
                   return obstacle.reason == wait.binding().reason && obstacle.queue == wait.binding().queue;
               });
    }

    /// The same remedy one step smaller, if it is a number.
    static std::optional<Remedy> smaller(Remedy remedy)
    {
        auto* changes = std::get_if<SettingChanges>(&remedy);
        if (changes == nullptr || changes->empty() || changes->front().from.empty()) {
            return std::nullopt;
        }
        SettingChange& change = changes->front();
        double step = change.key.ends_with("factor") ? 0.1 : 1;
        step = change.key.ends_with("resource-percent") ? 0.01 : step;
        const double value = QByteArray::fromStdString(change.to).toDouble() - step;
        change.to = QByteArray::number(value).toStdString();
        return value > QByteArray::fromStdString(change.from).toDouble() + (step / 2) ? std::optional(remedy)
                                                                                      : std::nullopt;
    }

    static void addSeeds(int count)
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(count, qEnvironmentVariableIntValue("YARNSCOPE_SEEDS")); ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    /// From one uncut run of the copy.
    static std::optional<Millis> timeToServe(Vantage copy, const Wait& wait, Millis length, bool anySize = false)
    {
        struct Watcher : EventSink {
            void accept(Millis at, const Event& event) override
            {
                if (const auto* allocated = std::get_if<event::Allocated>(&event)) {
                    allocations.emplace_back(at, *allocated);
                }
            }

            std::vector<std::pair<Millis, event::Allocated>> allocations;
        } watcher;
        const Millis start = copy.now();
        copy.runUntil(start + length, {.events = &watcher});
        for (const auto& [at, allocated] : watcher.allocations) {
            if (allocated.container.application == wait.application && allocated.priority == wait.priority &&
                (anySize || allocated.size == wait.size)) {
                return at - start;
            }
        }
        return std::nullopt;
    }

    std::set<WaitReason> m_lifted;
    std::map<bool, int> m_fixesBySooner;

private slots:
    void theAllocatorAgreesWithEachReason_data() { addSeeds(60); }

    void theAllocatorAgreesWithEachReason()
    {
        QFETCH(const int, seed);
        Vantage vantage = testing::simulatedUntil(testing::randomScenario(seed), 0s);
        for (const Millis moment : moments) {
            vantage.runUntil(moment);
            const scheduler::Cluster cluster = vantage.engine().snapshot();
            const std::vector<NodeId> nodes = nodesOf(cluster);
            const Served inTheEnd = servedBy(cluster, nodes, 60);
            const Served atOnce = servedBy(cluster, nodes, 1);
            for (const Wait& wait : findWaits(vantage)) {
                const WaitReason reason = wait.binding().reason;
                const bool hasOneRequest = cluster[*cluster.find(wait.application)].attempt.openRequests.size() == 1;
                if (reason >= WaitReason::HeartbeatLimit) {
                    QVERIFY2(inTheEnd.has(wait), qPrintable(told(vantage, wait)));
                } else if (reason <= WaitReason::DoesNotFit && hasOneRequest) {
                    // A user's share grows as other users are served.
                    const Served& served =
                        reason == WaitReason::UserLimit ? servedBy(cluster, {nodes.front()}, 1) : atOnce;
                    QVERIFY2(!served.has(wait), qPrintable(told(vantage, wait)));
                }
            }
        }
    }

    void eachFixLiftsItsLimitAndNoSmallerOneDoes_data() { addSeeds(12); }

    void eachFixLiftsItsLimitAndNoSmallerOneDoes()
    {
        QFETCH(const int, seed);
        QByteArray scenario = QByteArray::fromStdString(testing::randomScenario(seed));
        scenario.replace("maximum-capacity: 80", "maximum-capacity: 60");
        const Vantage vantage = testing::simulatedUntil(scenario.toStdString(), moments.at(1 + (seed % 2)));
        for (const Wait& wait : findWaits(vantage)) {
            const FixTrials trials = findFixes(vantage, wait);
            for (const Fix& fix : trials.fixes) {
                const QString what = told(vantage, wait) + u' ' + describeRemedy(fix.change, vantage.types());
                const bool isLimit = wait.binding().reason <= WaitReason::QueueMaximum;
                if ((isLimit && !fix.needsRestart) || std::holds_alternative<NewNodes>(fix.change)) {
                    QVERIFY2(isLiftedBy(vantage, wait, fix.change), qPrintable(what));
                    const std::optional<Remedy> less = smaller(fix.change);
                    QVERIFY2(!less || !isLiftedBy(vantage, wait, *less), qPrintable(what));
                    m_lifted.insert(wait.binding().reason);
                } else {
                    QVERIFY2(fix.isSooner, qPrintable(what));
                }
            }
        }
    }

    void aFixServesSoonerThanNoChangeOrSaysThatItDoesNot_data() { addSeeds(12); }

    void aFixServesSoonerThanNoChangeOrSaysThatItDoesNot()
    {
        QFETCH(const int, seed);
        const Vantage vantage = testing::simulatedUntil(testing::randomScenario(seed), moments.at(seed % 3));
        for (const WaitAnswer& answer : answerWaits(vantage, findWaits(vantage), 8)) {
            if (!answer.trials) {
                break;
            }
            const FixTrials& trials = *answer.trials;
            const std::optional<Millis> unchanged = timeToServe(vantage, answer.wait, trials.length);
            QCOMPARE(trials.servedUnchanged, unchanged);
            QVERIFY(std::ranges::is_partitioned(trials.fixes, &Fix::isSooner));
            for (const Fix& fix : trials.fixes) {
                const QString said = describeTrial(fix, trials, vantage.types());
                const QString what = told(vantage, answer.wait) + u' ' + describeRemedy(fix.change, vantage.types());
                const std::optional<Millis> changed =
                    timeToServe(withRemedy(vantage, fix.change, fix.needsRestart).value(), answer.wait, trials.length,
                                fix.needsRestart);
                const bool isSooner = changed && *changed < unchanged.value_or(Millis::max());
                QVERIFY2(fix.isSooner == isSooner, qPrintable(what));
                QVERIFY2(fix.servedAfter == (isSooner ? changed : std::nullopt), qPrintable(what));
                QVERIFY2(isSooner != said.contains(u"that lifts this, but"), qPrintable(said));
                QVERIFY2(isSooner || !answer.wait.binding().isLackOfRoom(), qPrintable(what));
                ++m_fixesBySooner[isSooner];
            }
        }
    }

    void thoseSeedsMetFixesThatHelpAndFixesThatDoNot() { QCOMPARE(m_fixesBySooner.size(), 2U); }

    void thoseSeedsMetEveryKindOfLimit()
    {
        for (const WaitReason reason : {WaitReason::ParallelLimit, WaitReason::MasterLimit, WaitReason::UserMasterLimit,
                                        WaitReason::UserLimit, WaitReason::QueueMaximum, WaitReason::ClusterFull}) {
            QVERIFY2(m_lifted.contains(reason), std::string(codeOf(reason)).c_str());
        }
    }

    void askingNeverChangesADigest_data() { addSeeds(6); }

    void askingNeverChangesADigest()
    {
        QFETCH(const int, seed);
        Vantage asked = testing::simulatedUntil(testing::randomScenario(seed), 0s);
        std::size_t answers = 0;
        for (const Millis moment : moments) {
            asked.runUntil(moment);
            for (const WaitAnswer& answer : answerWaits(asked, findWaits(asked), 3)) {
                ++answers;
                findNodeFits(asked, answer.wait);
            }
        }
        asked.runUntil(3min);
        QVERIFY(answers > 0);
        QCOMPARE(asked.simulation()->digest(),
                 testing::simulatedUntil(testing::randomScenario(seed), 3min).simulation()->digest());
    }
};

YARNSCOPE_TEST(TestWaitProperties)

} // namespace yarnscope

#include "test_wait_properties.moc"
