#include "core/scheduler/users.h"

#include "core/scheduler/tie_order.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

/// In the order of Hadoop's table, which scripts leave as it is. It shows in the last bit of a sum.
std::vector<User*> presentUsers(Users& users)
{
    std::vector<User*> present;
    for (User& user : users.all) {
        if (user.present) {
            present.push_back(&user);
        }
    }
    if (present.size() > 2) {
        std::ranges::sort(present, {}, &User::arrival);
        sortAsJavaTable(present, javaTableSize(users.mostPresent, true),
                        [](const User* user) -> auto& { return user->name; });
    }
    return present;
}

void sumWeights(Queue& leaf)
{
    Users& users = leaf.users;
    users.presentWeight = static_cast<float>(users.present);
    users.countedWeight = static_cast<float>(users.counted);
    if (leaf.settings->userWeights.empty()) {
        return;
    }
    std::vector<User*> present = presentUsers(users);
    users.presentWeight = 0;
    for (const User* user : present) {
        users.presentWeight += user->weight;
    }
    std::ranges::sort(present, {}, &User::name);
    users.countedWeight = 0;
    for (const User* user : present) {
        users.countedWeight += user->counted ? user->weight : 0;
    }
}

float weightOf(const Queue& leaf, const User& user)
{
    const auto found = leaf.settings->userWeights.find(user.name);
    return found == leaf.settings->userWeights.end() ? 1.0F : found->second;
}

void setCounted(const Cluster& cluster, Queue& leaf, User& user, bool counted)
{
    if (std::exchange(user.counted, counted) == counted) {
        return;
    }
    leaf.users.counted += counted ? 1 : -1;
    for (const PartitionId partition : cluster.partitionIds) {
        const Resource& used = std::as_const(user).usage[partition].used;
        leaf.users.totals[partition].countedUsed += counted ? used : -used;
    }
    sumWeights(leaf);
}

} // namespace

std::uint32_t placeOfUser(Queue& leaf, const std::string& name)
{
    const auto [entry, isNew] = leaf.users.byName.try_emplace(name, static_cast<std::uint32_t>(leaf.users.all.size()));
    if (isNew) {
        leaf.users.all.push_back({.name = name});
    }
    return entry->second;
}

User& ensureUser(Queue& leaf, std::uint32_t place)
{
    User& user = leaf.users.all[place];
    if (!std::exchange(user.present, true)) {
        user.arrival = ++leaf.users.arrivals;
        user.weight = weightOf(leaf, user);
        leaf.users.mostPresent = std::max(leaf.users.mostPresent, ++leaf.users.present);
        sumWeights(leaf);
    }
    return user;
}

void dropUser(Cluster& cluster, Queue& leaf, std::uint32_t place)
{
    User& user = leaf.users.all[place];
    // Hadoop counts down for a held attempt that it never counted up, so a user can go with attempts still active.
    for (const ApplicationSlot slot : leaf.active) {
        Application& application = cluster[slot];
        leaf.users.mayLackActive |= application.user == place;
        if (application.user == place && !application.attempt.droppedUserUsed) {
            PerPartition<Resource> used;
            for (const PartitionId partition : cluster.partitionIds) {
                used[partition] = user.usage[partition].used;
            }
            application.attempt.droppedUserUsed = std::make_shared<const PerPartition<Resource>>(std::move(used));
        }
    }
    countAttempts(leaf, user, -user.waitingAttempts, -user.activeAttempts);
    // The user's usage stays in U.
    leaf.users.counted -= std::exchange(user.counted, false) ? 1 : 0;
    --leaf.users.present;
    user.present = false;
    user.weight = 1;
    user.usage = {};
    sumWeights(leaf);
}

void countAttempts(Queue& leaf, User& user, int moreWaiting, int moreActive)
{
    leaf.users.onlyWaiting -= user.onlyWaits() ? 1 : 0;
    user.waitingAttempts += moreWaiting;
    user.activeAttempts += moreActive;
    leaf.users.onlyWaiting += user.onlyWaits() ? 1 : 0;
}

void reloadUserWeights(Queue& leaf)
{
    for (User& user : leaf.users.all) {
        user.weight = user.present ? weightOf(leaf, user) : 1;
    }
    sumWeights(leaf);
    ++leaf.users.version;
}

