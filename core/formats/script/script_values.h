#pragma once

#include "core/formats/script/json_object.h"
#include "core/model/command.h"
#include "core/model/resource_types.h"

#include <span>

/// How scripts and their events spell ids and amounts.
namespace yarnscope {

/// APP_ATTEMPT_N, or ek_APP_ATTEMPT_N after the k-th restart.
std::string scriptName(const ContainerId& id);
std::optional<ContainerId> parseScriptContainer(std::string_view text);

/// In the order of command::RelaxTo.
inline constexpr std::array<std::string_view, 3> relaxToNames{"node", "rack", "any"};
inline constexpr std::string_view defaultRackName = "/default-rack";

/// Adds a field with one amount for each of `types`.
void addResource(JsonObject& object, std::string_view key, const Resource& amount, std::span<const std::string> types);

/// Which resource types an event lists.
struct ListedTypes {
    /// For sums of containers and nodes.
    std::span<const std::string> all;
    /// For what the scheduler works out: only the types that its calculator looks at.
    std::span<const std::string> calculated;
};

} // namespace yarnscope
