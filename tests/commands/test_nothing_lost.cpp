#include "core/recording/reader.h"
#include "tests/commands/program.h"
#include "tests/mock/mock_manager.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <list>
#include <random>

namespace yarnscope {

using namespace testing;

/// What is left of a recording when its writer is killed, stopped or cannot write.
class TestNothingLost : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_inputs;
    std::unique_ptr<ScratchFolder> m_outputs;
    std::string m_scenario;
    std::string m_path;

    [[nodiscard]] std::vector<std::string> simulating(const std::string& until) const
    {
        return {"simulate", m_scenario, "--until", until, "--output", m_path};
    }

    [[nodiscard]] QString outputs() const
    {
        return QDir(QString::fromStdString(m_outputs->path(""))).entryList(QDir::Files).join(u' ');
    }

    [[nodiscard]] bool isThere() const { return QFile::exists(QString::fromStdString(m_path)); }

    /// How far the recording goes, once every part of it has been read and found to agree with the others.
    [[nodiscard]] std::optional<Millis> soundEnd() const { return soundEndOf(m_path); }

    static std::optional<Millis> soundEndOf(const std::string& path)
    {
        const auto check = [&path] {
            const Reader reader(path);
            const auto& queues = reader.head().queues;
            std::int64_t allocated = 0;
            reader.forEachAllocation([&](const ContainerRecord&) { ++allocated; });
            // A real cluster's totals leave out what ran before the recording began.
            requireIntact(reader.info().provenance == Provenance::Observed ||
                          allocated == (queues.empty() ? 0 : queues.front().totals.allocated));
            const Database database(path, Database::Access::Read);
            Statement verdict = database.prepare("PRAGMA integrity_check");
            requireIntact(verdict.next() && verdict.take<std::string>() == "ok");
            return reader.recorded().end;
        };
        const Result<Millis> end = guarded(path, check);
        if (!end) {
            qWarning("%s", end.error().text.english().c_str());
        }
        return end ? std::optional(*end) : std::nullopt;
    }

