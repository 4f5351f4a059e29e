#pragma once

#include "core/formats/scenario/yaml_value.h"
#include "core/model/resource_types.h"
#include "core/model/workload.h"

/// The parts of a scenario that describe work. They throw InputFault.
namespace yarnscope {

inline constexpr std::int64_t mostGeneratedApplications = 100'000'000;

/// The keys `memory`, `vcores` and `resources` of a map, over the amounts in `size`.
Resource readSize(const YamlValue& map, Resource size, const ResourceTypes& types);

/// `name` is for one that has none.
ApplicationSpec readApplication(const YamlValue& map, std::string name, const ResourceTypes& types);
Generator readGenerator(const YamlValue& map, std::string name, const ResourceTypes& types);

} // namespace yarnscope
