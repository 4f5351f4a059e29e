#include "core/config/settings_summary.h"
#include "core/formats/log/log_parser.h"
#include "tests/logs/log_fixture.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace testing;

namespace {

QByteArray linesAtNoon(const QByteArrayList& messages)
{
    QByteArray text;
    for (const QByteArray& message : messages) {
        text += logLine("12:00:00,000", message);
    }
    return text;
}

QByteArray transitionOf(int number, const QByteArray& change)
{
    return "container_1700000000000_0001_01_00000" + QByteArray::number(number) + " Container Transitioned from " +
           change;
}

QByteArray proposalOf(const QByteArray& container, const QByteArray& type)
{
    return "assignedContainer application attempt=appattempt_1700000000000_0001_000001 container=" + container +
           " queue=etl clusterResource=<memory:8192, vCores:8> type=" + type + " requestedPartition=";
}

constexpr const char* assignedMessage =
    "Assigned container container_1700000000000_0001_01_000002 of capacity <memory:2048, vCores:1, yarn.io/gpu: 1> on "
    "host n1:8041, which has 1 containers, <memory:2048, vCores:1> used and <memory:6144, vCores:7> available after "
    "allocation";

QByteArray leafBlock(const QByteArray& name, const QByteArray& capacity)
{
    return "Initializing " + name + "\ncapacity = " + capacity +
           " [= (float) configuredCapacity / 100 ]\nmaxCapacity = 0.9 [= configuredMaxCapacity ]\nuserLimitFactor = "
           "2.0 "
           "[= configuredUserLimitFactor ]\nnodeLocalityDelay = 6\nlabels=*,\npreemptionDisabled = true";
}

QByteArrayList startUpMessages(const QByteArray& share)
{
    const QByteArray rest = ", maxCapacity=1.0, state=RUNNING, acls=SUBMIT_APP:*, labels=*,\n, priority=0";
    return {
        "STARTUP_MSG: \n/*****\nSTARTUP_MSG: Starting ResourceManager\nSTARTUP_MSG:   version = 2.8.5\n*****/",
        "root, capacity=1.0" + rest,
        "prod, capacity=" + share + rest,
        leafBlock("etl", "1.0"),
        "Initialized queue: etl: capacity=1.0",
        "Initialized queue: prod: numChildQueue= 1",
        leafBlock("adhoc", "0.39999998"),
        "Initialized queue: adhoc: capacity=0.4",
        "Initialized queue: root: numChildQueue= 2",
        QByteArray(
            "Initialized CapacityScheduler with calculator=class org.apache.hadoop.yarn.util.resource."
            "DominantResourceCalculator, minimumAllocation=<<memory:512, vCores:1>>, maximumAllocation=<<memory:8192, "
            "vCores:4>>, asynchronousScheduling=false"),
        "Capacity Scheduler configuration changed, updated preemption properties to:\nmax_wait_before_kill = 5000"};
}

} // namespace

class TestLogMessages : public QObject {
    Q_OBJECT

private slots:
    void everyLayoutGivesTheSameFact_data()
    {
        QTest::addColumn<QByteArray>("prefix");
        QTest::addColumn<qint64>("time");
        constexpr qint64 noon = 1709380800000;
        const auto row = [](const char* name, const char* prefix, qint64 time) {
            QTest::newRow(name) << QByteArray(prefix) << time;
        };
        row("standard", "2024-03-02 12:00:00,250 INFO org.apache.SchedulerNode: ", noon + 250);
        row("HDP", "2024-03-02 12:00:00,250 INFO  scheduler.Node (Node.java:allocate(1)) - ", noon + 250);
        row("thread after", "2024-03-02 12:00:00,250 INFO org.Node (IPC Server handler 5 on 8030): ", noon + 250);
        row("thread first", "2024-03-02 12:00:00,250 [Event Processor] INFO scheduler.Node: ", noon + 250);
        row("no milliseconds", "2024-03-02 12:00:00 INFO  Node:152 - ", noon);
        row("bars", "2024-03-02 12:00:00,250 | INFO | Event Processor | ", noon + 250);
        row("short year", "24-03-02 12:00:00,250 INFO org.Node: ", noon + 250);
        row("collector", "12345:e,2024-03-02 13:00:00,yarn,String1=\"24/03/02 12:00:00 INFO s.Node: ", noon);
        row("with a zone", "2024-03-02T14:00:00.250+02:00 INFO org.Node: ", noon + 250);
        row("indented", "    2024-03-02 12:00:00,250 INFO org.Node: ", noon + 250);
        row("no time", "INFO SchedulerNode: ", -1);
    }

