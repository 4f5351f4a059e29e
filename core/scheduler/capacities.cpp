#include "core/scheduler/capacities.h"

#include "core/scheduler/activation.h"
#include "core/scheduler/ordering.h"
#include "core/scheduler/users.h"
#include "core/scheduler/vector_capacities.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

/// C26
void normalizeWeights(Cluster& cluster, const Queue& parent, PartitionId partition)
{
    const auto weightOf = [&](QueueId child) {
        const Share* share = cluster[child].usage[partition].share;
        if (share == nullptr) {
            return cluster[child].settings->dynamic ? 1.0F : 0.0F;
        }
        return share->weight.value_or(0);
    };
    float sum = 0;
    for (const QueueId child : parent.children) {
        sum += weightOf(child);
    }
    for (const QueueId child : parent.children) {
        if (sum > 1e-6F) {
            cluster[child].usage[partition].normalizedWeight = weightOf(child) / sum;
        }
    }
}

/// The r of C30; empty where the parent has enough.
std::optional<std::array<float, maxResourceTypes>> shrinkFactors(const Cluster& cluster, const Queue& parent,
                                                                 PartitionId partition)
{
    Resource wanted;
    for (const QueueId child : parent.children) {
        if (const Share* share = cluster[child].usage[partition].share) {
            wanted += share->absoluteMinimum;
        }
    }
    const Resource& available = parent.usage[partition].guaranteed;
    if (!cluster.scale().less(available, wanted) || (!parent.parent && available.isZero())) {
        return std::nullopt;
    }
    std::array<float, maxResourceTypes> factors{};
    for (std::size_t type = 0; type < maxResourceTypes; ++type) {
        factors[type] = wanted[type] == 0 ? 1 : static_cast<float>(available[type]) / static_cast<float>(wanted[type]);
    }
    return factors;
}

/// The Y of C31.
Resource inheritedMaximum(const Cluster& cluster, const Queue& parent, PartitionId partition)
{
    const QueueUsage& usage = parent.usage[partition];
    const bool byParent = cluster.behaviours().absoluteMaximumFromParent;
    if (usage.share != nullptr && !usage.share->absoluteMaximum.isZero() && (byParent || parent.parent)) {
        return usage.share->absoluteMaximum;
    }
    return byParent || !parent.parent ? usage.maximum : cluster[*parent.parent].usage[partition].maximum;
}

/// C25 to C32
void entitleInLegacyMode(Cluster& cluster, const Queue& parent, PartitionId partition)
{
    if (parent.usage[partition].share != nullptr) {
        normalizeWeights(cluster, parent, partition);
    }
    const auto factors = shrinkFactors(cluster, parent, partition);
    for (const QueueId id : parent.children) {
        Queue& child = cluster[id];
        QueueUsage& usage = child.usage[partition];
        chainFractions(cluster, child, partition);
        if (usage.share == nullptr) {
            continue;
        }
        if (!child.settings->absolute) {
            usage.guaranteed = scaled(cluster[partition].total, usage.absolute);
            usage.maximum = scaled(cluster[partition].total, usage.absoluteMaximum);
            continue;
        }
        usage.guaranteed = usage.share->absoluteMinimum;
        for (std::size_t type = 0; factors && type < maxResourceTypes; ++type) {
            usage.guaranteed[type] = truncated(static_cast<float>(usage.guaranteed[type]) * (*factors)[type]);
        }
        const Resource inherited = inheritedMaximum(cluster, parent, partition);
        const Resource& own = usage.share->absoluteMaximum;
        usage.maximum = own.isZero() ? inherited : cluster.scale(partition).lower(own, inherited);
        deriveFractions(cluster, child, partition, cluster.scale());
    }
}

/// A5
void deriveApplicationLimits(const Cluster& cluster, Queue& leaf)
{
    const Settings& settings = *cluster.settings;
    const QueueSettings& own = *leaf.settings;
    const bool everyPartition = cluster.behaviours().applicationLimitOverPartitions;
    const int perQueue = settings.maxApplicationsPerQueue;
    int base = perQueue > 0 ? perQueue : settings.maxApplications;
    if (everyPartition) {
        base = std::min(base, settings.maxApplications);
    }
    leaf.maxApplications = own.maxApplications;
    if (own.maxApplications < 0 &&
        ((perQueue > 0 && !own.absolute) || (!settings.legacyQueueMode && cluster.total.isZero()))) {
        leaf.maxApplications = base;
    } else if (own.maxApplications < 0) {
        for (const PartitionId partition : cluster.partitionIds) {
            const QueueUsage& usage = leaf.usage[partition];
            if (usage.share != nullptr && (everyPartition || partition == defaultPartition)) {
                leaf.maxApplications =
                    std::max(leaf.maxApplications, truncated<int>(static_cast<float>(base) * usage.absolute));
            }
        }
    }
    leaf.maxUserApplications = leaf.maxApplications;
    if (own.userFactor != -1 || !cluster.behaviours().liftableUserLimits) {
        const float share = static_cast<float>(leaf.maxApplications) * (own.userPercent / 100.0F) * own.userFactor;
        leaf.maxUserApplications = std::min(leaf.maxApplications, truncated<int>(share));
    }
}

