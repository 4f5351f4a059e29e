#pragma once

#include "core/model/command.h"
#include "core/scheduler/cluster.h"

/// Nodes that come and go (L15, L16).
namespace yarnscope::scheduler {

void addNode(Cluster& cluster, const command::AddNode& description, PartitionId partition);
void removeNode(Cluster& cluster, NodeId id, EventSink& events);

/// The present nodes, by ascending name.
std::vector<NodeId> nodesByName(const Cluster& cluster);
std::vector<NodeId> reservedNodesByName(const Cluster& cluster);

} // namespace yarnscope::scheduler
