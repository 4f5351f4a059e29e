#include "core/session/charted_queues.h"

#include "core/session/frame_request.h"

#include <algorithm>
#include <set>

namespace yarnscope {
namespace {

/// Those that never had children, in the order of the tree.
std::vector<QueueId> leavesOf(const std::vector<QueueRecord>& queues)
{
    std::vector<std::vector<QueueId>> lineages(queues.size());
    std::vector<bool> isParent(queues.size());
    for (const QueueRecord& queue : queues) {
        if (queue.parent) {
            lineages[indexOf(queue.id)] = lineages[indexOf(*queue.parent)];
            isParent[indexOf(*queue.parent)] = true;
        }
        lineages[indexOf(queue.id)].push_back(queue.id);
    }
    std::ranges::sort(lineages);
    std::vector<QueueId> leaves;
    for (const auto& lineage : lineages) {
        if (!isParent[indexOf(lineage.back())]) {
            leaves.push_back(lineage.back());
        }
    }
    return leaves;
}

std::int64_t memoryShortOfIdeal(const QueueRow& queue)
{
    return std::min((queue.share.ideal.value_or(queue.used) - queue.used).memoryMiB(), queue.pending.memoryMiB());
}

void keepTellingLeaves(std::vector<QueueId>& leaves, const std::vector<QueueRecord>& latest,
                       const ClusterView& atCursor)
{
    std::set<QueueId> kept;
    const auto keepBest = [&](std::size_t count, const auto& weigh) {
        std::vector<std::pair<std::int64_t, QueueId>> ranked;
        for (const QueueId id : leaves) {
            if (const std::int64_t weight = weigh(indexOf(id)); weight > 0) {
                ranked.emplace_back(-weight, id);
            }
        }
        std::ranges::sort(ranked);
        ranked.resize(std::min(count, ranked.size()));
        for (const auto& [weight, id] : ranked) {
            kept.insert(id);
        }
    };
    const std::vector<QueueRow>& rows = atCursor.queues;
    // A source may not count containers, so this one keeps idle leaves too.
    keepBest(6, [&](std::size_t queue) { return latest[queue].totals.allocated + 1; });
    keepBest(5, [&](std::size_t queue) { return rows[queue].used.memoryMiB(); });
    keepBest(4, [&](std::size_t queue) { return rows[queue].pending.memoryMiB(); });
    keepBest(2, [&](std::size_t queue) { return rows[queue].reserved.memoryMiB(); });
    keepBest(5, [&](std::size_t queue) { return memoryShortOfIdeal(rows[queue]); });
    std::erase_if(leaves, [&](QueueId id) { return !kept.contains(id); });
}

} // namespace

std::vector<QueueId> chartedQueues(const std::vector<QueueRecord>& latest, const ClusterView& atCursor,
                                   const Selection& selection)
{
    const auto* selected = std::get_if<QueueId>(&selection);
    const bool selects = selected && indexOf(*selected) < latest.size();
    std::vector<QueueId> chosen = leavesOf(latest);
    if (selects && hasManyQueues(atCursor)) {
        std::erase_if(chosen, [&](QueueId id) { return !atCursor.isWithin(id, *selected); });
    }
    if (chosen.size() > SeriesRequest::defaultQueueLimit) {
        keepTellingLeaves(chosen, latest, atCursor);
    }
    if (selects && std::ranges::count(chosen, *selected) == 0) {
        chosen.push_back(*selected);
    }
    return chosen;
}

} // namespace yarnscope
