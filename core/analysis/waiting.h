#pragma once

#include "core/model/ids.h"
#include "core/model/resource.h"
#include "core/model/time.h"

#include <vector>

namespace yarnscope {

class Engine;

/// W1 to W25, as people meet them. Limits come before lack of room.
enum class WaitReason : std::uint8_t {
    NoUsableNodes,
    ParallelLimit,
    MasterLimit,
    UserMasterLimit,
    /// No master limit holds it any more, but Hadoop looks again only when applications or nodes come or go (A8).
    NextActivation,
    Partition,
    NeverFits,
    UserLimit,
    QueueMaximum,
    ClusterFull,
    DoesNotFit,
    /// The nodes on which it would fit are reserved for others.
    NodesReserved,
    Recovering,
    NodesAvoided,
    LocalityDelay,
    BehindOthers,
    NextHeartbeat,
};

/// Which form of a reason it is.
enum class WaitDetail : std::uint8_t {
    None,
    /// ParallelLimit
    OfUser,
    /// UserLimit: `top` of A30 binds, and not the share among users.
    ByFactor,
    /// Partition: it has nodes, but the queue has no capacity in it.
    NoCapacity,
    /// LocalityDelay: the request never relaxes.
    Strict,
    /// BehindOthers
    InOtherQueue,
};

struct Holder {
    ApplicationId application;
    std::string name;
    Resource amount;
};

struct Obstacle {
    WaitReason reason = WaitReason::NextHeartbeat;
    WaitDetail detail = WaitDetail::None;
    /// The queue whose limit it is, or that comes first.
    std::string queue;
    /// What is held, against the limit; or what is free in all, and at most on one node.
    Resource held;
    Resource limit;
    /// The resource type that binds.
    std::size_t type = 0;
    /// Applications, users, nodes or missed chances, against their limit or their total.
    std::int64_t count = 0;
    std::int64_t countLimit = 0;
    /// The largest first.
    std::vector<Holder> holders;
};

/// An application whose first request is not being served.
struct Wait {
    ApplicationId application;
    std::string name;
    std::string user;
    std::string queue;
    std::string partition;
    bool forMaster = false;
    Resource size;
    std::int64_t containers = 0;
    /// The one that binds, and those behind it. Never empty.
    std::vector<Obstacle> obstacles;
};

inline constexpr std::size_t mostHolders = 5;

/// By ascending id. It works on a copy, so asking never changes a run. `now` may be later than the engine's clock.
std::vector<Wait> findWaits(const Engine& engine, Millis now, std::optional<ApplicationId> only = {});

} // namespace yarnscope
