#include "tests/simulation/loading.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;
using testing::errorOf;
using testing::loadTexts;
using testing::messagesOf;

class TestInputs : public QObject {
    Q_OBJECT

    static SourceText swimJobs()
    {
        return {"day", "j0\t5\t5\t1000\t0\t10\n"
                       "j1\t9\t4\t268435457\t1610612736\t536870912\n"
                       "j2\t9\t0\t13743895347200\t0\t0\tpath\t\t\n"};
    }

    static SourceText threeQueues()
    {
        return {"queues", "yarn.scheduler.capacity.root.queues=a,closed,b\n"
                          "yarn.scheduler.capacity.root.a.capacity=50\n"
                          "yarn.scheduler.capacity.root.closed.capacity=0\n"
                          "yarn.scheduler.capacity.root.b.capacity=50\n"};
    }

    static SourceText slsJobs()
    {
        return {"jobs", R"({"job.id": "sort", "job.start.ms": 700, "job.queue.name": "teams.red", "job.user": "ana",
 "am.memory-mb": 2048, "job.tasks": [
  {"container.type": "reduce", "container.duration.ms": 900, "container.priority": 10, "count": 3},
  {"container.host": "/east/h1", "container.start.ms": 1000, "container.end.ms": 4000},
  {"container.host": "/west/h2", "container.start.ms": 1000, "container.end.ms": "2500"}]}
{"job.start.ms": 0, "job.queue.name": "blue", "job.count": 2, "job.tasks": []})"};
    }

