#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace yarnscope {

// Small numbers from 0 that stand for names throughout one run. An event declares each before its first use.
enum class NodeId : std::uint32_t {};
enum class RackId : std::uint32_t {};
enum class QueueId : std::uint32_t {};
enum class PartitionId : std::uint32_t {};

inline constexpr QueueId rootQueue{0};
/// The nodes without a label. It is never declared, and its name is empty.
inline constexpr PartitionId defaultPartition{0};

template <class Id>
constexpr std::size_t indexOf(Id id)
{
    return static_cast<std::size_t>(id);
}

struct ApplicationId {
    /// When the ResourceManager that took the application started; 0 in scripts and simulations.
    std::int64_t clusterTimestamp = 0;
    std::int32_t number = 0;

    friend auto operator<=>(const ApplicationId&, const ApplicationId&) = default;
};

struct ContainerId {
    ApplicationId application;
    std::int32_t attempt = 0;
    /// How often the ResourceManager had restarted (L23).
    std::int32_t epoch = 0;
    std::int64_t number = 0;

    friend auto operator<=>(const ContainerId&, const ContainerId&) = default;
};

/// As Hadoop prints them: application_1700000000000_0012 and container_e01_1700000000000_0012_01_000003.
std::string toString(const ApplicationId& id);
std::string toString(const ContainerId& id);
std::optional<ApplicationId> parseApplicationId(std::string_view text);
std::optional<ContainerId> parseContainerId(std::string_view text);

} // namespace yarnscope

template <>
struct std::hash<yarnscope::ApplicationId> {
    std::size_t operator()(const yarnscope::ApplicationId& id) const noexcept
    {
        return (static_cast<std::size_t>(id.clusterTimestamp) * 1'000'003U) + static_cast<std::size_t>(id.number);
    }
};

template <>
struct std::hash<yarnscope::ContainerId> {
    std::size_t operator()(const yarnscope::ContainerId& id) const noexcept
    {
        const std::size_t attempt = (std::hash<yarnscope::ApplicationId>{}(id.application) * 31U) + id.attempt;
        return (((attempt * 31U) + id.epoch) * 2'654'435'761U) + static_cast<std::size_t>(id.number);
    }
};
