#pragma once

#include "core/model/scenario.h"

namespace yarnscope {

/// What a trace file gives.
struct Trace {
    /// A queue or user that the trace does not name is empty.
    std::vector<ApplicationSpec> applications;
    std::vector<NodeSpec> nodes;
    std::vector<command::AddPartition> partitions;
    /// The hosts that its tasks ran on: the cluster, if nothing else gives one.
    std::vector<NodeSpec> hostsSeen;
    std::vector<Notice> notes;
};

} // namespace yarnscope
