#pragma once

#include "core/recording/reader.h"
#include "core/session/frame.h"

namespace yarnscope {

/// Arranges a state of the reader's recording for the window, all but its settings. It shares the application rows
/// of `previous`, if there is one, that have not changed.
ClusterView viewOf(const ClusterState& state, const Reader& reader, const ClusterView* previous);

/// Oldest first, with reservations last.
std::vector<ContainerCell> cellsOf(std::vector<const ContainerRecord*> containers);

} // namespace yarnscope
