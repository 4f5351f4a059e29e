#pragma once

#include "core/analysis/configuration_check.h"
#include "core/config/settings.h"

namespace yarnscope {

/// Settings that Hadoop accepts but that often surprise: the usual causes of "why does my job wait?".
std::vector<Finding> findTraps(const Settings& settings, const std::vector<CheckedQueue>& queues,
                               const CheckedCluster& cluster);

/// Values that do not mean what they seem to. It also works on a configuration that Hadoop refuses.
std::vector<Finding> findOddValues(const Properties& properties);

} // namespace yarnscope
