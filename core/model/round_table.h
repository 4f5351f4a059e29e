#pragma once

#include "core/model/ids.h"
#include "core/model/observed.h"
#include "core/model/resource.h"

#include <array>
#include <vector>

namespace yarnscope {

enum class RoundColumn : std::uint8_t {
    Used,
    Pending,
    Reserved,
    Guaranteed,
    Weight,
    Ideal,
    Excess,
    Target,
    Untouchable,
    Preemptable,
};

/// One queue in one partition at the end of a preemption round: the columns of Hadoop's debug log.
struct RoundRow {
    QueueId queue{};
    PartitionId partition{};
    /// CUR, reservations included.
    Resource used;
    /// PEN, as far as user limits allow it (P7).
    Resource pending;
    Resource reserved;
    /// GAR
    Resource guaranteed;
    /// NORM (P14)
    std::array<float, maxResourceTypes> weight{};
    /// IDEAL_ASSIGNED
    Resource ideal;
    /// IDEAL_PREEMPT (P18)
    Resource excess;
    /// ACTUAL_PREEMPT (P19 to P21)
    Resource target;
    Resource untouchable;
    Resource preemptable;
    /// What a log's table lacks.
    Untold<RoundColumn> untold;
    /// From 0. The logs of old versions print a queue several times in a round.
    int pass = 0;
};

/// A row for every queue and partition, in no stated order.
using RoundTable = std::vector<RoundRow>;

} // namespace yarnscope
