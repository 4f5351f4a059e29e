#include "core/scheduler/cluster.h"

#include <utility>

namespace yarnscope::scheduler {

std::optional<ApplicationSlot> Cluster::find(const ApplicationId& id) const
{
    const ApplicationSlot* slot = applicationById.find(id);
    return slot != nullptr ? std::optional(*slot) : std::nullopt;
}

std::optional<ContainerSlot> Cluster::find(const ContainerId& id) const
{
    const ContainerSlot* found =
        containerById.find(std::hash<ContainerId>{}(id), [&](ContainerSlot slot) { return containers[slot].id == id; });
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

PartitionId Cluster::internPartition(std::string_view label)
{
    const PartitionId id = partitionNames.intern(label);
    if (indexOf(id) == partitions.size()) {
        partitions.push_back({.exists = label.empty(), .ranks = std::vector<QueueRank>(queues.size())});
        partitionIds.push_back(id);
        std::ranges::sort(partitionIds, {}, [&](PartitionId other) { return partitionNames.name(other); });
        for (Queue& queue : queues) {
            queue.usage[id].accessible = queue.settings && queue.settings->canAccess(std::string(label));
        }
    }
    return id;
}

SizeId Cluster::internSize(const Resource& size)
{
    if (const auto known = sizeIds.find(size.amounts); known != sizeIds.end()) {
        return known->second;
    }
    sizes.push_back(size);
    return sizeIds[size.amounts] = static_cast<SizeId>(sizes.size() - 1);
}

void Cluster::markForReport(ContainerSlot slot)
{
    containerHasNews[indexOf(slot)] = true;
    (*this)[containers[slot].node].hasNews = true;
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
