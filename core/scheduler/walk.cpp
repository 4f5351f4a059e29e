#include "core/scheduler/walk.h"

#include "core/scheduler/ordering.h"
#include "core/scheduler/prefetching.h"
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
    return hasWork(root) && visit(root, m_cluster[m_served].total, blocked) ? &m_proposal : nullptr;
}

// Hadoop also visits idle leaves, but what it stores there (A26) is replaced before anything reads it.
bool Walk::hasWork(const Queue& queue) const
{
    const QueueUsage& usage = queue.usage[m_served];
    return usage.accessible && m_cluster.scale().positive(usage.pending);
}

bool Walk::visit(Queue& queue, const Resource& handedLimit, Resource& blocked)
{
    Lull& lull = queue.lull;
    const bool isOwn = m_proposal.kind == WalkKind::Own;
    if (isOwn && repeatVisit(m_cluster, queue, m_proposal.node, handedLimit)) {
        m_leftTrace |= lull.hasWaiters;
        blocked += lull.blocked;
        return false;
    }
    endLull(m_cluster, queue);
    lull.roomy = true;
    lull.publishes = false;
    lull.visited.clear();
    lull.waiters.clear();
    Resource blockedHere;
    if (queue.isLeaf() ? visitLeaf(queue, handedLimit, blockedHere) : visitParent(queue, handedLimit, blockedHere)) {
        return true;
    }
    blocked += blockedHere;
    if (isOwn) {
        beginLull(m_cluster, queue, m_partition, handedLimit, blockedHere);
    }
    return false;
}

bool Walk::visitParent(Queue& parent, const Resource& handedLimit, Resource& blocked)
{
    const Resource& reserved = parent.usage[defaultPartition].reserved;
    if (queueRoom(m_cluster, parent, m_partition, m_proposal.kind, handedLimit,
                  Resource::of(reserved.memoryMiB(), reserved.vcores()))
            .full) {
        parent.lull.roomy = false;
        return false;
    }
    const std::vector<QueueRank>& ranks = m_cluster[m_served].ranks;
    Resource blockedBelow;
    const auto asks = [&](QueueId id) { return ranks[indexOf(id)].asks; };
    const std::vector<QueueId>& ranking = rankedChildren(m_cluster, parent, m_partition);
    for (auto id = ranking.begin(); id != ranking.end(); ++id) {
        Queue& child = m_cluster[*id];
        if (asks(*id) && hasWork(child)) {
            const Resource limit = childLimit(m_cluster, parent, child, m_partition, handedLimit, blockedBelow);
            if (visit(child, limit, blockedBelow)) {
                // Where all siblings ask, the next one's turn comes soon.
                if (id + 1 != ranking.end() && asks(id[1])) {
                    prefetchQueue(m_cluster[id[1]]);
                }
                return true;
            }
            parent.lull.visited.push_back(*id);
        }
    }
    blocked += m_cluster.scale().higher(blockedBelow, {});
    return false;
}

bool Walk::visitLeaf(Queue& leaf, const Resource& handedLimit, Resource& blocked)
{
    prefetchUpTo(leaf.settings->order, leaf.settings->userWeights);

    Offer::Terms terms;
    bool testsRoom = true;
    for (const ApplicationSlot slot : rankedApplications(m_cluster, leaf)) {
        Application& application = m_cluster[slot];
        const auto& usage = std::as_const(application.attempt.usage);
        const bool idle = m_cluster.applicationIsIdle[indexOf(slot)] && !leaf.users.mayLackActive;
        if (!idle) {
            prefetchApplication(application);
            prefetchUser(m_cluster, application);
            prefetchRequests(application.attempt);
        }
        if (testsRoom) {
            const Resource reserved = idle ? Resource{} : usage[defaultPartition].reserved;
            const QueueRoom room = queueRoom(m_cluster, leaf, m_partition, m_proposal.kind, handedLimit, reserved);
            if (room.full) {
                leaf.lull.roomy = false;
                return false;
            }
            terms.room = room.room;
            testsRoom = m_cluster.settings->continuesLooking && !reserved.isZero();
        }
        if (idle) {
            passIdle(leaf, handedLimit);
            continue;
        }
        if (lookAt(m_cluster, application)) {
            publishLimit(leaf, handedLimit);
        }
        m_cluster.applicationIsIdle[indexOf(slot)] =
            application.attempt.openRequests.empty() && usage.sum(&AttemptUsage::reserved).isZero();
        const std::optional<Resource> excess = testUser(leaf, application);
        if (!excess || usage[m_served].pending.isZero()) {
            continue;
        }
        terms.excess = *excess;
        m_proposal.application = slot;
        Offer offer(m_cluster, m_proposal, terms);
        const Answer answer = offer.tryKeys();
        m_leftTrace |= offer.leftTrace();
        if (answer == Answer::Blocked) {
            leaf.lull.roomy = false;
            blocked += m_cluster.scale().higher(terms.room, {});
        }
        if (answer != Answer::NextApplication) {
            return answer == Answer::Proposed;
        }
    }
    return false;
}

void Walk::passIdle(Queue& leaf, const Resource& handedLimit)
{
    // Its user's verdict follows from the cached limit alone, so it can wait until somebody needs it.
    refreshUserLimit(m_cluster, leaf, m_partition, m_proposal.kind);
    publishLimit(leaf, handedLimit);
}

void Walk::publishLimit(Queue& leaf, const Resource& handedLimit)
{
    if (!std::exchange(leaf.lull.publishes, true)) {
        leaf.publishedLimit = limitToPublish(m_cluster, leaf, handedLimit);
    }
}

std::optional<Resource> Walk::testUser(Queue& leaf, const Application& application)
{
    User& user = m_cluster.userOf(application);
    UserVerdict& verdict = user.verdicts[m_partition][indexOf(m_proposal.kind)];
    if (verdict.version != leaf.users.version) {
        verdict.version = leaf.users.version;
        verdict.limit = user.present ? userLimit(m_cluster, leaf, user, m_partition, m_proposal.kind) : Resource{};
        verdict.refusedWith.reset();
    }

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
