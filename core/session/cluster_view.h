#pragma once

#include "core/recording/reader.h"
#include "core/session/frame.h"

namespace yarnscope {

/// Arranges a state of the reader's recording for the window, all but its settings, in the memory of whatever `view`
/// held. It shares the application rows of `previous`, if there is one, that have not changed.
void fillView(ClusterView& view, const ClusterState& state, const Reader& reader, const ClusterView* previous);

/// Oldest first, with reservations last.
std::vector<ContainerCell> cellsOf(const std::vector<const ContainerRecord*>& containers);

} // namespace yarnscope
