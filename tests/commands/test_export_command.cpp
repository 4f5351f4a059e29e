#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

class TestExportCommand : public QObject {
    Q_OBJECT

    /// tests/recording/stories.cpp tells what it holds.
    static constexpr const char* recording = YARNSCOPE_TESTS_DIR "/recording/version-1.yarnscope";

    static testing::ProgramRun exportWith(std::vector<std::string> options)
    {
        options.insert(options.begin(), {"export", recording});
        return testing::runProgram(options);
    }

    static QByteArray contentOf(const std::string& path)
    {
        QFile file(QString::fromStdString(path));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void containersHaveThePromisedColumns()
    {
        const QByteArrayList lines = exportWith({"--table", "containers"}).output.trimmed().split('\n');
        QCOMPARE(lines.size(), 6);
        QCOMPARE(lines[0],
                 "container,application,attempt,queue,user,node,rack,partition,memory_mb,vcores,gpu,priority,"
                 "master,locality,reserved_ms,allocated_ms,acquired_ms,running_ms,warned_ms,spared_ms,"
                 "finished_ms,exit_status,cause,cause_inferred,finished_slack_ms,localization_started_ms,"
                 "localization_finished_ms,used_memory_mb,used_cpu_percent,diagnostics,source_file,source_line,"
                 "provenance");
        QVERIFY(
            lines[1].endsWith(",1,root.a.x,ana,n0,/r0,,1024,1,0,1,1,off-switch,,2000,2000,,,,,,,,,,,,,,,,simulated"));
        QVERIFY(lines[2].endsWith(",0,node,,3000,4000,5000,10000,,13000,-102,preempted,0,0,,,,,,,,simulated"));
    }

    void everyTableHasItsRows_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<int>("rows");
        QTest::addColumn<QByteArray>("column");
        QTest::addColumn<int>("firstValue");
        const auto row = [](const char* table, int rows, const char* column, int firstValue) {
            QTest::newRow(table) << QByteArray(table) << rows << QByteArray(column) << firstValue;
        };
        row("applications", 2, "containers_killed", 1);
        row("queue-metrics", 8, "AggregateContainersReleased", 3);
        row("nodes", 2, "used_memory_mb", 1024);
        row("rounds", 3, "reclaim_memory_mb", 3072);
        row("round-queues", 4, "ideal_memory_mb", 1024);
    }

    void everyTableHasItsRows()
    {
        QFETCH(QByteArray, table);
        QFETCH(int, rows);
        QFETCH(QByteArray, column);
        QFETCH(int, firstValue);
        const testing::ScratchFolder folder;
        QCOMPARE(exportWith({"--table", table.toStdString(), "--output", folder.path("t.json")}).status, 0);
        const QJsonArray array = QJsonDocument::fromJson(contentOf(folder.path("t.json"))).array();
        QCOMPARE(array.size(), rows);
        QCOMPARE(array[0][QLatin1String(column)].toInt(), firstValue);
        QCOMPARE(array.last()[u"provenance"].toString(), u"simulated");
    }

    void showsEarlierMoments()
    {
        const auto run = exportWith({"--table", "nodes", "--format", "json", "--every", "2s", "--at", "3s"});
        QList<int> used;
        for (const auto& row : QJsonDocument::fromJson(run.output).array()) {
            used.append(row[u"used_memory_mb"].toInt());
        }
        QCOMPARE(used, QList({0, 0, 1024, 0, 3072, 1024}));
    }

    void refusesAndLosesNothing()
    {
        testing::ScratchFolder folder;
        const std::string old = folder.write("old.csv", "old");
        const auto unknown = exportWith({"--table", "cats", "--output", old});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.errors.contains("containers, applications, queue-metrics"));
        QCOMPARE(exportWith({}).status, 2);
        QCOMPARE(exportWith({"--table", "nodes", "--format", "xml"}).status, 2);
        QCOMPARE(exportWith({"--table", "nodes", "--every", "0"}).status, 2);
        QCOMPARE(exportWith({"--table", "rounds", "--at", "1s"}).status, 2);
        QVERIFY(testing::runProgram({"export", old, "--table", "nodes"}).errors.contains("old.csv"));
        QCOMPARE(contentOf(old), "old");

        const std::string copy = folder.write("copy", contentOf(recording));
        QCOMPARE(testing::runProgram({"export", copy, "--table", "nodes", "--output", copy}).status, 2);
        QCOMPARE(contentOf(copy), contentOf(recording));
    }
};

YARNSCOPE_TEST(TestExportCommand)

} // namespace yarnscope

#include "test_export_command.moc"
