#pragma once

#include "core/scheduler/cluster.h"

/// Tells others what the scheduler's books say, and changes no decision.
namespace yarnscope::scheduler {

SchedulerReport makeReport(const Cluster& cluster);

/// Sends the samples that have changed since the last call.
void publishSamples(Cluster& cluster, EventSink& events);

} // namespace yarnscope::scheduler
