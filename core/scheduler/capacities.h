#pragma once

#include "core/scheduler/cluster.h"

/// The cluster update (C24): what each queue is entitled to, and all that follows from it.
namespace yarnscope::scheduler {

/// Updates the subtree of `top`.
void updateCluster(Cluster& cluster, QueueId top = rootQueue);

/// Runs the update that was put off while there were no applications, if there is one.
void catchUpOnUpdates(Cluster& cluster);

/// C33
void updateUtilization(Cluster& cluster, QueueId id, PartitionId partition);

/// Sets abs and absMax from the queue's own fractions and its parent's (C25).
void chainFractions(const Cluster& cluster, Queue& queue, PartitionId partition);

/// C32, against the given base.
void deriveFractions(const Cluster& cluster, Queue& queue, PartitionId partition, const Scale& scale);

} // namespace yarnscope::scheduler
