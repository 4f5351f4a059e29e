#pragma once

#include "core/model/cluster_state.h"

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
