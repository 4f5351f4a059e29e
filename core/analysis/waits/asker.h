#pragma once

#include "core/analysis/waits/wait.h"
#include "core/scheduler/cluster.h"

namespace yarnscope::waiting {

/// One open request, and whose it is.
struct Asker {
    const scheduler::Cluster& cluster;
    const scheduler::Application& application;
    const scheduler::Request& request;

    [[nodiscard]] const Resource& size() const { return request.anywhere->size; }
    [[nodiscard]] const scheduler::Queue& leaf() const { return cluster[application.queue]; }
    [[nodiscard]] bool isForMaster() const { return !application.attempt.master; }

    /// A45, A34
    [[nodiscard]] bool mayBorrow() const
    {
        return request.partition == defaultPartition && (!isForMaster() || cluster.settings->start.mastersBorrow);
    }

    /// What the request has reserved. No limit stands between a reservation and its container (A42).
    [[nodiscard]] Resource reserved() const
    {
        Resource sum;
        for (const scheduler::ContainerSlot slot : request.reservations) {
            if (cluster[cluster[slot].node].partition == request.partition) {
                sum += cluster[slot].size;
            }
        }
        return sum;
    }

    /// The first counted type in which `needed` is above `available`.
    [[nodiscard]] std::size_t bindingType(const Resource& needed, const Resource& available) const
    {
        for (std::size_t type = 0; type < cluster.calculator().countedTypes(); ++type) {
            if (needed[type] > available[type]) {
                return type;
            }
        }
        return 0;
    }
};

using Obstacles = std::vector<Obstacle>;

inline Holder holderOf(const scheduler::Application& application, const Resource& amount)
{
    return {application.id(), application.submission.name, application.queue, amount};
}

} // namespace yarnscope::waiting
