#include "core/formats/rest/saved_replies.h"
#include "tests/replies/told.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope::testing {

using namespace std::chrono_literals;

class TestReplyShapes : public QObject {
    Q_OBJECT

    static reply::Reply parsed(const QByteArray& body)
    {
        return reply::parseReply(withQuotes(body).toStdString(), {"reply", 1}).value();
    }

private slots:
    void aContainerListReadsAlikeInEveryShape_data()
    {
        QTest::addColumn<QByteArray>("body");
        const QByteArray fields = "'containerId':'container_e07_1_2_01_000003','assignedNodeId':'n:1',"
                                  "'containerExitStatus':0,'containerState':'RUNNING',";
        QTest::newRow("quoted, one as an object") << "{'container':{" + fields +
                                                         "'allocatedMB':'512','allocatedVCores':'2','"
                                                         "allocatedResources':{'entry':{'key':'vcores','value':'2'},"
                                                         "'entry':{'key':'yarn.io/gpu','value':'1'}}}}";
        QTest::newRow("wrapped, with a list of pairs")
            << "{'containers':{'container':[{" + fields +
                   "'allocatedMB':512,'allocatedVCores':2,'allocatedResources':[{'key':'yarn.io/gpu','value':1}]}]}}";
        QTest::newRow("bare, with a map and a bare INF")
            << "{" + fields +
                   "'x':INF,'y':[NaN],'allocatedMB':512.0,'allocatedVCores':2,'allocatedResources':{'yarn.io/gpu':1}}";
        QTest::newRow("XML") << QByteArray(
            "\n<?xml version='1.0' encoding='UTF-16'?><containers><container><containerId>container_e07_1_2_01_000003"
            "</containerId><assignedNodeId>n:1</assignedNodeId><allocatedMB>512</allocatedMB><allocatedVCores>2"
            "</allocatedVCores><allocatedResources><entry><key>yarn.io/gpu</key><value>1</value></entry>"
            "</allocatedResources></container></containers>");
    }

    void aContainerListReadsAlikeInEveryShape()
    {
        QFETCH(QByteArray, body);
        QVERIFY(looksLikeReply(withQuotes(body).toStdString()));
        const reply::Reply reply = parsed(body);
        QCOMPARE(reply.containers.size(), 1);
        const reply::Container& container = reply.containers[0];
        QCOMPARE(toString(container.id), "container_e07_1_0002_01_000003");
        QVERIFY(container.node == "n:1");
        QVERIFY(container.size == (reply::Amount{512, 2, {{"yarn.io/gpu", 1}}}));
        QVERIFY(!container.ended && !container.exitStatus);
    }

    void aBrokenEscapeCostsNothingElse()
    {
        const reply::Reply reply = parsed("{'app':{'id':'application_1_1','name':'a\\ud83d' ,'user':'\\u00e9'}}");
        QVERIFY(reply.applications.at(0).name == "a\\ud83d" && reply.applications[0].user == "é");
    }

    void noBreakSpacesAreSpaces()
    {
        const Told told = readBodies({"<app><id>application_1_1</id><state>FAILED</state><diagnostics>submitted\u00a0to"
                                      "\u00a0unknown\u00a0queue: a</diagnostics></app>"});
        QVERIFY(told.all<fact::Application>(Milestone::Ended).at(0).refusal == Refusal::UnknownQueue);
    }

    void containersSavedOneByOneDoNotEndEachOther()
    {
        const Told told = readBodies({"{'container':{'containerId':'container_1_1_01_000002'}}",
                                      "{'container':{'containerId':'container_1_1_01_000003'}}"});
        QCOMPARE(told.all<fact::Container>().size(), 2);
    }

    void emptyListsAreLists()
    {
        for (const char* body : {"{'apps':null}", "{'apps':{}}", "{'apps':{'app':[]}}", "<apps/>"}) {
            QVERIFY2(parsed(body).kind == reply::Kind::Applications, body);
        }
        QVERIFY(parsed("{'nodes':null}").kind == reply::Kind::Nodes);
        QVERIFY(parsed("{'entities':[]}").kind == reply::Kind::Timeline);
        QVERIFY(parsed("[]").kind == reply::Kind::Timeline);
        QVERIFY(parsed("{}").kind == reply::Kind::Empty);
    }

    void readsTheSmallReplies()
    {
        const auto manager = parsed("{'clusterInfo':{'id':7,'haState':'STANDBY','hadoopVersion':'2.7.3.2.6'}}").manager;
        QVERIFY(manager->id == 7 && !manager->isActive() && manager->version == "2.7.3.2.6");
        QCOMPARE(parsed("{'clusterUserInfo':{'rmLoginUser':'yarn','requestedUser':'ada'}}").user, "ada");
        QVERIFY(parsed("{'clusterMetrics':{'appsRunning':3,'appsPending':2}}").metrics->liveApplications == 5);
        const reply::Reply labels = parsed(
            "{'nodeToLabels':{'entry':{'key':'n:0','value':{'nodeLabelInfo':{'name':'gpu','exclusivity':'false'}}}}}");
        QVERIFY(labels.labels.at(0).name == "gpu" && !labels.labels[0].exclusive && labels.labelled.at("n:0") == "gpu");
        QCOMPARE(parsed("{'nodeLabels':['a','b']}").labels.size(), 2);
    }

