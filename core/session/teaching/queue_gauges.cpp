#include "core/session/teaching/queue_gauges.h"

namespace yarnscope {
namespace {

using QueueInPartition = std::pair<QueueId, PartitionId>;

struct Holdings {
    std::map<ApplicationId, Resource> used;
    Resource reserved;
};

QueueGauge gaugeOf(QueueGauge gauge, const Holdings& holdings, const QueueShare& share, const StageFacts& facts)
{
    for (const auto& [application, amount] : holdings.used) {
        gauge.used += gauge.usedBy[application] = amount[gauge.type];
    }
    gauge.reserved = holdings.reserved[gauge.type];
    if (share.guaranteed) {
        gauge.guarantee = (*share.guaranteed)[gauge.type];
    }
    if (share.maximum) {
        gauge.maximum = (*share.maximum)[gauge.type];
    }
    if (const auto ceiling = facts.userCeilings.find({gauge.queue, gauge.partition});
        ceiling != facts.userCeilings.end()) {
        gauge.userLimit = ceiling->second[gauge.type];
    }
    return gauge;
}

} // namespace

std::vector<QueueGauge> queueGaugesOf(const ClusterView& cluster, const StageFacts& facts)
{
    std::map<PartitionId, Resource> totals;
    std::map<QueueInPartition, Holdings> held;
    for (const NodeRow& node : cluster.nodes) {
        totals[node.partition] += node.removed ? Resource{} : node.capacity;
        for (const ContainerCell& cell : node.containers) {
            Holdings& holdings = held[{cell.queue, node.partition}];
            (cell.reservation ? holdings.reserved : holdings.used[cell.id.application]) += cell.size;
        }
    }
    std::vector<QueueGauge> gauges;
    const std::size_t types = cluster.dominant ? cluster.types.count() : 1;
    for (const QueueId id : cluster.queueOrder) {
        const QueueRow& queue = cluster.queues[indexOf(id)];
        if (!queue.isLeaf()) {
            continue;
        }
        const auto shareIn = [&queue](PartitionId partition) {
            return queue.shares.contains(partition) ? queue.shares.at(partition) : QueueShare{};
        };
        const bool hasNoGuarantee = queue.share.guaranteed.value_or(Resource{}).isZero();
        for (const auto& [partition, total] : totals) {
            const QueueShare share = shareIn(partition);
            const bool isGuaranteed = !share.guaranteed.value_or(Resource{}).isZero();
            const bool isItsOnlyBar = hasNoGuarantee && partition == defaultPartition;
            if (!isGuaranteed && !isItsOnlyBar && !held.contains({id, partition})) {
                continue;
            }
            for (std::size_t type = 0; type < types; ++type) {
                QueueGauge gauge = gaugeOf({.queue = id, .partition = partition, .type = type, .total = total[type]},
                                           held[{id, partition}], share, facts);
                if (!isGuaranteed && partition != defaultPartition) {
                    // What a shared partition lends is bound by neither (A45).
                    gauge.maximum = gauge.userLimit = std::nullopt;
                }
                gauges.push_back(std::move(gauge));
            }
        }
    }
    return gauges;
}

} // namespace yarnscope
