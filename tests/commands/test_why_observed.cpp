#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDateTime>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

class TestWhyObserved : public QObject {
    Q_OBJECT

    static constexpr const char* stuckCapture = YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/stuck";

    std::string imported(const std::string& folder)
    {
        std::string recording = m_folder.path(std::string(QTest::currentTestFunction()) + ".yarnscope");
        const testing::ProgramRun run = testing::runProgram({"import", folder, "--output", recording});
        QTest::qVerify(run.status == 0, "import succeeds", run.errors.constData(), __FILE__, __LINE__);
        return recording;
    }

    testing::ScratchFolder m_folder;

private slots:
    void theSixStuckApplicationsGetTheirTrueReasons()
    {
        const QMap<QString, QString> reasonOfTruth{
            {u"queue-am-limit"_qs, u"master-limit"_qs}, {u"user-am-limit"_qs, u"user-master-limit"_qs},
            {u"user-limit"_qs, u"user-limit"_qs},       {u"queue-maximum"_qs, u"queue-maximum"_qs},
            {u"partition-full"_qs, u"cluster-full"_qs}, {u"no-node-has-room"_qs, u"does-not-fit"_qs}};
        QFile truth(QString::fromUtf8(stuckCapture) + u"/truth/applications.jsonl"_qs);
        QVERIFY(truth.open(QIODevice::ReadOnly));
        QMap<QString, QString> expected;
        while (!truth.atEnd()) {
            if (const auto line = QJsonDocument::fromJson(truth.readLine()); line[u"waitsFor"].isString()) {
                expected[line[u"application"].toString()] = reasonOfTruth[line[u"waitsFor"].toString()];
            }
        }
        QCOMPARE(expected.size(), 6);

        const std::string recording = imported(std::string(stuckCapture) + "/moment");
        const QJsonArray waits =
            QJsonDocument::fromJson(testing::runProgram({"why", recording, "--json"}).output).array();
        QMap<QString, QString> found;
        for (const QJsonValue wait : waits) {
            found[wait[u"application"].toString()] = wait[u"reason"].toString();
            QCOMPARE(wait[u"provenance"], u"reconstructed"_qs);
            QVERIFY(wait[u"assumptions"][0].isString());
            QVERIFY(wait[u"fixes"][0][u"served_after_ms"].isDouble());
            QCOMPARE(wait[u"diagnostic"].toString().contains(u"AM resource limit exceeded"), wait[u"master"].toBool());
        }
        QCOMPARE(found, expected);

        const QByteArray text = testing::runProgram({"why", recording, "--application", "yearly-report"}).output;
        QVERIFY2(text.contains("\n  Hadoop says: ") && text.contains("\nReconstructed by our engine"),
                 text.constData());
    }

    void masterLimitsAreFoundWithoutTheListsOfContainers()
    {
        const std::string moment = std::string(stuckCapture) + "/moment/";
        const std::string recording = m_folder.path("unlisted.yarnscope");
        QCOMPARE(testing::runProgram({"import", moment + "apps.json.gz", moment + "nodes.json.gz",
                                      moment + "scheduler.json.gz", "--output", recording})
                     .status,
                 0);
        const QJsonDocument waits = QJsonDocument::fromJson(testing::runProgram({"why", recording, "--json"}).output);
        QCOMPARE(waits[2][u"reason"], u"master-limit"_qs);
        QCOMPARE(waits[3][u"reason"], u"user-master-limit"_qs);
    }

    void aTableIsExportedAtADate()
    {
        const std::string recording = imported(YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/failover/logs");
        const auto timeAt = [&](const std::string& moment) {
            const auto run =
                testing::runProgram({"export", recording, "--table", "nodes", "--format", "json", "--at", moment});
            return QJsonDocument::fromJson(run.output)[0][u"time_ms"].toInteger();
        };
        const qint64 time = timeAt("30s");
        QVERIFY(time > 0);
        QCOMPARE(timeAt(QDateTime::fromMSecsSinceEpoch(time, Qt::UTC).toString(Qt::ISODateWithMs).toStdString()), time);
    }

    void saysWhyItIsOffForAFairScheduler()
    {
        const std::string recording = imported(YARNSCOPE_TESTS_DIR "/replies/fixtures/fair");
        const testing::ProgramRun run = testing::runProgram({"why", recording});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("Fair Scheduler"), run.errors.constData());
        QCOMPARE(testing::runProgram({"why", recording, "--findings"}).status, 0);
    }
};

YARNSCOPE_TEST(TestWhyObserved)

} // namespace yarnscope

#include "test_why_observed.moc"
