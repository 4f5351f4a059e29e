#include "core/observation/requests.h"

namespace yarnscope::observation {

std::vector<OutstandingRequest> gatherRequests(const std::vector<fact::Request>& rows, Outlet& outlet, NodeBook& nodes)
{
    std::vector<OutstandingRequest> requests;
    std::map<std::pair<std::int32_t, std::int64_t>, std::size_t> positions;
    for (const fact::Request& row : rows) {
        if (row.place == "*" && row.count > 0) {
            positions[{row.priority, row.requestId}] = requests.size();
            requests.push_back({.size = outlet.resourceOf(row.size),
                                .count = row.count,
                                .priority = row.priority,
                                .requestId = row.requestId,
                                .partition = nodes.partition(row.partition),
                                .anyNode = row.relaxLocality});
        }
    }
    for (const fact::Request& row : rows) {
        const auto position = positions.find({row.priority, row.requestId});
        if (row.place == "*" || row.count <= 0 || position == positions.end()) {
            continue;
        }
        OutstandingRequest& request = requests[position->second];
        const bool rack = row.place.starts_with('/');
        (rack ? request.racks : request.hosts).push_back({row.place, row.count});
        request.anyNodeOfRack = request.anyNodeOfRack && (!rack || row.relaxLocality);
    }
    return requests;
}

void sendDemand(EventSink& events, Millis at, const ApplicationId& application,
                const std::vector<OutstandingRequest>& requests, std::vector<PartitionId>& partitions)
{
    for (const OutstandingRequest& request : requests) {
        if (std::ranges::count(partitions, request.partition) == 0) {
            partitions.push_back(request.partition);
        }
    }
    for (const PartitionId partition : partitions) {
        event::DemandSampled demand{.application = application, .partition = partition};
        for (const OutstandingRequest& request : requests) {
            if (request.partition == partition) {
                demand.pending += request.size * request.count;
                demand.containers += request.count;
            }
        }
        events.accept(at, demand);
    }
    std::erase_if(partitions, [&](PartitionId partition) {
        return std::ranges::count(requests, partition, &OutstandingRequest::partition) == 0;
    });
}

} // namespace yarnscope::observation
