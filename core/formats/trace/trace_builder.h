#pragma once

#include "core/formats/trace/json_records.h"
#include "core/formats/trace/trace.h"
#include "core/formats/trace/trace_model.h"

#include <set>

namespace yarnscope {

/// How many jobs, stages and listed tasks one file may give, with counts multiplied out.
inline constexpr std::int64_t mostTraceEntries = 5'000'000;
/// Times may count from the Unix epoch.
inline constexpr std::int64_t latestTraceTime = std::int64_t{1} << 50U;

/// What the JSON traces share: limits, notes and hosts. Throws InputFault.
class TraceBuilder {
public:
    explicit TraceBuilder(const TraceModel& model) : m_model(model) {}

    [[nodiscard]] const TraceModel& model() const { return m_model; }
    [[nodiscard]] std::size_t jobCount() const { return m_trace.applications.size(); }

    /// Keeps the first note of each wording.
    void noteOnce(const Origin& origin, Phrase text);
    /// Call it before making so many.
    void countEntries(std::int64_t count, const Origin& origin);

    ApplicationSpec& addJob(ApplicationSpec job);
    void addNode(NodeSpec node);
    void addPartition(command::AddPartition partition);
    /// Takes "/rack/host" or "host", and gives the host's name. Empty stays empty.
    std::string seeHost(const std::string& path, const JsonRecord& record, std::string_view key);

    Trace finish(const std::string& file) &&;

private:
    const TraceModel& m_model;
    Trace m_trace;
    std::set<std::string> m_hosts;
    std::set<std::string_view> m_noted;
    std::int64_t m_entries = 0;
};

} // namespace yarnscope
