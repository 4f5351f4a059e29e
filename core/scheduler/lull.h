#pragma once

#include "core/model/resource.h"
#include "core/scheduler/container.h"

#include <bitset>
#include <vector>

/// Most visits to a queue go just as the one before: nobody takes the node, and a few counters move. A lull remembers
/// such a visit, so that the next ones are only counted. What they owe (A26, A37) is passed down a level when the lull
/// ends or is settled. Whatever changes a leaf ends the lulls above it first.
namespace yarnscope::scheduler {

struct Cluster;
struct Queue;

/// A request that was given a chance at a node, and let it pass.
struct Waiter {
    ApplicationSlot application{};
    std::uint32_t request = 0;
    /// Whether it got as far as the levels of A35, and whether it kept the chance.
    bool looked = false;
    bool keptChance = false;
    /// Whether it would reserve a node that has no room for it (A38).
    bool wouldReserve = false;
};

/// The nodes at which a visit might go otherwise. It may name too many, but never too few.
struct Interest {
    bool inPlaces = false;
    /// In any node that has `room` free.
    bool inRoom = false;
    Resource room;
    /// By id, modulo the size.
    std::bitset<512> racks;
    std::bitset<2048> hosts;
};

struct Lull {
    bool holds = false;
    /// With `margin` of room the visit goes the same under any limit. Otherwise it needs the same `limit`.
    bool roomy = false;
    bool limitMoved = false;
    bool hasWaiters = false;
    /// A leaf's visit got as far as A26.
    bool publishes = false;
    PartitionId partition{};
    /// The visits that were only counted, and how many more there can be before some request has waited enough.
    std::int64_t repeats = 0;
    std::int64_t repeatsLeft = 0;

    /// The children, or the requests, that the visit reached.
    std::vector<QueueId> visited;
    std::vector<Waiter> waiters;

    Resource limit;
    Resource margin;
    /// A25
    Resource blocked;
    Interest interest;
};

/// After a fruitless visit of the ordinary walk, which has noted whom it reached, and has cleared `roomy` if the limit
/// stopped it. No lull begins if the next visit might go otherwise at any node.
void beginLull(const Cluster& cluster, Queue& queue, PartitionId partition, const Resource& handedLimit,
               const Resource& blocked);

/// Counts a visit for the node, if the queue's lull says how it would go.
bool repeatVisit(const Cluster& cluster, Queue& queue, NodeId node, const Resource& handedLimit);

/// Before a visit. The parent has no lull.
void endLull(Cluster& cluster, Queue& queue);
/// Before a change to the leaf, its users or its applications.
void endLulls(Cluster& cluster, QueueId leaf);
/// Before any other change, and before a walk's counters are read from outside.
void endAllLulls(Cluster& cluster);
/// Brings the leaf's published limit and its requests' counters up to date.
void settleLulls(Cluster& cluster, QueueId leaf);

} // namespace yarnscope::scheduler