    void everyLayoutGivesTheSameFact()
    {
        QFETCH(QByteArray, prefix);
        QFETCH(qint64, time);
        const ReadLog log = readLogText("\n" + prefix + assignedMessage);
        const auto fact = std::ranges::find_if(
            log.facts, [](const Fact& each) { return std::holds_alternative<fact::Container>(each.content); });
        QVERIFY(fact != log.facts.end());
        QCOMPARE(fact->time.value_or(Millis(-1)).count(), time);
        QCOMPARE(fact->source.line, 2);
        const auto& container = std::get<fact::Container>(fact->content);
        QCOMPARE(container.node, "n1:8041");
        QCOMPARE(container.size, (fact::Amounts{2048, 1, {{"yarn.io/gpu", 1}}}));
        QCOMPARE(log.all<fact::Node>().at(0).capacity, (fact::Amounts{8192, 8}));
        QVERIFY(log.report.skipped.empty());
    }

    void aLogFromAWebPageReadsTheSame()
    {
        const ReadLog log = readLogText(
            linesAtNoon({assignedMessage}).replace(" ", "\xC2\xA0").replace("<", "&lt;").replace(">", "&gt;"));
        QCOMPARE(log.containers(Milestone::Allocated).at(0).size->memoryMiB, 2048);
    }

    void theLastProposalsGiveTheLocalities()
    {
        const auto allocated =
            readLogText(
                linesAtNoon({proposalOf("null", "OFF_SWITCH"), proposalOf("null", "NODE_LOCAL"),
                             transitionOf(3, "NEW to ALLOCATED"), transitionOf(4, "NEW to ALLOCATED"),
                             transitionOf(5, "NEW to ALLOCATED"), proposalOf("null", "NODE_LOCAL"),
                             proposalOf("null", "RACK_LOCAL"), transitionOf(2, "NEW to ALLOCATED"), assignedMessage}))
                .containers(Milestone::Allocated);
        QCOMPARE(allocated.size(), 4U);
        QCOMPARE(allocated[0].locality, Locality::OffSwitch);
        QCOMPARE(allocated[1].locality, Locality::Node);
        QVERIFY(!allocated[2].locality);
        QCOMPARE(allocated[3].locality, Locality::Rack);
        QCOMPARE(allocated[3].node, "n1:8041");
    }

    void onlyItsOwnLineProvesAKill()
    {
        const auto ended =
            readLogText(
                linesAtNoon(
                    {QByteArray(
                         "Non-AM container preempted, current appAttemptId=appattempt_1700000000000_0001_000001, "
                         "containerId=container_1700000000000_0001_01_000002, resource=<memory:2048, vCores:1>"),
                     transitionOf(2, "RUNNING to KILLED"), transitionOf(3, "RUNNING to KILLED"),
                     transitionOf(4, "RUNNING to RELEASED"),
                     "Application Attempt appattempt_1700000000000_0001_000001 is done. finalState=FAILED",
                     transitionOf(5, "RUNNING to KILLED")}))
                .containers(Milestone::Ended);
        QCOMPARE(ended.size(), 4U);
        QCOMPARE(ended[0].cause, EndCause::Preempted);
        QVERIFY(!ended[1].cause);
        QCOMPARE(ended[2].cause, EndCause::Released);
        QCOMPARE(ended[3].cause, EndCause::AttemptEnded);
    }

