#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

class TestRoundsCommand : public QObject {
    Q_OBJECT

    /// hog holds all 32 GiB, and from 20 s on owner takes its half back.
    std::string record(const QByteArray& settings = {}, const QByteArray& hog = {}, const QByteArray& rest = {})
    {
        const QByteArray scenario =
            "version: 1\nnodes: {count: 4, memory: 8 GiB, vcores: 8}\nsettings:\n"
            "  yarn.scheduler.capacity: {maximum-am-resource-percent: 0.5, root.queues: [a, b], root.b.capacity: 50,\n"
            "    root.a: {capacity: 50, user-limit-factor: 2}}\n" +
            (settings.isEmpty() ? "  yarn.resourcemanager.scheduler.monitor.enable: true\n" : settings) +
            "applications:\n"
            "  - {name: hog, queue: a, master: {memory: 2 GiB" +
            hog +
            "}, stages: [{tasks: 15, memory: 2 GiB, duration: 2m}]}\n"
            "  - {name: owner, at: 20s, queue: b, stages: [{tasks: 7, memory: 2 GiB, duration: 1m}]}\n" +
            rest;
        std::string recording = m_folder.path(std::to_string(++m_runs) + ".yarnscope");
        const auto run =
            testing::runProgram({"simulate", m_folder.write("scenario.yaml", scenario), "--output", recording});
        QTest::qVerify(run.status == 0, "simulate succeeds", run.errors.constData(), __FILE__, __LINE__);
        return recording;
    }

    static QJsonArray json(std::vector<std::string> arguments)
    {
        arguments.emplace_back("--json");
        return QJsonDocument::fromJson(testing::runProgram(arguments).output).array();
    }

    static QJsonObject endOf(const std::string& recording, const char* container)
    {
        return json({"why", recording, "--container", std::string("container_0_0001_01_0000") + container})[0]
            .toObject();
    }

    testing::ScratchFolder m_folder;
    int m_runs = 0;
    std::string m_recording;

private slots:
    void initTestCase() { m_recording = record(); }

    void jsonHasEveryRoundAndTextFoldsThem()
    {
        const QJsonArray rounds = json({"rounds", m_recording});
        QVERIFY(rounds.size() > 40);
        for (int index = 0; index < rounds.size(); ++index) {
            const QJsonValue round = rounds[index];
            QCOMPARE(round[u"round"], index + 1);
            QCOMPARE(round[u"time_ms"], 3000 * (index + 1));
            QCOMPARE(round[u"victims"].toArray().size(), round[u"warned"].toInt() + round[u"killed"].toInt());
            QCOMPARE(round[u"reason"].isNull(), !round[u"victims"].toArray().isEmpty());
        }
        QCOMPARE(rounds[6][u"warned"], 1);
        QCOMPARE(rounds[7][u"reason"], u"still-waiting"_qs);
        QCOMPARE(rounds[11][u"killed"], 1);
        const QByteArray text = testing::runProgram({"rounds", m_recording}).output;
        QVERIFY2(text.startsWith("Rounds 1–6") && text.contains("Rounds 8–11") && !text.contains("Round 9 "), text);
    }

    void aRoundHasItsStepsTablesAndSettings()
    {
        const QJsonArray steps = json({"rounds", m_recording, "--round", "7"})[0][u"steps"].toArray();
        QStringList names;
        for (const QJsonValue step : steps) {
            names << step[u"step"].toString();
        }
        QCOMPARE(names.join(u' '), u"snapshot protect share size pick act aftermath"_qs);
        QVERIFY(steps[0][u"table"][0][u"IDEAL_ASSIGNED"].isNull());
        const QJsonValue sized = steps[3][u"table"][0];
        QCOMPARE(sized[u"queue"], u"root.a"_qs);
        QCOMPARE(sized[u"CUR"][u"memory"], 32768);
        QCOMPARE(sized[u"IDEAL_PREEMPT"][u"memory"], 2048);
        QCOMPARE(sized[u"ACTUAL_PREEMPT"][u"memory"], 410);
        QCOMPARE(sized[u"changed"].toArray(), QJsonArray({u"IDEAL_PREEMPT"_qs, u"ACTUAL_PREEMPT"_qs}));
        QCOMPARE(steps[3][u"settings"][0][u"source"], u"default"_qs);
        QVERIFY(steps[0][u"settings"][0][u"file"].toString().endsWith(u"scenario.yaml"));
        QCOMPARE(steps[0][u"settings"][0][u"line"], 6);
        QCOMPARE(steps[4][u"parts"][0][u"container"], u"container_0_0001_01_000016"_qs);
        QCOMPARE(steps[4][u"parts"][1][u"reason"], u"target-met"_qs);
        const QByteArray text = testing::runProgram({"rounds", m_recording, "--round", "7"}).output;
        QVERIFY2(text.contains("a holds 2 GiB more than it may keep, and the round asks for 410 MiB") &&
                     text.contains("410*"),
                 text);
    }

    void aSettingPlansTheRoundAgain()
    {
        const auto under = [this](const char* round, const std::string& setting) {
            return json({"rounds", m_recording, "--round", round, "--set",
                         "yarn.resourcemanager.monitor.capacity.preemption." + setting})[0][u"replanned"];
        };
        const QJsonValue wider = under("7", "max_ignored_over_capacity=1.5");
        QCOMPARE(wider[u"step"], u"size"_qs);
        QVERIFY(wider[u"sentence"].toString().contains(u"a is asked for 0 GiB instead of 410 MiB"));
        const QJsonValue sooner = under("7", "max_wait_before_kill=6000");
        QCOMPARE(sooner[u"differs"], false);
        QCOMPARE(sooner[u"later_round"], 9);
        QVERIFY(under("9", "max_wait_before_kill=6000")[u"sentence"].toString().contains(
            u"killed instead of left waiting"));
        const auto refused = testing::runProgram(
            {"rounds", m_recording, "--round", "7", "--set", "yarn.scheduler.capacity.root.a.capacity=70"});
        QCOMPARE(refused.status, 2);
    }

