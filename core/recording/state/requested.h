#pragma once

#include "core/model/cluster_state.h"

#include <algorithm>

namespace yarnscope {

inline Resource requestedBy(const ApplicationRecord& application)
{
    Resource sum;
    if (application.requests) {
        for (const OutstandingRequest& request : *application.requests) {
            sum += request.size * request.count;
        }
    }
    return sum;
}

inline bool arePartitionsDeclared(const Rare<std::vector<OutstandingRequest>>& requests, const ClusterState& state)
{
    return !requests || std::ranges::all_of(*requests, [&](const OutstandingRequest& request) {
        return indexOf(request.partition) < state.partitions.size();
    });
}

/// For a state whose queues lack QueueRecord::requested, which keyframes do not store.
inline void sumRequests(ClusterState& state)
{
    for (const auto& [id, application] : state.applications) {
        const Resource requested = requestedBy(application);
        for (auto queue = application.queue; queue && application.requests;
             queue = state.queues[indexOf(*queue)].parent) {
            state.queues[indexOf(*queue)].requested += requested;
        }
    }
}

} // namespace yarnscope
