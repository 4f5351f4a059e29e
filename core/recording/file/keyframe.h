#pragma once

#include "core/model/cluster_state.h"

namespace yarnscope {

std::string encodeKeyframe(const ClusterState& state);
ClusterState decodeKeyframe(std::string_view bytes);

} // namespace yarnscope
