#include "core/formats/scenario/change_text.h"
#include "core/formats/scenario/quantities.h"
#include "tests/simulation/loading.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;

class TestScenarioText : public QObject {
    Q_OBJECT

    static InputRequest versionOne() { return {.files = {YARNSCOPE_TESTS_DIR "/simulation/fixtures/version-1.yaml"}}; }

private slots:
    void timesAreReadAsPeopleWriteThem()
    {
        const std::map<std::string, Millis> times{{"0", 0ms},      {"250ms", 250ms},   {"90s", 90s},
                                                  {"2m30s", 150s}, {"1.5 h", 90min},   {"1 Day", 24h},
                                                  {"01:30", 90s},  {"1:00:05", 3605s}, {"2 min 5 s", 125s}};
        for (const auto& [text, time] : times) {
            QVERIFY2(parseDuration(text, {}) == time, text.c_str());
        }
        for (const char* const text : {"", "90", "-5s", "s", "5 parsecs", "1:75", "nans", "infs", "4000d", "1:2:3:4"}) {
            QVERIFY2(!parseDuration(text, {}), text);
        }
    }

    void memoryIsReadAsPeopleWriteIt()
    {
        const std::map<std::string, std::int64_t> sizes{{"512", 512},    {"512m", 512},   {"64 GiB", 65536},
                                                        {"64GB", 65536}, {"1.5Gi", 1536}, {"2 TiB", 2097152}};
        for (const auto& [text, size] : sizes) {
            QVERIFY2(parseMemory(text, {}) == size, text.c_str());
        }
        for (const char* const text : {"", "GiB", "0", "-1g", "1,5 GiB", "4 GiB 2", "9999 TiB"}) {
            QVERIFY2(!parseMemory(text, {}), text);
        }
    }

    void versionOneKeepsItsMeaning()
    {
        const auto loaded = loadInputs(versionOne());
        QCOMPARE(testing::errorOf(loaded), "no error");
        const Scenario& scenario = *loaded->scenario;
        QVERIFY(scenario.title == "Every key" && scenario.playbackSpeed == 5 && scenario.seed == 42);
        QVERIFY(scenario.until == 90min && scenario.rules == (RuleSet{HadoopVersion::V3_5_0, TieOrder::Native}));
        QCOMPARE(scenario.properties.at("yarn.scheduler.capacity.root.work.maximum-am-resource-percent").value, "0.5");
        QVERIFY(!scenario.partitions.at(0).exclusive);
        QVERIFY(scenario.nodes.at(2).name == "node-03" && scenario.nodes[2].rack == "/rack-2");
        QVERIFY(scenario.nodes.at(4).rack == "/annex" && scenario.nodes[4].capacity == (Resource{{524288, 64, 2}}));

        const Stage first{.tasks = Distribution::uniform(4, 8),
                          .size = Resource::of(1536, 2),
                          .duration = {Distribution::Shape::LogNormal, 20'000, 5000, 1000, 60'000},
                          .priority = 20,
                          .parallel = 3,
                          .failingShare = 0.1,
                          .preference = {1, 2, {"node-01", "node-04"}, command::RelaxTo::Rack}};
        const Stage second{.size = {{1024, 1, 1}},
                           .duration = Distribution::fixed(5000),
                           .partition = "fast",
                           .withPrevious = true,
                           .delay = 2s};
        const MasterSpec master{Resource::of(3072, 2), "fast",      500ms, 3s, WhenWarned::GiveBack,
                                NewAttempt::StartOver, {{10s, 137}}};
        QVERIFY(scenario.workload.applications.at(2) ==
                (ApplicationSpec{"full", "ana", "work", 1min, 3, "", 2, master, {first, second}}));
        QCOMPARE(scenario.workload.generators.at(0).users.size(), 2U);
        QCOMPARE(scenario.changes.size(), 7U);
        QCOMPARE(std::get<change::AddNodes>(scenario.changes[4].change).nodes.at(0).name, "node-05");
    }

    void itsSourcesSufficeToLoadItAgain()
    {
        std::vector<SourceText> sources = loadInputs(versionOne()).value().sources;
        QCOMPARE(sources.size(), 3U);
        QCOMPARE(testing::errorOf(loadInputs(versionOne(), sources)), "no error");
        sources.pop_back();
        VERIFY_CONTAINS(testing::errorOf(loadInputs(versionOne(), sources)), "jobs.tsv:0: The recording does not hold");
    }

    void changesSurviveBeingWritten()
    {
        const auto scenario = loadInputs(versionOne()).value().scenario;
        std::vector<TimedChange> changes = scenario->changes;
        changes.push_back({1ms, change::Kill{ApplicationId{.number = 7}}});
        for (const TimedChange& timed : changes) {
            const std::string text = writeChange(timed, scenario->types);
            const auto read = readChange(text, "stored", scenario->types);
            QVERIFY2(read && read->at == timed.at && read->change.index() == timed.change.index(), text.c_str());
            QCOMPARE(writeChange(*read, scenario->types), text);
            QCOMPARE(text.find('\n'), std::string::npos);
            if (const auto* submission = std::get_if<change::Submit>(&timed.change)) {
                ApplicationSpec application = std::get<change::Submit>(read->change).application;
                application.submitAt = submission->application.submitAt;
                QVERIFY(application == submission->application);
            }
        }
    }

