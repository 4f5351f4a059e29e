#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

class TestObservedRounds : public QObject {
    Q_OBJECT

    static QByteArray line(const char* time, const QByteArray& logger, const QByteArray& message)
    {
        return QByteArray("2024-03-02 12:") + time + " INFO org.apache.hadoop.yarn.server.resourcemanager." + logger +
               ": " + message + '\n';
    }

    static QByteArray containerId(int application, int number)
    {
        return QStringLiteral("container_1700000000000_000%1_01_%2")
            .arg(application)
            .arg(number, 6, 10, QChar(u'0'))
            .toUtf8();
    }

    /// On one node of 20 GiB, ann fills queue a; her newest container is killed, and bob in b gets its space.
    static QByteArray logOfOneKill(const QByteArray& scheduler)
    {
        const auto assigned = [](const char* time, int application, int number) {
            return line(time, "scheduler.SchedulerNode",
                        "Assigned container " + containerId(application, number) +
                            " of capacity <memory:2048, vCores:1> on host n1:8041, which has 1 containers");
        };
        QByteArray log = line("00:00,000", scheduler, "Added node n1:8041 clusterResource: <memory:20480, vCores:20>") +
                         line("00:01,000", scheduler,
                              "Accepted application application_1700000000000_0001 from user: ann, in queue: root.a");
        for (int number = 1; number <= 10; ++number) {
            log += assigned("00:02,000", 1, number);
        }
        return log +
               line("00:10,000", scheduler,
                    "Accepted application application_1700000000000_0002 from user: bob, in queue: root.b") +
               line("00:27,000", "rmapp.attempt.RMAppAttemptMetrics",
                    "Non-AM container preempted, current appAttemptId=appattempt_1700000000000_0001_000001, "
                    "containerId=" +
                        containerId(1, 10) + ", resource=<memory:2048, vCores:1>") +
               assigned("00:28,000", 2, 1);
    }

    std::string import(std::vector<std::string> arguments)
    {
        std::string recording = m_folder.path(std::to_string(++m_imports) + ".yarnscope");
        arguments.insert(arguments.begin(), {"import", "--output", recording});
        const auto run = testing::runProgram(arguments);
        QTest::qVerify(run.status == 0, "import succeeds", run.errors.constData(), __FILE__, __LINE__);
        return recording;
    }

    static QJsonArray json(std::vector<std::string> arguments)
    {
        arguments.emplace_back("--json");
        return QJsonDocument::fromJson(testing::runProgram(arguments).output).array();
    }

