#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

class TestCheckCommand : public QObject {
    Q_OBJECT

    testing::ProgramRun check(const QByteArray& capacityOfB, std::vector<std::string> options)
    {
        const QByteArray text = "~queues=a,b\n~a.capacity=25\n~b.capacity=" + capacityOfB;
        options.insert(
            options.begin(),
            {"check", m_folder.write("queues", QByteArray(text).replace("~", "yarn.scheduler.capacity.root."))});
        return testing::runProgram(options);
    }

    testing::ScratchFolder m_folder;

private slots:
    void queuesThatAFairSchedulerIgnoresAreNotRefused()
    {
        const testing::ScratchFolder folder;
        const testing::ProgramRun run = testing::runProgram(
            {"check", "--json",
             folder.write("site.properties", "yarn.resourcemanager.scheduler.class=a.FairScheduler\n"
                                             "yarn.scheduler.capacity.root.queues=a\n"
                                             "yarn.scheduler.capacity.root.a.capacity=5\n")});
        QVERIFY2(run.output.contains("other-scheduler") && !run.output.contains("\"refused\""), run.output);
    }

    void anAssumedSettingIsListedOnce()
    {
        const auto run = testing::runProgram({"check", m_folder.write("site", "yarn.acl.enable=false\n")});
        QCOMPARE(run.status, 0);
        // Once for root, and once for root.default.
        QCOMPARE(run.output.count("\n  capacity "), 2);
    }

    void printsSharesAndOrigins()
    {
        const auto run = check("75", {"--nodes", "10x64GiB,16"});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.output.simplified().contains("root.a 160 GiB 640 GiB"), run.output.constData());
        QVERIFY(run.output.contains("queues:2\n"));
    }

    void printsJson()
    {
        const QJsonDocument result = QJsonDocument::fromJson(check("75", {"--nodes", "10x64GiB,16", "--json"}).output);
        const QJsonValue queue = result[u"queues"][1];
        QCOMPARE(queue[u"path"].toString(), u"root.a");
        QCOMPARE(queue[u"guaranteed"][u"memory"], 163840);
        QCOMPARE(queue[u"guaranteed"][u"vcores"], 40);
        QCOMPARE(queue[u"maximum"][u"memory"], 655360);
        QCOMPARE(queue[u"settings"][u"capacity"][u"line"], 2);
        QVERIFY(result[u"findings"].isArray());
    }

    void refusedConfigurationFailsTheCheck()
    {
        const auto run = check("70", {"--json"});
        QCOMPARE(run.status, 1);
        const QJsonValue finding = QJsonDocument::fromJson(run.output)[u"findings"][0];
        QCOMPARE(finding[u"severity"].toString(), u"error");
        QCOMPARE(finding[u"key"].toString(), u"yarn.scheduler.capacity.root.queues");
        QCOMPARE(finding[u"line"], 1);
    }

    void aScenarioOrALogIsRefusedByName()
    {
        const auto scenario = testing::runProgram({"check", YARNSCOPE_TESTS_DIR "/../resources/examples/reclaim.yaml"});
        QCOMPARE(scenario.status, 2);
        QVERIFY2(scenario.errors.contains("This is a scenario"), scenario.errors);
        const auto log = testing::runProgram(
            {"check", YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/failover/logs/resourcemanager.log.gz"});
        QCOMPARE(log.status, 2);
        QVERIFY2(log.errors.contains("This is a log"), log.errors);
    }

    void badInputIsNoFinding()
    {
        const auto malformed = check("75\noops", {});
        QCOMPARE(malformed.status, 2);
        QVERIFY2(malformed.errors.contains("queues:4: "), malformed.errors.constData());
        QCOMPARE(check("75", {"--nodes", "many"}).status, 2);
    }
};

YARNSCOPE_TEST(TestCheckCommand)

} // namespace yarnscope

#include "test_check_command.moc"
