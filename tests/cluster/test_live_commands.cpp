#include "core/recording/reader.h"
#include "tests/commands/program.h"
#include "tests/mock/mock_manager.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace yarnscope {

using testing::MockManager;
using testing::ProgramRun;
using testing::runProgram;

class TestLiveCommands : public QObject {
    Q_OBJECT

    std::optional<testing::ScratchFolder> m_folder;

    [[nodiscard]] std::string recording() const { return m_folder->path("live.yarnscope"); }

    /// "verdict: sentence" by step.
    static QMap<QString, QString> stepsOf(const ProgramRun& run)
    {
        QMap<QString, QString> steps;
        for (const auto& entry : QJsonDocument::fromJson(run.output).array()) {
            const QJsonObject step = entry.toObject();
            steps[step[u"step"].toString()] =
                step[u"verdict"].toString() + QStringLiteral(": ") + step[u"sentence"].toString();
        }
        return steps;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        qputenv("XDG_CONFIG_HOME", m_folder->path("settings").c_str());
    }

    void cleanup()
    {
        qunsetenv("XDG_CONFIG_HOME");
        qunsetenv("YARNSCOPE_PASSWORD");
        qunsetenv("http_proxy");
    }

    void connectSaysWhatIsLimited()
    {
        const MockManager mock({.hidden = 339});
        const ProgramRun run = runProgram({"connect", mock.url(), "--json"});
        QCOMPARE(run.status, 0);
        const QMap<QString, QString> steps = stepsOf(run);
        QVERIFY2(steps[QStringLiteral("address")].startsWith(u"ok"), run.output.constData());
        QVERIFY(steps[QStringLiteral("applications")].startsWith(u"limited: You may see 1 of 340 applications"));
        QVERIFY(steps[QStringLiteral("log")].contains(u"polling misses"));
    }

    void connectFailsWhereWatchingWould()
    {
        MockManager mock;
        for (const auto& [reply, status] : {std::pair(testing::MockReply{.status = 403}, 0),
                                            std::pair(testing::MockReply{.body = "{\"container\": ["}, 1)}) {
            mock.spoil("/containers", reply);
            QCOMPARE(runProgram({"connect", mock.url()}).status, status);
            QCOMPARE(runProgram({"why", mock.url()}).status, 2 * status);
        }
    }

    void comparesAClusterAsItIsNow()
    {
        const MockManager mock;
        const ProgramRun run = runProgram({"compare", mock.url(), "--submit", "queue=work,tasks=2,memory=1GiB"});
        QVERIFY2(run.status == 0 && run.errors.contains("guessed"), run.errors.constData());
        QVERIFY2(run.output.contains("The added application") && run.output.contains("5 seeds"),
                 run.output.constData());
    }

