#include "core/analysis/waiting.h"

#include "core/analysis/wait_limits.h"
#include "core/engine/engine.h"
#include "core/scheduler/limits.h"
#include "core/scheduler/ordering.h"

namespace yarnscope {
namespace {

using scheduler::Application;
using scheduler::Cluster;
using scheduler::Request;

/// How one size of container fits the nodes of one partition.
struct NodeRoom {
    Resource free;
    Resource mostFree;
    Resource largestNode;
    std::int64_t nodes = 0;
    bool fitsAnyEmptyNode = false;
    std::vector<NodeId> fitting;
};

class WaitFinder {
public:
    explicit WaitFinder(Cluster cluster) : m_cluster(std::move(cluster)) {}

    std::vector<Wait> find(const std::optional<ApplicationId>& only)
    {
        std::vector<Wait> waits;
        for (const auto& [id, slot] : m_cluster.applicationById) {
            if (!m_cluster[slot].attempt.openRequests.empty() && only.value_or(id) == id) {
                waits.push_back(explain(m_cluster[slot]));
            }
        }
        std::ranges::sort(waits, {}, &Wait::application);
        return waits;
    }

private:
    Wait explain(const Application& application)
    {
        const scheduler::Attempt& attempt = application.attempt;
        const Request& request = attempt.requests[attempt.openRequests.front()];
        Wait wait{.application = application.id(),
                  .name = application.submission.name,
                  .user = application.submission.user,
                  .queue = m_cluster[application.queue].path(),
                  .partition = m_cluster.partitionNames.name(request.partition),
                  .forMaster = !attempt.master,
                  .size = request.anywhere->size,
                  .containers = request.wanted()};
        if (m_cluster.nodeCount == 0) {
            wait.obstacles.push_back({.reason = WaitReason::NoUsableNodes});
            return wait;
        }
        if (!attempt.active) {
            waiting::addAdmissionLimits(m_cluster, application, wait);
        }
        addPlacementObstacles(application, request, wait);
        if (wait.obstacles.empty()) {
            wait.obstacles.push_back({.reason = WaitReason::NextHeartbeat});
        }
        return wait;
    }

    void addPlacementObstacles(const Application& application, const Request& request, Wait& wait)
    {
        const bool borrows =
            request.partition == defaultPartition && (!wait.forMaster || m_cluster.settings->start.mastersBorrow);
        const NodeRoom& room = roomFor(request.partition, borrows, wait.size);
        const bool hasOwnNodes = m_cluster[request.partition].nodes > 0;
        if (room.nodes == 0 || (hasOwnNodes && request.partition != defaultPartition &&
                                m_cluster[application.queue].usage[request.partition].maximum.isZero())) {
            wait.obstacles.push_back({.reason = WaitReason::Partition,
                                      .detail = hasOwnNodes ? WaitDetail::NoCapacity : WaitDetail::None,
                                      .queue = wait.queue});
            return;
        }
        if (!room.fitsAnyEmptyNode) {
            wait.obstacles.push_back({.reason = WaitReason::NeverFits,
                                      .limit = room.largestNode,
                                      .type = waiting::bindingType(m_cluster, wait.size, room.largestNode)});
            return;
        }
        if (hasOwnNodes) {
            waiting::addShareLimits(m_cluster, application, request.partition, wait);
        }
        if (room.fitting.empty()) {
            addLackOfRoom(request, room, wait);
        } else {
            addNodeObstacles(application, request, room, wait);
        }
        if (application.attempt.active) {
            addRival(application, request.partition, wait);
        }
    }

    const NodeRoom& roomFor(PartitionId partition, bool borrows, const Resource& size)
    {
        const auto [known, isNew] = m_rooms.try_emplace({partition, borrows, size.amounts});
        NodeRoom& room = known->second;
        for (std::size_t index = 0; isNew && index < m_cluster.nodes.size(); ++index) {
            const scheduler::Node& node = m_cluster.nodes[index];
            if (!node.present || (node.partition != partition && !(borrows && m_cluster.lends(node.partition)))) {
                continue;
            }
            ++room.nodes;
            room.free += atLeastZero(node.free);
            room.mostFree = maxPerType(room.mostFree, node.free);
            room.largestNode = maxPerType(room.largestNode, node.capacity);
            room.fitsAnyEmptyNode |= m_cluster.calculator().fits(size, node.capacity);
            if (m_cluster.calculator().holdsOne(node.free, size)) {
                room.fitting.push_back(static_cast<NodeId>(index));
            }
        }
        return room;
    }

    void addLackOfRoom(const Request& request, const NodeRoom& room, Wait& wait) const
    {
        const bool enoughInAll = m_cluster.calculator().fits(wait.size, room.free);
        const std::size_t type = waiting::bindingType(m_cluster, wait.size, enoughInAll ? room.mostFree : room.free);
        const auto usedBy = [&](const Application& other) { return other.attempt.usage[request.partition].used; };
        wait.obstacles.push_back({.reason = enoughInAll ? WaitReason::DoesNotFit : WaitReason::ClusterFull,
                                  .held = room.free,
                                  .limit = room.mostFree,
                                  .type = type,
                                  .countLimit = room.nodes,
                                  .holders = waiting::largestHolders(m_cluster, rootQueue, type, usedBy)});
    }

