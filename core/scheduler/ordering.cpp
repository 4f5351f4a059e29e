#include "core/scheduler/ordering.h"

#include <numbers>
#include <utility>

namespace yarnscope::scheduler {
namespace {

template <class Value>
int threeWay(const Value& left, const Value& right)
{
    return static_cast<int>(right < left) - static_cast<int>(left < right);
}

int compareMinimums(const Cluster& cluster, const QueueUsage& first, const QueueUsage& second)
{
    const Resource firstMinimum = first.share != nullptr ? first.share->absoluteMinimum : Resource{};
    const Resource secondMinimum = second.share != nullptr ? second.share->absoluteMinimum : Resource{};
    const int configured = static_cast<int>(!firstMinimum.isZero()) + static_cast<int>(!secondMinimum.isZero());
    if (configured >= (cluster.behaviours().tieByEitherMinimum ? 1 : 2)) {
        return threeWay(secondMinimum.amounts, firstMinimum.amounts);
    }
    return threeWay(second.absolute, first.absolute);
}

bool queueGoesBefore(const Cluster& cluster, const Queue& first, const Queue& second, PartitionId partition,
                     bool byPriority)
{
    const QueueUsage& one = first.usage[partition];
    const QueueUsage& other = second.usage[partition];
    if (one.accessible != other.accessible) {
        return one.accessible;
    }
    const bool guaranteed = one.absolute != 0;
    if (guaranteed != (other.absolute != 0)) {
        return guaranteed;
    }
    const auto fill = guaranteed ? &QueueUsage::utilization : &QueueUsage::absoluteUtilization;
    int order = compareNeed(one.*fill, other.*fill, byPriority ? first.settings->priority : 0,
                            byPriority ? second.settings->priority : 0);
    if (order == 0) {
        order = compareMinimums(cluster, one, other);
    }
    return order != 0 ? order < 0 : first.listPosition < second.listPosition;
}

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
        const bool byPriority = parent.settings->ordersChildrenByPriority;
        const auto before = [&](QueueId one, QueueId other) {
            return queueGoesBefore(cluster, cluster[one], cluster[other], partition, byPriority);
        };
        // Usually one child has moved. Going from the back carries it to its place in one pass or one search.
        std::vector<QueueId>& ranking = usage.ranking;
        for (auto next = ranking.end(); next - ranking.begin() > 1; --next) {
            const auto moved = next - 2;
            if (before(*(next - 1), *moved)) {
                std::rotate(moved, moved + 1, std::upper_bound(next, ranking.end(), *moved, before));
            }
        }
    }
    return usage.ranking;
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
