#include "core/scheduler/requests.h"

#include "core/scheduler/users.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

void bookPending(Cluster& cluster, Application& application, PartitionId partition, const Resource& size,
                 std::int64_t count)
{
    const Resource amount = size * count;
    cluster.upFrom(application.queue, [&](Queue& queue) { queue.usage[partition].pending += amount; });
    AttemptUsage& usage = application.attempt.usage[partition];
    usage.pending += amount;
    usage.pendingContainers += count;
    usage.demandChanged = true;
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

void replaceAnywhere(Cluster& cluster, Application& application, Request& request, const RequestEntry& entry,
                     PartitionId partition)
{
    Attempt& attempt = application.attempt;
    const bool wasOpen = request.wanted() > 0;
    bookRequest(cluster, application, request, -1);
    request.anywhere = entry;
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
                                    attempt.requestByKey.at(request.key));
        startDemanding(cluster, application);
    }
}

template <class Place>
RequestEntry takeOne(std::unordered_map<Place, RequestEntry>& entries, Place place)
{
    const auto found = entries.find(place);
    const RequestEntry entry = found->second;
    if (--found->second.count == 0) {
        entries.erase(found);
    }
    return entry;
}

RequestEntry oneMoreThan(RequestEntry taken, std::int32_t count)
{
    taken.count = count + 1;
    return taken;
}

} // namespace

void updateRequests(Cluster& cluster, Application& application, const command::Ask& ask, const Resource& size,
                    PartitionId partition)
{
    Attempt& attempt = application.attempt;
    const RequestKey key{.priority = ask.priority, .requestId = ask.requestId};
    const auto [place, isNew] =
        attempt.requestByKey.try_emplace(key, static_cast<std::uint32_t>(attempt.requests.size()));
    if (isNew) {
        attempt.requests.push_back({.key = key});
    }
    Request& request = attempt.requests[place->second];
    for (const auto& [host, count] : ask.hosts) {
        request.hosts[host] = {.size = size, .count = count};
    }
    for (const auto& [rack, count] : ask.racks) {
        request.racks[rack] = {.size = size, .count = count, .relaxes = ask.relaxTo != command::RelaxTo::Node};
    }
    replaceAnywhere(cluster, application, request,
                    {.size = size, .count = ask.count, .relaxes = ask.relaxTo == command::RelaxTo::Any}, partition);
}

void takeRequest(Cluster& cluster, Application& application, Request& request, ContainerSlot container,
                 Locality locality)
{
    const NodeId node = cluster[container].node;
    Taken taken{.container = container, .partition = request.partition, .anywhere = *request.anywhere};
    if (locality == Locality::Node) {
        taken.host = takeOne(request.hosts, node);
    }
    if (locality != Locality::OffSwitch) {
        taken.rack = takeOne(request.racks, cluster[node].rack);
    }
    // The two sizes differ if the master has changed its request since it was reserved or placed on a host.
    countPending(cluster, application, request.partition, cluster[container].size, -1);
    bookPending(cluster, application, request.partition, taken.anywhere.size, -1);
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
        RequestEntry& entry = request.hosts[node];
        entry = oneMoreThan(*taken.host, entry.count);
    }
    if (taken.rack) {
        RequestEntry& entry = request.racks[cluster[node].rack];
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
