#pragma once

#include "core/model/ids.h"
#include "core/model/observed.h"
#include "core/model/properties.h"
#include "core/model/states.h"
#include "core/model/time.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

/// What one reply of a ResourceManager or a Timeline server says, whatever its version and syntax. A field that the
/// reply lacks is unknown. `line` is where the thing stands in the reply's file.
namespace yarnscope::reply {

struct Amount {
    std::int64_t memoryMiB = 0;
    std::int64_t vcores = 0;
    /// Further types by name, where they are not 0.
    std::map<std::string, std::int64_t> others;

    [[nodiscard]] bool isZero() const { return *this == Amount{}; }
    Amount& operator+=(const Amount& other);
    friend bool operator==(const Amount&, const Amount&) = default;
};

struct Manager {
    /// When it became active. It changes with each failover and restart.
    std::optional<std::int64_t> id;
    std::optional<Millis> startedOn;
    /// ACTIVE, STANDBY and so on; empty before Hadoop 2.4.
    std::string haState;
    std::string version;

    [[nodiscard]] bool isActive() const { return haState.empty() || haState == "ACTIVE"; }
};

/// The amounts cover the default partition only.
struct ClusterMetrics {
    /// Running and pending, whether or not the caller may see them.
    std::optional<std::int64_t> liveApplications;
    std::optional<std::int64_t> activeNodes;
    std::optional<Amount> total;
    std::optional<Amount> used;
    std::optional<Amount> reserved;
    std::optional<Amount> pending;
};

/// A queue's amounts in one partition.
struct QueueAmounts {
    std::optional<Amount> guaranteed;
    std::optional<Amount> maximum;
    /// Without reservations.
    std::optional<Amount> used;
    std::optional<Amount> reserved;
    std::optional<Amount> pending;
    std::optional<Amount> masterLimit;
    std::optional<Amount> masterUsed;

    friend bool operator==(const QueueAmounts&, const QueueAmounts&) = default;
};

struct QueueShare {
    /// Percentages of the parent, and of the partition.
    std::optional<double> capacity;
    std::optional<double> maximum;
    std::optional<double> absoluteCapacity;
    std::optional<double> absoluteMaximum;
    std::optional<double> masterPercent;
    std::optional<double> weight;
    /// By type, as configured: "12.5%", "2.0w" or "4096.0". From Hadoop 3.4.
    std::map<std::string, std::string> vector;
    Amount configuredMinimum;
    Amount configuredMaximum;
};

struct Queue {
    int line = 0;
    std::string path;
    bool leaf = true;
    std::optional<QueueState> state;
    /// Both by partition.
    std::map<std::string, QueueShare> shares;
    std::map<std::string, QueueAmounts> amounts;
    /// The settings that the reply states outright, by the end of Hadoop's key, such as "user-limit-factor".
    std::map<std::string, std::string> settings;
    std::optional<Amount> maximumAllocation;
    std::optional<Amount> userMasterLimit;
    std::optional<std::int64_t> maxApplications;
    std::optional<bool> preemptionDisabled;
    std::optional<bool> innerPreemptionDisabled;
};

struct Scheduler {
    SchedulerKind kind = SchedulerKind::Capacity;
    /// Parents come before their children.
    std::vector<Queue> queues;
    /// The latest victim of preemption.
    std::optional<ContainerId> lastPreempted;
};

struct Node {
    int line = 0;
    /// With its port.
    std::string name;
    std::string rack;
    /// RUNNING, UNHEALTHY, LOST, DECOMMISSIONING and so on.
    std::string state;
    std::string healthReport;
    /// Empty for the default partition.
    std::optional<std::string> label;
    std::optional<Amount> capacity;
    std::optional<Amount> used;
};

struct Request {
    std::int32_t priority = 0;
    std::int64_t id = -1;
    /// A host, a rack or "*". Only the last is demand; the others say where it is wanted.
    std::string place;
    std::string label;
    Amount size;
    std::int64_t count = 0;
    bool relaxLocality = true;

