#pragma once

#include "core/model/cluster_state.h"
#include "core/recording/recording_info.h"
#include "core/recording/storage/storage_failure.h"

#include <algorithm>
#include <array>
#include <string_view>

/// The words for enumerators in tables and exports, in the enumerators' order. They are a public interface.
namespace yarnscope::stored {

using namespace std::string_view_literals;

template <class Enum>
struct Names;

template <>
struct Names<Provenance> {
    static constexpr std::array all{"simulated"sv, "observed"sv, "reconstructed"sv};
};

template <>
struct Names<SchedulerKind> {
    static constexpr std::array all{"capacity"sv, "fair"sv, "fifo"sv};
};

template <>
struct Names<NodeHealth> {
    static constexpr std::array all{"healthy"sv, "unhealthy"sv, "decommissioning"sv, "decommissioned"sv,
                                    "lost"sv,    "rebooted"sv,  "shut-down"sv};
};

template <>
struct Names<Locality> {
    static constexpr std::array all{"node"sv, "rack"sv, "off-switch"sv};
};

template <>
struct Names<Outcome> {
    static constexpr std::array all{"finished"sv, "failed"sv, "killed"sv};
};

template <>
struct Names<EndCause> {
    static constexpr std::array all{"exited"sv,    "released"sv,      "preempted"sv,
                                    "node-lost"sv, "attempt-ended"sv, "manager-restarted"sv};
};

template <>
struct Names<ApplicationPhase> {
    static constexpr std::array all{"waiting"sv, "activated"sv, "running"sv, "finished"sv,
                                    "failed"sv,  "killed"sv,    "rejected"sv};
};

template <>
struct Names<Refusal> {
    static constexpr std::array all{"unknown-queue"sv,
                                    "not-a-leaf"sv,
                                    "queue-stopped"sv,
                                    "cluster-max-applications"sv,
                                    "queue-max-applications"sv,
                                    "user-max-applications"sv,
                                    "too-large"sv,
                                    "partition"sv,
                                    "access"sv,
                                    "other"sv};
};

template <class Enum>
std::string_view nameOf(Enum value)
{
    requireIntact(indexOf(value) < Names<Enum>::all.size());
    return Names<Enum>::all[indexOf(value)];
}

template <class Enum>
std::optional<std::string_view> nameOf(const std::optional<Enum>& value)
{
    return value ? std::optional(nameOf(*value)) : std::nullopt;
}

template <class Enum>
Enum valueOf(std::string_view name)
{
    const auto& names = Names<Enum>::all;
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    requireIntact(index < names.size());
    return static_cast<Enum>(index);
}

template <class Enum>
std::optional<Enum> valueIfAny(const std::optional<std::string>& name)
{
    return name ? std::optional(valueOf<Enum>(*name)) : std::nullopt;
}

} // namespace yarnscope::stored
