#include "core/recording/storage/database.h"
#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

class TestSharing : public QObject {
    Q_OBJECT

    testing::ScratchFolder m_folder;
    std::string m_run = m_folder.path("run.yarnscope");

    static QJsonArray jsonOf(const std::vector<std::string>& arguments)
    {
        return QJsonDocument::fromJson(testing::runProgram(arguments).output).array();
    }

    static QJsonArray tableOf(const std::string& recording, const std::string& table)
    {
        return jsonOf({"export", recording, "--table", table, "--format", "json"});
    }

    /// The values of some fields, row by row.
    static QStringList fieldsOf(const QJsonArray& rows, const QStringList& names)
    {
        QStringList lines;
        for (const auto& row : rows) {
            QString& line = lines.emplace_back();
            for (const QString& name : names) {
                line += row.toObject().value(name).toVariant().toString() + u' ';
            }
        }
        return lines;
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(testing::runProgram({"simulate", "--example", "reclaim", "--until", "150s", "--output", m_run}).status,
                 0);
    }

    void aRangeHoldsExactlyTheContainersThatLivedInIt()
    {
        const std::string part = m_folder.path("part.yarnscope");
        QCOMPARE(testing::runProgram({"export", m_run, "--from", "100s", "--to", "110s", "--output", part}).errors, "");
        QJsonArray expected;
        for (const auto& row : tableOf(m_run, "containers")) {
            const QJsonObject container = row.toObject();
            if (container[u"allocated_ms"].toInt() <= 110'000 && container[u"finished_ms"].toInt(150'000) >= 100'000) {
                expected += container;
            }
        }
        const QStringList fields =
            QStringLiteral("container queue user node memory_mb master locality allocated_ms running_ms").split(u' ');
        QVERIFY(expected.size() > 100);
        QCOMPARE(fieldsOf(tableOf(part, "containers"), fields), fieldsOf(expected, fields));
        QCOMPARE(fieldsOf(tableOf(part, "rounds"), {QStringLiteral("time_ms")}).join(QString()),
                 QStringLiteral("102000 105000 108000 "));
        const QJsonArray waits = jsonOf({"why", m_run, "--at", "105s", "--json"});
        QVERIFY(!waits.isEmpty());
        QCOMPARE(fieldsOf(jsonOf({"why", part, "--at", "5s", "--json"}), {QStringLiteral("sentence")}),
                 fieldsOf(waits, {QStringLiteral("sentence")}));
    }

    void warningsBeforeARangeKeepTheirRounds()
    {
        const std::string part = m_folder.path("warned.yarnscope");
        QCOMPARE(testing::runProgram({"export", m_run, "--from", "80s", "--to", "82s", "--output", part}).errors, "");
        const QStringList fields{QStringLiteral("time_ms"), QStringLiteral("kind")};
        QCOMPARE(fieldsOf(jsonOf({"rounds", part, "--json"}), fields).join(QString()),
                 QStringLiteral("69000 inferred 72000 inferred 75000 inferred 81000 recorded "));
        QCOMPARE(jsonOf({"rounds", part, "--json"}).last().toObject().value(u"reason"), u"still-waiting"_qs);
        QVERIFY(!testing::runProgram({"rounds", part}).output.contains("Hadoop"));
        QVERIFY(!testing::runProgram({"rounds", part, "--round", "1"}).output.contains("did not log"));
    }

    void anAnonymisedCopyTellsTheSameStory()
    {
        const std::string copy = m_folder.path("anonymous.yarnscope");
        QCOMPARE(testing::runProgram({"export", m_run, "--anonymise", "--output", copy}).errors, "");
        const QStringList fields =
            QStringLiteral("container allocated_ms warned_ms finished_ms exit_status").split(u' ');
        QCOMPARE(fieldsOf(tableOf(copy, "containers"), fields), fieldsOf(tableOf(m_run, "containers"), fields));
        const QStringList reason{QStringLiteral("application"), QStringLiteral("reason")};
        const QJsonArray waits = jsonOf({"why", copy, "--at", "80s", "--json"});
        QCOMPARE(fieldsOf(waits, reason), fieldsOf(jsonOf({"why", m_run, "--at", "80s", "--json"}), reason));
        QVERIFY(waits.at(0).toObject().value(u"queue").toString().startsWith(u"root.queue-"));
    }

    void theRoundsOfAnAnonymisedCopyAreCalledReconstructed()
    {
        const std::string copy = m_folder.path("rounds.yarnscope");
        QCOMPARE(testing::runProgram({"export", m_run, "--anonymise", "--output", copy}).errors, "");
        const QByteArray text = testing::runProgram({"rounds", copy}).output;
        QVERIFY2(text.contains("The reasons are reconstructed") && text.contains("The engine reproduces"), text);

        Database(copy, Database::Access::Write)
            .execute("UPDATE settings SET value = 'false' WHERE name LIKE '%monitor.enable';"
                     "UPDATE settings SET name = replace(name, 'natural_termination_factor', 'monitoring_interval'),"
                     " value = '0' WHERE name LIKE '%natural_termination_factor'");
        const testing::ProgramRun withoutInterval = testing::runProgram({"rounds", copy});
        QVERIFY2(withoutInterval.output.contains("The engine reproduces 0 of"), withoutInterval.errors);
    }

    void aMomentBecomesAScenarioThatBuildsItUp()
    {
        const std::string scenario = m_folder.path("moment.yaml");
        const std::string again = m_folder.path("again.yarnscope");
        QCOMPARE(testing::runProgram({"export", m_run, "--scenario", "--at", "80s", "--output", scenario}).errors, "");
        const testing::ProgramRun simulated =
            testing::runProgram({"simulate", scenario, "--until", "60s", "--output", again});
        QVERIFY2(simulated.status == 0, simulated.errors);
        const auto heldAt = [](const std::string& recording, const std::string& time) {
            const QJsonArray rows =
                jsonOf({"export", recording, "--table", "queue-metrics", "--format", "json", "--at", time});
            return fieldsOf(rows, QStringLiteral("queue user AllocatedMB").split(u' '));
        };
        QCOMPARE(heldAt(again, "13s"), heldAt(m_run, "80s"));
        QVERIFY(fieldsOf(tableOf(again, "containers"), {QStringLiteral("exit_status")}).contains(u"-102 "));
    }

    void aMomentOfARealClusterBecomesAScenarioThatRuns()
    {
        const std::string capture = YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/failover";
        const std::string imported = m_folder.path("imported.yarnscope");
        const std::string scenario = m_folder.path("real.yaml");
        QCOMPARE(testing::runProgram({"import", capture + "/logs", capture + "/conf", "--output", imported}).status, 0);
        QCOMPARE(testing::runProgram({"export", imported, "--scenario", "--at", "30s", "--output", scenario}).status,
                 0);
        const testing::ProgramRun run = testing::runProgram({"simulate", scenario, "--json"});
        QVERIFY2(run.status == 0, run.errors);
        QVERIFY(QJsonDocument::fromJson(run.output).object().value(u"containers_allocated").toInt() > 100);
        QFile file(QString::fromStdString(scenario));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(!file.readAll().contains("address"));
    }

    void theRecordingIsNeverOverwritten()
    {
        const qint64 size = QFileInfo(QString::fromStdString(m_run)).size();
        QCOMPARE(testing::runProgram({"export", m_run, "--anonymise", "--output", m_run}).status, 2);
        QCOMPARE(testing::runProgram({"export", m_run, "--scenario", "--output", m_run}).status, 2);
        QCOMPARE(QFileInfo(QString::fromStdString(m_run)).size(), size);
        QVERIFY(testing::runProgram({"export", m_run, "--anonymise"}).errors.contains("--output"));
        QVERIFY(testing::runProgram({"export", m_run, "--from", "9s", "--to", "3s", "--output", m_folder.path("no")})
                    .errors.contains("ends before it starts"));
    }
};

YARNSCOPE_TEST(TestSharing)

} // namespace yarnscope

#include "test_sharing.moc"
