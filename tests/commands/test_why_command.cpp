#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

class TestWhyCommand : public QObject {
    Q_OBJECT

    /// Records the scenario's first minute. `~` stands for the scheduler's prefix.
    std::string record(QByteArray scenario)
    {
        scenario.replace("~", "yarn.scheduler.capacity.");
        std::string recording = m_folder.path(std::to_string(++m_runs) + ".yarnscope");
        const auto run = testing::runProgram(
            {"simulate", m_folder.write("scenario.yaml", "version: 1\nuntil: 1m\n" + scenario), "--output", recording});
        QTest::qVerify(run.status == 0, "simulate succeeds", run.errors.constData(), __FILE__, __LINE__);
        return recording;
    }

    static QJsonObject ask(const std::string& recording, const std::string& application)
    {
        const auto run = testing::runProgram({"why", recording, "--application", application, "--json"});
        return QJsonDocument::fromJson(run.output)[0].toObject();
    }

    static QByteArray job(const QByteArray& name, const QByteArray& keys)
    {
        return "  - {name: " + name + ", " + keys + "}\n";
    }

    static QByteArray lastingJob(const QByteArray& name, const QByteArray& keys)
    {
        return job(name, keys + ", stages: {duration: 1h}");
    }

    /// A queue of 11 GiB for masters, of which two hold 10.
    static QByteArray mastersAtTheLimit()
    {
        return "nodes: {count: 2, memory: 55 GiB, vcores: 16}\n"
               "settings: {yarn.scheduler.minimum-allocation-mb: 512}\n"
               "applications:\n" +
               lastingJob("first", "master: {memory: 6 GiB}") + lastingJob("second", "master: {memory: 4 GiB}") +
               lastingJob("shell", "at: 10s, master: {memory: 2560}");
    }

    testing::ScratchFolder m_folder;
    int m_runs = 0;

private slots:
    void masterLimitHasItsSumHoldersAndSmallestFix()
    {
        const QJsonObject wait = ask(record(mastersAtTheLimit()), "shell");
        QCOMPARE(wait[u"reason"], u"master-limit"_qs);
        QCOMPARE(wait[u"held"][u"memory"], 10240);
        QCOMPARE(wait[u"size"][u"memory"], 2560);
        QCOMPARE(wait[u"limit"][u"memory"], 11264);
        QCOMPARE(wait[u"holders"][0][u"name"], u"first"_qs);
        QCOMPARE(wait[u"holders"][1][u"name"], u"second"_qs);
        const QJsonValue fix = wait[u"fixes"][0];
        QCOMPARE(fix[u"key"], u"yarn.scheduler.capacity.root.default.maximum-am-resource-percent"_qs);
        // 11% of 110 GiB is 12,390 MiB, which rounds up to the 12,800 that are needed.
        QCOMPARE(fix[u"value"], u"0.11"_qs);
        QVERIFY(fix[u"xml"].toString().contains(u"<value>0.11</value>"));
        QVERIFY(fix[u"served_after_ms"].toInt(-1) >= 0);
    }

    void roundedUpMastersFillTheirShare()
    {
        const QJsonObject wait = ask(record("nodes: {count: 10, memory: 40 GiB, vcores: 16}\n"
                                            "settings: {yarn.scheduler.minimum-allocation-mb: 4096}\n"
                                            "generators: {name: job, count: 11, every: 1s, master: {memory: 1 GiB}, "
                                            "stages: {duration: 1h}}\n"),
                                     "job-11");
        QCOMPARE(wait[u"reason"], u"master-limit"_qs);
        QCOMPARE(wait[u"size"][u"memory"], 4096);
        QCOMPARE(wait[u"held"][u"memory"], 40960);
        QCOMPARE(wait[u"limit"][u"memory"], 40960);
    }

    void withoutNodesThereIsNoQueueAdvice()
    {
        const QJsonObject wait = ask(record("nodes: []\napplications:\n" + lastingJob("project", "at: 0")), "project");
        QCOMPARE(wait[u"reason"], u"no-usable-nodes"_qs);
        QCOMPARE(wait[u"others"].toArray().size(), 0);
        QCOMPARE(wait[u"fixes"].toArray().size(), 1);
        QCOMPARE(wait[u"fixes"][0][u"add_node"][u"memory"], 2048);
    }

