#pragma once

#include "core/preemption/round.h"

/// The five ways of choosing victims (P9). Each adds its picks to the round.
namespace yarnscope::preemption {

/// P24, P25
void selectByQueuePriority(Round& round);

/// P26
void selectForReservations(Round& round);

/// P27 to P30, as Selector::BetweenQueues or Selector::Balance.
void selectBetweenQueues(Round& round, Selector selector);

/// P31 to P34
void selectInsideQueues(Round& round);

} // namespace yarnscope::preemption
