#include "core/analysis/waits/waiting_line.h"

#include "core/analysis/waits/wait_limits.h"
#include "core/scheduler/limits.h"
#include "core/scheduler/ordering.h"

namespace yarnscope::waiting {

using scheduler::WalkKind;

WaitingLine::WaitingLine(scheduler::Cluster& cluster, PartitionId partition, WalkKind kind)
    : m_cluster(cluster),
      m_partition(partition),
      m_kind(kind),
      m_served(kind == WalkKind::Own ? partition : defaultPartition)
{
    visit(rootQueue, cluster[m_served].total, {});
}

Resource WaitingLine::visit(QueueId id, const Resource& handedLimit, Closed closed)
{
    scheduler::Queue& queue = m_cluster[id];
    const auto& applications = scheduler::rankedApplications(m_cluster, queue);
    const Resource& below = queue.usage[defaultPartition].reserved;
    const Resource reserved = applications.empty()
                                  ? Resource::of(below.memoryMiB(), below.vcores())
                                  : m_cluster[applications.front()].attempt.usage[defaultPartition].reserved;
    const scheduler::QueueRoom room =
        scheduler::queueRoom(m_cluster, queue, m_partition, m_kind, handedLimit, reserved);
    if (room.full && closed.queue == nullptr) {
        closed = {&queue, room.cap};
    }
    if (queue.isLeaf()) {
        Leaf& leaf = m_leaves[id] = {.room = room.room, .closed = closed, .earlierBlock = m_firstBlock};
        lineUp(queue, leaf);
        if (leaf.block.application == nullptr || closed.queue != nullptr || !m_cluster.scale().positive(leaf.room)) {
            return {};
        }
        m_firstBlock = m_firstBlock.application != nullptr ? m_firstBlock : leaf.block;
        return leaf.room;
    }
    Resource blocked;
    for (const QueueId childId : scheduler::rankedChildren(m_cluster, queue, m_partition)) {
        const scheduler::Queue& child = m_cluster[childId];
        if (child.usage[m_served].accessible && !child.usage[m_served].pending.isZero()) {
            const Resource limit = scheduler::childLimit(m_cluster, queue, child, m_partition, handedLimit, blocked);
            blocked += visit(childId, limit, closed);
        }
    }
    return blocked;
}

void WaitingLine::lineUp(scheduler::Queue& queue, Leaf& leaf)
{
    for (const scheduler::ApplicationSlot slot : queue.active) {
        const scheduler::Application& application = m_cluster[slot];
        if (application.attempt.usage[m_served].pending.isZero()) {
            continue;
        }
        bool contends = false;
        for (const std::uint32_t index : application.attempt.openRequests) {
            const Asker asker{m_cluster, application, application.attempt.requests[index]};
            const bool isServed = asker.request.partition == m_served;
            if (m_kind == WalkKind::Borrowing && asker.isForMaster() && !m_cluster.settings->start.mastersBorrow) {
                break;
            }
            if (leaf.block.application == nullptr && (isServed || m_cluster.behaviours().partitionTestLast) &&
                !passesRoomTest(asker, leaf.room) && excessOf(asker)) {
                leaf.block = {&application, asker.size()};
            }
            contends |= isServed && !isHeldByShareLimit(asker);
            // Only a request that insists on its places hands the node on to the next (A35).
            if (isServed && asker.request.anywhere->relaxes) {
                break;
            }
        }
        if (contends) {
            leaf.contenders.push_back(&application);
            m_first = m_first != nullptr ? m_first : &application;
        }
    }
}

/// A34
bool WaitingLine::passesRoomTest(const Asker& asker, const Resource& room) const
{
    const Resource& reserved = asker.application.attempt.usage[m_partition].reserved;
    return scheduler::isWithinRoom(m_cluster, asker.size(),
                                   m_cluster.settings->continuesLooking ? room + reserved : room);
}

/// A33
std::optional<Resource> WaitingLine::excessOf(const Asker& asker) const
{
    return scheduler::userExcess(m_cluster, asker.leaf().users.all[asker.application.user], asker.application.attempt,
                                 m_partition, userLimitIn(asker, m_partition, m_kind));
}

Obstacle WaitingLine::behind(const Block& block, WaitDetail detail, const Asker& asker) const
{
    const scheduler::Application& application = *block.application;
    const Resource room = atLeastZero(m_leaves.at(application.queue).room);
    return {.reason = WaitReason::BehindOthers,
            .detail = detail,
            .queue = m_cluster[application.queue].path(),
            .held = block.size,
            .limit = room,
            .type = asker.bindingType(block.size, room),
            .holders = {holderOf(application, application.attempt.usage[m_partition].used)}};
}

std::optional<Obstacle> WaitingLine::refusal(const Asker& asker) const
{
    const auto found = m_leaves.find(asker.application.queue);
    if (found == m_leaves.end()) {
        return std::nullopt;
    }
    const Leaf& leaf = found->second;
    const std::optional<Resource> excess = excessOf(asker);
    if (!excess) {
        return overUserLimit(asker, m_partition, m_kind, {});
    }
    if (leaf.closed.queue != nullptr || !passesRoomTest(asker, leaf.room)) {
        return lackOfQueueRoom(asker, leaf);
    }
    if (const scheduler::Application* blocker = leaf.block.application;
        blocker != nullptr && scheduler::goesBefore(*blocker, asker.application, asker.leaf().settings->order)) {
        return behind(leaf.block, WaitDetail::BlocksQueue, asker);
    }
    // A39: whatever it lacks, it must make up for with one of this request's reservations.
    const Calculator& calculator = m_cluster.calculator();
    const Resource need = m_cluster.scale().higher(asker.size() - leaf.room, *excess);
    const bool isDue = m_cluster.settings->continuesLooking && calculator.anyPositive(need);
    const bool hasReserved = !asker.request.reservations.empty();
    if (isDue && !(hasReserved && calculator.fits(need, asker.size()))) {
        return need == *excess ? overUserLimit(asker, m_partition, m_kind, {}) : lackOfQueueRoom(asker, leaf);
    }
    const bool givesUp = isDue || !scheduler::wantsAnotherNode(m_cluster, asker.leaf(), asker.request, asker.size());
    return refusalAtCommit(asker, givesUp ? asker.size() : Resource{});
}

/// A16
std::optional<Obstacle> WaitingLine::refusalAtCommit(const Asker& asker, const Resource& released) const
{
    const Resource& ofUser = asker.leaf().users.all[asker.application.user].usage[m_partition].used;
    if (m_cluster.scale().greater(ofUser - released, userLimitIn(asker, m_partition, m_kind))) {
        return overUserLimit(asker, m_partition, m_kind, {});
    }
    for (std::optional id = asker.application.queue; id; id = m_cluster[*id].parent) {
        const scheduler::QueueUsage& usage = std::as_const(m_cluster)[*id].usage[m_partition];
        const Resource& maximum = m_kind == WalkKind::Own ? usage.maximum : m_cluster[m_partition].total;
        if (!m_cluster.calculator().fits(usage.used + asker.size() - released, maximum)) {
            return overCap(asker, m_cluster[*id], maximum);
        }
    }
    return std::nullopt;
}

Obstacle WaitingLine::lackOfQueueRoom(const Asker& asker, const Leaf& leaf) const
{
    const Resource unused = m_cluster[m_partition].total - m_cluster[rootQueue].usage[m_partition].used;
    if (leaf.earlierBlock.application != nullptr && passesRoomTest(asker, unused)) {
        return behind(leaf.earlierBlock, WaitDetail::KeepsRoom, asker);
    }
    return leaf.closed.queue != nullptr
               ? overCap(asker, *leaf.closed.queue, leaf.closed.cap)
               : overCap(asker, asker.leaf(), leaf.room + asker.leaf().usage[m_partition].used);
}

/// A cap that is not a queue's own maximum is what the others leave, and a node has room only if they have reserved it.
Obstacle WaitingLine::overCap(const Asker& asker, const scheduler::Queue& queue, const Resource& cap) const
{
    const scheduler::QueueUsage& usage = queue.usage[m_partition];
    const Resource& reserved = m_cluster[rootQueue].usage[m_partition].reserved;
    const std::size_t type = asker.bindingType(usage.used + asker.size(), cap);
    if ((cap == usage.maximum && cap != m_cluster[m_partition].total) || reserved.isZero()) {
        return {
            .reason = WaitReason::QueueMaximum, .queue = queue.path(), .held = usage.used, .limit = cap, .type = type};
    }
    return {.reason = WaitReason::NodesReserved,
            .detail = WaitDetail::CountedAsUsed,
            .queue = queue.path(),
            .held = reserved,
            .limit = atLeastZero(cap - usage.used),
            .type = type};
}

std::optional<Obstacle> WaitingLine::rival(const Asker& asker) const
{
    const auto found = m_leaves.find(asker.application.queue);
    if (found == m_leaves.end()) {
        return std::nullopt;
    }
    const auto& contenders = found->second.contenders;
    const auto own = std::ranges::find(contenders, &asker.application);
    if (own == contenders.end() || m_first == &asker.application) {
        return std::nullopt;
    }
    Obstacle obstacle = behindRival(asker, own == contenders.begin() ? *m_first : *contenders.front());
    obstacle.count = own - contenders.begin();
    return obstacle;
}

Obstacle behindRival(const Asker& asker, const scheduler::Application& rival)
{
    const scheduler::Attempt& attempt = rival.attempt;
    return {.reason = WaitReason::BehindOthers,
            .detail = rival.queue == asker.application.queue ? WaitDetail::None : WaitDetail::InOtherQueue,
            .queue = asker.cluster[rival.queue].path(),
            .held = attempt.usage.sum(&scheduler::AttemptUsage::pending),
            .holders = {holderOf(rival, attempt.usage[asker.request.partition].used)}};
}

} // namespace yarnscope::waiting