    void aFilledReservationIsToldFromADroppedOne()
    {
        const auto unreserved = [](const QByteArray& node) {
            return "Application application_1700000000000_0001 unreserved  on node host: " + node + " #containers=1";
        };
        const auto ends =
            readLogText(linesAtNoon({transitionOf(2, "NEW to RESERVED"), transitionOf(3, "NEW to RESERVED"),
                                     proposalOf("container_1700000000000_0001_01_000003", "OFF_SWITCH"),
                                     unreserved("n3:1"), transitionOf(3, "NEW to ALLOCATED"), unreserved("n2:1")}))
                .containers(Milestone::Unreserved);
        QCOMPARE(ends.size(), 2U);
        QCOMPARE(ends[0].id.number, 3);
        QCOMPARE(ends[0].node, "n3:1");
        QCOMPARE(ends[1].id.number, 2);
        QCOMPARE(ends[1].node, "n2:1");
    }

    void aRecoveredContainerIsNoAllocation()
    {
        const ReadLog log = readLogText(
            linesAtNoon({"Transitioning to active state", transitionOf(2, "NEW to RUNNING"), assignedMessage}));
        QCOMPARE(log.all<fact::ManagerStarted>().size(), 1U);
        QVERIFY(log.containers(Milestone::Allocated).empty());
        QCOMPARE(log.containers(Milestone::Recovered).at(0).node, "n1:8041");
    }

    void aSummaryKeepsCommasInNames()
    {
        const auto facts =
            readLogText(linesAtNoon({"appId=application_1700000000000_0001,name=a\\,user=b,user=ann,queue=etl,"
                                     "state=KILLED,startTime=1709380700000,finishTime=1709380799000"}))
                .all<fact::Application>();
        QCOMPARE(facts.size(), 2U);
        QCOMPARE(facts[1].name, "a,user=b");
        QCOMPARE(facts[1].user, "ann");
        QCOMPARE(facts[1].outcome, Outcome::Killed);
    }

    void startUpLinesGiveSettingsThatTheEngineAccepts()
    {
        const ReadLog log = readLogText(linesAtNoon(startUpMessages("0.6") << "Transitioning to active state"));
        QVERIFY(log.report.skipped.empty());
        QCOMPARE(log.all<fact::Manager>().at(0).version, "2.8.5");
        const Properties settings = log.all<fact::Settings>().at(0).properties;
        const auto valueOf = [&](const std::string& key) { return settings.at("yarn.scheduler." + key).value; };
        QCOMPARE(valueOf("capacity.root.queues"), "prod,adhoc");
        QCOMPARE(valueOf("capacity.root.prod.queues"), "etl");
        QCOMPARE(valueOf("capacity.root.adhoc.capacity"), "40");
        QCOMPARE(valueOf("capacity.root.prod.etl.maximum-capacity"), "90");
        QCOMPARE(valueOf("capacity.root.prod.etl.disable_preemption"), "true");
        QCOMPARE(valueOf("minimum-allocation-mb"), "512");
        QCOMPARE(settings.at("yarn.scheduler.capacity.root.prod.capacity").origin.line, 8);
        QCOMPARE(settings.at("yarn.resourcemanager.monitor.capacity.preemption.max_wait_before_kill").value, "5000");
        QVERIFY(summarizeSettings(settings, RuleSet().version));
        QVERIFY(log.notes().contains(u"Warnings need DEBUG on this logger"));
    }

    void sharesThatDoNotAddUpAreNotPassedOn()
    {
        const ReadLog log = readLogText(linesAtNoon(startUpMessages("0.0") << "Transitioning to active state"));
        QVERIFY(!log.all<fact::Settings>().at(0).properties.contains("yarn.scheduler.capacity.root.queues"));
        QCOMPARE(log.all<fact::Queue>().size(), 3U);
    }