    void aClusterOutOfReachLeavesTheOutputAlone()
    {
        MockManager mock;
        mock.server().setListening(false);
        const ProgramRun test = runProgram({"connect", mock.url()});
        QCOMPARE(test.status, 1);
        QVERIFY(test.output.startsWith("failed") && test.output.contains("refused"));
        m_folder->write("live.yarnscope", "mine");
        for (const ProgramRun& run :
             {runProgram({"record", mock.url(), "--output", recording()}), runProgram({"why", mock.url()})}) {
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains("refused"), run.errors.constData());
        }
        QCOMPARE(QFileInfo(QString::fromStdString(recording())).size(), 4);
    }

    void anInterruptedQuestionLeavesNoSnapshot()
    {
        MockManager mock;
        mock.spoil("/scheduler", {.manner = testing::MockReply::Manner::Silent});
        const QDir runs(qEnvironmentVariable("XDG_STATE_HOME") + QStringLiteral("/yarnscope"));
        QProcess process;
        testing::startProgram(process, {"why", mock.url()});
        QTRY_VERIFY_WITH_TIMEOUT(!mock.server().requests().empty(), 120'000);
        QVERIFY(!runs.isEmpty());
        process.terminate();
        QCOMPARE(testing::awaitProgram(process).status, 130);
        QVERIFY(runs.isEmpty());
    }

    void recordsASavedClusterAndKeepsTheRecordingBefore()
    {
        const MockManager mock({.version = "3.1.1"});
        QCOMPARE(runProgram({"connect", mock.url(), "--save", "lab", "--interval", "200ms"}).status, 0);
        QVERIFY(runProgram({"connect", "--list"}).output.startsWith("lab  http://"));
        const ProgramRun first = runProgram({"record", "lab", "--output", recording(), "--for", "1s"});
        QCOMPARE(first.status, 0);
        QVERIFY(first.errors.contains("Hadoop 3.1.1 is not modelled, so the rules of 3.3.6"));
        QCOMPARE(runProgram({"record", "lab", "--output", recording(), "--for", "0", "--hadoop", "3.5.0"}).status, 0);
        QCOMPARE(Reader(m_folder->path("live.1.yarnscope")).info().hadoopVersion, "3.3.6");
        QCOMPARE(Reader(recording()).info().hadoopVersion, "3.5.0");
        QCOMPARE(Reader(recording()).info().title, "lab");
        QCOMPARE(runProgram({"connect", "--forget", "lab"}).status, 0);
        QCOMPARE(runProgram({"record", "lab", "--output", recording()}).status, 2);
    }

    void keepsOnlyTheLatestPart()
    {
        MockManager mock;
        const ProgramRun run = runProgram(
            {"record", mock.url(), "--output", recording(), "--interval", "200ms", "--for", "5s", "--keep", "1s"});
        QCOMPARE(run.status, 0);
        const Reader reader(recording());
        QVERIFY(reader.firstSegment() > 1);
        QCOMPARE(reader.head().containers.size(), 1U);
    }

    void usesTheSystemsProxyOnlyWhenAsked()
    {
        MockManager behind;
        MockManager proxy;
        qputenv("http_proxy", proxy.url().c_str());
        qunsetenv("no_proxy");
        QCOMPARE(runProgram({"connect", behind.url(), "--proxy", "system"}).status, 0);
        QVERIFY(behind.server().requests().empty());
        const std::size_t proxied = proxy.server().requests().size();
        QCOMPARE(runProgram({"connect", behind.url()}).status, 0);
        QCOMPARE(proxy.server().requests().size(), proxied);
    }

    void noCredentialIsPrintedOrKept()
    {
        MockManager mock({.settings = {{"yarn.resourcemanager.zk-auth", "digest:rm:hunter2"},
                                       {"yarn.scheduler.configuration.mutation.password", "hunter2"},
                                       {"yarn.scheduler.maximum-allocation-mb", "4242"}}});
        const QByteArray basic = QByteArray("ana:hunter2").toBase64();
        mock.spoil(
            "/jmx",
            {.status = 500, .body = "Bad header: Basic " + basic, .headers = {{"Set-Cookie", "hadoop.auth=hunter2"}}});
        const testing::ScratchFolder inputs;
        const std::string site =
            inputs.write("site", "yarn.resourcemanager.x.url=jdbc://a?password=hunter2\nfs.key=hunter2\n");
        qputenv("YARNSCOPE_PASSWORD", "hunter2");
        QByteArray all;
        for (const ProgramRun& run :
             {runProgram({"connect", mock.url(), "--user", "ana", "--config", site, "--save", "gateway"}),
              runProgram({"record", "gateway", "--output", recording(), "--for", "0"})}) {
            QCOMPARE(run.status, 0);
            all += run.output + run.errors;
        }
        QCOMPARE(mock.server().requests().back().headers["authorization"], "Basic " + basic);
        for (QDirIterator files(QString::fromStdString(m_folder->path("")), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            all += file.readAll();
        }
        const Reader reader(recording());
        for (const auto& [key, setting] : reader.settings(reader.head().configurations)) {
            all += QByteArray::fromStdString(setting.value);
        }
        QVERIFY(all.contains("4242") && all.contains("yarnscope-clusters"));
        QVERIFY(!all.contains("hunter2") && !all.contains(basic));
    }

    void drawsAUrl()
    {
        const MockManager mock;
        const std::string picture = m_folder->path("live.png");
        const ProgramRun run = runProgram({mock.url(), "--screenshot", picture, "--interval", "1h"});
        QVERIFY2(run.status == 0, run.errors.constData());
        QVERIFY(QFileInfo(QString::fromStdString(picture)).size() > 20'000);
        QCOMPARE(runProgram({mock.url(), "--screenshot", picture, "--seed", "2"}).status, 2);
        QCOMPARE(runProgram({"--example", "reclaim", "--screenshot", picture, "--since", "1h"}).status, 2);
    }
};

YARNSCOPE_TEST(TestLiveCommands)

} // namespace yarnscope

#include "test_live_commands.moc"
