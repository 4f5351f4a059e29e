#include "core/scheduler/lull.h"

#include "core/scheduler/limits.h"

#include <cmath>
#include <limits>
#include <utility>

namespace yarnscope::scheduler {
namespace {

/// A request that names more places soon meets one of them, and listing them would cost more than the lull saves.
constexpr std::size_t mostPlacesOfAWaiter = 256;

template <std::size_t Size, class Place>
std::size_t bitOf(const std::bitset<Size>&, Place place)
{
    return indexOf(place) % Size;
}

void preparePlaces(Interest& interest)
{
    if (!std::exchange(interest.inPlaces, true)) {
        interest.racks.reset();
        interest.hosts.reset();
    }
}

void addRoom(Interest& interest, const Resource& room)
{
    interest.room = std::exchange(interest.inRoom, true) ? minPerType(interest.room, room) : room;
}

bool isOfInterest(const Cluster& cluster, const Interest& interest, NodeId id)
{
    const Node& node = cluster[id];
    return (interest.inRoom && (cluster.calculator().holdsOne(node.free, interest.room) || node.hasKillable())) ||
           (interest.inPlaces &&
            (interest.hosts[bitOf(interest.hosts, id)] || interest.racks[bitOf(interest.racks, node.rack)]));
}

/// Whether the request's next chance is past the delay. If not, the lull lasts only until one is.
bool hasWaitedOut(Lull& lull, const Waiter& waiter, const Request& request, float delay)
{
    const std::int64_t left = truncated(std::floor(delay)) - request.chances;
    if (left > 0 && waiter.keptChance) {
        lull.repeatsLeft = std::min(lull.repeatsLeft, left);
    }
    return left <= 0;
}

/// The hosts and racks where A35 takes another turn than elsewhere. `waitsForRoom` is whether the request takes any
/// node with room, and no other.
void addPlaces(const Cluster& cluster, Lull& lull, const Waiter& waiter, const Request& request, bool waitsForRoom)
{
    Interest& interest = lull.interest;
    const auto mayTake = [&](const PlaceEntry& entry) { return !waitsForRoom || entry.size != request.anywhereSize; };
    const bool takesRacks = hasWaitedOut(lull, waiter, request, rackDelay(cluster));
    for (const auto& [rack, entry] : request.racks) {
        if (entry.count > 0 && (entry.relaxes ? takesRacks && mayTake(entry) : request.anywhere->relaxes)) {
            preparePlaces(interest);
            interest.racks[bitOf(interest.racks, rack)] = true;
        }
    }
    for (const auto& [host, entry] : request.hosts) {
        if (entry.count > 0 && mayTake(entry)) {
            preparePlaces(interest);
            interest.hosts[bitOf(interest.hosts, host)] = true;
        }
    }
}

/// False if the request does not treat most nodes alike.
bool addWaiter(const Cluster& cluster, Lull& lull, const Waiter& waiter)
{
    const Attempt& attempt = cluster[waiter.application].attempt;
    const Request& request = attempt.requests[waiter.request];
    const RequestEntry& anywhere = *request.anywhere;
    lull.hasWaiters = true;
    lull.margin = maxPerType(lull.margin, anywhere.size);
    if (!waiter.looked) {
        return true;
    }
    if (waiter.keptChance != anywhere.relaxes || request.entryCount() > mostPlacesOfAWaiter ||
        (!attempt.master && !attempt.avoidedNodes.empty())) {
        return false;
    }
    const bool takesAny = anywhere.relaxes && hasWaitedOut(lull, waiter, request, offSwitchDelay(cluster, request));
    if (takesAny && waiter.wouldReserve) {
        return false;
    }
    if (takesAny) {
        addRoom(lull.interest, anywhere.size);
    }
    if (!request.racks.empty()) {
        addPlaces(cluster, lull, waiter, request, takesAny);
    }
    return true;
}

bool addChild(const Cluster& cluster, Lull& lull, const Lull& child)
{
    if (!child.holds) {
        return false;
    }
    lull.roomy &= child.roomy;
    lull.hasWaiters |= child.hasWaiters;
    lull.repeatsLeft = std::min(lull.repeatsLeft, child.repeatsLeft);
    if (lull.roomy) {
        // A24 rounds the child's limit down.
        lull.margin = maxPerType(lull.margin, child.margin + cluster.calculator().minimum);
    }
    if (child.interest.inRoom) {
        addRoom(lull.interest, child.interest.room);
    }
    if (child.interest.inPlaces) {
        preparePlaces(lull.interest);
        lull.interest.racks |= child.interest.racks;
        lull.interest.hosts |= child.interest.hosts;
    }
    return true;
}

bool leavesMargin(const Cluster& cluster, const Queue& queue, const Resource& limit)
{
    return cluster.calculator().fits(queue.usage[queue.lull.partition].used + queue.lull.margin, limit);
}

void countRepeats(Lull& lull, std::int64_t repeats)
{
    lull.repeats += repeats;
    lull.repeatsLeft -= repeats;
}

/// Does what the counted visits would have done at this level.
void passDown(Cluster& cluster, Queue& queue)
{
    Lull& lull = queue.lull;
    const std::int64_t repeats = std::exchange(lull.repeats, 0);
    const bool limitMoved = std::exchange(lull.limitMoved, false);
    if (repeats == 0 || (!limitMoved && !lull.hasWaiters)) {
        return;
    }
    for (const QueueId id : lull.visited) {
        Queue& child = cluster[id];
        countRepeats(child.lull, repeats);
        if (limitMoved) {
            child.lull.limit = childLimit(cluster, queue, child, lull.partition, lull.limit, {});
            child.lull.limitMoved = true;
        }
    }
    for (const Waiter& waiter : lull.waiters) {
        Request& request = cluster[waiter.application].attempt.requests[waiter.request];
        request.missed += request.partition == defaultPartition ? repeats : 0;
        request.chances += waiter.keptChance ? repeats : 0;
    }
    if (limitMoved && lull.publishes) {
        queue.publishedLimit = limitToPublish(cluster, queue, lull.limit);
    }
}

void endLullsBelow(Cluster& cluster, Queue& queue)
{
    endLull(cluster, queue);
    for (const QueueId child : queue.children) {
        endLullsBelow(cluster, cluster[child]);
    }
}

} // namespace

void beginLull(const Cluster& cluster, Queue& queue, PartitionId partition, const Resource& handedLimit,
               const Resource& blocked)
{
    Lull& lull = queue.lull;
    lull.partition = partition;
    lull.limit = handedLimit;
    lull.blocked = blocked;
    lull.margin = cluster.calculator().minimum;
    lull.repeatsLeft = std::numeric_limits<std::int64_t>::max();
    lull.hasWaiters = lull.interest.inPlaces = lull.interest.inRoom = false;
    lull.holds =
        std::ranges::all_of(lull.visited,
                            [&](QueueId child) { return addChild(cluster, lull, cluster[child].lull); }) &&
        std::ranges::all_of(lull.waiters, [&](const Waiter& waiter) { return addWaiter(cluster, lull, waiter); });
    lull.roomy = lull.roomy && leavesMargin(cluster, queue, handedLimit) &&
                 leavesMargin(cluster, queue, cluster.calculator().roundDown(queue.usage[partition].maximum));
}

bool repeatVisit(const Cluster& cluster, Queue& queue, NodeId node, const Resource& handedLimit)
{
    Lull& lull = queue.lull;
    if (!lull.holds || lull.repeatsLeft == 0 || lull.partition != cluster[node].partition ||
        isOfInterest(cluster, lull.interest, node)) {
        return false;
    }
    if (handedLimit != lull.limit) {
        if (!lull.roomy || !leavesMargin(cluster, queue, handedLimit)) {
            return false;
        }
        lull.limit = handedLimit;
        lull.limitMoved = true;
    }
    countRepeats(lull, 1);
    return true;
}

void endLull(Cluster& cluster, Queue& queue)
{
    if (std::exchange(queue.lull.holds, false)) {
        passDown(cluster, queue);
    }
}

void endLulls(Cluster& cluster, QueueId leaf)
{
    Queue& queue = cluster[leaf];
    if (queue.parent) {
        endLulls(cluster, *queue.parent);
    }
    endLull(cluster, queue);
}

void endAllLulls(Cluster& cluster)
{
    if (!cluster.queues.empty()) {
        endLullsBelow(cluster, cluster[rootQueue]);
    }
}

void settleLulls(Cluster& cluster, QueueId leaf)
{
    Queue& queue = cluster[leaf];
    if (queue.parent) {
        settleLulls(cluster, *queue.parent);
    }
    passDown(cluster, queue);
}

} // namespace yarnscope::scheduler
