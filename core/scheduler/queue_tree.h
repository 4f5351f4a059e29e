#pragma once

#include "core/scheduler/cluster.h"

/// Which queues exist, and in what state (C39 to C44).
namespace yarnscope::scheduler {

/// Builds the queues of `cluster.settings` in a scheduler that has none.
void buildQueues(Cluster& cluster);

/// Why the running queues cannot become those of `next` (C41).
Result<> checkRefresh(const Cluster& cluster, const Settings& next);

/// Makes `next` the settings, and keeps applications, usage and counters (C42).
void refreshQueues(Cluster& cluster, std::shared_ptr<const Settings> next);

/// Sends QueueAdded and QueueRemoved for what has changed since the last call.
void declareQueues(Cluster& cluster, EventSink& events);

const QueueOrder& orderOfQueues(Cluster& cluster);

/// By full path, or by a short name that only one queue has.
std::optional<QueueId> findQueue(const Cluster& cluster, const std::string& name);

/// Creates the leaf and its missing parents, if the settings allow it (C44).
std::optional<QueueId> createQueue(Cluster& cluster, const std::string& path);

/// A draining queue stops when its last application has gone (C40).
void stopIfDrained(Cluster& cluster, QueueId leaf);

} // namespace yarnscope::scheduler
