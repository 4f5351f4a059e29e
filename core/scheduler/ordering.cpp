#include "core/scheduler/ordering.h"

#include <numbers>
#include <span>
#include <utility>

namespace yarnscope::scheduler {
namespace {

template <class Value>
int threeWay(const Value& left, const Value& right)
{
    return static_cast<int>(right < left) - static_cast<int>(left < right);
}

Resource minimumOf(const QueueUsage& usage)
{
    return usage.share != nullptr ? usage.share->absoluteMinimum : Resource{};
}

void renewFill(Cluster& cluster, QueueId id, PartitionId partition)
{
    const QueueUsage& usage = cluster[id].usage[partition];
    QueueRank& rank = cluster[partition].ranks[indexOf(id)];
    rank.fill = rank.absolute != 0 ? usage.utilization : usage.absoluteUtilization;
}

void renewRank(Cluster& cluster, QueueId id, PartitionId partition)
{
    const Queue& queue = cluster[id];
    const QueueUsage& usage = queue.usage[partition];
    QueueRank& rank = cluster[partition].ranks[indexOf(id)];
    rank.absolute = usage.absolute;
    rank.priority = cluster[*queue.parent].settings->ordersChildrenByPriority ? queue.settings->priority : 0;
    rank.listPosition = static_cast<std::uint32_t>(queue.listPosition);
    rank.accessible = usage.accessible;
    rank.hasMinimum = !minimumOf(usage).isZero();
    renewFill(cluster, id, partition);
}

/// Whether one sibling goes before another.
class SiblingOrder {
public:
    SiblingOrder(const Cluster& cluster, PartitionId partition)
        : m_cluster(cluster), m_partition(partition), m_ranks(cluster[partition].ranks)
    {
    }

    bool operator()(QueueId first, QueueId second) const
    {
        const QueueRank& one = m_ranks[indexOf(first)];
        const QueueRank& other = m_ranks[indexOf(second)];
        if (one.accessible != other.accessible) {
            return one.accessible;
        }
        if (const bool guaranteed = one.absolute != 0; guaranteed != (other.absolute != 0)) {
            return guaranteed;
        }
        if (const int order = compareNeed(one.fill, other.fill, one.priority, other.priority); order != 0) {
            return order < 0;
        }
        const bool byMinimums =
            one.hasMinimum == other.hasMinimum ? one.hasMinimum : m_cluster.behaviours().tieByEitherMinimum;
        const int order = byMinimums ? compareMinimums(second, first) : threeWay(other.absolute, one.absolute);
        return order != 0 ? order < 0 : one.listPosition < other.listPosition;
    }

private:
    [[nodiscard]] int compareMinimums(QueueId left, QueueId right) const
    {
        return threeWay(minimumOf(m_cluster[left].usage[m_partition]).amounts,
                        minimumOf(m_cluster[right].usage[m_partition]).amounts);
    }

