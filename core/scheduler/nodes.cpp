#include "core/scheduler/nodes.h"

#include "core/scheduler/capacities.h"
#include "core/scheduler/containers.h"

namespace yarnscope::scheduler {
namespace {

std::vector<NodeId> nodesWhere(const Cluster& cluster, bool (*wanted)(const Node&))
{
    std::vector<NodeId> ids;
    for (std::size_t index = 0; index < cluster.nodes.size(); ++index) {
        if (wanted(cluster.nodes[index])) {
            ids.push_back(static_cast<NodeId>(index));
        }
    }
    std::ranges::sort(ids, {}, [&](NodeId id) -> const std::string& { return cluster[id].name; });
    return ids;
}

} // namespace

void addNode(Cluster& cluster, const command::AddNode& description, PartitionId partition)
{
    // Without applications an update leaves nothing behind that the next does not replace, so one serves all nodes.
    const bool updatesNow = !cluster.applicationById.empty();
    if (updatesNow && partition != defaultPartition) {
        updateCluster(cluster); // The node gets its label before it registers.
    }
    cluster.nodes.resize(std::max(cluster.nodes.size(), indexOf(description.node) + 1));
    cluster[description.node] = {.present = true,
                                 .rack = description.rack,
                                 .partition = partition,
                                 .free = description.capacity,
                                 .capacity = description.capacity,
                                 .name = description.name};
    ++cluster.nodeCount;
    ++cluster[partition].nodes;
    cluster.total += description.capacity;
    cluster[partition].total += description.capacity;
    cluster.largestNode = maxPerType(cluster.largestNode, description.capacity);
    if (updatesNow) {
        updateCluster(cluster);
        cluster.followUps.push_back({.kind = FollowUp::Kind::UpdateCluster});
    } else {
        cluster.updateDue = true;
    }
}

void removeNode(Cluster& cluster, NodeId id, EventSink& events)
{
    Node& node = cluster[id];
    --cluster[node.partition].nodes;
    cluster[node.partition].total -= node.capacity;
    cluster.followUps.push_back({.kind = FollowUp::Kind::UpdateCluster});

    std::vector<ContainerSlot> containers = node.containers;
    cluster.sortById(containers);
    for (const ContainerSlot slot : containers) {
        if (cluster[slot].state == ContainerState::Lingering) {
            vacateNode(cluster, slot);
        } else {
            endContainer(cluster, slot, {.cause = EndCause::NodeLost}, events);
        }
    }
    if (node.reservation) {
        dropReservation(cluster, *node.reservation, events);
    }

    node.present = false;
    --cluster.nodeCount;
    cluster.total -= node.capacity;
    cluster.largestNode = {};
    for (const Node& other : cluster.nodes) {
        if (other.present) {
            cluster.largestNode = maxPerType(cluster.largestNode, other.capacity);
        }
    }
    events.accept(cluster.now, event::NodeRemoved{id});
    updateCluster(cluster);
}

std::vector<NodeId> nodesByName(const Cluster& cluster)
{
    return nodesWhere(cluster, [](const Node& node) { return node.present; });
}

std::vector<NodeId> reservedNodesByName(const Cluster& cluster)
{
    return nodesWhere(cluster, [](const Node& node) { return node.reservation.has_value(); });
}

} // namespace yarnscope::scheduler
