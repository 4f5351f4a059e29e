#include "core/scheduler/containers.h"

#include "core/scheduler/capacities.h"
#include "core/scheduler/ordering.h"
#include "core/scheduler/requests.h"
#include "core/scheduler/users.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

void freeSlot(Cluster& cluster, ContainerSlot slot)
{
    cluster.containerById.remove(std::hash<ContainerId>{}(cluster[slot].id),
                                 [slot](ContainerSlot other) { return other == slot; });
    cluster.containerHasNews[indexOf(slot)] = false;
    cluster.containers.remove(slot);
}

void bookUsed(Cluster& cluster, Queue& queue, PartitionId partition, const Resource& change)
{
    queue.usage[partition].used += change;
    updateUtilization(cluster, cluster.idOf(queue), partition);
}

void releaseFromQueues(Cluster& cluster, const Container& container)
{
    const PartitionId partition = cluster[container.node].partition;
    markRankStale(cluster, container.application);
    bookUser(cluster, cluster[container.application], partition, -container.size);
    cluster.upFrom(container.queue, [&](Queue& queue) {
        bookUsed(cluster, queue, partition, -container.size);
        if (container.killableInQueues) {
            queue.usage[partition].killable -= container.size;
        }
    });
}

void bookReserved(Cluster& cluster, const Container& reservation, std::int64_t sign)
{
    const PartitionId partition = cluster[reservation.node].partition;
    const Resource change = reservation.size * sign;
    Application& application = cluster[reservation.application];
    application.attempt.requests[reservation.request].renewals = 0;
    application.attempt.usage[partition].reserved += change;
    cluster.applicationIsIdle[indexOf(reservation.application)] = false;
    cluster.upFrom(reservation.queue, [&](Queue& queue) { queue.usage[partition].reserved += change; });
    if (partition == defaultPartition) {
        cluster.count(application, [&](QueueCounters& counters) {
            counters.reserved += change;
            counters.reservedContainers += sign;
        });
    }
}

void gatherKillable(const Cluster& cluster, const Queue& queue, PartitionId partition,
                    std::vector<ContainerSlot>& found)
{
    for (const auto* list : {&queue.active, &queue.waiting}) {
        for (const ApplicationSlot application : *list) {
            std::ranges::copy_if(
                cluster[application].attempt.containers, std::back_inserter(found), [&](ContainerSlot slot) {
                    return cluster[slot].killableInQueues && cluster[cluster[slot].node].partition == partition;
                });
        }
    }
    for (const QueueId child : queue.children) {
        gatherKillable(cluster, cluster[child], partition, found);
    }
}

/// A parent that has been pushed over its maximum kills its killable containers (P37).
void enforceMaximum(Cluster& cluster, const Queue& parent, PartitionId partition, EventSink& events)
{
    const QueueUsage& usage = parent.usage[partition];
    if (usage.killable.isZero() || !(usage.maximum.isZero() ? usage.absoluteMaximum < usage.absoluteUtilization
                                                            : cluster.scale().less(usage.maximum, usage.used))) {
        return;
    }
    std::vector<ContainerSlot> killable;
    gatherKillable(cluster, parent, partition, killable);
    cluster.sortById(killable);
    killable.erase(std::ranges::unique(killable).begin(), killable.end());
    for (const ContainerSlot slot : killable) {
        if (cluster.scale(partition).greater(usage.used, usage.maximum)) {
            endContainer(cluster, slot, {exit_status::preempted, EndCause::Preempted, false}, events);
        }
    }
}

} // namespace

ContainerSlot addContainer(Cluster& cluster, const Container& container)
{
    const ContainerSlot slot = cluster.containers.add(container);
    cluster.containerById.add(std::hash<ContainerId>{}(container.id), slot);
    if (indexOf(slot) == cluster.containerHasNews.size()) {
        cluster.containerHasNews.push_back(false);
    }
    return slot;
}

void occupyNode(Cluster& cluster, ContainerSlot slot, const Resource& charge)
{
    Container& container = cluster[slot];
    Node& node = cluster[container.node];
    Application& application = cluster[container.application];
    node.free -= container.size;
    node.containers.push_back(slot);
    application.attempt.masterRuns |= container.master && application.attempt.master == container.id;
    container.position = static_cast<std::uint32_t>(application.attempt.containers.size());
    application.attempt.containers.push_back(slot);
    application.attempt.usage[node.partition].used += charge;
    if (node.partition == defaultPartition) {
        cluster.count(application, [&](QueueCounters& counters) {
            counters.allocated += container.size;
            ++counters.allocatedContainers;
            ++counters.aggregateAllocated;
        });
    }
}

void chargeQueues(Cluster& cluster, ContainerSlot slot, const Resource& charge, EventSink& events)
{
    Container& container = cluster[slot];
    const PartitionId partition = cluster[container.node].partition;
    container.borrowed = container.requested == defaultPartition && partition != defaultPartition;
    bookUser(cluster, cluster[container.application], partition, charge);
    cluster.upFrom(container.queue, [&](Queue& queue) {
        bookUsed(cluster, queue, partition, charge);
        if (!queue.isLeaf()) {
            enforceMaximum(cluster, queue, partition, events);
        }
    });
}

