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
    void anEndIsNotToldTwice()
    {
        const testing::ScratchFolder folder;
        const std::string path = folder.path("r");
        QCOMPARE(testing::runProgram({"simulate", "--example", "reclaim", "--until", "70s", "--output", path}).status,
                 0);
        const QByteArray text = testing::runProgram({"why", path, "--container", "container_0_0003_01_000006"}).output;
        QVERIFY2(text.count("Its master gave it back") == 1, text);
    }

    void masterLimitHasItsSumHoldersAndSmallestFix()
    {
        const QJsonObject wait = ask(record(mastersAtTheLimit()), "shell");
        QCOMPARE(wait[u"reason"], u"master-limit"_qs);
        QCOMPARE(wait[u"time_ms"], 60'000);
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

    void takesAnyIdOfTheApplication_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* text : {"application_0_0003", " application_0_0003\t", "3", "appattempt_0_0003_000001",
                                 "container_e02_0_0003_01_000001", "job_0_0003"}) {
            QTest::newRow(text) << QByteArray(text);
        }
    }

    void takesAnyIdOfTheApplication()
    {
        QFETCH(const QByteArray, text);
        QCOMPARE(ask(record(mastersAtTheLimit()), text.toStdString())[u"name"], u"shell"_qs);
    }

    void saysWhatAnApplicationDoesInsteadOfWaiting()
    {
        const std::string recording = record(mastersAtTheLimit() + lastingJob("lost", "queue: root"));
        const auto said = [&](const char* name) {
            return testing::runProgram({"why", recording, "--application", name}).output;
        };
        QCOMPARE(said("first"), "first does not wait at 00:01:00: it asks for nothing.\n");
        QVERIFY(said("lost").startsWith("lost was rejected."));
        QCOMPARE(testing::runProgram({"why", recording, "--application", "first", "--json"}).output, "[]\n");
    }

    void printsFindingsAndChanges()
    {
        const std::string recording = record(mastersAtTheLimit());
        const QByteArray findings = testing::runProgram({"why", recording, "--findings"}).output;
        QVERIFY2(findings.startsWith("1. 1 application waits on the master limit of root.default."),
                 findings.constData());
        QCOMPARE(testing::runProgram({"why", recording, "--findings", "--at", "5s", "--json"}).output, "[]\n");

        const QJsonDocument changes = QJsonDocument::fromJson(
            testing::runProgram({"why", recording, "--from", "8s", "--at", "20s", "--json"}).output);
        QCOMPARE(changes[u"start_ms"], 8000);
        QCOMPARE(changes[u"waiting"][u"after"], 1);
        QCOMPARE(changes[u"queues"][0][u"path"], u"root.default"_qs);
        QCOMPARE(changes[u"queues"][0][u"containers_killed"], 0);
        QCOMPARE(changes[u"pending"][u"after"][u"memory"], 2560);
        QCOMPARE(changes[u"applications"][0][u"name"], u"shell"_qs);
        QCOMPARE(testing::runProgram({"why", recording, "--from", "8s", "--at", "20s"}).output,
                 changes[u"text"].toString().toUtf8() + '\n');
        QCOMPARE(testing::runProgram({"why", recording, "--from", "20s", "--at", "8s"}).status, 2);
        QCOMPARE(testing::runProgram({"why", recording, "--from", "8s", "--findings"}).status, 2);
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
