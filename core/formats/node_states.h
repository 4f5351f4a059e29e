#pragma once

#include "core/model/observed.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace yarnscope {

/// Logs and replies use the same words for a node's state.
inline std::optional<NodeHealth> healthOfState(std::string_view state)
{
    using Entry = std::pair<std::string_view, NodeHealth>;
    constexpr std::array<Entry, 7> states{{{"RUNNING", NodeHealth::Healthy},
                                           {"UNHEALTHY", NodeHealth::Unhealthy},
                                           {"DECOMMISSIONING", NodeHealth::Decommissioning},
                                           {"DECOMMISSIONED", NodeHealth::Decommissioned},
                                           {"LOST", NodeHealth::Lost},
                                           {"REBOOTED", NodeHealth::Rebooted},
                                           {"SHUTDOWN", NodeHealth::ShutDown}}};
    const auto* const found = std::ranges::find(states, state, &Entry::first);
    return found != states.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace yarnscope
