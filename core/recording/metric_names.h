#pragma once

#include "core/model/cluster_state.h"

#include <optional>
#include <string>
#include <vector>

namespace yarnscope {

struct NamedMetric {
    /// Hadoop's, such as "AllocatedMB". It is not translated.
    std::string name;
    /// None if the source does not tell it, or Hadoop does not keep it for a user or a parent.
    std::optional<std::int64_t> value;
};

/// A queue's QueueMetrics, or with `user` those of one of QueueRecord::users. For the same types, the names and
/// their order are always the same. A queue's amounts are Hadoop's samples, where it has any.
std::vector<NamedMetric> namedMetrics(const QueueRecord& queue, const std::optional<std::string>& user,
                                      const ResourceTypes& types, bool demandKnown, const Sight& sight = {});

} // namespace yarnscope
