#include "core/analysis/waits/wait_finder.h"
#include "core/wording/waits/fixes.h"
#include "core/wording/waits/obstacles.h"
#include "tests/answers/situation.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;

/// One small cluster for each row of the table "Why is it waiting?" in docs/rules/allocation.md.
class TestWaitRules : public QObject {
    Q_OBJECT

    /// The application "asked" waits in it. `rules` are those of all its obstacles, and `fix` is a part of the first
    /// fix.
    struct Expected {
        const char* name;
        const char* rules;
        const char* reason;
        const char* sentence;
        const char* fix;
    };

    struct Row {
        std::string nodes = "{count: 2, memory: 16 GiB, vcores: 16}";
        std::string settings;
        std::vector<std::string> applications;
        std::string more;
        Millis at = 60s;
    };

    static std::string idle(const std::string& keys) { return keys + ", stages: {delay: 1h, duration: 1s}"; }
    static std::string tasks(const std::string& keys, const std::string& stage)
    {
        return keys + ", stages: {duration: 1h, " + stage + "}";
    }

    static void add(const Expected& expected, const Row& row)
    {
        std::string text = "nodes: " + row.nodes + "\nsettings: {yarn.scheduler.maximum-allocation-mb: 65536, " +
                           "~maximum-am-resource-percent: 1, " + row.settings + "}\n" + row.more + "\napplications:\n";
        for (const std::string& application : row.applications) {
            text += "  - {" + application + "}\n";
        }
        QTest::newRow(expected.name) << QByteArray::fromStdString(text) << static_cast<int>(row.at.count())
                                     << expected.rules << expected.reason << expected.sentence << expected.fix;
    }

    static constexpr const char* twoQueues = "~root: {queues: [a, b], a.capacity: 50, b.capacity: 50}, ";
    static constexpr const char* plainAndLabelled =
        "[{name: plain, memory: 4 GiB, vcores: 8}, {name: big, count: 3, memory: 8 GiB, vcores: 8, partition: x}]";
    static constexpr const char* mayUseLabel =
        "~root.accessible-node-labels.x.capacity: 100, ~root.default.accessible-node-labels.x.capacity: 100";

    static void addAdmissionRows()
    {
        const std::string busyAtFirst =
            "master: {memory: 1 GiB}, stages: [{tasks: 20, duration: 5s}, {delay: 1h, duration: 1s}]";
        add({"W1 of the queue", "W1", "parallel-limit", "its max-parallel-apps is 1", "max-parallel-apps from 1 to 3"},
            {.settings = "~root.default.max-parallel-apps: 1",
             .applications = {idle("name: a"), idle("name: b, at: 1s"), idle("name: asked, at: 2s")}});
        add({"W1 of the user", "W1", "parallel-limit", "max-parallel-apps allows 1",
             "user.ana.max-parallel-apps from 1 to 2"},
            {.settings = "~user.ana.max-parallel-apps: 1",
             .applications = {idle("name: a, user: ana"), idle("name: asked, user: ana, at: 2s")}});
        add({"W2", "W2", "no-usable-nodes", "no usable nodes", "of 2 GiB, 1 vcore"},
            {.nodes = "[]", .applications = {idle("name: asked")}});
        add({"W3", "W3", "master-limit",
             "hold 4 GiB. With this one's 2 GiB that makes 6 GiB, over the master limit of 4 GiB",
             "percent from 0.1 to 0.16"},
            {.settings = "~root.default.maximum-am-resource-percent: 0.1",
             .applications = {idle("name: a, user: a"), idle("name: b, user: b"), idle("name: asked, at: 2s")}});
        add({"W3 lifted by nobody's notice", "W3", "next-activation", "No limit holds it now", "-refreshQueues"},
            {.settings = "~root.default: {maximum-am-resource-percent: 0.25, minimum-user-limit-percent: 50}",
             .applications = {idle("name: a, master: {memory: 4 GiB}"), "name: b, user: b, " + busyAtFirst,
                              "name: c, user: c, " + busyAtFirst, idle("name: asked, at: 8s")}});
        add({"W3 with a stale limit", "W3", "master-limit", "over the master limit of 4 GiB", "-refreshQueues"},
            {.settings =
                 std::string(twoQueues) + "~root.a.maximum-am-resource-percent: 0.2, ~root.b.user-limit-factor: 2",
             .applications = {"name: hog, queue: b, stages: {tasks: 14, duration: 40s}",
                              idle("name: a, queue: a, user: a, at: 20s, master: {memory: 3 GiB}"),
                              idle("name: asked, queue: a, at: 25s")}});
        add({"W4", "W4", "user-master-limit", "that makes 6 GiB, over the 4 GiB allowed to one user",
             "percent from 0.25 to 0.32"},
            {.settings = std::string(twoQueues) + "~root.a.maximum-am-resource-percent: 0.25",
             .applications = {idle("name: a, queue: a"), idle("name: b, queue: a"), idle("name: asked, queue: a")}});
    }

