#include "core/scheduler/requests.h"

#include "core/scheduler/users.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

void bookPending(Cluster& cluster, Application& application, PartitionId partition, const Resource& size,
                 std::int64_t count)
{
    const Resource amount = size * count;
    for (std::optional<QueueId> id = application.queue; id; id = cluster[*id].parent) {
        Resource& pending = cluster[*id].usage[partition].pending;
        pending += amount;
        cluster[partition].ranks[indexOf(*id)].asks = !pending.isZero();
    }
    AttemptUsage& usage = application.attempt.usage[partition];
    usage.pending += amount;
    usage.pendingContainers += count;
    usage.demandChanged = true;
    cluster.applicationIsIdle[indexOf(application.slot)] = false;
    if (!std::exchange(application.listedForSample, true)) {
        cluster.staleDemands.push_back(application.id());
    }
}

void countPending(Cluster& cluster, const Application& application, PartitionId partition, const Resource& size,
                  std::int64_t count)
{
    if (partition == defaultPartition) {
        cluster.count(application, [&](QueueCounters& counters) {
            counters.pending += size * count;
            counters.pendingContainers += count;
        });
    }
}

/// Adds the request's `*` entry to the books, or with a sign of -1 takes it out.
void bookRequest(Cluster& cluster, Application& application, const Request& request, std::int64_t sign)
{
    if (request.anywhere) {
        bookPending(cluster, application, request.partition, request.anywhere->size, sign * request.wanted());
        countPending(cluster, application, request.partition, request.anywhere->size, sign * request.wanted());
    }
}

void closeRequest(Cluster& cluster, Application& application, Request& request)
{
    Attempt& attempt = application.attempt;
    request.anywhere.reset();
    std::erase(attempt.openRequests, static_cast<std::uint32_t>(&request - attempt.requests.data()));
    if (attempt.openRequests.empty()) {
        stopDemanding(cluster, application);
    }
}

void replaceAnywhere(Cluster& cluster, Application& application, Request& request, const PlaceEntry& entry,
                     PartitionId partition)
{
    Attempt& attempt = application.attempt;
    const bool wasOpen = request.wanted() > 0;
    bookRequest(cluster, application, request, -1);
    request.anywhere = {.size = cluster[entry.size], .count = entry.count, .relaxes = entry.relaxes};
    request.anywhereSize = entry.size;
    request.partition = partition;
    attempt.usage[partition].everAsked = true;
    bookRequest(cluster, application, request, 1);
    if (entry.count <= 0) {
        request.hosts.clear();
        request.racks.clear();
        closeRequest(cluster, application, request);
    } else if (!wasOpen) {
        const auto keyOf = [&](std::uint32_t index) { return attempt.requests[index].key; };
        attempt.openRequests.insert(std::ranges::upper_bound(attempt.openRequests, request.key, {}, keyOf),
                                    static_cast<std::uint32_t>(&request - attempt.requests.data()));
        startDemanding(cluster, application);
    }
}

template <class Place>
PlaceEntry takeOne(FlatMap<Place, PlaceEntry>& entries, Place place)
{
    PlaceEntry& entry = entries[place];
    const PlaceEntry taken = entry;
    if (--entry.count == 0) {
        entries.erase(place);
    }
    return taken;
}

PlaceEntry oneMoreThan(PlaceEntry taken, std::int32_t count)
{
    taken.count = count + 1;
    return taken;
}

} // namespace

void updateRequests(Cluster& cluster, Application& application, const command::Ask& ask, const Resource& size,
                    PartitionId partition)
{
    endLulls(cluster, application.queue);
    Attempt& attempt = application.attempt;
    const SizeId sizeId = cluster.internSize(size);
    const RequestKey key{.priority = ask.priority, .requestId = ask.requestId};
    if (!attempt.requestByKey.contains(key)) {
        attempt.requestByKey[key] = static_cast<std::uint32_t>(attempt.requests.size());
        attempt.requests.push_back({.key = key});
    }
    Request& request = attempt.request(key);
    // A count of 0 clears the table anyway.
    if (ask.count > 0) {
        for (const auto& [host, count] : ask.hosts) {
            request.hosts[host] = {.size = sizeId, .count = count};
        }
        for (const auto& [rack, count] : ask.racks) {
            request.racks[rack] = {.size = sizeId, .count = count, .relaxes = ask.relaxTo != command::RelaxTo::Node};
        }
    }
    replaceAnywhere(cluster, application, request,
                    {.size = sizeId, .count = ask.count, .relaxes = ask.relaxTo == command::RelaxTo::Any}, partition);
}

void takeRequest(Cluster& cluster, Application& application, Request& request, ContainerSlot container,
                 Locality locality)
{
    const NodeId node = cluster[container].node;
    Taken taken{.container = container,
                .partition = request.partition,
                .anywhere = {.size = request.anywhereSize, .relaxes = request.anywhere->relaxes}};
    if (locality == Locality::Node) {
        taken.host = takeOne(request.hosts, node);
    }
    if (locality != Locality::OffSwitch) {
        taken.rack = takeOne(request.racks, cluster[node].rack);
    }
    // The two sizes differ if the master has changed its request since it was reserved or placed on a host.
    countPending(cluster, application, request.partition, cluster[container].size, -1);
    bookPending(cluster, application, request.partition, request.anywhere->size, -1);
    if (--request.anywhere->count == 0) {
        closeRequest(cluster, application, request);
    }
    application.attempt.unacquired.push_back(taken);
}

void forgetUnacquired(Cluster& cluster, Application& application, ContainerSlot container, bool giveBack)
{
    std::vector<Taken>& unacquired = application.attempt.unacquired;
    const auto found = std::ranges::find(unacquired, container, &Taken::container);
    const Taken taken = *found;
    unacquired.erase(found);
    if (!giveBack) {
        return;
    }
    const NodeId node = cluster[container].node;
    Request& request = application.attempt.request(cluster[container].key);
    if (taken.host) {
        PlaceEntry& entry = request.hosts[node];
        entry = oneMoreThan(*taken.host, entry.count);
    }
    if (taken.rack) {
        PlaceEntry& entry = request.racks[cluster[node].rack];
        entry = oneMoreThan(*taken.rack, entry.count);
    }
    replaceAnywhere(cluster, application, request, oneMoreThan(taken.anywhere, request.wanted()), taken.partition);
}

void clearRequests(Cluster& cluster, Application& application)
{
    for (const std::uint32_t index : std::exchange(application.attempt.openRequests, {})) {
        bookRequest(cluster, application, application.attempt.requests[index], -1);
    }
}

} // namespace yarnscope::scheduler
