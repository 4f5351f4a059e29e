#pragma once

#include "core/analysis/setting_origins.h"
#include "core/preemption/round_trace.h"

namespace yarnscope {

/// The settings that a round reads.
enum class Knob : std::uint8_t {
    Monitor,
    ObserveOnly,
    Wait,
    PerRound,
    DeadZone,
    Damping,
    Conservative,
    Lazy,
    ByQueuePriority,
    ReservationDelay,
    MovesReservations,
    ForReservations,
    CountsReserved,
    Balance,
    BalanceWait,
    Inside,
    InsideConservative,
    InsideThreshold,
    InsideCap,
    InsideOrder,

    // Of one queue
    Capacity,
    MaximumCapacity,
    Priority,
    Disabled,
    InsideDisabled,
    UserFactor,
    UserPercent,
    MasterShare,
    ParallelApplications,
};

struct RoundSetting {
    EffectiveSetting effective;
    /// The property to set in order to change it.
    std::string key;
    std::optional<QueueId> queue;
};

/// `queue` and `partition` matter only for the knobs of one queue.
RoundSetting settingOf(const RoundTrace& round, Knob knob, QueueId queue = rootQueue,
                       PartitionId partition = defaultPartition);

/// The settings that would change the ruling, the most direct first. Some reasons have none.
std::vector<RoundSetting> settingsBehind(const RoundTrace& round, const Ruling& ruling);

} // namespace yarnscope
