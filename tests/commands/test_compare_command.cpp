#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

using testing::runProgram;

class TestCompareCommand : public QObject {
    Q_OBJECT

    using Words = std::vector<std::string>;

    static constexpr auto noPreemption = "yarn.resourcemanager.scheduler.monitor.enable=false";

    [[nodiscard]] testing::ProgramRun compare(Words words) const
    {
        words.insert(words.begin(), {"compare", m_scenario});
        return runProgram(words);
    }

    static QJsonObject jsonOf(Words words)
    {
        words.emplace_back("--json");
        return QJsonDocument::fromJson(runProgram(words).output).object();
    }

    static QJsonValue digestOfVariant(const QJsonObject& comparison) { return comparison[u"variants"][0][u"digest"]; }

    testing::ScratchFolder m_folder;
    std::string m_scenario = m_folder.write("two.yaml", R"(version: 1
settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.scheduler.capacity:
    maximum-am-resource-percent: 0.5
    root.queues: a,b
    root.a: {capacity: 50, user-limit-factor: 2}
    root.b: {capacity: 50}
nodes:
  - {count: 4, memory: 8 GiB, vcores: 8}
applications:
  - {name: hog, queue: a, stages: [{tasks: 15, memory: 2 GiB, duration: 4m..5m}]}
  - {name: owner, at: 20s, queue: b, stages: [{tasks: 7, memory: 2 GiB, duration: 1m}]}
expect:
  - {application: owner, starts-after: at most 30s}
)");

private slots:
    void theVerdictComesFirst()
    {
        const auto run = compare({"--from", "10s", "--set", noPreemption});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.output.startsWith("b loses. a gains.\n"), run.output);
        for (const char* part : {"first decision that differs is at 00:00:21", "refreshQueues is enough", "Median wait",
                                 "95% wait", "Last finish", "Work lost", "Node-local", "Utilisation", "\nowner "}) {
            QVERIFY2(run.output.contains(part), part);
        }
    }

    void baselineAndVariantAreWhatSimulateGives()
    {
        const QJsonObject comparison = jsonOf({"compare", m_scenario, "--set", noPreemption, "--seed", "7"});
        const QJsonObject baseline = jsonOf({"simulate", m_scenario, "--seed", "7"});
        const QJsonObject variant = jsonOf({"simulate", m_scenario, "--set", noPreemption, "--seed", "7"});
        QVERIFY(baseline[u"containers_killed"].toInt() > 0);
        QCOMPARE(comparison[u"baseline"][u"figures"][u"cluster"][u"containers_killed"], baseline[u"containers_killed"]);
        for (const QString& field : baseline.keys()) {
            QCOMPARE(comparison[u"baseline"][field], baseline[field]);
            QCOMPARE(comparison[u"variants"][0][field], variant[field]);
        }
        QCOMPARE(comparison[u"variants"][0][u"verdict"][u"losing_queues"],
                 QJsonValue(QJsonArray{QStringLiteral("root.b")}));
    }

    void aRecordingForksLikeItsScenario()
    {
        const std::string recording = m_folder.path("two.yarnscope");
        const QJsonValue digest = jsonOf({"simulate", m_scenario, "--output", recording})[u"digest"];
        for (const char* from : {"0", "25s", "30d"}) {
            const QJsonObject same = jsonOf({"compare", recording, "--from", from});
            QCOMPARE(same[u"baseline"][u"digest"], digest);
            QCOMPARE(digestOfVariant(same), digest);
            const QJsonObject changed = jsonOf({"compare", recording, "--from", from, "--set", noPreemption});
            QVERIFY(digestOfVariant(changed).isString());
            QCOMPARE(digestOfVariant(changed),
                     digestOfVariant(jsonOf({"compare", m_scenario, "--from", from, "--set", noPreemption})));
        }
        QCOMPARE(jsonOf({"compare", recording})[u"baseline_error"][1][u"error"], QJsonValue(0));
        QCOMPARE(runProgram({"compare", recording, "--nodes", "2x8GiB,8"}).status, 2);
        QCOMPARE(runProgram({"compare", recording, "--from", "10s", "--expect", "--set", noPreemption}).status, 1);
    }

    void aRealClustersApplicationsKeepTheirIds()
    {
        const std::string capture = YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/failover/";
        const std::string path = m_folder.path("real.yarnscope");
        QCOMPARE(runProgram({"import", capture + "logs", capture + "conf", "--output", path}).status, 0);
        const QByteArray table = runProgram({"export", path, "--table", "applications", "--format", "json"}).output;
        QMap<QString, QJsonValue> recordedQueues;
        for (const QJsonValue row : QJsonDocument::fromJson(table).array()) {
            recordedQueues[row[u"application"].toString()] = row[u"queue"];
        }
        const std::string added = "queue=" + recordedQueues.first().toString().toStdString();
        const QJsonObject comparison = jsonOf({"compare", path, "--submit", added, "--seeds", "1"});
        QMap<QString, QJsonValue> forkedQueues;
        for (const QJsonValue row : comparison[u"variants"][0][u"figures"][u"applications"].toArray()) {
            QCOMPARE(row[u"application"].isNull(), row[u"added"].toBool());
            forkedQueues[row[u"application"].toString()] = row[u"queue"];
        }
        QCOMPARE(forkedQueues.remove({}), 1U);
        QVERIFY(forkedQueues.size() > 1);
        QCOMPARE(forkedQueues, recordedQueues);
    }

    void aRecordedSimulationSaysThatItKeepsItsSeed()
    {
        const std::string path = m_folder.path("seeded.yarnscope");
        QCOMPARE(runProgram({"simulate", m_scenario, "--output", path}).status, 0);
        QVERIFY(runProgram({"compare", path, "--set", noPreemption, "--seed", "4"}).errors.contains("its own seed"));
        QVERIFY(!runProgram({"compare", path, "--set", noPreemption}).errors.contains("its own seed"));
    }

    void aSweepKeepsTheOrderOfItsValues()
    {
        const QJsonArray variants =
            jsonOf({"compare", m_scenario, "--vary", "max_wait_before_kill=60000,15000,1000"})[u"variants"].toArray();
        QCOMPARE(variants.size(), 3);
        const auto waitOf = [&](int index) {
            return variants[index][u"figures"][u"queues"][1][u"wait_p95_ms"].toInt();
        };
        QVERIFY(waitOf(0) > waitOf(1) && waitOf(1) > waitOf(2));
        QVERIFY(compare({"--vary", "root.a.capacity=30,70", "--vary", "root.b.capacity=30,70"})
                    .output.contains("root.a.capacity = 70, root.b.capacity = 30"));
    }

    void seedsGiveRanges()
    {
        const QJsonValue range = jsonOf(
            {"compare", m_scenario, "--seeds", "3"})[u"baseline"][u"figures"][u"cluster"][u"ranges"][u"last_finish_ms"];
        QVERIFY(range[0].toInt() > 0 && range[0].toInt() < range[1].toInt());
    }

    void nodesAndApplicationsChange()
    {
        const QJsonObject more = jsonOf({"compare", m_scenario, "--add-nodes", "4x8GiB,8"});
        QCOMPARE(more[u"variants"][0][u"containers_killed"], QJsonValue(0));
        QCOMPARE(digestOfVariant(jsonOf({"compare", m_scenario, "--from", "9s", "--remove-nodes", "1"})),
                 digestOfVariant(jsonOf({"compare", m_scenario, "--from", "9s", "--remove-nodes", "node-04"})));
        QVERIFY(compare({"--submit", "queue=b,name=extra,tasks=3,memory=1GiB"})
                    .output.contains("The added application extra takes"));
    }

    void aWaitGoesOnWhenItsAttemptIsLost()
    {
        const QJsonValue variant = jsonOf({"compare", "--example", "reclaim", "--until", "150s", "--from", "100s",
                                           "--remove-nodes", "20"})[u"variants"][0];
        QCOMPARE(variant[u"figures"][u"cluster"][u"wait_median_ms"], 50'000);
        QCOMPARE(variant[u"verdict"][u"gaining_queues"], QJsonArray());
        QCOMPARE(variant[u"verdict"][u"losing_queues"].toArray().size(), 3);
    }

    void theXmlDiffCanBeFedBack()
    {
        const std::string path = m_folder.path("change.xml");
        const Words change{"--set", "root.a.capacity=70", "--set", "root.b.capacity=30", "--xml", path};
        QCOMPARE(compare(change).status, 0);
        const auto written = [&path] {
            QFile file(QString::fromStdString(path));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        QVERIFY2(written().contains("refreshQueues is enough") && written().contains("<!-- was: 50 -->"), written());
        const QJsonValue digest = jsonOf({"simulate", m_scenario, path})[u"digest"];
        QVERIFY(digest != jsonOf({"simulate", m_scenario})[u"digest"]);
        QCOMPARE(digestOfVariant(jsonOf({"compare", m_scenario, "--with", path})), digest);

        QCOMPARE(compare({"--set", "yarn.scheduler.minimum-allocation-mb=512", "--set",
                          "root.a.user-limit-factor=", "--xml", path})
                     .status,
                 0);
        QVERIFY2(written().contains("must be restarted") &&
                     written().contains("Remove yarn.scheduler.capacity.root.a."),
                 written());
    }

    void aDiffThatAddsAQueueUnsetsNothing()
    {
        const std::string path = m_folder.path("queue.xml");
        const QJsonValue made =
            jsonOf({"compare", m_scenario, "--set", "root.queues=a,b,c", "--set", "root.b.capacity=40", "--set",
                    "root.c.capacity=10", "--xml", path})[u"variants"][0];
        const QJsonValue read = jsonOf({"compare", m_scenario, "--with", path})[u"variants"][0];
        QCOMPARE(made[u"changes"].toArray().size(), 3);
        QCOMPARE(read[u"changes"], made[u"changes"]);
    }

    void everyOptionTakesShortKeys()
    {
        const QJsonValue changed = digestOfVariant(jsonOf({"compare", m_scenario, "--set", "observe_only=true"}));
        QVERIFY(changed != jsonOf({"simulate", m_scenario})[u"digest"]);
        QCOMPARE(jsonOf({"simulate", m_scenario, "--set", "observe_only=true"})[u"digest"], changed);
        QCOMPARE(digestOfVariant(jsonOf({"compare", m_scenario, "--base", "observe_only=true"})), changed);
    }

    void aWholeFileAlsoUnsets()
    {
        const std::string file = m_folder.write("new.properties", "yarn.scheduler.capacity.root.queues=a,b\n"
                                                                  "yarn.scheduler.capacity.root.a.capacity=50\n"
                                                                  "yarn.scheduler.capacity.root.b.capacity=50\n");
        const QJsonArray changes =
            jsonOf({"compare", m_scenario, "--with", file})[u"variants"][0][u"changes"].toArray();
        QCOMPARE(changes.size(), 2);
        QVERIFY(changes[0][u"after"].isNull() && changes[1][u"after"].isNull());
    }

    void expectationsSetTheStatusOnlyWhenAsked()
    {
        QCOMPARE(compare({"--set", noPreemption}).status, 0);
        QCOMPARE(compare({"--expect", "--set", "max_wait_before_kill=5000"}).status, 0);
        const auto missed = compare({"--expect", "--from", "10s", "--set", noPreemption});
        QCOMPARE(missed.status, 1);
        QVERIFY2(missed.output.contains("NOT MET"), missed.output);
        QCOMPARE(compare({"--expect", "--json", "--vary", "max_wait_before_kill=5000,90000"}).status, 1);
        // A change that mends the baseline passes.
        QCOMPARE(
            compare({"--expect", "--base", noPreemption, "--set", "yarn.resourcemanager.scheduler.monitor.enable=true"})
                .status,
            0);
        QCOMPARE(runProgram({"compare", "--nodes", "2x8GiB,8", "--expect"}).status, 2);
    }

    void anUnknownKeyOnlyWarns()
    {
        const auto run = compare({"--from", "25s", "--set", "yarn.no.such.key=1"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.output.startsWith("Nothing changes") && run.errors.contains("yarn.no.such.key"));
    }

    void badInputIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QByteArray>("named");
        const auto row = [](const char* option, const char* value, const char* named) {
            QTest::addRow("%s %s", option, value) << option << value << QByteArray(named);
        };
        row("--set", "root.a.capacity=60", "root.a.capacity");
        row("--set", "nonsense", "KEY=VALUE");
        row("--vary", "max_wait_before_kill=1,soon", "max_wait_before_kill");
        row("--vary", "max_wait_before_kill=", "values");
        row("--from", "yesterday", "--from");
        row("--seeds", "0", "--seeds");
        row("--add-nodes", "2x8GiB,8@gpu", "no partition");
        row("--add-nodes", "2x100m,8", "--add-nodes");
        row("--remove-nodes", "5", "--remove-nodes");
        row("--remove-nodes", "node-9", "node-9");
        row("--submit", "tasks=3", "--submit queue");
        row("--submit", "queue=root", "--submit queue");
        row("--submit", "queue=a,memory=1TiB", "--submit memory");
        row("--submit", "queue=a,colour=red", "colour");
        row("--with", "missing.xml", "missing.xml");
        row("--xml", "-", "--xml");
        row("--since", "1h", "--since");
    }

    void badInputIsRefusedWithItsPlace()
    {
        QFETCH(QString, option);
        QFETCH(QString, value);
        QFETCH(QByteArray, named);
        const auto run = compare({option.toStdString(), value.toStdString()});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.output.isEmpty() && run.errors.contains(named), run.errors);
    }

    void theXmlNeverReplacesAnInput() { QCOMPARE(compare({"--set", noPreemption, "--xml", m_scenario}).status, 2); }
};

YARNSCOPE_TEST(TestCompareCommand)

} // namespace yarnscope

#include "test_compare_command.moc"