    void anEmptyValueUnsetsItsKey()
    {
        const std::string recording =
            record("  yarn.resourcemanager.scheduler.monitor.enable: true\n"
                   "  yarn.resourcemanager.monitor.capacity.preemption.max_ignored_over_capacity: 1.5\n");
        const QJsonValue round = json({"rounds", recording, "--round", "7", "--set", "max_ignored_over_capacity="})[0];
        QCOMPARE(round[u"replanned"][u"step"], u"size"_qs);
    }

    void chineseTablesLineUp()
    {
        const QStringList lines =
            QString::fromUtf8(
                testing::runProgram({"rounds", m_recording, "--round", "7", "--language", "zh_CN"}).output)
                .split(u'\n');
        const auto isOfNames = [](const QString& line) { return line.endsWith(u"ACTUAL_PREEMPT"); };
        const auto names = std::ranges::find_if(lines, isOfNames);
        QVERIFY(names != lines.end());
        const auto cells = [](const QString& line) {
            return line.size() +
                   std::ranges::count_if(line, [](QChar one) { return one.script() == QChar::Script_Han; });
        };
        const QString& heading = *std::prev(names);
        QVERIFY(cells(heading) > heading.size());
        QCOMPARE(cells(heading), cells(*std::next(names)));
    }

    void aKeyThatHadoopPassesOverChangesNoRound()
    {
        const std::string recording = m_folder.path("reclaim.yarnscope");
        QCOMPARE(testing::runProgram({"simulate", "--example", "reclaim", "--output", recording}).status, 0);
        const QJsonValue round =
            json({"rounds", recording, "--round", "22", "--set",
                  "yarn.resourcemanager.monitor.capacity.preemption.natural_termination_facter=1"})[0];
        QCOMPARE(round[u"replanned"][u"differs"], false);
        QVERIFY(round[u"replanned"][u"later_round"].isUndefined());
        QVERIFY(round[u"notes"][0].toString().contains(u"natural_termination_factor"));
        const auto under = [&](const char* setting) {
            return testing::runProgram({"rounds", recording, "--round", "22", "--set", setting}).output;
        };
        QVERIFY(under("nonsense=1").contains("nonsense is no setting"));
        QVERIFY(under("yarn.scheduler.minimum-allocation-mb=512").contains("only at a restart"));
        QVERIFY(under("natural_termination_factor=1").contains("The first difference"));
    }

    void withTheMonitorOffItSaysSoAndCanPlanARound()
    {
        const std::string recording =
            record("  yarn.resourcemanager.scheduler.monitor.enable: false\n", {}, "until: 1m\n");
        QVERIFY(json({"rounds", recording}).isEmpty());
        QVERIFY(testing::runProgram({"rounds", recording}).output.contains("monitor is off"));
        const QJsonValue planned = json(
            {"rounds", recording, "--round", "next", "--set", "yarn.resourcemanager.scheduler.monitor.enable=true"})[0];
        QCOMPARE(planned[u"steps"][5][u"parts"][0][u"action"], u"warned"_qs);
    }

    void aVictimHasItsRoundAskerLossAndHeir()
    {
        const QJsonValue end = endOf(m_recording, "16");
        QCOMPARE(end[u"reason"], u"preempted"_qs);
        QCOMPARE(end[u"warned_round"], 7);
        QCOMPARE(end[u"killed_round"], 12);
        QCOMPARE(end[u"selector"], u"between-queues"_qs);
        QCOMPARE(end[u"needed_by"][0][u"application"], u"application_0_0002"_qs);
        QCOMPARE(end[u"lost_ms"], 36'000 - end[u"allocated_ms"].toInt());
        QCOMPARE(end[u"heirs"][0][u"container"], u"container_0_0002_01_000001"_qs);
    }

    void otherEndsAreToldToo()
    {
        QCOMPARE(endOf(m_recording, "02")[u"reason"], u"succeeded"_qs);
        QVERIFY(endOf(m_recording, "02")[u"lost_ms"].isNull());
        const QJsonObject given = endOf(record({}, ", when-warned: give-back"), "16");
        QCOMPARE(given[u"reason"], u"released"_qs);
        QCOMPARE(given[u"spared"], true);
        QCOMPARE(given[u"round"], 7);
        QCOMPARE(endOf(record({}, {}, "until: 25s\n"), "16")[u"reason"], u"not-ended"_qs);
    }

    void anUnknownRoundOrIdSaysWhatExists()
    {
        const QByteArray last = QByteArray::number(json({"rounds", m_recording}).size());
        for (const char* round : {"0", "9999", "7x", " "}) {
            const auto run = testing::runProgram({"rounds", m_recording, "--round", round});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains("rounds 1 to " + last), run.errors);
        }
        for (const char* id : {"container_0_0001_01_000999", "container_0_0009_01_000001", "hog"}) {
            const auto run = testing::runProgram({"why", m_recording, "--container", id});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains("from container_0_0001_01_000001 to"), run.errors);
        }
    }
};

YARNSCOPE_TEST(TestRoundsCommand)

} // namespace yarnscope

#include "test_rounds_command.moc"
