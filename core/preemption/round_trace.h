#pragma once

#include "core/model/round_table.h"
#include "core/model/time.h"
#include "core/preemption/round_reason.h"

#include <map>
#include <memory>

namespace yarnscope {

struct QueueSettings;
struct Settings;

/// P9, in the order in which they run.
enum class Selector : std::uint8_t { QueuePriority, Reservations, BetweenQueues, Balance, InsideQueue };

/// What the planner tells a listener. Rule numbers are those of docs/rules/preemption.md.
namespace trace {

struct Queue {
    std::shared_ptr<const QueueSettings> settings;
    std::optional<QueueId> parent;
    std::vector<QueueId> children;
};

struct Application {
    std::string name;
    std::string user;
};

/// What the snapshot holds beside the table (P6).
struct Extras {
    /// Before user limits trim it.
    Resource asked;
    /// P' of P7.
    Resource unreservedPending;
    Resource killable;
    Resource maximum;
    int applications = 0;
};

/// P7, for a user who asks for something.
struct UserDemand {
    QueueId queue{};
    PartitionId partition{};
    std::string user;
    /// The first of the user's applications that asks.
    ApplicationId application;
    Resource asked;
    Resource used;
    Resource limit;
    Resource counted;
};

/// The term of P15 that decided how much of an offer was accepted.
enum class Bound : std::uint8_t { Offer, Demand, Maximum, Guarantee };

struct Offer {
    QueueId queue{};
    double fill = 0;
    std::array<float, maxResourceTypes> weight{};
    Resource offered;
    Resource accepted;
    Bound bound = Bound::Offer;
};

/// P13
struct Pass {
    Resource free;
    std::size_t wanting = 0;
    std::vector<Offer> offers;
};

/// P12
struct Start {
    QueueId queue{};
    Resource ideal;
    bool wanting = false;
};

/// How one parent's ideal share is divided among its children (P11 to P16).
struct Group {
    QueueId parent{};
    PartitionId partition{};
    Resource pool;
    std::vector<Start> starts;
    std::vector<Pass> passes;
};

/// P17 to P20, for one leaf.
struct Sizing {
    /// Taken if it has a target.
    Ruling ruling;
    Resource keeps;
    /// What is alive above that.
    Resource surplus;
    Resource need;
    float scale = 1;
    Resource excess;
    Resource deadZoneEnd;
    Resource target;
};

/// P32 and P33, for one application.
struct Claim {
    ApplicationId application;
    int priority = 0;
    Resource used;
    Resource pending;
    Resource ideal;
    Resource want;
    Resource spare;
    Resource owed;
};

struct InsideLeaf {
    QueueId queue{};
    PartitionId partition{};
    /// Q and cap of P32.
    Resource pool;
    Resource cap;
    /// The first to lose comes first.
    std::vector<Claim> claims;
};

/// A container or a reservation that a selector looked at.
struct Verdict : Ruling {
    Millis created{};
    int priority = 0;
    bool master = false;
    bool reservation = false;
    bool borrowed = false;
    /// Selectors 1 and 2: the reservation for which its node is being cleared. It is in `otherQueue`.
    std::optional<ContainerId> makesRoomFor;
    Resource reservedSize;
    /// After this verdict.
    Resource targetLeft;
    Resource budgetLeft;
};

struct Selection {
    Selector selector = Selector::BetweenQueues;
    /// What was left when it began.
    Resource budget;
    bool countsReserved = false;
    /// Parents before their children.
    std::vector<Group> groups;
    std::vector<Sizing> sizings;
    /// After the sizing, and so before P21. Empty for the selectors that do not share.
    RoundTable sized;
    /// When it ended.
    RoundTable table;
    std::vector<InsideLeaf> insideLeaves;
    /// What keeps a queue or an application out of the selection inside queues.
    std::vector<Ruling> insideRulings;
    std::vector<Verdict> verdicts;
};

/// P35 to P37
enum class Deed : std::uint8_t { Warned, Waiting, Killed, MadeKillable, Cancelled, Moved, Forgotten };

struct Action {
    Deed deed = Deed::Warned;
    ContainerId container;
    QueueId queue{};
    PartitionId partition{};
    NodeId node{};
    Resource size;
    bool master = false;
    /// It was picked under the record of a reservation, so its master is not told, and it never dies.
    bool asReservation = false;
    Millis warned{};
    /// For Forgotten, how long a warning is kept.
    Millis wait{};
};

} // namespace trace

/// One preemption round, step by step. It holds all that an explanation needs, and refers to no engine.
struct RoundTrace {
    Millis time{};
    std::shared_ptr<const Settings> settings;

    /// These three are indexed by id.
    std::vector<trace::Queue> queues;
    std::vector<std::string> partitionNames;
    std::vector<Resource> partitionTotals;
    /// Those that the rest mentions.
    std::map<NodeId, std::string> nodeNames;
    std::map<ApplicationId, trace::Application> applications;

    Resource total;
    /// B of P8.
    Resource budget;
    /// Every table has these rows in this order: partition by partition, with the queues depth first.
    RoundTable snapshot;
    std::vector<trace::Extras> extras;
    std::vector<trace::UserDemand> demands;
    /// Applications that are not activated, and so add no demand: one ruling for each leaf and limit.
    std::vector<Ruling> held;
    /// None if the monitor is off.
    std::vector<trace::Selection> selections;
    /// None if the policy only observes.
    std::vector<trace::Action> actions;

    /// What the selectors chose, in order, whether it is then warned, left to wait or killed. Reservations included.
    [[nodiscard]] std::vector<ContainerId> victims() const;
};

} // namespace yarnscope
