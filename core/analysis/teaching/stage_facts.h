#pragma once

#include "core/model/ids.h"
#include "core/model/resource.h"
#include "core/model/result.h"
#include "core/model/time.h"

#include <map>

namespace yarnscope {

class Rewind;

/// What the Teach layout shows beyond a frame, since only the engine knows it.
struct StageFacts {
    /// For each leaf in each partition.
    std::map<std::pair<QueueId, PartitionId>, Resource> userCeilings;
    /// When the wait of each warned container is over. The first round from then on may kill it.
    std::map<ContainerId, Millis> deadlines;
};

Result<StageFacts> stageFactsAt(Rewind& rewind, Millis time);

} // namespace yarnscope
