#pragma once

#include "core/analysis/waits/wait.h"
#include "core/model/resource_types.h"

#include <QStringList>

namespace yarnscope {

/// Its name, or else its id.
QString nameOf(const Holder& holder);
QString nameOf(const Wait& wait);

/// One type of an amount, never rounded so far that a sum looks equal to the limit that it passes.
QString formatExactly(const Resource& amount, std::size_t type, const ResourceTypes& types);

/// Who waits, and for what; and the same without the who.
QString describeWait(const Wait& wait, const ResourceTypes& types);
QString describeRequest(const Wait& wait, const ResourceTypes& types);

/// The limit with its arithmetic.
QString describeObstacle(const Wait& wait, const Obstacle& obstacle, const ResourceTypes& types);

/// A few words on what binds, for a cell.
QString summarizeWait(const Wait& wait, const ResourceTypes& types);

/// Sentences on where a limit comes from; none for other obstacles.
QStringList describeBasis(const Wait& wait, const Obstacle& obstacle, const ResourceTypes& types);

/// The largest holders of what the obstacle is about; empty if there are none.
QString describeHolders(const Obstacle& obstacle, const ResourceTypes& types);

} // namespace yarnscope
