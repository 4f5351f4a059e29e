#include "core/scheduler/limits.h"

namespace yarnscope::scheduler {
namespace {

bool liftsUserCap(const Cluster& cluster, const Queue& leaf)
{
    return cluster.behaviours().liftableUserLimits && leaf.settings->userFactor == -1;
}

} // namespace

Resource largestContainer(const Cluster& cluster, std::optional<QueueId> queue)
{
    Resource largest = cluster.settings->maximumAllocation;
    if (cluster.nodeCount > 0 && cluster.now - cluster.started > cluster.settings->start.recoveryWait) {
        largest = minPerType(largest, cluster.largestNode);
    }
    if (queue && cluster[*queue].present && cluster[*queue].isLeaf()) {
        largest = minPerType(largest, cluster[*queue].settings->maximumAllocation);
    }
    return largest;
}

int parallelLimitOf(const Cluster& cluster, const std::string& user)
{
    const auto own = cluster.settings->maxParallelOfUser.find(user);
    return own == cluster.settings->maxParallelOfUser.end() ? cluster.settings->maxParallelPerUser : own->second;
}

bool areMasterLimitsWaived(const Cluster& cluster, const Queue& leaf, PartitionId partition)
{
    return leaf.active.empty() || !cluster.scale().positive(leaf.usage[partition].masterUsed);
}

Resource masterLimitBase(const Cluster& cluster, const Queue& leaf, PartitionId partition)
{
    const Resource& guaranteed = leaf.usage[partition].guaranteed;
    const Resource reachable = partition == defaultPartition ? leaf.publishedLimit : Resource{};
    return cluster.calculator().fits(guaranteed, reachable) ? reachable : guaranteed;
}

Resource queueMasterLimit(const Cluster& cluster, const Queue& leaf, PartitionId partition)
{
    return cluster.calculator().multiplyUp(masterLimitBase(cluster, leaf, partition),
                                           leaf.usage[partition].masterFraction);
}

float userMasterFraction(const Cluster& cluster, const Queue& leaf, PartitionId partition, float userWeight)
{
    const float ofQueue = leaf.usage[partition].masterFraction;
    const int users = std::max(leaf.users.demanding + leaf.users.onlyWaitingSeen, 1);
    const float evenShare = std::max(leaf.settings->userPercent / 100.0F, 1.0F / static_cast<float>(users));
    const float share = std::min(evenShare * userWeight, 1.0F);
    return liftsUserCap(cluster, leaf) ? ofQueue : ofQueue * share * leaf.settings->userFactor;
}

Resource userMasterLimit(const Cluster& cluster, const Queue& leaf, PartitionId partition, float userWeight)
{
    const QueueUsage& usage = leaf.usage[partition];
    const float fraction = userMasterFraction(cluster, leaf, partition, userWeight);
    return cluster.scale().lower(cluster.calculator().multiplyUp(usage.guaranteed, fraction), usage.masterLimit);
}

UserLimitTerms userLimitTerms(const Cluster& cluster, const Queue& leaf, PartitionId partition, WalkKind kind,
                              UserScope scope)
{
    const Calculator& calculator = cluster.calculator();
    const Scale scale = cluster.scale(partition);
    const Resource& partitionTotal = cluster[partition].total;
    const QueueUsage& usage = leaf.usage[partition];
    const UserTotals& totals = leaf.users.totals[partition];

    const Resource guarantee = scale.higher(usage.guaranteed, calculator.minimum);
    const Resource taken = calculator.multiplyUp(partitionTotal, totals.ratio);
    const Resource current = scale.less(taken, guarantee) ? guarantee : taken + calculator.minimum;

    UserLimitTerms terms;
    terms.even = scope == UserScope::Demanding
                     ? calculator.divideUp(totals.countedUsed + calculator.minimum, leaf.users.countedWeight)
                     : calculator.divideUp(current, leaf.users.presentWeight);
    terms.least = calculator.divideUp(scaled(current, leaf.settings->userPercent), 100);
    if (kind == WalkKind::Borrowing) {
        terms.top = partitionTotal;
    } else if (liftsUserCap(cluster, leaf) || (cluster.behaviours().liftableUserLimits && usage.guaranteed.isZero())) {
        terms.top = calculator.roundDown(usage.maximum);
    } else {
        terms.top = scaled(guarantee, leaf.settings->userFactor);
    }
    terms.limit = calculator.roundUp(scale.lower(scale.higher(terms.even, terms.least), terms.top));
    return terms;
}

std::optional<Resource> userExcess(const Cluster& cluster, const User& user, const Attempt& attempt,
                                   PartitionId partition, const Resource& limit)
{
    const Scale scale = cluster.scale();
    if (!user.present) {
        return std::nullopt;
    }
    if (!scale.greater(user.usage[partition].used, limit)) {
        return Resource{};
    }
    const Resource withoutReserved = user.usage[defaultPartition].used - attempt.usage[defaultPartition].reserved;
    if (cluster.settings->continuesLooking && !scale.greater(withoutReserved, limit)) {
        return user.usage[partition].used - limit;
    }
    return std::nullopt;
}

QueueRoom queueRoom(const Cluster& cluster, const Queue& queue, PartitionId partition, WalkKind kind,
                    const Resource& handedLimit, const Resource& reserved)
{
    const Scale scale = cluster.scale();
    const QueueUsage& usage = queue.usage[partition];
    const Resource cap = kind == WalkKind::Own ? scale.lower(usage.maximum, handedLimit) : cluster[partition].total;
    const Resource used = queue.children.empty() ? usage.used : usage.used - usage.killable;
    const bool full = !scale.less(used, cap) && !(cluster.settings->continuesLooking && scale.positive(reserved) &&
                                                  scale.less(used - reserved, cap));
    return {.cap = cap, .room = cap - used, .full = full};
}

Resource childLimit(const Cluster& cluster, const Queue& parent, const Queue& child, PartitionId partition,
                    const Resource& handedLimit, const Resource& blocked)
{
    const Calculator& calculator = cluster.calculator();
    const Scale scale = cluster.scale();
    const QueueUsage& usage = parent.usage[partition];
    const Resource takenByOthers = blocked + usage.used - usage.killable - child.usage[partition].used;
    if (cluster.behaviours().childLimitByParentMaximum) {
        return calculator.roundDown(scale.lower(handedLimit, usage.maximum) - takenByOthers);
    }
    return calculator.roundDown(
        scale.lower(handedLimit - takenByOthers, calculator.roundDown(child.usage[partition].maximum)));
}

Resource limitToPublish(const Cluster& cluster, const Queue& leaf, const Resource& handedLimit)
{
    return cluster.scale().lower(cluster.calculator().roundDown(leaf.usage[defaultPartition].maximum), handedLimit);
}

Resource headroomIn(const Cluster& cluster, const Queue& leaf, PartitionId partition, const Resource& userLimit,
                    const Resource& userUsed)
{
    const QueueUsage& usage = leaf.usage[partition];
    const Resource& queueLimit = partition == defaultPartition ? leaf.publishedLimit : usage.maximum;
    const Resource withinLimits = cluster.calculator().roundDown(
        minPerType(withoutNegativeBasics(userLimit - userUsed), withoutNegativeBasics(queueLimit - usage.used)));
    const Resource unused = cluster[partition].total - cluster[rootQueue].usage[partition].used;
    return cluster.scale(partition).lower(unused, withinLimits);
}

bool isWithinRoom(const Cluster& cluster, const Resource& size, const Resource& room)
{
    return cluster.behaviours().roomInEveryType ? cluster.calculator().fits(size, room)
                                                : !cluster.scale().less(room, size);
}

float rackDelay(const Cluster& cluster)
{
    return static_cast<float>(std::min(cluster.nodeCount, cluster.settings->nodeDelay));
}

float offSwitchDelay(const Cluster& cluster, const Request& request)
{
    const Settings& settings = *cluster.settings;
    const auto nodes = static_cast<float>(cluster.nodeCount);
    if (request.entryCount() == 1) {
        return -1;
    }
    if (settings.rackExtraDelay >= 0) {
        return std::min(nodes, static_cast<float>(std::int64_t{settings.nodeDelay} + settings.rackExtraDelay));
    }
    const float spread = std::min(static_cast<float>(request.entryCount() - 1) / nodes, 1.0F);
    return std::min(nodes, static_cast<float>(request.wanted()) * spread);
}

bool wantsAnotherNode(const Cluster& cluster, const Queue& leaf, const Request& request, const Resource& size)
{
    const auto reserved = static_cast<std::int64_t>(request.reservations.size());
    std::int64_t starvation = 0;
    if (reserved > 0) {
        const Calculator& calculator = cluster.calculator();
        const Resource& largest = leaf.settings->maximumAllocation;
        const float bulk =
            std::min(calculator.ratio(size, largest), calculator.ratio(largest - calculator.minimum, largest));
        starvation =
            truncated<int>(static_cast<float>(request.renewals) / static_cast<float>(reserved) * (1.0F - bulk));
    }
    return request.wanted() + starvation - reserved > 0;
}

} // namespace yarnscope::scheduler
