#pragma once

#include "core/session/frame.h"

namespace yarnscope {

NodeSummary summarizeNodes(const std::vector<NodeRow>& nodes);

} // namespace yarnscope
