#pragma once

#include "core/model/observed.h"
#include "core/model/properties.h"
#include "core/model/states.h"

#include <variant>

/// What Hadoop told us, under its own names and ids. Fill in what the source says: an empty string or optional means
/// unknown. Facts may repeat, overlap and start in mid-life; the Observer merges them.
///
/// A queue is named by its full path or, if the source has no more, by its last part. A node is "host:port" or "host".
namespace yarnscope::fact {

struct Amounts {
    std::int64_t memoryMiB = 0;
    std::int64_t vcores = 0;
    /// By Hadoop's names, such as yarn.io/gpu.
    std::vector<std::pair<std::string, std::int64_t>> further;

    friend bool operator==(const Amounts&, const Amounts&) = default;
};

// The source

/// From here on, or up to here, a log or a Timeline server tells of every container. Send it in pairs. While one is
/// open, usage and rates come from the containers; otherwise from QueueUsage and Counted.
struct Coverage {
    bool begins = true;
};

/// The cluster cannot be seen from here on, or can again.
struct Gap {
    bool begins = true;
    /// As a sentence for the user.
    std::string cause;
};

// The cluster

struct Manager {
    /// Such as "3.4.1".
    std::string version;
    std::optional<SchedulerKind> scheduler;
};

/// A ResourceManager begins to work: it has started, or is taking over. Send it before the recovery that follows. The
/// first one of a recording, and a repeat from another source, are no restarts.
struct ManagerStarted {};

/// Added to the settings so far. Where two sources set a key, the stronger wins, and else the later.
struct Settings {
    enum class Strength : std::uint8_t { Assumed, Reported, File, CommandLine };

    Properties properties;
    Strength strength = Strength::Reported;
    /// These are all the queue settings of this strength: earlier yarn.scheduler.capacity.root keys are dropped.
    bool replacesQueues = false;
};

struct Partition {
    std::string name;
    std::optional<bool> exclusive;
};

/// Without a port, it labels every node of that host, also those that register later.
struct Label {
    std::string node;
    std::string partition;
};

struct Node {
    std::string name;
    std::string rack;
    std::optional<Amounts> capacity;
    std::optional<std::string> partition;
    /// Any but Healthy and Decommissioning takes it out of the cluster.
    std::optional<NodeHealth> health;
    std::optional<std::string> healthReport;
    /// The scheduler dropped it, for whatever reason.
    bool removed = false;
};

/// The sum of all nodes, for sources that do not list them.
struct ClusterSize {
    Amounts capacity;
};

struct Queue {
    std::string name;
    std::optional<QueueState> state;
    bool removed = false;
};

struct QueueShare {
    std::string queue;
    std::string partition;
    std::optional<Amounts> guaranteed;
    std::optional<Amounts> maximum;
    std::optional<Amounts> masterLimit;
    std::optional<Amounts> masterUsed;
};

/// Of one queue with all below it, in all partitions. Send one for each parent too.
struct QueueUsage {
    std::string queue;
    /// Without reservations, where the source can tell them apart.
    std::optional<Amounts> used;
    std::optional<Amounts> reserved;
    std::optional<Amounts> pending;
};

/// By how much a leaf's counters have risen since the last Counted. Use "root" for what is counted cluster-wide only.
struct Counted {
    std::string queue;
    std::int64_t allocated = 0;
    std::int64_t nodeLocal = 0;
    std::int64_t rackLocal = 0;
    std::int64_t offSwitch = 0;
    std::int64_t warned = 0;
    std::int64_t killed = 0;
};

// Applications

/// Milestones: Seen, Added (accepted), Activated, Running, Moved (to `queue`), Recovered and Ended. A reply that gives
/// past times makes one fact for each, at that time.
struct Application {
    ApplicationId id;
    Milestone milestone = Milestone::Seen;
    std::string queue;
    std::string user;
    std::string name;
    /// Such as SPARK.
    std::string type;
    std::optional<int> priority;
    /// Hadoop's own. An empty text clears the one before.
    std::optional<std::string> diagnostics;
    /// What it holds and has reserved, by Hadoop's count.
    std::optional<Amounts> used;
    std::optional<Amounts> reserved;
    /// With Ended. A refusal means that it was never accepted.
    std::optional<Outcome> outcome;
    std::optional<Refusal> refusal;
};

/// Milestones: Seen, Added (started) and Ended.
struct Attempt {
    ApplicationId application;
    int number = 1;
    Milestone milestone = Milestone::Seen;
    std::optional<ContainerId> master;
    std::optional<Outcome> outcome;
};

/// One row of Hadoop's resourceRequests.
struct Request {
    Amounts size;
    std::int32_t count = 0;
    std::int32_t priority = 0;
    std::int64_t requestId = 0;
    /// "*", a rack or a host.
    std::string place = "*";
    std::string partition;
    bool relaxLocality = true;

