#include "core/formats/input_fault.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/trace/json_traces.h"

namespace yarnscope {
namespace {

/// MapReduce 1 wrote names as patterns: "node1\.example\.com".
std::string withoutRumenEscapes(std::string name)
{
    std::erase(name, '\\');
    return name;
}

/// Rumen writes -1 or 0 for what it does not know.
std::optional<std::int64_t> knownRumenNumber(const JsonRecord& record, std::string_view key, std::int64_t most)
{
    const auto value = record.number(key, -1, most);
    return value && *value > 0 ? value : std::nullopt;
}

std::vector<JsonRecord> rumenList(const JsonRecord& record, std::string_view key)
{
    return record.has(key) ? record.records(key) : std::vector<JsonRecord>();
}

struct RumenTaskKind {
    const char* list;
    const char* memoryProperty;
    const char* vcoresProperty;
    const char* memoryField;
    std::int32_t priority;
};

Resource rumenSize(const JsonRecord& job, const char* memoryProperty, const char* vcoresProperty, Resource size)
{
    if (job.has("jobProperties")) {
        const JsonRecord properties = job.record("jobProperties");
        size[0] = knownRumenNumber(properties, memoryProperty, mostMemoryMiB).value_or(size[0]);
        size[1] = knownRumenNumber(properties, vcoresProperty, mostUnits).value_or(size[1]);
    }
    return size;
}

std::string preferredRumenHost(const JsonRecord& task, TraceBuilder& trace)
{
    std::string first;
    for (const JsonRecord& location : rumenList(task, "preferredLocations")) {
        std::string path;
        for (const std::string& layer : location.texts("layers")) {
            path += '/' + withoutRumenEscapes(layer);
        }
        const std::string host = trace.seeHost(path, location, "layers");
        first = first.empty() ? host : first;
    }
    return first;
}

/// Every attempt held a container, so failed and speculative ones are tasks too.
Stage rumenStage(const JsonRecord& job, const RumenTaskKind& kind, TraceBuilder& trace)
{
    Resource size = trace.model().slsContainer;
    size[0] = knownRumenNumber(job, kind.memoryField, mostMemoryMiB).value_or(size[0]);
    Stage stage{.size = rumenSize(job, kind.memoryProperty, kind.vcoresProperty, size), .priority = kind.priority};
    for (const JsonRecord& task : rumenList(job, kind.list)) {
        const std::string preferred = preferredRumenHost(task, trace);
        for (const JsonRecord& attempt : rumenList(task, "attempts")) {
            trace.seeHost(withoutRumenEscapes(attempt.text("hostName").value_or("")), attempt, "hostName");
            const auto start = knownRumenNumber(attempt, "startTime", latestTraceTime);
            const auto end = knownRumenNumber(attempt, "finishTime", latestTraceTime);
            if (!start || !end || *end < *start || Millis(*end - *start) > longestTime) {
                trace.noteOnce(attempt.origin(), phrase("Trace", "Attempts without a start or an end are left out."));
                continue;
            }
            trace.countEntries(1, attempt.origin());
            stage.listed.push_back({Millis(*end - *start), preferred});
        }
    }
    return stage;
}

void addRumenNodes(const JsonRecord& record, const std::string& rack, TraceBuilder& trace)
{
    for (const JsonRecord& child : record.records("children")) {
        const std::string name = withoutRumenEscapes(child.text("name").value_or(""));
        if (child.has("children")) {
            addRumenNodes(child, rack + rackPath(name), trace);
            continue;
        }
        NodeSpec node{.name = orRefuse(checkedHostName(name, child.originOf("name"))),
                      .capacity = trace.model().slsNode,
                      .origin = child.origin()};
        node.rack = rack.empty() ? node.rack : rack;
        trace.addNode(std::move(node));
    }
}

} // namespace

void readRumenJob(const JsonRecord& record, TraceBuilder& trace)
{
    const auto submitted = record.number("submitTime", -1, latestTraceTime);
    if (!submitted) {
        refuseInput(record.origin(), phrase("Trace", "A Rumen job needs “submitTime”."));
    }
    if (*submitted < 0) {
        trace.noteOnce(record.origin(), phrase("Trace", "Jobs whose time of submission is unknown are left out."));
        return;
    }
    trace.countEntries(1, record.origin());
    ApplicationSpec job{
        .name = record.text("jobID").value_or(""),
        .user = record.text("user").value_or(""),
        .queue = record.text("queue").value_or(""),
        .submitAt = Millis(*submitted),
        .master = {.size = rumenSize(record, "yarn.app.mapreduce.am.resource.mb",
                                     "yarn.app.mapreduce.am.resource.cpu-vcores", trace.model().slsMaster),
                   .whenWarned = trace.model().whenWarned}};
    for (const RumenTaskKind& kind :
         {RumenTaskKind{"mapTasks", "mapreduce.map.memory.mb", "mapreduce.map.cpu.vcores", "jobMapMB", 20},
          RumenTaskKind{"reduceTasks", "mapreduce.reduce.memory.mb", "mapreduce.reduce.cpu.vcores", "jobReduceMB",
                        10}}) {
        if (Stage stage = rumenStage(record, kind, trace); !stage.listed.empty()) {
            job.stages.push_back(std::move(stage));
        }
    }
    trace.noteOnce({record.origin().file},
                   phrase("Trace", "Each attempt of a map or a reduce becomes a task, and reduces wait for all maps. "
                                   "Where a job gives no size, a container has %L1 MiB (yarn.sls.container.memory.mb).")
                       .arg(trace.model().slsContainer.memoryMiB()));
    trace.addJob(std::move(job));
}

void readRumenTopology(const JsonRecord& record, TraceBuilder& trace)
{
    addRumenNodes(record, "", trace);
}

} // namespace yarnscope
