#pragma once

#include "core/model/cluster_state.h"

namespace yarnscope {

std::string encodeKeyframe(const ClusterState& state);
/// It takes over the memory of `spare`, which is quicker than getting as much anew.
ClusterState decodeKeyframe(std::string_view bytes, ClusterState spare = {});

} // namespace yarnscope
