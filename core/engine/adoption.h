#pragma once

#include "core/model/cluster_state.h"
#include "core/scheduler/cluster.h"

namespace yarnscope::engine {

/// A scheduler that holds what `state` holds, booked without a look at any limit. Its queues, nodes and partitions
/// keep the ids of `state`. What the settings have no place for is left out, and named in `notes`.
scheduler::Cluster adoptState(const ClusterState& state, std::shared_ptr<const Settings> settings, TieOrder tieOrder,
                              Millis now, std::vector<Notice>& notes);

} // namespace yarnscope::engine
