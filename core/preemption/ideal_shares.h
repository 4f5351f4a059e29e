#pragma once

#include "core/preemption/round.h"

namespace yarnscope::preemption {

/// The columns of P9.
struct SharingRules {
    /// Demand is P and there is no damping, instead of P' and damping.
    bool countsReserved = false;
    bool capsLeaves = true;
};

/// Fills in the ideal share, the excess and the target of every row (P10 to P20).
void computeTargets(Round& round, const SharingRules& rules);

} // namespace yarnscope::preemption
