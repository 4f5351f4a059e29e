#pragma once

#include "core/formats/scenario/yaml_value.h"
#include "core/model/scenario.h"

/// The parts of a scenario that describe the cluster and what befalls it. They throw InputFault.
namespace yarnscope {

/// Nested keys are joined with dots, and the items of a list with commas.
Properties readSettingsMap(const YamlValue& map);

std::vector<command::AddPartition> readPartitions(const YamlValue& list);

/// `numbersTaken` holds, for each name, how many nodes earlier groups have numbered under it.
std::vector<NodeSpec> readNodeGroups(const YamlValue& list, const ResourceTypes& types,
                                     std::map<std::string, std::int64_t>& numbersTaken);

/// An event without its `at`.
Change readUntimedChange(const YamlValue& map, const ResourceTypes& types,
                         std::map<std::string, std::int64_t>& numbersTaken);

TimedChange readTimedChange(const YamlValue& map, const ResourceTypes& types,
                            std::map<std::string, std::int64_t>& numbersTaken);

} // namespace yarnscope