private slots:
    void swimBytesBecomeMapsAndReduces()
    {
        const auto loaded = loadTexts({swimJobs()});
        QCOMPARE(errorOf(loaded), "no error");
        const auto& jobs = loaded->scenario->workload.applications;
        QVERIFY(jobs.at(0).submitAt == 5s && jobs[0].stages.size() == 1 && jobs[0].stages[0].tasks.mean == 1);
        QCOMPARE(jobs.at(1).stages.at(0).tasks.mean, 3);
        QCOMPARE(jobs[1].stages.at(1).tasks.mean, 2);
        QCOMPARE(jobs[1].stages[1].duration.mean, 10'000 + 512'000);
        QCOMPARE(jobs.at(2).stages.at(0).tasks.mean, 102'400);
        QCOMPARE(jobs[2].queue, "root.default");
        VERIFY_CONTAINS(messagesOf(loaded->notes), "per 128 MiB of input");
        VERIFY_CONTAINS(messagesOf(loaded->notes), "--nodes 100x64GiB,16");
    }

    void aHugeTraceGetsNodesToMatchAndAHint()
    {
        // Three million maps of 74 s and 4 GiB keep 482 nodes busy for eight hours.
        std::string jobs;
        for (int job = 0; job < 30; ++job) {
            jobs += "j\t0\t0\t13421772800000\t0\t0\n";
        }
        const std::string notes = messagesOf(loadTexts({{"day", jobs}})->notes);
        VERIFY_CONTAINS(notes, "--nodes 700x64GiB,16");
        VERIFY_CONTAINS(notes, "about 3 million tasks");
        VERIFY_CONTAINS(messagesOf(loadTexts({{"day", jobs}}, {.nodes = "10x64GiB,16"})->notes), "about 385 hours");
    }

    void theSwimModelCanBeAdjusted()
    {
        const auto loaded = loadTexts(
            {swimJobs()},
            {.settings = {"yarnscope.trace.map-input=64m", "yarnscope.trace.queues=x,y", "yarnscope.trace.user=2"}});
        const auto& jobs = loaded.value().scenario->workload.applications;
        QCOMPARE(jobs.at(1).stages[0].tasks.mean, 5);
        QCOMPARE(jobs[1].queue, "root.y");
        QVERIFY(!loaded->scenario->properties.contains("yarnscope.trace.queues"));
        VERIFY_CONTAINS(messagesOf(loaded->notes), "Did you mean yarnscope.trace.users?");
    }

    void swimSurvivesASpreadsheet()
    {
        const auto plain = loadTexts({{"a", "j0\t5\t5\t1000\t20\t10\n"}});
        const auto saved = loadTexts({{"b", "job;at;gap;in;shuffle;out\n\n\"j0\";5.0;5;1E+03;20;10;;\n;;;;;\n"}});
        QVERIFY(saved.value().scenario->workload.applications == plain.value().scenario->workload.applications);
    }

    void jobsAreSpreadOverTheUsableLeaves()
    {
        const auto scenario = loadTexts({swimJobs(), threeQueues()}).value().scenario;
        std::string placed;
        for (const ApplicationSpec& job : scenario->workload.applications) {
            placed += job.queue + '/' + job.user + ' ';
        }
        QCOMPARE(placed, "root.a/user-1 root.b/user-1 root.a/user-2 ");
    }

    void slsGivesJobsQueuesAndHosts()
    {
        const auto loaded = loadTexts({slsJobs()});
        QCOMPARE(errorOf(loaded), "no error");
        const Scenario& scenario = *loaded->scenario;
        QCOMPARE(scenario.workload.applications.size(), 3U);
        const ApplicationSpec& sort = scenario.workload.applications[2];
        QVERIFY(sort.queue == "root.teams.red" && sort.user == "ana" && sort.master.size.memoryMiB() == 2048);
        QVERIFY(sort.stages.at(0).listed == (std::vector<ListedTask>{{3s, "h1"}, {1500ms, "h2"}}));
        QVERIFY(sort.stages.at(1).tasks.mean == 3 && !sort.stages[1].withPrevious && sort.stages[1].priority == 10);
        QCOMPARE(scenario.properties.at("yarn.scheduler.capacity.root.queues").value, "blue,teams");
        QVERIFY(scenario.nodes.at(1).rack == "/west" && scenario.nodes[1].capacity == Resource::of(10240, 10));
    }

    void slsGivesNodes()
    {
        const SourceText nodes{"nodes", R"json({"rack": "east", "nodes": [
            {"node": "h1", "memory-mb": 4096}, {"node": "h3", "labels": "ssd(exclusive=false)"}, {}]})json"};
        const auto loaded = loadTexts({slsJobs(), nodes}, {.settings = {"yarn.sls.nm.vcores=3"}});
        const Scenario& scenario = *loaded.value().scenario;
        QCOMPARE(scenario.nodes.size(), 2U);
        QVERIFY(scenario.nodes[0].capacity == Resource::of(4096, 3) && scenario.nodes[0].rack == "/east");
        QVERIFY(scenario.nodes[1].partition == "ssd" && !scenario.partitions.at(0).exclusive);
        VERIFY_CONTAINS(messagesOf(loaded->notes),
                        "jobs:5: Tasks that prefer a host outside the cluster, such as “h2”");
    }

    void optionsWinOverFiles()
    {
        const std::string key = "yarn.scheduler.capacity.root.a.capacity";
        const SourceText file{"s", "version: 1\nseed: 5\nhadoop: 3.5.0\nnodes: {memory: 8g, vcores: 1}\nsettings: {" +
                                       key + ": 1, other: kept}"};
        QCOMPARE(loadTexts({threeQueues(), file}).value().scenario->properties.at(key).value, "50");
        const auto loaded = loadTexts(
            {file, threeQueues()},
            {.nodes = "30x64GiB,16", .settings = {key + "=50.0"}, .seed = "9", .until = "90s", .hadoop = "3.1.1"});
        const Scenario& scenario = *loaded.value().scenario;
        QVERIFY(scenario.properties.at(key).value == "50.0" && scenario.properties.at("other").value == "kept");
        QVERIFY(scenario.seed == 9 && scenario.until == 90s && scenario.rules.version == HadoopVersion::V3_3_6);
        QVERIFY(scenario.nodes.size() == 30 && scenario.nodes.back().rack == "/rack-2");
        VERIFY_CONTAINS(messagesOf(loaded->notes), "the rules of 3.3.6");
    }

    void aConfigurationAloneGetsNodesAndWork()
    {
        const auto loaded = loadTexts({threeQueues()});
        QCOMPARE(loaded.value().scenario->nodes.size(), 20U);
        QCOMPARE(loaded->scenario->workload.generators.at(0).queues, (std::vector<std::string>{"root.a", "root.b"}));
        VERIFY_CONTAINS(messagesOf(loaded->notes), "No input gives work");
    }

    void badOptionsAreNamed()
    {
        for (const char* const nodes : {"100", "100x64GiB", "0x1g,1", "2x1g,1,gpu=1", "1000001x1g,1", "x,"}) {
            QVERIFY2(errorOf(loadInputs({.nodes = nodes})).starts_with("--nodes:"), nodes);
        }
        QVERIFY(errorOf(loadInputs({.settings = {"key"}})).starts_with("--set:"));
        QVERIFY(errorOf(loadInputs({.settings = {"yarnscope.trace.users=0"}})).starts_with("--set:"));
        QVERIFY(errorOf(loadInputs({.seed = "-1"})).starts_with("--seed:"));
        QVERIFY(errorOf(loadInputs({.until = "soon"})).starts_with("--until:"));
        VERIFY_CONTAINS(errorOf(loadTexts({{"s", "version: 1"}, {"t", "version: 1"}})),
                        "t:0: This is a second scenario");
    }

    void badFilesAreRefusedWithTheTrueCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* name, const QByteArray& text, const char* message) {
            QTest::newRow(name) << text << QByteArray(message);
        };
        const QByteArray job = "j0\t5\t5\t1000\t0\t10\n";
        row("empty", " \n", "in:0: The file is empty");
        row("prose", "Dear diary", "in:0: This is not a scenario");
        row("short line", job + "j1\t6\t1\n", "in:2: A SWIM job has 6 columns");
        row("bad number", job + "\nj1\t6\t1\t-4\t0\t0\n",
            "in:3: Column 4 must be a whole number of 0 or more, not “-4”");
        row("bad first line", "j\t1\t1\tx\t0\t0\n" + job, "in:1: Column 4");
        row("thousands", job + "j1\t6\t1\t4.000\t0\t0\n", "in:2: Column 4");
        row("vast job", job + "j1\t6\t1\t18000000000000000000\t0\t0\n", "in:2: This job would have more than");
        row("broken JSON", "{\"job.start.ms\": 0,\n\"job.tasks\": [\n{\"count\" 1}]}", "in:3: This is not valid JSON");
        row("cut JSON", "{\"job.start.ms\": 0, \"job.tasks\": []}\n{\"job.ta", "in:2: This is not valid JSON");
        row("no duration", "{\"job.start.ms\": 0, \"job.tasks\": [\n{}]}", "in:2: A task needs");
        row("no start", R"({"job.tasks": []})", "in:1: A job needs “job.start.ms”");
        row("Rumen", R"({"jobID": "j", "mapTasks": []})", "in:1: A Rumen job needs");
        row("SYNTH", R"({"workloads": [{"job_classes": []}]})", "in:1: This list needs an entry");
        row("DynoYARN", R"({"amResourceRequest": {}})", "in:1: A DynoYARN application needs");
        row("coflow", "3 1\n1 0 1 2 1 0:5.0\n", "coflow");
        row("script", R"({"op":"preempt"})", "yarnscope replay");
        row("log", "2024-01-02 03:04:05,678 INFO Something: happened", "This is a log");
    }

    void badFilesAreRefusedWithTheTrueCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, message);
        VERIFY_CONTAINS(errorOf(loadTexts({{"in", text.toStdString()}})), message.toStdString());
    }
};

YARNSCOPE_TEST(TestInputs)

} // namespace yarnscope

#include "test_inputs.moc"
