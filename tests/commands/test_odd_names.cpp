#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFileInfo>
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

    /// The lines of a scenario that hold its settings, as a file of their own.
    [[nodiscard]] std::string settingsOf(const std::string& path) const
    {
        QFile file(QString::fromStdString(path));
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        const QString lines = text.section(QStringLiteral("settings:\n"), 1).section(QStringLiteral("nodes:"), 0, 0);
        return m_folder.write(QFileInfo(file).fileName().toStdString() + ".settings", lines.toUtf8());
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
            {"check", settingsOf(scenario), "--json"},
            {"why", m_recording, "--at", "25s", "--json"},
            {"compare", m_recording, "--set", "yarn.scheduler.capacity.root.=<i>b.user-limit-factor=2", "--json"}};
        for (const std::vector<std::string>& command : commands) {
            const ProgramRun run = runProgram(command);
            const QByteArray name = QByteArray(command[0] == "why" ? "=<i>owner\\" : "root.=<i>a\\") + '"';
            const QByteArray rewritten = QJsonDocument::fromJson(run.output).toJson();
            QVERIFY2(rewritten.contains(name), command[0].c_str() + run.errors);
        }
    }

    void noNameBreaksALineOfText_data()
    {
        // Each name goes on with a line break, "BROKEN" and an escape sequence.
        const std::string odd = "\nBROKEN\x1b[7m";
        QFile file(QString::fromLatin1(scenario));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QByteArray text = file.readAll();
        text.replace("\\n%1", "\\nBROKEN\\e[7m").replace("n\\\"%1", "n\\rBROKEN\\e[7m");
        const QByteArray name = R"(a\nBROKEN\e[7m)";
        text.replace("root.queues: =<i>a\"%1,=<i>b", "root.queues: \"" + name + ",=<i>b\"");
        const QByteArray queue = "\"yarn.scheduler.capacity.root." + name + '.';
        text.replace("yarn.scheduler.capacity.root.=<i>a\"%1: {capacity: 50, user-limit-factor: 2}",
                     queue + "capacity\": 50\n  " + queue + "user-limit-factor\": 2");
        text.replace("'=<i>a\"%1'", '"' + name + '"');
        const std::string input = m_folder.write("scenario" + odd + ".yaml", text);
        const std::string recording = m_folder.path("run" + odd + ".yarnscope");
        const ProgramRun run = runProgram({"simulate", input, "--until", "50s", "--output", recording});
        QVERIFY2(run.status == 0, run.errors);

        using Words = std::vector<std::string>;
        const std::string share = "root.a" + odd + ".user-limit-factor=1";
        const std::string victim = "container_0_0001_01_000016";
        QTest::addColumn<Words>("command");
        QTest::addColumn<int>("status");
        QTest::newRow("simulate") << Words{"simulate", input, "--until", "50s"} << 0;
        QTest::newRow("check") << Words{"check", settingsOf(input)} << 0;
        QTest::newRow("why") << Words{"why", recording, "--at", "25s"} << 0;
        QTest::newRow("why it does not wait") << Words{"why", recording, "--at", "10s", "--application", "1"} << 0;
        QTest::newRow("why it ended") << Words{"why", recording, "--container", victim} << 0;
        QTest::newRow("what changed") << Words{"why", recording, "--from", "0s"} << 0;
        QTest::newRow("rounds") << Words{"rounds", recording} << 0;
        QTest::newRow("a round") << Words{"rounds", recording, "--round", "12", "--set", share} << 0;
        QTest::newRow("compare") << Words{"compare", recording, "--set", share} << 0;
        QTest::newRow("a sweep") << Words{"compare", recording, "--vary", share + ",3"} << 0;
        QTest::newRow("a missing file") << Words{"import", input + odd, "--output", m_folder.path("none")} << 2;
        QTest::newRow("a bad value") << Words{"export", recording, "--table", "a" + odd} << 2;
        QTest::newRow("a bad option") << Words{"replay", "--a" + odd} << 2;
    }

    void noNameBreaksALineOfText()
    {
        QFETCH(std::vector<std::string>, command);
        QFETCH(int, status);
        const ProgramRun run = runProgram(command);
        const QByteArray printed = run.output + run.errors;
        QVERIFY2(run.status == status, printed);
        QVERIFY2(printed.contains(" BROKEN"), printed);
        QVERIFY2(!printed.contains("\nBROKEN") && !printed.contains('\r') && !printed.contains('\x1b'), printed);
        QCOMPARE(printed.count("BROKEN"), printed.count(" BROKEN"));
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
