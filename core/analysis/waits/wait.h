#pragma once

#include "core/model/ids.h"
#include "core/model/resource.h"
#include "core/model/time.h"

#include <vector>

namespace yarnscope {

/// W1 to W24, as people meet them. Limits come before lack of room.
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
    NodesReserved,
    /// It holds as many reservations as it may, and takes no other node.
    OwnReservation,
    Recovering,
    NodesAvoided,
    BorrowingDelay,
    LocalityDelay,
    BehindOthers,
    /// A later request of its own would fit, but is not tried before this one is served.
    EarlierRequest,
    /// There is room for it, but others use up the nodes' next heartbeats.
    HeartbeatLimit,
    NextHeartbeat,
};

/// The reasons' names in JSON and in scenarios, in their order.
inline constexpr auto waitReasonCodes = std::to_array<std::string_view>(
    {"no-usable-nodes", "parallel-limit",  "master-limit",  "user-master-limit", "next-activation", "partition",
     "never-fits",      "user-limit",      "queue-maximum", "cluster-full",      "does-not-fit",    "nodes-reserved",
     "own-reservation", "recovering",      "nodes-avoided", "borrowing-delay",   "locality-delay",  "behind-others",
     "earlier-request", "heartbeat-limit", "next-heartbeat"});
static_assert(waitReasonCodes.size() == indexOf(WaitReason::NextHeartbeat) + 1);

constexpr std::string_view codeOf(WaitReason reason)
{
    return waitReasonCodes.at(indexOf(reason));
}

/// Which form of a reason it is.
enum class WaitDetail : std::uint8_t {
    None,
    /// ParallelLimit
    OfUser,
    /// UserLimit: `top` or `least` of A30 binds, and not the even share among users.
    ByFactor,
    ByPercent,
    /// Partition: the queue has no capacity in it, or no access to it.
    NoCapacity,
    NoAccess,
    /// Partition: there is room in another one, which masters may not borrow or which is exclusive.
    MasterMayNotBorrow,
    RoomElsewhere,
    /// QueueMaximum: one container alone is larger.
    Never,
    /// ClusterFull: no node has even the minimum allocation free.
    BelowMinimum,
    /// NodesReserved: the nodes are free, but reservations elsewhere count as used.
    CountedAsUsed,
    /// LocalityDelay: the request never relaxes.
    Strict,
    /// BehindOthers: the one ahead is in another queue; or its request is too large for its queue's room, which ends
    /// the turn of that queue (A34) and keeps the room from later ones (A25).
    InOtherQueue,
    BlocksQueue,
    KeepsRoom,
};

struct Holder {
    ApplicationId application;
    std::string name;
    QueueId queue{};
    Resource amount;
};

/// What a limit is worked out from. Before rounding it is `base` times `factor`, unless `base` is zero for unknown.
struct LimitBasis {
    Resource base;
    double factor = 0;
    /// The users who divide it, and those left out because all their applications wait to be activated (A29).
    std::int64_t users = 0;
    std::int64_t usersLeftOut = 0;
};

struct Obstacle {
    WaitReason reason = WaitReason::NextHeartbeat;
    WaitDetail detail = WaitDetail::None;
    /// The queue whose limit it is, or that comes first.
    std::string queue;
    /// The partition that has room.
    std::string partition;
    /// What is held, against the limit; or what is free in all, and at most on one node.
    Resource held;
    Resource limit;
    LimitBasis basis;
    /// The resource type that binds.
    std::size_t type = 0;
    /// Applications, nodes, containers or missed chances, against their limit or their total.
    std::int64_t count = 0;
    std::int64_t countLimit = 0;
    /// The largest first.
    std::vector<Holder> holders;

    /// Whether it is an amount held against a limit that settings make.
    [[nodiscard]] bool isAmountLimit() const
    {
        return reason == WaitReason::MasterLimit || reason == WaitReason::UserMasterLimit ||
               reason == WaitReason::UserLimit || reason == WaitReason::QueueMaximum;
    }

    /// Whether other applications have the space, so that preemption could help.
    [[nodiscard]] bool isLackOfRoom() const
    {
        return reason == WaitReason::ClusterFull || reason == WaitReason::DoesNotFit ||
               reason == WaitReason::NodesReserved || reason == WaitReason::BehindOthers;
    }

    /// Its number in the table of docs/rules/allocation.md: 3 for W3.
    [[nodiscard]] int rule() const;
};

/// A request of an application that is not being served.
struct Wait {
    ApplicationId application;
    std::string name;
    std::string user;
    std::string queue;
    std::string partition;
    /// Since when it has had no master; nothing once it has one.
    std::optional<Millis> masterAwaitedSince;
    Resource size;
    std::int32_t priority = 0;
    std::int64_t containers = 0;
    /// The calculator looks at nothing else; and the size is the least that the cluster hands out.
    bool onlyMemoryCounts = true;
    bool hasMinimumSize = false;
    /// The one that binds, and those behind it. Never empty.
    std::vector<Obstacle> obstacles;

    [[nodiscard]] bool isForMaster() const { return masterAwaitedSince.has_value(); }
    [[nodiscard]] const Obstacle& binding() const { return obstacles.front(); }
};

inline constexpr std::size_t mostHolders = 5;

} // namespace yarnscope
