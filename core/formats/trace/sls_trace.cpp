#include "core/formats/input_fault.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/trace/json_traces.h"
#include "core/model/text.h"

namespace yarnscope {
namespace {

class SlsReader {
public:
    SlsReader(TraceBuilder& trace, const ResourceTypes& types) : m_trace(trace), m_model(trace.model()), m_types(types)
    {
    }

    void read(const JsonRecord& record)
    {
        if (record.has("rack")) {
            readRack(record);
        } else if (const auto count = record.number("num.nodes", 1, mostNodes)) {
            const NodeSpec pattern{.name = "node", .capacity = m_model.slsNode, .origin = record.origin()};
            const auto nodes = numberedNodes(pattern, *count, record.number("num.racks", 1, *count).value_or(1));
            std::ranges::for_each(nodes, [this](const NodeSpec& node) { m_trace.addNode(node); });
        } else {
            readJob(record);
        }
    }

private:
    [[nodiscard]] Resource sizeOf(const JsonRecord& record, const std::string& prefix, Resource size) const
    {
        for (const char* const name : {"memory", "memory-mb"}) {
            size[0] = record.number(prefix + name, 1, mostMemoryMiB).value_or(size[0]);
        }
        for (std::size_t type = 1; type < m_types.count(); ++type) {
            size[type] = record.number(prefix + m_types.names[type], 0, mostUnits).value_or(size[type]);
        }
        return size;
    }

    std::string partitionOf(const JsonRecord& record)
    {
        const std::vector<std::string> labels = splitList(record.text("labels").value_or(""));
        if (labels.empty()) {
            return {};
        }
        if (labels.size() > 1) {
            m_trace.noteOnce(record.origin(),
                             phrase("Trace", "A node can be in one partition only, so its first label is used."));
        }
        const std::string_view label = labels.front();
        std::string name =
            orRefuse(checkedPartitionName(trimmed(label.substr(0, label.find('('))), record.originOf("labels")));
        m_trace.addPartition({name, asciiLowercase(label).find("=false") == std::string::npos});
        return name;
    }

    void readRack(const JsonRecord& rack)
    {
        for (const JsonRecord& node : rack.records("nodes")) {
            if (node.isEmpty()) {
                m_trace.noteOnce(node.origin(), phrase("Trace", "An empty node was skipped."));
                continue;
            }
            m_trace.addNode({.name = orRefuse(checkedHostName(node.text("node").value_or(""), node.originOf("node"))),
                             .rack = rackPath(*rack.text("rack")),
                             .capacity = sizeOf(node, "", m_model.slsNode),
                             .partition = partitionOf(node),
                             .origin = node.origin()});
        }
    }

    static Millis durationOf(const JsonRecord& task)
    {
        if (const auto given = task.number("container.duration.ms", 0, longestTime.count())) {
            return Millis(*given);
        }
        const auto start = task.number("container.start.ms", 0, latestTraceTime);
        const auto end = start ? task.number("container.end.ms", *start, *start + longestTime.count()) : std::nullopt;
        if (!end) {
            refuseInput(task.origin(), phrase("Trace", "A task needs “container.duration.ms”, or “container.start.ms” "
                                                       "and “container.end.ms”."));
        }
        return Millis(*end - *start);
    }

    /// Tasks that differ only in duration and host share a stage.
    void addTask(std::vector<Stage>& stages, const JsonRecord& task)
    {
        if (!task.has("container.memory-mb") && !task.has("container.memory")) {
            m_trace.noteOnce(task.origin(),
                             phrase("Trace", "Containers without a size have %L1 MiB (yarn.sls.container.memory.mb).")
                                 .arg(m_model.slsContainer.memoryMiB()));
        }
        if (task.text("container.execution.type") == "OPPORTUNISTIC") {
            m_trace.noteOnce(task.origin(), phrase("Trace", "Opportunistic containers are run as guaranteed ones."));
        }
        Stage stage{.size = sizeOf(task, "container.", m_model.slsContainer),
                    .priority = static_cast<std::int32_t>(task.number("container.priority", 0, mostUnits).value_or(20)),
                    .withPrevious = true,
                    .delay = Millis(task.number("container.request.delay", 0, longestTime.count()).value_or(0))};
        ListedTask listed{durationOf(task),
                          m_trace.seeHost(task.text("container.host").value_or(""), task, "container.host")};
        if (const std::int64_t count = task.number("count", 0, mostTasks).value_or(1); count > 1) {
            stage.tasks = Distribution::fixed(static_cast<double>(count));
            stage.duration = Distribution::fixed(static_cast<double>(listed.duration.count()));
            if (!listed.host.empty()) {
                stage.preference = {.share = 1, .hosts = {listed.host}};
            }
            stages.push_back(std::move(stage));
            return;
        }
        const auto like = std::ranges::find_if(stages.rbegin(), stages.rend(), [&stage](const Stage& other) {
            return !other.listed.empty() && other.size == stage.size && other.priority == stage.priority &&
                   other.delay == stage.delay;
        });
        (like != stages.rend() ? *like : stages.emplace_back(std::move(stage))).listed.push_back(std::move(listed));
    }

    void readJob(const JsonRecord& record)
    {
        const std::vector<JsonRecord> tasks = record.records("job.tasks");
        const auto start = record.number("job.start.ms", 0, latestTraceTime);
        if (!start) {
            refuseInput(record.origin(), phrase("Trace", "A job needs “job.start.ms”."));
        }
        ApplicationSpec job{
            .name = record.text("job.id").value_or("job_" + std::to_string(m_trace.jobCount() + 1)),
            .user = record.text("job.user").value_or(""),
            .queue = record.text("job.queue.name").value_or(""),
            .submitAt = Millis(*start),
            .partition = record.text("job.label.expression"),
            .master = {.size = sizeOf(record, "am.", m_model.slsMaster), .whenWarned = m_model.whenWarned}};

        const auto type = record.has("am.type") ? record.text("am.type") : record.text("yarn.sls.am.type");
        std::vector<Stage> reduces;
        for (const JsonRecord& task : tasks) {
            const bool waitsForMaps =
                type.value_or("mapreduce") == "mapreduce" && task.text("container.type") == "reduce";
            addTask(waitsForMaps ? reduces : job.stages, task);
        }
        if (!reduces.empty()) {
            reduces.front().withPrevious = false;
            std::ranges::move(reduces, std::back_inserter(job.stages));
        }

        const std::int64_t copies =
            std::max<std::int64_t>(record.number("job.count", 0, mostTraceEntries).value_or(1), 1);
        m_trace.countEntries(copies * (1 + std::ssize(tasks)), record.origin());
        for (std::int64_t copy = 1; copy <= copies; ++copy) {
            m_trace.addJob(job).name += copies > 1 ? '-' + std::to_string(copy) : "";
        }
    }

    TraceBuilder& m_trace;
    const TraceModel& m_model;
    const ResourceTypes& m_types;
};

} // namespace

void readSlsRecord(const JsonRecord& record, const ResourceTypes& types, TraceBuilder& trace)
{
    SlsReader(trace, types).read(record);
}

} // namespace yarnscope
