#include "core/analysis/waits/wait_finder.h"

#include "core/analysis/vantage.h"
#include "core/analysis/waits/holders.h"
#include "core/analysis/waits/node_room.h"
#include "core/analysis/waits/rehearsal.h"
#include "core/analysis/waits/wait_limits.h"
#include "core/analysis/waits/waiting_line.h"

#include <span>

namespace yarnscope {
namespace waiting {
namespace {

/// Some masters make a request for each container.
constexpr std::size_t mostRequestsExplained = 8;

void addIfAny(Obstacles& obstacles, std::optional<Obstacle> obstacle)
{
    if (obstacle) {
        obstacles.push_back(std::move(*obstacle));
    }
}

bool passesByItself(const Obstacle& obstacle)
{
    return obstacle.reason == WaitReason::OwnReservation || obstacle.reason == WaitReason::BorrowingDelay ||
           obstacle.reason == WaitReason::LocalityDelay;
}

class WaitFinder {
public:
    /// How far to look. The order of the queues and the rehearsal each cost a copy of the cluster.
    enum class Depth : std::uint8_t { Limits, Everything };

    explicit WaitFinder(const Vantage& vantage, Depth depth = Depth::Everything)
        : m_engine(vantage.engine()),
          m_now(std::max(m_engine.now(), vantage.now())),
          m_depth(depth),
          m_cluster(depth == Depth::Everything || m_engine.cluster().updateDue ? ownCopy() : m_engine.cluster())
    {
    }

    /// About its first request; or about a later one that no node can take, if the first is being served.
    Wait explain(scheduler::ApplicationSlot slot)
    {
        const scheduler::Application& application = m_cluster[slot];
        const scheduler::Attempt& attempt = application.attempt;
        const auto open = std::span(attempt.openRequests);
        const auto later = open.first(std::min(open.size(), mostRequestsExplained)).subspan(1);
        Wait wait = explain({m_cluster, application, attempt.requests[open.front()]});
        const bool isServed = wait.binding().reason >= WaitReason::HeartbeatLimit;
        for (const std::uint32_t index : later) {
            const Asker asker{m_cluster, application, attempt.requests[index]};
            const NodeRoom& room = m_rooms.of(asker);
            if (isServed && lastingNodeObstacle(asker, room)) {
                return explain(asker);
            }
            if (holdsUpLaterRequests(wait) && !room.fitting.empty() && !refusalOfNodes(asker, room)) {
                wait.obstacles.push_back(
                    {.reason = WaitReason::EarlierRequest, .held = asker.size(), .count = asker.request.wanted()});
                break;
            }
        }
        return wait;
    }

private:
    /// A35
    static bool holdsUpLaterRequests(const Wait& wait)
    {
        const Obstacle& binding = wait.binding();
        return binding.reason == WaitReason::NeverFits || binding.reason == WaitReason::DoesNotFit ||
               binding.reason == WaitReason::ClusterFull ||
               (binding.reason == WaitReason::LocalityDelay && binding.detail != WaitDetail::Strict);
    }

    Wait explain(const Asker& asker)
    {
        const scheduler::Application& application = asker.application;
        Wait wait{.application = application.id(),
                  .name = application.submission.name,
                  .user = application.submission.user,
                  .queue = asker.leaf().path(),
                  .partition = m_cluster.partitionNames.name(asker.request.partition),
                  .masterAwaitedSince = asker.isForMaster() ? std::optional(application.attempt.start) : std::nullopt,
                  .size = asker.size(),
                  .priority = asker.request.key.priority,
                  .containers = asker.request.wanted(),
                  .onlyMemoryCounts = !m_cluster.calculator().dominant,
                  .hasMinimumSize = asker.size().memoryMiB() == m_cluster.calculator().minimum.memoryMiB(),
                  .obstacles = obstaclesOf(asker)};
        for (Obstacle& obstacle : wait.obstacles) {
            m_holders.addTo(obstacle, asker);
        }
        return wait;
    }