    void theLatestVictimIsFoundAmongRepeatedKeys()
    {
        const auto scheduler =
            parsed("{'type':'capacityScheduler','queueName':'root','health':{'operationsInfo':{"
                   "'entry':{'key':'last-preemption','value':{'containerId':'container_1_2_01_000009'}},"
                   "'entry':{'key':'last-release','value':{'containerId':'container_1_2_01_000004'}}}}}")
                .scheduler;
        QCOMPARE(scheduler->lastPreempted->number, 9);
    }

    void beansStandInForTheScheduler()
    {
        const Told told = readBodies(
            {"{'beans':[{'name':'Hadoop:service=ResourceManager,name=QueueMetrics,q0=root,q1=a','AllocatedMB':2048,"
             "'PendingMB':-1024,'UsedCapacity':NaN,'FairShareMB':4096},"
             "{'name':'Hadoop:service=ResourceManager,name=QueueMetrics,q0=root,q1=a,user=u','AllocatedMB':1},"
             "{'name':'Hadoop:service=ResourceManager,name=RMNMInfo','LiveNodeManagers':'[{\\'NodeId\\':\\'n:1\\',"
             "\\'State\\':\\'RUNNING\\',\\'UsedMemoryMB\\':2048,\\'AvailableMemoryMB\\':6144}]'}]}"});
        const auto usage = told.all<fact::QueueUsage>();
        QCOMPARE(usage.size(), 1);
        QVERIFY(usage[0].queue == "root.a" && usage[0].used->memoryMiB == 2048 && !usage[0].pending);
        QCOMPARE(told.all<fact::Node>().at(0).capacity->memoryMiB, 8192);
        QVERIFY(told.all<fact::Manager>().at(0).scheduler == SchedulerKind::Fair);
    }

    void aStandbysBeansAreIgnored()
    {
        QVERIFY(readBodies({"{'beans':[{'name':'Hadoop:service=ResourceManager,name=RMInfo','State':'standby'},"
                            "{'name':'Hadoop:service=ResourceManager,name=QueueMetrics,q0=root','AllocatedMB':0}]}"})
                    .facts.empty());
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("line");
        const auto row = [](const QByteArray& body, const char* cause, int line = 1) {
            QTest::addRow("%s: %s", cause, body.left(12).toPercentEncoding("{}<>:'").constData())
                << body << QString::fromUtf8(cause) << line;
        };
        row(" ", "is empty");
        row("{'apps':\n{'app':[{'id':'appl", "cut short", 2);
        row("<apps>\n<app>", "cut short", 2);
        row("{'apps':{\n'a':1\n'b':2}}", "comma", 3);
        row("{'apps':{'a':}}", "not valid JSON");
        row("{'nodes':[1,]}", "not valid JSON");
        row("{'apps':{}} more", "Text follows");
        row("{'a':'\xff'}", "UTF-8");
        row("<apps></nodes>", "not valid XML");
        row("<!DOCTYPE a [<!ENTITY b 'c'>]><apps/>", "document type");
        row(QByteArray(1000, '[') + QByteArray(1000, ']'), "nested more than");
        row(QByteArray("<a>").repeated(1000), "nested more than");
        row("{'clusterMetrics':{\n'totalMB':'lots'}}", "“totalMB” must be a number, not “lots”", 2);
        row("{'app':{'id':'application_1_1','startedTime':9223372036854775807}}", "must be a time");
        row("{'node':{'id':'n:1',\n'lastHealthUpdate':1559116767}}", "milliseconds since 1970, not “1559116767”", 2);
        row("{'entity':'e','entitytype':'YARN_APPLICATION','starttime':1600000040.5}", "must be a time");
        row("{'RemoteException':{'exception':'NullPointerException'}}", "NullPointerException");
        row("This is standby RM. The redirect url is: /x", "standby");
        row("There is no active RM right now.", "neither");
        row("<!DOCTYPE html><html>", "web page");
        row("{'beans':[{'name':'Hadoop:service=NameNode,name=JvmMetrics'}]}", "of a NameNode");
        row("{'entities':[{'entitytype':'TEZ_DAG_ID','entity':'dag_1'}]}", "TEZ_DAG_ID");
        row("{'weather':'fine'}", "not a reply");
    }

    void refusesWithTheCause()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, cause);
        QFETCH(int, line);
        const auto reply = reply::parseReply(withQuotes(body).toStdString(), {"reply", 1});
        QVERIFY(!reply);
        const QString text = QString::fromStdString(reply.error().text.english());
        QVERIFY2(text.contains(cause), qPrintable(text));
        QCOMPARE(reply.error().origin.line, line);
    }

    void findsTheMessageOfAnError()
    {
        QCOMPARE(reply::errorMessage("{\"RemoteException\":{\"exception\":\"E\",\"message\":\"Only\\nadmins\"}}"),
                 "Only admins");
        QCOMPARE(reply::errorMessage("<html><head><title>Error 401 No ticket</title>"), "Error 401 No ticket");
        QCOMPARE(reply::errorMessage("Plain words\n"), "Plain words");
    }

    void leavesOtherFilesToTheirReaders()
    {
        for (const char* start : {"<configuration><property>", "{'rack':'a','nodes':[{'node':'n'}]}",
                                  "{'op':'heartbeat'}", "2024-01-01 10:00:00 INFO application_1_1", "<allocations>"}) {
            QVERIFY2(!looksLikeReply(withQuotes(start).toStdString()), start);
        }
    }
};

YARNSCOPE_TEST(TestReplyShapes)

} // namespace yarnscope::testing

#include "test_reply_shapes.moc"
