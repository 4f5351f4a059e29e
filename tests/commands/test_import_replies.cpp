#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

class TestImportReplies : public QObject {
    Q_OBJECT

    bool importFixture(const std::string& name)
    {
        return testing::runProgram({"import", YARNSCOPE_TESTS_DIR "/replies/fixtures/" + name, "--output", recording()})
                   .status == 0;
    }

    [[nodiscard]] std::string recording() const { return m_folder.path("replies.yarnscope"); }

    /// The first row with that value in that column.
    [[nodiscard]] QJsonObject row(const std::string& table, QStringView column, QStringView value) const
    {
        const auto run = testing::runProgram({"export", recording(), "--table", table, "--format", "json"});
        for (const auto& one : QJsonDocument::fromJson(run.output).array()) {
            if (one.toObject()[column].toString() == value) {
                return one.toObject();
            }
        }
        return {};
    }

    testing::ScratchFolder m_folder;

private slots:
    void timelineContainersKeepWhatTheirNodeMeasured()
    {
        QVERIFY(importFixture("timeline/v2-containers.json"));
        const QJsonObject killed = row("containers", u"container", u"container_e02_1600000000000_0003_01_000002");
        QCOMPARE(killed[u"allocated_ms"].toInteger(), 1'600'000'010'000);
        QCOMPARE(killed[u"finished_ms"].toInteger(), 1'600'000'031'000);
        QCOMPARE(killed[u"exit_status"].toInt(), -102);
        QCOMPARE(killed[u"used_memory_mb"].toInt(), 700);
        QCOMPARE(killed[u"used_cpu_percent"].toInt(), 135);
        QCOMPARE(killed[u"localization_finished_ms"].toInteger(), 1'600'000'013'500);
        QCOMPARE(killed[u"source_line"].toInt(), 1);
        QVERIFY(killed[u"queue"].isNull() && killed[u"user"].isNull() && killed[u"locality"].isNull());
        QVERIFY(row("containers", u"node", u"two:8041")[u"priority"].isNull());
    }

    void anOldClusterHasUsageButNoContainers()
    {
        QVERIFY(importFixture("hadoop-2.7"));
        const QJsonObject queue = row("queue-metrics", u"queue", u"root.batch.nightly");
        QCOMPARE(queue[u"AllocatedMB"].toInt(), 12288);
        QCOMPARE(queue[u"PendingMB"].toInt(), 9 * 4096);
        QVERIFY(queue[u"AllocatedContainers"].isNull());
        const QJsonObject node = row("nodes", u"node", u"one:45454");
        QCOMPARE(node[u"memory_mb"].toInt(), 32768);
        QVERIFY(node[u"used_memory_mb"].isNull());
        QCOMPARE(row("nodes", u"health", u"unhealthy")[u"health_report"].toString(), u"1/1 local-dirs are bad");
        QCOMPARE(row("applications", u"name", u"load")[u"queue"].toString(), u"root.batch.nightly");
        QVERIFY(!row("notes", u"kind", u"assumed").isEmpty());
    }

    void aRejectionKeepsItsLineAndItsWords()
    {
        QVERIFY(importFixture("hadoop-2.7"));
        const QJsonObject rejected = row("applications", u"name", u"typo");
        QCOMPARE(rejected[u"refusal"].toString(), u"unknown-queue");
        QCOMPARE(rejected[u"source_line"].toInt(), 8);
        QVERIFY(rejected[u"diagnostics"].toString().endsWith(u"unknown queue: nihgtly"));
    }

    void applicationsThatWereNotListedAreNotCountedAsNone()
    {
        QVERIFY(importFixture("hadoop-2.7/scheduler.json"));
        const QJsonObject queue = row("queue-metrics", u"queue", u"root.batch.nightly");
        QCOMPARE(queue[u"AllocatedMB"].toInt(), 12288);
        QVERIFY(queue[u"AppsSubmitted"].isNull() && queue[u"AppsRunning"].isNull());
    }

    void aFairClusterHasItsQueues()
    {
        QVERIFY(importFixture("fair"));
        QCOMPARE(row("queue-metrics", u"queue", u"root.users.ada")[u"PendingMB"].toInt(), 4096);
    }
};

YARNSCOPE_TEST(TestImportReplies)

} // namespace yarnscope

#include "test_import_replies.moc"
