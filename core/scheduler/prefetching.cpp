#include "core/scheduler/prefetching.h"

#include "core/scheduler/containers.h"

#include <span>

namespace yarnscope::scheduler {
namespace {

/// The containers that the nodes will report.
std::vector<ContainerSlot> prefetchReports(const Cluster& cluster, const std::vector<NodeId>& heartbeats)
{
    for (const NodeId id : heartbeats) {
        prefetch(cluster[id].present);
    }
    for (const NodeId id : heartbeats) {
        if (cluster[id].hasNews) {
            prefetchElements(cluster[id].containers);
            prefetch(cluster[id].free);
        }
    }
    std::vector<ContainerSlot> reported;
    reported.reserve(heartbeats.size() / 2);
    for (const NodeId id : heartbeats) {
        const Node& node = cluster[id];
        if (node.hasNews) {
            std::ranges::copy_if(node.containers, std::back_inserter(reported),
                                 [&](ContainerSlot slot) { return cluster.containerHasNews[indexOf(slot)]; });
        }
    }
    for (const ContainerSlot slot : reported) {
        prefetch(cluster[slot]);
    }
    return reported;
}

std::vector<ContainerSlot> prefetchExits(const Cluster& cluster, const std::vector<ContainerId>& exits)
{
    std::vector<ContainerSlot> exiting;
    exiting.reserve(exits.size());
    for (const ContainerId& id : exits) {
        // Comparing the ids would wait for the container.
        const auto* slot = cluster.containerById.find(std::hash<ContainerId>{}(id), [](ContainerSlot) { return true; });
        if (slot != nullptr) {
            prefetch(cluster[*slot]);
            exiting.push_back(*slot);
        }
    }
    return exiting;
}

void prefetchCallers(const Cluster& cluster, const std::vector<ApplicationSlot>& callers, Outlook& outlook)
{
    for (const ApplicationSlot slot : callers) {
        const Attempt& attempt = cluster[slot].attempt;
        // A master that has nothing to fetch calls to ask, and may be served at once.
        ContainerId concerned = nextContainerId(cluster, cluster[slot]);
        if (attempt.unacquired.empty()) {
            cluster.containerById.prefetch(std::hash<ContainerId>{}(concerned));
        } else {
            prefetch(cluster[attempt.unacquired.back().container]);
            --concerned.number;
        }
        outlook.news.push_back(concerned);
        if (!attempt.requests.empty()) {
            attempt.requests.back().racks.prefetch();
            attempt.requests.back().hosts.prefetch();
        }
    }
}

} // namespace

void prefetchApplication(const Application& application)
{
    prefetchUpTo(application, application.attempt.start);
    prefetch(application.submission.id);
}

void prefetchQueue(const Queue& queue)
{
    const QueueUsage& usage = queue.usage[defaultPartition];
    prefetchUpTo(queue, usage.masterLimit);
    prefetchUpTo(queue.active, queue.lull.limit);
}

void prefetchRequests(const Attempt& attempt)
{
    if (!attempt.requests.empty()) {
        prefetch(attempt.requests.back());
    }
    prefetchElements(attempt.openRequests);
}

void prefetchUser(const Cluster& cluster, const Application& application)
{
    const User& user = cluster[application.queue].users.all[application.user];
    // The rest of the verdicts is for borrowing.
    prefetchUpTo(user, user.verdicts[defaultPartition][indexOf(WalkKind::Borrowing)]);
}

void prefetchBooks(const Cluster& cluster, const Application& application)
{
    const Attempt& attempt = application.attempt;
    if (!attempt.containers.empty()) {
        prefetch(attempt.containers.back());
    }
    prefetchElements(attempt.unacquired);
    const Queue& leaf = cluster[application.queue];
    prefetch(leaf.users.all[application.user].counters);
    prefetchUpTo(leaf.settings->order, leaf.settings->userWeights);
}

void prefetchFor(const Cluster& cluster, Outlook& outlook)
{
    for (const ContainerId& id : outlook.exits) {
        cluster.containerById.prefetch(std::hash<ContainerId>{}(id));
    }
    for (const ApplicationId& id : outlook.calls) {
        cluster.applicationById.prefetchIndex(id);
    }
    // A restart can leave nodes unregistered.
    std::erase_if(outlook.heartbeats, [&](NodeId id) { return indexOf(id) >= cluster.nodes.size(); });
    const std::vector<ContainerSlot> reported = prefetchReports(cluster, outlook.heartbeats);
    const std::vector<ContainerSlot> exiting = prefetchExits(cluster, outlook.exits);

    std::vector<ApplicationSlot> callers;
    callers.reserve(outlook.calls.size());
    for (const ApplicationId& id : outlook.calls) {
        if (const auto slot = cluster.find(id)) {
            callers.push_back(*slot);
            prefetchApplication(cluster[*slot]);
        }
    }
    std::vector<ApplicationSlot> concerned = callers;

    concerned.reserve(callers.size() + reported.size());
    for (const ContainerSlot slot : reported) {
        const Container& container = cluster[slot];
        if (container.exitStatus && container.hasProcess()) {
            concerned.push_back(container.application);
            outlook.news.push_back(container.id);
            prefetchApplication(cluster[container.application]);
            cluster.containerById.prefetch(std::hash<ContainerId>{}(container.id));
        }
    }
    for (const ApplicationSlot slot : concerned) {
        prefetchQueue(cluster[cluster[slot].queue]);
    }
    for (const ApplicationSlot slot : concerned) {
        prefetchUser(cluster, cluster[slot]);
        prefetchBooks(cluster, cluster[slot]);
    }
    for (const ApplicationSlot slot : callers) {
        const Queue& leaf = cluster[cluster[slot].queue];
        prefetchRequests(cluster[slot].attempt);
        cluster[slot].attempt.requestByKey.prefetch();
        prefetch(cluster[slot].submission.label);
        prefetchElements(leaf.active);
        prefetch(leaf.settings->leaf);
        prefetch(leaf.settings->maximumAllocation);
        prefetch(leaf.settings->defaultLabel);
    }
    prefetchCallers(cluster, callers, outlook);
    for (const ApplicationSlot slot : std::span(concerned).subspan(callers.size())) {
        // It takes the place of the one that ends.
        prefetch(cluster[cluster[slot].attempt.containers.back()].position);
    }
    for (const ContainerSlot slot : exiting) {
        prefetch(cluster[cluster[slot].node].hasNews);
    }
}

} // namespace yarnscope::scheduler
