#pragma once

#include "core/config/settings_summary.h"
#include "core/formats/trace/trace_model.h"
#include "core/model/scenario.h"

/// What a run gets where its inputs are silent. Each says so in `notes`.
namespace yarnscope {

inline constexpr std::int64_t defaultNodeMiB = 65536;

/// In MiB.
std::int64_t memoryOf(const std::vector<NodeSpec>& nodes);

/// Adds to the scenario's properties the queues that its work names, in equal shares, and has the work name them in
/// full. Without any name, that is root.default alone.
void createNamedQueues(Scenario& scenario, std::vector<Notice>& notes);

/// Deals out, in turn, queues and users to the applications whose own are empty.
void assignQueuesAndUsers(Workload& workload, const TraceModel& model, const SettingsSummary& settings,
                          std::vector<Notice>& notes);

std::vector<NodeSpec> defaultNodes(std::int64_t count, std::vector<Notice>& notes);

/// Enough work for a few minutes of competition among all the queues.
Workload defaultWorkload(const std::vector<NodeSpec>& nodes, const SettingsSummary& settings,
                         std::vector<Notice>& notes);

} // namespace yarnscope
