#include "core/analysis/teaching/user_ceiling.h"

#include "core/engine/engine.h"
#include "core/scheduler/limits.h"

namespace yarnscope {

Resource userCeiling(const Engine& engine, QueueId leaf, PartitionId partition)
{
    const scheduler::Cluster& cluster = engine.cluster();
    const scheduler::Queue& queue = cluster[leaf];
    const auto terms = scheduler::userLimitTerms(cluster, queue, partition, scheduler::WalkKind::Own);
    const bool isShared = queue.settings->userPercent < 100 && queue.users.counted > 1;
    return isShared ? terms.limit : cluster.calculator().roundUp(terms.top);
}

} // namespace yarnscope