    friend bool operator==(const Request&, const Request&) = default;
};

/// What preemption has taken from an application since the ResourceManager became active.
struct Preempted {
    std::int64_t containers = 0;
    std::int64_t memoryMiB = 0;
    std::optional<std::int64_t> memorySeconds;
};

struct Application {
    int line = 0;
    ApplicationId id;
    std::optional<std::string> user;
    std::optional<std::string> name;
    /// A full path or a leaf's name.
    std::optional<std::string> queue;
    std::optional<std::string> type;
    /// NEW, ACCEPTED, RUNNING, FINISHED and so on.
    std::string state;
    std::optional<Outcome> outcome;
    std::optional<std::string> diagnostics;
    std::optional<int> priority;
    std::optional<Millis> submitted;
    std::optional<Millis> launched;
    std::optional<Millis> finished;
    std::optional<ContainerId> master;
    bool unmanaged = false;
    /// ACLs hide its figures from the caller. They are unknown here, although the reply says 0.
    bool masked = false;
    std::optional<Amount> used;
    std::optional<Amount> reserved;
    std::optional<std::int64_t> runningContainers;
    std::optional<std::vector<Request>> requests;
    std::optional<Preempted> preempted;
};

struct Attempt {
    int line = 0;
    ApplicationId application;
    int number = 0;
    std::optional<Millis> started;
    std::optional<Millis> registered;
    std::optional<Millis> finished;
    std::optional<Outcome> outcome;
    std::optional<ContainerId> master;
};

struct Container {
    int line = 0;
    ContainerId id;
    std::optional<std::string> node;
    std::optional<Amount> size;
    std::optional<std::int32_t> priority;
    std::optional<Millis> allocated;
    std::optional<Millis> launched;
    std::optional<Millis> finished;
    /// Also where the time is unknown.
    bool ended = false;
    std::optional<int> exitStatus;
    ContainerReport report;
};

struct Label {
    int line = 0;
    std::string name;
    bool exclusive = true;
};

/// Since the ResourceManager became active, with all queues below.
struct QueueCounts {
    std::optional<std::int64_t> allocated;
    std::optional<std::int64_t> nodeLocal;
    std::optional<std::int64_t> rackLocal;
    std::optional<std::int64_t> offSwitch;
    std::optional<std::int64_t> preempted;

    friend bool operator==(const QueueCounts&, const QueueCounts&) = default;
};

/// A QueueMetrics bean. Its amounts cover the default partition only.
struct QueueBean {
    int line = 0;
    std::string path;
    QueueCounts counts;
    QueueAmounts amounts;
};

/// What a client needs to ask a Timeline server for the next page.
struct TimelinePage {
    std::size_t entities = 0;
    /// For v1's fromId or v2's fromid. Both are inclusive.
    std::string lastId;
    std::optional<Millis> oldestStart;
};

enum class Kind : std::uint8_t {
    /// "{}": a list of containers or of labels with nothing in it.
    Empty,
    Info,
    Metrics,
    Scheduler,
    SchedulerOverview,
    Nodes,
    OneNode,
    Labels,
    Applications,
    OneApplication,
    Attempts,
    Containers,
    OneContainer,
    User,
    /// /conf and scheduler-conf
    Configuration,
    Jmx,
    Activities,
    /// Counts and versions that say nothing about any one thing.
    Statistics,
    Timeline,
    /// Timeline v2's sums over applications.
    Flows,
    /// Application History's applications or attempts. Its containers look like the ResourceManager's.
    History,
};

struct Reply {
    Kind kind = Kind::Empty;
    Origin origin;
    /// The server's clock when it answered, where the reply shows it.
    std::optional<Millis> servedAt;
    /// The latest time that the reply mentions: it was not served before.
    std::optional<Millis> notBefore;

    std::optional<Manager> manager;
    std::optional<ClusterMetrics> metrics;
    std::optional<Scheduler> scheduler;
    std::optional<SchedulerKind> schedulerKind;
    std::vector<Node> nodes;
    std::vector<Label> labels;
    /// The label of each host or node.
    std::map<std::string, std::string> labelled;
    std::vector<Application> applications;
    std::vector<Attempt> attempts;
    std::vector<Container> containers;
    std::vector<QueueBean> beans;
    /// How often a container has been marked for preemption, in the whole cluster. From Hadoop 3.4.
    std::optional<std::int64_t> warnings;
    /// All that is not at Hadoop's default. /conf may hold secrets.
    Properties properties;
    /// Who the server takes the caller for.
    std::string user;
    TimelinePage page;
    /// Members of a list that lack a valid id.
    std::size_t skipped = 0;
};

/// Recognises a body by its content, JSON or XML. An error body, a standby's answer and a foreign document fail with
/// their cause. `start` is where the body stands.
Result<Reply> parseReply(std::string_view body, const Origin& start);

/// The message of an error body: a RemoteException, the servlet container's page, or plain text. It may be empty.
std::string errorMessage(std::string_view body);

} // namespace yarnscope::reply