    /// It fits on some nodes; these are the reasons why it might not get one.
    void addNodeObstacles(const Application& application, const Request& request, const NodeRoom& room,
                          Wait& wait) const
    {
        if (m_cluster.isRecovering()) {
            wait.obstacles.push_back(
                {.reason = WaitReason::Recovering, .count = (*m_cluster.recoveringUntil - m_cluster.now).count()});
        }
        std::vector<NodeId> nodes = room.fitting;
        const auto keepOnly = [&](Obstacle otherwise, const auto& usable) {
            std::erase_if(nodes, std::not_fn(usable));
            if (nodes.empty()) {
                wait.obstacles.push_back(std::move(otherwise));
            }
            return !nodes.empty();
        };
        const auto isUnreserved = [&](NodeId id) {
            const auto& reservation = m_cluster[id].reservation;
            return !reservation || m_cluster[*reservation].id.application == wait.application;
        };
        const auto isNotAvoided = [&](NodeId id) {
            return !wait.forMaster || std::ranges::count(application.attempt.avoidedNodes, id) == 0;
        };
        const float delay = scheduler::offSwitchDelay(m_cluster, request);
        const Obstacle locality{.reason = WaitReason::LocalityDelay,
                                .detail = request.anywhere->relaxes ? WaitDetail::None : WaitDetail::Strict,
                                .count = request.chances,
                                .countLimit = truncated(delay)};
        if (keepOnly({.reason = WaitReason::NodesReserved, .count = std::ssize(nodes)}, isUnreserved) &&
            keepOnly({.reason = WaitReason::NodesAvoided, .count = std::ssize(nodes)}, isNotAvoided)) {
            keepOnly(locality, [&](NodeId id) { return isCloseEnough(request, id, delay); });
        }
    }

    /// A35, A36, for the request's next chance.
    [[nodiscard]] bool isCloseEnough(const Request& request, NodeId node, float offSwitchDelay) const
    {
        const auto chances = static_cast<float>(request.chances + 1);
        if (const auto rack = request.racks.find(m_cluster[node].rack);
            rack != request.racks.end() && rack->second.count > 0) {
            const auto host = request.hosts.find(node);
            if ((host != request.hosts.end() && host->second.count > 0) ||
                (rack->second.relaxes && chances > scheduler::rackDelay(m_cluster))) {
                return true;
            }
            if (!rack->second.relaxes) {
                return false;
            }
        }
        return request.anywhere->relaxes && chances > offSwitchDelay;
    }

    /// W10: the first application that a walk meets before this one, and that no limit holds back.
    void addRival(const Application& application, PartitionId partition, Wait& wait)
    {
        const auto [known, isNew] = m_firstInLine.try_emplace(partition);
        if (isNew) {
            known->second = firstInLine(m_cluster[rootQueue], partition);
        }
        const Application* inLeaf = firstInLine(m_cluster[application.queue], partition);
        const Application* rival = inLeaf != nullptr && inLeaf != &application ? inLeaf : known->second;
        if (rival != nullptr && rival != &application && !isHeldByLimit(application, partition)) {
            wait.obstacles.push_back(
                {.reason = WaitReason::BehindOthers,
                 .detail = rival->queue == application.queue ? WaitDetail::None : WaitDetail::InOtherQueue,
                 .queue = m_cluster[rival->queue].path(),
                 .held = rival->attempt.usage[partition].pending,
                 .holders = {{rival->id(), rival->submission.name, rival->attempt.usage[partition].used}}});
        }
    }

    const Application* firstInLine(scheduler::Queue& queue, PartitionId partition)
    {
        for (const scheduler::ApplicationSlot slot : scheduler::rankedApplications(m_cluster, queue)) {
            if (!m_cluster[slot].attempt.usage[partition].pending.isZero() &&
                !isHeldByLimit(m_cluster[slot], partition)) {
                return &m_cluster[slot];
            }
        }
        for (const QueueId child : scheduler::rankedChildren(m_cluster, queue, partition)) {
            if (const Application* first = firstInLine(m_cluster[child], partition)) {
                return first;
            }
        }
        return nullptr;
    }

    [[nodiscard]] bool isHeldByLimit(const Application& application, PartitionId partition) const
    {
        const scheduler::Attempt& attempt = application.attempt;
        Wait probe{.size = attempt.requests[attempt.openRequests.front()].anywhere->size};
        waiting::addShareLimits(m_cluster, application, partition, probe);
        return !probe.obstacles.empty();
    }

    Cluster m_cluster;
    std::map<std::tuple<PartitionId, bool, std::array<std::int64_t, maxResourceTypes>>, NodeRoom> m_rooms;
    std::map<PartitionId, const Application*> m_firstInLine;
};

} // namespace

std::vector<Wait> findWaits(const Engine& engine, Millis now, std::optional<ApplicationId> only)
{
    if (!engine.isConfigured()) {
        return {};
    }
    Cluster cluster = engine.snapshot();
    cluster.now = std::max(cluster.now, now);
    return WaitFinder(std::move(cluster)).find(only);
}

} // namespace yarnscope
