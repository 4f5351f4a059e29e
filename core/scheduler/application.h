#pragma once

#include "core/model/flat_map.h"
#include "core/model/states.h"
#include "core/scheduler/container.h"
#include "core/scheduler/slot_array.h"

#include <memory>
#include <optional>
#include <vector>

namespace yarnscope::scheduler {

/// What is asked for anywhere.
struct RequestEntry {
    Resource size;
    std::int32_t count = 0;
    bool relaxes = true;
};

/// Stands for a size in the cluster's table of them.
enum class SizeId : std::uint32_t {};

/// The same at one host or one rack. There can be thousands in one request, so it is kept small.
struct PlaceEntry {
    SizeId size{};
    std::int32_t count = 0;
    bool relaxes = true;
};

/// The table of one key (A1), and the counters that outlive it (A37, A38).
struct Request {
    RequestKey key;
    PartitionId partition{};
    SizeId anywhereSize{};
    std::optional<RequestEntry> anywhere;
    FlatMap<RackId, PlaceEntry> racks;
    FlatMap<NodeId, PlaceEntry> hosts;

    std::int64_t chances = 0;
    std::int64_t missed = 0;
    std::int64_t renewals = 0;
    std::vector<ContainerSlot> reservations;

    [[nodiscard]] std::int32_t wanted() const { return anywhere ? anywhere->count : 0; }
    [[nodiscard]] std::size_t entryCount() const { return hosts.size() + racks.size() + (anywhere ? 1 : 0); }
};

/// The entries that a container took, kept until it is acquired so that they can be given back (A3).
struct Taken {
    ContainerSlot container{};
    PartitionId partition{};
    PlaceEntry anywhere;
    std::optional<PlaceEntry> rack;
    std::optional<PlaceEntry> host;
};

struct AttemptUsage {
    Resource used;
    Resource pending;
    Resource reserved;
    std::int64_t pendingContainers = 0;
    /// Headroom is summed over the partitions ever asked for (A32).
    bool everAsked = false;
    bool demandChanged = false;
};

/// What every container touches comes first, up to `start`.
struct Attempt {
    int number = 0;
    std::optional<ContainerId> master;
    /// The master has been fetched, and its process has not ended.
    bool masterRuns = false;
    /// Headroom is 0 until the scheduler first looks at the attempt (A32).
    bool knowsHeadroom = false;
    PerPartition<AttemptUsage> usage;
    std::int64_t lastContainerNumber = 0;
    /// Allocated and not ended, in no order.
    std::vector<ContainerSlot> containers;
    std::vector<Taken> unacquired;
    std::vector<Request> requests;
    FlatMap<RequestKey, std::uint32_t> requestByKey;
    /// The requests that want containers, by ascending key.
    std::vector<std::uint32_t> openRequests;
    /// If its user is dropped meanwhile, headroom goes on reading the dropped record.
    std::shared_ptr<const PerPartition<Resource>> droppedUserUsed;

    Millis start{};
    /// It came back from the store after a restart.
    bool recovered = false;
    /// It is back only so that its end can be replayed (L24).
    bool endedBeforeRestart = false;
    bool stopped = false;
    /// L11
    bool failureCounts = false;

    /// What counts against the master limits (A11).
    Resource masterCharge;
    std::vector<NodeId> avoidedNodes;

    /// As `max-parallel-apps` last judged it (A6), and how often it was let in. Hadoop can do that twice (A7).
    bool runnable = true;
    int admissions = 0;
    /// Whether it stands in its leaf's lists.
    bool waiting = false;
    bool active = false;
    bool activationAnnounced = false;

    /// The snapshots of the fair ordering (A27).
    std::int64_t rankedUsed = 0;
    std::int64_t rankedDemand = 0;
    bool rankStale = false;

    [[nodiscard]] Request& request(const RequestKey& key) { return requests[requestByKey.find(key)->second]; }
    [[nodiscard]] const Request& request(const RequestKey& key) const
    {
        return requests[requestByKey.find(key)->second];
    }
};

/// What the manager stores of an application, so that it outlives a restart (L22).
struct Submission {
    ApplicationId id;
    std::string user;
    std::string name;
    /// As placed; the full path once it is accepted.
    std::string queue;
    int priority = 0;
    std::optional<std::string> label;
    std::optional<std::string> masterLabel;
    Resource masterSize;
    int maxAttempts = 1;
    int countedFailures = 0;
};

struct Application {
    QueueId queue{};
    /// Its user's place in the leaf.
    std::uint32_t user = 0;
    ApplicationSlot slot{};
    PartitionId masterPartition{};
    /// A29
    bool demanding = false;
    /// Its master has unregistered.
    bool finishing = false;
    bool listedForSample = false;
    Attempt attempt;
    /// L14
    std::vector<NodeId> blamedNodes;
    Submission submission;

    [[nodiscard]] const ApplicationId& id() const { return submission.id; }
};

} // namespace yarnscope::scheduler
