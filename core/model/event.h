#pragma once

#include "core/model/ids.h"
#include "core/model/observed.h"
#include "core/model/properties.h"
#include "core/model/resource_types.h"
#include "core/model/round_table.h"
#include "core/model/states.h"
#include "core/model/time.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>

/// What happens in a cluster, whatever the source. Events come in the order in which they happened.
namespace yarnscope::event {

// The cluster

struct Configured {
    std::shared_ptr<const Properties> properties;
    ResourceTypes types;
    /// Whether the dominant-share calculator is in use, so that more than memory counts.
    bool dominant = false;
};

/// The previous configuration, if any, stays.
struct ConfigureRejected {
    Error error;
};

/// Unacquired containers and reservations have ended just before. Requests, warnings and Hadoop's counters start
/// from nothing; containers that live on follow as Recovered.
struct ManagerRestarted {};

struct PartitionAdded {
    PartitionId partition{};
    std::string name;
    bool exclusive = true;
};

/// Parents come before their children. A path that comes back after QueueRemoved has its old id.
struct QueueAdded {
    QueueId queue{};
    std::string path;
    std::optional<QueueId> parent;
};

struct QueueRemoved {
    QueueId queue{};
};

struct NodeAdded {
    NodeId node{};
    std::string name;
    std::string rack;
    Resource capacity;
    PartitionId partition{};
    /// Size and Start.
    Untold<Detail> untold;
};

/// Its containers have ended just before.
struct NodeRemoved {
    NodeId node{};
};

/// The command named a node, application or container that cannot do this now. It did nothing.
struct Impossible {};

// Applications

struct Accepted {
    ApplicationId application;
    QueueId queue{};
    int priority = 0;
    std::string user;
    std::string name;
    /// Priority and Start.
    Untold<Detail> untold;
};

struct Rejected {
    ApplicationId application;
    Refusal reason = Refusal::Other;
    /// As submitted.
    std::string queue;
    std::string user;
    std::string name;
    /// These two are only from a real cluster.
    Rare<ApplicationReport> report;
    std::optional<Citation> source;
};

struct AttemptStarted {
    ApplicationId application;
    int attempt = 0;
};

/// The attempt has passed the master limits, and is alive at the end of the command. Repeated after a restart.
struct Activated {
    ApplicationId application;
    int attempt = 0;
};

struct AttemptEnded {
    ApplicationId application;
    int attempt = 0;
    Outcome outcome = Outcome::Finished;
    /// For a failure: whether it counts towards the limit of attempts (L11).
    bool counts = false;
    /// Outcome.
    Untold<Detail> untold;
};

struct ApplicationEnded {
    ApplicationId application;
    Outcome outcome = Outcome::Finished;
    /// Outcome.
    Untold<Detail> untold;
};

/// The reply to a master's call (A32).
struct Headroom {
    ApplicationId application;
    Resource amount;
};

struct AskRejected {
    ApplicationId application;
    Refusal reason = Refusal::Other;
};

// Containers

struct Placement {
    ContainerId container;
    NodeId node{};
    QueueId queue{};
    /// The node's.
    PartitionId partition{};
    Resource size;
    std::int32_t priority = 0;
    std::int64_t requestId = 0;
    /// Size, Priority, Locality and Start.
    Untold<Detail> untold;
};

struct Allocated : Placement {
    Locality locality = Locality::OffSwitch;
    /// It fulfils the reservation with the same id.
    bool fromReservation = false;
};

struct Reserved : Placement {};

struct ReservationMoved {
    ContainerId container;
    NodeId node{};
};

/// A reservation ended unfulfilled.
struct Unreserved {
    ContainerId container;
    NodeId node{};
};

struct Acquired {
    ContainerId container;
    /// The ResourceManager fetched it to run the attempt's master, which is registered from now on.
    bool master = false;
};

/// Its node has reported it for the first time.
struct Running {
    ContainerId container;
};

struct Recovered {
    ContainerId container;
    NodeId node{};
};

struct Completed {
    ContainerId container;
    int exitStatus = 0;
    EndCause cause = EndCause::Exited;
    /// End, ExitStatus and Cause.
    Untold<Detail> untold;
    /// The cause was worked out, not stated.
    bool inferred = false;
};

// Preemption

/// The warnings and kills of this round follow.
struct RoundPlanned {
    std::shared_ptr<const RoundTable> table;
    /// Only for a table that Hadoop logged.
    std::optional<Citation> source;
    /// How many containers Hadoop said it selected.
    std::optional<std::int64_t> selected;
};

struct Warned {
    ContainerId container;
};

/// The warning was forgotten while the container lived on (P35).
struct Spared {
    ContainerId container;
};

/// Lazy preemption only: the wait is over (P37).
struct Killable {
    ContainerId container;
};

// Samples: each holds until the next one for the same subject

struct QueueSampled {
    QueueId queue{};
    PartitionId partition{};
    QueueState state = QueueState::Running;
    Resource guaranteed;
    Resource maximum;
    /// Leaves only (A9, A11).
    Resource masterLimit;
    Resource masterUsed;

