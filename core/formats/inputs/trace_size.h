#pragma once

#include "core/model/result.h"
#include "core/model/workload.h"

#include <span>

namespace yarnscope {

/// How much work a trace holds, going by the means of what is drawn.
class TraceSize {
public:
    explicit TraceSize(std::span<const ApplicationSpec> jobs);

    /// How many such nodes, in hundreds, keep up with the jobs as they arrive.
    [[nodiscard]] std::int64_t nodesToKeepUp(std::int64_t nodeMiB) const;
    /// Warns of a run that takes minutes, and of nodes that fall far behind.
    void warn(std::int64_t clusterMiB, std::vector<Notice>& notes) const;

private:
    double m_tasks = 0;
    double m_mebibyteHours = 0;
    /// From the first job to the last, but at least a night, since a burst may well take that long.
    double m_hours = 8;
};

} // namespace yarnscope