void reserveNode(Cluster& cluster, ContainerSlot slot)
{
    Container& reservation = cluster[slot];
    Attempt& attempt = cluster[reservation.application].attempt;
    cluster[reservation.node].reservation = slot;
    reservation.request = attempt.requestByKey.find(reservation.key)->second;
    attempt.requests[reservation.request].reservations.push_back(slot);
    bookReserved(cluster, reservation, 1);
}

void unreserveNode(Cluster& cluster, ContainerSlot slot)
{
    const Container& reservation = cluster[slot];
    cluster[reservation.node].reservation.reset();
    std::erase(cluster[reservation.application].attempt.requests[reservation.request].reservations, slot);
    bookReserved(cluster, reservation, -1);
}

void freeReservation(Cluster& cluster, ContainerSlot slot)
{
    endLulls(cluster, cluster[slot].queue);
    unreserveNode(cluster, slot);
    releaseFromQueues(cluster, cluster[slot]);
    freeSlot(cluster, slot);
}

void dropReservation(Cluster& cluster, ContainerSlot slot, EventSink& events)
{
    events.accept(cluster.now, event::Unreserved{cluster[slot].id, cluster[slot].node});
    freeReservation(cluster, slot);
}

void moveReservation(Cluster& cluster, ContainerSlot slot, NodeId target)
{
    cluster[std::exchange(cluster[slot].node, target)].reservation.reset();
    cluster[target].reservation = slot;
    cluster[slot].hasMoved = true;
}

void endContainer(Cluster& cluster, ContainerSlot slot, const Ending& ending, EventSink& events)
{
    Container& container = cluster[slot];
    Node& node = cluster[container.node];
    Application& application = cluster[container.application];
    Attempt& attempt = application.attempt;

    endLulls(cluster, container.queue);
    cluster[attempt.containers.back()].position = container.position;
    attempt.containers[container.position] = attempt.containers.back();
    attempt.containers.pop_back();
    attempt.usage[node.partition].used -= container.size;
    if (node.partition == defaultPartition) {
        cluster.count(application, [&](QueueCounters& counters) {
            counters.allocated -= container.size;
            --counters.allocatedContainers;
            ++counters.aggregateReleased;
        });
    }
    if (ending.exitStatus == exit_status::preempted) {
        ++cluster[container.queue].preempted;
    }
    releaseFromQueues(cluster, container);
    container.killableInQueues = false;
    attempt.masterRuns &= attempt.master != container.id;
    if (container.state == ContainerState::Allocated) {
        forgetUnacquired(cluster, application, slot, ending.givesBackRequest);
    }
    events.accept(cluster.now, event::Completed{container.id, ending.exitStatus, ending.cause});
    if (container.master && !attempt.stopped) {
        cluster.followUps.push_back({.kind = FollowUp::Kind::MasterEnded,
                                     .application = container.application,
                                     .exitStatus = ending.exitStatus,
                                     .node = container.node});
    }
    if (container.state == ContainerState::Running && ending.cause != EndCause::Exited &&
        ending.cause != EndCause::NodeLost) {
        container.state = ContainerState::Lingering;
        cluster.markForReport(slot);
    } else {
        vacateNode(cluster, slot);
    }
}

void vacateNode(Cluster& cluster, ContainerSlot slot)
{
    const Container& container = cluster[slot];
    Node& node = cluster[container.node];
    node.free += container.size;
    if (container.killableOnNode) {
        node.killable -= container.size;
    }
    *std::ranges::find(node.containers, slot) = node.containers.back();
    node.containers.pop_back();
    freeSlot(cluster, slot);
}

void markKillable(Cluster& cluster, ContainerSlot slot)
{
    Container& container = cluster[slot];
    Node& node = cluster[container.node];
    if (container.state != ContainerState::Reserved && !std::exchange(container.killableOnNode, true)) {
        node.killable += container.size;
        node.mayHaveKillable = true;
    }
    // Hadoop adds the amount again for a container that is marked twice, and takes it off once.
    if (cluster[container.queue].tracksKillable && cluster.find(container.id.application)) {
        container.killableInQueues = container.state != ContainerState::Lingering;
        cluster.upFrom(container.queue, [&](Queue& queue) { queue.usage[node.partition].killable += container.size; });
    }
}

void acquireContainers(Cluster& cluster, Application& application, EventSink& events)
{
    Attempt& attempt = application.attempt;
    for (const Taken& taken : attempt.unacquired) {
        prefetch(cluster[taken.container]);
    }
    for (const Taken& taken : attempt.unacquired) {
        prefetch(cluster[cluster[taken.container].node].hasNews);
    }
    for (const Taken& taken : attempt.unacquired) {
        Container& container = cluster[taken.container];
        container.state = ContainerState::Acquired;
        if (!attempt.master) {
            container.master = true;
            attempt.master = container.id;
            attempt.masterRuns = true;
        }
        cluster.markForReport(taken.container);
        ++cluster.acquiredContainers;
        events.accept(cluster.now, event::Acquired{container.id, container.master});
    }
    attempt.unacquired.clear();
}

std::vector<ContainerSlot> reservationsOf(const Cluster& cluster, const Attempt& attempt)
{
    std::vector<ContainerSlot> reservations;
    for (const Request& request : attempt.requests) {
        reservations.insert(reservations.end(), request.reservations.begin(), request.reservations.end());
    }
    std::ranges::sort(reservations, {}, [&](ContainerSlot slot) {
        return std::tie(cluster[slot].key, cluster[cluster[slot].node].name);
    });
    return reservations;
}

} // namespace yarnscope::scheduler
