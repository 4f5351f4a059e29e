#pragma once

#include "core/analysis/finding.h"

namespace yarnscope {

/// Keys that Hadoop silently passes over because they are misspelt or name no queue, each with its likely meaning.
/// It also works on a configuration that Hadoop refuses, since such a key is often the cause.
std::vector<Finding> findStrayKeys(const Properties& properties);

} // namespace yarnscope
