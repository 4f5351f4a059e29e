#pragma once

#include "core/analysis/configuration_check.h"
#include "core/config/settings.h"

namespace yarnscope {

/// Settings that Hadoop accepts but that often surprise: the usual causes of "why does my job wait?".
std::vector<Finding> findTraps(const Settings& settings, const std::vector<CheckedQueue>& queues,
                               const UniformNodes& nodes);

} // namespace yarnscope
