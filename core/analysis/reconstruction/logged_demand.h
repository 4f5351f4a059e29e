#pragma once

#include "core/model/cluster_state.h"
#include "core/model/round_table.h"

namespace yarnscope {

/// Makes each leaf's requests add up to the PEN of a table that Hadoop logged. Returns whether the table had any.
bool matchLoggedDemand(ClusterState& state, const RoundTable& table, const Resource& smallestContainer);

} // namespace yarnscope