    /// Starts a run that would take hours, and gives how far it was seen to have come.
    Millis startLongRun(QProcess& process) const
    {
        startProgram(process, simulating("1000d"));
        Millis seen{};
        const auto hasBegun = [&] { return isThere() && (seen = Reader(m_path).recorded().end) > Millis{}; };
        return QTest::qWaitFor(hasBegun, 60'000) ? seen : Millis::max();
    }

    /// No file can grow beyond that size, as on a full disk.
    static ProgramRun runWithRoomFor(rlim_t bytes, const std::vector<std::string>& arguments)
    {
        QProcess process;
        process.setChildProcessModifier([bytes] {
            const rlimit limit{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        startProgram(process, arguments);
        return awaitProgram(process);
    }

private slots:
    void init()
    {
        m_inputs = std::make_unique<ScratchFolder>();
        m_outputs = std::make_unique<ScratchFolder>();
        m_path = m_outputs->path("r");
        m_scenario = m_inputs->write("busy.yaml", R"(
version: 1
nodes: [{count: 20, memory: 16 GiB, vcores: 16}]
applications:
  - {name: endless, queue: default, stages: [{tasks: 20000000, memory: 1 GiB, duration: 5s..60s}]}
)");
    }

    /// Most kills are spread over a whole short run, from its start-up to its closing. The others hit a long run.
    void itOpensAfterEachOfAHundredKills()
    {
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(runProgram(simulating("2m")).status, 0);
        const qint64 wholeRunMs = clock.elapsed();
        std::mt19937 random(1);
        int found = 0;
        for (int turn = 0; turn < 100; ++turn) {
            QFile::remove(QString::fromStdString(m_path));
            QProcess process;
            Millis seen{};
            if (turn % 10 == 0) {
                seen = startLongRun(process);
            } else {
                startProgram(process, simulating("2m"));
            }
            process.waitForFinished(static_cast<int>(random() % wholeRunMs));
            process.kill();
            process.waitForFinished();
            if (isThere() || seen > Millis{}) {
                QVERIFY2(soundEnd() >= seen, qPrintable(QString::number(turn)));
                ++found;
            }
        }
        QVERIFY(found >= 10);
    }

    /// A recorder keeps pace with the clock, which so tells how far it had come. Each lives for more than a second, and
    /// the next ones start meanwhile. If this test is held up, they only get further.
    void eachOfAHundredKillsLosesAtMostTheLastSecond()
    {
        if (qEnvironmentVariableIsSet("ASAN_OPTIONS")) {
            QSKIP("The bound is one of real time, and a sanitizer slows the writer.");
        }
        struct Victim {
            std::string path;
            Millis due = Millis::max();
            std::optional<Millis> killed;
            QProcess process;
        };
        constexpr int intervalMs = 250;
        const MockManager cluster;
        std::list<Victim> victims;
        const auto killThoseDue = [&] {
            for (Victim& victim : victims) {
                if (const Millis now = MockCluster::now(); !victim.killed && now >= victim.due) {
                    victim.killed = now;
                    victim.process.kill();
                }
            }
            return std::ranges::count(victims, std::optional<Millis>(), &Victim::killed) == 0;
        };
        std::mt19937 random(1);
        for (int turn = 0; turn < 100; ++turn) {
            Victim& victim = victims.emplace_back();
            victim.path = m_outputs->path(std::to_string(turn));
            startProgram(victim.process, {"record", cluster.url(), "--output", victim.path, "--for", "2m", "--interval",
                                          std::to_string(intervalMs) + "ms", "--budget", "1000"});
            const auto hasBegun = [&] {
                killThoseDue();
                return QFile::exists(QString::fromStdString(victim.path)) &&
                       Reader(victim.path).recorded().end > Millis{};
            };
            QVERIFY(QTest::qWaitFor(hasBegun, 60'000));
            victim.due = MockCluster::now() + Millis(1100 + random() % intervalMs);
        }
        QVERIFY(QTest::qWaitFor(killThoseDue, 60'000));
        for (Victim& victim : victims) {
            victim.process.waitForFinished();
            QCOMPARE(victim.process.exitStatus(), QProcess::CrashExit);
            const std::optional<Millis> end = soundEndOf(victim.path);
            QVERIFY(end);
            QVERIFY2((*victim.killed - *end).count() <= 1000, QByteArray::number((*victim.killed - *end).count()));
        }
    }

    void aSignalClosesItAsOneFile_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("a closed terminal") << SIGHUP;
    }

    void aSignalClosesItAsOneFile()
    {
        QFETCH(int, number);
        QProcess process;
        // The tests themselves may run under nohup.
        process.setChildProcessModifier([] { std::signal(SIGHUP, SIG_DFL); });
        const Millis seen = startLongRun(process);
        QVERIFY(process.processId() > 0 && ::kill(static_cast<pid_t>(process.processId()), number) == 0);
        QCOMPARE(awaitProgram(process).status, 130);
        QVERIFY(soundEnd() >= seen);
        QCOMPARE(outputs(), u"r");
    }

    void aSecondWriterIsRefusedAndTheFirstGoesOn()
    {
        QProcess first;
        const Millis seen = startLongRun(first);
        const ProgramRun second = runProgram(simulating("1s"));
        QCOMPARE(second.status, 2);
        QVERIFY2(second.errors.contains("Another yarnscope is writing this file"), second.errors);
        first.terminate();
        QCOMPARE(awaitProgram(first).status, 130);
        QVERIFY(soundEnd() >= seen);
    }

    void onlyARecordingReplacesARecording()
    {
        const std::string other = m_inputs->path("other");
        QCOMPARE(runProgram({"simulate", m_scenario, "--until", "5s", "--output", other}).status, 0);
        QCOMPARE(runProgram(simulating("10s")).status, 0);
        for (std::vector<std::string> words : std::vector<std::vector<std::string>>{
                 {"export", other, "--table", "gaps", "--output"},
                 {"export", other, "--scenario", "--output"},
                 {"simulate", "--example", "reclaim", "--script"},
                 {"compare", "--example", "reclaim", "--set", "max_wait_before_kill=1000", "--xml"},
                 {"--screenshot"}}) {
            words.push_back(m_path);
            const ProgramRun run = runProgram(words);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains("is a recording or another database"), run.errors);
            QCOMPARE(soundEnd(), Millis(10'000));
        }
    }

    void aNewerRecordingIsNotReplaced()
    {
        QCOMPARE(runProgram(simulating("10s")).status, 0);
        Database(m_path, Database::Access::Write).execute("PRAGMA user_version = 2");
        const ProgramRun run = runProgram(simulating("1s"));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("A newer yarnscope"), run.errors);
        Database(m_path, Database::Access::Write).execute("PRAGMA user_version = 1");
        QCOMPARE(soundEnd(), Millis(10'000));
    }

    void aFullDiskLeavesEarlierDataWhole()
    {
        const auto runOutOfRoom = [this] {
            const ProgramRun run = runWithRoomFor(400'000, simulating("1000d"));
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains(m_path + ": ") && run.errors.contains("cannot be written"), run.errors);
        };
        runOutOfRoom();
        QVERIFY(soundEnd());

        QCOMPARE(runProgram(simulating("1m")).status, 0);
        runOutOfRoom();
        QCOMPARE(soundEnd(), Millis(60'000));
        QCOMPARE(outputs(), u"r");
    }

    /// A small output fails only when its buffer is written, at the very end.
    void aFullDiskLeavesAnEarlierExportWhole()
    {
        const std::string recording = m_inputs->path("r");
        QCOMPARE(runProgram({"simulate", "--example", "reclaim", "--until", "1s", "--output", recording}).status, 0);
        const std::vector<std::vector<std::string>> commands{
            {"export", recording, "--table", "nodes", "--output", m_path},
            {"export", recording, "--scenario", "--at", "1s", "--output", m_path},
            {"simulate", "--example", "reclaim", "--until", "1ms", "--script", m_path}};
        for (const std::vector<std::string>& command : commands) {
            QFile earlier(QString::fromStdString(m_outputs->write("r", "earlier")));
            const ProgramRun run = runWithRoomFor(100, command);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains("cannot be written"), run.errors);
            QVERIFY(earlier.open(QIODevice::ReadOnly));
            QCOMPARE(earlier.readAll(), "earlier");
            QCOMPARE(outputs(), u"r");
        }
    }

    void aReadOnlyFolderIsReadButNotWritten()
    {
        const std::vector<std::string> writing{"simulate", "--example", "reclaim", "--until", "9s", "--output", m_path};
        QCOMPARE(runProgram(writing).status, 0);
        QFile folder(QString::fromStdString(m_outputs->path("")));
        const QFile::Permissions before = folder.permissions();
        QVERIFY(folder.setPermissions(QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                                      QFile::ReadOther | QFile::ExeOther));
        const auto runAsUser = [](const std::vector<std::string>& arguments) {
            QProcess process;
            // Root may write anywhere.
            process.setChildProcessModifier([] { std::ignore = geteuid() == 0 ? setuid(1) : 0; });
            startProgram(process, arguments);
            return awaitProgram(process);
        };
        const ProgramRun written = runAsUser(writing);
        const ProgramRun read = runAsUser({"export", m_path, "--table", "containers"});
        folder.setPermissions(before);
        if (written.status == -1 && geteuid() == 0) {
            QSKIP("Only root can reach the program here.");
        }
        QCOMPARE(written.status, 2);
        QVERIFY2(written.errors.contains("cannot be written: Permission denied"), written.errors);
        QCOMPARE(read.status, 0);
        QCOMPARE(soundEnd(), Millis(9000));
        QCOMPARE(outputs(), u"r");
    }

    void anEmbeddedScenarioReachesNoOtherFile()
    {
        const std::string secret = m_inputs->write("secret.xml", "<configuration></configuration>");
        QCOMPARE(runProgram(simulating("1m")).status, 0);
        const Database database(m_path, Database::Access::Write);
        const auto refusalAfter = [&](const char* sql, const std::string& text) {
            database.prepare(sql).run(text);
            const ProgramRun run = runProgram({"compare", m_path, "--set", "a=b"});
            return run.errors + run.output;
        };
        const QByteArray expected = QByteArray::fromStdString(secret) + ": The recording does not hold this file.";
        const QByteArray named = refusalAfter("UPDATE sources SET content = content || ?", "configuration: " + secret);
        QVERIFY2(named.contains(expected), named);
        const QByteArray given = refusalAfter("UPDATE arguments SET value = ? WHERE option = 'file'", secret);
        QVERIFY2(given.contains(expected), given);
    }
};

YARNSCOPE_TEST(TestNothingLost)

} // namespace yarnscope

#include "test_nothing_lost.moc"
