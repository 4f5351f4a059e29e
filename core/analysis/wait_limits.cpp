#include "core/analysis/wait_limits.h"

#include "core/scheduler/limits.h"

namespace yarnscope::waiting {
namespace {

using namespace scheduler;

void addParallelLimits(const Cluster& cluster, const Application& application, Wait& wait)
{
    const auto ofUser = cluster.runnableOfUser.find(wait.user);
    const int running = ofUser == cluster.runnableOfUser.end() ? 0 : ofUser->second;
    if (const int limit = parallelLimitOf(cluster, wait.user); running >= limit) {
        wait.obstacles.push_back(
            {.reason = WaitReason::ParallelLimit, .detail = WaitDetail::OfUser, .count = running, .countLimit = limit});
    }
    for (std::optional id = application.queue; id; id = cluster[*id].parent) {
        if (const Queue& queue = cluster[*id]; queue.runnable >= queue.settings->maxParallelApplications) {
            wait.obstacles.push_back({.reason = WaitReason::ParallelLimit,
                                      .queue = queue.path(),
                                      .count = queue.runnable,
                                      .countLimit = queue.settings->maxParallelApplications});
        }
    }
}

void addMasterLimits(const Cluster& cluster, const Application& application, Wait& wait)
{
    const Queue& leaf = cluster[application.queue];
    const PartitionId partition = application.masterPartition;
    const User& user = leaf.users.all[application.user];
    const auto test = [&](WaitReason reason, const Resource& held, const Resource& limit) {
        const Resource needed = held + application.attempt.masterCharge;
        if (cluster.calculator().fits(needed, limit)) {
            return;
        }
        const std::size_t type = bindingType(cluster, needed, limit);
        const auto masterOf = [&](const Application& other) {
            const bool counts = other.masterPartition == partition &&
                                (reason == WaitReason::MasterLimit || other.user == application.user);
            return counts ? other.attempt.masterCharge : Resource{};
        };
        wait.obstacles.push_back({.reason = reason,
                                  .queue = leaf.path(),
                                  .held = held,
                                  .limit = limit,
                                  .type = type,
                                  .holders = largestHolders(cluster, application.queue, type, masterOf)});
    };
    if (!areMasterLimitsWaived(cluster, leaf, partition)) {
        test(WaitReason::MasterLimit, leaf.usage[partition].masterUsed, leaf.usage[partition].masterLimit);
        test(WaitReason::UserMasterLimit, user.usage[partition].masterUsed,
             userMasterLimit(cluster, leaf, partition, user.weight));
    }
}

void addUserLimit(const Cluster& cluster, const Application& application, PartitionId partition, Wait& wait)
{
    const Queue& leaf = cluster[application.queue];
    const User& user = leaf.users.all[application.user];
    const UserLimitTerms terms = userLimitTerms(cluster, leaf, partition, WalkKind::Own);
    const Resource limit = cluster.calculator().multiplyDown(terms.limit, user.weight);
    const Resource& held = user.usage[partition].used;
    // A user who passes only by giving up a reservation gains nothing.
    if (!cluster.scale().greater(held, limit)) {
        return;
    }
    const Scale scale = cluster.scale(partition);
    const std::size_t type = bindingType(cluster, held, limit);
    const auto usedBy = [&](const Application& other) {
        return other.user == application.user ? other.attempt.usage[partition].used : Resource{};
    };
    wait.obstacles.push_back({.reason = WaitReason::UserLimit,
                              .detail = scale.greater(terms.top, scale.higher(terms.even, terms.least))
                                            ? WaitDetail::None
                                            : WaitDetail::ByFactor,
                              .queue = leaf.path(),
                              .held = held,
                              .limit = limit,
                              .type = type,
                              .count = static_cast<std::int64_t>(leaf.users.counted),
                              .holders = largestHolders(cluster, application.queue, type, usedBy)});
}

void addQueueMaximums(const Cluster& cluster, const Application& application, PartitionId partition, Wait& wait)
{
    const Calculator& calculator = cluster.calculator();
    const auto usedBy = [&](const Application& other) { return other.attempt.usage[partition].used; };
    for (std::optional id = application.queue; id; id = cluster[*id].parent) {
        const QueueUsage& usage = cluster[*id].usage[partition];
        const Resource held = usage.used - application.attempt.usage[partition].reserved;
        const bool isLimit = !calculator.fits(cluster[partition].total, usage.maximum);
        if (isLimit && !calculator.fits(held + wait.size, usage.maximum)) {
            const std::size_t type = bindingType(cluster, held + wait.size, usage.maximum);
            wait.obstacles.push_back({.reason = WaitReason::QueueMaximum,
                                      .queue = cluster[*id].path(),
                                      .held = held,
                                      .limit = usage.maximum,
                                      .type = type,
                                      .holders = largestHolders(cluster, *id, type, usedBy)});
        }
    }
}

void gatherHolders(const Cluster& cluster, const Queue& queue,
                   const std::function<Resource(const Application&)>& amountOf,
                   std::vector<std::pair<Resource, const Application*>>& found)
{
    for (const ApplicationSlot slot : queue.active) {
        if (const Resource amount = amountOf(cluster[slot]); !amount.isZero()) {
            found.emplace_back(amount, &cluster[slot]);
        }
    }
    for (const QueueId child : queue.children) {
        gatherHolders(cluster, cluster[child], amountOf, found);
    }
}

} // namespace

void addAdmissionLimits(const Cluster& cluster, const Application& application, Wait& wait)
{
    if (application.attempt.admissions == 0) {
        addParallelLimits(cluster, application, wait);
    }
    addMasterLimits(cluster, application, wait);
    if (wait.obstacles.empty()) {
        wait.obstacles.push_back({.reason = WaitReason::NextActivation, .queue = wait.queue});
    }
}

void addShareLimits(const Cluster& cluster, const Application& application, PartitionId partition, Wait& wait)
{
    if (application.attempt.active) {
        addUserLimit(cluster, application, partition, wait);
    }
    addQueueMaximums(cluster, application, partition, wait);
}

std::size_t bindingType(const Cluster& cluster, const Resource& needed, const Resource& available)
{
    for (std::size_t type = 0; type < cluster.calculator().countedTypes(); ++type) {
        if (needed[type] > available[type]) {
            return type;
        }
    }
    return 0;
}

std::vector<Holder> largestHolders(const Cluster& cluster, QueueId queue, std::size_t type,
                                   const std::function<Resource(const Application&)>& amountOf)
{
    std::vector<std::pair<Resource, const Application*>> found;
    gatherHolders(cluster, cluster[queue], amountOf, found);
    const auto end = found.begin() + std::min<std::ptrdiff_t>(std::ssize(found), mostHolders);
    std::ranges::partial_sort(found, end, {},
                              [type](const auto& entry) { return std::pair(-entry.first[type], entry.second->id()); });
    std::vector<Holder> holders;
    for (auto entry = found.begin(); entry != end; ++entry) {
        holders.push_back({entry->second->id(), entry->second->submission.name, entry->first});
    }
    return holders;
}

} // namespace yarnscope::waiting
