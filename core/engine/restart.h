#pragma once

#include "core/scheduler/cluster.h"

namespace yarnscope::engine {

/// L15
bool canRegister(const scheduler::Cluster& cluster, const Resource& nodeCapacity);

/// Replaces the scheduler by a new one, which recovers the applications from the store and the containers from the
/// nodes (L22 to L28).
void restart(scheduler::Cluster& cluster, std::shared_ptr<const Settings> settings, bool storeHasApplications,
             EventSink& events);

} // namespace yarnscope::engine
