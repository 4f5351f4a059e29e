#pragma once

#include "core/model/properties.h"
#include "core/model/rule_set.h"

#include <vector>

namespace yarnscope::whatif {

struct PresentSetting {
    std::string key;
    /// Empty if it has no plain default.
    std::string value;
    /// Otherwise the value is a default, or inherited.
    bool given = false;
};

/// The scheduler's settings that can be changed, by key, each with the value in force.
std::vector<PresentSetting> presentSettings(const Properties& properties, HadoopVersion version);

/// Whether the key is one that the scheduler, the preemption policy or the simulation may read.
bool isSchedulingKey(std::string_view key);

/// Whether refreshQueues passes over the key (C42).
bool needsRestart(std::string_view key);

/// "capacity-scheduler.xml", "resource-types.xml" or "yarn-site.xml".
std::string_view fileOf(std::string_view key);

} // namespace yarnscope::whatif
