#pragma once

#include "core/model/cluster_state.h"
#include "core/model/event.h"

namespace yarnscope {

/// Tells, in order of time, the events that lead to what is live in `state`, and to nothing else. `time` is its moment.
void tellPrologue(const ClusterState& state, Properties settings, Millis time, EventSink& events);

} // namespace yarnscope
