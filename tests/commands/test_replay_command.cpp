#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {
namespace {

QByteArray scriptWithOneMaster(const QByteArray& capacity = "100", const QByteArray& moreSettings = "")
{
    QByteArray script = "{'op':'configure','properties':{" + moreSettings +
                        "'yarn.scheduler.capacity.root.queues':'a','yarn.scheduler.capacity.root.a.capacity':'" +
                        capacity +
                        "'}}\n"
                        "{'op':'add-node','node':'n1','resources':{'memory':8192,'vcores':8}}\n"
                        "{'op':'submit','app':1,'queue':'a','user':'u','master':{'memory':1024,'vcores':1}}\n"
                        "{'op':'heartbeat','node':'n1'}\n";
    return script.replace('\'', '"');
}

testing::ProgramRun runReplayOf(const QByteArray& script, std::vector<std::string> options = {})
{
    testing::ScratchFolder folder;
    options.insert(options.begin(), "replay");
    options.push_back(folder.write("run.jsonl", script));
    return testing::runProgram(options);
}

} // namespace

class TestReplayCommand : public QObject {
    Q_OBJECT

private slots:
    void printsEvents()
    {
        const auto run = runReplayOf(scriptWithOneMaster());
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors, "");
        QCOMPARE(run.output.count('\n'), 5);
        QVERIFY(run.output.endsWith("{\"line\":4,\"event\":\"acquired\",\"container\":\"1_1_1\"}\n"));
    }

    void quietPrintsOnlyTotals()
    {
        const auto run = runReplayOf(scriptWithOneMaster(), {"--quiet"});
        QCOMPARE(run.status, 0);
        const QJsonObject totals = QJsonDocument::fromJson(run.output).object();
        QCOMPARE(totals[u"lines"], 4);
        QCOMPARE(totals[u"allocated"], 1);
        QCOMPARE(totals[u"warned"], 0);
    }

    void malformedLineEndsTheRunWithItsNumber()
    {
        const auto run = runReplayOf(scriptWithOneMaster() + "{\"op\":\"heartbeat\"}\n{\"op\":\"report\"}\n");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("run.jsonl:5: \"node\" is missing."), run.errors.constData());
        QCOMPARE(run.output.count('\n'), 5);
    }

    void rejectedConfigurationIsAnEventWithItsReason()
    {
        const auto run = runReplayOf(scriptWithOneMaster("lots") + "{\"op\":\"report\"}\n");
        QCOMPARE(run.status, 0);
        QVERIFY(run.output.startsWith("{\"line\":1,\"event\":\"configure-rejected\"}\n"));
        QCOMPARE(run.output.count("\"impossible\""), 4);
        QVERIFY2(run.errors.contains("yarn.scheduler.capacity.root.a.capacity"), run.errors.constData());
    }

    void listsSettingsThatAreNotModelled()
    {
        const QByteArray key = "yarn.scheduler.capacity.root.a.maximum-application-lifetime";
        const auto run = runReplayOf(scriptWithOneMaster("100", "'" + key + "':'60',"));
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors.count(key), 1);
    }

    void saysWhichVersionStandsIn()
    {
        const auto run = runReplayOf(scriptWithOneMaster(), {"--hadoop", "2.10.2"});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.errors.contains("3.3.6"), run.errors.constData());
    }
};

YARNSCOPE_TEST(TestReplayCommand)

} // namespace yarnscope

#include "test_replay_command.moc"
