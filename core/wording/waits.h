#pragma once

#include "core/analysis/wait_fixes.h"

#include <QString>

namespace yarnscope {

/// Its name, or else its id.
QString nameOf(const Holder& holder);

/// Who waits, and for what.
QString describeWait(const Wait& wait, const ResourceTypes& types);

/// The limit with its arithmetic.
QString describeObstacle(const Wait& wait, const Obstacle& obstacle, const ResourceTypes& types);

/// The largest holders of what the obstacle is about; empty if there are none.
QString describeHolders(const Obstacle& obstacle, const ResourceTypes& types);

/// The change, and what came of it on the copy.
QString describeFix(const Fix& fix, const ResourceTypes& types);

} // namespace yarnscope