    void rowsOfOneQueueAreItsPartitions()
    {
        const auto row = [](const QByteArray& used) {
            return " NAME: root.a CUR: <memory:" + used +
                   ", vCores:1> RESERVED: <memory:0, vCores:0> NORM: [0.5, 0.25]";
        };
        const auto rounds = readLogText(linesAtNoon({"Add labels: [<gpu:exclusivity=true>]", row("10"), row("20"),
                                                     "So far, total 3 containers selected to be preempted",
                                                     " QUEUESTATE: 0, root.b, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12",
                                                     "Total time used=1 ms.", "Total time used=0 ms."}))
                                .all<fact::Round>();
        QCOMPARE(rounds.size(), 2U);
        QCOMPARE(rounds[0].selected, 3);
        QCOMPARE(rounds[0].rows.size(), 3U);
        QCOMPARE(rounds[0].rows[0].weight, (std::vector{0.5F, 0.25F}));
        QCOMPARE(rounds[0].rows[1].partition, "gpu");
        QCOMPARE(rounds[0].rows[1].used->memoryMiB, 20);
        QCOMPARE(rounds[0].rows[2].target, (fact::Amounts{11, 12}));
    }

    void aSearchsLineNumbersHoldAStalledRoundTogether()
    {
        QByteArray text = "--- Found ---";
        for (const auto& [line, second] : {std::pair(5, "10"), {11, "10"}, {18, "13"}, {24, "19"}, {31, "22"}}) {
            text += " \"f\"(" + QByteArray::number(line) + ",9):" +
                    logLine(QByteArray("12:00:") + second + ",000", "NAME: default CUR: PEN: NORM: NaN PREEMPTABLE:")
                        .trimmed();
        }
        const ReadLog log = readLogText(text);
        const auto rounds = log.all<fact::Round>();
        QCOMPARE(rounds.size(), 3U);
        QCOMPARE(rounds[1].rows.at(1).pass, 1);
        QVERIFY(log.notes().contains(u"The amounts are missing from 5 of its 5 rows"));
    }

    void linesThatAreNotUnderstoodAreCounted()
    {
        const ReadLog log =
            readLogText("Hello, here is my log:\n" + linesAtNoon({transitionOf(2, "NEW to ALLOCATED"), "Of no use"}) +
                        "java.io.IOException: no\n\tat a.B(B.java:1)\n\n" +
                        logLine("12:00:01,000", QByteArray(assignedMessage).first(120)));
        QCOMPARE(log.report.skipped.at(0).lines, 2);
        QCOMPARE(log.report.skipped.at(0).examples, (std::vector{1, 7}));
        QCOMPARE(log.containers(Milestone::Allocated).at(0).node, "");
    }

    void bytesMayBeCutAnywhere()
    {
        const QByteArray text =
            linesAtNoon(startUpMessages("0.6") << "Transitioning to active state" << transitionOf(2, "NEW to ALLOCATED")
                                               << assignedMessage << transitionOf(2, "ALLOCATED to ACQUIRED"));
        for (const qsizetype step : {1, 7, 1000}) {
            LogParser parser(LogClock(), LogParser::Extent::Whole);
            parser.beginFile("tail");
            ReadLog log;
            for (qsizetype at = 0; at < text.size(); at += step) {
                parser.feed(text.mid(at, step).toStdString(), log.facts);
            }
            QCOMPARE(parser.tally().skippedLines, 0);
            QCOMPARE(log.all<fact::Settings>().size(), 1U);
            QCOMPARE(log.containers(Milestone::Allocated).back().node, "n1:8041");
            QCOMPARE(log.containers(Milestone::Acquired).size(), 1U);
        }
    }
};

YARNSCOPE_TEST(TestLogMessages)

} // namespace yarnscope

#include "test_log_messages.moc"
