#include "core/scheduler/cluster.h"

#include <utility>

namespace yarnscope::scheduler {

std::optional<ApplicationSlot> Cluster::find(const ApplicationId& id) const
{
    const auto found = applicationById.find(id);
    return found == applicationById.end() ? std::nullopt : std::optional(found->second);
}

std::optional<ContainerSlot> Cluster::find(const ContainerId& id) const
{
    const auto found = containerById.find(id);
    return found == containerById.end() ? std::nullopt : std::optional(found->second);
}

PartitionId Cluster::internPartition(std::string_view label)
{
    const PartitionId id = partitionNames.intern(label);
    if (indexOf(id) == partitions.size()) {
        partitions.push_back({.exists = label.empty()});
        partitionIds.push_back(id);
        std::ranges::sort(partitionIds, {}, [&](PartitionId other) { return partitionNames.name(other); });
        for (Queue& queue : queues) {
            queue.usage[id].accessible = queue.settings && queue.settings->canAccess(std::string(label));
        }
    }
    return id;
}

void Cluster::markForSample(QueueId queue)
{
    if (!std::exchange((*this)[queue].sampleStale, true)) {
        staleQueues.push_back(queue);
    }
}

void Cluster::sortById(std::vector<ContainerSlot>& slotsToSort) const
{
    std::ranges::sort(slotsToSort, {}, [&](ContainerSlot slot) -> const ContainerId& { return containers[slot].id; });
}

} // namespace yarnscope::scheduler