    static void addLimitRows()
    {
        const std::string cappedLeaf = std::string(twoQueues) + "~root.a: {maximum-capacity: 50, user-limit-factor: 4}";
        add({"W9 of the leaf", "W9", "queue-maximum", "root.a holds 16 GiB. With 1 GiB more that makes 17 GiB",
             "root.a.maximum-capacity from 50 to 54"},
            {.settings = cappedLeaf, .applications = {tasks("name: asked, queue: a", "tasks: 40")}});
        add({"W9 of the parent", "W9", "queue-maximum", "root.a holds 16 GiB", "root.a.maximum-capacity from 50 to 54"},
            {.settings = cappedLeaf + ", ~root.a.queues: c, ~root.a.c: {capacity: 100, user-limit-factor: 4}",
             .applications = {tasks("name: asked, queue: c", "tasks: 40")}});
        add({"W9 in absolute amounts", "W9", "queue-maximum", "over its maximum of 8 GiB", "to [memory=9216,vcores=8]"},
            {.settings = "~root.default: {capacity: '[memory=8192,vcores=8]', user-limit-factor: 4, "
                         "maximum-capacity: '[memory=8192,vcores=8]'}",
             .applications = {tasks("name: asked", "tasks: 40")}});
        add({"W9 kept for an earlier queue", "W9", "behind-others",
             "root.a is served first, for large, which needs 14 GiB", "Add 1 node"},
            {.settings = std::string(twoQueues) + "~root.b.user-limit-factor: 2",
             .applications = {tasks("name: hog, queue: b", "tasks: 16"),
                              tasks("name: large, queue: a", "memory: 14 GiB, delay: 20s"),
                              tasks("name: asked, queue: b", "delay: 30s")}});
        add({"W9 without capacity", "W9 W14", "partition", "has no capacity in it", "x.maximum-capacity to 100"},
            {.nodes = plainAndLabelled,
             .settings = std::string(twoQueues) + "~root.accessible-node-labels.x.capacity: 100, "
                                                  "~root.b.accessible-node-labels.x.capacity: 100",
             .applications = {tasks("name: asked, queue: a", "partition: x")}});
        add({"W11 by the factor", "W11", "user-limit", "user holds 17 GiB in root.a, over the user limit of 16 GiB",
             "user-limit-factor from 1 to 1.1"},
            {.settings = twoQueues, .applications = {tasks("name: asked, queue: a", "tasks: 40")}});
        add({"W11 among users", "W11 W7", "user-limit",
             "ana holds 26 GiB in root.default, over the user limit of 17 GiB",
             "minimum-user-limit-percent from 10 to 76"},
            {.settings = "~root.default.minimum-user-limit-percent: 10",
             .applications = {"name: asked, user: ana, stages: [{tasks: 24, duration: 1h}, "
                              "{tasks: 9, duration: 1h, with-previous: true, delay: 40s}]",
                              tasks("name: other, user: ben, at: 20s", "tasks: 40")}});
        add({"W12 its own", "W12", "queue-maximum", "root.a holds 14 GiB. With 6 GiB more that makes 20 GiB",
             "from 50 to 63"},
            {.settings = cappedLeaf, .applications = {tasks("name: asked, queue: a", "tasks: 9, memory: 6 GiB")}});
        add({"W12 an earlier one's", "W12", "behind-others",
             "large comes before it in root.a and needs 14 GiB, but the queue has room for 12 GiB", "Add 1 node"},
            {.settings = cappedLeaf,
             .applications = {tasks("name: large, queue: a, master: {memory: 3 GiB}", "memory: 14 GiB, delay: 10s"),
                              tasks("name: asked, queue: a, master: {memory: 1 GiB}", "delay: 20s")}});
        add({"W21", "W11", "user-limit", "holds 23 GiB in root.a, over the user limit of 16 GiB", "from 1 to 1.4"},
            {.nodes = "{count: 4, memory: 8 GiB, vcores: 16}",
             .settings = twoQueues,
             .applications = {idle("name: b1, queue: b"), idle("name: b2, queue: b"), idle("name: b3, queue: b"),
                              "name: asked, queue: a, stages: [{tasks: 3, memory: 7 GiB, priority: 2, duration: 1h}, "
                              "{priority: 1, duration: 1h, with-previous: true, delay: 30s}]"}});
        add({"W24", "W9", "queue-maximum", "root.a holds 16 vcore(s). With 3 vcore(s) more that makes 19",
             "from 50 to 60"},
            {.settings =
                 cappedLeaf + ", ~resource-calculator: org.apache.hadoop.yarn.util.resource.DominantResourceCalculator",
             .applications = {tasks("name: asked, queue: a", "tasks: 9, vcores: 3")},
             .more = "hadoop: 3.3.6"});
    }

