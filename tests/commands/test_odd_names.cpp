#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

namespace yarnscope {

using namespace testing;

/// Names with markup, quotes, line breaks and a leading "=" in what the subcommands write.
class TestOddNames : public QObject {
    Q_OBJECT

    static constexpr const char* scenario = YARNSCOPE_TESTS_DIR "/commands/fixtures/odd-names.yaml";

    ScratchFolder m_folder;
    const std::string m_recording = m_folder.path("odd.yarnscope");

    static QJsonArray applicationsIn(const std::string& recording)
    {
        const ProgramRun run = runProgram({"export", recording, "--table", "applications", "--format", "json"});
        return QJsonDocument::fromJson(run.output).array();
    }

    /// As a spreadsheet splits them. \x22 is a quote, which moc cannot read in a raw string.
    static QList<QStringList> csvRows(const QString& text)
    {
        const QRegularExpression cell(QStringLiteral(R"(\G(?:\x22((?:[^\x22]|\x22{2})*)\x22|([^\x22,\n]*))([,\n]))"));
        QList<QStringList> rows{{}};
        for (const QRegularExpressionMatch& match : cell.globalMatch(text)) {
            rows.last() += match.captured(1) + match.captured(2);
            if (match.captured(3) == u"\n") {
                rows.emplace_back();
            }
        }
        rows.removeLast();
        return rows;
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(runProgram({"simulate", scenario, "--until", "50s", "--output", m_recording}).status, 0);
    }

    void noCellIsAFormulaOrSpillsOver_data()
    {
        QTest::addColumn<QString>("table");
        for (const char* table : {"containers", "applications", "queue-metrics", "nodes", "round-queues"}) {
            QTest::newRow(table) << QString::fromLatin1(table);
        }
    }

    void noCellIsAFormulaOrSpillsOver()
    {
        QFETCH(QString, table);
        const auto exported = [&](const char* format) {
            return runProgram({"export", m_recording, "--table", table.toStdString(), "--format", format}).output;
        };
        const QByteArray csv = exported("csv");
        QVERIFY(csv.contains("=<i>"));
        const QList<QStringList> rows = csvRows(QString::fromUtf8(csv));
        QCOMPARE(rows.size(), QJsonDocument::fromJson(exported("json")).array().size() + 1);
        for (const QStringList& row : rows) {
            QCOMPARE(row.size(), rows.first().size());
            QCOMPARE(row.filter(QRegularExpression(QStringLiteral("^="))), QStringList());
        }
    }

    void answersInJsonHoldThem()
    {
        const std::vector<std::vector<std::string>> commands{
            {"simulate", scenario, "--until", "50s", "--json"},
            {"check", scenario, "--json"},
            {"why", m_recording, "--at", "25s", "--json"},
            {"compare", m_recording, "--set", "yarn.scheduler.capacity.root.=<i>b.user-limit-factor=2", "--json"}};
        for (const std::vector<std::string>& command : commands) {
            const ProgramRun run = runProgram(command);
            const QByteArray name = QByteArray(command[0] == "why" ? "=<i>owner\\" : "root.=<i>a\\") + '"';
            const QByteArray rewritten = QJsonDocument::fromJson(run.output).toJson();
            QVERIFY2(rewritten.contains(name), command[0].c_str() + run.errors);
        }
    }

    void anExportedScenarioRunsWithTheSameNames()
    {
        const std::string written = m_folder.path("moment.yaml");
        const std::string again = m_folder.path("again.yarnscope");
        QCOMPARE(runProgram({"export", m_recording, "--scenario", "--at", "25s", "--output", written}).status, 0);
        const ProgramRun run = runProgram({"simulate", written, "--until", "30s", "--output", again});
        QVERIFY2(run.status == 0, run.errors);
        for (const std::string& recording : {m_recording, again}) {
            const QJsonObject first = applicationsIn(recording).at(0).toObject();
            QCOMPARE(first[u"name"].toString(), u"=<i>hog\"\n%1");
            QCOMPARE(first[u"user"].toString(), u"=<i>ann\"\n%1");
            QCOMPARE(first[u"queue"].toString(), u"root.=<i>a\"%1");
        }
    }
};

YARNSCOPE_TEST(TestOddNames)

} // namespace yarnscope

#include "test_odd_names.moc"
