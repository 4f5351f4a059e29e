#pragma once

#include "core/analysis/waits/asker.h"

/// The obstacles that settings put in an application's way, from the allocator's own formulas.
namespace yarnscope::waiting {

/// A6 to A11: why the attempt is not activated.
void addAdmissionLimits(const Asker& asker, Obstacles& obstacles);

/// A16, A23, A33, A39
void addShareLimits(const Asker& asker, Obstacles& obstacles);

} // namespace yarnscope::waiting