    friend bool operator==(const QueueSampled&, const QueueSampled&) = default;
};

/// What an application asks for in one partition, its master and reserved work included. It falls to nothing,
/// without a sample, when the attempt ends and when the manager restarts.
struct DemandSampled {
    ApplicationId application;
    PartitionId partition{};
    Resource pending;
    std::int64_t containers = 0;
};

// Only from a real cluster

struct SightChanged {
    Sight sight;
};

struct ManagerDescribed {
    std::string version;
    std::optional<SchedulerKind> scheduler;
};

/// A file or an address that citations name. They are numbered from 0 in this order.
struct SourceAdded {
    std::string name;
};

/// What the cluster has beyond the nodes that are known.
struct CapacityUnlisted {
    Resource amount;
};

struct NodeDescribed {
    NodeId node{};
    std::optional<NodeHealth> health;
    std::string healthReport;
    std::optional<Citation> source;
};

/// An empty sample hands the queue's figures back to its containers.
struct UsageSampled {
    QueueId queue{};
    UsageSample sample;
};

/// Containers that Hadoop counted in a queue, but that no event of their own tells of.
struct Missed {
    QueueId queue{};
    std::int64_t allocated = 0;
    std::int64_t nodeLocal = 0;
    std::int64_t rackLocal = 0;
    std::int64_t offSwitch = 0;
    std::int64_t warned = 0;
    std::int64_t killed = 0;
};

/// All that is known of it by now.
struct ApplicationDescribed {
    ApplicationId application;
    std::string user;
    std::string name;
    std::optional<int> priority;
    Rare<ApplicationReport> report;
};

/// With its containers and its demand.
struct ApplicationMoved {
    ApplicationId application;
    QueueId queue{};
};

/// What its DemandSampled events are made of. It lapses when they do.
struct RequestsSampled {
    ApplicationId application;
    Rare<std::vector<OutstandingRequest>> requests;
    bool inferred = false;
};

struct ApplicationCited {
    ApplicationId application;
    Citation source;
};

/// What was learnt after it was placed.
struct ContainerDescribed {
    ContainerId container;
    std::optional<std::int32_t> priority;
    bool master = false;
    Rare<ContainerReport> report;
};

/// It follows the event that it backs, but comes before an end.
struct ContainerCited {
    ContainerId container;
    Citation source;
};

} // namespace yarnscope::event

namespace yarnscope {

using Event =
    std::variant<event::Configured, event::ConfigureRejected, event::ManagerRestarted, event::PartitionAdded,
                 event::QueueAdded, event::QueueRemoved, event::NodeAdded, event::NodeRemoved, event::Impossible,
                 event::Accepted, event::Rejected, event::AttemptStarted, event::Activated, event::AttemptEnded,
                 event::ApplicationEnded, event::Headroom, event::AskRejected, event::Allocated, event::Reserved,
                 event::ReservationMoved, event::Unreserved, event::Acquired, event::Running, event::Recovered,
                 event::Completed, event::RoundPlanned, event::Warned, event::Spared, event::Killable,
                 event::QueueSampled, event::DemandSampled, event::SightChanged, event::ManagerDescribed,
                 event::SourceAdded, event::CapacityUnlisted, event::NodeDescribed, event::UsageSampled, event::Missed,
                 event::ApplicationDescribed, event::ApplicationMoved, event::RequestsSampled, event::ApplicationCited,
                 event::ContainerDescribed, event::ContainerCited>;

class EventSink {
public:
    virtual ~EventSink() = default;
    virtual void accept(Millis at, const Event& event) = 0;
};

} // namespace yarnscope