    testing::ScratchFolder m_folder;
    int m_imports = 0;

private slots:
    void aWrongYearIsNotSimulated()
    {
        const QByteArray log = logOfOneKill("scheduler.capacity.CapacityScheduler");
        const QByteArray late = "4052" + line("00:29,000", "scheduler.capacity.CapacityScheduler",
                                              "Added node n2:8041 clusterResource: <memory:40960, vCores:40>")
                                             .mid(4);
        const auto run = testing::runProgram({"compare", import({m_folder.write("late.log", log + late)})});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("wrong date"), run.errors);
    }

    void aTableWithoutAmountsShowsNormAndExplainsNaN()
    {
        QByteArray log;
        for (const auto& [time, norm] : {std::pair("00:00,000", "NaN"), std::pair("00:03,000", "1.0")}) {
            log += line(time, "monitor.capacity.ProportionalCapacityPreemptionPolicy",
                        QByteArray(" NAME: etl CUR: PEN: GAR: NORM: ") + norm +
                            " IDEAL_ASSIGNED: IDEAL_PREEMPT: ACTUAL_PREEMPT:");
        }
        const std::string recording = import({m_folder.write("tables.log", log)});
        QCOMPARE(json({"rounds", recording}).size(), 2);
        QVERIFY(json({"rounds", recording})[0][u"reclaim"].isNull());
        const QJsonValue step = json({"rounds", recording, "--round", "2"})[0][u"steps"][0];
        QCOMPARE(step[u"step"], u"logged"_qs);
        QVERIFY(step[u"table"][0][u"CUR"].isNull());
        QCOMPARE(step[u"table"][0][u"NORM"][u"memory"], 1);
        const QByteArray text = testing::runProgram({"rounds", recording, "--round", "1"}).output;
        QVERIFY2(text.contains("all amounts are missing") && text.contains("NaN is no error"), text);

        QCOMPARE(json({"rounds", recording})[1][u"logged"][0][u"NORM"][u"memory"], 1);
        const QByteArray folded = testing::runProgram({"rounds", recording}).output;
        QVERIFY2(folded.startsWith("Rounds 1–2") && folded.contains("--all"), folded);
        QCOMPARE(testing::runProgram({"rounds", recording, "--all", "--round", "1"}).status, 2);
        const QByteArrayList each = testing::runProgram({"rounds", recording, "--all"}).output.split('\n');
        QVERIFY2(each.value(0).startsWith("Round 1 ") && each.value(1).endsWith("etl NaN"), each.join('\n'));
        QVERIFY2(each.value(2).startsWith("Round 2 ") && each.value(3).endsWith("etl 1.00"), each.join('\n'));
    }

    void aKillWithoutALoggedRoundIsReconstructed()
    {
        const std::string settings = m_folder.write(
            "site.properties",
            "yarn.scheduler.capacity.root.queues=a,b\nyarn.scheduler.capacity.root.a.capacity=50\n"
            "yarn.scheduler.capacity.root.b.capacity=50\nyarn.resourcemanager.scheduler.monitor.enable=true\n");
        const std::string recording =
            import({m_folder.write("rm.log", logOfOneKill("scheduler.capacity.CapacityScheduler")), settings});
        const QJsonValue round = json({"rounds", recording, "--round", "1"})[0];
        QCOMPARE(round[u"kind"], u"inferred"_qs);
        QCOMPARE(round[u"provenance"], u"reconstructed"_qs);
        QCOMPARE(round[u"score"][u"reproduced"], 1);
        const QJsonValue end = json({"why", recording, "--container", containerId(1, 10).toStdString()})[0];
        QCOMPARE(end[u"reproduced"], true);
        QCOMPARE(end[u"needed_by"][0][u"queue"], u"root.b"_qs);
        QCOMPARE(end[u"lost_ms"], 25'000);
        QCOMPARE(end[u"heirs"][0][u"container"].toString().toUtf8(), containerId(2, 1));
    }

    void forTheFairSchedulerItSaysWhyThereAreNoSteps()
    {
        const std::string recording =
            import({m_folder.write("fair.log", logOfOneKill("scheduler.fair.FairScheduler"))});
        QVERIFY(testing::runProgram({"rounds", recording}).output.contains("Fair Scheduler"));
        const QJsonValue round = json({"rounds", recording, "--round", "1"})[0];
        QCOMPARE(round[u"steps"].toArray().size(), 1);
        QCOMPARE(round[u"steps"][0][u"step"], u"aftermath"_qs);
        const auto coming = testing::runProgram({"rounds", recording, "--round", "next"});
        QCOMPARE(coming.status, 2);
        QVERIFY2(coming.errors.contains("Fair Scheduler"), coming.errors);
    }

    void aRealRoundIsReconstructedAsHadoopLoggedIt()
    {
        const QDir capture(QStringLiteral(YARNSCOPE_TESTS_DIR "/../../shared/hadoop/captures/3.4.1/preemption-debug"));
        if (!capture.exists()) {
            QSKIP("The folder shared does not lie beside the checkout.");
        }
        const std::string recording =
            import({capture.filePath(u"logs"_qs).toStdString(), capture.filePath(u"conf"_qs).toStdString()});
        const QJsonArray rounds = json({"rounds", recording});
        qsizetype first = 0;
        while (first < rounds.size() && rounds[first][u"warned"].toInt() == 0) {
            ++first;
        }
        QVERIFY(first < rounds.size());
        const QJsonArray steps =
            json({"rounds", recording, "--round", std::to_string(first + 1)})[0][u"steps"].toArray();
        const auto targets = [](const QJsonValue& step) {
            QMap<QString, int> byQueue;
            for (const QJsonValue row : step[u"table"].toArray()) {
                if (const int target = row[u"ACTUAL_PREEMPT"][u"memory"].toInt(); target > 0) {
                    byQueue[row[u"queue"].toString()] = target;
                }
            }
            return byQueue;
        };
        QCOMPARE(steps.first()[u"step"], u"logged"_qs);
        QVERIFY(!targets(steps.first()).isEmpty());
        QCOMPARE(targets(steps.last()), targets(steps.first()));
    }
};

YARNSCOPE_TEST(TestObservedRounds)

} // namespace yarnscope

#include "test_observed_rounds.moc"