void startDemanding(Cluster& cluster, Application& application)
{
    Queue& leaf = cluster[application.queue];
    User& user = cluster.userOf(application);
    if ((user.present && user.activeAttempts <= 0) || std::exchange(application.demanding, true)) {
        return;
    }
    if (user.demandingApplications++ == 0) {
        ++leaf.users.demanding;
        ++leaf.users.version;
        setCounted(cluster, leaf, ensureUser(leaf, application.user), true);
    }
}

void stopDemanding(Cluster& cluster, Application& application)
{
    Queue& leaf = cluster[application.queue];
    User& user = cluster.userOf(application);
    if (std::exchange(application.demanding, false) && --user.demandingApplications == 0) {
        --leaf.users.demanding;
        ++leaf.users.version;
        setCounted(cluster, leaf, user, false);
    }
}

void bookUser(Cluster& cluster, const Application& application, PartitionId partition, const Resource& change)
{
    Queue& leaf = cluster[application.queue];
    User& user = ensureUser(leaf, application.user);
    UserUsage& usage = user.usage[partition];
    UserTotals& totals = leaf.users.totals[partition];
    usage.used += change;
    if (user.counted) {
        totals.countedUsed += change;
    }
    const float ratio = cluster.calculator().ratio(usage.used, cluster[partition].total);
    totals.ratio += ratio - std::exchange(usage.ratio, ratio);
    ++leaf.users.version;
    if (leaf.hasUserMetrics) {
        // The user's metrics read the limit, which refreshes the cache sooner.
        userLimit(cluster, leaf, user, partition, WalkKind::Own);
    }
}

void sumUserRatiosAfresh(const Cluster& cluster, Queue& leaf)
{
    const std::vector<User*> present = presentUsers(leaf.users);
    for (const PartitionId partition : cluster.partitionIds) {
        float sum = 0;
        for (User* user : present) {
            UserUsage& usage = user->usage[partition];
            usage.ratio = cluster.calculator().ratio(usage.used, cluster[partition].total);
            sum += usage.ratio;
        }
        leaf.users.totals[partition].ratio = sum;
    }
}

const Resource& refreshUserLimit(const Cluster& cluster, Queue& leaf, PartitionId partition, WalkKind kind,
                                 UserScope scope)
{
    UserTotals& totals = leaf.users.totals[partition];
    CachedLimit& cached = scope == UserScope::Everyone ? totals.everyoneLimit : totals.demandingLimit[indexOf(kind)];
    if (cached.version != leaf.users.version) {
        cached = {.version = leaf.users.version, .limit = userLimitTerms(cluster, leaf, partition, kind, scope).limit};
        leaf.users.onlyWaitingSeen = leaf.users.onlyWaiting;
    }
    return cached.limit;
}

Resource userLimit(const Cluster& cluster, Queue& leaf, const User& user, PartitionId partition, WalkKind kind,
                   UserScope scope)
{
    const Resource& limit = refreshUserLimit(cluster, leaf, partition, kind, scope);
    return user.weight == 1 ? limit : cluster.calculator().multiplyDown(limit, user.weight);
}

bool lookAt(Cluster& cluster, Application& application)
{
    if (!cluster.userOf(application).present) {
        return false;
    }
    application.attempt.knowsHeadroom = true;
    application.attempt.droppedUserUsed.reset();
    return true;
}

Resource headroom(Cluster& cluster, const Application& application)
{
    const Attempt& attempt = application.attempt;
    if (!attempt.knowsHeadroom) {
        return {};
    }
    settleLulls(cluster, application.queue);
    Queue& leaf = cluster[application.queue];
    const User& user = cluster.userOf(application);
    const auto asked = [&](PartitionId partition) { return attempt.usage[partition].everAsked; };
    const bool askedAnywhere = std::ranges::any_of(cluster.partitionIds, asked);
    Resource sum;
    for (const PartitionId partition : cluster.partitionIds) {
        if (askedAnywhere ? asked(partition) : partition == defaultPartition) {
            const Resource& used =
                attempt.droppedUserUsed ? (*attempt.droppedUserUsed)[partition] : user.usage[partition].used;
            sum += headroomIn(cluster, leaf, partition, userLimit(cluster, leaf, user, partition, WalkKind::Own), used);
        }
    }
    sum[0] = std::max<std::int64_t>(sum[0], 0);
    return sum;
}

} // namespace yarnscope::scheduler
