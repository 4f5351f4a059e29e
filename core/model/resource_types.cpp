#include "core/model/resource_types.h"

#include "core/model/resource.h"
#include "core/model/text.h"

namespace yarnscope {

Result<ResourceTypes> ResourceTypes::from(const Properties& properties)
{
    ResourceTypes types;
    const auto listed = properties.find("yarn.resource-types");
    if (listed == properties.end()) {
        return types;
    }
    for (std::string& name : splitList(listed->second.value)) {
        if (!types.find(name)) {
            types.names.push_back(std::move(name));
        }
    }
    if (types.count() > maxResourceTypes) {
        return failure(
            listed->second.origin,
            phrase("Settings", "yarn.resource-types: at most %1 types besides memory and vcores are supported.")
                .arg(maxResourceTypes - 2));
    }
    return types;
}

std::optional<std::size_t> ResourceTypes::find(std::string_view name) const
{
    const auto found = std::ranges::find(names, name == "memory-mb" ? std::string_view("memory") : name);
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

} // namespace yarnscope
