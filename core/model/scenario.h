#pragma once

#include "core/model/expectation.h"
#include "core/model/properties.h"
#include "core/model/resource_types.h"
#include "core/model/rule_set.h"
#include "core/model/workload.h"

#include <memory>
#include <variant>

namespace yarnscope {

struct Lesson;

struct NodeSpec {
    std::string name;
    std::string rack = "/default-rack";
    Resource capacity;
    std::string partition;
    Origin origin;
};

/// What a scenario, or the user, can do to a running cluster.
namespace change {

/// Its `submitAt` is not read.
struct Submit {
    ApplicationSpec application;
};

struct Kill {
    /// A name stands for every live application that has it.
    std::variant<std::string, ApplicationId> application;
};

struct AddNodes {
    std::vector<NodeSpec> nodes;
};

struct LoseNode {
    std::string name;
};

/// A lost node registers again, empty.
struct RestoreNode {
    std::string name;
};

/// Changes some properties, keeps the others, and refreshes the queues.
struct Settings {
    Properties set;
    std::vector<std::string> unset;
};

struct RestartManager {};

} // namespace change

using Change = std::variant<change::Submit, change::Kill, change::AddNodes, change::LoseNode, change::RestoreNode,
                            change::Settings, change::RestartManager>;

struct TimedChange {
    Millis at{};
    Change change;
    Origin origin;
};

/// All that decides a simulated run.
struct Scenario {
    std::string title;
    std::string description;
    /// How many times faster than real time it is best watched.
    std::optional<double> playbackSpeed;

    RuleSet rules;
    std::uint64_t seed = 1;
    /// The run stops here even if work is left.
    std::optional<Millis> until;

    Properties properties;
    /// As `properties` declare them.
    ResourceTypes types;
    /// Every partition that a node is in, also those of nodes that join later.
    std::vector<command::AddPartition> partitions;
    std::vector<NodeSpec> nodes;
    Workload workload;
    /// In order of time.
    std::vector<TimedChange> changes;

    // These two change no decision.
    std::vector<Expectation> expectations;
    /// Null if it teaches none.
    std::shared_ptr<const Lesson> lesson;
};

} // namespace yarnscope
