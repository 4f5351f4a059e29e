#pragma once

#include "core/scheduler/cluster.h"

/// Who is asked first: among sibling queues (A18 to A22), and among a leaf's applications (A8, A27).
namespace yarnscope::scheduler {

/// A21, which preemption uses too (P13): negative if the first goes first.
int compareNeed(double fill, double otherFill, int priority, int otherPriority);

/// The parent's children for a walk in this partition.
const std::vector<QueueId>& rankedChildren(Cluster& cluster, Queue& parent, PartitionId partition);

/// Moves the queue to its place among its siblings, after its utilization has changed.
void rerankQueue(Cluster& cluster, QueueId id, PartitionId partition);

bool goesBefore(const Application& first, const Application& second, ApplicationOrder order);

void addWaiting(Cluster& cluster, ApplicationSlot slot);
void addActive(Cluster& cluster, ApplicationSlot slot);
void removeActive(Cluster& cluster, ApplicationSlot slot);

/// Under the fair ordering, has the application's snapshot retaken when the order is next read.
void markRankStale(Cluster& cluster, ApplicationSlot slot);
const std::vector<ApplicationSlot>& rankedApplications(Cluster& cluster, Queue& leaf);
/// After a refresh: the order may be another, and the marks are forgotten.
void resetApplicationOrder(Cluster& cluster, Queue& leaf);

} // namespace yarnscope::scheduler
