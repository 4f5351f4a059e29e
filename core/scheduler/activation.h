#pragma once

#include "core/scheduler/cluster.h"

/// From held to waiting to active, and out again (A6 to A11, L6).
namespace yarnscope::scheduler {

/// The application's new attempt enters its leaf.
void joinLeaf(Cluster& cluster, ApplicationSlot slot);

/// For an attempt that is known to be active, whatever the limits say now.
void joinLeafAsActive(Cluster& cluster, ApplicationSlot slot);

/// The attempt leaves, with its containers and requests already gone, and makes way for others.
void leaveLeaf(Cluster& cluster, ApplicationSlot slot);

/// A8
void runActivationPass(Cluster& cluster, QueueId leafId);

/// After a refresh every held attempt is tried (A7).
void admitAllHeld(Cluster& cluster);

} // namespace yarnscope::scheduler
