#pragma once

#include "core/session/frame.h"

namespace yarnscope {

/// Too many to show unfolded, or on one scale.
inline bool hasManyQueues(const ClusterView& cluster)
{
    return cluster.queues.size() > 40;
}

/// The queues whose series the charts get unless they name their own, in the order of the tree: all leaves where they
/// are few. Else it is those that have run the most containers by `latest`, and those that at the cursor hold most, ask
/// for most and are furthest below their ideal share; in a large tree, within the selected parent. The selected queue
/// comes last if it is not among them.
std::vector<QueueId> chartedQueues(const std::vector<QueueRecord>& latest, const ClusterView& atCursor,
                                   const Selection& selection);

} // namespace yarnscope
