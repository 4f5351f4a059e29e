#include "core/scheduler/proposal.h"

#include "core/scheduler/containers.h"
#include "core/scheduler/ordering.h"
#include "core/scheduler/prefetching.h"
#include "core/scheduler/requests.h"
#include "core/scheduler/users.h"

namespace yarnscope::scheduler {
namespace {

/// What the victims free, or nothing if Hadoop finds that one of them has already ended.
std::optional<Resource> freedByVictims(const Cluster& cluster, const Proposal& proposal)
{
    Resource freed;
    for (const ContainerSlot slot : proposal.victims) {
        if (cluster[slot].state != ContainerState::Lingering) {
            freed += cluster[slot].size;
        } else if (cluster.find(cluster[slot].id.application)) {
            return std::nullopt;
        }
    }
    return freed;
}

bool isWithinLimits(Cluster& cluster, const Proposal& proposal, const Resource& released)
{
    const Application& application = cluster[proposal.application];
    const PartitionId partition = cluster[proposal.node].partition;
    const User& user = cluster.userOf(application);
    const Resource limit = userLimit(cluster, cluster[application.queue], user, partition, proposal.kind);
    bool within = !cluster.scale().greater(user.usage[partition].used - released, limit);
    cluster.upFrom(application.queue, [&](const Queue& queue) {
        const QueueUsage& usage = queue.usage[partition];
        const Resource& maximum = proposal.kind == WalkKind::Own ? usage.maximum : cluster[partition].total;
        within &= cluster.calculator().fits(usage.used + proposal.size - released, maximum);
    });
    return within;
}

bool isAcceptable(Cluster& cluster, const Proposal& proposal)
{
    const std::optional<Resource> freed = freedByVictims(cluster, proposal);
    if (!freed ||
        (!proposal.reserves && !cluster.calculator().fits(proposal.size, cluster[proposal.node].free + *freed))) {
        return false;
    }
    return proposal.served ||
           isWithinLimits(cluster, proposal, proposal.givenUp ? *freed + cluster[*proposal.givenUp].size : *freed);
}

ContainerSlot newContainer(Cluster& cluster, const Proposal& proposal)
{
    Application& application = cluster[proposal.application];
    const ContainerId id = nextContainerId(cluster, application);
    application.attempt.lastContainerNumber = id.number;
    return addContainer(cluster, {.id = id,
                                  .key = proposal.request->key,
                                  .size = proposal.size,
                                  .created = cluster.now,
                                  .application = proposal.application,
                                  .queue = application.queue,
                                  .node = proposal.node,
                                  .requested = proposal.request->partition,
                                  .state = proposal.reserves ? ContainerState::Reserved : ContainerState::Allocated,
                                  .wasReserved = proposal.reserves});
}

event::Placement placementOf(const Cluster& cluster, const Container& container)
{
    return {.container = container.id,
            .node = container.node,
            .queue = container.queue,
            .partition = cluster[container.node].partition,
            .size = container.size,
            .priority = container.key.priority,
            .requestId = container.key.requestId};
}

void allocate(Cluster& cluster, const Proposal& proposal, ContainerSlot slot)
{
    Application& application = cluster[proposal.application];
    if (proposal.served) {
        unreserveNode(cluster, slot);
        cluster[slot].state = ContainerState::Allocated;
        cluster[slot].created = cluster.now;
        cluster[slot].requested = proposal.request->partition;
    }
    takeRequest(cluster, application, *proposal.request, slot, proposal.locality);
    occupyNode(cluster, slot, proposal.size);
    constexpr std::array counterOf{&QueueCounters::aggregateNodeLocal, &QueueCounters::aggregateRackLocal,
                                   &QueueCounters::aggregateOffSwitch};
    cluster.count(application, [&](QueueCounters& counters) { ++(counters.*counterOf[indexOf(proposal.locality)]); });
    if (!application.attempt.master) {
        cluster.followUps.push_back({.kind = FollowUp::Kind::FetchMaster, .application = proposal.application});
    }
}

} // namespace

bool commit(Cluster& cluster, const Proposal& proposal, EventSink& events)
{
    if (proposal.served && proposal.reserves) {
        ++proposal.request->renewals;
        return true;
    }
    prefetchBooks(cluster, cluster[proposal.application]);
    cluster.containerById.prefetch(std::hash<ContainerId>{}(nextContainerId(cluster, cluster[proposal.application])));
    if (!isAcceptable(cluster, proposal)) {
        return false;
    }
    const ContainerSlot slot = proposal.served ? *proposal.served : newContainer(cluster, proposal);
    if (proposal.reserves) {
        reserveNode(cluster, slot);
    } else {
        allocate(cluster, proposal, slot);
    }
    for (const ContainerSlot victim : proposal.victims) {
        // Hadoop counts on a victim in the same leaf, but never kills it.
        if (cluster[victim].state != ContainerState::Lingering && cluster[victim].queue != cluster[slot].queue) {
            endContainer(cluster, victim, {exit_status::preempted, EndCause::Preempted, false}, events);
        }
    }
    if (proposal.givenUp) {
        dropReservation(cluster, *proposal.givenUp, events);
    }
    if (!proposal.served) {
        markRankStale(cluster, proposal.application);
        chargeQueues(cluster, slot, proposal.size, events);
    }
    if (proposal.reserves) {
        events.accept(cluster.now, event::Reserved{placementOf(cluster, cluster[slot])});
    } else {
        events.accept(cluster.now, event::Allocated{placementOf(cluster, cluster[slot]), proposal.locality,
                                                    proposal.served.has_value()});
    }
    return true;
}

} // namespace yarnscope::scheduler