    friend bool operator==(const Request&, const Request&) = default;
};

/// All that it asks for now. They hold until the next.
struct Requests {
    ApplicationId application;
    std::vector<Request> rows;
};

// Containers

/// Milestones: Seen, Reserved (again, on another node, for a move), Unreserved, Allocated, Acquired, Running, Warned,
/// Killable, Recovered and Ended. Any of them may carry any detail.
struct Container {
    ContainerId id;
    Milestone milestone = Milestone::Seen;
    std::string node;
    std::string queue;
    std::string user;
    std::optional<Amounts> size;
    std::optional<std::int32_t> priority;
    std::optional<Locality> locality;
    bool master = false;
    /// With Ended. Either of Preempted and -102 implies the other.
    std::optional<EndCause> cause;
    std::optional<int> exitStatus;
    /// The cause was worked out, say from a counter that rose, and not stated.
    bool causeInferred = false;
    Rare<ContainerReport> report;
};

// Preemption

/// The columns of RoundRow.
struct RoundQueue {
    std::string queue;
    std::string partition;
    /// From 0. Old versions print a queue several times in a round.
    int pass = 0;
    std::optional<Amounts> used;
    std::optional<Amounts> pending;
    std::optional<Amounts> reserved;
    std::optional<Amounts> guaranteed;
    /// NORM: none, one for all types, or one for each. It may be NaN.
    std::vector<float> weight;
    std::optional<Amounts> ideal;
    std::optional<Amounts> excess;
    std::optional<Amounts> target;
    std::optional<Amounts> untouchable;
    std::optional<Amounts> preemptable;
};

/// Give it the time of its first line, so that it comes before its warnings and kills.
struct Round {
    std::vector<RoundQueue> rows;
    /// How many containers Hadoop says it selected.
    std::optional<std::int64_t> selected;
};

} // namespace yarnscope::fact

namespace yarnscope {

struct SourceLine {
    /// A path or an address, without credentials. Share one pointer among the facts of a file.
    std::shared_ptr<const std::string> file;
    /// From 1; 0 is unknown.
    std::int32_t line = 0;
    std::int32_t column = 0;
};

/// Where two disagree on a detail, the later of these wins.
enum class Witness : std::uint8_t { User, Reply, Timeline, Log };

struct Fact {
    using Content =
        std::variant<fact::Coverage, fact::Gap, fact::Manager, fact::ManagerStarted, fact::Settings, fact::Partition,
                     fact::Label, fact::Node, fact::ClusterSize, fact::Queue, fact::QueueShare, fact::QueueUsage,
                     fact::Counted, fact::Application, fact::Attempt, fact::Requests, fact::Container, fact::Round>;

    /// UTC, from the Unix epoch. Facts without one count after all that have one, in the order given; undated
    /// Manager, Settings, Partition and Label facts count from the start.
    std::optional<Millis> time;
    /// For what polling noticed: it happened after this, and by `time`.
    std::optional<Millis> after;
    Witness witness = Witness::Log;
    SourceLine source;
    Content content;
};

} // namespace yarnscope
