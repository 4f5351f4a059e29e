#pragma once

#include "core/config/property_reader.h"
#include "core/config/settings.h"

namespace yarnscope {

/// Reads the legacy mapping rules and checks them against the queues, which must be read already (C43).
std::vector<MappingRule> readMappingRules(PropertyReader& reader, const Settings& settings);

} // namespace yarnscope
