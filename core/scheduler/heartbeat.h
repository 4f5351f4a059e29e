#pragma once

#include "core/scheduler/cluster.h"

namespace yarnscope::scheduler {

/// The node reports, and the scheduler fills it (A12 to A17).
void heartbeat(Cluster& cluster, NodeId id, EventSink& events);

/// True only if heartbeat() would change nothing.
bool isHeartbeatIdle(const Cluster& cluster, NodeId id);

} // namespace yarnscope::scheduler
