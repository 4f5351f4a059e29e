#include "core/scheduler/walk.h"

#include "core/scheduler/ordering.h"
#include "core/scheduler/users.h"

#include <utility>

namespace yarnscope::scheduler {

Walk::Walk(Cluster& cluster, NodeId node, WalkKind kind)
    : m_cluster(cluster),
      m_partition(cluster[node].partition),
      m_served(kind == WalkKind::Own ? m_partition : defaultPartition),
      m_proposal{.node = node, .kind = kind}
{
}

const Proposal* Walk::run()
{
    Queue& root = m_cluster[rootQueue];
    Resource blocked;
    return hasWork(root) && visitParent(root, m_cluster[m_served].total, blocked) ? &m_proposal : nullptr;
}

// Hadoop also visits idle leaves, but what it stores there (A26) is replaced before anything reads it.
bool Walk::hasWork(const Queue& queue) const
{
    const QueueUsage& usage = queue.usage[m_served];
    return usage.accessible && m_cluster.scale().positive(usage.pending);
}

bool Walk::visitParent(Queue& parent, const Resource& handedLimit, Resource& blocked)
{
    const Resource& reserved = parent.usage[defaultPartition].reserved;
    if (queueRoom(m_cluster, parent, m_partition, m_proposal.kind, handedLimit,
                  Resource::of(reserved.memoryMiB(), reserved.vcores()))
            .full) {
        return false;
    }
    Resource blockedBelow;
    for (const QueueId id : rankedChildren(m_cluster, parent, m_partition)) {
        Queue& child = m_cluster[id];
        if (hasWork(child)) {
            const Resource limit = childLimit(m_cluster, parent, child, m_partition, handedLimit, blockedBelow);
            if (child.isLeaf() ? visitLeaf(child, limit, blockedBelow) : visitParent(child, limit, blockedBelow)) {
                return true;
            }
        }
    }
    blocked += m_cluster.scale().higher(blockedBelow, {});
    return false;
}

bool Walk::visitLeaf(Queue& leaf, const Resource& handedLimit, Resource& blocked)
{
    Offer::Terms terms;
    bool testsRoom = true;
    for (const ApplicationSlot slot : rankedApplications(m_cluster, leaf)) {
        Application& application = m_cluster[slot];
        const auto& usage = std::as_const(application.attempt.usage);
        if (testsRoom) {
            const QueueRoom room =
                queueRoom(m_cluster, leaf, m_partition, m_proposal.kind, handedLimit, usage[defaultPartition].reserved);
            if (room.full) {
                return false;
            }
            terms.room = room.room;
            testsRoom = m_cluster.settings->continuesLooking && !usage[defaultPartition].reserved.isZero();
        }
        const std::optional<Resource> excess = testUser(application, handedLimit);
        if (!excess || usage[m_served].pending.isZero()) {
            continue;
        }
        terms.excess = *excess;
        m_proposal.application = slot;
        Offer offer(m_cluster, m_proposal, terms);
        const Answer answer = offer.tryKeys();
        m_leftTrace |= offer.leftTrace();
        if (answer == Answer::Blocked) {
            blocked += m_cluster.scale().higher(terms.room, {});
        }
        if (answer != Answer::NextApplication) {
            return answer == Answer::Proposed;
        }
    }
    return false;
}

std::optional<Resource> Walk::testUser(Application& application, const Resource& handedLimit)
{
    Queue& leaf = m_cluster[application.queue];
    User& user = m_cluster.userOf(application);
    UserVerdict& verdict = user.verdicts[m_partition][indexOf(m_proposal.kind)];
    if (verdict.version != leaf.users.version) {
        verdict.version = leaf.users.version;
        verdict.limit = user.present ? userLimit(m_cluster, leaf, user, m_partition, m_proposal.kind) : Resource{};
        verdict.refusedWith.reset();
    }
    publishLimit(m_cluster, application, handedLimit);

    const Resource& reserved = application.attempt.usage[defaultPartition].reserved;
    if (verdict.refusedWith && fitsInEveryType(reserved, *verdict.refusedWith)) {
        return std::nullopt;
    }
    const std::optional<Resource> excess = userExcess(m_cluster, user, application.attempt, m_partition, verdict.limit);
    if (!excess && fitsInEveryType(verdict.refusedWith.value_or(Resource{}), reserved)) {
        verdict.refusedWith = reserved;
    }
    return excess;
}

} // namespace yarnscope::scheduler
