#pragma once

#include "core/model/cluster_state.h"
#include "core/recording/recording_info.h"

namespace yarnscope {

/// Gives a colour to each queue that `colours`, indexed by id, lacks. While the hues suffice, every leaf gets its
/// own, in the configured order. Otherwise the root's children get them, and what lies below takes their shades.
void extendColours(std::vector<QueueColour>& colours, const std::vector<QueueRecord>& queues);

} // namespace yarnscope
