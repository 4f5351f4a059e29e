#include "core/formats/trace/sls_trace.h"

#include "core/formats/scenario/input_fault.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/trace/json_records.h"
#include "core/model/text.h"

#include <set>

namespace yarnscope {
namespace {

/// Times may count from the Unix epoch.
constexpr std::int64_t latestSlsTime = std::int64_t{1} << 50U;

class SlsReader {
public:
    SlsReader(const TraceModel& model, const ResourceTypes& types) : m_model(model), m_types(types) {}

    void read(const JsonRecord& record)
    {
        if (record.has("rack")) {
            readRack(record);
        } else if (const auto count = record.number("num.nodes", 1, mostNodes)) {
            const NodeSpec pattern{.name = "node", .capacity = m_model.slsNode, .origin = record.origin()};
            const auto nodes = numberedNodes(pattern, *count, record.number("num.racks", 1, *count).value_or(1));
            std::ranges::for_each(nodes, [this](const NodeSpec& node) { addNode(node); });
        } else {
            readJob(record);
        }
    }

    Trace finish(const std::string& file) &&
    {
        auto& jobs = m_trace.applications;
        if (jobs.empty() && m_trace.nodes.empty()) {
            refuseInput({file}, phrase("Trace", "This trace has neither jobs nor nodes."));
        }
        if (jobs.empty()) {
            return std::move(m_trace);
        }
        const Millis first = std::ranges::min_element(jobs, {}, &ApplicationSpec::submitAt)->submitAt;
        const Millis start = first > std::chrono::days(365) ? first : Millis(0);
        if (start != Millis(0)) {
            noteOnce({file}, phrase("Trace", "Its times are dates, so the run starts with the first job."));
        }
        for (ApplicationSpec& job : jobs) {
            job.submitAt -= start;
            if (job.submitAt > longestTime) {
                refuseInput({file},
                            phrase("Trace", "Job “%1” starts more than ten years after the first.").arg(job.name));
            }
        }
        return std::move(m_trace);
    }

private:
    void noteOnce(const Origin& origin, Phrase text)
    {
        if (m_noted.insert(text.source).second) {
            m_trace.notes.push_back({origin, std::move(text)});
        }
    }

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

    void noteNodeSize(const Origin& origin)
    {
        noteOnce(origin, phrase("Trace", "Nodes without a size have %1 MiB and %2 vcores (yarn.sls.nm.memory.mb and "
                                         "yarn.sls.nm.vcores).")
                             .arg(m_model.slsNode.memoryMiB())
                             .arg(m_model.slsNode.vcores()));
    }

    void addNode(NodeSpec node)
    {
        if (std::ssize(m_trace.nodes) == mostNodes) {
            refuseInput(node.origin, tooManyNodes());
        }
        if (node.capacity == m_model.slsNode) {
            noteNodeSize(node.origin);
        }
        m_trace.nodes.push_back(std::move(node));
    }

    std::string partitionOf(const JsonRecord& record)
    {
        const std::vector<std::string> labels = splitList(record.text("labels").value_or(""));
        if (labels.empty()) {
            return {};
        }
        if (labels.size() > 1) {
            noteOnce(record.origin(),
                     phrase("Trace", "A node can be in one partition only, so its first label is used."));
        }
        const std::string_view label = labels.front();
        std::string name = orRefuse(checkedPartitionName(trimmed(label.substr(0, label.find('('))), record.origin()));
        if (std::ranges::count(m_trace.partitions, name, &command::AddPartition::name) == 0) {
            m_trace.partitions.push_back({name, asciiLowercase(label).find("=false") == std::string::npos});
        }
        return name;
    }

    void readRack(const JsonRecord& rack)
    {
        for (const JsonRecord& node : rack.records("nodes")) {
            if (node.isEmpty()) {
                noteOnce(node.origin(), phrase("Trace", "An empty node was skipped."));
                continue;
            }
            addNode({.name = orRefuse(checkedHostName(node.text("node").value_or(""), node.origin())),
                     .rack = rackPath(*rack.text("rack")),
                     .capacity = sizeOf(node, "", m_model.slsNode),
                     .partition = partitionOf(node),
                     .origin = node.origin()});
        }
    }

    /// From "/rack/host".
    std::string hostOf(const JsonRecord& task)
    {
        const std::string path = task.text("container.host").value_or("");
        if (path.empty()) {
            return {};
        }
        const std::size_t slash = path.rfind('/');
        NodeSpec node{.name = orRefuse(checkedHostName(path.substr(slash + 1), task.origin())),
                      .capacity = m_model.slsNode,
                      .origin = task.origin()};
        if (slash != std::string::npos && slash > 0) {
            node.rack = rackPath(path.substr(0, slash));
        }
        if (m_hosts.insert(node.name).second) {
            m_trace.hostsSeen.push_back(node);
        }
        return node.name;
    }

    static Millis durationOf(const JsonRecord& task)
    {
        if (const auto given = task.number("container.duration.ms", 0, longestTime.count())) {
            return Millis(*given);
        }
        const auto start = task.number("container.start.ms", 0, latestSlsTime);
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
            noteOnce(task.origin(),
                     phrase("Trace", "Containers without a size have %1 MiB (yarn.sls.container.memory.mb).")
                         .arg(m_model.slsContainer.memoryMiB()));
        }
        if (task.text("container.execution.type") == "OPPORTUNISTIC") {
            noteOnce(task.origin(), phrase("Trace", "Opportunistic containers are run as guaranteed ones."));
        }
        Stage stage{.size = sizeOf(task, "container.", m_model.slsContainer),
                    .priority = static_cast<std::int32_t>(task.number("container.priority", 0, mostUnits).value_or(20)),
                    .withPrevious = true,
                    .delay = Millis(task.number("container.request.delay", 0, longestTime.count()).value_or(0))};
        ListedTask listed{durationOf(task), hostOf(task)};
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
        const auto start = record.number("job.start.ms", 0, latestSlsTime);
        if (!start) {
            refuseInput(record.origin(), phrase("Trace", "A job needs “job.start.ms”."));
        }
        ApplicationSpec job{
            .name = record.text("job.id").value_or("job_" + std::to_string(m_trace.applications.size() + 1)),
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
            std::max<std::int64_t>(record.number("job.count", 0, mostSlsEntries).value_or(1), 1);
        m_entries += copies * (1 + std::ssize(tasks));
        if (m_entries > mostSlsEntries) {
            refuseInput(record.origin(),
                        phrase("Trace", "A trace may list up to %1 jobs and tasks.").arg(mostSlsEntries));
        }
        for (std::int64_t copy = 1; copy <= copies; ++copy) {
            m_trace.applications.emplace_back(job).name += copies > 1 ? '-' + std::to_string(copy) : "";
        }
    }

    const TraceModel& m_model;
    const ResourceTypes& m_types;
    Trace m_trace;
    std::set<std::string> m_hosts;
    std::set<std::string_view> m_noted;
    std::int64_t m_entries = 0;
};

} // namespace

Result<Trace> readSls(std::string_view text, const std::string& file, const TraceModel& model,
                      const ResourceTypes& types)
{
    return catchingFaults([&] {
        SlsReader reader(model, types);
        forEachJsonRecord(text, file, [&reader](const JsonRecord& record) { reader.read(record); });
        return std::move(reader).finish(file);
    });
}

} // namespace yarnscope
