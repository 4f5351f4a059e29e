#pragma once

#include "core/scheduler/cluster.h"

namespace yarnscope::scheduler {

/// Hands the parent's guarantee out to its children type by type, when the legacy queue mode is off (C37, C38).
void entitleByVectors(Cluster& cluster, const Queue& parent, PartitionId partition);

} // namespace yarnscope::scheduler
