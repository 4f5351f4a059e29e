#include "core/formats/trace/trace_builder.h"

#include "core/formats/epoch_seconds.h"
#include "core/formats/input_fault.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"

namespace yarnscope {

void TraceBuilder::noteOnce(const Origin& origin, Phrase text)
{
    if (m_noted.insert(text.source).second) {
        m_trace.notes.push_back({origin, std::move(text)});
    }
}

void TraceBuilder::countEntries(std::int64_t count, const Origin& origin)
{
    m_entries += count;
    if (m_entries > mostTraceEntries) {
        refuseInput(origin, phrase("Trace", "A trace may list up to %L1 jobs and tasks.").arg(mostTraceEntries));
    }
}

ApplicationSpec& TraceBuilder::addJob(ApplicationSpec job)
{
    return m_trace.applications.emplace_back(std::move(job));
}

void TraceBuilder::addNode(NodeSpec node)
{
    if (std::ssize(m_trace.nodes) == mostNodes) {
        refuseInput(node.origin, tooManyNodes());
    }
    if (node.capacity == m_model.slsNode) {
        noteOnce(node.origin, phrase("Trace", "Nodes without a size have %L1 MiB and %2 vcores (yarn.sls.nm.memory.mb "
                                              "and yarn.sls.nm.vcores).")
                                  .arg(m_model.slsNode.memoryMiB())
                                  .arg(m_model.slsNode.vcores()));
    }
    m_trace.nodes.push_back(std::move(node));
}

void TraceBuilder::addPartition(command::AddPartition partition)
{
    if (std::ranges::count(m_trace.partitions, partition.name, &command::AddPartition::name) == 0) {
        m_trace.partitions.push_back(std::move(partition));
    }
}

std::string TraceBuilder::seeHost(const std::string& path, const JsonRecord& record, std::string_view key)
{
    const std::size_t slash = path.rfind('/');
    std::string host = path.substr(slash + 1);
    if (path.empty() || !m_hosts.insert(host).second) {
        return host;
    }
    const Origin origin = record.originOf(key);
    NodeSpec node{.name = orRefuse(checkedHostName(host, origin)), .capacity = m_model.slsNode, .origin = origin};
    if (slash != std::string::npos && slash > 0) {
        node.rack = rackPath(path.substr(0, slash));
    }
    m_trace.hostsSeen.push_back(std::move(node));
    return host;
}

Trace TraceBuilder::finish(const std::string& file) &&
{
    auto& jobs = m_trace.applications;
    if (jobs.empty() && m_trace.nodes.empty()) {
        refuseInput({file}, phrase("Trace", "This trace has neither jobs nor nodes."));
    }
    if (jobs.empty()) {
        return std::move(m_trace);
    }
    const Millis first = std::ranges::min_element(jobs, {}, &ApplicationSpec::submitAt)->submitAt;
    if (looksLikeEpochSeconds(static_cast<double>(first.count()))) {
        noteOnce({file}, phrase("Trace", "The first job's time is %1, which looks like seconds since 1970. It is read "
                                         "as milliseconds, like all times of this format.")
                             .arg(first.count()));
    }
    const Millis start = first > std::chrono::days(365) ? first : Millis(0);
    if (start != Millis(0)) {
        noteOnce({file}, phrase("Trace", "Its times are dates, so the run starts with the first job."));
    }
    for (ApplicationSpec& job : jobs) {
        job.submitAt -= start;
        if (job.submitAt > longestTime) {
            refuseInput({file}, phrase("Trace", "Job “%1” starts more than ten years after the first.").arg(job.name));
        }
    }
    return std::move(m_trace);
}

} // namespace yarnscope
