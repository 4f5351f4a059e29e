#pragma once

#include "core/analysis/waits/asker.h"

namespace yarnscope::waiting {

/// Finds who holds what an obstacle is about, once for all the applications that it stops.
class Holders {
public:
    void addTo(Obstacle& obstacle, const Asker& asker);

private:
    /// Reason, queue, user, partition, whether borrowed ones count, and resource type.
    std::map<std::tuple<WaitReason, QueueId, std::string, PartitionId, bool, std::size_t>, std::vector<Holder>> m_known;
};

} // namespace yarnscope::waiting
