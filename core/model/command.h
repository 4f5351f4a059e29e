#pragma once

#include "core/model/ids.h"
#include "core/model/properties.h"
#include "core/model/resource.h"
#include "core/model/time.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

/// The engine's only input: the operations of tests/hadoop/script-format.md, with the same defaults.
namespace yarnscope::command {

/// The first starts the ResourceManager; a later one replaces all properties and refreshes the queues.
struct Configure {
    Properties properties;
};

struct AddPartition {
    std::string name;
    bool exclusive = true;
};

struct AddNode {
    NodeId node{};
    std::string name;
    RackId rack{};
    std::string rackName;
    Resource capacity;
    std::string partition;
};

struct RemoveNode {
    NodeId node{};
};

struct Heartbeat {
    NodeId node{};
};

struct Submit {
    ApplicationId application;
    std::string user;
    Resource master;
    std::string queue = "default";
    std::optional<int> priority;
    std::optional<std::string> partition;
    std::optional<std::string> masterPartition;
    /// 0 takes the cluster's setting.
    int maxAttempts = 0;
    /// For people; empty if it has none.
    std::string name;
};

enum class RelaxTo : std::uint8_t { Node, Rack, Any };

template <class Place>
struct PlaceCount {
    Place place{};
    std::int32_t count = 0;
};

/// A master's call with requests. Counts replace the outstanding ones; places not named keep theirs.
struct Ask {
    ApplicationId application;
    Resource size;
    std::int32_t count = 0;
    std::int32_t priority = 1;
    std::int64_t requestId = 0;
    std::vector<PlaceCount<NodeId>> hosts;
    std::vector<PlaceCount<RackId>> racks;
    RelaxTo relaxTo = RelaxTo::Any;
    std::optional<std::string> partition;
};

/// A master's call with no requests.
struct Acquire {
    ApplicationId application;
};

struct Release {
    ApplicationId application;
    std::vector<ContainerId> containers;
};

/// A container's process exits. The scheduler hears of it at the node's next heartbeat.
struct Complete {
    ContainerId container;
    int exitStatus = 0;
};

/// The master unregisters and exits.
struct Finish {
    ApplicationId application;
};

struct KillApplication {
    ApplicationId application;
};

struct Advance {
    Millis by{};
};

/// One round of the preemption policy.
struct Preempt {};

/// A work-preserving restart of the ResourceManager.
struct Restart {};

} // namespace yarnscope::command

namespace yarnscope {

using Command =
    std::variant<command::Configure, command::AddPartition, command::AddNode, command::RemoveNode, command::Heartbeat,
                 command::Submit, command::Ask, command::Acquire, command::Release, command::Complete, command::Finish,
                 command::KillApplication, command::Advance, command::Preempt, command::Restart>;

} // namespace yarnscope
