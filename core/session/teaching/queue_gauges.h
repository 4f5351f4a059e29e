#pragma once

#include "core/analysis/teaching/stage_facts.h"
#include "core/session/frame.h"

namespace yarnscope {

/// One leaf queue in one partition, in one resource type.
struct QueueGauge {
    QueueId queue{};
    PartitionId partition{};
    std::size_t type = 0;
    /// Of the partition's nodes.
    std::int64_t total = 0;
    std::int64_t used = 0;
    std::map<ApplicationId, std::int64_t> usedBy;
    std::int64_t reserved = 0;
    std::optional<std::int64_t> guarantee;
    std::optional<std::int64_t> userLimit;
    std::optional<std::int64_t> maximum;
};

/// In the order of the tree: one for each leaf where it has a guarantee or a container, and for each type that counts.
std::vector<QueueGauge> queueGaugesOf(const ClusterView& cluster, const StageFacts& facts);

} // namespace yarnscope
