#pragma once

#include "core/model/command.h"
#include "core/model/distribution.h"

#include <optional>
#include <string>
#include <vector>

namespace yarnscope {

inline constexpr int maxReplicas = 3;

/// Where the tasks of a stage would like to run.
struct HostPreference {
    /// The part of the tasks, from 0 to 1, that prefer hosts.
    double share = 0;
    /// How many hosts each of them prefers, up to maxReplicas.
    int replicas = maxReplicas;
    /// The hosts to draw from. Empty means the nodes that the stage's partition has at the start.
    std::vector<std::string> hosts;
    command::RelaxTo relaxTo = command::RelaxTo::Any;

    friend bool operator==(const HostPreference&, const HostPreference&) = default;
};

/// A task that a trace describes one by one.
struct ListedTask {
    Millis duration{};
    /// Empty if it prefers none.
    std::string host;

    friend bool operator==(const ListedTask&, const ListedTask&) = default;
};

/// Tasks of one size, each of which needs one container.
struct Stage {
    /// Drawn once for each application.
    Distribution tasks = Distribution::fixed(1);
    Resource size;
    /// Drawn once for each task, so a retry takes as long as the first try would have.
    Distribution duration;
    std::int32_t priority = 1;
    /// The application's, if not given.
    std::optional<std::string> partition;
    /// The most containers that are asked for or held at once; 0 is no limit.
    std::int32_t parallel = 0;
    /// It starts together with the stage before it, rather than when all earlier stages are done.
    bool withPrevious = false;
    Millis delay{};
    /// The part of the tasks whose first try exits with status 1 halfway through.
    double failingShare = 0;
    HostPreference preference;
    /// If not empty, these replace `tasks`, `duration` and the drawn hosts.
    std::vector<ListedTask> listed;

    friend bool operator==(const Stage&, const Stage&) = default;
};

enum class WhenWarned : std::uint8_t { Ignore, GiveBack };
enum class NewAttempt : std::uint8_t { Continue, StartOver };

struct MasterFailure {
    /// From the master's start.
    Millis after{};
    int exitStatus = 1;

    friend bool operator==(const MasterFailure&, const MasterFailure&) = default;
};

struct MasterSpec {
    Resource size = Resource::of(2048, 1);
    std::optional<std::string> partition;
    /// From its container's start to its first call.
    Millis startup{2000};
    /// It calls at multiples of this, and only when it has news.
    Millis heartbeat{1000};
    WhenWarned whenWarned = WhenWarned::Ignore;
    NewAttempt newAttempt = NewAttempt::Continue;
    /// The first befalls attempt 1, the second attempt 2, and so on.
    std::vector<MasterFailure> failures;

    friend bool operator==(const MasterSpec&, const MasterSpec&) = default;
};

struct ApplicationSpec {
    std::string name;
    std::string user = "user";
    std::string queue = "default";
    Millis submitAt{};
    std::optional<int> priority;
    std::optional<std::string> partition;
    /// 0 takes the cluster's setting.
    int maxAttempts = 0;
    MasterSpec master;
    std::vector<Stage> stages;

    friend bool operator==(const ApplicationSpec&, const ApplicationSpec&) = default;
};

/// A stream of like applications, made one at a time as the run reaches them. The first comes at the pattern's
/// `submitAt`, and each is named after the pattern with its number: "report-7".
struct Generator {
    ApplicationSpec pattern;
    /// The time from one to the next.
    Distribution interval;
    /// It stops at whichever comes first. At least one is given.
    std::optional<std::int64_t> count;
    std::optional<Millis> until;
    /// Each application draws one of each. Empty means the pattern's.
    std::vector<std::string> queues;
    std::vector<std::string> users;
};

struct Workload {
    /// In order of `submitAt`.
    std::vector<ApplicationSpec> applications;
    std::vector<Generator> generators;
};

} // namespace yarnscope