    Obstacles obstaclesOf(const Asker& asker)
    {
        if (m_cluster.nodeCount == 0) {
            return {{.reason = WaitReason::NoUsableNodes}};
        }
        Obstacles obstacles;
        const bool isActive = asker.application.attempt.active;
        if (!isActive) {
            addAdmissionLimits(asker, obstacles);
        }
        const NodeRoom& room = m_rooms.of(asker);
        if (const auto lasting = lastingNodeObstacle(asker, room)) {
            obstacles.push_back(*lasting);
            addIfAny(obstacles, roomElsewhere(asker, room));
            return obstacles;
        }
        if (m_cluster[asker.request.partition].nodes > 0) {
            addShareLimits(asker, obstacles);
        }
        if (room.fitting.empty()) {
            obstacles.push_back(lackOfRoom(asker, room));
            addIfAny(obstacles, isActive && m_depth == Depth::Everything ? rivalOf(asker) : std::nullopt);
            addIfAny(obstacles, roomElsewhere(asker, room));
        } else if (isActive) {
            addIfAny(obstacles, obstacles.empty() ? refusalOfWalks(asker, room) : std::nullopt);
            addIfAny(obstacles, refusalOfNodes(asker, room));
        }
        if (isActive) {
            askAllocator(asker, room, obstacles);
            addRecovery(obstacles);
        }
        return obstacles;
    }

    /// The formulas tell what stops a request, but only the allocator can tell whether its turn comes.
    void askAllocator(const Asker& asker, const NodeRoom& room, Obstacles& obstacles)
    {
        const auto mayPass = [](const Obstacle& each) { return each.reason == WaitReason::BehindOthers; };
        const bool mayUseReservation = !asker.request.reservations.empty() && !room.fitting.empty();
        const bool hasOneWay = !room.hasOtherWay && !mayUseReservation;
        if (hasOneWay && !std::ranges::all_of(obstacles, mayPass)) {
            return;
        }
        if (hasOneWay && m_depth == Depth::Limits) {
            obstacles.push_back({.reason = WaitReason::NextHeartbeat});
            return;
        }
        const Rehearsal& rehearsal = m_rehearsal ? *m_rehearsal : m_rehearsal.emplace(freshCopy());
        const std::optional<Rehearsal::Turn> turn = rehearsal.turnOf(asker);
        if (turn) {
            std::erase_if(obstacles, std::not_fn(passesByItself));
        }
        if (!obstacles.empty()) {
            return;
        }
        const scheduler::Application* taker = rehearsal.firstTaker(asker);
        const Resource& wanted = m_cluster[rootQueue].usage[asker.request.partition].pending;
        const bool servesAll = !rehearsal.isComplete() && m_cluster.calculator().fits(wanted, room.free);
        if (!turn && !servesAll) {
            obstacles.push_back(whyItsTurnNeverComes(asker, room, taker));
        } else if (taker == nullptr || (turn && turn->heartbeats == 0)) {
            obstacles.push_back({.reason = WaitReason::NextHeartbeat});
        } else {
            obstacles.push_back({.reason = WaitReason::HeartbeatLimit,
                                 .count = turn ? turn->containersAhead : 0,
                                 .countLimit = turn ? turn->heartbeats : 0});
        }
    }

    /// One partition may refuse it while the nodes of another do not suit it. Otherwise somebody stands before it.
    Obstacle whyItsTurnNeverComes(const Asker& asker, const NodeRoom& room, const scheduler::Application* taker)
    {
        for (const PartitionId partition : room.fittingIn) {
            if (std::optional<Obstacle> refusal = refusalOf(asker, partition)) {
                return std::move(*refusal);
            }
        }
        return rivalOf(asker).value_or(taker != nullptr ? behindRival(asker, *taker)
                                                        : Obstacle{.reason = WaitReason::NextHeartbeat});
    }

    /// L27. It comes after limits and lack of room, which outlast it.
    void addRecovery(Obstacles& obstacles) const
    {
        if (m_cluster.recoveringUntil >= m_now) {
            std::erase_if(obstacles, [](const Obstacle& each) { return each.reason >= WaitReason::HeartbeatLimit; });
            obstacles.insert(std::ranges::find_if(obstacles, passesByItself),
                             {.reason = WaitReason::Recovering, .count = (*m_cluster.recoveringUntil - m_now).count()});
        }
    }

    /// The first, if there is one in every partition that has room for it.
    std::optional<Obstacle> refusalOfWalks(const Asker& asker, const NodeRoom& room)
    {
        const auto refusalIn = [&](PartitionId partition) { return refusalOf(asker, partition); };
        const bool isRefused =
            std::ranges::all_of(room.fittingIn, [&](PartitionId each) { return refusalIn(each).has_value(); });
        return isRefused ? refusalIn(*room.fittingIn.begin()) : std::nullopt;
    }

    std::optional<Obstacle> refusalOf(const Asker& asker, PartitionId partition)
    {
        return lineOf(asker, partition).refusal(inOwnCopy(asker));
    }

    std::optional<Obstacle> rivalOf(const Asker& asker)
    {
        return lineOf(asker, asker.request.partition).rival(inOwnCopy(asker));
    }

