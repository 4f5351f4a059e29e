#pragma once

#include "core/analysis/waits/asker.h"

#include <set>

/// The obstacles that lie in the nodes.
namespace yarnscope::waiting {

/// How one size of container fits the nodes that a request may use.
struct NodeRoom {
    std::int64_t nodes = 0;
    Resource free;
    Resource mostFree;
    Resource largestNode;
    bool fitsAnyEmptyNode = false;
    bool anyHasMinimum = false;
    /// It could get a node without the limits of its own partition, or without free room: by borrowing, or in place
    /// of killable containers.
    bool hasOtherWay = false;
    std::vector<NodeId> fitting;
    std::set<PartitionId> fittingIn;
    /// The nodes with room for it that it may not use, by partition.
    std::map<PartitionId, std::int64_t> fittingElsewhere;
};

/// Looks through the nodes once for each kind of request.
class NodeRooms {
public:
    const NodeRoom& of(const Asker& asker);

private:
    std::map<std::tuple<PartitionId, bool, std::array<std::int64_t, maxResourceTypes>>, NodeRoom> m_known;
};

/// Why no node could ever take it as things are, if that is so.
std::optional<Obstacle> lastingNodeObstacle(const Asker& asker, const NodeRoom& room);

/// For a request that fits on no node now.
Obstacle lackOfRoom(const Asker& asker, const NodeRoom& room);

/// For one that does: why none of those nodes would take it at its next heartbeat, if that is so.
std::optional<Obstacle> refusalOfNodes(const Asker& asker, const NodeRoom& room);

/// W13, W14: room that it sees but may not use.
std::optional<Obstacle> roomElsewhere(const Asker& asker, const NodeRoom& room);

} // namespace yarnscope::waiting
