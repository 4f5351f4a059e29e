#include "core/scheduler/activation.h"

#include "core/scheduler/ordering.h"
#include "core/scheduler/tie_order.h"
#include "core/scheduler/users.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

using HeldLists = std::vector<std::vector<ApplicationSlot>>;

bool isBelowParallelLimits(Cluster& cluster, const Application& application)
{
    bool below =
        cluster.runnableOfUser[application.submission.user] < parallelLimitOf(cluster, application.submission.user);
    cluster.upFrom(application.queue,
                   [&](const Queue& queue) { below &= queue.runnable < queue.settings->maxParallelApplications; });
    return below;
}

void countAsRunnable(Cluster& cluster, Application& application)
{
    ++application.attempt.admissions;
    ++cluster.runnableOfUser[application.submission.user];
    cluster.upFrom(application.queue, [](Queue& queue) { ++queue.runnable; });
}

void letIn(Cluster& cluster, ApplicationSlot slot)
{
    Application& application = cluster[slot];
    Queue& leaf = cluster[application.queue];
    endLulls(cluster, application.queue);
    countAsRunnable(cluster, application);
    countAttempts(leaf, ensureUser(leaf, application.user), 1, 0);
    addWaiting(cluster, slot);
    if (cluster.scale().positive(cluster.total)) {
        runActivationPass(cluster, application.queue);
    }
}

void gatherHeld(const Cluster& cluster, const Queue& queue, HeldLists& lists)
{
    if (queue.runnable >= queue.settings->maxParallelApplications) {
        return;
    }
    if (queue.isLeaf()) {
        lists.push_back(queue.held);
    }
    for (const QueueId child : queue.children) {
        gatherHeld(cluster, cluster[child], lists);
    }
}

/// Merges the lists by start time, and lets in up to `most` of those that pass A6.
void admitHeld(Cluster& cluster, const HeldLists& lists, std::size_t most)
{
    struct Cursor {
        std::size_t list;
        std::size_t next;
    };
    const auto timeAt = [&](const Cursor& cursor) {
        return cursor.next < lists[cursor.list].size() ? cluster[lists[cursor.list][cursor.next]].attempt.start
                                                       : Millis::max();
    };
    const auto earlier = [&](const Cursor& one, const Cursor& other) {
        return static_cast<int>(timeAt(one) > timeAt(other)) - static_cast<int>(timeAt(one) < timeAt(other));
    };
    TieHeap<Cursor, decltype(earlier)> cursors(earlier);
    for (std::size_t list = 0; list < lists.size(); ++list) {
        cursors.push({.list = list, .next = 0});
    }

    std::vector<ApplicationSlot> admitted;
    std::optional<ApplicationSlot> previous;
    while (admitted.size() < most && !cursors.empty() && timeAt(cursors.top()) != Millis::max()) {
        const Cursor cursor = cursors.pop();
        cursors.push({.list = cursor.list, .next = cursor.next + 1});
        const ApplicationSlot slot = lists[cursor.list][cursor.next];
        if (std::exchange(previous, slot) == slot) {
            continue;
        }
        cluster[slot].attempt.runnable = isBelowParallelLimits(cluster, cluster[slot]);
        if (cluster[slot].attempt.runnable) {
            letIn(cluster, slot);
            admitted.push_back(slot);
        }
    }
    for (const ApplicationSlot slot : admitted) {
        std::erase(cluster[cluster[slot].queue].held, slot);
        std::erase(cluster.heldOfUser[cluster[slot].submission.user], slot);
    }
}

/// A7
void admitHeldAfter(Cluster& cluster, const Application& ended)
{
    const Queue* highest = nullptr;
    cluster.upFrom(ended.queue, [&](const Queue& queue) {
        if (queue.runnable == queue.settings->maxParallelApplications - 1) {
            highest = &queue;
        }
    });
    HeldLists lists;
    if (highest != nullptr) {
        gatherHeld(cluster, *highest, lists);
    }
    const std::string& user = ended.submission.user;
    if (cluster.runnableOfUser[user] == parallelLimitOf(cluster, user) - 1) {
        lists.push_back(cluster.heldOfUser[user]);
    }
    admitHeld(cluster, lists, lists.size());
}