    const Cluster& m_cluster;
    PartitionId m_partition;
    std::span<const QueueRank> m_ranks;
};

bool isFair(ApplicationOrder order)
{
    return order == ApplicationOrder::Fair || order == ApplicationOrder::FairBySize;
}

double fairMagnitude(const Attempt& attempt, ApplicationOrder order)
{
    const auto used = static_cast<double>(attempt.rankedUsed);
    if (order != ApplicationOrder::FairBySize || attempt.rankedUsed == 0 || attempt.rankedDemand == 0) {
        return used;
    }
    return used / (std::log1p(static_cast<double>(attempt.rankedDemand)) / std::numbers::ln2);
}

void insertInOrder(Cluster& cluster, std::vector<ApplicationSlot>& list, ApplicationSlot slot, ApplicationOrder order)
{
    const auto before = [&](ApplicationSlot one, ApplicationSlot other) {
        return goesBefore(cluster[one], cluster[other], order);
    };
    list.insert(std::ranges::upper_bound(list, slot, before), slot);
}

} // namespace

int compareNeed(double fill, double otherFill, int priority, int otherPriority)
{
    if (priority != otherPriority && (fill < 1) == (otherFill < 1)) {
        return threeWay(otherPriority, priority);
    }
    return threeWay(fill, otherFill);
}

const std::vector<QueueId>& rankedChildren(Cluster& cluster, Queue& parent, PartitionId partition)
{
    QueueUsage& usage = parent.usage[partition];
    if (std::exchange(usage.rankingStale, false)) {
        for (const QueueId child : usage.ranking) {
            renewRank(cluster, child, partition);
        }
        // Where minimums decide only some ties the order is not total, which a merge sort can bear.
        std::ranges::stable_sort(usage.ranking, SiblingOrder(cluster, partition));
    }
    return usage.ranking;
}

void rerankQueue(Cluster& cluster, QueueId id, PartitionId partition)
{
    const std::optional<QueueId> parent = cluster[id].parent;
    if (!parent || cluster[*parent].usage[partition].rankingStale) {
        return;
    }
    std::vector<QueueId>& ranking = cluster[*parent].usage[partition].ranking;
    const auto place = std::ranges::find(ranking, id);
    if (place == ranking.end()) {
        return; // A removed queue.
    }
    renewFill(cluster, id, partition);
    const SiblingOrder before(cluster, partition);
    if (place + 1 != ranking.end() && before(*(place + 1), id)) {
        const auto next =
            before(ranking.back(), id) ? ranking.end() : std::upper_bound(place + 2, ranking.end(), id, before);
        *std::shift_left(place, next, 1) = id;
    } else if (place != ranking.begin() && before(id, *(place - 1))) {
        const auto next = std::upper_bound(ranking.begin(), place - 1, id, before);
        std::shift_right(next, place + 1, 1);
        *next = id;
    }
}

bool goesBefore(const Application& first, const Application& second, ApplicationOrder order)
{
    if (isFair(order)) {
        const auto rank = [order](const Application& application) {
            const Attempt& attempt = application.attempt;
            return std::tuple(fairMagnitude(attempt, order), attempt.start, attempt.rankedDemand == 0,
                              application.id());
        };
        return rank(first) < rank(second);
    }
    const auto rank = [order](const Application& application) {
        return std::tuple(order == ApplicationOrder::RecoveredFirst && !application.attempt.recovered,
                          -std::int64_t{application.submission.priority}, application.id());
    };
    return rank(first) < rank(second);
}

void addWaiting(Cluster& cluster, ApplicationSlot slot)
{
    if (!std::exchange(cluster[slot].attempt.waiting, true)) {
        insertInOrder(cluster, cluster[cluster[slot].queue].waiting, slot, ApplicationOrder::RecoveredFirst);
    }
}

void addActive(Cluster& cluster, ApplicationSlot slot)
{
    Application& application = cluster[slot];
    if (!std::exchange(application.attempt.active, true)) {
        Queue& leaf = cluster[application.queue];
        cluster.applicationIsIdle[indexOf(slot)] = false;
        leaf.users.mayLackActive |= !cluster.userOf(application).present;
        insertInOrder(cluster, leaf.active, slot, leaf.settings->order);
        if (!application.attempt.activationAnnounced) {
            cluster.newlyActive.push_back(application.id());
        }
    }
}

void removeActive(Cluster& cluster, ApplicationSlot slot)
{
    Attempt& attempt = cluster[slot].attempt;
    Queue& leaf = cluster[cluster[slot].queue];
    if (std::exchange(attempt.rankStale, false)) {
        std::erase(leaf.staleRanks, slot);
    }
    if (std::exchange(attempt.active, false)) {
        leaf.active.erase(std::ranges::find(leaf.active, slot));
    }
}

void markRankStale(Cluster& cluster, ApplicationSlot slot)
{
    Queue& leaf = cluster[cluster[slot].queue];
    if (isFair(leaf.settings->order) && !std::exchange(cluster[slot].attempt.rankStale, true)) {
        leaf.staleRanks.push_back(slot);
    }
}

const std::vector<ApplicationSlot>& rankedApplications(Cluster& cluster, Queue& leaf)
{
    while (!leaf.staleRanks.empty()) {
        const ApplicationSlot slot = leaf.staleRanks.back();
        leaf.staleRanks.pop_back();
        Attempt& attempt = cluster[slot].attempt;
        attempt.rankStale = false;
        removeActive(cluster, slot);
        attempt.rankedUsed = attempt.usage.sum(&AttemptUsage::used).memoryMiB();
        attempt.rankedDemand = attempt.rankedUsed + attempt.usage.sum(&AttemptUsage::pending).memoryMiB();
        // A recovered attempt that still waits on a master limit gets in this way too, as it does in Hadoop.
        addActive(cluster, slot);
    }
    return leaf.active;
}

void resetApplicationOrder(Cluster& cluster, Queue& leaf)
{
    for (const ApplicationSlot slot : std::exchange(leaf.staleRanks, {})) {
        cluster[slot].attempt.rankStale = false;
    }
    std::ranges::sort(leaf.active, [&](ApplicationSlot one, ApplicationSlot other) {
        return goesBefore(cluster[one], cluster[other], leaf.settings->order);
    });
}

} // namespace yarnscope::scheduler
