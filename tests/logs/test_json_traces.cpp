#include "core/formats/trace/trace_file.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {
namespace {

/// Single quotes stand for double ones.
Result<Trace> jsonTrace(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    if (!looksLikeJsonTrace(text)) {
        return failure({}, phrase("Test", "not recognised"));
    }
    return readTrace(text, "trace", TraceModel(), ResourceTypes());
}

} // namespace

class TestJsonTraces : public QObject {
    Q_OBJECT

private slots:
    void rumenAttemptsBecomeTasks()
    {
        const auto trace =
            jsonTrace("{'jobID': 'job_1', 'user': 'ann', 'queue': null, 'submitTime': 1700000000000, 'jobMapMB': 200,"
                      " 'jobProperties': {'mapreduce.map.memory.mb': '3072'}, 'jobReduceMB': -1, 'mapTasks': [{"
                      "  'preferredLocations': [{'layers': ['r1', 'h1']}], 'attempts': ["
                      "   {'hostName': '/r2/h2\\\\.test', 'startTime': 1700000001000, 'finishTime': 1700000004000},"
                      "   {'hostName': null, 'startTime': -1, 'finishTime': -1}]}],"
                      " 'reduceTasks': [{'attempts': [{'startTime': 1700000005000, 'finishTime': 1700000006000}]}]}"
                      "{'jobID': 'job_2', 'submitTime': 1700000060000, 'mapTasks': []}");
        QVERIFY(trace);
        const std::vector<Stage>& stages = trace->applications.at(0).stages;
        QCOMPARE(stages.at(0).listed, (std::vector<ListedTask>{{Millis(3000), "h1"}}));
        QCOMPARE(stages.at(0).size, Resource::of(3072, 1));
        QCOMPARE(stages.at(1).size, Resource::of(1024, 1));
        QVERIFY(!stages.at(1).withPrevious);
        QCOMPARE(trace->applications.at(1).submitAt, Millis(60'000));
        QCOMPARE(trace->hostsSeen.at(1).name, "h2.test");
    }

    void aRumenTopologyGivesNodes()
    {
        const auto trace = jsonTrace("{'name': '<root>', 'children': [{'name': 'r1', 'children': [{'name': 'h1', "
                                     "'children': null}, {'name': 'h2'}]}]}");
        QVERIFY(trace);
        QCOMPARE(trace->nodes.size(), 2U);
        QCOMPARE(trace->nodes[1].rack, "/r1");
    }

    void dynoYarnRequestsFollowEachOther()
    {
        const auto trace = jsonTrace(
            "{'amResourceRequest': {'memoryMB': 4096, 'vcores': 2}, 'submitTime': 5, 'resourceRequestSpecs': ["
            "{'runtimes': [10, 20], 'numInstances': 3, 'resource': {'memoryMB': 2048}, 'priority': 20},"
            "{'averageRuntime': 70, 'numInstances': 9, 'resource': {'memoryMB': 512}, 'priority': 10}]}");
        QVERIFY(trace);
        const ApplicationSpec& job = trace->applications.at(0);
        QCOMPARE(job.master.size, Resource::of(4096, 2));
        QCOMPARE(job.stages.at(0).listed, (std::vector<ListedTask>{{Millis(10)}, {Millis(20)}, {Millis(10)}}));
        QCOMPARE(job.stages.at(1).tasks, Distribution::fixed(9));
        QCOMPARE(job.stages.at(1).duration, Distribution::fixed(70));
    }

    void timesThatLookLikeSecondsAreNoted()
    {
        const auto isNoted = [](const std::string& time) {
            const auto trace = jsonTrace("{'job.tasks': [], 'job.start.ms': " + time + "}");
            return std::ranges::any_of(trace.value().notes, [](const Notice& note) {
                return note.text.english().find("looks like seconds since 1970") != std::string::npos;
            });
        };
        QVERIFY(isNoted("1371222054"));
        QVERIFY(!isNoted("1371222054499") && !isNoted("86400000"));
    }

    void synthFollowsItsWeights()
    {
        const auto trace =
            jsonTrace("{'num_nodes': 6, 'nodes_per_rack': 4, 'num_jobs': 1000, 'rand_seed': 2, 'workloads': ["
                      "{'workload_weight': 3, 'queue_name': 'a', 'job_classes': [{'mtasks_avg': 5, 'mtime_avg': 10}],"
                      " 'time_distribution': [{'time': 10, 'weight': 1}, {'time': 20, 'weight': 0}]},"
                      "{'workload_weight': 1, 'queue_name': 'b', 'time_distribution': [{'time': 30, 'weight': 1}], "
                      "'job_classes': ["
                      " {'tasks': [{'count': {'discrete': [7]}, 'time': {'val': 900}, 'max_memory': {'val': 2048},"
                      "  'max_vcores': {'val': 2}}]}]}]}");
        QVERIFY(trace);
        QCOMPARE(trace->nodes.size(), 6U);
        const auto inFirst = std::ranges::count(trace->applications, "a", &ApplicationSpec::queue);
        QVERIFY(inFirst > 700 && inFirst < 800);
        for (const ApplicationSpec& job : trace->applications) {
            const bool first = job.queue == "a";
            QVERIFY(first ? TimeRange({Millis(10'000), Millis(20'000)}).contains(job.submitAt)
                          : job.submitAt == Millis(30'000));
            QCOMPARE(job.stages.at(0).tasks.mean, first ? 5 : 7);
            QCOMPARE(job.stages.at(0).duration.mean, first ? 10'000 : 900);
            QCOMPARE(job.stages.at(0).size.memoryMiB(), first ? 1024 : 2048);
        }
    }

    void anErrorNamesTheLineOfItsField()
    {
        const auto trace =
            jsonTrace("{'job.id': 'count',\n'job.start.ms': 0, 'x': {'job.tasks': [{}]}, 'job.tasks': [\n"
                      "{'container.duration.ms': 1},\n{'container.duration.ms': 1, 'y': 'count',\n\n'count': -2}]}");
        QVERIFY(!trace);
        QVERIFY(jsonTrace("```\n{'job.tasks': []}").error().text.english().starts_with("This is not valid JSON"));
        QCOMPARE(trace.error().origin.line, 6);
        QCOMPARE(jsonTrace("{'job.tasks': [],\n'job.start.ms': 'soon'}").error().origin.line, 2);
    }
};

YARNSCOPE_TEST(TestJsonTraces)

} // namespace yarnscope

#include "test_json_traces.moc"
