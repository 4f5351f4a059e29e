#include "core/formats/script/script_values.h"

namespace yarnscope {

std::string scriptName(const ContainerId& id)
{
    std::string name = id.epoch > 0 ? 'e' + std::to_string(id.epoch) + '_' : std::string();
    name.append(std::to_string(id.application.number)).append(1, '_');
    name.append(std::to_string(id.attempt)).append(1, '_');
    return name.append(std::to_string(id.number));
}

std::optional<ContainerId> parseScriptContainer(std::string_view text)
{
    // It is Hadoop's spelling without the prefix and the cluster's timestamp.
    const std::size_t epochLength = text.starts_with('e') ? text.find('_') + 1 : 0;
    std::string full = "container_";
    return parseContainerId(full.append(text.substr(0, epochLength)).append("0_").append(text.substr(epochLength)));
}

void addResource(JsonObject& object, std::string_view key, const Resource& amount, std::span<const std::string> types)
{
    JsonObject amounts(object.field(key));
    for (std::size_t type = 0; type < types.size(); ++type) {
        amounts.integer(types[type], amount[type]);
    }
    amounts.close();
}

} // namespace yarnscope