/// A11. `userLimits` holds what the first attempt of this pass found, by partition (A10).
bool passesMasterLimits(Cluster& cluster, const Application& application,
                        PerPartition<std::optional<Resource>>& userLimits)
{
    Queue& leaf = cluster[application.queue];
    const PartitionId partition = application.masterPartition;
    const QueueUsage& usage = leaf.usage[partition];
    const Resource& size = application.attempt.masterCharge;
    const bool waived = areMasterLimitsWaived(cluster, leaf, partition);
    if (!waived && !cluster.calculator().fits(usage.masterUsed + size, usage.masterLimit)) {
        return false;
    }
    User& user = ensureUser(leaf, application.user);
    if (!userLimits[partition]) {
        userLimits[partition] = userMasterLimit(cluster, leaf, partition, user.weight);
    }
    return waived || cluster.calculator().fits(user.usage[partition].masterUsed + size, *userLimits[partition]);
}

void chargeMaster(Cluster& cluster, const Application& application, const Resource& change)
{
    cluster[application.queue].usage[application.masterPartition].masterUsed += change;
    cluster.userOf(application).usage[application.masterPartition].masterUsed += change;
}

} // namespace

void joinLeaf(Cluster& cluster, ApplicationSlot slot)
{
    Application& application = cluster[slot];
    application.attempt.runnable = isBelowParallelLimits(cluster, application);
    if (application.attempt.runnable) {
        letIn(cluster, slot);
    } else {
        ensureUser(cluster[application.queue], application.user);
        cluster[application.queue].held.push_back(slot);
        cluster.heldOfUser[application.submission.user].push_back(slot);
    }
}

void joinLeafAsActive(Cluster& cluster, ApplicationSlot slot)
{
    Application& application = cluster[slot];
    Queue& leaf = cluster[application.queue];
    countAsRunnable(cluster, application);
    countAttempts(leaf, ensureUser(leaf, application.user), 0, 1);
    addActive(cluster, slot);
    markRankStale(cluster, slot);
    chargeMaster(cluster, application, application.attempt.masterCharge);
}

void leaveLeaf(Cluster& cluster, ApplicationSlot slot)
{
    Application& application = cluster[slot];
    Attempt& attempt = application.attempt;
    Queue& leaf = cluster[application.queue];
    User& user = ensureUser(leaf, application.user);
    if (attempt.admissions > 0) {
        --leaf.runnable;
    } else {
        std::erase(leaf.held, slot);
    }
    if (attempt.active) {
        chargeMaster(cluster, application, -attempt.masterCharge);
    }
    countAttempts(leaf, user, attempt.active ? 0 : -1, attempt.active ? -1 : 0);
    removeActive(cluster, slot);
    if (std::exchange(attempt.waiting, false)) {
        std::erase(leaf.waiting, slot);
    }
    if (user.attempts() == 0) {
        dropUser(cluster, leaf, application.user);
    }
    runActivationPass(cluster, application.queue);

    if (attempt.runnable) {
        --cluster.runnableOfUser[application.submission.user];
        cluster.upFrom(*leaf.parent, [](Queue& queue) { --queue.runnable; });
        admitHeldAfter(cluster, application);
    } else {
        std::erase(cluster.heldOfUser[application.submission.user], slot);
    }
}

void runActivationPass(Cluster& cluster, QueueId leafId)
{
    Queue& leaf = cluster[leafId];
    cluster.markForSample(leafId);
    for (const PartitionId partition : cluster.partitionIds) {
        if (leaf.usage[partition].accessible) {
            leaf.usage[partition].masterLimit = queueMasterLimit(cluster, leaf, partition);
        }
    }
    PerPartition<std::optional<Resource>> userLimits;
    std::size_t kept = 0;
    for (const ApplicationSlot slot : leaf.waiting) {
        Application& application = cluster[slot];
        if (passesMasterLimits(cluster, application, userLimits)) {
            application.attempt.waiting = false;
            countAttempts(leaf, cluster.userOf(application), -1, 1);
            addActive(cluster, slot);
            chargeMaster(cluster, application, application.attempt.masterCharge);
        } else {
            leaf.waiting[kept++] = slot;
        }
    }
    leaf.waiting.resize(kept);
}

void admitAllHeld(Cluster& cluster)
{
    HeldLists lists;
    gatherHeld(cluster, cluster[rootQueue], lists);
    admitHeld(cluster, lists, std::numeric_limits<std::size_t>::max());
}

} // namespace yarnscope::scheduler