    static void addRoomRows()
    {
        const std::string large = "master: {memory: 9 GiB}";
        add({"W6", "W6", "nodes-reserved", "all reserved for other requests", "Add 1 node"},
            {.nodes = "[{name: small, count: 4, memory: 4 GiB, vcores: 4}, {name: large, memory: 16 GiB, vcores: 4}]",
             .applications = {idle("name: a, " + large), idle("name: b, at: 5s, master: {memory: 8 GiB}"),
                              idle("name: asked, at: 10s, master: {memory: 5 GiB}")}});
        add({"W7", "W7 W10", "cluster-full", "it needs 2 GiB, and 0 GiB is free in all", "Add 1 node"},
            {.applications = {tasks("name: a", "tasks: 32"), idle("name: asked, at: 30s")}});
        add({"W7 until preemption", "W7", "cluster-full", "The cluster is full", "monitor.enable from false to true"},
            {.settings = std::string(twoQueues) + "~root.b.user-limit-factor: 2",
             .applications = {tasks("name: a, queue: b", "tasks: 30"), idle("name: asked, queue: a, at: 30s")}});
        add({"W20", "W20", "never-fits", "it needs 12 GiB, and no node is large enough. The largest has 8 GiB",
             "of 12 GiB"},
            {.nodes = "[{name: small, count: 3, memory: 8 GiB, vcores: 8}, {name: large, memory: 12 GiB, vcores: 8}]",
             .applications = {tasks("name: a", "memory: 9 GiB"), tasks("name: asked", "memory: 12 GiB, delay: 10s")},
             .more = "events: {at: 30s, lose-node: large}"});
        add({"W22", "W22", "does-not-fit", "It needs 10 GiB on one node. 14 GiB is free in all, but at most 7 GiB",
             "Add 1 node"},
            {.applications = {idle("name: a, " + large), idle("name: b, " + large),
                              idle("name: asked, at: 10s, master: {memory: 10 GiB}")}});
        add({"W23", "W22 W23", "does-not-fit", "It needs 8 GiB on one node", "Add 1 node"},
            {.applications = {idle("name: a, " + large), idle("name: b, " + large),
                              "name: asked, at: 10s, stages: [{memory: 8 GiB, duration: 1h}, "
                              "{priority: 2, duration: 1h, with-previous: true}]"}});
        add({"W15", "W15", "own-reservation", "takes no other", "look-all-nodes from false to true"},
            {.settings = "~reservations-continue-look-all-nodes: false",
             .applications = {idle("name: a, " + large), idle("name: b, " + large),
                              idle("name: asked, at: 10s, master: {memory: 10 GiB}")},
             .more = "events: {at: 10.9s, add-nodes: {name: new, memory: 16 GiB, vcores: 8}}",
             .at = 10'900ms});
    }

    static void addPartitionRows()
    {
        const std::string shared = "partitions: {name: x, exclusive: false}";
        add({"W5 no nodes in the partition", "W5 W14", "partition", "The partition “x” has no nodes",
             "to the partition “x”"},
            {.nodes = "[{name: plain, memory: 8 GiB, vcores: 8}, {name: big, memory: 8 GiB, vcores: 8, partition: x}]",
             .settings = mayUseLabel,
             .applications = {tasks("name: asked", "partition: x")},
             .more = "events: {at: 30s, lose-node: big}"});
        add({"W8", "W8 W14", "partition", "root.default may not use the partition “x”",
             "accessible-node-labels from y to x,y"},
            {.nodes = plainAndLabelled,
             .settings = mayUseLabel,
             .applications = {tasks("name: asked", "tasks: 30, partition: x")},
             .more = "events: {at: 5s, set: {~root.default.accessible-node-labels: y}}"});
        add({"W13", "W7 W13", "cluster-full", "The cluster is full", "Add 1 node"},
            {.nodes = plainAndLabelled,
             .applications = {tasks("name: a", "tasks: 2, locality: {hosts: plain, replicas: 1, relax-to: node}"),
                              idle("name: asked, at: 20s, master: {memory: 1 GiB}")},
             .more = shared});
        add({"W14", "W7 W14", "cluster-full", "The cluster is full", "Add 1 node"},
            {.nodes = plainAndLabelled, .applications = {tasks("name: asked", "tasks: 3")}});
        add({"W16", "W16", "borrowing-delay", "once it has missed 4 offers", ""},
            {.nodes = plainAndLabelled,
             .applications = {tasks("name: asked, master: {memory: 4 GiB}", "delay: 10s")},
             .more = shared,
             .at = 12'500ms});
    }

    static void addDelayRows()
    {
        const std::string fullHost = "[{name: host, memory: 2 GiB, vcores: 2}, {count: 9, memory: 8 GiB, vcores: 8}]";
        add({"W5 recovery", "W5", "recovering", "schedules nothing for another", ""},
            {.applications = {idle("name: a"), idle("name: asked, at: 12s")},
             .more = "events: {at: 10s, restart: manager}",
             .at = 14s});
        add({"W5 heartbeats used up", "W5", "heartbeat-limit", "There is room for it",
             "offswitch-assignments from 1 to 100"},
            {.applications = {tasks("name: a", "tasks: 20"), idle("name: asked, at: 5s")}, .at = 5s});
        add({"W5 nothing in the way", "W5", "next-heartbeat", "Nothing holds it back", ""},
            {.applications = {idle("name: asked, at: 5.1s")}, .at = 5100ms});
        add({"W10", "W10", "behind-others", "a comes before it in root.default, and wants", "from fifo to fair"},
            {.applications = {tasks("name: a", "tasks: 40"), idle("name: asked, at: 5s")}, .at = 5s});
        add({"W17", "W17", "nodes-avoided", "an earlier master of it failed", "Add 1 node"},
            {.nodes = "[{name: large, memory: 16 GiB, vcores: 8}, {count: 9, memory: 4 GiB, vcores: 4}]",
             .settings = "yarn.resourcemanager.am-scheduling.node-blacklisting-enabled: true",
             .applications = {idle("name: asked, master: {memory: 8 GiB, failures: {after: 5s, exit-status: 1}}")}});
        add({"W18", "W18", "locality-delay", "It insists on its hosts", ""},
            {.nodes = fullHost,
             .applications = {
                 tasks("name: asked", "memory: 4 GiB, locality: {hosts: host, replicas: 1, relax-to: node}")}});
        add({"W19", "W19", "locality-delay", "takes any after 10", "node-locality-delay from 40 to 0"},
            {.nodes = fullHost,
             .settings = "~rack-locality-additional-delay: 0",
             .applications = {tasks("name: asked", "memory: 4 GiB, delay: 10s, locality: {hosts: host, replicas: 1}")},
             .at = 12'400ms});
    }

private slots:
    void namesTheRuleAndAFix_data()
    {
        QTest::addColumn<QByteArray>("scenario");
        QTest::addColumn<int>("at");
        for (const char* column : {"rules", "reason", "sentence", "fix"}) {
            QTest::addColumn<QString>(column);
        }
        addAdmissionRows();
        addLimitRows();
        addRoomRows();
        addPartitionRows();
        addDelayRows();
    }

    void namesTheRuleAndAFix()
    {
        QFETCH(const QByteArray, scenario);
        QFETCH(const int, at);
        QFETCH(const QString, sentence);
        QFETCH(const QString, fix);
        const Vantage vantage = testing::simulatedUntil(scenario.toStdString(), Millis(at));
        const std::optional<Wait> wait = testing::waitOf(vantage, "asked");
        QVERIFY(wait);
        QStringList rules;
        for (const Obstacle& obstacle : wait->obstacles) {
            rules << QStringLiteral("W%1").arg(obstacle.rule());
            QVERIFY(!describeObstacle(*wait, obstacle, vantage.types()).contains(u'%'));
        }
        const QString said = describeObstacle(*wait, wait->binding(), vantage.types());
        const std::vector<Fix> fixes = findFixes(vantage, *wait).fixes;
        const QString offered = fixes.empty() ? QString() : describeRemedy(fixes.front().change, vantage.types());
        QVERIFY2(said.contains(sentence), qPrintable(said));
        QTEST(rules.join(u' '), "rules");
        QTEST(QString::fromUtf8(QByteArrayView(codeOf(wait->binding().reason))), "reason");
        QVERIFY(!summarizeWait(*wait, vantage.types()).contains(u'%'));
        QVERIFY2(offered.contains(fix) && offered.isEmpty() == fix.isEmpty(), qPrintable(offered));
    }

    void w25AnApplicationThatAsksForNothingDoesNotWait()
    {
        const Vantage vantage = testing::simulatedUntil(
            "nodes: {memory: 8 GiB, vcores: 8}\napplications: {" + tasks("name: asked", "tasks: 2") + "}", 60s);
        QVERIFY(findWaits(vantage).empty());
        QVERIFY(!findWait(vantage, {.number = 1}));
    }

    void tellsNodesThatCanNeverHoldItFromThoseThatAreFull()
    {
        const Vantage vantage = testing::simulatedUntil(
            "nodes: [{name: a, memory: 4 GiB, vcores: 8}, {name: b, memory: 12 GiB, vcores: 8}, "
            "{name: c, memory: 8 GiB, vcores: 8}, {name: d, memory: 8 GiB, vcores: 8, partition: x}]\n"
            "settings: {yarn.scheduler.maximum-allocation-mb: 65536}\napplications: [{" +
                idle("name: first, master: {memory: 9 GiB}") + "}, {" + idle("name: asked, master: {memory: 6 GiB}") +
                "}]",
            60s);
        const std::vector expected{NodeFit::TooSmall, NodeFit::NotNow, NodeFit::Fits, NodeFit::Barred};
        QCOMPARE(findNodeFits(vantage, testing::waitOf(vantage, "asked").value()), expected);
    }
};

YARNSCOPE_TEST(TestWaitRules)

} // namespace yarnscope

#include "test_wait_rules.moc"