    void oneUserStopsAtTheGuarantee()
    {
        const QJsonObject wait =
            ask(record("nodes: {count: 5, memory: 20 GiB, vcores: 16}\n"
                       "settings: {~root: {queues: [default, dev], default.capacity: 90, dev.capacity: 10}}\n"
                       "applications:\n" +
                       job("train", "stages: {tasks: 200, duration: 1h}")),
                "train");
        QCOMPARE(wait[u"reason"], u"user-limit"_qs);
        QCOMPARE(wait[u"limit"][u"memory"], 90 * 1024);
        // Hadoop tests the limit before it adds the container, so a user ends one above it.
        QCOMPARE(wait[u"held"][u"memory"], 91 * 1024);
        QCOMPARE(wait[u"fixes"][0][u"key"], u"yarn.scheduler.capacity.root.default.user-limit-factor"_qs);
        QCOMPARE(wait[u"fixes"][0][u"value"], u"1.1"_qs);
    }

    void namesTheObstacle_data()
    {
        QTest::addColumn<QByteArray>("scenario");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("sentence");
        const QByteArray nodes = "nodes: {count: 2, memory: 24 GiB, vcores: 24}\n";
        const QByteArray roomy = "yarn.scheduler.maximum-allocation-mb: 65536, ~maximum-am-resource-percent: 1";
        const auto scenario = [&](const QByteArray& settings, const QByteArray& jobs) -> QByteArray {
            return nodes + "settings: {" + roomy + settings + "}\napplications:\n" + jobs;
        };
        QTest::newRow("fragmented") << scenario("", lastingJob("a", "master: {memory: 13 GiB}") +
                                                        lastingJob("b", "master: {memory: 13 GiB}") +
                                                        lastingJob("asked", "at: 10s, master: {memory: 20 GiB}"))
                                    << "does-not-fit" << "It needs 20 GiB on one node. 20 GiB is free in all";
        QTest::newRow("full") << scenario("", job("a", "stages: {tasks: 46, duration: 1h}") +
                                                  lastingJob("asked", "at: 30s, user: other"))
                              << "cluster-full" << "it needs 2 GiB";
        QTest::newRow("parallel") << scenario(", ~root.default.max-parallel-apps: 1",
                                              lastingJob("a", "at: 0") + lastingJob("asked", "at: 5s"))
                                  << "parallel-limit" << "its max-parallel-apps is 1";
        QTest::newRow("maximum") << scenario(
                                        ", ~root: {queues: [default, b], default: {capacity: 25, maximum-capacity: 25, "
                                        "user-limit-factor: 4}, b.capacity: 75}",
                                        job("asked", "stages: {tasks: 40, duration: 1h}"))
                                 << "queue-maximum" << "root.default holds 12 GiB. With 1 GiB more that makes 13 GiB";
    }

    void namesTheObstacle()
    {
        QFETCH(const QByteArray, scenario);
        QFETCH(const QString, reason);
        QFETCH(const QString, sentence);
        const QJsonObject wait = ask(record(scenario), "asked");
        QCOMPARE(wait[u"reason"].toString(), reason);
        QVERIFY2(wait[u"sentence"].toString().contains(sentence), qPrintable(wait[u"sentence"].toString()));
        QVERIFY(wait[u"fixes"][0][u"served_after_ms"].toInt(-1) >= 0);
    }

    void answersForAnEarlierMomentAndLeavesTheRecordingAlone()
    {
        const std::string recording = record(mastersAtTheLimit());
        const auto bytes = [&] {
            QFile file(QString::fromStdString(recording));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        const QByteArray before = bytes();
        QVERIFY(!before.isEmpty());
        QVERIFY(testing::runProgram({"why", recording, "--at", "9s"}).output.startsWith("Nothing waits"));
        QVERIFY(testing::runProgram({"why", recording, "--at", "11s"}).output.startsWith("shell in root.default"));
        QCOMPARE(bytes(), before);
    }

    void unknownApplicationSaysWhatExists()
    {
        const auto run = testing::runProgram({"why", record(mastersAtTheLimit()), "--application", "nobody"});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("_0001 to ") && run.errors.contains("_0003"), run.errors.constData());
    }
};

YARNSCOPE_TEST(TestWhyCommand)

} // namespace yarnscope

#include "test_why_command.moc"