    void anAbsoluteCapacityNeedsNoQuotes()
    {
        const auto scenario = testing::scenarioFrom(
            "settings: {yarn.scheduler.capacity.root: {queues: [a], a.capacity: [memory=4096,vcores=4]}}");
        QCOMPARE(scenario->properties.at("yarn.scheduler.capacity.root.a.capacity").value, "[memory=4096,vcores=4]");
    }

    void faultsNameLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* name, const QByteArray& lines, const char* message) {
            QTest::newRow(name) << "version: 1\n" + lines << QByteArray(message);
        };
        QTest::newRow("no version") << QByteArray("title: x")
                                    << QByteArray(":1: A scenario needs the line “version: 1”");
        QTest::newRow("newer") << QByteArray("version: 2\nlessons: 1") << QByteArray(":1: This scenario has version 2");
        row("syntax", "nodes: [\n  {memory: 1\n", "This is not valid YAML");
        row("tab", "nodes:\n\t- memory: 8g\n\t  vcores: 1\n", ":3: This is not valid YAML: a tab");
        row("misspelt", "aplications: []", ":2: Unknown key “aplications”. Did you mean “applications”?");
        row("other word", "nodes:\n  - memory: 8g\n    cpu: 2", ":4: Unknown key “cpu”. Did you mean “vcores”?");
        row("unheard of", "partitions: {zebra: 1}", "The keys here are: name, exclusive.");
        row("twice", "title: a\ntitle: b", ":3: “title” is given twice");
        row("setting twice", "settings:\n  a.b: 1\n  a: {b: 2}", ":4: “a.b” is given twice");
        row("no value", "until:\nseed: 1", ":2: A value is missing");
        row("no unit", "until: 90", ":2: “90” is not a time");
        row("missing key", "applications:\n  stages:\n    - tasks: 3", ":4: The key “duration” is missing");
        row("list for value", "seed: [1]", ":2: A single value belongs here");
        row("value for keys", "nodes: 20", ":2: Keys with values belong here");
        row("choice", "applications: {master: {when-warned: panic}}", "“panic” is not one of: ignore, give-back.");
        row("backward range", "applications: {stages: {duration: 9s..1s}}", "lower end");
        row("negative", "applications: {stages: {tasks: -1, duration: 1s}}", "“-1” is not a whole number from 0");
        row("type", "nodes: {memory: 8g, vcores: 1, resources: {fpga: 1}}", "“fpga” is not a resource type");
        row("same name", "applications:\n- name: a\n- name: a", ":4: There are two applications");
        row("endless", "generators: {every: 1s}", "needs “count” or “until”");
        row("flood", "generators: {every: 0, until: 1s}", "more than the limit");
        row("two actions", "events: {at: 1s, kill: a, restart: manager}", "exactly one of");
        row("unknown host", "nodes: {count: 3, memory: 8g, vcores: 1}\nevents: {at: 1s, lose-node: node-3}",
            ":3: There is no node “node-3”. The names go from “node-01” to “node-03”.");
        row("tiny node", "nodes: {memory: 100, vcores: 1}", ":2: Hadoop would refuse node “node-01”");
        row("too many nodes", "nodes: [&a {count: 100000, memory: 8g, vcores: 1}, *a]", "up to 100000 nodes");
        row("bad settings", "settings:\n  yarn.scheduler.capacity.root: {queues: a, a.capacity: 50}", "test.yaml:3: ");
        row("version", "hadoop: banana", ":2: “banana” is not a Hadoop version");
        row("two documents", "---\ntitle: b", ":3: A second YAML document");
        row("cycle", "settings: &a {b: *a}", ":2: An alias cannot stand inside");
        row("nesting", "title: " + QByteArray(5000, '['), "nested more than 32");
        QByteArray bomb = "a0: &a0 [x, x]\n";
        for (int level = 1; level < 30; ++level) {
            const QByteArray alias = "*a" + QByteArray::number(level - 1);
            const QByteArray name = 'a' + QByteArray::number(level);
            bomb += name + ": &" + name + " [" + alias + ", " + alias + ", " + alias + "]\n";
        }
        row("alias bomb", bomb, "With its aliases written out");
    }

    void faultsNameLineAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, message);
        const std::string error = testing::errorOf(testing::loadTexts({{"test.yaml", text.toStdString()}}));
        VERIFY_CONTAINS(error, message.toStdString());
        QVERIFY(error.starts_with("test.yaml:"));
    }
};

YARNSCOPE_TEST(TestScenarioText)

} // namespace yarnscope

#include "test_scenario_text.moc"
