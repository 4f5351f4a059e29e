#pragma once

#include "core/model/ids.h"
#include "core/model/resource.h"

#include <optional>
#include <string>

namespace yarnscope {

/// Why a round takes something, or does not. The comments say what the numbers of a Ruling stand for.
enum class RoundReason : std::uint8_t {
    Taken,

    MonitorOff,
    ObserveOnly,
    NoDemand,
    /// size: what is asked for; amount: what is free.
    RoomIsFree,

    /// size: the master; amount: what masters hold; limit; value: applications held. With a user, it is that user's.
    HeldByMasterLimit,
    /// value: applications held.
    HeldByParallelLimit,
    /// size: asked for; amount: what the user holds; limit.
    TrimmedByUserLimit,
    /// size: P; amount: P'.
    AlreadyReserved,
    /// size: asked for in `partition`; amount: used in `otherPartition`.
    OtherPartition,
    /// These two: size: asked for; amount: the ideal share; limit: the guarantee, or the maximum.
    AskerAtGuarantee,
    AskerAtMaximum,
    /// size: untouchable in other queues; amount: the asker's ideal share; limit: that of `otherQueue`, its parent.
    ParentPoolTooSmall,

    /// amount: untouchable.
    Protected,
    /// These three: amount: used; limit: what it keeps; size: killable.
    WithinGuarantee,
    WithinIdeal,
    EnoughKillable,
    /// amount: used; limit: where the dead zone ends; size: the guarantee.
    DeadZone,
    /// size: over what it keeps; amount: the excess; value: the scale.
    RoundedToNothing,

    // For a container, size is its own.
    /// limit: the target that earlier picks have met.
    TargetMet,
    /// limit: the budget left, or all of it.
    OverBudgetLeft,
    OverWholeBudget,
    NoTargetOnPartition,
    /// These two: limit: the open target.
    TypeNotOver,
    FreesNoWantedType,
    /// value: the Selector that picked it.
    AlreadyPicked,
    AlreadyKillable,
    MasterNever,
    /// A master waits until all other containers of its queue have been tried.
    MasterSetAside,
    /// amount: the masters left; limit: the kept share.
    MasterWithinShare,
    /// These two: value: milliseconds since the warning; valueLimit: the wait, or how long a warning is kept.
    StillWaiting,
    Forgotten,

    /// value: its age in milliseconds; valueLimit: the delay.
    ReservationTooYoung,
    /// amount: used without reservations; limit: the guarantee.
    ReserverSatisfied,
    /// value and valueLimit: the priorities of its queue's branch and of that of `otherQueue`, which reserved.
    NotOutranked,
    /// limit: its queue's quota.
    OverQuota,
    /// These two: amount: free on the node; limit: what is still lacking.
    FitsAlready,
    NodeNotCleared,

    /// value: 1 if it is switched off for this queue alone.
    InsideOff,
    /// amount: the ideal share; limit: used and pending.
    NotWanting,
    /// value: used capacity; valueLimit: the threshold.
    TooEmpty,
    OneApplication,
    /// amount: used without its master; limit: its ideal; size: the margin.
    ApplicationWithinIdeal,
    /// amount: what it could spare; limit: the cap.
    CapUsedUp,
    /// value: its priority; valueLimit: that of the application that asks.
    SameUserPriority,
    /// These two: amount: what the user holds; limit: the user's limit.
    UserNotOver,
    UserWouldFall,
};

/// A reason with its subject and its numbers.
struct Ruling {
    RoundReason reason = RoundReason::Taken;
    QueueId queue{};
    PartitionId partition{};
    std::optional<ApplicationId> application;
    std::optional<ContainerId> container;
    std::optional<NodeId> node;
    std::string user;
    QueueId otherQueue{};
    PartitionId otherPartition{};
    Resource size;
    Resource amount;
    Resource limit;
    double value = 0;
    double valueLimit = 0;
};

} // namespace yarnscope
