#pragma once

#include "core/model/ids.h"
#include "core/model/resource.h"
#include "core/model/time.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

/// What only a real cluster tells. Facts, events and states share these types.
namespace yarnscope {

enum class SchedulerKind : std::uint8_t { Capacity, Fair, Fifo };

enum class NodeHealth : std::uint8_t { Healthy, Unhealthy, Decommissioning, Decommissioned, Lost, Rebooted, ShutDown };

/// Stand in where a source does not say on which node, or in which queue. Exports leave them empty.
inline constexpr std::string_view unknownNodeName = "?";
inline constexpr std::string_view unknownQueuePath = "root.?";

/// What a source may fail to tell of a container, an application or a node.
enum class Detail : std::uint8_t { Size, Priority, Locality, Start, End, ExitStatus, Cause, Outcome };

/// The details that were not told. Their fields hold a stand-in: zero, or for a time, when it was first seen or first
/// missed.
template <class Kind>
struct Untold {
    std::uint32_t bits = 0;

    [[nodiscard]] constexpr bool has(Kind kind) const { return ((bits >> indexOf(kind)) & 1U) != 0; }

    constexpr void set(Kind kind, bool untold = true)
    {
        bits = (bits & ~(1U << indexOf(kind))) | (static_cast<std::uint32_t>(untold) << indexOf(kind));
    }

    /// `value`, unless it is a stand-in.
    template <class Value>
    [[nodiscard]] constexpr std::optional<Value> unless(Kind kind, const Value& value) const
    {
        return has(kind) ? std::nullopt : std::optional(value);
    }

    template <class Value>
    [[nodiscard]] constexpr std::optional<Value> unless(Kind kind, const std::optional<Value>& value) const
    {
        return has(kind) ? std::nullopt : value;
    }

    friend bool operator==(const Untold&, const Untold&) = default;
};

/// What a source may fail to tell of the whole cluster.
enum class Aspect : std::uint8_t {
    Capacity,
    Usage,
    Reservations,
    Demand,
    Allocations,
    Acquisitions,
    Locality,
    Warnings,
    Kills,
    /// Some containers are missing, such as those that come and go between two polls.
    EveryContainer,
};

/// How well the source sees the cluster at present. A simulation sees all.
struct Sight {
    Untold<Aspect> untold;
    /// Demand is a lower bound, worked out from later allocations.
    bool demandInferred = false;
    /// Why nothing at all is seen. The state is then the last one that was.
    std::optional<std::string> gap;

    friend bool operator==(const Sight&, const Sight&) = default;
};

/// Hadoop's own figures for a queue with all below it, where its containers are not all known.
struct UsageSample {
    std::optional<Resource> used;
    std::optional<Resource> reserved;
    std::optional<Resource> pending;

    friend bool operator==(const UsageSample&, const UsageSample&) = default;
};

/// What Hadoop says of an application, beyond its containers.
struct ApplicationReport {
    /// Such as SPARK.
    std::string type;
    std::string diagnostics;
    std::optional<Resource> used;
    std::optional<Resource> reserved;

    friend bool operator==(const ApplicationReport&, const ApplicationReport&) = default;
};

/// What a line or a reply is evidence of.
enum class Milestone : std::uint8_t {
    /// It was there; since when is not said.
    Seen,
    /// An application was accepted, or a node registered.
    Added,
    Activated,
    Moved,
    Reserved,
    Allocated,
    Acquired,
    Running,
    Warned,
    Killable,
    /// A new ResourceManager took it over.
    Recovered,
    Unreserved,
    Ended,
};

/// Where a recorded fact came from.
struct Citation {
    Milestone milestone = Milestone::Seen;
    /// An index into ClusterState::sourceFiles.
    std::uint32_t file = 0;
    /// From 1; 0 is unknown.
    std::int32_t line = 0;
    std::int32_t column = 0;
    /// For a polled time: it may have happened up to this much earlier.
    Millis slack{};

    friend bool operator==(const Citation&, const Citation&) = default;
};

/// What a container's node said of it, and Hadoop's words on its end.
struct ContainerReport {
    /// The node's own times. The ResourceManager's are those of the container.
    std::optional<Millis> created;
    std::optional<Millis> localizationStarted;
    std::optional<Millis> localizationFinished;
    std::optional<Millis> finished;
    /// The node logged a localization, though perhaps without its times.
    bool localized = false;
    /// The most that was measured. 100 percent is one core.
    std::optional<std::int64_t> usedMemoryMiB;
    std::optional<float> usedCpuPercent;
    /// The last state by each one's account, such as RUNNING and COMPLETE. They can disagree.
    std::string nodeState;
    std::string managerState;
    std::string diagnostics;

    friend bool operator==(const ContainerReport&, const ContainerReport&) = default;
};

struct NamedCount {
    std::string name;
    std::int32_t count = 0;

    friend bool operator==(const NamedCount&, const NamedCount&) = default;
};

/// Containers of one kind that an application still wants.
struct OutstandingRequest {
    Resource size;
    std::int32_t count = 0;
    std::optional<std::int32_t> priority;
    std::int64_t requestId = 0;
    PartitionId partition{};
    /// Preferences, by Hadoop's resource names: hosts without a port, and racks such as /rack1.
    std::vector<NamedCount> hosts;
    std::vector<NamedCount> racks;
    /// Hadoop's relaxLocality of the `*` row and of the rack rows.
    bool anyNode = true;
    bool anyNodeOfRack = true;
    bool master = false;

    friend bool operator==(const OutstandingRequest&, const OutstandingRequest&) = default;
};

/// An immutable value that most records lack, so it costs them only a pointer. It compares by value.
template <class Value>
struct Rare : std::shared_ptr<const Value> {
    Rare() = default;
    explicit Rare(Value value) : std::shared_ptr<const Value>(std::make_shared<const Value>(std::move(value))) {}

    friend bool operator==(const Rare& left, const Rare& right)
    {
        return left.get() == right.get() || (left.get() && right.get() && *left == *right);
    }
};

} // namespace yarnscope
