#pragma once

#include "core/model/ids.h"
#include "core/model/observed.h"
#include "core/model/resource_types.h"
#include "core/model/scheduler_report.h"
#include "core/model/slot_map.h"
#include "core/model/states.h"
#include "core/model/time.h"

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace yarnscope {

/// Hadoop's QueueMetrics of a queue or of one user in it, rolled up to parents. A restart resets them.
struct QueueMetrics : QueueCounters {
    std::int64_t appsSubmitted = 0;
    std::int64_t appsPending = 0;
    std::int64_t appsRunning = 0;
    std::int64_t appsCompleted = 0;
    std::int64_t appsFailed = 0;
    std::int64_t appsKilled = 0;
    /// Stock Hadoop does not count this (L38).
    std::int64_t aggregateAcquired = 0;
    /// Like aggregatePreempted, these stay 0 for a user (L37).
    Resource preempted;
    std::int64_t preemptedMemorySeconds = 0;
    std::int64_t preemptedVcoreSeconds = 0;

    friend bool operator==(const QueueMetrics&, const QueueMetrics&) = default;
};

/// Containers since the recording began, in every partition and across restarts.
struct ContainerTotals {
    std::int64_t allocated = 0;
    std::int64_t acquired = 0;
    std::int64_t nodeLocal = 0;
    std::int64_t rackLocal = 0;
    std::int64_t offSwitch = 0;
    std::int64_t warned = 0;
    std::int64_t killed = 0;
    /// Warned, and then the warning lapsed or the container ended in another way.
    std::int64_t spared = 0;

    friend bool operator==(const ContainerTotals&, const ContainerTotals&) = default;
};

/// What a queue is entitled to. Each is unknown until the source has told it.
struct QueueShare {
    std::optional<Resource> guaranteed;
    std::optional<Resource> maximum;
    /// Leaves only.
    std::optional<Resource> masterLimit;
    std::optional<Resource> masterUsed;
    /// As the latest preemption round saw it.
    std::optional<Resource> ideal;

    friend bool operator==(const QueueShare&, const QueueShare&) = default;
};

/// Amounts cover all partitions and all queues below.
struct QueueRecord {
    QueueId id{};
    std::string path;
    std::optional<QueueId> parent;
    bool removed = false;
    QueueState state = QueueState::Running;
    /// Allocated, without reservations.
    Resource used;
    Resource reserved;
    /// Reserved work included. It means nothing unless ClusterState::demandKnown.
    Resource pending;
    /// The sum of its applications' `requests`, which are an estimate where `pending` is a lower bound.
    Resource requested;
    /// The sum of `shares`.
    QueueShare share;
    std::map<PartitionId, QueueShare> shares;
    ContainerTotals totals;
    QueueMetrics metrics;
    std::map<std::string, QueueMetrics> users;
    /// Where it has a figure, charts and tables show that in place of the sum of the known containers or requests.
    UsageSample sampled;

    friend bool operator==(const QueueRecord&, const QueueRecord&) = default;
};

struct PartitionRecord {
    std::string name;
    bool exclusive = true;

    friend bool operator==(const PartitionRecord&, const PartitionRecord&) = default;
};

struct NodeRecord {
    NodeId id{};
    /// Empty for an id that requests have named but that never registered.
    std::string name;
    std::string rack;
    PartitionId partition{};
    Resource capacity;
    Resource used;
    Resource reserved;
    std::optional<Millis> added;
    std::optional<Millis> removed;
    /// Size and Start.
    Untold<Detail> untold;
    std::optional<NodeHealth> health;
    std::string healthReport;
    /// Of its latest change.
    std::optional<Citation> source;

    friend bool operator==(const NodeRecord&, const NodeRecord&) = default;
};

enum class ApplicationPhase : std::uint8_t {
    /// Accepted, but held back by a limit on masters or on parallel applications.
    Waiting,
    /// Past those limits; its master has no container yet.
    Activated,
    Running,
    Finished,
    Failed,
    Killed,
    Rejected,
};

constexpr bool hasEnded(ApplicationPhase phase)
{
    return phase >= ApplicationPhase::Finished;
}

struct AttemptRecord {
    int number = 0;
    std::optional<Millis> started;
    std::optional<Millis> activated;
    /// Its first allocation.
    std::optional<Millis> launched;
    std::optional<Millis> ended;
    std::optional<Outcome> outcome;

    friend bool operator==(const AttemptRecord&, const AttemptRecord&) = default;
};

struct Demand {
    Resource amount;
    std::int64_t containers = 0;

    friend bool operator==(const Demand&, const Demand&) = default;
};

struct ApplicationRecord {
    ApplicationId id;
    /// Counts the applications of a recording from 0, in the order in which they appeared.
    std::uint32_t ordinal = 0;
    /// Empty if it has none.
    std::string name;
    std::string user;
    /// None if it was rejected.
    std::optional<QueueId> queue;
    /// The full path, or the name as submitted if it was rejected.
    std::string queuePath;
    int priority = 0;
    ApplicationPhase phase = ApplicationPhase::Waiting;
    std::optional<Refusal> refusal;
    std::optional<Millis> submitted;
    /// Its first allocation.
    std::optional<Millis> launched;
    std::optional<Millis> ended;
    std::vector<AttemptRecord> attempts;
    Resource used;
    Resource reserved;
    /// The sum of `demands`.
    Demand pending;
    std::map<PartitionId, Demand> demands;
    std::int64_t liveContainers = 0;
    std::int64_t allocatedContainers = 0;
    std::int64_t preemptedContainers = 0;
    /// Priority and Outcome.
    Untold<Detail> untold;
    /// These are null or empty in a simulation.
    Rare<ApplicationReport> report;
    Rare<std::vector<OutstandingRequest>> requests;
    /// From later allocations, `demands` are a lower bound, and `requests` an estimate or null.
    bool demandInferred = false;
    std::vector<Citation> sources;

    friend bool operator==(const ApplicationRecord&, const ApplicationRecord&) = default;
};

struct Warning {
    Millis warned{};
    /// When it lapsed, or the container ended other than by preemption.
    std::optional<Millis> spared;

    friend bool operator==(const Warning&, const Warning&) = default;
};

/// A container or a reservation. A time is missing if that has not happened, or if the source did not see it.
struct ContainerRecord {
    ContainerId id;
    NodeId node{};
    QueueId queue{};
    PartitionId partition{};
    /// ApplicationRecord::ordinal
    std::uint32_t application = 0;
    Resource size;
    std::int32_t priority = 0;
    std::int64_t requestId = 0;
    std::optional<Locality> locality;
    bool master = false;
    std::optional<Millis> reserved;
    std::optional<Millis> allocated;
    std::optional<Millis> acquired;
    std::optional<Millis> running;
    std::optional<Millis> finished;
    std::vector<Warning> warnings;
    std::optional<int> exitStatus;
    std::optional<EndCause> cause;
    /// Between a restart and its recovery, when Hadoop's metrics do not count it.
    bool awaitsRecovery = false;
    /// The first sub-lane of its node, and of its application, that was free when it appeared.
    std::uint32_t nodeLane = 0;
    std::uint32_t applicationLane = 0;
    /// Size, Priority, Start and End.
    Untold<Detail> untold;
    /// Its cause was worked out, not stated.
    bool causeInferred = false;
    /// These are null or empty in a simulation.
    Rare<ContainerReport> report;
    std::vector<Citation> sources;

    [[nodiscard]] Millis start() const { return reserved.value_or(allocated.value_or(Millis{})); }
    [[nodiscard]] bool isReservation() const { return !allocated; }
    [[nodiscard]] bool isWarned() const { return !finished && !warnings.empty() && !warnings.back().spared; }
    [[nodiscard]] bool wasPreempted() const { return exitStatus == exit_status::preempted; }

    friend bool operator==(const ContainerRecord&, const ContainerRecord&) = default;
};

/// All that is live in a cluster at one moment, as far as its events tell.
struct ClusterState {
    ResourceTypes types;
    bool dominant = false;
    /// How many configurations, preemption rounds and applications there have been.
    int configurations = 0;
    std::int64_t rounds = 0;
    std::uint32_t applicationsSeen = 0;
    /// Whether the source tells what applications ask for.
    bool demandKnown = false;
    /// Of the nodes that are present.
    Resource capacity;
    /// These three are indexed by id, and keep what was removed.
    std::vector<PartitionRecord> partitions{PartitionRecord{}};
    std::vector<QueueRecord> queues;
    std::vector<NodeRecord> nodes;
    std::unordered_map<ApplicationId, ApplicationRecord> applications;
    SlotMap<ContainerId, ContainerRecord> containers;
    /// Of the latest configuration and restart.
    std::optional<Millis> configured;
    std::optional<Millis> restarted;

    // Only from a real cluster
    Sight sight;
    std::string hadoopVersion;
    std::optional<SchedulerKind> scheduler;
    /// The part of `capacity` that is on no known node.
    Resource unlistedCapacity;
    /// Indexed by Citation::file.
    std::vector<std::string> sourceFiles;

    friend bool operator==(const ClusterState&, const ClusterState&) = default;
};

} // namespace yarnscope
