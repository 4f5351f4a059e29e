#pragma once

#include "core/scheduler/cluster.h"

/// Booking and freeing containers and reservations, on the node, the attempt, the user and the queues.
namespace yarnscope::scheduler {

inline ContainerId nextContainerId(const Cluster& cluster, const Application& application)
{
    return {application.id(), application.attempt.number, cluster.epoch, application.attempt.lastContainerNumber + 1};
}

/// Gives the container its slot; it is booked nowhere yet.
ContainerSlot addContainer(Cluster& cluster, const Container& container);

/// Books an allocated container on its node and its attempt. `charge` is what the attempt's usage rises by.
void occupyNode(Cluster& cluster, ContainerSlot slot, const Resource& charge);

/// Books a new container or reservation on its user and its queues.
void chargeQueues(Cluster& cluster, ContainerSlot slot, const Resource& charge, EventSink& events);

void reserveNode(Cluster& cluster, ContainerSlot slot);
/// Clears the reservation from its node and its attempt, and leaves the queues' `used` as it is.
void unreserveNode(Cluster& cluster, ContainerSlot slot);
/// Ends the reservation unfulfilled; dropReservation also says so.
void freeReservation(Cluster& cluster, ContainerSlot slot);
void dropReservation(Cluster& cluster, ContainerSlot slot, EventSink& events);
/// P25
void moveReservation(Cluster& cluster, ContainerSlot slot, NodeId target);

struct Ending {
    int exitStatus = exit_status::aborted;
    EndCause cause = EndCause::Exited;
    /// A lazy kill does not give back what an unfetched container took (A3).
    bool givesBackRequest = true;
};

/// Ends a live container. If its node had reported it running, it lingers there, unless the node itself ends it.
void endContainer(Cluster& cluster, ContainerSlot slot, const Ending& ending, EventSink& events);

/// The node has the room back; the slot is free.
void vacateNode(Cluster& cluster, ContainerSlot slot);

/// P37
void markKillable(Cluster& cluster, ContainerSlot slot);

/// The master fetches its new containers (L7).
void acquireContainers(Cluster& cluster, Application& application, EventSink& events);

/// By key, then by the name of the node.
std::vector<ContainerSlot> reservationsOf(const Cluster& cluster, const Attempt& attempt);

} // namespace yarnscope::scheduler
