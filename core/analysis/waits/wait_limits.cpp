#include "core/analysis/waits/wait_limits.h"

#include "core/scheduler/limits.h"

namespace yarnscope::waiting {
namespace {

using namespace scheduler;

void addParallelLimits(const Asker& asker, Obstacles& obstacles)
{
    const Cluster& cluster = asker.cluster;
    const std::string& user = asker.application.submission.user;
    const auto ofUser = cluster.runnableOfUser.find(user);
    const int running = ofUser == cluster.runnableOfUser.end() ? 0 : ofUser->second;
    if (const int limit = parallelLimitOf(cluster, user); running >= limit) {
        obstacles.push_back(
            {.reason = WaitReason::ParallelLimit, .detail = WaitDetail::OfUser, .count = running, .countLimit = limit});
    }
    for (std::optional id = asker.application.queue; id; id = cluster[*id].parent) {
        if (const Queue& queue = cluster[*id]; queue.runnable >= queue.settings->maxParallelApplications) {
            obstacles.push_back({.reason = WaitReason::ParallelLimit,
                                 .queue = queue.path(),
                                 .count = queue.runnable,
                                 .countLimit = queue.settings->maxParallelApplications});
        }
    }
}

void addMasterLimits(const Asker& asker, Obstacles& obstacles)
{
    const Cluster& cluster = asker.cluster;
    const Queue& leaf = asker.leaf();
    const PartitionId partition = asker.application.masterPartition;
    if (areMasterLimitsWaived(cluster, leaf, partition)) {
        return;
    }
    const auto test = [&](WaitReason reason, const Resource& held, const Resource& limit, const LimitBasis& basis) {
        const Resource needed = held + asker.application.attempt.masterCharge;
        if (!cluster.calculator().fits(needed, limit)) {
            obstacles.push_back({.reason = reason,
                                 .queue = leaf.path(),
                                 .held = held,
                                 .limit = limit,
                                 .basis = basis,
                                 .type = asker.bindingType(needed, limit)});
        }
    };
    const QueueUsage& usage = leaf.usage[partition];
    // The limit dates from the last activation pass, and what the queue can reach may have changed since (A26).
    const bool isCurrent = usage.masterLimit == queueMasterLimit(cluster, leaf, partition);
    test(WaitReason::MasterLimit, usage.masterUsed, usage.masterLimit,
         {.base = isCurrent ? masterLimitBase(cluster, leaf, partition) : Resource{}, .factor = usage.masterFraction});

    const User& user = leaf.users.all[asker.application.user];
    const Resource ofUser = userMasterLimit(cluster, leaf, partition, user.weight);
    const float fraction = userMasterFraction(cluster, leaf, partition, user.weight);
    const bool isCutByQueue = ofUser != cluster.calculator().multiplyUp(usage.guaranteed, fraction);
    test(WaitReason::UserMasterLimit, user.usage[partition].masterUsed, ofUser,
         {.base = isCutByQueue ? Resource{} : usage.guaranteed, .factor = fraction});
}

void addQueueMaximums(const Asker& asker, Obstacles& obstacles)
{
    const Cluster& cluster = asker.cluster;
    const Calculator& calculator = cluster.calculator();
    const PartitionId partition = asker.request.partition;
    const Resource reserved = asker.reserved();
    for (const Queue* queue = &asker.leaf(); queue->parent; queue = &cluster[*queue->parent]) {
        const QueueUsage& usage = queue->usage[partition];
        const Resource& ofParent = cluster[*queue->parent].usage[partition].maximum;
        const Resource needed = usage.used - reserved + asker.size();
        // A maximum that is all of the parent's is no limit of this queue's making.
        if (calculator.fits(ofParent, usage.maximum) || calculator.fits(needed, usage.maximum)) {
            continue;
        }
        const bool never = !calculator.fits(asker.size(), usage.maximum);
        const bool isPercent = usage.share != nullptr && usage.share->absoluteMaximum.isZero();
        obstacles.push_back({.reason = WaitReason::QueueMaximum,
                             .detail = never ? WaitDetail::Never : WaitDetail::None,
                             .queue = queue->path(),
                             .held = usage.used - reserved,
                             .limit = usage.maximum,
                             .basis = isPercent ? LimitBasis{ofParent, usage.share->maximum} : LimitBasis{},
                             .type = asker.bindingType(never ? asker.size() : needed, usage.maximum)});
    }
}

} // namespace

void addAdmissionLimits(const Asker& asker, Obstacles& obstacles)
{
    if (asker.application.attempt.admissions == 0) {
        addParallelLimits(asker, obstacles);
    }
    addMasterLimits(asker, obstacles);
    if (obstacles.empty()) {
        obstacles.push_back({.reason = WaitReason::NextActivation, .queue = asker.leaf().path()});
    }
}

void addShareLimits(const Asker& asker, Obstacles& obstacles)
{
    const PartitionId partition = asker.request.partition;
    const Resource held = asker.leaf().users.all[asker.application.user].usage[partition].used - asker.reserved();
    if (asker.application.attempt.active &&
        asker.cluster.scale().greater(held, userLimitIn(asker, partition, WalkKind::Own))) {
        obstacles.push_back(overUserLimit(asker, partition, WalkKind::Own, asker.reserved()));
    }
    addQueueMaximums(asker, obstacles);
}

bool isHeldByShareLimit(const Asker& asker)
{
    Obstacles limits;
    addShareLimits(asker, limits);
    return !limits.empty();
}

Resource userLimitIn(const Asker& asker, PartitionId partition, WalkKind kind)
{
    const Queue& leaf = asker.leaf();
    const CachedLimit& cached = leaf.users.totals[partition].demandingLimit.at(indexOf(kind));
    const Resource limit = cached.version == leaf.users.version
                               ? cached.limit
                               : userLimitTerms(asker.cluster, leaf, partition, kind).limit;
    const float weight = leaf.users.all[asker.application.user].weight;
    return weight == 1 ? limit : asker.cluster.calculator().multiplyDown(limit, weight);
}

Obstacle overUserLimit(const Asker& asker, PartitionId partition, WalkKind kind, const Resource& excused)
{
    const Cluster& cluster = asker.cluster;
    const Queue& leaf = asker.leaf();
    const User& user = leaf.users.all[asker.application.user];
    if (!user.present) {
        return {.reason = WaitReason::UserLimit, .queue = leaf.path()};
    }
    const UserLimitTerms terms = userLimitTerms(cluster, leaf, partition, kind);
    const Resource limit = userLimitIn(asker, partition, kind);
    const Resource held = user.usage[partition].used - excused;
    Obstacle obstacle{.reason = WaitReason::UserLimit,
                      .queue = leaf.path(),
                      .partition = kind == WalkKind::Own ? std::string() : cluster.partitionNames.name(partition),
                      .held = held,
                      .limit = limit,
                      .basis = {.base = leaf.users.totals[partition].countedUsed,
                                .factor = user.weight / leaf.users.countedWeight,
                                .users = static_cast<std::int64_t>(leaf.users.counted),
                                .usersLeftOut = leaf.users.onlyWaiting},
                      .type = asker.bindingType(held, limit)};
    const Scale scale = cluster.scale(partition);
    if (!scale.greater(terms.top, scale.higher(terms.even, terms.least))) {
        const Resource& guaranteed = leaf.usage[partition].guaranteed;
        const bool isCapped = kind == WalkKind::Own && leaf.settings->userFactor >= 0 && !guaranteed.isZero();
        obstacle.detail = WaitDetail::ByFactor;
        obstacle.basis.base = isCapped ? scale.higher(guaranteed, cluster.calculator().minimum) : Resource{};
        obstacle.basis.factor = leaf.settings->userFactor * user.weight;
    } else if (scale.greater(terms.least, terms.even)) {
        obstacle.detail = WaitDetail::ByPercent;
        obstacle.basis.factor = leaf.settings->userPercent / 100 * user.weight;
        obstacle.basis.base = scaled(terms.least, 100 / leaf.settings->userPercent);
    }
    return obstacle;
}

} // namespace yarnscope::waiting
