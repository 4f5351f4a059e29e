#pragma once

#include "core/analysis/rounds/round_steps.h"

namespace yarnscope {

/// The first decision in which two plans of one round part.
struct RoundDifference {
    enum class Kind : std::uint8_t { Monitor, Demand, Guarantee, Untouchable, Ideal, Target, Chosen, NotChosen, Deed };

    Kind kind = Kind::Monitor;
    /// Where it happens in the second plan; `item` is 0 for a whole phase.
    Step step;
    QueueId queue{};
    PartitionId partition{};
    Resource before;
    Resource after;
    std::optional<ContainerId> container;
    /// For Deed.
    std::optional<trace::Deed> deedBefore;
    std::optional<trace::Deed> deedAfter;
};

std::optional<RoundDifference> firstDifference(const RoundTrace& before, const RoundTrace& after);

} // namespace yarnscope
