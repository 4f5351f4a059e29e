#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

/// Forks of what real ResourceManagers logged.
class TestBaselineError : public QObject {
    Q_OBJECT

    std::string imported(const std::string& capture, std::vector<std::string> more = {})
    {
        const std::string folder = YARNSCOPE_TESTS_DIR "/hadoop/captures/" + capture;
        std::string recording = m_folder.path(std::to_string(++m_imports) + ".yarnscope");
        more.insert(more.begin(), {"import", folder + "/logs", folder + "/conf", "--output", recording});
        const auto run = testing::runProgram(more);
        QTest::qVerify(run.status == 0, "import succeeds", run.errors.constData(), __FILE__, __LINE__);
        return recording;
    }

    static QJsonObject forkOf(const std::string& recording, const std::string& from)
    {
        return QJsonDocument::fromJson(testing::runProgram({"compare", recording, "--from", from, "--json"}).output)
            .object();
    }

    testing::ScratchFolder m_folder;
    int m_imports = 0;

private slots:
    void everyQueueIsWithinATenthFromAnyMoment_data()
    {
        QTest::addColumn<QString>("capture");
        QTest::newRow("3.4.1") << "3.4.1/preemption";
        QTest::newRow("3.5.0, which schedules asynchronously") << "3.5.0/preemption";
    }

    void everyQueueIsWithinATenthFromAnyMoment()
    {
        QFETCH(QString, capture);
        const std::string recording = imported(capture.toStdString());
        // The step is no multiple of any timer, so the forks fall on all their phases.
        for (int from = 0; from < 90'000; from += 3'700) {
            const QJsonObject fork = forkOf(recording, std::to_string(from) + "ms");
            const QJsonArray queues = fork[u"baseline_error"].toArray();
            QVERIFY(!queues.isEmpty());
            const QByteArray found = QByteArray::number(from) + " ms: " + QJsonDocument(queues).toJson();
            for (const QJsonValue queue : queues) {
                QVERIFY2(std::abs(queue[u"error"].toDouble(1)) <= 0.1, found);
            }
            QCOMPARE(fork[u"trust"].toString(), u"sound");
            QVERIFY(fork[u"variants"][0][u"verdict"][u"doubt"].isNull());
        }
    }

    void warningsUnderWayLeadToTheKillsThatFollowed()
    {
        // The log has no warnings. Its last rounds kill 4 and 3 containers, 2 and 5 seconds after this.
        const QJsonObject fork = forkOf(imported("3.5.0/preemption"), "2026-12-25 12:47:12.500");
        QCOMPARE(fork[u"baseline"][u"containers_killed"].toInt(), 7);
        QVERIFY(QJsonDocument(fork[u"assumptions"].toArray()).toJson().contains("must have been under way"));
    }

    void aBaselineThatIsFarOffSaysSoBeforeTheVerdict()
    {
        // With the wrong settings, the engine cannot do what Hadoop did.
        const std::string recording =
            imported("3.4.1/preemption", {"--set", "yarn.scheduler.capacity.root.prod.etl.user-limit-factor=0.05"});
        const QJsonObject fork = forkOf(recording, "0s");
        QCOMPARE(fork[u"trust"].toString(), u"far-off");
        QVERIFY(fork[u"variants"][0][u"verdict"][u"doubt"].toString().contains(u"prod.etl"));
        for (const char* change : {"--set=max_wait_before_kill=1000", "--vary=max_wait_before_kill=1000,9000"}) {
            const auto run = testing::runProgram({"compare", recording, change});
            QVERIFY2(run.output.startsWith("Do not rely on this verdict"), run.output);
        }
    }

    void aForkWithNothingAfterItIsUnchecked()
    {
        const std::string recording = imported("3.4.1/preemption");
        QCOMPARE(forkOf(recording, "1h")[u"trust"].toString(), u"unchecked");
        QVERIFY(
            testing::runProgram({"compare", recording, "--from", "1h"}).output.startsWith("This verdict is unchecked"));
    }
};

YARNSCOPE_TEST(TestBaselineError)

} // namespace yarnscope

#include "test_baseline_error.moc"
