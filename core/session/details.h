#pragma once

#include "core/recording/reader.h"
#include "core/session/frame.h"

namespace yarnscope {

/// `state` is the one that `view` shows.
Details detailsOf(const Selection& selection, const ClusterState& state, const ClusterView& view, const Reader& reader);

} // namespace yarnscope
