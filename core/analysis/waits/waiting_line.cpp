#include "core/analysis/waits/waiting_line.h"

#include "core/analysis/waits/wait_limits.h"
#include "core/scheduler/limits.h"
#include "core/scheduler/ordering.h"

namespace yarnscope::waiting {
namespace {

const scheduler::Request* firstRequestIn(const scheduler::Attempt& attempt, PartitionId partition)
{
    const auto found = std::ranges::find(attempt.openRequests, partition,
                                         [&](std::uint32_t index) { return attempt.requests[index].partition; });
    return found == attempt.openRequests.end() ? nullptr : &attempt.requests[*found];
}

/// A34
bool passesRoomTest(const Asker& asker, const Resource& room)
{
    const Resource& reserved = asker.application.attempt.usage[asker.request.partition].reserved;
    return scheduler::isWithinRoom(asker.cluster, asker.size(),
                                   asker.cluster.settings->continuesLooking ? room + reserved : room);
}

} // namespace

WaitingLine::WaitingLine(scheduler::Cluster& cluster, PartitionId partition)
    : m_cluster(cluster), m_partition(partition)
{
    visit(rootQueue, cluster[partition].total);
}

Resource WaitingLine::visit(QueueId id, const Resource& handedLimit)
{
    scheduler::Queue& queue = m_cluster[id];
    if (queue.isLeaf()) {
        Leaf& leaf = m_leaves[id];
        leaf.room = scheduler::queueRoom(m_cluster, queue, m_partition, scheduler::WalkKind::Own, handedLimit, {}).room;
        leaf.earlierBlock = m_firstBlock;
        lineUp(queue, leaf);
        if (leaf.block.application == nullptr || !m_cluster.scale().positive(leaf.room)) {
            return {};
        }
        m_firstBlock = m_firstBlock.application != nullptr ? m_firstBlock : leaf.block;
        return leaf.room;
    }
    Resource blocked;
    for (const QueueId childId : scheduler::rankedChildren(m_cluster, queue, m_partition)) {
        const scheduler::Queue& child = m_cluster[childId];
        if (child.usage[m_partition].accessible && !child.usage[m_partition].pending.isZero()) {
            blocked +=
                visit(childId, scheduler::childLimit(m_cluster, queue, child, m_partition, handedLimit, blocked));
        }
    }
    return blocked;
}

void WaitingLine::lineUp(scheduler::Queue& queue, Leaf& leaf)
{
    for (const scheduler::ApplicationSlot slot : scheduler::rankedApplications(m_cluster, queue)) {
        const scheduler::Application& application = m_cluster[slot];
        const scheduler::Request* request = firstRequestIn(application.attempt, m_partition);
        if (request == nullptr) {
            continue;
        }
        const Asker asker{m_cluster, application, *request};
        Obstacles limits;
        addShareLimits(asker, limits);
        const bool passesUserTest = limits.empty() || limits.front().reason != WaitReason::UserLimit;
        if (leaf.block.application == nullptr && passesUserTest && !passesRoomTest(asker, leaf.room)) {
            leaf.block = {&application, asker.size()};
        }
        if (limits.empty()) {
            leaf.contenders.push_back(&application);
            m_first = m_first != nullptr ? m_first : &application;
        }
    }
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

std::optional<Obstacle> WaitingLine::blockage(const Asker& asker) const
{
    const auto found = m_leaves.find(asker.application.queue);
    if (found == m_leaves.end()) {
        return std::nullopt;
    }
    const Leaf& leaf = found->second;
    if (passesRoomTest(asker, leaf.room)) {
        const scheduler::Application* blocker = leaf.block.application;
        const bool isBlocked =
            blocker != nullptr && scheduler::goesBefore(*blocker, asker.application, asker.leaf().settings->order);
        return isBlocked ? std::optional(behind(leaf.block, WaitDetail::BlocksQueue, asker)) : std::nullopt;
    }
    const scheduler::QueueUsage& whole = m_cluster[rootQueue].usage[m_partition];
    const Resource unused = m_cluster[m_partition].total - whole.used;
    if (leaf.earlierBlock.application != nullptr && passesRoomTest(asker, unused)) {
        return behind(leaf.earlierBlock, WaitDetail::KeepsRoom, asker);
    }
    if (whole.reserved.isZero()) {
        return std::nullopt;
    }
    return Obstacle{.reason = WaitReason::NodesReserved,
                    .detail = WaitDetail::CountedAsUsed,
                    .queue = asker.leaf().path(),
                    .held = whole.reserved,
                    .limit = atLeastZero(leaf.room),
                    .type = asker.bindingType(asker.size(), leaf.room)};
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
