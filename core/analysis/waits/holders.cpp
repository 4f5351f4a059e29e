#include "core/analysis/waits/holders.h"

namespace yarnscope::waiting {
namespace {

Resource amountHeld(const scheduler::Application& application, WaitReason reason, PartitionId partition)
{
    const scheduler::Attempt& attempt = application.attempt;
    switch (reason) {
    case WaitReason::MasterLimit:
    case WaitReason::UserMasterLimit:
        return application.masterPartition == partition ? attempt.masterCharge : Resource{};
    case WaitReason::NodesReserved:
        return attempt.usage[partition].reserved;
    case WaitReason::ParallelLimit:
        return attempt.usage.sum(&scheduler::AttemptUsage::used);
    default:
        return attempt.usage[partition].used + attempt.usage[partition].reserved;
    }
}

template <class Visit>
void forEachActive(const scheduler::Cluster& cluster, QueueId queue, const Visit& visit)
{
    for (const scheduler::ApplicationSlot slot : cluster[queue].active) {
        visit(cluster[slot]);
    }
    for (const QueueId child : cluster[queue].children) {
        forEachActive(cluster, child, visit);
    }
}

} // namespace

void Holders::addTo(Obstacle& obstacle, const Asker& asker)
{
    const WaitReason reason = obstacle.reason;
    const bool isLimit = obstacle.isAmountLimit() || reason == WaitReason::ParallelLimit;
    if (!obstacle.holders.empty() || !(isLimit || obstacle.isLackOfRoom())) {
        return;
    }
    const bool ofUser = reason == WaitReason::UserMasterLimit || reason == WaitReason::UserLimit ||
                        obstacle.detail == WaitDetail::OfUser;
    const QueueId queue = isLimit ? asker.cluster.queuePaths.find(obstacle.queue).value_or(rootQueue) : rootQueue;
    const std::string& user = asker.application.submission.user;
    const PartitionId partition = asker.request.partition;
    const bool borrows = !isLimit && asker.mayBorrow();
    const auto [known, isNew] =
        m_known.try_emplace({reason, queue, ofUser ? user : "", partition, borrows, obstacle.type});
    if (isNew) {
        std::vector<std::pair<Resource, const scheduler::Application*>> found;
        forEachActive(asker.cluster, queue, [&](const scheduler::Application& other) {
            Resource amount = amountHeld(other, reason, partition);
            for (const PartitionId shared : asker.cluster.partitionIds) {
                amount += borrows && asker.cluster.lends(shared) ? amountHeld(other, reason, shared) : Resource{};
            }
            if (!amount.isZero() && (!ofUser || other.submission.user == user)) {
                found.emplace_back(amount, &other);
            }
        });
        const auto end = found.begin() + std::min<std::ptrdiff_t>(std::ssize(found), mostHolders);
        std::ranges::partial_sort(found, end, {}, [&](const auto& entry) {
            return std::pair(-entry.first[obstacle.type], entry.second->id());
        });
        for (auto entry = found.begin(); entry != end; ++entry) {
            known->second.push_back(holderOf(*entry->second, entry->first));
        }
    }
    obstacle.holders = known->second;
}

} // namespace yarnscope::waiting
