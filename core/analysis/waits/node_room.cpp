#include "core/analysis/waits/node_room.h"

#include "core/scheduler/limits.h"

namespace yarnscope::waiting {
namespace {

/// The tests that a node with room has to pass, in order.
enum class NodeTest : std::uint8_t { Unreserved, WantsAnother, NotAvoided, MayBorrowYet, CloseEnough, Passed };

/// A35, A36, for the request's next chance.
bool isCloseEnough(const Asker& asker, NodeId node)
{
    const scheduler::Request& request = asker.request;
    const auto chances = static_cast<float>(request.chances + 1);
    if (const auto rack = request.racks.find(asker.cluster[node].rack);
        rack != request.racks.end() && rack->second.count > 0) {
        const auto host = request.hosts.find(node);
        if ((host != request.hosts.end() && host->second.count > 0) ||
            (rack->second.relaxes && chances > scheduler::rackDelay(asker.cluster))) {
            return true;
        }
        if (!rack->second.relaxes) {
            return false;
        }
    }
    return request.anywhere->relaxes && chances > scheduler::offSwitchDelay(asker.cluster, request);
}

NodeTest firstFailedTest(const Asker& asker, NodeId id)
{
    const scheduler::Cluster& cluster = asker.cluster;
    const scheduler::Node& node = cluster[id];
    if (node.reservation) {
        const bool isOwn = std::ranges::count(asker.request.reservations, *node.reservation) > 0;
        if (!isOwn) {
            return NodeTest::Unreserved;
        }
        return asker.request.anywhere->relaxes || isCloseEnough(asker, id) ? NodeTest::Passed : NodeTest::CloseEnough;
    }
    if (!cluster.settings->continuesLooking &&
        !scheduler::wantsAnotherNode(cluster, asker.leaf(), asker.request, asker.size())) {
        return NodeTest::WantsAnother;
    }
    if (asker.isForMaster() && std::ranges::count(asker.application.attempt.avoidedNodes, id) > 0) {
        return NodeTest::NotAvoided;
    }
    if (node.partition != asker.request.partition && asker.request.missed + 1 < cluster.nodeCount) {
        return NodeTest::MayBorrowYet;
    }
    return isCloseEnough(asker, id) ? NodeTest::Passed : NodeTest::CloseEnough;
}

void addToRoom(NodeRoom& room, const Asker& asker, NodeId id)
{
    const scheduler::Node& node = asker.cluster[id];
    const Calculator& calculator = asker.cluster.calculator();
    const bool fits = calculator.holdsOne(node.free, asker.size());
    const bool isOwn = node.partition == asker.request.partition;
    if (!isOwn && !(asker.mayBorrow() && asker.cluster.lends(node.partition))) {
        if (fits) {
            ++room.fittingElsewhere[node.partition];
        }
        return;
    }
    ++room.nodes;
    room.free += atLeastZero(node.free);
    room.mostFree = maxPerType(room.mostFree, node.free);
    room.largestNode = maxPerType(room.largestNode, node.capacity);
    room.fitsAnyEmptyNode |= calculator.fits(asker.size(), node.capacity);
    room.anyHasMinimum |= calculator.holdsOne(node.free, calculator.minimum);
    room.hasOtherWay |= (fits && !isOwn) || !node.killable.isZero();
    if (fits) {
        room.fitting.push_back(id);
        room.fittingIn.insert(node.partition);
    }
}

} // namespace

const NodeRoom& NodeRooms::of(const Asker& asker)
{
    const auto [known, isNew] = m_known.try_emplace({asker.request.partition, asker.mayBorrow(), asker.size().amounts});
    for (std::size_t index = 0; isNew && index < asker.cluster.nodes.size(); ++index) {
        if (asker.cluster.nodes[index].present) {
            addToRoom(known->second, asker, static_cast<NodeId>(index));
        }
    }
    return known->second;
}

std::optional<Obstacle> lastingNodeObstacle(const Asker& asker, const NodeRoom& room)
{
    const PartitionId partition = asker.request.partition;
    const scheduler::QueueUsage& usage = asker.leaf().usage[partition];
    Obstacle obstacle{.reason = WaitReason::Partition, .queue = asker.leaf().path()};
    if (room.nodes == 0) {
        return obstacle;
    }
    if (partition != defaultPartition && (!usage.accessible || usage.maximum.isZero())) {
        obstacle.detail = usage.accessible ? WaitDetail::NoCapacity : WaitDetail::NoAccess;
        return obstacle;
    }
    if (!room.fitsAnyEmptyNode) {
        return Obstacle{.reason = WaitReason::NeverFits,
                        .limit = room.largestNode,
                        .type = asker.bindingType(asker.size(), room.largestNode),
                        .countLimit = room.nodes};
    }
    return std::nullopt;
}

Obstacle lackOfRoom(const Asker& asker, const NodeRoom& room)
{
    const bool enoughInAll = asker.cluster.calculator().fits(asker.size(), room.free);
    return {.reason = enoughInAll ? WaitReason::DoesNotFit : WaitReason::ClusterFull,
            .detail = room.anyHasMinimum ? WaitDetail::None : WaitDetail::BelowMinimum,
            .held = room.free,
            .limit = room.mostFree,
            .type = asker.bindingType(asker.size(), enoughInAll ? room.mostFree : room.free),
            .count = std::ssize(asker.request.reservations),
            .countLimit = room.nodes};
}

std::optional<Obstacle> refusalOfNodes(const Asker& asker, const NodeRoom& room)
{
    NodeTest furthest = NodeTest::Unreserved;
    for (const NodeId node : room.fitting) {
        furthest = std::max(furthest, firstFailedTest(asker, node));
        if (furthest == NodeTest::Passed) {
            return std::nullopt;
        }
    }
    const scheduler::Request& request = asker.request;
    switch (furthest) {
    case NodeTest::Unreserved:
        return Obstacle{.reason = WaitReason::NodesReserved, .count = std::ssize(room.fitting)};
    case NodeTest::WantsAnother:
        return Obstacle{.reason = WaitReason::OwnReservation, .count = std::ssize(request.reservations)};
    case NodeTest::NotAvoided:
        return Obstacle{.reason = WaitReason::NodesAvoided, .count = std::ssize(room.fitting)};
    case NodeTest::MayBorrowYet:
        return Obstacle{
            .reason = WaitReason::BorrowingDelay, .count = request.missed, .countLimit = asker.cluster.nodeCount};
    default:
        return Obstacle{.reason = WaitReason::LocalityDelay,
                        .detail = request.anywhere->relaxes ? WaitDetail::None : WaitDetail::Strict,
                        .count = request.chances,
                        .countLimit = truncated(scheduler::offSwitchDelay(asker.cluster, request))};
    }
}

std::optional<Obstacle> roomElsewhere(const Asker& asker, const NodeRoom& room)
{
    if (room.fittingElsewhere.empty()) {
        return std::nullopt;
    }
    const auto isLent = [&](PartitionId partition) {
        return asker.request.partition == defaultPartition && asker.cluster.lends(partition);
    };
    const auto& [partition, nodes] = *std::ranges::max_element(
        room.fittingElsewhere, {}, [&](const auto& entry) { return std::pair(isLent(entry.first), entry.second); });
    return Obstacle{.reason = WaitReason::Partition,
                    .detail = isLent(partition) ? WaitDetail::MasterMayNotBorrow : WaitDetail::RoomElsewhere,
                    .partition = asker.cluster.partitionNames.name(partition),
                    .count = nodes};
}

} // namespace yarnscope::waiting