void updateLeaf(Cluster& cluster, QueueId id, const Resource& handedLimit)
{
    Queue& leaf = cluster[id];
    deriveApplicationLimits(cluster, leaf);
    leaf.publishedLimit = limitToPublish(cluster, leaf, handedLimit);
    sumUserRatiosAfresh(cluster, leaf);
    runActivationPass(cluster, id);
    ++leaf.users.version;
    for (const ApplicationSlot slot : leaf.active) {
        if (const User& user = cluster.userOf(cluster[slot]); user.present) {
            userLimit(cluster, leaf, user, defaultPartition, WalkKind::Own);
            lookAt(cluster, cluster[slot]);
        }
    }
}

void updateSubtree(Cluster& cluster, QueueId id, const Resource& handedLimit)
{
    Queue& queue = cluster[id];
    cluster.markForSample(id);
    for (const PartitionId partition : cluster.partitionIds) {
        updateUtilization(cluster, id, partition);
        queue.usage[partition].ranking = queue.children;
        queue.usage[partition].rankingStale = true;
        if (cluster.settings->legacyQueueMode) {
            entitleInLegacyMode(cluster, queue, partition);
        } else {
            entitleByVectors(cluster, queue, partition);
        }
    }
    if (queue.isLeaf()) {
        updateLeaf(cluster, id, handedLimit);
    }
    for (const QueueId child : queue.children) {
        updateSubtree(cluster, child, childLimit(cluster, queue, cluster[child], defaultPartition, handedLimit, {}));
    }
}

} // namespace

void updateCluster(Cluster& cluster, QueueId top)
{
    endAllLulls(cluster);
    Queue& root = cluster[rootQueue];
    for (const PartitionId partition : cluster.partitionIds) {
        QueueUsage& usage = root.usage[partition];
        if (usage.share != nullptr) {
            usage.guaranteed = cluster[partition].total;
            usage.maximum = cluster[partition].total;
            chainFractions(cluster, root, partition);
        }
    }
    const bool startsAtParent = !cluster.settings->legacyQueueMode && top != rootQueue;
    updateSubtree(cluster, startsAtParent ? *cluster[top].parent : top, cluster.total);
}

void catchUpOnUpdates(Cluster& cluster)
{
    if (std::exchange(cluster.updateDue, false)) {
        updateCluster(cluster);
    }
}

void updateUtilization(Cluster& cluster, QueueId id, PartitionId partition)
{
    QueueUsage& usage = cluster[id].usage[partition];
    const Resource& total = cluster[partition].total;
    const Scale scale = cluster.scale(partition);
    const bool hasNodes = scale.positive(total);
    usage.utilization =
        hasNodes ? scale.share(usage.used, scale.higher(usage.guaranteed, cluster.calculator().minimum)) : 0;
    usage.absoluteUtilization = hasNodes ? scale.share(usage.used, total) : 0;
    rerankQueue(cluster, id, partition);
}

void chainFractions(const Cluster& cluster, Queue& queue, PartitionId partition)
{
    QueueUsage& usage = queue.usage[partition];
    const QueueUsage* above = queue.parent ? &cluster[*queue.parent].usage[partition] : nullptr;
    const bool legacy = cluster.settings->legacyQueueMode;
    // Hadoop never clears a normalised weight, so it can outlive a change to percentages.
    const float capacity = legacy ? std::max(usage.capacity, usage.normalizedWeight) : usage.capacity;
    if (capacity > 0 || !legacy) {
        usage.absolute = capacity * (above != nullptr ? above->absolute : 1);
    }
    if (usage.maximumFraction > 0) {
        usage.absoluteMaximum = usage.maximumFraction * (above != nullptr ? above->absoluteMaximum : 1);
    }
}

void deriveFractions(const Cluster& cluster, Queue& queue, PartitionId partition, const Scale& scale)
{
    QueueUsage& usage = queue.usage[partition];
    const QueueUsage& above = cluster[*queue.parent].usage[partition];
    const auto fraction = [&](const Resource& part, const Resource& whole) {
        const float share = scale.share(part, whole);
        return std::isinf(share) ? 0 : share;
    };
    usage.capacity = fraction(usage.guaranteed, above.guaranteed);
    usage.maximumFraction = fraction(usage.maximum, above.maximum);
    usage.absolute = usage.capacity * above.absolute;
    usage.absoluteMaximum = usage.maximumFraction * above.absoluteMaximum;
}

} // namespace yarnscope::scheduler
