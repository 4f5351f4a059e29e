#pragma once

#include "core/analysis/waits/asker.h"

/// The obstacles that settings put in an application's way, from the allocator's own formulas.
namespace yarnscope::waiting {

/// A6 to A11: why the attempt is not activated.
void addAdmissionLimits(const Asker& asker, Obstacles& obstacles);

/// A16, A23, A33, A39
void addShareLimits(const Asker& asker, Obstacles& obstacles);
bool isHeldByShareLimit(const Asker& asker);

/// A30 to A32: the limit as the allocator would read it now.
Resource userLimitIn(const Asker& asker, PartitionId partition, scheduler::WalkKind kind);

/// For a user who is over that limit. `excused` is left out of what the user holds.
Obstacle overUserLimit(const Asker& asker, PartitionId partition, scheduler::WalkKind kind, const Resource& excused);

} // namespace yarnscope::waiting