    /// For the nodes of that partition.
    const WaitingLine& lineOf(const Asker& asker, PartitionId partition)
    {
        const auto kind =
            partition == asker.request.partition ? scheduler::WalkKind::Own : scheduler::WalkKind::Borrowing;
        return m_lines.try_emplace({partition, kind}, ownCopy(), partition, kind).first->second;
    }

    [[nodiscard]] scheduler::Cluster freshCopy() const
    {
        scheduler::Cluster copy = m_engine.snapshot();
        copy.now = m_now;
        return copy;
    }

    scheduler::Cluster& ownCopy() { return m_copy ? *m_copy : m_copy.emplace(freshCopy()); }

    Asker inOwnCopy(const Asker& asker)
    {
        const scheduler::Cluster& copy = ownCopy();
        const scheduler::Application& application = copy[*copy.find(asker.application.id())];
        return {copy, application, application.attempt.request(asker.request.key)};
    }

    const Engine& m_engine;
    Millis m_now;
    Depth m_depth;
    /// For the lines, which bring the order up to date as they read it.
    std::optional<scheduler::Cluster> m_copy;
    const scheduler::Cluster& m_cluster;
    NodeRooms m_rooms;
    Holders m_holders;
    std::map<std::pair<PartitionId, scheduler::WalkKind>, WaitingLine> m_lines;
    std::optional<Rehearsal> m_rehearsal;
};

std::optional<Wait> findWaitTo(WaitFinder::Depth depth, const Vantage& vantage, const ApplicationId& application)
{
    const scheduler::Cluster& cluster = vantage.engine().cluster();
    const auto slot = cluster.find(application);
    if (!slot || cluster[*slot].attempt.openRequests.empty()) {
        return std::nullopt;
    }
    return WaitFinder(vantage, depth).explain(*slot);
}

} // namespace
} // namespace waiting

std::vector<Wait> findWaits(const Vantage& vantage)
{
    const scheduler::Cluster& cluster = vantage.engine().cluster();
    std::map<ApplicationId, scheduler::ApplicationSlot> asking;
    for (const auto& [id, slot] : cluster.applicationById) {
        if (!cluster[slot].attempt.openRequests.empty()) {
            asking.emplace(id, slot);
        }
    }
    std::vector<Wait> waits;
    if (!asking.empty()) {
        waiting::WaitFinder finder(vantage);
        waits.reserve(asking.size());
        for (const auto& [id, slot] : asking) {
            waits.push_back(finder.explain(slot));
        }
    }
    return waits;
}

std::optional<Wait> findWait(const Vantage& vantage, const ApplicationId& application)
{
    return waiting::findWaitTo(waiting::WaitFinder::Depth::Everything, vantage, application);
}

std::optional<Obstacle> obstacleOnceLifted(const Vantage& changed, const Wait& wait)
{
    using Depth = waiting::WaitFinder::Depth;
    const Obstacle& binding = wait.binding();
    const std::optional<Wait> after =
        waiting::findWaitTo(binding.isLackOfRoom() ? Depth::Everything : Depth::Limits, changed, wait.application);
    const auto remains = [&](const Obstacle& other) {
        return binding.isLackOfRoom() ? other.isLackOfRoom()
                                      : other.reason == binding.reason && other.queue == binding.queue;
    };
    return after && std::ranges::none_of(after->obstacles, remains) ? std::optional(after->binding()) : std::nullopt;
}

std::vector<NodeFit> findNodeFits(const Vantage& vantage, const Wait& wait)
{
    const scheduler::Cluster& cluster = vantage.engine().cluster();
    const std::optional<PartitionId> partition = cluster.partitionNames.find(wait.partition);
    const bool borrows = wait.partition.empty() && (!wait.isForMaster() || cluster.settings->start.mastersBorrow);
    const auto fitOf = [&](const scheduler::Node& node) {
        if (!node.present || (node.partition != partition && !(borrows && cluster.lends(node.partition)))) {
            return NodeFit::Barred;
        }
        if (!cluster.calculator().holdsOne(node.free, wait.size)) {
            return cluster.calculator().fits(wait.size, node.capacity) ? NodeFit::NotNow : NodeFit::TooSmall;
        }
        const bool isTaken = node.reservation && cluster[*node.reservation].id.application != wait.application;
        return isTaken ? NodeFit::Reserved : NodeFit::Fits;
    };
    std::vector<NodeFit> fits(cluster.nodes.size());
    std::ranges::transform(cluster.nodes, fits.begin(), fitOf);
    return fits;
}

} // namespace yarnscope
