#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <fcntl.h>
#include <sys/stat.h>

namespace yarnscope {

using testing::runProgram;

class TestSimulateCommand : public QObject {
    Q_OBJECT

    static QJsonObject totalsOf(std::vector<std::string> arguments)
    {
        arguments.insert(arguments.begin(), {"simulate", "--json"});
        return QJsonDocument::fromJson(runProgram(arguments).output).object();
    }

private slots:
    void aSpreadsheetsTotalIsNoJob()
    {
        const testing::ScratchFolder folder;
        const testing::ProgramRun run = testing::runProgram(
            {"simulate", folder.write("jobs.tsv", "j0\t5\t5\t9\t2\t1\nj1\t6\t1\t9\t2\t1\nTotal\t11\t6\t18\t4\t2\n")});
        QVERIFY2(run.output.contains("accepted 2,"), run.output);
        QVERIFY2(run.errors.contains("spreadsheet's total"), run.errors);
    }

    void listsTheExamples()
    {
        QVERIFY(runProgram({"simulate", "--list-examples"}).output.startsWith("reclaim\nbalance\n"));
        QCOMPARE(runProgram({"simulate", "--list-examples", "--json"}).status, 2);
        QVERIFY(runProgram({"--language=en", "--theme", "dark", "simulate"}).errors.contains("must be the first word"));
        QVERIFY(runProgram({"--language", "en", "simulate", "--json"}).errors.contains("must be the first word"));
        QVERIFY(!runProgram({"--theme", "simulate"}).errors.contains("must be the first word"));
    }

    void printsASummary()
    {
        const auto run = runProgram({"simulate", "--example", "balance", "--until", "90s"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.output.startsWith("Stopped as asked after 1 min 30 s"));
        QVERIFY(run.output.contains("root.late"));
    }

    void theScriptAndTheRecordingHoldTheSameRun()
    {
        const testing::ScratchFolder folder;
        const QJsonObject totals = totalsOf(
            {"--example", "balance", "--script", folder.path("run.jsonl"), "--output", folder.path("run.yarnscope")});
        QCOMPARE(totals, totalsOf({"--example", "balance"}));
        QCOMPARE(totals[u"ending"], QStringLiteral("done"));
        QCOMPARE(totals[u"queues"].toArray().size(), 2);
        QVERIFY(totals[u"containers_killed"].toInt() > 0 && totals[u"simulated_ms"].toInt() > 0);

        const QByteArray events = runProgram({"replay", folder.path("run.jsonl")}).output;
        QCOMPARE(events.count(R"("event":"allocated")"), totals[u"containers_allocated"].toInt());
        QCOMPARE(events.count(R"("exitStatus":-102)"), totals[u"containers_killed"].toInt());
        QVERIFY(!events.contains("impossible"));
        const QByteArray rows = runProgram({"export", folder.path("run.yarnscope"), "--table", "containers"}).output;
        QCOMPARE(rows.count('\n'), totals[u"containers_allocated"].toInt() + 1);
    }

    void badInputEndsWithStatusTwoAndWritesNothing()
    {
        testing::ScratchFolder folder;
        const std::string scenario = folder.write("bad.yaml", "version: 1\nnods: []\n");
        const auto run = runProgram({"simulate", scenario, "--script", folder.path("run.jsonl")});
        QCOMPARE(run.status, 2);
        QVERIFY(run.output.isEmpty() && run.errors.contains("bad.yaml:2:1: Unknown key"));
        QVERIFY(!QFile::exists(QString::fromStdString(folder.path("run.jsonl"))));
        QCOMPARE(runProgram({"simulate"}).status, 2);
        QCOMPARE(runProgram({"simulate", "--example", "limits", "--script", folder.path("no/folder")}).status, 2);
    }

    void aScriptGoesThroughAPipe()
    {
        const testing::ScratchFolder folder;
        const std::string path = folder.path("pipe");
        QCOMPARE(mkfifo(path.c_str(), S_IRWXU), 0);
        QFile pipe;
        QVERIFY(pipe.open(open(path.c_str(), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QCOMPARE(runProgram({"simulate", "--example", "limits", "--until", "1s", "--script", path}).status, 0);
        QVERIFY(pipe.readAll().contains("configure"));
    }

    void likelyMistakesAreNotCalledUnmodelled()
    {
        const auto run = runProgram({"simulate", "--example", "reclaim", "--until", "1s", "--set",
                                     "yarn.scheduler.capacity.root.batch.maximum-capcity=50", "--set",
                                     "yarn.resourcemanager.scheduler.monitor.enable=yes"});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.errors.contains("maximum-capacity") && run.errors.contains("neither true nor false"), run.errors);
        QVERIFY2(!run.errors.contains("not modelled"), run.errors);
    }

    void anInputIsNeverOverwritten()
    {
        testing::ScratchFolder folder;
        const QByteArray text = "version: 1\napplications: {}\n";
        const std::string scenario = folder.write("mine.yaml", text);
        QCOMPARE(runProgram({"simulate", scenario, "--output", folder.path("./mine.yaml")}).status, 2);
        QCOMPARE(QFile(QString::fromStdString(scenario)).size(), text.size());
    }
};

YARNSCOPE_TEST(TestSimulateCommand)

} // namespace yarnscope

#include "test_simulate_command.moc"
